"""All that is stored about one person: to hand it over, or to erase it."""

from collections.abc import AsyncIterator
from datetime import datetime
from typing import Any

from sqlalchemy import Executable, LargeBinary, delete, exists, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.zones import DEFAULT_ZONE
from bot.meaning import Lexicon
from bot.store import known_names, outbox, wordings
from bot.store.class_models import ClassRow, Member, Mention
from bot.store.models import Base, Blob, Clip, InboxRow, OutboxRow, Person
from bot.store.packed_results import spelled_out
from bot.store.upkeep_models import Erasure

_BATCH = 100
_FILES: dict[str, type[Blob] | type[Clip]] = {"blobs": Blob, "clips": Clip}


async def rows(session: AsyncSession, person_id: int) -> AsyncIterator[tuple[str, list[dict[str, Any]]]]:
    """A few at a time, with their table's name, and without files. A table with no rows comes once.

    Replies about other people are those people's data, but for what a teacher wrote to them.
    """
    yield "people", await _dicts(session, select(*Person.__table__.c).where(Person.id == person_id))
    joined = select(ClassRow.id, ClassRow.name).join(Member).where(Member.person_id == person_id)
    yield "classes", await _dicts(session, joined)
    for name, table in Base.metadata.tables.items():
        if "person_id" not in table.c:
            continue
        columns = select(*(column for column in table.c if not isinstance(column.type, LargeBinary)))
        own = [table.c.person_id == person_id]
        if name == "outbox":
            own.append(outbox.FROM_TEACHER | ~exists().where(Mention.outbox_id == OutboxRow.id))
        if "id" not in table.c:
            yield name, await _dicts(session, columns.where(*own))
            continue
        ids, any_found = sorted(await session.scalars(select(table.c.id).where(*own))), False
        for start in range(0, len(ids), _BATCH):
            batch = columns.where(table.c.id.in_(ids[start : start + _BATCH])).order_by(table.c.id)
            if found := await _dicts(session, batch):
                any_found = True
                yield name, [_readable(row) for row in found] if name == "attempts" else found
        if not any_found:
            yield name, []


def _readable(attempt: dict[str, Any]) -> dict[str, Any]:
    return attempt | {"result": spelled_out(attempt["result"])}


async def _dicts(session: AsyncSession, query: Executable) -> list[dict[str, Any]]:
    return [dict(row) for row in (await session.execute(query)).mappings()]


async def files(session: AsyncSession, person_id: int) -> list[tuple[str, int, int]]:
    """The table, the id and the size of each that they sent, or got from a teacher, and is still kept."""
    sent = select(Blob.id, func.length(Blob.data)).join(InboxRow).where(InboxRow.person_id == person_id)
    got = (
        select(Blob.id, func.length(Blob.data))
        .join(OutboxRow)
        .where(OutboxRow.person_id == person_id, outbox.FROM_TEACHER)
    )
    clips = select(Clip.id, func.length(Clip.data)).where(Clip.person_id == person_id)
    return sorted(
        [
            (table, id, size)
            for table, query in (("blobs", sent), ("blobs", got), ("clips", clips))
            for id, size in await session.execute(query)
        ]
    )


async def file(session: AsyncSession, table: str, id: int) -> bytes | None:
    """One of `files`."""
    return await session.scalar(select(_FILES[table].data).filter_by(id=id))


async def erase(session: AsyncSession, person: Person, now: datetime, lexicon: Lexicon) -> Person:
    """Returns a blank stand-in, which owns the farewell until `delete_stand_ins`.

    The lexicon tells which names are ordinary words too.
    """
    mentioning = select(Mention.outbox_id).filter_by(person_id=person.id)
    copies = select(OutboxRow.blob_id).where(OutboxRow.id.in_(mentioning))
    await session.execute(delete(Blob).where(Blob.id.in_(copies)))
    await session.execute(delete(OutboxRow).where(OutboxRow.id.in_(mentioning)))
    await known_names.erase(session, person.id, lexicon)
    stand_in = Person(name="", language=person.language, zone=DEFAULT_ZONE, created_at=now, erased_at=now)
    await session.execute(delete(Person).filter_by(id=person.id))
    await wordings.delete_ownerless(session)
    session.add_all([stand_in, Erasure()])
    await session.flush()
    return stand_in


async def delete_stand_ins(session: AsyncSession, now: datetime) -> None:
    unsent = exists().where(OutboxRow.person_id == Person.id, OutboxRow.done_at.is_(None))
    gone = await session.scalars(delete(Person).where(Person.erased_at <= now, ~unsent).returning(Person.id))
    if gone.all():
        session.add(Erasure())  # The farewell held their address.
