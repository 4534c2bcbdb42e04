"""Each person's standing with each sentence. No query here reads more rows than the course has."""

from dataclasses import fields
from datetime import date

from sqlalchemy import bindparam, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.standing import Standing
from bot.store.models import StandingRow
from bot.store.statements import given, put, table_of

_TABLE = table_of(StandingRow)
_ALL = select(*(_TABLE.c[field.name] for field in fields(Standing))).where(*given(StandingRow, "person_id"))
_ONE = _ALL.where(*given(StandingRow, "sentence_id"))
_DUE = _ALL.where(_TABLE.c.due_on <= bindparam("day"))


async def find(session: AsyncSession, person_id: int, sentence_id: str) -> Standing | None:
    row = (await session.execute(_ONE, {"person_id": person_id, "sentence_id": sentence_id})).first()
    return Standing(*row) if row else None


async def due_by(session: AsyncSession, person_id: int, day: date) -> list[Standing]:
    """The resting ones among them too."""
    return [Standing(*row) for row in await session.execute(_DUE, {"person_id": person_id, "day": day})]


async def mastery(session: AsyncSession, person_id: int) -> dict[str, bool]:
    """Every sentence that was tried, and whether it is mastered."""
    query = select(StandingRow.sentence_id, StandingRow.mastered).filter_by(person_id=person_id)
    return {row.sentence_id: row.mastered for row in await session.execute(query)}


async def by_sentence(session: AsyncSession, person_id: int) -> dict[str, Standing]:
    return {row.sentence_id: Standing(*row) for row in await session.execute(_ALL, {"person_id": person_id})}


async def save(session: AsyncSession, person_id: int, standing: Standing) -> None:
    await put(session, StandingRow, person_id=person_id, **vars(standing))
