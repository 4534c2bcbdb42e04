"""A class's changes to sentences: corrected, given other variants, or hidden."""

from collections.abc import Collection, Iterable

from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.class_models import ClassRow, WordingRow
from bot.store.statements import rows_by

_OF_CLASS = rows_by(WordingRow, "class_id")


async def of_class(session: AsyncSession, class_id: int) -> dict[str, WordingRow]:
    return {row.sentence_id: row for row in await session.scalars(_OF_CLASS, {"class_id": class_id})}


async def by_author(session: AsyncSession, person_id: int) -> dict[str, WordingRow]:
    """Their newest for each sentence, from any class, open or closed."""
    rows = await session.scalars(select(WordingRow).filter_by(person_id=person_id).order_by(WordingRow.id))
    return {row.sentence_id: row for row in rows}


async def save(session: AsyncSession, class_id: int, rows: Iterable[WordingRow]) -> None:
    """A copy of each takes the place of the class's version of its sentence."""
    await session.get_one(ClassRow, class_id, with_for_update=True)  # Or two teachers could both insert.
    for row in rows:
        await session.execute(delete(WordingRow).filter_by(class_id=class_id, sentence_id=row.sentence_id))
        session.add(
            WordingRow(
                class_id=class_id,
                person_id=row.person_id,
                sentence_id=row.sentence_id,
                hidden=row.hidden,
                masculine=row.masculine,
                feminine=row.feminine,
            )
        )
    await session.flush()


async def drop_corrections(session: AsyncSession, sentence_ids: Collection[str]) -> None:
    """In every class. What is hidden stays hidden."""
    corrected = update(WordingRow).where(WordingRow.sentence_id.in_(sentence_ids))
    await session.execute(corrected.values(masculine=None, feminine=None))


async def delete_ownerless(session: AsyncSession) -> None:
    await session.execute(delete(WordingRow).filter_by(class_id=None, person_id=None))
