"""Each person has a line of messages to answer, and one of replies to send. This finds the first of each."""

from collections.abc import Callable, Collection
from datetime import datetime
from enum import IntEnum
from typing import Any, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Executable,
    Integer,
    Select,
    bindparam,
    false,
    func,
    literal_column,
    or_,
    select,
    true,
    update,
)
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.inbox import FILES
from bot.store.models import InboxRow, OutboxRow
from bot.store.statements import table_of


class Work(IntEnum):
    """The most urgent first."""

    QUICK = 1
    """A tap, a text, or an answer to send."""
    FILE = 2
    NOTICE = 3


class First(NamedTuple):
    is_reply: bool
    id: int
    person_id: int
    kind: str | None
    """Of the message or the notice. An answer has none."""
    tries: int
    not_before: datetime | None
    crashes: int

    @property
    def work(self) -> Work:
        if self.is_reply:
            return Work.NOTICE if self.kind else Work.QUICK
        return Work.FILE if self.kind in FILES else Work.QUICK


_Among = Callable[[ColumnElement[int]], ColumnElement[bool]]


def _replies(among: _Among) -> Select[*tuple[Any, ...]]:
    row = table_of(OutboxRow).c
    answer = func.min(row.id).filter(row.notice_kind.is_(None))
    ids = select(func.coalesce(answer, func.min(row.id))).where(row.done_at.is_(None), among(row.person_id))
    no_crashes = literal_column("0", Integer)
    columns = (true(), row.id, row.person_id, row.notice_kind, row.tries, row.not_before, no_crashes)
    return select(*columns).where(row.id.in_(ids.group_by(row.person_id)))


def _messages(among: _Among) -> Select[*tuple[Any, ...]]:
    row = table_of(InboxRow).c
    ids = select(func.min(row.id)).where(row.done_at.is_(None), among(row.person_id))
    columns = (false(), row.id, row.person_id, row.kind, row.tries, row.not_before, row.crashes)
    return select(*columns).where(row.id.in_(ids.group_by(row.person_id)))


def _both(among: _Among) -> Executable:
    return _replies(among).union_all(_messages(among))


def _counts() -> Executable:
    message, reply, person = table_of(InboxRow).c, table_of(OutboxRow).c, bindparam("person", type_=Integer)
    unsent = reply.person_id == person, reply.done_at.is_(None), reply.notice_kind.is_(None)
    answers = select(func.count()).where(*unsent).scalar_subquery()
    files = func.count().filter(or_(*(message.kind == kind for kind in FILES)))
    return select(func.count() + answers, files).where(message.person_id == person, message.done_at.is_(None))


_COUNTS = _counts()
_MESSAGES = _messages(lambda _: true())
_OF_ALL = _both(lambda _: true())
_OF_SOME = _both(lambda person: person.in_(bindparam("people")))
_OF_ONE = _both(lambda person: person == bindparam("person"))


async def firsts(session: AsyncSession, people: Collection[int] | None) -> list[First]:
    """For these people, or for everyone: the oldest unsent answer, else the oldest notice, and the
    oldest unanswered message.
    """
    if people is None:
        rows = await session.execute(_OF_ALL)
    elif len(people) == 1:
        rows = await session.execute(_OF_ONE, {"person": next(iter(people))})
    else:
        rows = await session.execute(_OF_SOME, {"people": list(people)})
    return [First._make(row) for row in rows]


async def first_messages(session: AsyncSession) -> list[First]:
    return [First._make(row) for row in await session.execute(_MESSAGES)]


async def waiting(session: AsyncSession, person_id: int) -> tuple[int, int]:
    """How many of the person's messages are unanswered or their answers unsent, and how many are files."""
    rows, files = (await session.execute(_COUNTS, {"person": person_id})).one()
    return rows, files


async def postpone(session: AsyncSession, row: First, until: datetime) -> None:
    """Counts a failed try."""
    table = OutboxRow if row.is_reply else InboxRow
    await session.execute(update(table).filter_by(id=row.id).values(tries=row.tries + 1, not_before=until))


async def count_crash(session: AsyncSession, people: Collection[int]) -> None:
    """Against the message that each of these people was having answered."""
    ids = [row.id for row in await firsts(session, people) if not row.is_reply]
    await session.execute(update(InboxRow).where(InboxRow.id.in_(ids)).values(crashes=InboxRow.crashes + 1))
