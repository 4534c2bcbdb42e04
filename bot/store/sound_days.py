"""Per-sound results, summed by person and local day."""

from collections import defaultdict
from datetime import date
from functools import cache

from sqlalchemy import Executable, select
from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import Result
from bot.learning.sounds import SoundDay, consonants
from bot.store.database import Inserter, inserter
from bot.store.models import SoundDayRow
from bot.store.statements import table_of


async def add(session: AsyncSession, person_id: int, day: date, result: Result) -> None:
    rows = [
        {"person_id": person_id, "day": day, "sound": name, "said": len(sounds)}
        | {"flagged": sum(sound.flagged for sound in sounds), "points": sum(sound.score for sound in sounds)}
        for name, sounds in consonants(result).items()
    ]
    if rows:
        await session.execute(_upsert(inserter(session)), rows)


@cache
def _upsert(insert: Inserter) -> Executable:
    new = insert(table := table_of(SoundDayRow))
    sums = {name: table.c[name] + new.excluded[name] for name in ("said", "flagged", "points")}
    return new.on_conflict_do_update(index_elements=["person_id", "day", "sound"], set_=sums)


async def since(session: AsyncSession, person_id: int, first_day: date) -> dict[str, list[SoundDay]]:
    """By sound, oldest first."""
    query = select(SoundDayRow.sound, SoundDayRow.day, SoundDayRow.said, SoundDayRow.points)
    query = query.where(SoundDayRow.person_id == person_id, SoundDayRow.day >= first_day)
    found = defaultdict(list)
    for sound, day, said, points in await session.execute(query.order_by(SoundDayRow.day)):
        found[sound].append(SoundDay(day, said, points))
    return dict(found)
