"""Makes the voice note or the chart that a reply asks for, just before the reply is sent."""

import asyncio
import logging
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, replace

from arabscore.pictures import progress_chart
from arabscore.voices import VoiceError, excerpt, join_notes
from bot.jobs.context import Context
from bot.jobs.speaker import Speaker
from bot.locales import Texts
from bot.messages import Chart, Excerpt, Media, MediaType, Speech
from bot.store import blobs, clips, outbox
from bot.store.models import OutboxRow, Person

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Made:
    labels: tuple[str, ...] = ()
    """The keys of the lines that say what it is."""
    media: Media | None = None
    """Made for this one reply."""
    clip_id: int | None = None


class Studio:
    def __init__(self, context: Context, speaker: Speaker) -> None:
        self._context = context
        self._speaker = speaker
        self._pool = ThreadPoolExecutor(2, "studio")

    async def prepare(self, outbox_id: int) -> None:
        """Store the media with the row. Whatever cannot be made, the text goes without."""
        context = self._context
        async with context.database.read() as session:
            row = await outbox.unfinished(session, outbox_id)
            if row is None or (reply := outbox.reply_of(row)).make is None:
                return
            person = await session.get_one(Person, row.person_id)
        try:
            if isinstance(reply.make, Chart):
                made = await self._draw(reply.make, person.language)
            else:
                made = await self._speak(reply.make, person.id)
        except Exception:
            log.exception("Reply %d goes without its media, which could not be made", outbox_id)
            made = _Made()
        texts = Texts(person.language, person.gender)
        labels = (line for label in made.labels for line in texts.lines(label))
        reply = replace(reply, lines=(*reply.lines, *labels), media=made.media, make=None)
        async with context.database.write() as session:
            row = await session.get_one(OutboxRow, outbox_id)
            await outbox.fill(session, row, reply, context.clock() + context.keep_blobs)
            if made.clip_id is not None:
                row.clip_id, row.media_type = made.clip_id, MediaType.VOICE

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def _draw(self, chart: Chart, language: str) -> _Made:
        work = self._pool.submit(progress_chart, chart.sounds, chart.today, language)
        return _Made(media=Media(MediaType.PICTURE, await asyncio.wrap_future(work)))

    async def _speak(self, speech: Speech, person_id: int) -> _Made:
        spoken = await self._speaker.say(speech)
        if spoken is None:
            return _Made(("voice-none",))
        labels = ("voice-robot",) if spoken.robot else ()
        if speech.after and (both := await self._after(speech.after, person_id, spoken.clip_id)):
            return _Made(("voice-compared", *labels), Media(MediaType.VOICE, both))
        return _Made(labels, clip_id=spoken.clip_id)

    async def _after(self, own: Excerpt, person_id: int, clip_id: int) -> bytes | None:
        """The student's own stretch and then the clip, as one voice note."""
        async with self._context.database.read() as session:
            recording = await blobs.read(session, person_id, own.blob_id)
            clip = await clips.read(session, clip_id)
        if recording is None or clip is None:
            return None
        work = self._pool.submit(lambda: join_notes([excerpt(recording, own.start_s, own.end_s), clip]))
        try:
            return await asyncio.wrap_future(work)
        except VoiceError as error:
            log.warning("A word could not be cut from its recording: %s", error)
            return None
