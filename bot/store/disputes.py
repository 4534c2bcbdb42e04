"""Takes that students asked their teacher to check, and teachers' rulings."""

from collections.abc import Sequence

from sqlalchemy import func, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.labels import Ruling
from bot.store import attempts, takes
from bot.store.class_models import Dispute
from bot.store.models import Attempt, Blob

MAX_RULINGS = 1000
"""In an export, or behind a figure."""


async def find(session: AsyncSession, class_id: int, dispute_id: int | None) -> Dispute | None:
    """Locked, so that two teachers cannot both decide it."""
    return await session.scalar(select(Dispute).filter_by(id=dispute_id, class_id=class_id).with_for_update())


async def of_attempt(session: AsyncSession, attempt_id: int) -> Dispute | None:
    return await session.scalar(select(Dispute).filter_by(attempt_id=attempt_id))


async def waiting(session: AsyncSession, class_id: int) -> Sequence[Dispute]:
    """The oldest first."""
    query = select(Dispute).where(Dispute.class_id == class_id, Dispute.upheld.is_(None))
    return (await session.scalars(query.order_by(Dispute.id))).all()


async def ruled(session: AsyncSession, class_id: int) -> list[tuple[Dispute, Attempt]]:
    """The newest."""
    query = (
        select(Dispute, Attempt)
        .join(Attempt)
        .where(Dispute.class_id == class_id, Dispute.upheld.is_not(None))
    )
    return [
        (dispute, attempt)
        for dispute, attempt in await session.execute(query.order_by(Dispute.id.desc()).limit(MAX_RULINGS))
    ]


def ruling_of(dispute: Dispute, attempt: Attempt) -> Ruling:
    labels = {int(place): said for place, said in (dispute.said or {}).items()}
    return Ruling(attempts.result_of(attempt), bool(dispute.upheld), labels)


def may_train_on(channel: str | None) -> bool:
    """Meta's terms restrict training on what came through WhatsApp: see docs/teaching.md."""
    return channel not in (None, "whatsapp")


async def donated(session: AsyncSession, class_id: int) -> list[tuple[Dispute, int]]:
    """The newest that are decided, agreed to and may be trained on, each with its recording's size."""
    query = (
        select(Dispute, func.length(Blob.data), Attempt.channel)
        .join(Attempt, Attempt.id == Dispute.attempt_id)
        .join(Blob, Blob.id == Dispute.blob_id)
        .where(Dispute.class_id == class_id, Dispute.upheld.is_not(None), Dispute.shared)
    )
    rows = await session.execute(query.order_by(Dispute.id.desc()))
    return [(dispute, size) for dispute, size, channel in rows if may_train_on(channel)][:MAX_RULINGS]


async def any_shared(session: AsyncSession, person_id: int) -> bool:
    return await session.scalar(select(Dispute.id).filter_by(person_id=person_id, shared=True)) is not None


async def unshare(session: AsyncSession, person_id: int) -> None:
    await session.execute(update(Dispute).filter_by(person_id=person_id).values(shared=False))
    await takes.delete_donated_copies(session, person_id)
