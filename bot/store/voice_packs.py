"""The packs of human recordings that every student hears, and the speakers who agreed to give one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.messages import Speech
from bot.store import clips
from bot.store.models import Clip, VoiceConsent, VoicePack
from bot.store.statements import given

_SAYING = select(Clip.id, VoicePack).join(VoicePack).where(*given(Clip, "speech_key")).order_by(VoicePack.id)


async def installed(session: AsyncSession) -> Sequence[VoicePack]:
    return (await session.scalars(select(VoicePack).order_by(VoicePack.id))).all()


async def saying(session: AsyncSession, speech: Speech) -> list[tuple[int, VoicePack]]:
    """The id of each pack's clip of these words, in the order in which the packs were installed."""
    return [(id, pack) for id, pack in await session.execute(_SAYING, {"speech_key": clips.key(speech)})]


async def keys(session: AsyncSession, pack_id: int) -> set[str]:
    return set(await session.scalars(select(Clip.speech_key).filter_by(pack_id=pack_id)))


async def install(
    session: AsyncSession, new: VoicePack, recordings: Iterable[tuple[Speech, bytes, bytes]]
) -> None:
    """Each recording is at its own speed and slow. They replace all those of a pack with the same key."""
    if old_id := await session.scalar(select(VoicePack.id).filter_by(key=new.key)):
        new.id = old_id
    new.person_id = await session.scalar(select(VoiceConsent.person_id).filter_by(key=new.key))
    pack = await session.merge(new)
    await session.flush()
    await session.execute(delete(Clip).filter_by(pack_id=pack.id))
    session.add_all(
        Clip(
            speech_key=clips.key(replace(speech, slow=slow)),
            voice=f"pack-{pack.id}",
            data=data,
            pack_id=pack.id,
        )
        for speech, usual, slowed in recordings
        for slow, data in ((False, usual), (True, slowed))
    )


async def consents(session: AsyncSession) -> Sequence[VoiceConsent]:
    return (await session.scalars(select(VoiceConsent).order_by(VoiceConsent.person_id))).all()


async def withdraw(session: AsyncSession, person_id: int) -> None:
    """Their pack goes with their consent."""
    await session.execute(delete(VoicePack).filter_by(person_id=person_id))
    await session.execute(delete(VoiceConsent).filter_by(person_id=person_id))
