"""The limit on wrong codes."""

import hashlib
from datetime import datetime, timedelta

from sqlalchemy import delete, func, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store import people
from bot.store.class_models import Guess

MAX_GUESSES = 5
WINDOW = timedelta(hours=1)


async def exhausted(session: AsyncSession, person_id: int, now: datetime) -> bool:
    recent = (Guess.sender == await _sender(session, person_id), Guess.at > now - WINDOW)
    return (await session.scalar(select(func.count()).where(*recent)) or 0) >= MAX_GUESSES


async def add(session: AsyncSession, person_id: int, now: datetime) -> None:
    session.add(Guess(sender=await _sender(session, person_id), at=now))


async def delete_old(session: AsyncSession, now: datetime) -> None:
    await session.execute(delete(Guess).where(Guess.at <= now - WINDOW))


async def _sender(session: AsyncSession, person_id: int) -> str:
    address = await people.address(session, person_id)
    return hashlib.sha256(f"{address.channel}:{address.alias}".encode()).hexdigest() if address else ""
