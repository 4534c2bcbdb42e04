"""How an attempt counts once a teacher has had their say, and how far homework has come."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import date
from enum import StrEnum
from statistics import fmean

from arabscore.scoring.result import GOOD_FROM
from bot.learning.report import whole

OVERRULED_AT_MOST = 60
"""Of a take that a teacher marked down: low enough for the summary to count it as hard."""


@dataclass(frozen=True)
class Mark:
    """One attempt's."""

    day: date
    given: int
    excellent: bool
    """Like `given`, by the scorer."""
    overruled: bool = False
    lowered: bool = False
    """It was not excellent, and a teacher found even its score too kind."""

    @property
    def is_right(self) -> bool:
        return self.excellent != self.overruled

    @property
    def is_teachers(self) -> bool:
        return self.overruled or self.lowered

    @property
    def score(self) -> int:
        if not self.is_teachers:
            return self.given
        return max(self.given, GOOD_FROM) if self.is_right else min(self.given, OVERRULED_AT_MOST)

    def meets(self, pass_mark: int | None) -> bool:
        """A teacher's word outweighs the number."""
        return pass_mark is None or (self.is_right if self.is_teachers else self.given >= pass_mark)


class Status(StrEnum):
    ON_TIME = "on-time"
    LATE = "late"
    MISSING = "missing"
    OPEN = "open"
    """Not finished, and not yet due."""
    AWAY = "away"
    """Not finished, by one who was not in the class when it was due."""


@dataclass(frozen=True)
class Attendance:
    """When a student was in a class."""

    away: tuple[tuple[date, date], ...]
    """Each from the day that they left, up to the day that they joined."""

    def owes(self, due_on: date) -> bool:
        """Whether homework of that date is held against them."""
        return not any(left_on <= due_on < joined_on for left_on, joined_on in self.away)


@dataclass(frozen=True)
class Progress:
    """Of one student with one homework."""

    left: tuple[str, ...]
    """What to open for each step that is left."""
    finished_on: date | None
    score: int | None
    """None until it is begun."""

    def status(self, due_on: date, today: date, attendance: Attendance) -> Status:
        is_owed = attendance.owes(due_on)
        if self.finished_on:
            return Status.LATE if is_owed and self.finished_on > due_on else Status.ON_TIME
        if not is_owed:
            return Status.AWAY
        return Status.OPEN if today <= due_on else Status.MISSING


def sentence_progress(
    ids: Iterable[str], marks: Mapping[str, Sequence[Mark]], set_on: date, due_on: date, pass_mark: int | None
) -> Progress:
    """Each sentence needs a take that meets the mark: since the homework was set, or a right one from before.

    The score is the mean of the bests, with 0 for a sentence not said. It stands once the homework is both
    finished and due, whatever later reviews bring.
    """
    counted = {id: [each for each in marks.get(id, ()) if each.day >= set_on or each.is_right] for id in ids}
    done = {
        id: min((each.day for each in own if each.meets(pass_mark)), default=None)
        for id, own in counted.items()
    }
    left = tuple(id for id, day in done.items() if day is None)
    finished_on = None if left else max([set_on, *filter(None, done.values())])
    until = max(finished_on, due_on) if finished_on else date.max
    bests = [max((each.score for each in own if each.day <= until), default=0) for own in counted.values()]
    return Progress(left, finished_on, whole(fmean(bests)) if any(counted.values()) else None)
