"""The first step of every message: store it."""

import asyncio
import logging
from collections.abc import Collection

from sqlalchemy.ext.asyncio import AsyncSession

from bot.errors import BotError
from bot.jobs import invites
from bot.jobs.context import Context
from bot.messages import Incoming
from bot.store import blobs, inbox, people
from bot.store.models import InboxRow, Person

log = logging.getLogger(__name__)


class Intake:
    def __init__(self, context: Context, invite_only: Collection[str] = ()) -> None:
        """`invite_only` names the channels on which a newcomer needs a code."""
        self._context = context
        self._invite_only = invite_only
        self._acknowledging: set[asyncio.Task[None]] = set()

    async def receive(self, incoming: Incoming, content: bytes | None) -> None:
        """If this raises, nothing was stored, and the channel must not confirm the message."""
        context, now = self._context, self._context.clock()
        async with context.database.write() as session:
            person = await people.identify(session, incoming, now, admitted=self.is_open(incoming.channel))
            row = await self.store(session, person, incoming)
            if row and content is not None:
                row.blob_id = await blobs.add(session, person.id, content, now + context.keep_blobs)
        if row or not person.admitted:
            self.announce(person, incoming)

    def is_open(self, channel: str) -> bool:
        return channel not in self._invite_only

    async def store(self, session: AsyncSession, person: Person, incoming: Incoming) -> InboxRow | None:
        """None for a repeat, and for a message from a stranger, which is not kept."""
        person.admitted = person.admitted or self.is_open(incoming.channel)
        taken = incoming if person.admitted else await invites.admit(self._context, session, person, incoming)
        return await inbox.add(session, person.id, taken, self._context.clock()) if taken else None

    def announce(self, person: Person, incoming: Incoming) -> None:
        """Call once the message is committed."""
        self._context.wake(person.id)
        if person.admitted:
            # In the background, so that a slow platform does not hold up the next message.
            task = asyncio.create_task(self._acknowledge(incoming))
            self._acknowledging.add(task)
            task.add_done_callback(self._acknowledging.discard)

    async def close(self) -> None:
        for task in self._acknowledging:
            task.cancel()
        await asyncio.gather(*self._acknowledging, return_exceptions=True)

    async def _acknowledge(self, incoming: Incoming) -> None:
        try:
            await self._context.channel(incoming.channel).acknowledge(incoming)
        except BotError as error:
            log.info("No sign of work was shown: %s", error)
