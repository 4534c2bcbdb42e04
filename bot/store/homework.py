"""What each class was assigned."""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlalchemy import bindparam, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.class_models import Homework, Member, Role
from bot.store.statements import rows_by

SHOWN_LATE = timedelta(days=7)
"""Long enough that one weekly summary has the final count."""

_GIVEN = (
    rows_by(Homework, "class_id")
    .where(~Homework.is_planned, Homework.due_on >= bindparam("due_from"))
    .order_by(Homework.due_on, Homework.id)
)
_UNSETTLED = (
    select(Homework)
    .join(Member, Member.class_id == Homework.class_id)
    .where(Member.person_id == bindparam("teacher"), Member.role == Role.TEACHER)
    .where(Homework.due_on < bindparam("today"), ~Homework.is_planned, Homework.items.is_(None))
)


async def given(session: AsyncSession, class_id: int, due_from: date = date.min) -> Sequence[Homework]:
    """What the students know of, the earliest due first."""
    return (await session.scalars(_GIVEN, {"class_id": class_id, "due_from": due_from})).all()


async def plan(session: AsyncSession, class_id: int) -> Sequence[Homework]:
    """Past, present and planned, in the order in which it is set."""
    query = select(Homework).filter_by(class_id=class_id)
    return (await session.scalars(query.order_by(Homework.set_on, Homework.id))).all()


async def planned(session: AsyncSession, class_id: int) -> list[Homework]:
    return [row for row in await plan(session, class_id) if row.is_planned]


async def begin(session: AsyncSession, class_id: int, today: date) -> Sequence[Homework]:
    """Sets what was planned for today or earlier. Of two co-teachers who call at once, one gets each row."""
    come = update(Homework).filter_by(class_id=class_id, is_planned=True).where(Homework.set_on <= today)
    rows = await session.scalars(come.values(is_planned=False).returning(Homework))
    return sorted(rows, key=lambda row: (row.due_on, row.id))


async def unsettled(session: AsyncSession, teacher_id: int, today: date) -> Sequence[Homework]:
    """What has fallen due in any of their classes, and has no `items` yet."""
    return (await session.scalars(_UNSETTLED, {"teacher": teacher_id, "today": today})).all()


async def find(session: AsyncSession, class_id: int, homework_id: int) -> Homework | None:
    return await session.scalar(select(Homework).filter_by(class_id=class_id, id=homework_id))


async def of_unit(session: AsyncSession, class_id: int, unit_id: str) -> list[Homework]:
    """In the order in which it is set."""
    return [row for row in await plan(session, class_id) if row.unit_id == unit_id]


async def units(session: AsyncSession, class_id: int) -> set[str]:
    """Everything that the class was ever assigned."""
    return set(await session.scalars(select(Homework.unit_id).filter_by(class_id=class_id)))
