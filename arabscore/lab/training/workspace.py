"""What a run has done so far, kept in the model's folder until the model is written."""

import shutil
from collections.abc import Callable
from pathlib import Path
from typing import Any

import torch

from arabscore.errors import DataError

NAME = "unfinished"


class Workspace:
    def __init__(self, model_folder: Path, identity: str) -> None:
        """`identity` stands for the recordings and the settings."""
        self._folder = model_folder / NAME
        self._folder.mkdir(parents=True, exist_ok=True)
        if self.once("identity", lambda: identity) != identity:
            raise DataError(
                f"{self._folder} is from a run with other recordings or settings. Delete it to start over."
            )

    def has(self, name: str) -> bool:
        return (self._folder / name).exists()

    def once(self, name: str, make: Callable[[], object]) -> Any:
        """What `make` gives, which an earlier start of this run may have stored."""
        if not self.has(name):
            self.store(name, make())
        return self.load(name)

    def store(self, name: str, value: object) -> None:
        partial = self._folder / "partial"
        with partial.open("wb") as file:
            torch.save(value, file)
        partial.replace(self._folder / name)

    def load(self, name: str) -> Any:
        path = self._folder / name
        try:
            return torch.load(path)
        except Exception as error:  # a damaged file can raise nearly anything while it is unpickled
            raise DataError(f"{path} is damaged. Delete it, and start again.") from error

    def remove(self) -> None:
        shutil.rmtree(self._folder)
