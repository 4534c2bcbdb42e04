"""Makes the voice note or the picture that a reply asks for, just before the reply is sent."""

import asyncio
import io
import logging
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from random import Random

import segno
from PIL import Image

from arabscore import Options
from arabscore.pictures import Grid, class_grid, progress_chart
from arabscore.voices import VoiceError, excerpt, join_notes, pitched_higher
from bot.errors import BotError
from bot.learning.sounds import hard_among, letter_of
from bot.locales import Texts
from bot.locales.direction import isolated
from bot.media.archives import Archiver
from bot.media.context import MediaContext
from bot.media.speech import Speaker
from bot.messages import Archive, Chart, Excerpt, Invitation, Line, Media, MediaType, Replay, Speech
from bot.store import blobs, classes, clips, outbox, people, voice_packs
from bot.store.class_models import Mention

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class _Made:
    labels: tuple[str, ...] = ()
    """The keys of the lines that say what it is."""
    faulty_sounds: tuple[str, ...] = ()
    """Those that the clip says badly."""
    media: Media | None = None
    """Made for this one reply."""
    clip_id: int | None = None
    speaker_id: int | None = None
    """Whose voice it is. A copy of it in `media` must be erased with them."""
    credit: str = ""
    links: tuple[tuple[str, str], ...] = ()
    """Each with the key of the line above it."""


class Attachments:
    def __init__(self, context: MediaContext, speaker: Speaker) -> None:
        self._context = context
        self._speaker = speaker
        self._archiver = Archiver(context)
        self._pool = ThreadPoolExecutor(2, "attachments")

    async def prepare(self, outbox_id: int) -> None:
        """Store the media with the row. Whatever cannot be made, the text goes without."""
        context = self._context
        async with context.database.read() as session:
            row = await outbox.unfinished(session, outbox_id)
            if row is None or (reply := outbox.reply_of(row)).make is None:
                return
            person = await people.get(session, row.person_id)
        if isinstance(reply.make, Archive):
            await self._archiver.prepare(row, reply.make)
            return
        try:
            if isinstance(reply.make, Chart | Grid):
                made = await self._draw(reply.make, person.language)
            elif isinstance(reply.make, Invitation):
                made = await self._invite(reply.make, row.channel)
            elif isinstance(reply.make, Replay):
                made = await self._replay(reply.make, person.id)
            else:
                made = await self._speak(reply.make, person.id, Random(outbox_id))
        except Exception:
            log.exception("Reply %d goes without its media, which could not be made", outbox_id)
            made = _Made()
        texts = Texts(person.language, person.gender)
        script = Options(language=person.language).script
        letters = ", ".join(letter_of(sound, script) for sound in made.faulty_sounds)
        labels = [
            line
            for label in made.labels
            for line in texts.lines(label, letters=letters, credit=isolated(made.credit))
        ]
        # With no direction marks, which an app could take for part of the address.
        labels += [line for label, link in made.links for line in (*texts.lines(label), Line(link))]
        reply = replace(reply, lines=(*reply.lines, *labels), media=made.media, make=None)
        async with context.database.write() as session:
            if (row := await outbox.unfinished(session, outbox_id)) is None:
                return
            await outbox.fill(session, row, reply, context.clock() + context.keep_blobs)
            if made.media and made.speaker_id not in (None, row.person_id):
                await session.merge(Mention(outbox_id=row.id, person_id=made.speaker_id))
            if made.clip_id is not None:
                row.clip_id, row.media_type = made.clip_id, MediaType.VOICE

    def close(self) -> None:
        self._pool.shutdown(wait=False, cancel_futures=True)

    async def _draw(self, chart: Chart | Grid, language: str) -> _Made:
        if isinstance(chart, Grid):
            work = self._pool.submit(class_grid, chart, language)
        else:
            work = self._pool.submit(progress_chart, chart.sounds, chart.today, language, chart.title)
        return _Made(media=Media(MediaType.PICTURE, await asyncio.wrap_future(work)))

    async def _invite(self, invitation: Invitation, channel: str) -> _Made:
        link = await self._context.channel(channel).join_link(invitation.code)
        if link is None:
            return _Made()
        picture = await asyncio.wrap_future(self._pool.submit(_qr_picture, link))
        links = [("invite-link", link)]
        # A class can mix platforms.
        for other in self._context.channels.values():
            with suppress(BotError):
                if other.name != channel and (link := await other.join_link(invitation.code)):
                    links.append((f"invite-link-{other.name}", link))
        return _Made(media=Media(MediaType.PICTURE, picture), links=tuple(links))

    async def _replay(self, replay: Replay, person_id: int) -> _Made:
        async with self._context.database.read() as session:
            recording = await blobs.read(session, person_id, replay.blob_id)
        if recording is None:
            return _Made()
        note = await asyncio.wrap_future(self._pool.submit(join_notes, [recording]))
        return _Made(
            ("voice-own",), media=Media(MediaType.VOICE, note, passing=True, takes=(replay.blob_id,))
        )

    async def _speak(self, speech: Speech, person_id: int, random: Random) -> _Made:
        """A prompt keeps to its first human voice. A listening question takes any of them."""
        async with self._context.database.read() as session:
            recorded = await clips.by_teachers(session, speech, await classes.teacher_ids(session, person_id))
            packs = await voice_packs.saying(session, speech)
        human = []
        if recorded:
            self._speaker.measure(speech, recorded.id)
            human.append(_Made(("voice-teacher",), clip_id=recorded.id, speaker_id=recorded.person_id))
        human += [
            _Made(
                ("voice-pack",),
                clip_id=id,
                speaker_id=pack.person_id,
                credit=f"{pack.credit} · {pack.licence}",
            )
            for id, pack in packs
        ]
        made = (
            random.choice(human if speech.must_pass else human[:1])
            if human
            else await self._synthetic(speech)
        )
        if (
            speech.after
            and made.clip_id
            and (both := await self._after(speech.after, person_id, made.clip_id))
        ):
            return replace(
                made,
                labels=("voice-compared", *made.labels),
                media=Media(MediaType.VOICE, both, takes=(speech.after.blob_id,)),
                clip_id=None,
            )
        return made

    async def _synthetic(self, speech: Speech) -> _Made:
        spoken, notes = await self._speaker.say(replace(speech, second_voice=False)), []
        if spoken is None and speech.must_pass and speech.slow:
            spoken, notes = await self._speaker.say(replace(speech, slow=False)), ["voice-not-slow"]
        if spoken is None:
            return _Made(("voice-none-exact" if speech.must_pass else "voice-none",))
        sounds = hard_among(spoken.faults)
        if spoken.faults:
            usual = "voice-inexact-in" if sounds else "voice-inexact"
            notes.append("voice-inexact-by-ear" if speech.by_ear else usual)
        label = "voice-synthetic" if spoken.neural else "voice-robot"
        if speech.second_voice and (higher := await self._higher(spoken.clip_id)):
            return _Made((label, *notes), sounds, Media(MediaType.VOICE, higher))
        return _Made((label, *notes), clip_id=spoken.clip_id, faulty_sounds=sounds)

    async def _higher(self, clip_id: int) -> bytes | None:
        async with self._context.database.read() as session:
            clip = await clips.read(session, clip_id)
        return await asyncio.wrap_future(self._pool.submit(pitched_higher, clip)) if clip else None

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


def _qr_picture(link: str) -> bytes:
    """segno's own PNG has one bit a pixel, and WhatsApp takes only full colour."""
    plain, coloured = io.BytesIO(), io.BytesIO()
    segno.make_qr(link, error="m").save(plain, kind="png", scale=20)
    Image.open(plain).convert("RGB").save(coloured, "PNG")
    return coloured.getvalue()
