"""When each person is next written to unasked. Change a schedule only with its person locked."""

from datetime import date, datetime, time
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, delete, or_, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.timetable import DEFAULT_TIME, Timetable
from bot.learning.weekly import Weekly
from bot.store.models import NoticeDay, Person, Schedule
from bot.store.statements import get, rows_by, table_of

REVIEW = "review"
"""The kind whose row holds a person's settings for all reminders."""

_OWN = rows_by(Schedule, "person_id")
_LAPSED = _OWN.where(or_(Schedule.ignored > 0, Schedule.next_at.is_(None)))
_COLUMN = table_of(Schedule).c
_DUE = (
    select(_COLUMN.person_id, _COLUMN.kind)
    .where(_COLUMN.next_at <= bindparam("now"))
    .order_by(_COLUMN.next_at)
)


async def of(
    session: AsyncSession,
    person: Person,
    kind: str,
    now: datetime,
    at: time = DEFAULT_TIME,
    weekday: int | None = None,
) -> Schedule:
    """Made, and so started, on first use. `at` and `weekday` are what it starts with."""
    schedule = await get(session, Schedule, person.id, kind)
    if schedule is None:
        schedule = Schedule(
            person_id=person.id,
            kind=kind,
            at=at,
            weekday=weekday,
            quiet_days=[],
            shabbat=False,
            paused=False,
            ignored=0,
        )
        plan(person, schedule, now)
        session.add(schedule)
        await session.flush()
    return schedule


def timetable(person: Person, schedule: Schedule) -> Timetable:
    return Timetable(ZoneInfo(person.zone), schedule.at, frozenset(schedule.quiet_days), schedule.shabbat)


async def own_times(session: AsyncSession, person: Person) -> Timetable:
    """With the quiet days of their settings. It starts no schedule, so it needs no lock."""
    review = await session.get(Schedule, (person.id, REVIEW))
    return timetable(person, review) if review else Timetable(ZoneInfo(person.zone))


async def is_paused(session: AsyncSession, person_id: int) -> bool:
    """Whether they have switched their reminders off."""
    review = await session.get(Schedule, (person_id, REVIEW))
    return bool(review and review.paused)


def weekly(person: Person, schedule: Schedule) -> Weekly:
    assert schedule.weekday is not None
    return Weekly(ZoneInfo(person.zone), schedule.weekday, schedule.at)


def plan(person: Person, schedule: Schedule, now: datetime) -> None:
    times = timetable(person, schedule) if schedule.weekday is None else weekly(person, schedule)
    schedule.next_at = None if schedule.paused else times.next_slot(now)


async def plan_all(session: AsyncSession, person: Person, now: datetime) -> None:
    """For after a change of settings."""
    for schedule in await session.scalars(_OWN, {"person_id": person.id}):
        plan(person, schedule, now)


async def revive(session: AsyncSession, person: Person, now: datetime) -> None:
    """The person wrote, so what had thinned out or stopped goes back to its own rhythm."""
    for schedule in await session.scalars(_LAPSED, {"person_id": person.id}):
        schedule.ignored = 0
        plan(person, schedule, now)


async def due(session: AsyncSession, now: datetime) -> list[tuple[int, str]]:
    """The person and the kind of each, the longest overdue first."""
    return [(row.person_id, row.kind) for row in await session.execute(_DUE, {"now": now})]


async def day_is_used(session: AsyncSession, schedule: Schedule, day: date) -> bool:
    return await session.get(NoticeDay, (schedule.person_id, schedule.kind, day)) is not None


def use_day(session: AsyncSession, schedule: Schedule, day: date) -> None:
    """A second use of a day fails its whole transaction, with the message in it."""
    session.add(NoticeDay(person_id=schedule.person_id, kind=schedule.kind, day=day))


async def free_day(session: AsyncSession, schedule: Schedule, day: date) -> None:
    """For a person who asks to be told again."""
    await session.execute(
        delete(NoticeDay).filter_by(person_id=schedule.person_id, kind=schedule.kind, day=day)
    )
