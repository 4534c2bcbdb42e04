"""What every job works with."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from datetime import timedelta
from random import Random, SystemRandom

from sqlalchemy.ext.asyncio import AsyncSession

from bot.errors import TryLater
from bot.imports import WordList
from bot.media.transcriber import Transcriber
from bot.messages import Channel, Clock, Reply
from bot.store import outbox
from bot.store.allowance import Allowance
from bot.store.database import Database

_MAX_WAIT_S = 60


@dataclass(frozen=True)
class Context:
    database: Database
    channels: Mapping[str, Channel]
    clock: Clock
    keep_blobs: timedelta
    retry_wait_s: float
    """The first wait after a failure. Each later one is twice as long."""
    wake: Callable[[int], None]
    """Says that this person's inbox or outbox has changed. A lost call only costs a wait for the sweep."""
    teacher_code: str | None = field(default=None, repr=False)
    random: Random = field(default_factory=SystemRandom)
    allowance: Allowance = field(default_factory=Allowance)
    word_list: WordList = field(default_factory=WordList)
    transcriber: Transcriber | None = None

    def wait_after(self, failures: int) -> float:
        """In seconds, given the failures before this one."""
        return min(_MAX_WAIT_S, self.retry_wait_s * 2.0 ** min(failures, 20))

    async def post(
        self, session: AsyncSession, person_id: int, reply: Reply, channel: str, chat: str
    ) -> None:
        """Queues a reply that no activity wrote."""
        await outbox.add(
            session,
            person_id,
            reply,
            channel=channel,
            chat=chat,
            now=self.clock(),
            keep_media=self.keep_blobs,
        )

    def channel(self, name: str) -> Channel:
        if name not in self.channels:
            raise TryLater(f"the {name} channel is not configured in this process")
        return self.channels[name]
