"""Per-sound results, summed by person and local day."""

from collections import defaultdict
from datetime import date

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import Result
from bot.learning.sounds import SoundDay, consonants
from bot.store.database import insert
from bot.store.models import SoundDayRow


async def add(session: AsyncSession, person_id: int, day: date, result: Result) -> None:
    rows = [
        {"person_id": person_id, "day": day, "sound": name, "said": len(sounds)}
        | {"flagged": sum(sound.flagged for sound in sounds), "points": sum(sound.score for sound in sounds)}
        for name, sounds in consonants(result).items()
    ]
    if rows:
        new = insert(session, SoundDayRow)
        sums = {
            name: getattr(SoundDayRow, name) + new.excluded[name] for name in ("said", "flagged", "points")
        }
        key = ["person_id", "day", "sound"]
        await session.execute(new.on_conflict_do_update(index_elements=key, set_=sums), rows)


async def since(session: AsyncSession, person_id: int, first_day: date) -> dict[str, list[SoundDay]]:
    """By sound, oldest first."""
    query = select(SoundDayRow.sound, SoundDayRow.day, SoundDayRow.said, SoundDayRow.points)
    query = query.where(SoundDayRow.person_id == person_id, SoundDayRow.day >= first_day)
    found = defaultdict(list)
    for sound, day, said, points in await session.execute(query.order_by(SoundDayRow.day)):
        found[sound].append(SoundDay(day, said, points))
    return dict(found)
