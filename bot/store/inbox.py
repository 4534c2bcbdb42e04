"""Every message that was received. A row that is not done is work still owed."""

from dataclasses import replace
from datetime import datetime

from pydantic import TypeAdapter
from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.messages import Incoming, Kind
from bot.store.models import InboxRow
from bot.store.statements import add_if_new, given, rows_by, table_of

FILES = (Kind.AUDIO, Kind.TABLE)

_INCOMING = TypeAdapter(Incoming)

_ROW = table_of(InboxRow).c
_OWED = _ROW.done_at.is_(None)
_UNFINISHED = rows_by(InboxRow, "id").where(_OWED)
_IS_UNFINISHED = select(_ROW.id).where(*given(InboxRow, "id"), _OWED)
_CHANGE = table_of(InboxRow).update().where(_ROW.id == bindparam("row"))
_FINISH = _CHANGE.where(_OWED).returning(_ROW.message, _ROW.blob_id)


async def add(session: AsyncSession, person_id: int, incoming: Incoming, now: datetime) -> int | None:
    """The row's id, or None if the message is already there."""
    inbox_id: int | None = await add_if_new(
        session,
        InboxRow,
        person_id=person_id,
        channel=incoming.channel,
        chat=incoming.chat,
        message_id=incoming.message_id,
        kind=incoming.kind,
        # PostgreSQL has no place for a NUL in a text, and whatever was typed may end up in one.
        message=_stored(replace(incoming, text=incoming.text.replace("\0", ""))),
        received_at=now,
    )
    return inbox_id


def message_of(row: InboxRow) -> Incoming:
    return _INCOMING.validate_python(row.message)


async def finish(session: AsyncSession, inbox_id: int, now: datetime) -> tuple[Incoming, int | None] | None:
    """Marks the row done. Returns its message and its file's id, or None if it was done already."""
    row = (await session.execute(_FINISH, {"row": inbox_id, "done_at": now})).first()
    return (_INCOMING.validate_python(row.message), row.blob_id) if row else None


async def reopen(session: AsyncSession, inbox_id: int, incoming: Incoming) -> None:
    """The row is unfinished again, and what is owed for it is that message's `onward`."""
    await session.execute(_CHANGE, {"row": inbox_id, "done_at": None, "message": _stored(incoming)})


async def unfinished(session: AsyncSession, inbox_id: int) -> InboxRow | None:
    return await session.scalar(_UNFINISHED, {"id": inbox_id})


async def is_unfinished(session: AsyncSession, inbox_id: int) -> bool:
    return await session.scalar(_IS_UNFINISHED, {"id": inbox_id}) is not None


async def attach(session: AsyncSession, inbox_id: int, blob_id: int) -> None:
    await session.execute(_CHANGE, {"row": inbox_id, "blob_id": blob_id})


async def just_before(session: AsyncSession, person_id: int, inbox_id: int) -> InboxRow | None:
    earlier = select(InboxRow).where(InboxRow.person_id == person_id, InboxRow.id < inbox_id)
    return await session.scalar(earlier.order_by(InboxRow.id.desc()).limit(1))


def _stored(incoming: Incoming) -> object:
    return _INCOMING.dump_python(incoming, mode="json", exclude_defaults=True)
