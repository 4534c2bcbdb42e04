"""What was sent and seen on WhatsApp, and the month's count."""

import hashlib
from collections.abc import Sequence
from datetime import UTC, datetime, timedelta

from sqlalchemy import bindparam, delete, func, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.messages import MediaType
from bot.store.models import ClipRef, InboxRow, OutboxRow
from bot.store.statements import add_if_new, given, rows_by, table_of
from bot.store.whatsapp_models import Contact, Failure, Seen, Send, Usage

_REPEATS_FOR = timedelta(days=8)
"""Meta tries a webhook again for seven."""
_KEEP_SENDS = timedelta(days=30)
_NOT_FAILED = Send.delivered.is_not(False)

_PARTS_SENT = rows_by(Send, "outbox_id").where(_NOT_FAILED)
_FAILURES = select(func.count()).where(*given(Send, "outbox_id"), ~_NOT_FAILED).group_by(Send.part)
_SEND, _USAGE = table_of(Send), table_of(Usage)
_DELIVERED = (
    _SEND.update().where(_SEND.c.message_id == bindparam("id")).values(delivered=True).returning(_SEND.c.part)
)
_LAST_SEND = (
    select(Send, OutboxRow.media_type)
    .join(OutboxRow)
    .where(*given(Send, "person_id"), Send.sent_at > bindparam("since"))
    .order_by(Send.sent_at.desc())
    .limit(1)
)
_COUNT = (
    _USAGE.update()
    .where(_USAGE.c.month == bindparam("now"))
    .values(messages=_USAGE.c.messages + 1, templates=_USAGE.c.templates + bindparam("template"))
    .returning(_USAGE.c.messages)
)
_COUNT_UP_TO = _COUNT.where(_USAGE.c.messages < bindparam("most"))


async def first_sight(session: AsyncSession, message_id: str, now: datetime) -> bool:
    return await add_if_new(session, Seen, digest=_digest(message_id), received_at=now) is not None


async def to_be_asked(session: AsyncSession, now: datetime) -> Sequence[int]:
    return (await session.scalars(select(Contact.person_id).where(Contact.ask_at <= now))).all()


async def reply_id(session: AsyncSession, message_id: str) -> str:
    """The id under which the outbox knows the reply that this message is a part of."""
    query = select(OutboxRow.message_id).join(Send).where(Send.message_id == message_id)
    return await session.scalar(query) or message_id


async def parts_sent(session: AsyncSession, outbox_id: int) -> dict[str, Send]:
    sends = await session.scalars(_PARTS_SENT, {"outbox_id": outbox_id})
    return {send.part: send for send in sends}


async def failed_sends(session: AsyncSession, outbox_id: int) -> int:
    """Of the part that has failed most."""
    return max(await session.scalars(_FAILURES, {"outbox_id": outbox_id}), default=0)


async def has_template(session: AsyncSession, person_id: int, name: str, since: datetime) -> bool:
    query = select(Send.message_id).filter_by(person_id=person_id, part=name)
    return await session.scalar(query.where(Send.sent_at > since, _NOT_FAILED).limit(1)) is not None


async def note_status(session: AsyncSession, message_id: str, error: int | None, now: datetime) -> None:
    if error is None:
        if await session.scalar(_DELIVERED, {"id": message_id}) is None:
            await first_sight(session, message_id, now)  # It has overtaken the answer to its send.
    else:
        await add_if_new(session, Failure, message_id=message_id, code=error, received_at=now)


async def media_on_its_way(session: AsyncSession, person_id: int, since: datetime) -> Send | None:
    """The person's last message, if it had media and has no status, and they have not written since."""
    last = (await session.execute(_LAST_SEND, {"person_id": person_id, "since": since})).first()
    if last is None:
        return None
    send, media_type = last
    # A voice note goes ahead of its text, and any other media with the last of it.
    has_media = send.part in ("media", "video") or media_type not in (None, MediaType.VOICE)
    if send.template or send.delivered is not None or not has_media:
        return None
    newest = select(InboxRow.received_at).filter_by(person_id=person_id).order_by(InboxRow.id.desc())
    wrote_at = await session.scalar(newest.limit(1))
    return None if wrote_at and wrote_at > send.sent_at else send


async def was_delivered(session: AsyncSession, message_id: str) -> bool:
    known = select(Send.delivered).filter_by(message_id=message_id)
    return bool(await session.scalar(known) or await session.get(Seen, _digest(message_id)))


async def failure_of(session: AsyncSession, message_id: str) -> int | None:
    return await session.scalar(select(Failure.code).filter_by(message_id=message_id))


async def failures_ready(session: AsyncSession) -> list[tuple[str, int]]:
    """The message and the person of each failure whose reply is not being sent just now."""
    query = select(Send.message_id, Send.person_id).join(OutboxRow)
    query = query.where(Send.message_id.in_(select(Failure.message_id)), OutboxRow.done_at.is_not(None))
    return [(row.message_id, row.person_id) for row in await session.execute(query.order_by(Send.sent_at))]


async def take_failure(session: AsyncSession, message_id: str) -> int | None:
    """Its code, for the one process that gets it."""
    return await session.scalar(delete(Failure).filter_by(message_id=message_id).returning(Failure.code))


async def forget_upload(session: AsyncSession, clip_id: int | None, channel: str) -> None:
    await session.execute(delete(ClipRef).filter_by(clip_id=clip_id, channel=channel))


def month_of(time: datetime) -> str:
    return f"{time.astimezone(UTC):%Y-%m}"


async def count(session: AsyncSession, now: datetime, most: int | None, *, template: bool) -> int | None:
    """Add a message, and return the month's count. None, with nothing added, if that would pass `most`."""
    await add_if_new(session, Usage, month=month_of(now), messages=0, templates=0)
    values = {"now": month_of(now), "template": int(template)}
    total: int | None = await (
        session.scalar(_COUNT, values)
        if most is None
        else session.scalar(_COUNT_UP_TO, values | {"most": most})
    )
    return total


async def uncount(session: AsyncSession, sent_at: datetime, *, template: bool) -> None:
    """Meta bills only what it delivers."""
    month = update(Usage).where(Usage.month == month_of(sent_at), Usage.messages > 0)
    await session.execute(
        month.values(messages=Usage.messages - 1, templates=Usage.templates - int(template))
    )


async def usage(session: AsyncSession) -> Sequence[Usage]:
    return (await session.scalars(select(Usage).order_by(Usage.month.desc()))).all()


async def delete_old(session: AsyncSession, now: datetime) -> None:
    await session.execute(delete(Seen).where(Seen.received_at <= now - _REPEATS_FOR))
    await session.execute(delete(Send).where(Send.sent_at <= now - _KEEP_SENDS))
    await session.execute(delete(Failure).where(Failure.received_at <= now - timedelta(days=1)))


def _digest(message_id: str) -> str:
    return hashlib.sha256(message_id.encode()).hexdigest()
