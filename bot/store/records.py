"""Students' results, as a class's summary and homework need them.

The rows read are at most one for each sentence of the course, and one for each attempt of the week.
"""

from collections import defaultdict
from collections.abc import Collection
from datetime import datetime

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.report import Best, Try
from bot.store.models import Attempt, StandingRow


async def bests(session: AsyncSession, people: Collection[int]) -> dict[int, dict[str, Best]]:
    table = StandingRow
    query = select(table.person_id, table.sentence_id, table.best, table.mastered, table.tried_on)
    found: dict[int, dict[str, Best]] = {person_id: {} for person_id in people}
    for row in await session.execute(query.where(table.person_id.in_(people))):
        found[row.person_id][row.sentence_id] = Best(row.best, row.mastered, row.tried_on)
    return found


async def tries(session: AsyncSession, people: Collection[int], since: datetime) -> dict[int, list[Try]]:
    """Each person's, the oldest first."""
    query = select(Attempt.id, Attempt.person_id, Attempt.sentence_id, Attempt.best_before, Attempt.sounds)
    rows = await session.execute(query.where(Attempt.person_id.in_(people), Attempt.created_at >= since))
    found = defaultdict(list)
    for row in sorted(rows, key=lambda row: row.id):
        found[row.person_id].append(Try(row.sentence_id, row.best_before, row.sounds or {}))
    return found
