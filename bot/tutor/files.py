"""Files that the tutor hands over. Making one blocks, so call these through `Turn.computed`."""

import io
from collections.abc import Mapping, Sequence
from zipfile import ZIP_DEFLATED, ZipFile

from openpyxl import Workbook
from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
from openpyxl.styles import Font
from openpyxl.utils import get_column_letter

MAX_ARCHIVE_BYTES = 40 * 1024 * 1024
"""Telegram takes a document of up to 50 MB."""

Table = Sequence[Sequence[str | int | None]]
"""Its first row is the headings."""


def workbook(sheets: Mapping[str, Table], right_to_left: bool) -> bytes:
    book = Workbook()
    book.remove(book.worksheets[0])
    for title, table in sheets.items():
        sheet = book.create_sheet(title)
        sheet.sheet_view.rightToLeft, sheet.freeze_panes = right_to_left, "B2"
        for row, values in enumerate(table, 1):
            for column, value in enumerate(values, 1):
                is_text = isinstance(value, str)
                cell = sheet.cell(
                    row, column, ILLEGAL_CHARACTERS_RE.sub("", str(value)) if is_text else value
                )
                if is_text:
                    # openpyxl takes a leading = for a formula. So does editing a cell with no prefix.
                    cell.data_type, cell.quotePrefix = "s", True
                if row == 1:
                    cell.font = Font(bold=True)
        for column, cells in enumerate(zip(*table, strict=True), 1):
            longest = max(len(str(value or "")) for value in cells)
            sheet.column_dimensions[get_column_letter(column)].width = min(max(longest + 2, 6), 50)
    buffer = io.BytesIO()
    book.save(buffer)
    return buffer.getvalue()


def archives(files: dict[str, bytes], most_bytes: int = MAX_ARCHIVE_BYTES) -> list[bytes]:
    """The files in order, in as many ZIP files as their size takes."""
    parts: list[io.BytesIO] = []
    names = list(reversed(files))
    while names:
        parts.append(io.BytesIO())
        with ZipFile(parts[-1], "w", ZIP_DEFLATED) as archive:
            while names and (not archive.filelist or parts[-1].tell() + len(files[names[-1]]) <= most_bytes):
                archive.writestr(names[-1], files[names[-1]])
                names.pop()
    return [part.getvalue() for part in parts]


def audio_suffix(data: bytes) -> str:
    """So that a phone opens it. The scorer goes by the bytes alone."""
    known = {b"OggS": ".ogg", b"RIFF": ".wav", b"\x1aE\xdf\xa3": ".webm", b"ID3": ".mp3", b"fLaC": ".flac"}
    other = ".m4a" if data[4:8] == b"ftyp" else ".bin"
    return next((suffix for magic, suffix in known.items() if data.startswith(magic)), other)
