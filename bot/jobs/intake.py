"""The first step of every message: store it."""

import asyncio
import logging

from bot.errors import BotError
from bot.jobs.context import Context
from bot.messages import Incoming
from bot.store import blobs, inbox, people

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, context: Context) -> None:
        self._context = context
        self._acknowledging: set[asyncio.Task[None]] = set()

    async def receive(self, incoming: Incoming, content: bytes | None) -> None:
        """If this raises, nothing was stored, and the channel must not confirm the message."""
        context, now = self._context, self._context.clock()
        async with context.database.write() as session:
            person = await people.identify(session, incoming, now)
            row = await inbox.add(session, person.id, incoming, now)
            if row is None:
                return
            if content is not None:
                row.blob_id = await blobs.add(session, person.id, content, now + context.keep_blobs)
        # In the background, so that a slow platform does not hold up the next message.
        task = asyncio.create_task(self._acknowledge(incoming))
        self._acknowledging.add(task)
        task.add_done_callback(self._acknowledging.discard)
        context.wake(person.id)

    async def close(self) -> None:
        for task in self._acknowledging:
            task.cancel()
        await asyncio.gather(*self._acknowledging, return_exceptions=True)

    async def _acknowledge(self, incoming: Incoming) -> None:
        try:
            await self._context.channel(incoming.channel).acknowledge(incoming)
        except BotError as error:
            log.info("No sign of work was shown: %s", error)
