"""What each class was assigned."""

from collections.abc import Sequence
from datetime import date, timedelta

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.class_models import Homework

SHOWN_LATE = timedelta(days=7)
"""Long enough that one weekly summary has the final count."""


async def recent(session: AsyncSession, class_id: int, today: date) -> Sequence[Homework]:
    """What is ahead or was due lately, the earliest first."""
    query = select(Homework).where(Homework.class_id == class_id, Homework.due_on >= today - SHOWN_LATE)
    return (await session.scalars(query.order_by(Homework.due_on, Homework.id))).all()


async def find(session: AsyncSession, class_id: int, unit_id: str) -> Homework | None:
    return await session.scalar(select(Homework).filter_by(class_id=class_id, unit_id=unit_id))


async def units(session: AsyncSession, class_id: int) -> set[str]:
    """Everything that the class was ever assigned. No unit is there twice."""
    return set(await session.scalars(select(Homework.unit_id).filter_by(class_id=class_id)))
