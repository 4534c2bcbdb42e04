"""People, the ids that channels know them by, and where they are in each activity."""

from copy import deepcopy
from datetime import datetime
from typing import Any

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.zones import DEFAULT_ZONE
from bot.locales import DEFAULT_LANGUAGE
from bot.locales.direction import plain_name
from bot.messages import Incoming
from bot.store.models import ActivityState, Alias, Person


async def identify(session: AsyncSession, incoming: Incoming, now: datetime) -> Person:
    """The sender, locked, and created if new. Any one known alias is enough, and the others join it."""
    of_sender = (Alias.channel == incoming.channel, Alias.alias.in_(incoming.aliases))
    known = list(await session.scalars(select(Alias).where(*of_sender).order_by(Alias.person_id)))
    if known:
        person = await lock(session, known[0].person_id)
    else:
        person = Person(name="", language=DEFAULT_LANGUAGE, zone=DEFAULT_ZONE, streak=0, created_at=now)
        session.add(person)
    person.name = plain_name(incoming.name) or person.name
    await session.flush()
    for alias in known:
        alias.chat, alias.blocked_at = incoming.chat, None
    for new in set(incoming.aliases) - {alias.alias for alias in known}:
        session.add(Alias(channel=incoming.channel, alias=new, person_id=person.id, chat=incoming.chat))
    return person


async def find(session: AsyncSession, channel: str, alias: str) -> int | None:
    return await session.scalar(select(Alias.person_id).filter_by(channel=channel, alias=alias))


async def lock(session: AsyncSession, person_id: int) -> Person:
    """Hold the person's row to the end of the transaction, so that their writes happen one by one."""
    return await session.get_one(Person, person_id, with_for_update=True)


async def mark_blocked(session: AsyncSession, person_id: int, channel: str, now: datetime) -> None:
    """The mark stays until the person writes again."""
    await session.execute(
        update(Alias).where(Alias.person_id == person_id, Alias.channel == channel).values(blocked_at=now)
    )


async def address(session: AsyncSession, person_id: int) -> Alias | None:
    """Where to write to a person unasked. None if they have blocked the bot everywhere."""
    reachable = select(Alias).where(Alias.person_id == person_id, Alias.blocked_at.is_(None))
    return await session.scalar(reachable.order_by(Alias.channel, Alias.alias).limit(1))


async def load_state(session: AsyncSession, person_id: int, activity: str) -> dict[str, Any]:
    row = await session.get(ActivityState, (person_id, activity))
    return deepcopy(row.state) if row else {}


async def save_state(session: AsyncSession, person_id: int, activity: str, state: dict[str, Any]) -> None:
    await session.merge(ActivityState(person_id=person_id, activity=activity, state=state))


async def clear_state(session: AsyncSession, person_id: int, activity: str) -> None:
    await session.execute(delete(ActivityState).filter_by(person_id=person_id, activity=activity))
