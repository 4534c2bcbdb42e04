"""All that is slow about a message, done before its transaction."""

import logging
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import partial
from typing import TypeVar, TypeVarTuple

from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import AudioError, Scorer
from bot.chat.preparation import Respond
from bot.chat.trouble import Trouble, explain
from bot.chat.turn import Turn
from bot.media.speech import Speaker
from bot.messages import Kind, Prompt, Speeches
from bot.pipeline.grading import Grader
from bot.pipeline.turns import Turns
from bot.store import blobs, inbox, outbox, people, sent_voices
from bot.store.models import InboxRow

log = logging.getLogger(__name__)

_T = TypeVar("_T")
_Arguments = TypeVarTuple("_Arguments")


@dataclass(frozen=True)
class Response:
    respond: Respond
    keep_file: bool = False
    """The message's file is a recording of the sender's own that could be read."""


class MessagePreparation:
    """The `Preparation` of one message. Closing its session ends a read, and a later query begins one."""

    def __init__(
        self, session: AsyncSession, row: InboxRow, turns: Turns, grader: Grader, speaker: Speaker
    ) -> None:
        self.session = session
        self._row = row
        self._turns = turns
        self._router = turns.router
        self._grader = grader
        self._speaker = speaker
        self._turn: Turn | None = None

    async def response(self) -> Response:
        row, incoming = self._row, inbox.message_of(self._row)
        if incoming.onward:
            return Response(await self._router.answer(self, incoming), keep_file=True)
        if row.kind == Kind.AUDIO:
            return await self._recording(await outbox.prompt_for(self.session, incoming))
        if row.kind == Kind.TABLE:
            return Response(await self._router.table(self, row))
        return Response(await self._router.answer(self, incoming))

    async def turn(self) -> Turn:
        if self._turn is None:
            person = await people.get(self.session, self._row.person_id)
            self._turn = await self._turns.begin(self.session, person)
        return self._turn

    async def compute(self, function: Callable[[*_Arguments], _T], *arguments: *_Arguments) -> _T:
        await self.session.close()
        return await self._grader.compute(function, *arguments)

    async def listen(self, function: Callable[[Scorer, *_Arguments], _T], *arguments: *_Arguments) -> _T:
        await self.session.close()
        return await self._grader.with_scorer(function, *arguments)

    async def transcribe(self, blob_id: int) -> str | None:
        transcriber, language = self._turns.context.transcriber, (await self.turn()).texts.language
        audio = await blobs.read(self.session, self._row.person_id, blob_id)
        await self.session.close()
        return await transcriber.transcribe(audio, language) if transcriber and audio is not None else None

    async def playable(self, examples: Iterable[Speeches], count: int) -> list[Speeches]:
        teachers = await self._teachers()
        await self.session.close()
        checked = await self._speaker.search(examples, count, teachers) if count else {}
        return [example for example, passed in checked.items() if passed]

    async def _teachers(self) -> tuple[int, ...]:
        classroom = (await self.turn()).classroom
        return classroom.teachers if classroom else ()

    async def _recording(self, prompt: Prompt | None) -> Response:
        session, row, router = self.session, self._row, self._router
        audio = await blobs.read(session, row.person_id, row.blob_id)
        if prompt and router.is_ungraded(prompt):
            await session.close()
            readable = audio is not None and await self._grader.can_read(audio)
            return Response(await router.recorded(self, prompt, row), keep_file=readable)
        if (asked := await router.expect(await self.turn(), prompt)) is None:
            return Response(partial(explain, trouble=Trouble.NO_PROMPT))
        prompt, expected = asked
        unreadable = partial(router.unreadable, prompt=prompt)
        if not audio:
            return Response(
                partial(unreadable, trouble=Trouble.INCOMPLETE if audio is None else Trouble.EMPTY)
            )
        teachers = await self._teachers()
        baselines = await self._speaker.baselines(session, expected.phrase, teachers)
        options = replace(expected.options, baselines=[*expected.options.baselines, *baselines])
        ours = await sent_voices.of(session, row, expected.phrase, teachers)
        await session.close()
        try:
            graded = await self._grader.grade(audio, replace(expected, options=options), ours)
        except AudioError as error:
            log.info("Message %d is not readable audio: %s", row.id, error)
            return Response(partial(unreadable, trouble=Trouble.UNREADABLE))
        if graded is None:
            return Response(partial(unreadable, trouble=Trouble.OUR_CLIP))
        respond = partial(router.graded, note=row, asked=asked, result=graded[0], card=graded[1])
        return Response(respond, keep_file=True)
