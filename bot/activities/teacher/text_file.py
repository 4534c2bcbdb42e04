"""A confirmed text as a workbook, and knowing that workbook when it comes back. All of it blocks."""

import re
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from arabscore import Options
from arabscore.phonology.translit import transliterate
from bot.activities.teacher.items import item_of, row_of
from bot.course import Course
from bot.course.adapted import text_unit_id
from bot.course.own_text import Item, Said
from bot.imports import BadRow, Knowledge, Row, TextsError, read_file
from bot.locales import Texts
from bot.media.files import Table, workbook

_FIRST_LINE = 2
_SAME_TEXT_FROM = 2 / 3
"""The share of its meanings that a file under any other name must have in common with a text."""

_Cells = list[str]


@dataclass(frozen=True)
class Confirmed:
    id: int
    title: str
    items: tuple[Item, ...]

    @property
    def file_stem(self) -> str:
        return " ".join([*re.findall(r"[^\W_]+", self.title), text_unit_id(self.id)])


def as_workbook(items: Sequence[Item], texts: Texts, course: Course) -> bytes:
    """Each row is written in the plainest way that reads back as it is."""
    script = Options(language=texts.language).script
    notations: list[Callable[[Said], str]] = [
        lambda said: " ".join(said.written),
        lambda said: transliterate(replace(said, written=(), arabic_is_ours=False).variant, script),
        lambda said: f"/{said.ipa.replace(' ', '').replace('|', ' ')}/",
    ]
    table, unsettled = [_cells(notations[0], item) for item in items], list(range(len(items)))
    for notation in notations:
        tried = [_cells(notation, items[at]) for at in unsettled]
        read = _by_line(_read(_book(tried, texts), Knowledge(course))) if tried else {}
        for line, (at, cells) in enumerate(list(zip(unsettled, tried, strict=True)), _FIRST_LINE):
            if [isinstance(row, Row) and _said(item_of(row)) for row in read.get(line, ())] == [
                _said(items[at])
            ]:
                table[at] = cells
                unsettled.remove(at)
    return _book(table, texts)


def edited_text(name: str, rows: Sequence[Row | BadRow], confirmed: Iterable[Confirmed]) -> Confirmed | None:
    """The text that a file or a sheet with this name is a new version of, if any."""
    meanings, likely = {row.meaning for row in rows}, []
    for text in confirmed:
        own = {item.meaning for item in text.items}
        share = len(meanings & own) / max(len(meanings), len(own), 1)
        is_download = bool(re.match(rf"{re.escape(text.file_stem)}\b", name))
        if is_download or (share and name == text.title) or (share >= _SAME_TEXT_FROM and len(own) > 2):
            likely.append(((is_download, name == text.title, share), text))
    return max(likely, key=lambda each: each[0])[1] if likely else None


def with_unedited(
    rows: Sequence[Row | BadRow], text: Confirmed, texts: Texts, knowledge: Knowledge
) -> list[Row | BadRow]:
    """A row that reads as the download's does is the stored sentence, with all that no cell can hold."""
    download = _by_line(_read(as_workbook(text.items, texts, knowledge.course), knowledge))
    pairs = [(download.get(line, []), item) for line, item in enumerate(text.items, _FIRST_LINE)]
    whole = {_cells_read(read): item for read, item in pairs}
    but_labels = {_cells_read(read, labels=False): item for read, item in pairs if len(read) == 1}
    restored: list[Row | BadRow] = []
    for line, read in _by_line(rows).items():
        if item := whole.get(_cells_read(read)):
            restored.append(row_of(item, line, read[0].sheet))
        elif (item := but_labels.get(_cells_read(read, labels=False))) and isinstance(row := read[0], Row):
            restored.append(row_of(replace(item, meaning=row.meaning, speaker=row.speaker), line, row.sheet))
        else:
            restored += read
    return restored


def _cells(notation: Callable[[Said], str], item: Item) -> _Cells:
    his = [each for each in item.wordings if not (each.usual or each.feminine)]
    hers = [each for each in item.wordings if each.feminine and not each.usual]
    return [
        item.meaning,
        " / ".join(each.arabic for each in his if not each.arabic_is_ours),
        " / ".join(filter(None, map(notation, his))),
        " / ".join(notation(each) if each.arabic_is_ours else each.arabic for each in hers),
        item.speaker,
    ]


def _book(table: Sequence[_Cells], texts: Texts) -> bytes:
    rows: Table = [texts("text-file-columns").split(", "), *([cell or None for cell in row] for row in table)]
    return workbook({texts("sheet-sentences"): rows}, texts.direction == "rtl")


def _read(book: bytes, knowledge: Knowledge) -> list[Row | BadRow]:
    with suppress(TextsError):
        return read_file(book, knowledge).all_rows
    return []


def _by_line(rows: Iterable[Row | BadRow]) -> dict[int, list[Row | BadRow]]:
    lines: dict[int, list[Row | BadRow]] = {}
    for row in rows:
        lines.setdefault(row.line, []).append(row)
    return lines


def _said(item: Item) -> object:
    return {
        (each.arabic, each.ipa, each.arabic_is_ours, each.feminine)
        for each in item.wordings
        if not each.usual
    }


def _cells_read(rows: Sequence[Row | BadRow], labels: bool = True) -> object:
    """What a line's cells gave, wherever it stood. The labels are its meaning and its speaker."""
    return tuple(
        (row.text, row.cause)
        if isinstance(row, BadRow)
        else (row.arabic, row.ipa, row.written, row.others, labels and (row.meaning, row.speaker))
        for row in rows
    )
