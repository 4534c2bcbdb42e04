"""Manifests: tab-separated lists of recordings, with a header and no quoting."""

import csv
from dataclasses import dataclass
from pathlib import Path

from arabscore.errors import DataError

_REQUIRED = ("audio", "ipa")
_UNLABELLED = "-"
_PROBLEMS_SHOWN = 5


@dataclass(frozen=True)
class Row:
    audio: Path
    speaker: str
    text: str
    ipa: str
    """Empty for a recording that has no label."""
    manifest: Path


def read_manifest(path: Path) -> list[Row]:
    """Audio paths are relative to the manifest. Raises DataError, naming the bad lines."""
    try:
        with path.open(encoding="utf-8-sig", newline="") as file:
            lines = list(csv.reader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
    except (OSError, UnicodeError, csv.Error) as error:
        raise DataError(f"Cannot read {path} as UTF-8 text: {error}") from error
    numbered = [(number, cells) for number, cells in enumerate(lines, start=1) if "".join(cells).strip()]
    header = [cell.strip().lower() for cell in numbered[0][1]] if numbered else []
    if missing := [name for name in _REQUIRED if name not in header]:
        raise DataError(
            f"{path}: the first line must name the columns, apart by tabs; no {', '.join(missing)}."
        )
    rows, problems = [], []
    for number, cells in numbered[1:]:
        record = {name: cell.strip() for name, cell in zip(header, cells, strict=False)}
        audio = path.parent / record.get("audio", "")
        if not audio.is_file():
            problems.append(f"line {number}: no file {audio}")
        elif not record.get("ipa"):
            problems.append(f"line {number}: no ipa (write {_UNLABELLED} for a recording with no label)")
        else:
            ipa = "" if record["ipa"] == _UNLABELLED else record["ipa"]
            rows.append(Row(audio, record.get("speaker", ""), record.get("text", ""), ipa, path))
    if problems:
        more = f"; and {len(problems) - _PROBLEMS_SHOWN} more" if len(problems) > _PROBLEMS_SHOWN else ""
        raise DataError(f"{path}: {'; '.join(problems[:_PROBLEMS_SHOWN])}{more}.")
    if not rows:
        raise DataError(f"{path} lists no recordings.")
    return rows
