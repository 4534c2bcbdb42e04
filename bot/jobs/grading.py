"""The one bounded place where the model runs, and the threads for the tutor's other slow work."""

import asyncio
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import suppress
from typing import Any

from arabscore import Result, Scorer, Verdict
from arabscore.pictures import score_card
from bot import metrics
from bot.messages import Media, MediaType
from bot.tutor.activity import Expected, Pending


class Grader:
    def __init__(self, scorer: Scorer, threads: int) -> None:
        self._scorer = scorer
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix="scoring")
        # A card takes one core, so it is drawn while the next note is decoded on another.
        self._cards = ThreadPoolExecutor(1, thread_name_prefix="cards")
        self._files = ThreadPoolExecutor(2, thread_name_prefix="files")

    async def grade(self, audio: bytes, expected: Expected) -> tuple[Result, Media | None]:
        """The result, and its card if the take counts. Raises `AudioError`."""
        result = await asyncio.wrap_future(self._executor.submit(self._score, audio, expected))
        if result.score is None or result.verdict is Verdict.UNRELATED:
            return result, None
        card = await asyncio.wrap_future(self._cards.submit(score_card, result, expected.options.language))
        return result, Media(MediaType.PICTURE, card)

    async def work_out(self, pending: Pending) -> Future[Any]:
        """Returns it finished. Its error, if any, is for the handler that asked."""
        if pending.listens:
            future = self._executor.submit(pending.function, self._scorer, *pending.arguments)
        else:
            future = self._files.submit(pending.function, *pending.arguments)
        with suppress(Exception):
            await asyncio.wrap_future(future)
        return future

    def close(self) -> None:
        for executor in (self._executor, self._cards, self._files):
            executor.shutdown(wait=False, cancel_futures=True)

    def _score(self, audio: bytes, expected: Expected) -> Result:
        with metrics.SCORING_S.time():
            result = self._scorer.score(audio, expected.phrase, options=expected.options)
        metrics.SCORED.labels(result.verdict).inc()
        return result
