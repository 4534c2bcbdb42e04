"""The student's own list, and saying words from their meaning. A subject is a syllabus unit, or `MIXED`."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from bot.activities.words import cards, dictionary, own_list
from bot.activities.words.lookup import Found, synonyms
from bot.chat import feedback, glosses, questions, sentences
from bot.chat.actions import action
from bot.chat.activity import Expected, Take
from bot.chat.exercise import Exercise, Posed, unavailable
from bot.chat.exercise_activity import activity_of
from bot.chat.exercise_state import Book, Place, Question
from bot.chat.layout import paged
from bot.chat.meanings import MIXED
from bot.chat.preparation import Preparation, Prepared
from bot.chat.speech import spoken
from bot.chat.turn import Turn
from bot.chat.word_questions import WordQuestion
from bot.course import Course, Entry, PartOfSpeech, Sentence
from bot.learning.drills import after_seeing, stalest_first
from bot.learning.recall import has_the_words
from bot.learning.tasks import Task
from bot.messages import Choice, Line, Speeches

_ROUND = 8
_ASKED = (
    PartOfSpeech.NOUN,
    PartOfSpeech.VERB,
    PartOfSpeech.ADJECTIVE,
    PartOfSpeech.ADVERB,
    PartOfSpeech.NUMBER,
)
"""Of a unit's words. A preposition or a particle has no meaning to ask it by."""


class _Words(Exercise):
    name = dictionary.WORDS
    letter = "W"
    rank = 12
    group = None

    def is_offered(self, course: Course) -> bool:
        return bool(course.dictionary)

    def subjects(self, course: Course) -> list[str]:
        return [unit.id for unit in course.syllabus]

    def task(self, course: Course, subject: str) -> Task | None:
        count = len(_of_unit(course, subject))
        return Task(self.name, subject, min(count, _ROUND)) if count else None

    def subject_name(self, course: Course, subject: str, language: str) -> str:
        return unit.title(language) if (unit := course.syllabus_unit(subject)) else subject

    async def lesson_subjects(self, turn: Turn, reached: Sequence[Sentence]) -> list[str]:
        """The student's own words if any are due, and those of the unit that they finished last."""
        course = turn.course
        units = filter(None, map(course.syllabus_unit_of, dict.fromkeys(each.topic_id for each in reached)))
        behind = [*dict.fromkeys(unit.id for unit in units)][-2:-1]
        own = [MIXED] if await own_list.by_due_date(turn, due_only=True) else []
        return own + [id for id in behind if _of_unit(course, id)]

    async def offer(self, turn: Turn, page: str) -> None:
        titles = {unit.id: unit.title(turn.texts.language) for unit in turn.course.syllabus}
        self.list_subjects(turn, page, titles, dictionary.list_button(turn))

    async def show_list(self, turn: Turn, page: str) -> None:
        texts, own = turn.texts, await own_list.entries(turn)
        if not turn.course.dictionary:
            unavailable(turn)
            return
        due = len(await own_list.by_due_date(turn, due_only=True))
        lines = texts.lines("vocabulary-title", strong=True)
        lines += (
            texts.lines("vocabulary-count", count=len(own), due=due)
            if own
            else texts.lines("vocabulary-empty")
        )
        fixed = [turn.button("button-words-review", self.name, "start", MIXED)] if own else []
        fixed += [*(self.other_subjects(turn) if turn.course.syllabus else []), turn.menu_button]
        items = [dictionary.choice(turn, each) for each in own]
        turn.say(
            [*lines, Line(), *texts.lines("vocabulary-ask")],
            paged(texts, items, page, partial(action, self.name, "list"), fixed),
            asks=await questions.opened(turn, sentences.DICTIONARY, dictionary.LOOK_UP),
        )

    async def plan(
        self, turn: Turn, subject: str, book: Book, playable: Sequence[Speeches]
    ) -> list[Question]:
        if subject == MIXED:
            ids = await own_list.by_due_date(turn, due_only=True) or await own_list.by_due_date(
                turn, due_only=False
            )
        else:
            ids = stalest_first(
                [each.id for each in _of_unit(turn.course, subject)], book.seen, turn.setup.random
            )
        book.seen = after_seeing(book.seen, ids[:_ROUND])
        return [Question("say", id) for id in ids[:_ROUND]]

    async def pose(self, turn: Turn, place: Place, slow: bool) -> Posed | None:
        if (entry := turn.course.dictionary.get(place.question.item)) is None:
            return None
        texts, buttons = turn.texts, [self.tell_or_next(turn, place)]
        lines = self.heading(turn, place, texts("button-words"))
        if place.is_open:
            lines += texts.lines("vocabulary-say", strong=True, meaning=entry.meaning(texts.language))
            return Posed(lines, buttons=buttons, aloud=True)
        lines += [*cards.card(turn, entry), Line(), *texts.lines("verbs-repeat")]
        return Posed(lines, buttons=buttons, speech=spoken(entry.said, slow=slow), aloud=True)

    async def expected(self, turn: Turn, place: Place) -> Expected | None:
        if (entry := turn.course.dictionary.get(place.question.item)) is None:
            return None
        return Expected(
            cards.phrase(turn, synonyms(turn.common_course, entry, turn.texts.language)),
            turn.options,
            [self.tell_or_next(turn, place), turn.menu_button],
            turn.texts.lines("verbs-uncounted") if place.is_open else [],
            secret=place.is_open,
        )

    async def heard(self, turn: Turn, place: Place, take: Take) -> None:
        if (entry := turn.course.dictionary.get(place.question.item)) is None:
            return
        texts, result = turn.texts, take.result
        if place.is_open:
            await own_list.reviewed(turn, entry.id, has_the_words(result))
        news = await self.count(turn, place, take.passed, result.score)
        if take.passed and place.is_current:
            right = [*texts.lines("exercise-right", strong=True), *cards.gloss(turn, entry.said, entry)]
            await self.give_verdict(turn, place, [*right, *news])
            return
        wanted = glosses.gloss(turn, entry.said, entry.meaning(texts.language), "exercise-wanted")
        self.offer_another_try(
            turn, place, feedback.summary(texts, result, [*wanted, *news], has_details=False), take
        )

    async def tell(self, turn: Turn, place: Place) -> None:
        if place.is_open:
            await own_list.reviewed(turn, place.question.item, remembered=False)
        await super().tell(turn, place)


def _of_unit(course: Course, unit_id: str) -> list[Entry]:
    unit = course.syllabus_unit(unit_id)
    return [each for each in course.new_words(unit) if each.part_of_speech in _ASKED] if unit else []


async def _find(preparation: Preparation, argument: str) -> list[tuple[WordQuestion, Found]]:
    """`/words חלון` looks the word up."""
    asked = await dictionary.find(preparation, argument, is_invited=True)
    return [asked] if asked else []


async def _open(turn: Turn, argument: str, asked: list[tuple[WordQuestion, Found]]) -> None:
    await (dictionary.answer(turn, argument, asked[0]) if asked else _EXERCISE.show_list(turn, ""))


async def _entry(turn: Turn) -> Choice | None:
    return dictionary.list_button(turn) if turn.course.dictionary else None


_EXERCISE = _Words()
ACTIVITY = replace(
    activity_of(_EXERCISE, taps={"list": _EXERCISE.show_list}, question_taps={"tell": _EXERCISE.tell}),
    commands={_EXERCISE.name: Prepared(_find, _open)},
    entry=_entry,
    has_common_words=True,
)
