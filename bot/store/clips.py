"""The model voice's clips, with their checks, their baselines and the platforms' ids for them."""

import hashlib
from collections.abc import Collection
from dataclasses import dataclass, replace

from pydantic import TypeAdapter
from sqlalchemy import delete, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import Baseline
from bot.messages import Speech
from bot.store.models import BaselineRow, Clip, ClipCheck, ClipRef
from bot.store.statements import add_if_new, given, put, table_of

_BASELINE = TypeAdapter(Baseline)

_CLIP = table_of(Clip).c
_BY_VOICE = select(_CLIP.voice, _CLIP.id).where(*given(Clip, "speech_key"))
_CHECKS = (
    _BY_VOICE.add_columns(table_of(ClipCheck).c.faults)
    .join(table_of(ClipCheck))
    .where(*given(ClipCheck, "checker", "contrast"))
)
_DATA = select(Clip.data).where(*given(Clip, "id"))
_REF = select(ClipRef.ref).where(*given(ClipRef, "clip_id", "channel"))


@dataclass(frozen=True)
class Checked:
    clip_id: int
    faults: list[str]


def key(speech: Speech) -> str:
    """By the words, not by a sentence's id, so that a corrected sentence is spoken anew."""
    return hashlib.sha256(f"{speech.arabic}\n{speech.ipa}\n{speech.slow}".encode()).hexdigest()


async def by_voice(session: AsyncSession, speech: Speech) -> dict[str, int]:
    rows = await session.execute(_BY_VOICE, {"speech_key": key(speech)})
    return {row.voice: row.id for row in rows}


async def add(session: AsyncSession, speech: Speech, voice: str, data: bytes) -> int:
    """If another process was first, its clip stays."""
    await add_if_new(session, Clip, speech_key=key(speech), voice=voice, data=data)
    return (await by_voice(session, speech))[voice]


async def checks(session: AsyncSession, speech: Speech, checker: str) -> dict[str, Checked]:
    """By voice."""
    values = {"speech_key": key(speech), "checker": checker, "contrast": speech.contrast}
    return {row.voice: Checked(row.id, row.faults) for row in await session.execute(_CHECKS, values)}


async def save_check(
    session: AsyncSession, clip_id: int, checker: str, contrast: str, faults: list[str]
) -> None:
    await add_if_new(session, ClipCheck, clip_id=clip_id, checker=checker, contrast=contrast, faults=faults)


async def by_teachers(session: AsyncSession, speech: Speech, teachers: Collection[int]) -> Clip | None:
    """The newest recording of these words by any of them."""
    if not teachers:
        return None
    query = select(Clip).where(Clip.speech_key == key(speech), Clip.voice.in_(map(teacher_voice, teachers)))
    return await session.scalar(query.order_by(Clip.id.desc()).limit(1))


async def public_voices(session: AsyncSession, speech: Speech) -> list[str]:
    """Those that have a clip of these words, but for teachers'."""
    return list(await session.scalars(select(Clip.voice).filter_by(speech_key=key(speech), person_id=None)))


def teacher_voice(person_id: int) -> str:
    return f"teacher-{person_id}"


async def add_recording(
    session: AsyncSession, person_id: int, speech: Speech, data: bytes, slow: bytes
) -> int:
    """In place of the teacher's earlier one. Returns the id of the clip at its own speed."""
    await delete_recording(session, person_id, speech)
    own = {"voice": teacher_voice(person_id), "person_id": person_id}
    clip = Clip(speech_key=key(speech), data=data, **own)
    session.add_all([clip, Clip(speech_key=key(replace(speech, slow=True)), data=slow, **own)])
    await session.flush()
    return clip.id


async def move_recording(session: AsyncSession, person_id: int, old: Speech, new: Speech) -> None:
    """It takes the place of the teacher's recording of `new`, and keeps its baseline."""
    if await by_teachers(session, old, [person_id]) is None:
        return
    await delete_recording(session, person_id, new)
    for slow in (False, True):
        own = update(Clip).filter_by(person_id=person_id, speech_key=key(replace(old, slow=slow)))
        await session.execute(own.values(speech_key=key(replace(new, slow=slow))))


async def delete_recording(session: AsyncSession, person_id: int, speech: Speech) -> None:
    keys = [key(speech), key(replace(speech, slow=True))]
    await session.execute(delete(Clip).where(Clip.person_id == person_id, Clip.speech_key.in_(keys)))


async def recorded_keys(session: AsyncSession, teachers: Collection[int]) -> set[str]:
    return set(await session.scalars(select(Clip.speech_key).where(Clip.person_id.in_(teachers))))


async def teachers_keys(session: AsyncSession) -> set[str]:
    return set(await session.scalars(select(Clip.speech_key).where(Clip.person_id.is_not(None))))


async def has_recorded(session: AsyncSession, person_id: int) -> bool:
    return await session.scalar(select(Clip.id).filter_by(person_id=person_id).limit(1)) is not None


async def recordings(session: AsyncSession, person_id: int, keys: Collection[str]) -> dict[str, bytes]:
    rows = await session.execute(
        select(Clip.speech_key, Clip.data).where(Clip.person_id == person_id, Clip.speech_key.in_(keys))
    )
    return {row.speech_key: row.data for row in rows}


async def read(session: AsyncSession, clip_id: int) -> bytes | None:
    return await session.scalar(_DATA, {"id": clip_id})


async def ref(session: AsyncSession, clip_id: int, channel: str) -> str | None:
    return await session.scalar(_REF, {"clip_id": clip_id, "channel": channel})


async def save_ref(session: AsyncSession, clip_id: int, channel: str, ref: str) -> None:
    if await session.scalar(select(Clip.id).filter_by(id=clip_id)) is None:
        return  # A teacher replaced it while it was being sent.
    await put(session, ClipRef, clip_id=clip_id, channel=channel, ref=ref)


async def is_measured(session: AsyncSession, clip_id: int, model: str) -> bool:
    return await session.get(BaselineRow, (clip_id, model)) is not None


async def save_baseline(session: AsyncSession, clip_id: int, model: str, baseline: Baseline | None) -> None:
    value = _BASELINE.dump_python(baseline, mode="json") if baseline else None
    await put(session, BaselineRow, clip_id=clip_id, model=model, baseline=value)


async def baselines(
    session: AsyncSession, speech: Speech, voices: Collection[str], teachers: Collection[int], model: str
) -> list[Baseline]:
    """Of these voices' clips, and of the teacher's recording that the class hears."""
    recorded = await by_teachers(session, speech, teachers)
    voices = [*voices, recorded.voice] if recorded else voices
    if not voices:
        return []
    query = select(BaselineRow.baseline).join(Clip)
    query = query.where(Clip.speech_key == key(speech), Clip.voice.in_(voices), BaselineRow.model == model)
    return [_BASELINE.validate_python(value) for value in await session.scalars(query) if value]
