"""The steps that answer an inbox row. Each takes its id, and does no harm if it runs twice."""

from dataclasses import replace
from functools import partial

from bot import metrics
from bot.chat.trouble import Trouble, explain
from bot.errors import FileTooLarge, TryLater
from bot.imports import MAX_BYTES as MAX_TABLE_BYTES
from bot.media.speech import Speaker
from bot.messages import MAX_FILE_BYTES, Kind
from bot.pipeline.grading import Grader
from bot.pipeline.prepare import MessagePreparation, Response
from bot.pipeline.turns import Turns
from bot.store import blobs, inbox, people, schedules
from bot.store.models import InboxRow
from bot.store.outages import outlast


class Answering:
    def __init__(self, turns: Turns, grader: Grader, speaker: Speaker) -> None:
        self._turns = turns
        self._context = turns.context
        self._grader = grader
        self._speaker = speaker

    async def download(self, inbox_id: int) -> None:
        """Put the row's file in a blob."""
        context = self._context
        async with context.database.read() as session:
            row = await inbox.unfinished(session, inbox_id)
        attachment = inbox.message_of(row).attachment if row else None
        if row is None or row.blob_id is not None or attachment is None or inbox.message_of(row).onward:
            return
        if row.kind == Kind.TABLE and (attachment.size or 0) > MAX_TABLE_BYTES:
            return  # The tutor refuses it by its size.
        try:
            if (attachment.size or 0) > MAX_FILE_BYTES:
                raise FileTooLarge
            data = await context.channel(row.channel).download(attachment)
        except FileTooLarge:
            await self.give_up(inbox_id, Trouble.TOO_LARGE)
            return
        # Half an Ogg file decodes without an error, and would be graded as half a sentence.
        if len(data) < (attachment.size or 0):
            raise TryLater(f"got {len(data)} of {attachment.size} bytes")
        async with context.database.write() as session:
            if await inbox.is_unfinished(session, inbox_id):
                blob_id = await blobs.add(session, row.person_id, data, context.clock() + context.keep_blobs)
                await inbox.attach(session, inbox_id, blob_id)
                await context.allowance.charge(session, row.person_id, len(data), context.clock())

    async def answer(self, inbox_id: int) -> None:
        """Prepare, and then respond. If the handler leads on to more slow work, do the same for that."""
        is_owed = True
        while is_owed:
            async with self._context.database.read() as session:
                if (row := await inbox.unfinished(session, inbox_id)) is None:
                    return
                if row.kind in inbox.FILES and self._context.allowance.is_full(row.person_id):
                    await session.close()
                    if not await self._make_room(row.person_id):
                        await self.give_up(inbox_id, Trouble.FULL)
                        return
                preparation = MessagePreparation(session, row, self._turns, self._grader, self._speaker)
                response = await preparation.response()
            is_owed = await self._commit(row, response)

    async def give_up(self, inbox_id: int, trouble: Trouble) -> None:
        async with self._context.database.read() as session:
            row = await inbox.unfinished(session, inbox_id)
        if row:
            await self._commit(row, Response(partial(explain, trouble=trouble)))
            metrics.GIVEN_UP.labels(trouble).inc()

    async def _make_room(self, person_id: int) -> bool:
        allowance = self._context.allowance
        async with self._context.database.write() as session:
            await allowance.make_room(session, person_id, self._context.clock())
        return not allowance.is_full(person_id)

    async def _commit(self, seen: InboxRow, response: Response) -> bool:
        """Returns whether the row is still owed. The slow work is not lost while the storage fails."""
        return await outlast(partial(self._transact, seen, response), self._context.retry_wait_s)

    async def _transact(self, seen: InboxRow, response: Response) -> bool:
        """The one transaction: whatever the handler writes, its replies, and the row marked done."""
        context = self._context
        async with context.database.write() as session:
            person = await people.lock(session, seen.person_id)
            # First, since the handler may erase the row with its sender.
            if (finished := await inbox.finish(session, seen.id, context.clock())) is None:
                return False
            incoming, blob_id = finished
            if incoming.onward != inbox.message_of(seen).onward:
                await inbox.reopen(session, seen.id, incoming)
                return True  # Another process has run this handler meanwhile.
            turn = replace(
                await self._turns.begin(session, person), sent_at=incoming.sent_at or seen.received_at
            )
            await schedules.revive(session, person, turn.now)
            await response.respond(turn)
            if turn.onward:
                await inbox.reopen(session, seen.id, replace(incoming, onward=turn.onward[0]))
            if blob_id is not None and not response.keep_file:
                await blobs.remove(session, blob_id)
            addressed = await self._turns.post(turn, seen.channel, seen.chat)
        if not turn.onward:
            metrics.ANSWER_S.labels(seen.kind).observe((context.clock() - seen.received_at).total_seconds())
        for person_id in addressed:
            context.wake(person_id)
        return bool(turn.onward)
