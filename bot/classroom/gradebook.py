"""A class's homework and sounds over any period, for its students and those who have left."""

from collections.abc import Sequence
from dataclasses import dataclass
from datetime import UTC, date, datetime, time
from statistics import fmean
from zoneinfo import ZoneInfo

from sqlalchemy.ext.asyncio import AsyncSession

from bot.classroom import homework
from bot.classroom.homework import Assignment
from bot.classroom.model import Classroom
from bot.learning.marks import Progress, Status
from bot.learning.report import whole
from bot.learning.timetable import DAY
from bot.learning.trends import Said
from bot.store import classes, records
from bot.store.class_models import Member, Role
from bot.store.models import Person


@dataclass(frozen=True)
class Period:
    first: date
    last: date

    def __contains__(self, day: date) -> bool:
        return self.first <= day <= self.last


@dataclass(frozen=True)
class Entry:
    """One student's."""

    name: str
    left_on: date | None
    homework: Sequence[tuple[Status, Progress]]
    takes: Sequence[Said]
    """Of the period, at the class's sentences."""

    def count(self, status: Status) -> int:
        return sum(each is status for each, _ in self.homework)

    @property
    def scores(self) -> list[int | None]:
        """Missing homework that was not begun scores 0. What is not owed has no score until it is done."""
        return [
            None if status in (Status.OPEN, Status.AWAY) else progress.score or 0
            for status, progress in self.homework
        ]

    @property
    def mean(self) -> int | None:
        scores = [score for score in self.scores if score is not None]
        return whole(fmean(scores)) if scores else None


async def listed(session: AsyncSession, class_id: int) -> list[Member]:
    """By name, with those who have left last."""
    members = [
        each
        for role in (Role.STUDENT, Role.FORMER)
        for each in await classes.members(session, class_id, role)
    ]
    return sorted(members, key=lambda each: (each.role == Role.FORMER, each.name))


async def entry_of(
    session: AsyncSession,
    classroom: Classroom,
    member: Member,
    assigned: Sequence[Assignment],
    period: Period,
    now: datetime,
) -> Entry | None:
    """Nothing from after they left is read. None if they have just been erased."""
    if (person := await session.get(Person, member.person_id)) is None:
        return None
    zone, until = ZoneInfo(person.zone), member.left_at or now
    today, attendance = now.astimezone(zone).date(), classes.attendance(member, person.zone)
    left_on = member.left_at.astimezone(zone).date() if member.left_at else None
    work = (await homework.work_of(session, [person.id], assigned, member.left_at))[person.id]
    done = [each.progress(work) for each in assigned]
    statuses = [own.status(each.due_on, today, attendance) for each, own in zip(assigned, done, strict=True)]
    # A student's own day can begin before the UTC one.
    said = await records.said(session, person.id, datetime.combine(period.first - DAY, time(), UTC), until)
    takes = [take for id, take in said if take.mark.day in period and classroom.teaches(id, hidden_too=True)]
    return Entry(member.name, left_on, list(zip(statuses, done, strict=True)), takes)
