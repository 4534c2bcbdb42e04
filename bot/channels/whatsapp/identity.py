"""Which person a phone number and a business-scoped id belong to, in whatever order we hear of them.

An id is one person's for good. A number passes to strangers with no notice, so it names a person only
where no id says otherwise, and is written to only while no id is known.
"""

from datetime import datetime, timedelta

from sqlalchemy.ext.asyncio import AsyncSession

from bot.channels.whatsapp.events import NAME, Renumbering, Sender
from bot.store import people
from bot.store.models import Alias, Person
from bot.store.statements import get, rows_by
from bot.store.whatsapp_models import Contact

_CLOCK_SKEW = timedelta(minutes=5)
_ALIASES = rows_by(Alias, "person_id").where(Alias.channel == NAME)


async def find(session: AsyncSession, sender: Sender, at: datetime) -> int | None:
    return await _by_id(session, sender) or await _by_number(session, sender, at)


async def identify(
    session: AsyncSession, sender: Sender, at: datetime, now: datetime, *, admitted: bool
) -> tuple[Person, bool]:
    """The sender, locked, and whether they are new."""
    await people.lock_aliases(session, NAME, sender.aliases)
    by_id, by_number = await _by_id(session, sender), await _by_number(session, sender, at)
    # Someone who had another number has moved to this one, and is not its last owner.
    if by_id and by_number and by_id != by_number and (await _current(session, by_id)).phone is None:
        by_id = await _merge(session, by_id, by_number)
    known = by_id or by_number
    person = (
        await people.lock(session, known) if known else await people.create(session, now, admitted=admitted)
    )
    await _address(session, person.id, sender, at)
    return person, known is None


async def renumber(session: AsyncSession, change: Renumbering) -> None:
    old, new, at = change.old, change.new, change.at
    await people.lock_aliases(session, NAME, {*old.aliases, *new.aliases})
    known = await _by_id(session, old)
    if known is None and (holder := await _by_number(session, old, at)):
        # Whoever has written from the old number since is its next owner.
        contact = await session.get(Contact, holder)
        known = holder if contact is None or contact.addressed_at <= at else None
    # They may have written from the new number before this notice arrived.
    early = await _by_id(session, new)
    if early is None and (holder := await _by_number(session, new, at)):
        is_since = (await session.get_one(Person, holder)).created_at >= at - _CLOCK_SKEW
        early = holder if is_since else None
    person_id = await _merge(session, known, early) if known and early and known != early else known or early
    if person_id is None:
        return
    await people.lock(session, person_id)
    if old.aliases and known:
        await _address(session, person_id, old, at - timedelta(microseconds=1))
    # The id changes with the number. Where the notice does not give it, their next message will.
    moved = new.user_id is None and new.phone != (await _current(session, person_id)).phone
    await _address(session, person_id, new, at, id_changed=moved)


async def chat_of(session: AsyncSession, person_id: int) -> str:
    return (await _aliases(session, person_id))[0].chat


async def recipient(session: AsyncSession, person_id: int) -> str | None:
    """Where a message reaches this person and nobody else. None until they write again."""
    address = await people.address(session, person_id)
    is_theirs = address and await people.find(session, NAME, address.chat) == person_id
    return address.chat if address and is_theirs else None


async def _address(
    session: AsyncSession, person_id: int, sender: Sender, at: datetime, *, id_changed: bool = False
) -> None:
    """Only the newest word moves the chat. Older ones still add their aliases."""
    contact = await get(session, Contact, person_id)
    if contact is None:
        contact = Contact(person_id=person_id, addressed_at=at, muted=False, asked=False)
        session.add(contact)
    newest = at >= contact.addressed_at
    before = await _current(session, person_id)
    first, second = (sender, before) if newest else (before, sender)
    user_id = first.user_id or second.user_id
    now = Sender(first.phone or second.phone, None if newest and id_changed else user_id)
    for name in sender.aliases:
        alias = await get(session, Alias, NAME, name)
        if alias is None:
            session.add(Alias(channel=NAME, alias=name, person_id=person_id, chat=now.address))
        elif alias.person_id != person_id and newest:
            await _take_number(session, alias, person_id, at)
    contact.addressed_at = max(contact.addressed_at, at)
    await _keep_only(session, person_id, now, contact.addressed_at, reachable=newest)


async def _keep_only(
    session: AsyncSession, person_id: int, current: Sender, at: datetime, *, reachable: bool
) -> None:
    """Retire the person's other aliases, and move their chat to the current ones."""
    aliases = await _aliases(session, person_id)
    for alias in aliases:
        alias.retired_at = None if alias.alias in current.aliases else alias.retired_at or at
        alias.blocked_at = None if reachable else alias.blocked_at
    if any(alias.chat != current.address for alias in aliases):
        await people.move_chat(session, person_id, NAME, current.address)


async def _take_number(session: AsyncSession, number: Alias, person_id: int, at: datetime) -> None:
    """Its last owner keeps all that is theirs, and is not written to until they show up elsewhere."""
    last_owner = number.person_id
    await people.lock(session, last_owner)
    contact = await session.get(Contact, last_owner)
    if number.retired_at is None:
        if contact and contact.addressed_at > at:
            return  # A late message, from the owner before them.
        await people.mark_blocked(session, last_owner, NAME, at)
        if contact:
            contact.window_until = contact.ask_at = None
        if number.chat == number.alias:
            # Prompts and quotes are looked up by chat, so two people must never share one.
            await people.move_chat(session, last_owner, NAME, f"left-{last_owner}")
    number.person_id = person_id


async def _merge(session: AsyncSession, one: int, other: int) -> int:
    """The older person stays, with the newer word on the address, the window and the consent."""
    kept, gone = sorted((one, other))
    for person_id in (kept, gone):
        await people.lock(session, person_id)
    own, theirs = await session.get(Contact, kept), await session.get(Contact, gone)
    is_later = own is None or (theirs and theirs.addressed_at >= own.addressed_at)
    current = await _current(session, gone if is_later else kept)
    if own and theirs:
        own.addressed_at = max(own.addressed_at, theirs.addressed_at)
        own.window_until = max(filter(None, (own.window_until, theirs.window_until)), default=None)
        if theirs.consent is not None:
            own.consent, own.consent_at = theirs.consent, theirs.consent_at
        if theirs.muted_at is not None:
            own.muted, own.muted_at = theirs.muted, theirs.muted_at
    await people.merge(session, kept, gone)
    if current.aliases and (contact := await session.get(Contact, kept)):
        await _keep_only(session, kept, current, contact.addressed_at, reachable=True)
    return kept


async def _by_id(session: AsyncSession, sender: Sender) -> int | None:
    return await people.find(session, NAME, sender.user_id) if sender.user_id else None


async def _by_number(session: AsyncSession, sender: Sender, at: datetime) -> int | None:
    """Who had the number at that time, unless their id is not the sender's."""
    alias = await get(session, Alias, NAME, sender.phone) if sender.phone else None
    if alias is None or (alias.retired_at is not None and at > alias.retired_at):
        return None
    if sender.user_id and (await _current(session, alias.person_id)).user_id not in (None, sender.user_id):
        return None
    return alias.person_id


async def _current(session: AsyncSession, person_id: int) -> Sender:
    names = [alias.alias for alias in await _aliases(session, person_id) if alias.retired_at is None]
    return Sender(
        next((name for name in names if name.isdecimal()), None),
        next((name for name in names if not name.isdecimal()), None),
    )


async def _aliases(session: AsyncSession, person_id: int) -> list[Alias]:
    return list(await session.scalars(_ALIASES, {"person_id": person_id}))
