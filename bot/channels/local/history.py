"""The local chat as the page draws it."""

from dataclasses import asdict
from typing import Any

from sqlalchemy.ext.asyncio import AsyncSession

from bot.channels.local.channel import CHAT, NAME
from bot.locales import DEFAULT_LANGUAGE
from bot.messages import Kind
from bot.store import inbox, outbox, people
from bot.store.models import InboxRow, OutboxRow, Person

MAX_MESSAGES = 200


async def history(session: AsyncSession) -> dict[str, Any]:
    # The inbox first: a row that is done by now has its replies in the outbox, so no work is missed.
    received = await inbox.latest(session, NAME, CHAT, MAX_MESSAGES)
    replies = await outbox.latest(session, NAME, CHAT, MAX_MESSAGES)
    messages = [_from_student(row) for row in received if row.kind != Kind.TAP]
    messages += [_from_bot(row) for row in replies if row.position is not None]
    messages.sort(key=lambda message: message["position"])
    working = any(row.done_at is None for row in received) or any(row.done_at is None for row in replies)
    return {"messages": messages[-MAX_MESSAGES:], "working": working, "language": await language(session)}


async def language(session: AsyncSession) -> str:
    person_id = await people.find(session, NAME, CHAT)
    return (await session.get_one(Person, person_id)).language if person_id else DEFAULT_LANGUAGE


def _from_student(row: InboxRow) -> dict[str, Any]:
    incoming = inbox.message_of(row)
    return {
        "key": f"in-{row.id}",
        "position": incoming.position,
        "mine": True,
        "text": incoming.text,
        "file": incoming.attachment and {"name": incoming.attachment.name, "kind": row.kind},
        "media": f"media/{row.blob_id}" if row.blob_id else None,
    }


def _from_bot(row: OutboxRow) -> dict[str, Any]:
    reply = outbox.reply_of(row)
    return {
        "key": f"out-{row.id}",
        "position": row.position,
        "mine": False,
        "lines": [asdict(line) for line in reply.lines],
        "choices": [asdict(choice) for choice in reply.choices],
        "media": f"clip/{row.clip_id}" if row.clip_id else f"media/{row.blob_id}" if row.blob_id else None,
        "mediaType": row.media_type,
        "fileName": reply.file_name,
    }
