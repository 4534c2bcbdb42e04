"""How much work is owed. It is read from the rows, so every process gives the same answer."""

from dataclasses import dataclass
from datetime import datetime

from sqlalchemy import case, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.messages import Kind
from bot.store.models import InboxRow, OutboxRow


@dataclass(frozen=True)
class Backlog:
    depth: int = 0
    oldest_s: float = 0


async def by_queue(session: AsyncSession, now: datetime) -> dict[str, Backlog]:
    """The inbox is read first: a row that is done by then has its replies in the outbox."""
    found = dict.fromkeys(("notes", "messages", "replies", "notices"), Backlog())
    received = case((InboxRow.kind.in_([Kind.AUDIO, Kind.TABLE]), "notes"), else_="messages")
    unsent = case((OutboxRow.notice_kind.is_(None), "replies"), else_="notices")
    for queue, since, done_at in (
        (received, InboxRow.received_at, InboxRow.done_at),
        (unsent, OutboxRow.created_at, OutboxRow.done_at),
    ):
        rows = select(queue.label("queue"), since.label("since")).where(done_at.is_(None)).subquery()
        totals = select(rows.c.queue, func.count(), func.min(rows.c.since)).group_by(rows.c.queue)
        for name, depth, oldest in await session.execute(totals):
            found[name] = Backlog(depth, round(max(0, (now - oldest).total_seconds()), 1))
    return found
