"""The one bounded place where the model runs."""

import asyncio
from concurrent.futures import ThreadPoolExecutor

from arabscore import Result, Scorer, Verdict
from arabscore.pictures import score_card
from bot.messages import Media, MediaType
from bot.tutor.activity import Expected


class Grader:
    def __init__(self, scorer: Scorer, threads: int) -> None:
        self._scorer = scorer
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix="scoring")

    async def grade(self, audio: bytes, expected: Expected) -> tuple[Result, Media | None]:
        """The result, and its card if the take counts. Raises `AudioError`."""
        return await asyncio.wrap_future(self._executor.submit(self._grade, audio, expected))

    def close(self) -> None:
        self._executor.shutdown(wait=False, cancel_futures=True)

    def _grade(self, audio: bytes, expected: Expected) -> tuple[Result, Media | None]:
        result = self._scorer.score(audio, expected.phrase, options=expected.options)
        if result.score is None or result.verdict is Verdict.UNRELATED:
            return result, None
        return result, Media(MediaType.PICTURE, score_card(result, language=expected.options.language))
