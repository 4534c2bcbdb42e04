"""People, and the ids that channels know them by."""

from collections.abc import Iterable
from datetime import date, datetime
from typing import Any

from sqlalchemy import PrimaryKeyConstraint, UniqueConstraint, bindparam, delete, exists, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.zones import DEFAULT_ZONE
from bot.locales import DEFAULT_LANGUAGE
from bot.locales.direction import plain_name
from bot.messages import Incoming
from bot.store.database import take_turns
from bot.store.models import Alias, Base, InboxRow, NoticeDay, OutboxRow, Person
from bot.store.statements import add_if_new, given, rows_by

LOCK: dict[str, Any] = {"key_share": True}
"""FOR NO KEY UPDATE. A plain FOR UPDATE would deadlock two people who write to each other at once."""

_PERSON = rows_by(Person, "id")
_LOCKED = _PERSON.with_for_update(**LOCK)
_ALIASES = rows_by(Alias, "channel").where(Alias.alias.in_(bindparam("aliases"))).order_by(Alias.person_id)
_FIND = select(Alias.person_id).where(*given(Alias, "channel", "alias"))
_ADDRESS = (
    rows_by(Alias, "person_id")
    .where(Alias.blocked_at.is_(None))
    .order_by(Alias.channel, Alias.alias)
    .limit(1)
)


async def identify(
    session: AsyncSession, incoming: Incoming, now: datetime, *, admitted: bool = True
) -> Person:
    """The sender, locked, and created if new. Any one known alias is enough, and the others join it."""
    await lock_aliases(session, incoming.channel, incoming.aliases)
    known = list(await session.scalars(_ALIASES, {"channel": incoming.channel, "aliases": incoming.aliases}))
    person = await (lock(session, known[0].person_id) if known else create(session, now, admitted=admitted))
    rename(person, incoming.name)
    for alias in known:
        if alias.chat != incoming.chat or alias.blocked_at:
            alias.chat, alias.blocked_at = incoming.chat, None
    for new in set(incoming.aliases) - {alias.alias for alias in known}:
        session.add(Alias(channel=incoming.channel, alias=new, person_id=person.id, chat=incoming.chat))
    return person


async def lock_aliases(session: AsyncSession, channel: str, aliases: Iterable[str]) -> None:
    """So that two first messages at once make one person."""
    await take_turns(session, (f"{channel}:{alias}" for alias in aliases))


async def create(session: AsyncSession, now: datetime, *, admitted: bool) -> Person:
    person = Person(
        name="", language=DEFAULT_LANGUAGE, zone=DEFAULT_ZONE, streak=0, created_at=now, admitted=admitted
    )
    session.add(person)
    await session.flush()
    return person


def rename(person: Person, name: str) -> None:
    """Even setting the same value costs a flush."""
    if (plain := plain_name(name)) and plain != person.name:
        person.name = plain


async def move_chat(session: AsyncSession, person_id: int, channel: str, chat: str) -> None:
    """The same conversation goes on at another address, with its open prompt and its unsent replies."""
    for table in (Alias, InboxRow, OutboxRow):
        own = update(table).filter_by(person_id=person_id, channel=channel).where(table.chat != chat)
        await session.execute(own.values(chat=chat))


async def merge(session: AsyncSession, kept: int, gone: int) -> None:
    """Two rows that are one person. Where both have a row for the same thing, that of `kept` stays."""
    await session.flush()
    for table in Base.metadata.sorted_tables:
        if "person_id" not in table.c:
            continue
        moved, other = update(table).where(table.c.person_id == gone), table.alias()
        for key in table.constraints:
            if isinstance(key, PrimaryKeyConstraint | UniqueConstraint) and "person_id" in key.columns:
                same = (other.c[c.name] == (kept if c.name == "person_id" else c) for c in key.columns)
                moved = moved.where(~exists().where(*same))
        await session.execute(moved.values(person_id=kept))
    await session.execute(delete(Person).filter_by(id=gone))
    session.expunge_all()


async def once(session: AsyncSession, person_id: int, kind: str, day: date) -> bool:
    """True the first time that it is asked for this person, kind and day."""
    return await add_if_new(session, NoticeDay, person_id=person_id, kind=kind, day=day) is not None


async def find(session: AsyncSession, channel: str, alias: str) -> int | None:
    return await session.scalar(_FIND, {"channel": channel, "alias": alias})


async def get(session: AsyncSession, person_id: int) -> Person:
    return (await session.scalars(_PERSON, {"id": person_id})).one()


async def lock(session: AsyncSession, person_id: int) -> Person:
    """Hold the person's row to the end of the transaction, so that their writes happen one by one."""
    return (await session.scalars(_LOCKED, {"id": person_id})).one()


async def mark_blocked(session: AsyncSession, person_id: int, channel: str, now: datetime) -> None:
    """The mark stays until the person writes again."""
    await session.execute(
        update(Alias).where(Alias.person_id == person_id, Alias.channel == channel).values(blocked_at=now)
    )


async def address(session: AsyncSession, person_id: int) -> Alias | None:
    """Where to write to a person unasked. None if they have blocked the bot everywhere."""
    return await session.scalar(_ADDRESS, {"person_id": person_id})
