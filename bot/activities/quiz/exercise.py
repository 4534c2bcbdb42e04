"""A story as a test: one recording a line, and then the mean and the commonest mistakes."""

from collections.abc import Sequence
from statistics import fmean

from bot.chat import mistakes, sentences
from bot.chat.activity import Expected, Take
from bot.chat.exercise import Exercise, Posed
from bot.chat.exercise_activity import activity_of
from bot.chat.exercise_state import Book, Place, Question, Round, book_of
from bot.chat.speech import spoken
from bot.chat.turn import Turn
from bot.course import Course
from bot.learning.quiz import mistakes_in
from bot.learning.report import whole
from bot.learning.tasks import Task
from bot.messages import Choice, Line, Speeches


class _Quiz(Exercise):
    name = "quiz"
    letter = "Q"
    rank = 20
    marked_by_score = True
    skippable = True

    def is_offered(self, course: Course) -> bool:
        return bool(course.stories)

    def subjects(self, course: Course) -> list[str]:
        return [story.id for story in course.stories]

    def task(self, course: Course, subject: str) -> Task | None:
        ids = tuple(line.id for line in story.lines) if (story := course.story(subject)) else ()
        return Task(self.name, subject, len(ids), ids) if ids else None

    async def offer(self, turn: Turn, page: str) -> None:
        texts, book, labels = turn.texts, await turn.load(book_of(self.name)), {}
        for story in turn.course.stories:
            label, taken = story.title(texts.language), book.rounds.get(story.id)
            if taken and not taken.finished:
                label = texts(
                    "exercises-paused", label=label, number=taken.at + 1, total=len(taken.questions)
                )
            elif taken and taken.answered:
                label = texts("quiz-taken", title=label, mean=_mean(taken))
            labels[story.id] = label
        self.list_subjects(turn, page, labels)

    async def plan(
        self, turn: Turn, subject: str, book: Book, playable: Sequence[Speeches]
    ) -> list[Question]:
        story = turn.course.story(subject)
        return [Question("line", line.id) for line in story.lines] if story else []

    async def introduce(self, turn: Turn, new: Round, suggested: bool) -> list[Line]:
        return turn.texts.lines("quiz-rules")

    async def pose(self, turn: Turn, place: Place, slow: bool) -> Posed | None:
        story, line = turn.course.story(place.round.subject), turn.course.sentence(place.question.item)
        if story is None or line is None:
            return None
        texts, variant = turn.texts, sentences.taught(turn, line)
        lines = [
            *self.heading(turn, place, texts("quiz-title", title=story.title(texts.language))),
            *sentences.card(turn, line.meaning(texts.language, turn.feminine), variant),
            Line(),
            *texts.lines("quiz-say"),
        ]
        skip = self.button(turn, "button-skip", "next", place)
        return Posed(lines, buttons=[skip], speech=spoken(variant), aloud=True)

    async def expected(self, turn: Turn, place: Place) -> Expected | None:
        line = turn.course.sentence(place.question.item)
        if line is None:
            return None
        onward = self.button(turn, "button-skip" if place.is_open else "button-next", "next", place)
        note = turn.texts.lines("quiz-line-kept") if place.is_open else []
        return Expected(line.phrase(turn.feminine), turn.options, [onward, turn.menu_button], note)

    async def heard(self, turn: Turn, place: Place, take: Take) -> None:
        texts, result = turn.texts, take.result
        if place.round.finished:
            await self.too_late(turn, place)
        elif not place.is_open:
            await self.go_on(turn, place, texts.lines("quiz-no-retry"))
        else:
            assert result.score is not None
            place.question.mistakes = mistakes_in(result)
            stored = await sentences.store(turn, self.name, place.question.item, take, reviewing=False)
            lines = texts.lines(
                "quiz-scored", verdict=result.verdict.value, number=place.index + 1, score=result.score
            )
            lines += [*stored.news, *await self.count(turn, place, take.passed, result.score)]
            await self.give_verdict(turn, place, lines)

    async def closing(self, turn: Turn, done: Round) -> tuple[list[Line], list[Choice]]:
        texts, said = turn.texts, done.answered
        choices = [
            turn.button("button-quiz-practise", "practice", "open", done.subject),
            *self.other_subjects(turn),
        ]
        if not said:
            return texts.lines("quiz-none-said"), choices
        lines = texts.lines("quiz-mean", strong=True, mean=_mean(done))
        lines += texts.lines("quiz-lines", right=sum(bool(each.correct) for each in said), total=len(said))
        if skipped := len(done.questions) - len(said):
            lines += texts.lines("quiz-skipped", count=skipped)
        return lines + mistakes.frequent(turn, "quiz-mistakes", (each.mistakes for each in said)), choices


def _mean(done: Round) -> int:
    return whole(fmean(each.score or 0 for each in done.answered))


ACTIVITY = activity_of(_Quiz())
