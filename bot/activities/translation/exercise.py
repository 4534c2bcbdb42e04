"""Hearing a sentence and typing its meaning. A subject is a topic or a story, or `MIXED`."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from bot.chat import sentences, shortcuts
from bot.chat.exercise import Exercise, Posed
from bot.chat.exercise_activity import activity_of
from bot.chat.exercise_clips import Clips
from bot.chat.exercise_state import Book, Place, Question
from bot.chat.layout import shortened
from bot.chat.meanings import MIXED, familiar, solved, speech_of, translatable, translatable_titles
from bot.chat.preparation import Preparation, Prepared
from bot.chat.speech import spoken
from bot.chat.turn import Turn
from bot.chat.word_questions import word_question
from bot.classroom import codes
from bot.course import Course, Sentence
from bot.imports.cells import is_arabic
from bot.learning.drills import after_seeing, fresh
from bot.learning.tasks import Task
from bot.locales import DEFAULT_LANGUAGE
from bot.locales.direction import isolated
from bot.locales.typed import bare, clean
from bot.meaning import Mark, Marking
from bot.messages import Line, Speeches
from bot.store.states import State

_ROUND = 6
_MOST_HEARD = 200


@dataclass(frozen=True)
class _Marked:
    marking: Marking | None
    """None where there is nothing to mark: the sentence is gone, or has had its answer."""
    playable: frozenset[Speeches]


@dataclass(frozen=True)
class _Spoken:
    text: str | None
    """None if the recording was not transcribed."""
    marked: _Marked


@dataclass(frozen=True)
class _Heard:
    """The last words that the student was asked to confirm."""

    ref: str = ""
    text: str = ""
    number: int = 0


_HEARD = State("translation-heard", _Heard)


class _Translation(Exercise):
    name = "translation"
    letter = "M"
    group = "understanding"
    rank = 40
    checks_clips = True

    def subjects(self, course: Course) -> list[str]:
        return [unit.id for unit in course.units]

    def task(self, course: Course, subject: str) -> Task | None:
        ids = tuple(translatable(unit)) if (unit := course.unit(subject)) else ()
        return Task(self.name, subject, len(ids), ids) if ids else None

    async def suggest(self, turn: Turn) -> str | None:
        return MIXED

    async def lesson_subjects(self, turn: Turn, reached: Sequence[Sentence]) -> list[str]:
        return [MIXED] if len(reached) >= 3 * _ROUND else []

    async def offer(self, turn: Turn, page: str) -> None:
        self.list_subjects(
            turn, page, {MIXED: turn.texts("button-translation-mixed"), **translatable_titles(turn)}
        )

    async def plan(
        self, turn: Turn, subject: str, book: Book, playable: Sequence[Speeches]
    ) -> list[Question]:
        if subject == MIXED:
            ids = fresh(await familiar(turn, _ROUND), book.seen, _ROUND, turn.setup.random)
        else:
            ids = translatable(unit) if (unit := turn.course.unit(subject)) else []
        book.seen = after_seeing(book.seen, ids)
        return [Question("meaning", id) for id in ids]

    def clips(self, turn: Turn, question: Question) -> Clips | None:
        sentence = turn.course.sentence(question.item)
        return Clips((speech_of(turn, sentence),)) if sentence else None

    async def pose(self, turn: Turn, place: Place, slow: bool) -> Posed | None:
        sentence = turn.course.sentence(place.question.item)
        if sentence is None:
            return None
        variant, checked = sentences.taught(turn, sentence), speech_of(turn, sentence)
        # What no voice says well is given in writing.
        speech = spoken(variant, slow=True) if slow else checked if (checked,) in place.playable else None
        written = slow or speech is None
        lines = [
            *self.heading(turn, place, turn.texts("button-translation")),
            *(sentences.card(turn, None, variant) if written else []),
            *turn.texts.lines("translation-ask-or-say" if turn.setup.transcribes else "translation-ask"),
        ]
        buttons = [
            *([] if written else [self.button(turn, "button-translation-hint", "slow", place)]),
            self.button(turn, "button-tell", "tell", place),
        ]
        return Posed(lines, buttons=buttons, speech=speech)

    async def mark(
        self, preparation: Preparation, ref: str, text: str, *, is_shortcut: bool = False
    ) -> _Marked | None:
        """A plain word or a class's code is an answer only if it is the right one.

        But a greeting right under the question is more likely a try at the meaning than a new start.
        """
        turn = await preparation.turn()
        if (place := await self.awaiting_text(turn, ref, text)) is None:
            return None
        sentence = turn.course.sentence(place.question.item) if place.is_open else None
        language = turn.texts.language
        marking = await preparation.compute(turn.course.mark, sentence, text, language) if sentence else None
        # Right under the question, to look a word up would be to ask for the answer.
        looks_up = word_question(text) and not await self.is_last_asked(turn, place)
        if (is_shortcut or looks_up or codes.as_code(text)) and not (marking and marking.mark is Mark.RIGHT):
            is_greeting = bare(text) in shortcuts.phrases("words-start")
            if not (is_greeting and await self.is_last_asked(turn, place)):
                return None
        return _Marked(marking, await self.check_ahead(preparation, place))

    async def answer(self, turn: Turn, ref: str, text: str, marked: _Marked) -> None:
        """Once the student has been elsewhere, only text that has to do with the sentence is an answer."""
        if (place := await self.find(turn, ref, marked.playable)) is None:
            return
        was_left, marking = not await self.take_question(turn, place), marked.marking
        texts, sentence = turn.texts, turn.course.sentence(place.question.item)
        if sentence and place.question.unsure:
            await self._ask_if_same(turn, place, sentence, [])
        elif sentence is None or marking is None:
            await self.too_late(turn, place)
        elif note := _why_no_answer(sentence, text, marking, was_left):
            await self.go_on(turn, place, texts.lines(note))
        elif marking.mark is Mark.RIGHT:
            await self._settle(turn, place, True, texts.lines("exercise-right", strong=True))
        elif marking.reason:
            lines = texts.lines("translation-wrong", strong=True, reason=marking.reason.value)
            await self._settle(turn, place, False, lines)
        else:
            await self._ask_if_same(turn, place, sentence, await self.count(turn, place, None))

    async def transcribe(self, preparation: Preparation, ref: str, blob_id: int) -> _Spoken | None:
        if (place := await self.unanswered(await preparation.turn(), ref)) is None:
            return None
        text = await preparation.transcribe(blob_id) if place.is_open else None
        text = text and shortened(" ".join(clean(text).split()), _MOST_HEARD)
        marked = await self.mark(preparation, ref, text) if text else None
        return _Spoken(text, marked or _Marked(None, await self.check_ahead(preparation, place)))

    async def answer_spoken(self, turn: Turn, ref: str, _blob_id: int, spoken: _Spoken) -> None:
        """The words may be misheard, so until the student confirms them only a right answer counts."""
        if (place := await self.find(turn, ref, spoken.marked.playable)) is None:
            return
        texts, text, marking = turn.texts, spoken.text, spoken.marked.marking
        if place.question.unsure:
            await self.answer(turn, ref, "", spoken.marked)
        elif not turn.setup.transcribes:
            await self.go_on(turn, place, texts.lines("translation-no-voice"))
        elif text is None:
            await self.go_on(turn, place, texts.lines("translation-cannot-hear"))
        elif marking is None or not bare(text):
            await self.go_on(turn, place, texts.lines("translation-heard-nothing"))
        elif marking.mark is Mark.RIGHT and place.is_open:
            heard = texts.lines("translation-heard", text=isolated(text))
            await self._settle(turn, place, True, [*heard, *texts.lines("exercise-right", strong=True)])
        else:
            heard_now = _Heard(ref, text, (await turn.load(_HEARD)).number + 1)
            await turn.save(_HEARD, heard_now)
            choices = [
                turn.button("button-translation-confirm", self.name, "confirm", heard_now.number),
                self.button(turn, "button-translation-misheard", "show", place),
                turn.menu_button,
            ]
            lines = texts.lines("translation-heard", strong=True, text=isolated(text))
            lines += texts.lines("translation-ask-heard")
            turn.say(lines, choices, asks=await self.in_writing(turn, place))

    async def mark_confirmed(self, preparation: Preparation, number: str) -> tuple[_Heard, _Marked] | None:
        """A button confirms only the words above it."""
        heard = await (await preparation.turn()).load(_HEARD)
        marked = await self.mark(preparation, heard.ref, heard.text) if str(heard.number) == number else None
        return (heard, marked) if marked else None

    async def answer_confirmed(self, turn: Turn, _number: str, confirmed: tuple[_Heard, _Marked]) -> None:
        heard, marked = confirmed
        if place := await self.find(turn, heard.ref):
            await self.in_writing(turn, place)  # The tap closed the question.
            await self.answer(turn, heard.ref, heard.text, marked)

    async def tell(self, turn: Turn, place: Place) -> None:
        if place.is_open and turn.course.sentence(place.question.item):
            await self._settle(turn, place, False, turn.texts.lines("exercise-told", strong=True))
        else:
            await self.too_late(turn, place)

    async def judge(self, turn: Turn, place: Place, *, same: bool) -> None:
        """The student's own word counts in their round, and never in what a teacher sees."""
        if place.question.unsure and place.question.correct is None:
            place.question.correct = same
            await self.give_verdict(
                turn, place, turn.texts.lines(f"translation-{'same' if same else 'differs'}")
            )
        else:
            await self.too_late(turn, place)

    async def _ask_if_same(self, turn: Turn, place: Place, sentence: Sentence, news: list[Line]) -> None:
        lines = [
            *turn.texts.lines("translation-unsure", strong=True),
            *solved(turn, sentence),
            *news,
            Line(),
            *turn.texts.lines("translation-ask-same"),
        ]
        choices = [
            self.button(turn, f"button-translation-{verb}", verb, place) for verb in ("same", "differs")
        ]
        turn.say(lines, [*choices, turn.menu_button], asks=await self.in_writing(turn, place))

    async def _settle(self, turn: Turn, place: Place, correct: bool, verdict: list[Line]) -> None:
        sentence = turn.course.sentence(place.question.item)
        assert sentence is not None
        news = await self.count(turn, place, correct)
        await self.give_verdict(turn, place, [*verdict, *solved(turn, sentence), *news])


def _why_no_answer(sentence: Sentence, text: str, marking: Marking, was_left: bool) -> str | None:
    """The key of the reply to text that is not a try at the meaning, and so is not counted."""
    if marking.mark is Mark.RIGHT:
        return None
    words = bare(text)
    if not words:
        return "translation-no-words"
    if is_arabic(text):
        return "translation-in-arabic"
    # "אני יודע" is a try at "אני לא יודע", though its words are those of a remark to the tutor.
    if marking.reason and marking.is_related:
        return None
    is_remark = set(words.split()) <= shortcuts.phrases("aside-words")
    is_remark |= any(f"{words} ".startswith(f"{each} ") for each in shortcuts.phrases("aside-openings"))
    asks = "?" in text and "?" not in sentence.meaning(DEFAULT_LANGUAGE)
    if is_remark or (asks and not marking.is_related):
        return "translation-how"
    return "translation-still-open" if was_left and not marking.is_related else None


_EXERCISE = _Translation()
ACTIVITY = replace(
    activity_of(
        _EXERCISE,
        taps={"confirm": Prepared(_EXERCISE.mark_confirmed, _EXERCISE.answer_confirmed)},
        question_taps={
            "tell": _EXERCISE.tell,
            "same": partial(_EXERCISE.judge, same=True),
            "differs": partial(_EXERCISE.judge, same=False),
        },
    ),
    typed=Prepared(_EXERCISE.mark, _EXERCISE.answer),
    recorded=Prepared(_EXERCISE.transcribe, _EXERCISE.answer_spoken),
    typed_shortcut=Prepared(partial(_EXERCISE.mark, is_shortcut=True), _EXERCISE.answer),
)
