"""A teacher's lessons that are not yet confirmed. There is one draft for each of their classes."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Self

from bot.imports import BadRow, Preview, Row
from bot.store.states import State

_NO_ROWS = Preview((), ())


@dataclass(frozen=True)
class Lesson:
    """The rows of one `sheet`, which become one text."""

    sheet: str = ""
    text_id: int | None = None
    """The confirmed text that they change. None makes a new one."""
    appends: bool = False
    """They go after that text's sentences. Otherwise they take their place."""


@dataclass(frozen=True)
class Draft:
    title: str = ""
    """Of the lesson whose `sheet` is empty."""
    preview: Preview = _NO_ROWS
    lessons: tuple[Lesson, ...] = ()
    """In order. A stored draft may list none: use `filled`."""
    skipped: tuple[str, ...] = ()
    """The stamps of the rows whose questions were passed over."""
    takes: tuple[tuple[str, str], ...] = ()
    """The Arabic and the IPA of each row that the teacher has recorded."""

    @property
    def stamp(self) -> str:
        """Buttons on phones hold it, so a field that a row does not use must leave it as it is."""
        rows = ", ".join(map(_described, self.preview.rows)) + "," * (len(self.preview.rows) == 1)
        changed = "".join(repr(lesson) for lesson in self.lessons if lesson.text_id)
        return str(zlib.crc32(f"({rows}){changed}".encode(errors="replace")))

    @property
    def rows(self) -> list[Row | BadRow]:
        """Good and bad, in their order."""
        return _in_order(self.preview.all_rows, self.filled)

    @property
    def filled(self) -> tuple[Lesson, ...]:
        """The lessons that have rows."""
        listed = {lesson.sheet: lesson for lesson in self.lessons}
        used = dict.fromkeys(row.sheet for row in self.preview.all_rows)
        return tuple(listed.get(sheet, Lesson(sheet)) for sheet in listed | used if sheet in used)

    @property
    def asked(self) -> BadRow | None:
        """The row whose first question is the one to answer now."""
        return next(iter(self.waiting), None)

    @property
    def waiting(self) -> list[BadRow]:
        return [row for row in self.preview.bad if row.questions and stamp_of(row) not in self.skipped]

    def row(self, stamp: str) -> Row | BadRow | None:
        return next((row for row in self.rows if stamp_of(row) == stamp), None)

    def with_rows(self, rows: Iterable[Row | BadRow]) -> Self:
        ordered = _in_order(rows, (*self.lessons, *self.filled))
        good = tuple(row for row in ordered if isinstance(row, Row))
        return replace(self, preview=Preview(good, tuple(row for row in ordered if isinstance(row, BadRow))))

    def with_row(self, old: Row | BadRow, new: Row | BadRow) -> Self:
        new = replace(new, line=old.line, sheet=old.sheet)
        return self.with_rows(new if row is old else row for row in self.rows)


def draft_of(class_id: int) -> State[Draft]:
    return State(f"draft-{class_id}", Draft)


def stamp_of(row: Row | BadRow, *more: object) -> str:
    """How a button names a row, so that an old one cannot touch another."""
    words = row.text if isinstance(row, BadRow) else row.ipa
    named = repr((row.sheet, row.line, row.meaning, row.arabic, words, *more))
    return f"{zlib.crc32(named.encode(errors='replace')):08x}"


def _in_order(rows: Iterable[Row | BadRow], lessons: Iterable[Lesson]) -> list[Row | BadRow]:
    places = {sheet: at for at, sheet in enumerate(dict.fromkeys(lesson.sheet for lesson in lessons))}
    return sorted(rows, key=lambda row: (places.get(row.sheet, len(places)), row.line))


def _described(row: Row) -> str:
    always = ("line", "meaning", "arabic", "ipa", "source", "sheet")
    fields = (f"{name}={value!r}" for name, value in vars(row).items() if value or name in always)
    return f"Row({', '.join(fields)})"
