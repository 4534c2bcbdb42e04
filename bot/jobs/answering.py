"""The steps that answer an inbox row. Each takes its id, and does no harm if it runs twice."""

import logging
from collections.abc import Awaitable, Callable
from functools import partial

from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import AudioError
from bot.course import Course
from bot.errors import FileTooLarge, TryLater
from bot.jobs.context import Context
from bot.jobs.grading import Grader
from bot.locales import Texts
from bot.messages import MAX_FILE_BYTES, Kind
from bot.store import blobs, inbox, outbox, people
from bot.store.models import InboxRow, Person
from bot.tutor.activity import Turn
from bot.tutor.router import Router
from bot.tutor.trouble import Trouble, explain

log = logging.getLogger(__name__)

Respond = Callable[[Turn], Awaitable[None]]


class Answering:
    def __init__(self, context: Context, course: Course, router: Router, grader: Grader) -> None:
        self._context = context
        self._course = course
        self._router = router
        self._grader = grader

    async def download(self, inbox_id: int) -> None:
        """Put the row's recording in a blob."""
        context = self._context
        async with context.database.read() as session:
            row = await inbox.unfinished(session, inbox_id)
        attachment = inbox.message_of(row).attachment if row else None
        if row is None or row.blob_id is not None or attachment is None:
            return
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
            if row := await inbox.unfinished(session, inbox_id):
                expires_at = context.clock() + context.keep_blobs
                row.blob_id = await blobs.add(session, row.person_id, data, expires_at)

    async def answer(self, inbox_id: int) -> None:
        async with self._context.database.read() as session:
            row = await inbox.unfinished(session, inbox_id)
        if row is None:
            return
        if row.kind == Kind.AUDIO:
            await self._commit(row, await self._grade(row))
        else:
            await self._commit(row, partial(self._router.answer, incoming=inbox.message_of(row)))

    async def give_up(self, inbox_id: int, trouble: Trouble) -> None:
        async with self._context.database.read() as session:
            row = await inbox.unfinished(session, inbox_id)
        if row:
            await self._commit(row, partial(explain, trouble=trouble))

    async def _grade(self, row: InboxRow) -> Respond:
        async with self._context.database.read() as session:
            turn = self._turn(session, await session.get_one(Person, row.person_id), row)
            asked = await self._router.expect(turn, inbox.message_of(row))
            audio = await blobs.read(session, row.person_id, row.blob_id)
        if asked is None:
            return partial(explain, trouble=Trouble.NO_PROMPT)
        if not audio:
            return partial(explain, trouble=Trouble.INCOMPLETE if audio is None else Trouble.EMPTY)
        prompt, expected = asked
        try:
            result, card = await self._grader.grade(audio, expected)
        except AudioError as error:
            log.info("Message %d is not readable audio: %s", row.id, error)
            return partial(explain, trouble=Trouble.UNREADABLE)
        return partial(self._router.graded, prompt=prompt, result=result, card=card)

    async def _commit(self, seen: InboxRow, respond: Respond) -> None:
        """The one transaction: whatever the tutor writes, its replies, and the row marked done."""
        context = self._context
        async with context.database.write() as session:
            person = await people.lock(session, seen.person_id)
            row = await inbox.unfinished(session, seen.id)
            if row is None:
                return
            turn = self._turn(session, person, row)
            await respond(turn)
            for reply in turn.replies:
                await outbox.add(
                    session,
                    person.id,
                    reply,
                    channel=row.channel,
                    chat=row.chat,
                    now=turn.now,
                    keep_media=context.keep_blobs,
                )
            row.done_at = turn.now
        context.wake(person.id)

    def _turn(self, session: AsyncSession, person: Person, row: InboxRow) -> Turn:
        texts = Texts(person.language)
        return Turn(session, person, row, self._context.clock(), self._course, texts, self._router.activities)
