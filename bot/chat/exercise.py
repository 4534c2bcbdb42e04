"""What all exercises share: a round of questions that can be left, resumed, and answered only once."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace
from typing import ClassVar

from bot.chat import assignments, habit, questions, quiet, returning
from bot.chat.actions import action
from bot.chat.activity import Expected, Take
from bot.chat.exercise_clips import Clips, Search, check_ahead
from bot.chat.exercise_state import Book, Place, Question, Round, book_of
from bot.chat.layout import paged
from bot.chat.preparation import Preparation
from bot.chat.questions import EXERCISES
from bot.chat.turn import Turn
from bot.classroom.assignable import Assignable
from bot.course import Sentence
from bot.imports.cells import has_arabic
from bot.learning.tasks import Answer
from bot.messages import Choice, Line, Prompt, Speech, Speeches


@dataclass(frozen=True)
class Posed:
    """A question as the student sees it."""

    lines: Sequence[Line]
    labels: Sequence[str] = ()
    """One for each of the question's options."""
    buttons: Sequence[Choice] = ()
    speech: Speech | None = None
    aloud: bool = False


class Exercise(Assignable, ABC):
    """A subject is what a round is on: a sound, a story, a level or a topic."""

    checks_clips: ClassVar[bool] = False
    """It has `searches` or `clips`. Its `plan` then runs before the transaction, and may only read."""
    skippable: ClassVar[bool] = False

    @abstractmethod
    async def plan(
        self, turn: Turn, subject: str, book: Book, playable: Sequence[Speeches]
    ) -> list[Question]:
        """A new round. Empty if this student has no such subject. `playable` is what `searches` found."""

    @abstractmethod
    async def pose(self, turn: Turn, place: Place, slow: bool) -> Posed | None:
        """None if the course no longer has what the question is about."""

    async def suggest(self, turn: Turn) -> str | None:
        """The subject for a student who has named none. None to let them choose."""
        return None

    @abstractmethod
    async def offer(self, turn: Turn, page: str) -> None:
        """Let the student choose a subject."""

    async def lesson_subjects(self, turn: Turn, reached: Sequence[Sentence]) -> list[str]:
        """Those that the daily lesson may ask of a student who has come through these sentences."""
        return []

    async def searches(self, turn: Turn, subject: str, book: Book) -> list[Search]:
        """The examples to check before a round is planned."""
        return []

    def clips(self, turn: Turn, question: Question) -> Clips | None:
        """What to check before it is posed. None if the course no longer has what it is about."""
        return Clips()

    async def entered(self, turn: Turn) -> None:
        """Runs when the student comes from the menu or by the command."""

    def solution(self, turn: Turn, question: Question, chosen: str) -> list[Line]:
        """What follows "right" or "wrong", for a question with options."""
        return []

    async def introduce(self, turn: Turn, new: Round, suggested: bool) -> list[Line]:
        """What goes above a round's first question."""
        return []

    async def progressed(self, turn: Turn, place: Place) -> list[Line]:
        """Runs after an answer is stored, and returns its news."""
        return []

    async def closing(self, turn: Turn, done: Round) -> tuple[list[Line], list[Choice]]:
        """The summary of a round, and the ways on."""
        again = turn.button("button-another-round", self.name, "start", done.subject)
        return tally(turn, done), [again, *self.other_subjects(turn)]

    def other_subjects(self, turn: Turn) -> list[Choice]:
        return [turn.button(f"button-{self.name}-other", self.name, "offer")]

    def list_subjects(
        self, turn: Turn, page: str, labels: Mapping[str, str], back: Choice | None = None
    ) -> None:
        """An `offer` of these subjects, a page at a time. It needs the text `name-pick`."""
        if not labels:
            unavailable(turn)
            return
        items = [Choice(label, action(self.name, "start", subject)) for subject, label in labels.items()]
        choices = paged(
            turn.texts, items, page, lambda at: action(self.name, "offer", at), [back or hub_button(turn)]
        )
        turn.say(turn.texts.lines(f"{self.name}-pick", strong=True), choices)

    async def offer_with_marks(self, turn: Turn, page: str, titles: Mapping[str, str]) -> None:
        """Like `list_subjects`, each with how its last round went."""
        book, labels = await turn.load(book_of(self.name)), dict(titles)
        for subject, title in titles.items():
            if (last := book.rounds.get(subject)) and last.finished:
                right = sum(bool(each.correct) for each in last.questions)
                labels[subject] = turn.texts(
                    "exercise-taken", title=title, right=right, total=len(last.questions)
                )
        self.list_subjects(turn, page, labels)

    async def expected(self, turn: Turn, place: Place) -> Expected | None:
        """For a question that is answered aloud."""
        return None

    async def heard(self, turn: Turn, place: Place, take: Take) -> None:
        """Answer a take that got a score."""

    async def written(self, turn: Turn, place: Place, text: str) -> None:
        """Answer what was typed for an open question."""
        await self.go_on(turn, place, turn.texts.lines("exercise-tap"))

    async def recorded(self, turn: Turn, place: Place) -> None:
        """Answer a recording for an open question that is not said aloud."""
        await self.go_on(turn, place, turn.texts.lines("exercise-tap"))

    async def check_ahead(self, preparation: Preparation, place: Place) -> frozenset[Speeches]:
        """The clips of the round's current question, and of the one that an answer would lead to."""
        return await self.check_questions(preparation, place.round.questions[place.round.at :], 2)

    async def awaiting_text(self, turn: Turn, ref: str, text: str) -> Place | None:
        """A question stays open while the student is in the menu or the settings."""
        place = await self.unanswered(turn, ref)
        if place and has_arabic(text) and not await self.is_last_asked(turn, place):
            return None  # A teacher's pasted lines.
        return place

    async def is_last_asked(self, turn: Turn, place: Place) -> bool:
        """Whether the student has been nowhere else since `in_writing`."""
        return await questions.is_open(turn, EXERCISES, f"{self.name}:{place.ref}")

    async def take_question(self, turn: Turn, place: Place) -> bool:
        """Like `is_last_asked`, and it then closes the question."""
        return await questions.take(turn, EXERCISES, f"{self.name}:{place.ref}")

    async def go_on(
        self,
        turn: Turn,
        place: Place,
        above: Sequence[Line],
        more: Sequence[Choice] = (),
        *,
        is_verdict: bool = False,
    ) -> None:
        """Ask the open question of the place's round, or else sum it up."""
        book, current = place.book, place.round
        book.last, above = current.subject, [*above, Line()] if above else []
        while not current.finished:
            place = replace(place, index=current.at)
            if place.is_open and (posed := await self._posed(turn, place, False)):
                if is_verdict and posed.speech:
                    # A voice note is shown over its text, where it would seem to be the last question's.
                    turn.say(above[:-1])
                    above = []
                await self.ask(turn, place, posed, above, more)
                break
            current.at += 1
        else:
            lines, choices = await self.closing(turn, current)
            turn.say([*above, *lines], await returning.ways_on(turn, self.name, [*choices, hub_button(turn)]))
        await turn.save(book_of(self.name), book)

    async def count(
        self, turn: Turn, place: Place, correct: bool | None, score: int | None = None
    ) -> list[Line]:
        """Store the answer to an open question, and return its news. None is unsure.

        A second answer changes nothing.
        """
        if not place.is_open:
            return await habit.practised(turn)
        question, subject = place.question, place.round.subject
        question.correct, question.score, question.unsure = correct, score, correct is None
        await turn.save(book_of(self.name), place.book)
        answer = Answer(self.name, subject, question.item, correct, score, turn.today)
        homework = await assignments.answered(turn, answer)
        return [*await self.progressed(turn, place), *await habit.practised(turn), *homework]

    async def find(self, turn: Turn, ref: str, playable: frozenset[Speeches] = frozenset()) -> Place | None:
        return (await turn.load(book_of(self.name))).place(ref, playable)

    async def too_late(self, turn: Turn, place: Place) -> None:
        """For a second answer, or a button of a question that is behind."""
        if place.round.finished:
            turn.say(turn.texts.lines("exercise-over"), [hub_button(turn), turn.menu_button])
        else:
            await self.go_on(turn, place, turn.texts.lines("exercise-behind"))

    async def choose(self, turn: Turn, place: Place, option: int | None) -> None:
        question = place.question
        if option is None or option >= len(question.options):
            return
        if not place.is_open or not await self._posed(turn, place, False):
            await self.too_late(turn, place)
            return
        chosen = question.options[option]
        news = await self.count(turn, place, chosen == question.item)
        lines = turn.texts.lines("exercise-right" if question.correct else "exercise-wrong", strong=True)
        await self.give_verdict(turn, place, [*lines, *self.solution(turn, question, chosen), *news])

    async def tell(self, turn: Turn, place: Place) -> None:
        """Count a question to say aloud as wrong. `pose` then shows its answer."""
        if not place.is_open or place.question.options:
            await self.show(turn, place)
            return
        news = await self.count(turn, place, False)
        if posed := await self.pose(turn, place, False):
            await self.ask(
                turn, place, posed, [*turn.texts.lines("exercise-told", strong=True), *news, Line()]
            )

    async def give_verdict(self, turn: Turn, place: Place, verdict: Sequence[Line]) -> None:
        """Say how the answer went, and go on."""
        await self.go_on(turn, place, verdict, is_verdict=True)

    def heading(self, turn: Turn, place: Place, title: str) -> list[Line]:
        total = len(place.round.questions)
        return turn.texts.lines("exercise-place", title=title, number=place.index + 1, total=total)

    def button(self, turn: Turn, label: str, verb: str, place: Place) -> Choice:
        return turn.button(label, self.name, verb, place.ref)

    def tell_or_next(self, turn: Turn, place: Place) -> Choice:
        """For a question to say aloud, whose activity has the question tap "tell"."""
        label, verb = ("button-tell", "tell") if place.is_open else ("button-next", "next")
        return self.button(turn, label, verb, place)

    def offer_another_try(self, turn: Turn, place: Place, lines: Sequence[Line], take: Take) -> None:
        """The card of a rival would show a score for something that was not said."""
        hear = self.button(turn, "button-verbs-hear", "show", place)
        choices = [hear, self.tell_or_next(turn, place), turn.menu_button]
        turn.say(lines, choices, media=None if take.result.rival else take.card, about=self.about(place))

    def about(self, place: Place) -> Prompt:
        return Prompt(self.name, place.ref)

    async def in_writing(self, turn: Turn, place: Place) -> Prompt:
        return await questions.opened(turn, EXERCISES, f"{self.name}:{place.ref}", aside=False)

    async def ask(
        self, turn: Turn, place: Place, posed: Posed, above: Sequence[Line] = (), more: Sequence[Choice] = ()
    ) -> None:
        choices = [
            Choice(label, action(self.name, "pick", f"{place.ref}:{index}"))
            for index, label in enumerate(posed.labels)
        ]
        choices += [*posed.buttons, *([quiet.button(turn, self.name, place.ref)] if posed.aloud else [])]
        asks = self.about(place) if posed.aloud else await self.in_writing(turn, place)
        turn.say([*above, *posed.lines], [*choices, *more, turn.menu_button], make=posed.speech, asks=asks)

    async def show(self, turn: Turn, place: Place, *, slow: bool = False) -> None:
        if place.is_current and (posed := await self._posed(turn, place, slow)):
            await self.ask(turn, place, posed)
        else:
            await self.too_late(turn, place)

    async def check_questions(
        self, preparation: Preparation, ahead: Sequence[Question], count: int
    ) -> frozenset[Speeches]:
        turn = await preparation.turn()
        return await check_ahead(preparation, filter(None, (self.clips(turn, each) for each in ahead)), count)

    async def _posed(self, turn: Turn, place: Place, slow: bool) -> Posed | None:
        clips = self.clips(turn, place.question)
        if clips is None or (clips.required and clips.speeches not in place.playable):
            return None
        return await self.pose(turn, place, slow)

    async def unanswered(self, turn: Turn, ref: str) -> Place | None:
        place = await self.find(turn, ref)
        return place if place and place.is_current and place.question.correct is None else None


def tally(turn: Turn, done: Round) -> list[Line]:
    right, total = sum(bool(each.correct) for each in done.answered), len(done.answered)
    lines = turn.texts.lines("exercise-tally", strong=True, right=right, total=total)
    judged = sum(each.unsure for each in done.answered)
    return lines + (turn.texts.lines("exercise-self-judged", count=judged) if judged else [])


def unavailable(turn: Turn) -> None:
    turn.say(turn.texts.lines("exercise-unavailable"), [hub_button(turn), turn.menu_button])


def hub_button(turn: Turn) -> Choice:
    return turn.button("button-exercises", EXERCISES, "show")
