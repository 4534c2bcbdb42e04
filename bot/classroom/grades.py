"""What a class's students have done, and what it shows that they need."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import datetime
from statistics import fmean
from typing import Self

from sqlalchemy.ext.asyncio import AsyncSession

from bot.classroom.model import Classroom
from bot.course import Topic
from bot.learning import report
from bot.learning.report import StudentWeek, whole
from bot.learning.sounds import sounds_in
from bot.learning.tasks import Answer
from bot.store import answers, classes, homework, records
from bot.store.class_models import Role


@dataclass(frozen=True)
class Marks:
    """Of one student's answers in an exercise."""

    right: int
    marked: int
    """The right and the wrong ones."""
    unsure: int
    mean_score: int | None
    """Of those that were spoken."""

    @classmethod
    def of(cls, given: Sequence[Answer]) -> Self:
        right, unsure = (
            sum(each.correct is True for each in given),
            sum(each.correct is None for each in given),
        )
        scores = [each.score for each in given if each.score is not None]
        return cls(right, len(given) - unsure, unsure, whole(fmean(scores)) if scores else None)

    def percent(self, *, by_score: bool) -> int:
        if by_score:
            return self.mean_score or 0
        return whole(100 * self.right / self.marked) if self.marked else 100


async def weeks(session: AsyncSession, classroom: Classroom, since: datetime) -> list[StudentWeek]:
    """Only on the sentences that this class teaches.

    Another class's texts and a student's lines about themselves are not its teacher's to see. Of a scene only
    the weak lines are stored, which would pull the grade down.
    """
    members, has = await classes.members(session, classroom.row.id, Role.STUDENT), classroom.teaches
    ids = [member.person_id for member in members]
    bests, tries = await records.bests(session, ids), await records.tries(session, ids, since)
    answered = await answers.since(session, ids, since)
    return report.by_need(
        StudentWeek(
            member.name,
            {id: best for id, best in bests[member.person_id].items() if has(id)},
            [each for each in tries[member.person_id] if has(each.sentence_id)],
            answered[member.person_id],
            member.person_id,
        )
        for member in members
    )


async def next_topic(
    session: AsyncSession, classroom: Classroom, students: Sequence[StudentWeek], sound: str | None
) -> Topic | None:
    """Of the topics that are new to the class, the first that has the sound in a third of its sentences."""
    assigned = await homework.units(session, classroom.row.id)

    def is_new(topic: Topic) -> bool:
        done = sum(all(each.id in student.bests for each in topic.sentences) for student in students)
        return topic.id not in assigned and 2 * done < len(students)

    def drills(topic: Topic) -> bool:
        count = sum(sound in sounds_in(each.phrase().variants[0]) for each in topic.sentences)
        return sound is None or 3 * count >= len(topic.sentences)

    return next((topic for topic in classroom.course.topics if is_new(topic) and drills(topic)), None)
