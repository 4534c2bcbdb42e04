"""The real tutor, database, scheduler and delivery, stepped by hand on a clock that a test sets.

There is no queue and no platform. A take is the sounds that a student says, written as posteriors,
and the real pipeline grades them, with the shipped model's judge and thresholds.
"""

import asyncio
import json
from contextlib import AsyncExitStack
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import cache, partial
from random import Random
from types import SimpleNamespace
from unittest import mock

import numpy as np
from sqlalchemy import URL

from arabscore import Scorer
from arabscore.acoustic.encode import voice_note
from arabscore.acoustic.folder import DEFAULT_FOLDER, Description
from arabscore.phonology.sounds import base
from bot.activities import find_activities
from bot.chat.router import Router
from bot.course import load_course
from bot.imports import WordList
from bot.media.attachments import Attachments
from bot.media.speech import Speaker
from bot.messages import Attachment, Incoming, Kind, Makeable, Reply, Sent
from bot.pipeline.answering import Answering
from bot.pipeline.context import Context
from bot.pipeline.delivery import Delivery
from bot.pipeline.grading import Grader
from bot.pipeline.intake import Intake
from bot.pipeline.turns import Turns
from bot.store import outbox, sqlite
from bot.store.database import Database
from bot.worker.housekeeping import delete_expired
from bot.worker.scheduler import Scheduler
from tests.arabscore.scoring import synthetic
from tests.bot import databases
from tests.bot.keys import Buttons, visible

HEBREW_ACCENT = {"ħ": "x", "ʕ": "ʔ", "r": "ɣ"}
_SAID = b"said"
_OWED = """SELECT * FROM (
    SELECT id, person_id, 1 AS is_reply, notice_kind IS NOT NULL AS is_notice
    FROM outbox WHERE done_at IS NULL
    UNION ALL SELECT id, person_id, 0, false FROM inbox WHERE done_at IS NULL
) AS owed"""


class SyntheticScorer(Scorer):
    def __init__(self, name="synthetic"):
        knobs = Description.read(DEFAULT_FOLDER).knobs
        super().__init__(SimpleNamespace(name=name, symbols=synthetic.SYMBOLS, blank=0, knobs=knobs))

    def listen(self, audio):
        return _heard(audio.rpartition(_SAID)[2])


@cache
def _heard(said):
    return synthetic.say(*json.loads(said))


def take(variant, skill):
    """`skill` is how much of each of ħ, ʕ and r is right, from 0 to 1. The rest is its Hebrew stand-in."""
    sounds = [base(phoneme) for word in variant.words for phoneme in word.phonemes]
    right = min(max(skill, 1e-4), 0.999)
    parts = [{s: right, HEBREW_ACCENT[s]: 0.9995 - right} if s in HEBREW_ACCENT else s for s in sounds]
    return json.dumps(parts).encode()


class FlawlessVoice:
    """Says every sound right, to `SyntheticScorer`."""

    name, neural = "flawless", False

    def speak(self, variant, slow=False):
        return heard_as(b"clip", take(variant, 1))


@cache
def audible(said):
    """A take as a real voice note, for where it is played: a second of its own noise, then the take."""
    noise = np.random.default_rng(list(said)).normal(0, 0.1, 8000)
    return heard_as(voice_note(noise.astype(np.float32), rate=8000), said)


def heard_as(file, said):
    """A sound file that `SyntheticScorer` hears as that take."""
    return file + _SAID + said


@dataclass(frozen=True)
class Seen:
    at: datetime
    reply: Reply
    made_from: Makeable | None = None
    """What its picture or voice note was to show."""
    verdict: "Seen | None" = None
    """In an exercise, the message above it that says how the last answer went."""

    @property
    def is_verdict(self):
        return not (self.reply.choices or self.reply.media or self.made_from or self.reply.notice)

    @property
    def buttons(self):
        return Buttons((choice.label, choice.action) for choice in self.reply.choices)

    def __repr__(self):
        media = f"[{self.reply.file_name or self.reply.media.type}] " if self.reply.media else ""
        return f"{media}{self.text}\n{list(self.buttons)}"

    @property
    def text(self):
        return visible((f"{self.verdict.text}\n\n" if self.verdict else "") + self.reply.text)

    def __contains__(self, words):
        return words in self.text


async def _commit_on_the_spot(connection):
    """The tests flush nothing to the disk, so it is not worth a visit to the connection's thread."""
    connection._direct.commit()


class School:
    """It is its own channel."""

    name = "school"
    fetches_media_later = False

    def __init__(self, folder, now, voices=(), course=None, database_kind=databases.USUAL):
        self.url = URL.create("sqlite", database=str(folder / "school.sqlite"))
        self.now = now
        self.course = course or load_course()
        self.teacher_code = None
        """The operator's, as of the next start."""
        self.word_list = WordList()
        """As of the next start."""
        self.transcriber = None
        """As of the next start."""
        self.activities = find_activities()
        """As of the next start."""
        self.random = Random(0)
        self.pupils = {}
        self.position = 0
        """Of the last message in any chat."""
        self.voices, self.model = voices, "synthetic"
        """As of the next start."""
        if database_kind == "postgresql":
            self.url = databases.new_postgres(migrated=True)
        else:
            databases.write_migrated_if_missing(self.url)

    async def __aenter__(self):
        """A start, with nothing kept but the database. Two schedulers run, each on its own connections."""
        self._stack, self._woken = AsyncExitStack(), set()
        self._stack.enter_context(mock.patch.object(sqlite.Connection, "commit", _commit_on_the_spot))
        self._stack.enter_context(databases.kept_open(self.url))
        turns = [self._process(), self._process()]
        context, scorer = turns[0].context, SyntheticScorer(self.model)
        # With no voices given, every example passes, and replies go without the audio.
        grader, speaker = Grader(scorer, 1), Speaker(context, self.voices or [FlawlessVoice()], scorer, 60)
        playing = speaker if self.voices else Speaker(context, [], scorer, 60)
        attachments, self._intake = Attachments(context, playing), Intake(context)
        self._stack.callback(grader.close)
        self._stack.callback(attachments.close)
        self._stack.push_async_callback(speaker.close)
        self._stack.push_async_callback(playing.close)
        self._stack.push_async_callback(self._intake.close)
        self.database, self._context = context.database, context
        self._answering = Answering(turns[0], grader, speaker)
        self._delivery = Delivery(context, partial(self._make, attachments))
        self._schedulers = [Scheduler(each) for each in turns]
        return self

    async def __aexit__(self, *_error):
        await self._stack.aclose()

    def pupil(self, name):
        return self.pupils.setdefault(name, Pupil(self, name))

    def sentence_with_ha(self):
        sentences = (sentence for topic in self.course.topics for sentence in topic.sentences)
        return next(s for s in sentences if all("ħ" in variant.ipa for variant in s.phrase().variants))

    async def tick(self):
        await asyncio.gather(*(scheduler.tick() for scheduler in self._schedulers))
        await self._delivery.reopen_due()
        await self._work()

    async def passes_to(self, days, hour, minute=0):
        self.now = (self.now + timedelta(days=days)).replace(hour=hour, minute=minute)
        await self.tick()

    async def sweep(self):
        """Works off all that is owed."""
        self._woken.update(row["person_id"] for row in self.sql(_OWED))
        await self._work()

    async def tidy(self):
        await delete_expired(self._context)
        await self._work()

    def sql(self, query, *parameters):
        return databases.sql(self.url, query, *parameters)

    async def receive(self, incoming, content, wait=True):
        await self._intake.receive(incoming, content)
        if wait:
            await self._work()

    async def join_link(self, code):
        return f"https://school.example/{code}"

    async def acknowledge(self, incoming):
        pass

    async def send(self, chat, reply):
        self.pupils[chat].seen.append(Seen(self.now, reply, self._making))
        self.position += 1
        return Sent(str(self.position), self.position)

    def _process(self):
        database = Database(self.url)
        self._stack.push_async_callback(database.close)
        context = Context(
            database,
            {self.name: self},
            lambda: self.now,
            timedelta(days=14),
            1,
            self._woken.add,
            teacher_code=self.teacher_code,
            random=self.random,
            word_list=self.word_list,
            transcriber=self.transcriber,
        )
        return Turns(context, self.course, Router(self.activities))

    async def _make(self, attachments, outbox_id):
        ((reply,),) = self.sql("SELECT reply FROM outbox WHERE id = ?", outbox_id)
        self._making = outbox.reply_of(SimpleNamespace(reply=json.loads(reply))).make
        await attachments.prepare(outbox_id)

    async def _work(self):
        while self._woken:
            query = f"{_OWED} WHERE person_id = ? ORDER BY is_notice, id"
            firsts = {row["is_reply"]: row["id"] for row in reversed(self.sql(query, self._woken.pop()))}
            if 1 in firsts:
                self._making = None
                await self._delivery.send(firsts[1], 0)
            if 0 in firsts:
                await self._answering.answer(firsts[0])


class Pupil:
    """Each act returns the bot's one reply, or a list where it is told how many `replies` to expect."""

    def __init__(self, school, name):
        self._school = school
        self.name = name
        self.feminine = False
        self.seen = []
        self.delay = timedelta()
        """How long their messages take to arrive."""

    async def begins(self, feminine=False):
        self.feminine = feminine
        await self.says("/start")
        return await self.taps_data(f"welcome:{'feminine' if feminine else 'masculine'}:")

    async def says(self, text, replies=1):
        return await self._sends(Kind.TEXT, text, replies=replies)

    async def taps(self, label, on=None, replies=1):
        on = on or self.seen[-1]
        matches = [choice.action for choice in on.reply.choices if label in visible(choice.label)]
        matches = [on.buttons[label]] if label in on.buttons else matches
        assert len(matches) == 1, (label, on)
        return await self.taps_data(matches[0], replies)

    async def taps_data(self, action, replies=1):
        return await self._sends(Kind.TAP, action, replies=replies)

    async def sends_file(self, name, data):
        return await self._sends(Kind.TABLE, content=data, attachment=Attachment(name, len(data), name))

    async def opens(self, sentence):
        seen = await self.taps_data(f"practice:show:{sentence.id}")
        while seen.reply.asks.activity == "sounds":
            seen = await self.taps_data(seen.reply.choices[-1].action)
        return seen

    async def reads_out(self, skill):
        """The sentence of the last prompt."""
        prompt = next(seen.reply.asks for seen in reversed(self.seen) if seen.reply.asks)
        variant = (
            self._school.course.sentence(prompt.item.partition("@")[0]).phrase(self.feminine).variants[0]
        )
        return await self.records(take(variant, skill))

    async def records(self, audio, replies=1):
        return await self._sends(Kind.AUDIO, content=audio, replies=replies)

    async def queues(self, kind, text="", content=None):
        """A message that is stored, and waits until the school next works."""
        await self._school.receive(self._incoming(kind, text, None), content, wait=False)

    async def queues_file(self, name, data):
        incoming = self._incoming(Kind.TABLE, "", Attachment(name, len(data), name))
        await self._school.receive(incoming, data, wait=False)

    @property
    def reminders(self):
        return [seen for seen in self.seen if seen.reply.notice]

    def notices(self, kind):
        return [seen for seen in self.reminders if seen.reply.notice.kind == kind]

    def _incoming(self, kind, text, attachment):
        self._school.position += 1
        position, name = self._school.position, self.name
        more = {"attachment": attachment, "sent_at": self._school.now - self.delay}
        return Incoming(School.name, name, str(position), (name,), kind, position, name, text, **more)

    async def _sends(self, kind, text="", content=None, attachment=None, replies=1):
        """With `replies=None`, any number will do."""
        before = len(self.seen)
        await self._school.receive(self._incoming(kind, text, attachment), content)
        new = self.seen[before:]
        if replies == 1 and len(new) == 2 and new[0].is_verdict and new[1].made_from:
            self.seen[before:] = new = [replace(new[1], verdict=new[0])]
        assert replies in (None, len(new)), new
        return new[0] if replies == 1 else new
