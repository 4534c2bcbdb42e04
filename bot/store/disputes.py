"""Scores that students asked their teacher to check."""

from collections.abc import Sequence

from sqlalchemy import select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.class_models import Dispute
from bot.store.models import Attempt, Blob


async def find(session: AsyncSession, class_id: int, dispute_id: int | None) -> Dispute | None:
    """Locked, so that two teachers cannot both decide it."""
    return await session.scalar(select(Dispute).filter_by(id=dispute_id, class_id=class_id).with_for_update())


async def of_attempt(session: AsyncSession, attempt_id: int) -> Dispute | None:
    return await session.scalar(select(Dispute).filter_by(attempt_id=attempt_id))


async def waiting(session: AsyncSession, class_id: int) -> Sequence[Dispute]:
    """The oldest first."""
    query = select(Dispute).where(Dispute.class_id == class_id, Dispute.upheld.is_(None))
    return (await session.scalars(query.order_by(Dispute.id))).all()


async def donated(session: AsyncSession, class_id: int, limit: int) -> list[tuple[Dispute, Attempt, bytes]]:
    """The newest that are decided and whose students agreed, each with its recording."""
    query = (
        select(Dispute, Attempt, Blob.data)
        .join(Attempt, Attempt.id == Dispute.attempt_id)
        .join(Blob, Blob.id == Dispute.blob_id)
        .where(Dispute.class_id == class_id, Dispute.upheld.is_not(None), Dispute.shared)
    )
    rows = await session.execute(query.order_by(Dispute.id.desc()).limit(limit))
    return [(dispute, attempt, data) for dispute, attempt, data in rows]


async def any_shared(session: AsyncSession, person_id: int) -> bool:
    return await session.scalar(select(Dispute.id).filter_by(person_id=person_id, shared=True)) is not None


async def unshare(session: AsyncSession, person_id: int) -> None:
    await session.execute(update(Dispute).filter_by(person_id=person_id).values(shared=False))
