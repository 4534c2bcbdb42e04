"""Deletes old messages and replies, which would otherwise be most of the database. Attempts stay."""

from datetime import datetime, timedelta

from sqlalchemy import ColumnElement, Text, cast, delete, exists, or_, select
from sqlalchemy.orm import InstrumentedAttribute, aliased

from bot.messages import Clock
from bot.store import outbox
from bot.store.database import Database
from bot.store.models import InboxRow, OutboxRow

_BATCH = 200


async def prune_messages(database: Database, clock: Clock, keep: timedelta) -> None:
    """A row that still has a recording or a picture stays, since /export and /forget find them by it."""
    before = clock() - keep
    await _prune(database, InboxRow, InboxRow.received_at, before, [])
    waits_for_nothing = [OutboxRow.failure.is_distinct_from(outbox.HELD), OutboxRow.retry_at.is_(None)]
    await _prune(database, OutboxRow, OutboxRow.created_at, before, [*waits_for_nothing, _off_the_screen()])


def _off_the_screen() -> ColumnElement[bool]:
    """A chat's open prompt stays, however old: a student may come back and simply record."""
    later = aliased(OutboxRow)
    replaced = exists().where(
        later.channel == OutboxRow.channel,
        later.chat == OutboxRow.chat,
        later.position > OutboxRow.position,
        later.opens_prompt,
        # As text, since PostgreSQL's JSON operators fail on a reply that quotes a NUL.
        ~cast(later.reply, Text).contains('"aside": true'),
    )
    return or_(~OutboxRow.opens_prompt, OutboxRow.position.is_(None), replaced)


async def _prune(
    database: Database,
    table: type[InboxRow] | type[OutboxRow],
    made_at: InstrumentedAttribute[datetime],
    before: datetime,
    conditions: list[ColumnElement[bool]],
) -> None:
    """Ids grow with time, so this walks them from the oldest, and needs no index on the time."""
    spent = [made_at < before, table.done_at < before, table.blob_id.is_(None), *conditions]
    last_id = 0
    while True:
        async with database.read() as session:
            following = select(table.id, made_at).where(table.id > last_id).order_by(table.id).limit(_BATCH)
            old = [id for id, at in await session.execute(following) if at < before]
        if not old:
            return
        async with database.write() as session:
            gone = delete(table).where(table.id.in_(old), *spent)
            await session.execute(gone.execution_options(synchronize_session=False))
        last_id = old[-1]
