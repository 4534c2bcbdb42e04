"""Asking what a course sentence means, for every exercise that does so."""

from collections.abc import Sequence

from bot.chat import sentences
from bot.chat.actions import number
from bot.chat.glosses import gloss
from bot.chat.speech import spoken_well
from bot.chat.turn import Turn
from bot.course import Sentence, Story, Topic
from bot.locales import LANGUAGES
from bot.meaning import has_words
from bot.messages import Line, Speech
from bot.store import standings

MIXED = "*"
"""The subject of a round on the `familiar` sentences."""


def translatable(unit: Topic | Story) -> list[str]:
    """A teacher's own meaning may have no word to ask for."""
    return [
        each.id for each in unit.sentences if all(has_words(each.meaning(language)) for language in LANGUAGES)
    ]


def speech_of(turn: Turn, sentence: Sentence) -> Speech:
    return spoken_well(sentences.taught(turn, sentence))


async def familiar(turn: Turn, least: int) -> list[str]:
    """The sentences that the student has said, and if they are too few, the course's first ones too."""
    said = await standings.mastery(turn.session, turn.person.id)
    ids = [id for unit in turn.course.units for id in translatable(unit)]
    return sorted(ids, key=lambda id: id not in said)[: max(least, sum(id in said for id in ids))]


def solved(turn: Turn, sentence: Sentence) -> list[Line]:
    meaning = sentence.meaning(turn.texts.language, turn.feminine)
    return gloss(turn, sentences.taught(turn, sentence), meaning, "exercise-sentence")


def numbered(turn: Turn, options: Sequence[str]) -> tuple[list[Line], list[str]]:
    """Options that are too long for buttons: their lines, and the buttons' labels."""
    ranked = [*enumerate(options, 1)]
    lines = [
        line for rank, text in ranked for line in turn.texts.lines("listening-option", number=rank, text=text)
    ]
    return lines, [str(rank) for rank, _ in ranked]


def picked(text: str, options: Sequence[str]) -> int | None:
    """The place of the option whose number was typed."""
    rank = number(text.strip(" .\n"))
    return rank - 1 if rank and rank <= len(options) else None


def translatable_titles(turn: Turn) -> dict[str, str]:
    """Of the units that have such sentences, by id."""
    return {unit.id: unit.title(turn.texts.language) for unit in turn.course.units if translatable(unit)}
