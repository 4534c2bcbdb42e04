"""The first step of every message: store it."""

import asyncio
import logging
from collections.abc import Collection, Sequence

from sqlalchemy.exc import SQLAlchemyError
from sqlalchemy.ext.asyncio import AsyncSession

from bot import metrics
from bot.errors import BotError
from bot.messages import Incoming
from bot.pipeline import floods, invites
from bot.pipeline.context import Context
from bot.store import blobs, inbox, owed, people
from bot.store.allowance import ROW_BYTES
from bot.store.models import Person

log = logging.getLogger(__name__)

_SHOW_WORK_S = 120


class Intake:
    def __init__(self, context: Context, invite_only: Collection[str] = ()) -> None:
        """`invite_only` names the channels on which a newcomer needs a code."""
        self._context = context
        self._invite_only = invite_only
        self._acknowledging: set[asyncio.Task[None]] = set()
        self._latest: dict[int, Incoming] = {}
        """For each person, the message whose sign of work is being renewed."""

    async def receive(self, incoming: Incoming, content: bytes | None) -> None:
        """If this raises, nothing was stored, and the channel must not confirm the message."""
        await self._receive([(incoming, content)])

    async def receive_all(self, batch: Sequence[Incoming]) -> None:
        """In one transaction, so that the last of a crowd does not wait behind the answers to the first."""
        await self._receive([(incoming, None) for incoming in batch])

    async def _receive(self, batch: Sequence[tuple[Incoming, bytes | None]]) -> None:
        context, now, stored = self._context, self._context.clock(), []
        async with context.database.write() as session:
            for incoming, content in batch:
                person = await people.identify(
                    session, incoming, now, admitted=self.is_open(incoming.channel)
                )
                inbox_id = await self.store(session, person, incoming)
                if inbox_id and content is not None:
                    blob_id = await blobs.add(session, person.id, content, now + context.keep_blobs)
                    await inbox.attach(session, inbox_id, blob_id)
                    await context.allowance.charge(session, person.id, len(content), now)
                stored.append((person, incoming, inbox_id))
        for person, incoming, inbox_id in stored:
            if inbox_id:
                self.announce(person, incoming)
            else:
                context.wake(person.id)

    def is_open(self, channel: str) -> bool:
        return channel not in self._invite_only

    async def store(self, session: AsyncSession, person: Person, incoming: Incoming) -> int | None:
        """The id of the row that is now owed. There is none for a repeat, for the rest of a flood or an
        album, and for a stranger's message, which is not kept.
        """
        context, now = self._context, self._context.clock()
        if not person.admitted and self.is_open(incoming.channel):
            person.admitted = True
        taken = incoming if person.admitted else await invites.admit(context, session, person, incoming)
        if taken is None or (inbox_id := await inbox.add(session, person.id, taken, now)) is None:
            return None
        size = ROW_BYTES + len(incoming.text.encode(errors="replace"))
        await context.allowance.charge(session, person.id, size, now)
        if not await floods.is_rest_of_album(session, person.id, inbox_id, taken.kind, now):
            if not await floods.is_flooding(session, person.id, taken.kind):
                return inbox_id
            await floods.tell(context, session, person, taken)
        # A skipped row stays, as done, so that the platform's repeat of it is known.
        await inbox.finish(session, inbox_id, now)
        return None

    def announce(self, person: Person, incoming: Incoming) -> None:
        """Call once the message is committed."""
        metrics.RECEIVED.labels(incoming.channel, incoming.kind).inc()
        self._context.wake(person.id)
        if person.admitted:
            # In the background, so that a slow platform does not hold up the next message.
            task = asyncio.create_task(self._acknowledge(person.id, incoming))
            self._acknowledging.add(task)
            task.add_done_callback(self._acknowledging.discard)

    async def close(self) -> None:
        for task in self._acknowledging:
            task.cancel()
        await asyncio.gather(*self._acknowledging, return_exceptions=True)

    async def _acknowledge(self, person_id: int, incoming: Incoming) -> None:
        """The sign is renewed for as long as a file of theirs waits."""
        if incoming.attachment:
            self._latest[person_id] = incoming
        try:
            channel, shown_s = self._context.channel(incoming.channel), 0.0
            while (lasts_s := await channel.acknowledge(incoming)) and shown_s < _SHOW_WORK_S:
                await asyncio.sleep(lasts_s)
                shown_s += lasts_s
                if self._latest.get(person_id) is not incoming or not await self._has_file_waiting(person_id):
                    break
        except (BotError, SQLAlchemyError) as error:
            log.info("No sign of work was shown: %s", error)
        finally:
            if self._latest.get(person_id) is incoming:
                del self._latest[person_id]

    async def _has_file_waiting(self, person_id: int) -> bool:
        async with self._context.database.read() as session:
            _, files = await owed.waiting(session, person_id)
        return files > 0
