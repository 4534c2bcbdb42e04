"""All that is stored about one person: to hand it over, or to erase it."""

from datetime import datetime
from typing import Any

from sqlalchemy import LargeBinary, delete, exists, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.zones import DEFAULT_ZONE
from bot.store.class_models import ClassRow, Member, Mention
from bot.store.models import Base, Blob, Clip, InboxRow, OutboxRow, Person


async def rows(session: AsyncSession, person_id: int) -> dict[str, list[dict[str, Any]]]:
    """By table, without files. Replies about other people are those people's data."""
    queries = {
        "people": select(*Person.__table__.c).where(Person.id == person_id),
        "classes": select(ClassRow.id, ClassRow.name).join(Member).where(Member.person_id == person_id),
    }
    for name, table in Base.metadata.tables.items():
        if "person_id" in table.c:
            columns = [column for column in table.c if not isinstance(column.type, LargeBinary)]
            queries[name] = select(*columns).where(table.c.person_id == person_id)
    queries["outbox"] = queries["outbox"].where(~exists().where(Mention.outbox_id == OutboxRow.id))
    return {
        name: [dict(row) for row in (await session.execute(query)).mappings()]
        for name, query in queries.items()
    }


async def files(session: AsyncSession, person_id: int) -> dict[str, bytes]:
    """What they sent and is still kept, named by its table and id."""
    sent = select(Blob.id, Blob.data).join(InboxRow).where(InboxRow.person_id == person_id)
    clips = select(Clip.id, Clip.data).filter_by(person_id=person_id)
    return {
        f"{table}/{row.id}": row.data
        for table, query in (("blobs", sent), ("clips", clips))
        for row in await session.execute(query)
    }


async def erase(session: AsyncSession, person: Person, now: datetime) -> Person:
    """Returns a blank stand-in, which owns the farewell until `delete_stand_ins`."""
    mentioning = select(Mention.outbox_id).filter_by(person_id=person.id)
    copies = select(OutboxRow.blob_id).where(OutboxRow.id.in_(mentioning))
    await session.execute(delete(Blob).where(Blob.id.in_(copies)))
    await session.execute(delete(OutboxRow).where(OutboxRow.id.in_(mentioning)))
    stand_in = Person(name="", language=person.language, zone=DEFAULT_ZONE, created_at=now, erased_at=now)
    await session.execute(delete(Person).filter_by(id=person.id))
    session.add(stand_in)
    await session.flush()
    return stand_in


async def delete_stand_ins(session: AsyncSession, now: datetime) -> None:
    unsent = exists().where(OutboxRow.person_id == Person.id, OutboxRow.done_at.is_(None))
    await session.execute(delete(Person).where(Person.erased_at <= now, ~unsent))
