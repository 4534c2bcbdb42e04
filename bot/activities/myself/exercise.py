"""Learning one's own introduction by heart."""

from collections.abc import Sequence

from bot.activities.myself import building
from bot.activities.myself.mine import MINE, SUBJECT, lines_of
from bot.chat import assignments
from bot.chat.exercise_state import Book, Question, Round
from bot.chat.recall_round import RecallRound
from bot.chat.turn import Turn
from bot.course import Course
from bot.course.introduction import MYSELF
from bot.course.model import line_id
from bot.learning.tasks import Answer, Task
from bot.messages import Choice, Line, Speeches

_WHOLE = "whole"
"""The item of the answer that a round adds for all its lines. Homework asks for it, since lines vary."""


class _Myself(RecallRound):
    name = MYSELF
    letter = building.LETTER
    rank = 35

    def is_offered(self, course: Course) -> bool:
        return course.introduction is not None

    def task(self, course: Course, subject: str) -> Task | None:
        return Task(self.name, "", 1, (_WHOLE,)) if course.introduction and not subject else None

    async def offer(self, turn: Turn, page: str) -> None:
        await building.go_on(turn)

    async def plan(
        self, turn: Turn, subject: str, book: Book, playable: Sequence[Speeches]
    ) -> list[Question]:
        own = lines_of(turn, await turn.load(MINE)) if subject == SUBJECT else []
        return await self.climbing(turn, [line_id(MYSELF, line) for line in own])

    async def introduce(self, turn: Turn, new: Round, suggested: bool) -> list[Line]:
        return turn.texts.lines("recall-rules")

    async def closing(self, turn: Turn, done: Round) -> tuple[list[Line], list[Choice]]:
        lines, choices = await super().closing(turn, done)
        recalled = self.from_meaning(done)
        if any(each.correct is not None for each in recalled):
            score = round(sum(each.score or 0 for each in recalled) / len(recalled))
            whole = Answer(
                self.name, SUBJECT, _WHOLE, all(each.correct for each in recalled), score, turn.today
            )
            lines += [*turn.texts.lines("myself-in-review"), *await assignments.answered(turn, whole)]
        return lines, choices


ACTIVITY = _Myself().activity()
