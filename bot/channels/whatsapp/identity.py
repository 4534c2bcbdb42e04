"""Which person a phone number and a business-scoped id belong to, in whatever order we hear of them."""

from datetime import datetime, timedelta

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.channels.whatsapp.events import NAME, Renumbering, Sender
from bot.store import people
from bot.store.models import Alias, Person
from bot.store.whatsapp_models import Contact

_CLOCK_SKEW = timedelta(minutes=5)


async def find(session: AsyncSession, sender: Sender, at: datetime) -> int | None:
    """The id outranks the number, which can pass to someone else."""
    by_id, by_phone = await _owner(session, sender.user_id, at), await _owner(session, sender.phone, at)
    return by_id or by_phone


async def identify(
    session: AsyncSession, sender: Sender, at: datetime, now: datetime, *, admitted: bool
) -> tuple[Person, bool]:
    """The sender, locked, and whether they are new."""
    await people.lock_aliases(session, NAME, sender.aliases)
    by_id, by_phone = await _owner(session, sender.user_id, at), await _owner(session, sender.phone, at)
    if by_id and by_phone and by_id != by_phone and not await _has_user_id(session, by_phone):
        by_id = await _merge(session, by_id, by_phone)
    known = by_id or by_phone
    person = (
        await people.lock(session, known) if known else await people.create(session, now, admitted=admitted)
    )
    await _address(session, person.id, sender, at)
    return person, known is None


async def renumber(session: AsyncSession, change: Renumbering) -> None:
    await people.lock_aliases(session, NAME, {*change.old.aliases, *change.new.aliases})
    known = await find(session, change.old, change.at)
    # They may have written from the new number before this notice arrived.
    early = await _owner(session, change.new.user_id, change.at)
    if early is None and (holder := await _owner(session, change.new.phone, change.at)):
        is_since = (await session.get_one(Person, holder)).created_at >= change.at - _CLOCK_SKEW
        early = holder if is_since else None
    person_id = await _merge(session, known, early) if known and early and known != early else known or early
    if person_id is None:
        return
    await people.lock(session, person_id)
    await _address(session, person_id, change.old, change.at - timedelta(microseconds=1))
    new = change.new if change.new.phone else Sender(change.old.phone, change.new.user_id)
    await _address(session, person_id, new, change.at)


async def chat_of(session: AsyncSession, person_id: int) -> str:
    return (await _aliases(session, person_id))[0].chat


async def _address(session: AsyncSession, person_id: int, sender: Sender, at: datetime) -> None:
    """Only the newest word moves the chat. Older ones still add their aliases."""
    contact = await session.get(Contact, person_id)
    if contact is None:
        contact = Contact(person_id=person_id, addressed_at=at, muted=False, asked=False)
        session.add(contact)
    own = await _aliases(session, person_id)
    newest = at >= contact.addressed_at
    chat = sender.aliases[0] if newest else own[0].chat
    for name in sender.aliases:
        alias = await session.get(Alias, (NAME, name))
        if alias is None:
            alias = Alias(channel=NAME, alias=name, person_id=person_id, chat=chat)
            session.add(alias)
            # A number that we first hear of in a late message, and that they have since left.
            alias.retired_at = at if name == sender.phone and chat.isdecimal() and name != chat else None
        elif newest:
            if alias.person_id != person_id and alias.chat == name:
                await people.mark_blocked(session, alias.person_id, NAME, at)
            alias.person_id, alias.chat, alias.retired_at = person_id, chat, None
    if newest:
        contact.addressed_at = at
        for alias in await _aliases(session, person_id):
            alias.blocked_at = None
            if sender.phone and alias.alias.isdecimal() and alias.alias != sender.phone:
                alias.retired_at = alias.retired_at or at
        if any(alias.chat != chat for alias in own):
            await people.move_chat(session, person_id, NAME, chat)


async def _merge(session: AsyncSession, one: int, other: int) -> int:
    """The older person stays, with the newer word on the address, the window and the consent."""
    kept, gone = sorted((one, other))
    for person_id in (kept, gone):
        await people.lock(session, person_id)
    own, theirs = await session.get(Contact, kept), await session.get(Contact, gone)
    later = gone if own is None or (theirs and theirs.addressed_at >= own.addressed_at) else kept
    chat = await chat_of(session, later)
    if own and theirs:
        own.addressed_at = max(own.addressed_at, theirs.addressed_at)
        own.window_until = max(filter(None, (own.window_until, theirs.window_until)), default=None)
        if theirs.consent is not None:
            own.consent, own.consent_at = theirs.consent, theirs.consent_at
    await people.merge(session, kept, gone)
    for alias in await _aliases(session, kept):
        if own and chat.isdecimal() and alias.alias.isdecimal() and alias.alias != chat:
            alias.retired_at = alias.retired_at or own.addressed_at
    await people.move_chat(session, kept, NAME, chat)
    return kept


async def _owner(session: AsyncSession, name: str | None, at: datetime) -> int | None:
    alias = await session.get(Alias, (NAME, name)) if name else None
    return alias.person_id if alias and (alias.retired_at is None or at <= alias.retired_at) else None


async def _has_user_id(session: AsyncSession, person_id: int) -> bool:
    return any(not alias.alias.isdecimal() for alias in await _aliases(session, person_id))


async def _aliases(session: AsyncSession, person_id: int) -> list[Alias]:
    return list(await session.scalars(select(Alias).filter_by(person_id=person_id, channel=NAME)))
