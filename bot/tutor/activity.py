"""What an activity is, and what it is given to work with."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import datetime

from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import Options, Phrase, Result
from bot.course import Course
from bot.locales import Texts
from bot.messages import Choice, Line, Media, Prompt, Reply
from bot.store.models import InboxRow, Person


@dataclass(frozen=True)
class Turn:
    """One message being answered. Writes to `session` are committed with the replies, or not at all."""

    session: AsyncSession
    person: Person
    message: InboxRow
    now: datetime
    course: Course
    texts: Texts
    activities: Sequence["Activity"]
    replies: list[Reply] = field(default_factory=list)

    def say(
        self,
        lines: Iterable[Line],
        choices: Iterable[Choice] = (),
        *,
        media: Media | None = None,
        asks: Prompt | None = None,
        about: Prompt | None = None,
    ) -> None:
        self.replies.append(Reply(tuple(lines), tuple(choices), media, asks, about))

    async def menu(self) -> list[Choice]:
        """A way into each activity that offers one."""
        return [await activity.entry(self) for activity in self.activities if activity.entry]


@dataclass(frozen=True)
class Expected:
    """What a recording is graded against."""

    phrase: Phrase
    options: Options


@dataclass(frozen=True)
class Take:
    """A recording of the expected phrase that got a score."""

    result: Result
    card: Media


@dataclass(frozen=True)
class Speaking:
    """How an activity takes recordings. Both functions are given the item of its `Prompt`."""

    expect: Callable[[Turn, str], Awaitable[Expected | None]]
    """Only reads. None if the item no longer exists."""
    scored: Callable[[Turn, str, Take], Awaitable[None]]


Handler = Callable[[Turn, str], Awaitable[None]]


@dataclass(frozen=True)
class Activity:
    """If a handler says nothing, the student is told that the button is stale or the text unknown."""

    name: str
    commands: Mapping[str, Handler] = field(default_factory=dict)
    """By command, without the slash. The handler is given the rest of the text."""
    taps: Mapping[str, Handler] = field(default_factory=dict)
    """By the verb of an `action`. The handler is given its target, which a client can forge."""
    speaking: Speaking | None = None
    typed: Callable[[Turn, str, str], Awaitable[None]] | None = None
    """Takes the item of this activity's open prompt, and the text typed in answer."""
    entry: Callable[[Turn], Awaitable[Choice]] | None = None
    rank: int = 100
    """Lower comes first in the menu."""


def action(activity: str, verb: str, target: str | int = "") -> str:
    """What a button sends. It names its target, so a late or repeated tap means the same thing."""
    return f"{activity}:{verb}:{target}"
