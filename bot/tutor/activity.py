"""What an activity is, and what it is given to work with."""

from collections.abc import Awaitable, Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from datetime import date, datetime
from zoneinfo import ZoneInfo

from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import Options, Phrase, Result, Verdict
from arabscore.phonology.phrase import Variant
from bot.course import Course
from bot.locales import Texts
from bot.messages import Chart, Choice, Excerpt, Line, Media, Prompt, Reply, Speech
from bot.store.models import InboxRow, Person


@dataclass(frozen=True)
class Turn:
    """One occasion to speak. Writes to `session` are committed with the replies, or not at all."""

    session: AsyncSession
    person: Person
    now: datetime
    course: Course
    activities: Sequence["Activity"]
    replies: list[Reply] = field(default_factory=list)

    @property
    def texts(self) -> Texts:
        return Texts(self.person.language, self.person.gender)

    @property
    def options(self) -> Options:
        """How this person's recordings are graded, and in which letters Arabic is written for them."""
        return Options(language=self.person.language)

    @property
    def feminine(self) -> bool:
        return self.person.gender == "feminine"

    @property
    def today(self) -> date:
        return self.now.astimezone(ZoneInfo(self.person.zone)).date()

    def say(
        self,
        lines: Iterable[Line],
        choices: Iterable[Choice] = (),
        *,
        media: Media | None = None,
        make: Speech | Chart | None = None,
        asks: Prompt | None = None,
        about: Prompt | None = None,
    ) -> None:
        self.replies.append(Reply(tuple(lines), tuple(choices), media, asks, about, make=make))

    def button(self, label: str, activity: str, verb: str, target: str | int = "") -> Choice:
        """`label` is the key of a text."""
        return Choice(self.texts(label), action(activity, verb, target))

    @property
    def menu_button(self) -> Choice:
        return self.button("button-menu", "welcome", "menu")

    async def menu(self) -> list[Choice]:
        """A way into each activity that offers one now."""
        entries = [await activity.entry(self) for activity in self.activities if activity.entry]
        return [entry for entry in entries if entry]

    async def ways_on(self) -> list[Choice]:
        """The top of the menu, and a button for the rest: three, which every channel can show."""
        return [*(await self.menu())[:2], self.menu_button]


@dataclass(frozen=True)
class Expected:
    """What a recording is graded against."""

    phrase: Phrase
    options: Options
    ways_on: Sequence[Choice] = ()
    """The buttons for a take that turns out to be something else."""


@dataclass(frozen=True)
class Take:
    """A recording of the expected phrase that got a score."""

    note: InboxRow
    result: Result
    card: Media

    @property
    def passed(self) -> bool:
        return self.result.verdict is Verdict.EXCELLENT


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
    scheduled: Callable[[Turn], Awaitable[None]] | None = None
    """Runs when a person's schedule of this name falls due. It may say nothing."""
    entry: Callable[[Turn], Awaitable[Choice | None]] | None = None
    rank: int = 100
    """Lower comes first in the menu."""


def action(activity: str, verb: str, target: str | int = "") -> str:
    """What a button sends. It names its target, so a late or repeated tap means the same thing."""
    return f"{activity}:{verb}:{target}"


def number(target: str) -> int | None:
    """None unless the target is a number that fits the database's integers."""
    return int(target) if target.isascii() and target.isdecimal() and len(target) <= 18 else None


def spoken(variant: Variant, *, slow: bool = False, after: Excerpt | None = None) -> Speech:
    return Speech(variant.arabic, variant.ipa, slow, after)
