"""Every message that was received. A row that is not done is work still owed."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import func, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.messages import Incoming, Kind
from bot.store.models import InboxRow

FILES = (Kind.AUDIO, Kind.TABLE)

_INCOMING = TypeAdapter(Incoming)


async def add(session: AsyncSession, person_id: int, incoming: Incoming, now: datetime) -> InboxRow | None:
    """None if the message is already there."""
    key = {"channel": incoming.channel, "chat": incoming.chat, "message_id": incoming.message_id}
    if await session.scalar(select(InboxRow.id).filter_by(**key)):
        return None
    # PostgreSQL has no place for a NUL in a text, and whatever was typed may end up in one.
    message = _INCOMING.dump_python(replace(incoming, text=incoming.text.replace("\0", "")), mode="json")
    row = InboxRow(**key, person_id=person_id, kind=incoming.kind, message=message, received_at=now)
    session.add(row)
    await session.flush()
    return row


def message_of(row: InboxRow) -> Incoming:
    return _INCOMING.validate_python(row.message)


async def unfinished(session: AsyncSession, inbox_id: int) -> InboxRow | None:
    return await session.scalar(select(InboxRow).where(InboxRow.id == inbox_id, InboxRow.done_at.is_(None)))


async def waiting(session: AsyncSession, person_id: int) -> tuple[int, int]:
    """How many of the person's messages are unfinished, and how many of those are files."""
    counts = select(func.count(), func.count().filter(InboxRow.kind.in_(FILES)))
    found = await session.execute(counts.where(InboxRow.person_id == person_id, InboxRow.done_at.is_(None)))
    messages, files = found.one()
    return messages, files


async def next_in_line(session: AsyncSession, people: Collection[int] | None) -> Sequence[InboxRow]:
    """The oldest unfinished row of each of these people, or of everyone."""
    oldest = select(func.min(InboxRow.id)).where(InboxRow.done_at.is_(None)).group_by(InboxRow.person_id)
    if people is not None:
        oldest = oldest.where(InboxRow.person_id.in_(people))
    return (await session.scalars(select(InboxRow).where(InboxRow.id.in_(oldest)))).all()


async def latest(session: AsyncSession, channel: str, chat: str, limit: int) -> Sequence[InboxRow]:
    query = select(InboxRow).filter_by(channel=channel, chat=chat).order_by(InboxRow.id.desc()).limit(limit)
    return (await session.scalars(query)).all()
