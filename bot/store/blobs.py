"""Recordings and pictures, each with an owner and an expiry."""

from datetime import datetime

from sqlalchemy import delete, exists, insert, or_, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.messages import Media
from bot.store import statements, takes
from bot.store.class_models import Dispute
from bot.store.models import Blob, InboxRow, OutboxRow, TakeCopy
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
    """Returns how many were due. Their copies go too. Rows that pointed to them stay, with no blob."""
    due = select(Blob.id).where(Blob.expires_at <= now, ~DISPUTED, ~takes.is_held(now), ~_UNSENT)
    expired = list(await session.scalars(due.limit(limit)))
    await session.execute(delete(Blob).where(Blob.id.in_(expired)))
    await _clear_orphans(session)
    return len(expired)


async def link_to_takes(session: AsyncSession, blob_id: int, media: Media) -> None:
    """So that the blob does not outlive them. A take that has gone since it was read leaves an orphan."""
    for take_id in filter(None, media.takes):
        kept = await session.scalar(select(Blob.id).filter_by(id=take_id).with_for_update(read=True))
        row = {"blob_id": blob_id, "take_id": kept, "without_take": media.without_take}
        await session.execute(insert(TakeCopy).values(row))


async def _clear_orphans(session: AsyncSession) -> None:
    """A copy whose take is gone is deleted, or becomes what it is without the take."""
    orphans = select(TakeCopy.id).join(Blob, Blob.id == TakeCopy.blob_id)
    for id in list(await session.scalars(orphans.where(TakeCopy.take_id.is_(None), ~_UNSENT))):
        taken = delete(TakeCopy).filter_by(id=id).returning(TakeCopy.blob_id, TakeCopy.without_take)
        if (copy := (await session.execute(taken)).first()) is None:
            continue
        if copy.without_take is None:
            await remove(session, copy.blob_id)
        else:
            await session.execute(update(Blob).filter_by(id=copy.blob_id).values(data=copy.without_take))
            for row in await session.scalars(select(OutboxRow).filter_by(blob_id=copy.blob_id)):
                row.reply = row.reply | {"lines": row.reply["lines"][:-1]}
