"""The one bounded place where the model runs, and the threads for the tutor's other slow work."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from time import perf_counter
from typing import TypeVar, TypeVarTuple

from arabscore import AudioError, Result, Scorer, Verdict
from arabscore.acoustic.audio import decode
from arabscore.pictures import score_card
from bot import metrics
from bot.chat.activity import Expected
from bot.messages import Media, MediaType
from bot.pipeline.copies import is_copy
from bot.store.sent_voices import SentVoices

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


class Grader:
    def __init__(self, scorer: Scorer, threads: int) -> None:
        self._scorer = scorer.limited(threads)
        # The model need not wait while the next note is decoded, or the last one is graded and drawn.
        self._scoring = ThreadPoolExecutor(threads + 2, thread_name_prefix="scoring")
        self._files = ThreadPoolExecutor(2, thread_name_prefix="files")

    async def grade(
        self, audio: bytes, expected: Expected, ours: SentVoices
    ) -> tuple[Result, Media | None] | None:
        """The result, and its card if the take counts. None for a copy of one of `ours`.

        Raises `AudioError`.
        """
        if audio in ours.clips:
            return None
        return await self.with_scorer(_graded, audio, expected, ours)

    async def can_read(self, audio: bytes) -> bool:
        try:
            await self.compute(decode, audio)
        except AudioError:
            return False
        return True

    async def compute(self, function: Callable[[*_Arguments], _T], *arguments: *_Arguments) -> _T:
        return await asyncio.get_running_loop().run_in_executor(self._files, function, *arguments)

    async def with_scorer(self, function: Callable[[Scorer, *_Arguments], _T], *arguments: *_Arguments) -> _T:
        loop = asyncio.get_running_loop()
        return await loop.run_in_executor(self._scoring, function, self._scorer, *arguments)

    def close(self) -> None:
        for executor in (self._scoring, self._files):
            executor.shutdown(wait=False, cancel_futures=True)


def _graded(
    scorer: Scorer, audio: bytes, expected: Expected, ours: SentVoices
) -> tuple[Result, Media | None] | None:
    started = perf_counter()
    heard = scorer.listen(audio)
    if is_copy(heard.samples, ours):
        return None
    if expected.among:
        result = scorer.choose(heard, expected.among, expected.options)
    else:
        result = scorer.grade(heard, expected.phrase, expected.options)
    metrics.SCORING_S.observe(perf_counter() - started)
    metrics.SCORED.labels(result.verdict).inc()
    if result.score is None or result.verdict is Verdict.UNRELATED or expected.among:
        return result, None
    return result, Media(MediaType.PICTURE, score_card(result, expected.options.language))
