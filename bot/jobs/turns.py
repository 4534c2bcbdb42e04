"""The start and the end of a tutor's turn, whether a message or the clock began it."""

from dataclasses import dataclass, replace

from sqlalchemy.ext.asyncio import AsyncSession

from bot.course import Course
from bot.jobs.context import Context
from bot.messages import Notice
from bot.store import outbox
from bot.store.models import Person
from bot.tutor.activity import Turn
from bot.tutor.router import Router


@dataclass(frozen=True)
class Turns:
    context: Context
    course: Course
    router: Router

    def begin(self, session: AsyncSession, person: Person) -> Turn:
        return Turn(session, person, self.context.clock(), self.course, self.router.activities)

    async def post(self, turn: Turn, channel: str, chat: str, notice: Notice | None = None) -> None:
        """Put the turn's replies in the outbox, inside its transaction."""
        for reply in turn.replies:
            await outbox.add(
                turn.session,
                turn.person.id,
                replace(reply, notice=notice) if notice else reply,
                channel=channel,
                chat=chat,
                now=turn.now,
                keep_media=self.context.keep_blobs,
            )
