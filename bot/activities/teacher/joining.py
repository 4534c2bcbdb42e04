"""Adding rows to a draft. A good row never gives way, but to a typed one with its letters and meaning."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import replace

from arabscore.phonology.marks import skeleton
from bot.activities.teacher.draft_state import Draft, Lesson
from bot.imports import MAX_ROWS, BadRow, Cause, Preview, Reason, Row, TextsError

ARABIC_WORD = re.compile("[\u0621-\u065f\u0670-\u06d3]+")


def letters(arabic: str) -> str:
    """Whoever adds vowel marks may add a hamza too."""
    return re.sub("[أإآ]", "ا", "".join(map(skeleton, ARABIC_WORD.findall(arabic))))


def by_lesson(preview: Preview) -> dict[str, list[Row | BadRow]]:
    """In the file's order."""
    lessons: dict[str, list[Row | BadRow]] = {sheet: [] for sheet in preview.lessons}
    for row in preview.all_rows:
        lessons.setdefault(row.sheet, []).append(row)
    return {sheet: sorted(rows, key=lambda row: row.line) for sheet, rows in lessons.items() if rows}


def has_all(draft: Draft, preview: Preview) -> bool:
    return set(map(_identity, draft.rows)).issuperset(map(_identity, preview.all_rows))


def with_lesson(
    draft: Draft, name: str, rows: Sequence[Row | BadRow], text_id: int | None = None, appends: bool = False
) -> Draft:
    """A lesson of a file, or lines for a confirmed text. Raises `TextsError`."""
    named = {lesson.sheet or draft.title: lesson for lesson in draft.filled}
    there = (
        next((each for each in draft.filled if each.text_id == text_id), None) if text_id else named.get(name)
    )
    if there and (appends or text_id is None):
        return _appended(draft, there.sheet, rows, is_typed=False)
    if there and not there.appends:  # The same text's file, edited again.
        draft = draft.with_rows(row for row in draft.rows if row.sheet != there.sheet)
        del named[there.sheet or draft.title]
    while name in named:
        name += "+"
    if not draft.filled:
        draft, name = replace(draft, title=name), ""
    draft = replace(draft, lessons=(*draft.filled, Lesson(name, text_id, appends)))
    return _limited(draft.with_rows([*draft.rows, *(moved(row, row.line, name) for row in rows)]))


def with_typed(draft: Draft, more: Preview) -> Draft:
    """Lines under no heading correct rows of any lesson, or join the last. Raises `TextsError`."""
    for sheet, rows in by_lesson(more).items():
        if sheet or not draft.filled:
            draft = with_lesson(draft, sheet, rows)
        else:
            draft = _appended(draft, draft.filled[-1].sheet, rows, is_typed=True)
    return draft


def as_one_lesson(draft: Draft) -> Draft:
    first, *_ = draft.filled
    rows = [moved(row, line, "") for line, row in enumerate(_distinct(draft.rows), 1)]
    return replace(draft, title=first.sheet or draft.title, lessons=(Lesson(),)).with_rows(rows)


def moved(row: Row | BadRow, line: int, sheet: str) -> Row | BadRow:
    """A row that is read again takes its place from its entry."""
    if isinstance(row, BadRow) and row.entry:
        row = replace(row, entry=replace(row.entry, line=line, sheet=sheet))
    return replace(row, line=line, sheet=sheet)


def _appended(draft: Draft, sheet: str, rows: Sequence[Row | BadRow], *, is_typed: bool) -> Draft:
    old, new = draft.rows, []
    own = [row for row in old if row.sheet == sheet]
    line, known = max(row.line for row in own), set(map(_identity, own))
    open_to_change = [
        (row, letters(row.arabic))
        for row in sorted(old if is_typed else own, key=lambda row: isinstance(row, Row))
        if isinstance(row, BadRow) or (is_typed and not row.speaker)
    ]
    if not is_typed or not any(map(_speaker, rows)):
        rows = [row for row in rows if _identity(row) not in known]
    for row in rows:
        spelled = letters(row.arabic)
        if same := next((each for each in open_to_change if _corrects(row, spelled, *each)), None):
            open_to_change.remove(same)
            old.remove(same[0])
            new.append(moved(_keeping(same[0], row), same[0].line, same[0].sheet))
        else:
            line += 1
            new.append(moved(row, line, sheet))
    return _limited(draft.with_rows([*old, *new]))


def _corrects(new: Row | BadRow, new_letters: str, old: Row | BadRow, old_letters: str) -> bool:
    same_letters = bool(old_letters) and old_letters == new_letters
    same_meaning = bool(old.meaning) and old.meaning == new.meaning
    if isinstance(old, Row):
        return isinstance(new, Row) and same_letters and same_meaning and all(w.usual for w in old.others)
    if same_letters:
        return same_meaning or not old.meaning
    # A row that lacks only its vowels is whole, so other letters with its meaning are a synonym.
    return same_meaning and not (old_letters and (old.questions or old.cause is Cause.unknown_words))


def _keeping(old: Row | BadRow, new: Row | BadRow) -> Row | BadRow:
    return replace(new, speaker=new.speaker or _speaker(old)) if isinstance(new, Row) else new


def _speaker(row: Row | BadRow) -> str:
    return row.speaker if isinstance(row, Row) else row.entry.speaker if row.entry else ""


def _identity(row: Row | BadRow) -> object:
    if isinstance(row, Row):
        return row.meaning, row.ipa, row.speaker, row.written, row.others
    return row.meaning, row.arabic or row.text, row.cause, row.entry and row.entry.pronunciation


def _distinct(rows: Iterable[Row | BadRow]) -> list[Row | BadRow]:
    """A dialogue may repeat a line."""
    return list({at if _speaker(row) else _identity(row): row for at, row in enumerate(rows)}.values())


def _limited(draft: Draft) -> Draft:
    if len(draft.preview.all_rows) > MAX_ROWS:
        raise TextsError(Reason.too_many_rows)
    return draft
