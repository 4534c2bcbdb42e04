"""Every reply, from the moment that it is decided. The sent ones say what was on a student's screen."""

from collections.abc import Sequence
from dataclasses import replace
from datetime import datetime, timedelta
from typing import Any

from pydantic import TypeAdapter
from sqlalchemy import bindparam, delete, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.messages import Incoming, Kind, MediaType, Prompt, Reply, Sent
from bot.store import blobs, statements
from bot.store.class_models import Mention, Recipient
from bot.store.models import Blob, OutboxRow
from bot.store.statements import given, rows_by, table_of

ANSWER_LIFE = timedelta(days=1)
"""How long an answer is worth delivering."""

HELD = "held"
"""The `failure` of a reply that waits for the person to write."""

QUIET = "quiet"
"""The `failure` of a notice that waits for the end of their quiet hours."""

FROM_TEACHER = OutboxRow.notice_kind.in_(["announcement", "decision"])
"""A teacher's message, ruling or answer to a student."""

_MAX_ASIDES = 20
_REPLY = TypeAdapter(Reply)

_ROW = table_of(OutboxRow).c
_OWED = _ROW.done_at.is_(None)
_UNFINISHED = rows_by(OutboxRow, "id").where(_OWED)
_FINISH = (
    table_of(OutboxRow).update().where(_ROW.id == bindparam("row")).returning(_ROW.media_type, _ROW.blob_id)
)
_IN_CHAT = select(_ROW.reply).where(*given(OutboxRow, "channel", "chat"))
_QUOTED = _IN_CHAT.where(_ROW.message_id == bindparam("quotes"))
_PROMPTS_ABOVE = (
    _IN_CHAT.where(_ROW.opens_prompt, _ROW.position <= bindparam("position"))
    .order_by(_ROW.position.desc(), _ROW.id.desc())
    .limit(_MAX_ASIDES)
)
_JUST_ABOVE = _IN_CHAT.where(_ROW.position <= bindparam("position")).order_by(_ROW.position.desc()).limit(1)
_TO_RETRY = select(OutboxRow).where(_ROW.retry_at <= bindparam("now")).with_for_update()
_HELD = rows_by(OutboxRow, "person_id").where(_ROW.failure == HELD)


async def add(
    session: AsyncSession,
    person_id: int,
    reply: Reply,
    *,
    channel: str,
    chat: str,
    now: datetime,
    keep_media: timedelta,
) -> int:
    """Returns the row's id."""
    notice = reply.notice
    expires_at, retry_at = (notice.expires_at, notice.not_before) if notice else (now + ANSWER_LIFE, None)
    outbox_id = await statements.add(
        session,
        OutboxRow,
        person_id=person_id,
        channel=channel,
        chat=chat,
        opens_prompt=reply.asks is not None,
        notice_kind=notice.kind if notice else None,
        created_at=now,
        expires_at=expires_at,
        **({"done_at": now, "failure": QUIET, "retry_at": retry_at} if retry_at else {}),
        **await _contents(session, person_id, reply, expires_at, (retry_at or now) + keep_media),
    )
    session.add_all(Mention(outbox_id=outbox_id, person_id=id) for id in set(reply.mentions) - {person_id})
    if notice and notice.announcement_id:
        own = update(Recipient).filter_by(announcement_id=notice.announcement_id, person_id=person_id)
        await session.execute(own.values(outbox_id=outbox_id))
    return outbox_id


async def fill(session: AsyncSession, row: OutboxRow, reply: Reply, keep_until: datetime) -> None:
    for column, value in (await _contents(session, row.person_id, reply, row.expires_at, keep_until)).items():
        setattr(row, column, value)


async def _contents(
    session: AsyncSession, person_id: int, reply: Reply, expires_at: datetime, keep_until: datetime
) -> dict[str, Any]:
    """The columns that hold the reply. Its media goes in a blob."""
    columns = {"reply": _REPLY.dump_python(replace(reply, media=None), mode="json", exclude_defaults=True)}
    if media := reply.media:
        blob_id = await blobs.add(session, person_id, media.data, expires_at if media.passing else keep_until)
        await blobs.link_to_takes(session, blob_id, media)
        columns |= {"media_type": media.type, "blob_id": blob_id}
    return columns


def reply_of(row: OutboxRow) -> Reply:
    """The reply without its media."""
    return _REPLY.validate_python(row.reply)


async def unfinished(session: AsyncSession, outbox_id: int) -> OutboxRow | None:
    return await session.scalar(_UNFINISHED, {"id": outbox_id})


async def finish(session: AsyncSession, outbox_id: int, outcome: Sent | str, now: datetime) -> None:
    """Record that the reply was sent, or why it was dropped."""
    changes: dict[str, Any] = (
        {"message_id": outcome.message_id, "position": outcome.position}
        if isinstance(outcome, Sent)
        else {"failure": outcome}
    )
    media = (await session.execute(_FINISH, {"row": outbox_id, "done_at": now, **changes})).first()
    if media and media.media_type == MediaType.ARCHIVE:
        await session.execute(delete(Blob).where(Blob.id == media.blob_id, Blob.expires_at <= now))


async def delete_sent_archives(session: AsyncSession, person_id: int) -> None:
    sent = (
        select(OutboxRow.blob_id).filter_by(person_id=person_id, media_type=MediaType.ARCHIVE).where(~_OWED)
    )
    await session.execute(delete(Blob).where(Blob.id.in_(sent)))


async def note_progress(session: AsyncSession, outbox_id: int, next_part: int) -> None:
    if row := await unfinished(session, outbox_id):
        row.reply = row.reply | {"next_part": next_part}


async def held(session: AsyncSession, person_id: int) -> Sequence[OutboxRow]:
    return (await session.scalars(_HELD, {"person_id": person_id})).all()


def reopen(row: OutboxRow) -> None:
    row.done_at = row.failure = row.retry_at = row.not_before = None
    row.tries = 0


async def to_retry(session: AsyncSession, now: datetime) -> Sequence[OutboxRow]:
    return (await session.scalars(_TO_RETRY, {"now": now})).all()


async def prompt_for(session: AsyncSession, incoming: Incoming) -> Prompt | None:
    """The prompt that the message quotes, else the last one above it on the sender's screen."""
    place = {name: getattr(incoming, name) for name in ("channel", "chat", "quotes", "position")}
    for query in (_QUOTED, _PROMPTS_ABOVE) if incoming.quotes else (_PROMPTS_ABOVE,):
        for reply in map(_REPLY.validate_python, await session.scalars(query, place)):
            prompt = reply.asks or reply.about
            if prompt and not (prompt.aside and incoming.kind is Kind.AUDIO):
                return prompt
    return None


async def just_above(session: AsyncSession, incoming: Incoming) -> Reply | None:
    """The last reply on the sender's screen when they sent the message."""
    place = {name: getattr(incoming, name) for name in ("channel", "chat", "position")}
    reply = await session.scalar(_JUST_ABOVE, place)
    return None if reply is None else _REPLY.validate_python(reply)


async def has_clip(session: AsyncSession, channel: str, chat: str, clip_id: int) -> bool:
    query = select(OutboxRow.id).filter_by(clip_id=clip_id, channel=channel, chat=chat)
    return await session.scalar(query.limit(1)) is not None
