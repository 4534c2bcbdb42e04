"""Each person has a line of messages to answer, and one of replies to send. This finds the first of each."""

from collections.abc import Collection
from typing import Any, NamedTuple

from sqlalchemy import (
    CompoundSelect,
    Integer,
    bindparam,
    false,
    func,
    literal_column,
    select,
    true,
    union_all,
)
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.models import InboxRow, OutboxRow


class First(NamedTuple):
    is_reply: bool
    id: int
    person_id: int
    kind: str | None
    """Of the message or the notice. An answer has none."""
    rounds: int
    """How often a reply was reopened."""


def _firsts(*, of_some: bool) -> CompoundSelect[Any]:
    answer = func.min(OutboxRow.id).filter(OutboxRow.notice_kind.is_(None))
    reply = select(func.coalesce(answer, func.min(OutboxRow.id))).where(OutboxRow.done_at.is_(None))
    message = select(func.min(InboxRow.id)).where(InboxRow.done_at.is_(None))
    if of_some:
        reply = reply.where(OutboxRow.person_id.in_(bindparam("readers")))
        message = message.where(InboxRow.person_id.in_(bindparam("writers")))
    replies = select(true(), OutboxRow.id, OutboxRow.person_id, OutboxRow.notice_kind, OutboxRow.rounds)
    no_rounds = literal_column("0", Integer)
    messages = select(false(), InboxRow.id, InboxRow.person_id, InboxRow.kind, no_rounds)
    return union_all(
        replies.where(OutboxRow.id.in_(reply.group_by(OutboxRow.person_id))),
        messages.where(InboxRow.id.in_(message.group_by(InboxRow.person_id))),
    )


_OF_ALL, _OF_SOME = _firsts(of_some=False), _firsts(of_some=True)


async def firsts(session: AsyncSession, people: Collection[int] | None) -> list[First]:
    """For these people, or for everyone: the oldest unsent answer, else the oldest notice, and the
    oldest unanswered message.
    """
    ids = {"readers": list(people or ()), "writers": list(people or ())}
    rows = await (session.execute(_OF_ALL) if people is None else session.execute(_OF_SOME, ids))
    return [First._make(row) for row in rows]
