"""What a teacher answers under a preview: a word's reading, a line's pronunciation, or more lines."""

import re
from contextlib import suppress
from dataclasses import dataclass, replace

from bot.activities.teacher.draft_state import Draft
from bot.activities.teacher.joining import ARABIC_WORD, letters, with_typed
from bot.activities.teacher.pastes import may_be_lines
from bot.imports import (
    BadRow,
    Cause,
    Knowledge,
    Offer,
    Preview,
    Question,
    Row,
    TextsError,
    answered,
    read_pasted,
    remember,
    reread,
)
from bot.imports.cells import has_arabic, has_words, pronounces
from bot.imports.model import Entry
from bot.imports.rows import read_entry


@dataclass(frozen=True)
class Work:
    """A draft, with what the teacher's answers have taught so far."""

    draft: Draft
    knowledge: Knowledge


def with_answer(work: Work, row: BadRow, question: Question, offer: Offer) -> Work:
    new = answered(row, question, offer, work.knowledge)
    return with_settled(work, row, new, [(question, offer)])


def with_settled(work: Work, row: BadRow, new: Row | BadRow, answers: list[tuple[Question, Offer]]) -> Work:
    """What is remembered may settle other rows too."""
    remembered = work.knowledge.remembered
    for question, offer in answers:
        remembered = remember(remembered, row, question, offer)
    knowledge, draft = replace(work.knowledge, remembered=remembered), work.draft.with_row(row, new)
    again = reread(draft.preview, knowledge)
    return Work(draft.with_rows(again.all_rows), knowledge)


def amended(work: Work, text: str) -> Work:
    """Raises `TextsError`."""
    asked, words = work.draft.asked, ARABIC_WORD.findall(text)
    if not has_words(text) and any(_row_with(work.draft, word) for word in words):
        for word in words:
            work = _with_word(work, word, "")
        return work
    if asked and not (words or may_be_lines(text) or "\n" in text.strip()):
        return _with_pronunciation(work, asked, text.strip())
    more = read_pasted(text, work.knowledge)
    new: list[Row | BadRow] = []
    typed = more.all_rows
    for row in typed:
        if (cells := _meaningless(row)) and (answer := _with_meaningless(work, row.arabic, cells)):
            work = answer
        else:
            new.append(row)
    more = Preview(
        tuple(r for r in new if isinstance(r, Row)),
        tuple(r for r in new if isinstance(r, BadRow)),
        more.lessons,
    )
    return replace(work, draft=with_typed(work.draft, more))


def _row_with(draft: Draft, word: str) -> BadRow | None:
    """Only one, since the same letters may be another word in another row."""
    rows = [*draft.waiting[:1], *(row for row in draft.preview.bad if _lacks_vowels(row))]
    return next((row for row in rows if letters(word) in map(letters, _asked_words(row))), None)


def _lacks_vowels(row: BadRow) -> bool:
    return bool(row.questions) or row.cause is Cause.unknown_words


def _asked_words(row: BadRow) -> list[str]:
    return [*row.words, *(question.word for question in row.questions)]


def _with_word(work: Work, arabic: str, line: str) -> Work:
    """`line` is the word with its pronunciation, if one was typed."""
    if (row := _row_with(work.draft, arabic)) is None or not (said := _read(work, line or arabic)):
        return work
    if question := next((each for each in row.questions if letters(each.word) == letters(arabic)), None):
        return with_answer(work, row, question, Offer(said.arabic, said.ipa))
    entry = _entry(row)
    if line:
        places = [at for at, word in enumerate(entry.arabic.split()) if letters(word) == letters(arabic)]
        answers = dict(row.answers) | dict.fromkeys(places, Offer(said.arabic, said.ipa))
        return with_settled(work, row, read_entry(entry, work.knowledge, answers), [])
    vowelled = ARABIC_WORD.sub(lambda w: arabic if letters(w[0]) == letters(arabic) else w[0], entry.arabic)
    return with_settled(work, row, read_entry(replace(entry, arabic=vowelled), work.knowledge, {}), [])


def _with_pronunciation(work: Work, row: BadRow, text: str) -> Work:
    """Of the word that was asked about, or else of its whole line."""
    question = row.questions[0]
    for arabic in [question.word] if has_arabic(question.word) else [o.arabic for o in question.offers]:
        if said := _read(work, f"{arabic} | {text}"):
            return with_answer(work, row, question, Offer(arabic, said.ipa))
    entry = _entry(row)
    if entry.arabic or len(text.split()) == len(entry.pronunciation.split()) > 1:
        new = read_entry(replace(entry, pronunciation=text), work.knowledge, {})
        return with_settled(work, row, new, []) if isinstance(new, Row) else work
    return work


def _meaningless(row: Row | BadRow) -> str:
    """Its cells, if it has no meaning, or if what passed for one is its pronunciation."""
    if isinstance(row, BadRow) and row.cause is Cause.no_meaning:
        return row.text
    is_sounds = not re.search("[א-ת]", row.meaning) and pronounces(row.meaning, row.arabic)
    return f"{row.arabic} | {row.meaning}" if is_sounds else ""


def _with_meaningless(work: Work, arabic: str, cells: str) -> Work | None:
    """Arabic that a row already has is an answer about that row, which keeps its meaning."""
    spelled = letters(arabic)
    rows = sorted(work.draft.rows, key=lambda row: isinstance(row, Row))
    old = next((row for row in rows if spelled and row.meaning and letters(row.arabic) == spelled), None)
    if _row_with(work.draft, arabic):
        return _with_word(work, arabic, cells)
    if old is None:
        return None
    if (said := _read(work, cells)) is None:
        return work
    if isinstance(old, Row):
        new: Row | BadRow = replace(said, meaning=old.meaning, speaker=old.speaker, others=old.others)
    elif old.entry and old.entry.others:
        entry = replace(old.entry, arabic=said.arabic, pronunciation=" ".join(said.written))
        new = read_entry(entry, work.knowledge, {})
    else:
        new = replace(said, meaning=old.meaning, speaker=_entry(old).speaker)
    return replace(work, draft=work.draft.with_row(old, new))


def _read(work: Work, cells: str) -> Row | None:
    """Arabic, a pronunciation or both, if they leave no doubt."""
    with suppress(TextsError):
        return next(iter(read_pasted(f"משהו | {cells}", work.knowledge).rows), None)
    return None


def _entry(row: BadRow) -> Entry:
    entry = row.entry or Entry(row.line, row.text, row.meaning, row.arabic)
    return replace(entry, line=row.line, sheet=row.sheet)
