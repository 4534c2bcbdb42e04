"""The model voice's clips, with their baselines and the platforms' ids for them."""

import hashlib
from collections.abc import Collection

from pydantic import TypeAdapter
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import Baseline
from bot.messages import Speech
from bot.store.database import insert
from bot.store.models import BaselineRow, Clip, ClipRef

_BASELINE = TypeAdapter(Baseline)


def key(speech: Speech) -> str:
    """By the words, not by a sentence's id, so that a corrected sentence is spoken anew."""
    return hashlib.sha256(f"{speech.arabic}\n{speech.ipa}\n{speech.slow}".encode()).hexdigest()


async def by_voice(session: AsyncSession, speech: Speech) -> dict[str, int]:
    rows = await session.execute(select(Clip.voice, Clip.id).filter_by(speech_key=key(speech)))
    return {row.voice: row.id for row in rows}


async def add(session: AsyncSession, speech: Speech, voice: str, data: bytes) -> int:
    """If another process was first, its clip stays."""
    new = insert(session, Clip).values(speech_key=key(speech), voice=voice, data=data)
    await session.execute(new.on_conflict_do_nothing())
    return (await by_voice(session, speech))[voice]


async def read(session: AsyncSession, clip_id: int) -> bytes | None:
    return await session.scalar(select(Clip.data).filter_by(id=clip_id))


async def ref(session: AsyncSession, clip_id: int, channel: str) -> str | None:
    return await session.scalar(select(ClipRef.ref).filter_by(clip_id=clip_id, channel=channel))


async def save_ref(session: AsyncSession, clip_id: int, channel: str, ref: str) -> None:
    new = insert(session, ClipRef).values(clip_id=clip_id, channel=channel, ref=ref)
    await session.execute(new.on_conflict_do_update(index_elements=["clip_id", "channel"], set_={"ref": ref}))


async def is_measured(session: AsyncSession, clip_id: int, model: str) -> bool:
    return await session.get(BaselineRow, (clip_id, model)) is not None


async def save_baseline(session: AsyncSession, clip_id: int, model: str, baseline: Baseline | None) -> None:
    value = _BASELINE.dump_python(baseline, mode="json") if baseline else None
    new = insert(session, BaselineRow).values(clip_id=clip_id, model=model, baseline=value)
    await session.execute(new.on_conflict_do_nothing())


async def baselines(
    session: AsyncSession, speech: Speech, voices: Collection[str], model: str
) -> list[Baseline]:
    query = select(BaselineRow.baseline).join(Clip)
    query = query.where(Clip.speech_key == key(speech), Clip.voice.in_(voices), BaselineRow.model == model)
    return [_BASELINE.validate_python(value) for value in await session.scalars(query) if value]
