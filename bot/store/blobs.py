"""Recordings and pictures, each with an owner and an expiry."""

from datetime import datetime

from sqlalchemy import delete, exists, or_, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import statements, takes
from bot.store.class_models import Dispute
from bot.store.models import Blob, InboxRow, OutboxRow
from bot.store.statements import given, table_of

DISPUTED = exists().where(Dispute.blob_id == Blob.id, or_(Dispute.upheld.is_(None), Dispute.shared))
_UNSENT = exists().where(OutboxRow.blob_id == Blob.id, OutboxRow.done_at.is_(None))
OWED = or_(_UNSENT, exists().where(InboxRow.blob_id == Blob.id, InboxRow.done_at.is_(None)))
"""The file of a message that is unanswered, or of a reply that is unsent."""

_DATA = select(table_of(Blob).c.data).where(*given(Blob, "id", "person_id"))


async def add(session: AsyncSession, person_id: int, data: bytes, expires_at: datetime) -> int:
    return await statements.add(session, Blob, person_id=person_id, data=data, expires_at=expires_at)


async def read(session: AsyncSession, person_id: int, blob_id: int | None) -> bytes | None:
    """None if the blob is gone or is someone else's."""
    if blob_id is None:
        return None
    data: bytes | None = await session.scalar(_DATA, {"id": blob_id, "person_id": person_id})
    return data


async def remove(session: AsyncSession, blob_id: int) -> None:
    await session.execute(delete(Blob).filter_by(id=blob_id))


async def delete_expired(session: AsyncSession, now: datetime, limit: int) -> int:
    """Returns how many went. Rows that pointed to them stay, with no blob."""
    due = select(Blob.id).where(Blob.expires_at <= now, ~DISPUTED, ~takes.is_held(now), ~_UNSENT)
    expired = list(await session.scalars(due.limit(limit)))
    await session.execute(delete(Blob).where(Blob.id.in_(expired)))
    return len(expired)
