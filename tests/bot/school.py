"""The real tutor, database, scheduler and delivery, stepped by hand on a clock that a test sets.

There is no queue and no platform. A take is the sounds that a student says, written as posteriors,
and the real pipeline grades them.
"""

import asyncio
import itertools
import json
from contextlib import AsyncExitStack
from dataclasses import dataclass
from datetime import datetime, timedelta
from types import SimpleNamespace

from sqlalchemy import URL

from arabscore import Scorer
from arabscore.phonology.sounds import base
from bot.course import load_course
from bot.jobs.answering import Answering
from bot.jobs.context import Context
from bot.jobs.delivery import Delivery
from bot.jobs.grading import Grader
from bot.jobs.intake import Intake
from bot.jobs.scheduler import Scheduler
from bot.jobs.speaker import Speaker
from bot.jobs.studio import Studio
from bot.jobs.turns import Turns
from bot.messages import Incoming, Kind, Reply, Sent
from bot.store import inbox, outbox
from bot.store.database import Database, migrate
from bot.tutor.router import Router, find_activities
from tests.bot.harness import visible
from tests.scoring import synthetic

HEBREW_ACCENT = {"ħ": "x", "ʕ": "ʔ", "r": "ɣ"}


class SyntheticScorer(Scorer):
    def __init__(self):
        super().__init__(SimpleNamespace(name="synthetic", symbols=synthetic.SYMBOLS, blank=0, knobs={}))

    def listen(self, audio):
        return synthetic.say(*json.loads(audio))


def take(variant, skill):
    """`skill` is how much of each of ħ, ʕ and r is right, from 0 to 1. The rest is its Hebrew stand-in."""
    sounds = [base(phoneme) for word in variant.words for phoneme in word.phonemes]
    right = min(max(skill, 1e-4), 0.999)
    parts = [{s: right, HEBREW_ACCENT[s]: 0.9995 - right} if s in HEBREW_ACCENT else s for s in sounds]
    return json.dumps(parts).encode()


@dataclass(frozen=True)
class Seen:
    at: datetime
    reply: Reply

    @property
    def text(self):
        return visible(self.reply.text)

    def __contains__(self, words):
        return words in self.text


class School:
    """It is its own channel."""

    name = "school"

    def __init__(self, folder, now, voices=()):
        self.url = URL.create("sqlite", database=str(folder / "school.sqlite"))
        self.now = now
        self.course = load_course()
        self.pupils = {}
        self.positions = itertools.count(1)
        self._voices = voices
        migrate(self.url)

    async def __aenter__(self):
        """A start, with nothing kept but the database. Two schedulers run, each on its own connections."""
        self._stack, self._woken = AsyncExitStack(), set()
        turns = [self._process(), self._process()]
        context, scorer = turns[0].context, SyntheticScorer()
        grader, speaker = Grader(scorer, 1), Speaker(context, self._voices, scorer, 60)
        studio, self._intake = Studio(context, speaker), Intake(context)
        self._stack.callback(grader.close)
        self._stack.callback(studio.close)
        self._stack.push_async_callback(speaker.close)
        self._stack.push_async_callback(self._intake.close)
        self.database = context.database
        self._answering = Answering(turns[0], grader, speaker)
        self._delivery = Delivery(context, studio.prepare)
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
        await self._work()

    async def receive(self, incoming, content):
        await self._intake.receive(incoming, content)
        await self._work()

    async def acknowledge(self, incoming):
        pass

    async def send(self, chat, reply):
        self.pupils[chat].seen.append(Seen(self.now, reply))
        position = next(self.positions)
        return Sent(str(position), position)

    def _process(self):
        database = Database(self.url)
        self._stack.push_async_callback(database.close)
        context = Context(
            database, {self.name: self}, lambda: self.now, timedelta(days=14), 1, self._woken.add
        )
        return Turns(context, self.course, Router(find_activities()))

    async def _work(self):
        while self._woken:
            people = [self._woken.pop()]
            async with self.database.read() as session:
                replies = await outbox.next_in_line(session, people)
                messages = await inbox.next_in_line(session, people)
            for row in replies:
                await self._delivery.send(row.id, 0)
            for row in messages:
                await self._answering.answer(row.id)


class Pupil:
    """Each act returns the bot's one reply."""

    def __init__(self, school, name):
        self._school = school
        self.name = name
        self.feminine = False
        self.seen = []

    async def begins(self, feminine=False):
        self.feminine = feminine
        await self.says("/start")
        return await self.taps_data(f"welcome:{'feminine' if feminine else 'masculine'}:")

    async def says(self, text):
        return await self._sends(Kind.TEXT, text)

    async def taps(self, label):
        (action,) = [choice.action for choice in self.seen[-1].reply.choices if label in choice.label]
        return await self.taps_data(action)

    async def taps_data(self, action):
        return await self._sends(Kind.TAP, action)

    async def opens(self, sentence):
        seen = await self.taps_data(f"practice:show:{sentence.id}")
        while seen.reply.asks.activity == "sounds":
            seen = await self.taps_data(seen.reply.choices[-1].action)
        return seen

    async def reads_out(self, skill):
        """The sentence of the last prompt."""
        prompt = next(seen.reply.asks for seen in reversed(self.seen) if seen.reply.asks)
        variant = self._school.course.sentence(prompt.item).phrase(self.feminine).variants[0]
        return await self.records(take(variant, skill))

    async def records(self, audio):
        return await self._sends(Kind.AUDIO, content=audio)

    @property
    def reminders(self):
        return [seen for seen in self.seen if seen.reply.notice]

    async def _sends(self, kind, text="", content=None):
        position, before = next(self._school.positions), len(self.seen)
        name = self.name
        incoming = Incoming(School.name, name, str(position), (name,), kind, position, name, text)
        await self._school.receive(incoming, content)
        (seen,) = self.seen[before:]
        return seen
