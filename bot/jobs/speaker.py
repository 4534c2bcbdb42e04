"""The model voice: the best source that has a clip in time, and the baselines that clips give."""

import asyncio
import logging
from collections.abc import Coroutine, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from datetime import datetime, timedelta
from typing import Any

from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import Baseline, Phrase, Scorer
from arabscore.phonology.phrase import Variant
from arabscore.voices import Voice, VoiceError
from bot.jobs.context import Context
from bot.messages import Speech
from bot.store import clips

log = logging.getLogger(__name__)

_REST_S = 60
"""How long a voice that failed is passed over, unless it names a time itself."""
_THREADS_A_VOICE = 4


@dataclass(frozen=True)
class Spoken:
    clip_id: int
    robot: bool


@dataclass(frozen=True)
class _Job:
    task: asyncio.Task[int | None]
    late_at: float


@dataclass
class _Source:
    """A voice with threads of its own, so that one which hangs holds up no other."""

    voice: Voice
    pool: ThreadPoolExecutor = field(default_factory=lambda: ThreadPoolExecutor(_THREADS_A_VOICE, "voice"))
    jobs: dict[str, _Job] = field(default_factory=dict)
    rests_until: datetime | None = None


class Speaker:
    def __init__(self, context: Context, voices: Sequence[Voice], scorer: Scorer, wait_s: float) -> None:
        """`voices` go best first. The last is waited for up to `wait_s`, and all the others together too."""
        self._context = context
        self._sources = [_Source(voice) for voice in voices]
        self._scorer = scorer
        self._wait_s = wait_s
        self._listener = ThreadPoolExecutor(1, "baseline")
        self._measuring: set[int] = set()
        self._tasks: set[asyncio.Task[Any]] = set()

    async def say(self, speech: Speech) -> Spoken | None:
        """A clip that comes too late is still stored, for the next time."""
        async with self._context.database.read() as session:
            stored = await clips.by_voice(session, speech)
        loop = asyncio.get_running_loop()
        deadline = loop.time() + self._wait_s
        for source in self._sources:
            clip_id = stored.get(source.voice.name)
            if clip_id is None and (job := self._job(source, speech)):
                last = source is self._sources[-1]
                await asyncio.wait([job.task], timeout=self._wait_s if last else deadline - loop.time())
                clip_id = job.task.result() if job.task.done() else None
            if clip_id is not None:
                self._measure_later(source.voice, speech, clip_id)
                return Spoken(clip_id, robot=not source.voice.neural)
        return None

    async def baselines(
        self, session: AsyncSession, phrase: Phrase, teachers: Sequence[int]
    ) -> list[Baseline]:
        """Those that are ready. Scoring never waits for one."""
        neural = [source.voice.name for source in self._sources if source.voice.neural]
        taught = phrase.variants[0]
        speech = Speech(taught.arabic, taught.ipa)
        return await clips.baselines(session, speech, neural, teachers, self._scorer.model)

    def measure(self, speech: Speech, clip_id: int) -> None:
        """Store the clip's baseline for this model in the background, unless that was done."""
        if not speech.slow and clip_id not in self._measuring:
            self._measuring.add(clip_id)
            self._spawn(self._measure(speech, clip_id))

    async def close(self) -> None:
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
        for pool in (self._listener, *(source.pool for source in self._sources)):
            pool.shutdown(wait=False, cancel_futures=True)

    def _job(self, source: _Source, speech: Speech) -> _Job | None:
        """None while the voice rests or is late with something. The last has none to fall back on."""
        now, key = asyncio.get_running_loop().time(), clips.key(speech)
        late = any(job.late_at <= now for job in source.jobs.values())
        resting = source.rests_until is not None and self._context.clock() < source.rests_until
        if (late or resting) and source is not self._sources[-1]:
            return None
        if key not in source.jobs:
            source.jobs[key] = _Job(self._spawn(self._synthesise(source, speech)), now + self._wait_s)
        return source.jobs[key]

    async def _synthesise(self, source: _Source, speech: Speech) -> int | None:
        voice = source.voice
        try:
            work = source.pool.submit(voice.speak, Variant.parse(speech.arabic, speech.ipa), speech.slow)
            data = await asyncio.wrap_future(work)
            async with self._context.database.write() as session:
                clip_id = await clips.add(session, speech, voice.name, data)
        except Exception as error:
            known = isinstance(error, VoiceError)
            rest_s = error.retry_after_s if isinstance(error, VoiceError) else None
            source.rests_until = self._context.clock() + timedelta(seconds=rest_s or _REST_S)
            log.warning("The voice %s failed: %s", voice.name, error, exc_info=not known)
            return None
        finally:
            del source.jobs[clips.key(speech)]
        self._measure_later(voice, speech, clip_id)
        return clip_id

    def _measure_later(self, voice: Voice, speech: Speech, clip_id: int) -> None:
        # A robot's faults would excuse the student's.
        if voice.neural:
            self.measure(speech, clip_id)

    async def _measure(self, speech: Speech, clip_id: int) -> None:
        scorer, database = self._scorer, self._context.database
        try:
            async with database.read() as session:
                measured = await clips.is_measured(session, clip_id, scorer.model)
                data = None if measured else await clips.read(session, clip_id)
            if data:
                phrase = Phrase.from_ipa(speech.arabic, speech.ipa)
                work = self._listener.submit(lambda: scorer.baseline(scorer.listen(data), phrase))
                baseline = await asyncio.wrap_future(work)
                async with database.write() as session:
                    await clips.save_baseline(session, clip_id, scorer.model, baseline)
        except Exception:
            log.exception("Clip %d gave no baseline", clip_id)
        finally:
            self._measuring.discard(clip_id)

    def _spawn(self, work: Coroutine[Any, Any, Any]) -> asyncio.Task[Any]:
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        return task
