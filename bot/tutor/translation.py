"""Hearing a sentence and typing its meaning. A subject is a topic or a story, or `MIXED`."""

from bot.course import Sentence
from bot.learning.drills import after_seeing, fresh
from bot.learning.tasks import Kind
from bot.learning.translation import Match, match
from bot.locales import LANGUAGES
from bot.messages import Choice, Line
from bot.store import standings
from bot.tutor import flow, sentences, tasks
from bot.tutor.activity import Turn, action, spoken
from bot.tutor.flow import Exercise, Posed
from bot.tutor.layout import paged
from bot.tutor.rounds import Book, Place, Question

MIXED = "*"
_ROUND = 6


class _Translation(Exercise):
    kind = Kind.TRANSLATION

    async def suggest(self, turn: Turn) -> str | None:
        return MIXED

    async def offer(self, turn: Turn, page: str) -> None:
        texts, units = turn.texts, turn.course.units
        items = [turn.button("button-translation-mixed", self.kind, "start", MIXED)]
        items += [
            Choice(unit.title(texts.language), action(self.kind, "start", unit.id))
            for unit in units
            if tasks.translatable(unit)
        ]
        choices = paged(
            texts, items, page, lambda at: action(self.kind, "offer", at), [flow.hub_button(turn)]
        )
        turn.say(texts.lines("translation-pick", strong=True), choices)

    async def plan(self, turn: Turn, subject: str, book: Book) -> list[Question]:
        if subject == MIXED:
            ids = fresh(await familiar(turn, _ROUND), book.seen, _ROUND, turn.house.random)
        else:
            ids = tasks.translatable(unit) if (unit := turn.course.unit(subject)) else []
        book.seen = after_seeing(book.seen, ids)
        return [Question("meaning", id) for id in ids]

    async def pose(self, turn: Turn, place: Place, slow: bool) -> Posed | None:
        sentence = turn.course.sentence(place.question.item)
        if sentence is None:
            return None
        variant = sentences.taught(turn, sentence)
        lines = [
            *self.heading(turn, place, turn.texts("button-translation")),
            *(sentences.card(turn, None, variant) if slow else []),
            *turn.texts.lines("translation-ask"),
        ]
        buttons = [
            *([] if slow else [self.button(turn, "button-translation-hint", "slow", place)]),
            self.button(turn, "button-tell", "tell", place),
        ]
        return Posed(lines, buttons=buttons, speech=spoken(variant, slow=slow))

    async def written(self, turn: Turn, place: Place, text: str) -> None:
        texts, sentence = turn.texts, turn.course.sentence(place.question.item)
        if sentence is None:
            await self.too_late(turn, place)
        elif (found := _best(sentence, text)).correct:
            await self._settle(turn, place, True, texts.lines("exercise-right", strong=True))
        elif not any(map(str.isalnum, text)):
            await self.go_on(turn, place.book, place.round, texts.lines("translation-no-words"))
        else:
            lines = texts.lines("translation-wrong", strong=True, found=found.found, total=found.expected)
            await self._settle(turn, place, False, lines)

    async def tell(self, turn: Turn, ref: str) -> None:
        place = await self.find(turn, ref)
        if place and place.is_open and turn.course.sentence(place.question.item):
            await self._settle(turn, place, False, turn.texts.lines("exercise-told", strong=True))
        elif place:
            await self.too_late(turn, place)

    async def _settle(self, turn: Turn, place: Place, correct: bool, verdict: list[Line]) -> None:
        sentence = turn.course.sentence(place.question.item)
        assert sentence is not None
        news = await self.count(turn, place, correct)
        await self.go_on(turn, place.book, place.round, [*verdict, *solved(turn, sentence), *news])


def is_right(turn: Turn, question: Question, text: str) -> bool:
    sentence = turn.course.sentence(question.item)
    return sentence is not None and _best(sentence, text).correct


def solved(turn: Turn, sentence: Sentence) -> list[Line]:
    meaning = sentence.meaning(turn.texts.language, turn.feminine)
    return flow.gloss(turn, sentences.taught(turn, sentence), meaning, "exercise-sentence")


async def familiar(turn: Turn, least: int) -> list[str]:
    """The sentences that the student has said, and if they are too few, the course's first ones too."""
    said = await standings.mastery(turn.session, turn.person.id)
    ids = [id for unit in turn.course.units for id in tasks.translatable(unit)]
    return sorted(ids, key=lambda id: id not in said)[: max(least, sum(id in said for id in ids))]


def _best(sentence: Sentence, text: str) -> Match:
    """The Arabic often fits a man and a woman alike, so either's meaning will do, in either language."""
    meanings = (sentence.meaning(language, feminine) for language in LANGUAGES for feminine in (False, True))
    return max((match(meaning, text) for meaning in meanings), key=lambda each: (each.correct, each.found))


EXERCISE = _Translation()
ACTIVITY = EXERCISE.activity(tell=EXERCISE.tell)
