"""Scored recordings."""

from datetime import datetime

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from arabscore.scoring.result import Result
from bot.learning.sounds import consonants
from bot.store.models import Attempt, InboxRow
from bot.store.packed_results import packed, unpacked


async def add(
    session: AsyncSession,
    note: InboxRow,
    class_id: int | None,
    activity: str,
    sentence_id: str,
    result: Result,
    best_before: int | None,
    now: datetime,
) -> Attempt:
    attempt = Attempt(
        person_id=note.person_id,
        inbox_id=note.id,
        blob_id=note.blob_id,
        channel=note.channel,
        class_id=class_id,
        activity=activity,
        sentence_id=sentence_id,
        model=result.model,
        verdict=result.verdict,
        score=result.score,
        result=packed(result),
        created_at=now,
        best_before=best_before,
        sounds={name: [sound.score for sound in said] for name, said in consonants(result).items()},
    )
    session.add(attempt)
    await session.flush()
    return attempt


def result_of(attempt: Attempt) -> Result:
    return unpacked(attempt.result)


async def find(session: AsyncSession, person_id: int, attempt_id: int | None) -> Attempt | None:
    """None for someone else's attempt too: the id comes from a button, which a client can forge."""
    return await session.scalar(select(Attempt).filter_by(id=attempt_id, person_id=person_id))
