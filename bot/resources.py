"""Where the data folders are."""

from pathlib import Path
from typing import Literal

_PACKAGE = Path(__file__).resolve().parent


def resource_dir(name: Literal["content", "migrations"]) -> Path:
    """A wheel carries the folder inside `bot`; a checkout has it beside `bot`."""
    for folder in (_PACKAGE / name, _PACKAGE.parent / name):
        if folder.is_dir():
            return folder
    raise FileNotFoundError(f"no {name} folder in or beside {_PACKAGE}: the installation is incomplete")
