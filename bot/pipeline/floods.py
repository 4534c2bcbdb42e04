"""Someone who sends faster than they can be answered is told so, and what they add meanwhile is skipped."""

from dataclasses import dataclass
from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.locales import Texts
from bot.messages import Incoming, Kind, Reply
from bot.pipeline.context import Context
from bot.store import inbox, owed
from bot.store.models import Person
from bot.store.states import State

MAX_FILES = 10
"""One person's recordings and spreadsheets that may wait at once."""
MAX_WAITING = 30
"""Their unanswered messages and unsent answers together."""
ALBUM_GAP = timedelta(seconds=10)
"""WhatsApp sends each photo as its upload ends."""
_TELL_EVERY_S = 60


@dataclass(frozen=True)
class _Told:
    quiet_until: float = 0


_TOLD = State("flood", _Told)


async def is_rest_of_album(
    session: AsyncSession, person_id: int, inbox_id: int, kind: Kind, now: datetime
) -> bool:
    """An album comes as a message for each photo, and all would get the same answer. The first gets it."""
    before = await inbox.just_before(session, person_id, inbox_id) if kind is Kind.OTHER else None
    return before is not None and before.kind == Kind.OTHER and now - before.received_at <= ALBUM_GAP


async def is_flooding(session: AsyncSession, person_id: int, kind: Kind) -> bool:
    """For just after a message of that kind was stored."""
    rows, files = await owed.waiting(session, person_id)
    return rows > MAX_WAITING or (kind in inbox.FILES and files > MAX_FILES)


async def tell(context: Context, session: AsyncSession, person: Person, incoming: Incoming) -> None:
    now = context.clock()
    if now.timestamp() >= (await _TOLD.load(session, person.id)).quiet_until:
        await _TOLD.save(session, person.id, _Told(now.timestamp() + _TELL_EVERY_S))
        reply = Reply(tuple(Texts(person.language, person.gender).lines("trouble-flood")))
        await context.post(session, person.id, reply, incoming.channel, incoming.chat)
