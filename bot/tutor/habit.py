"""The student's days: the streak, and the schedule of the daily review."""

from bot.learning import streak
from bot.learning.timetable import Timetable
from bot.messages import Line
from bot.store import schedules
from bot.store.models import Schedule
from bot.tutor.activity import Turn

REVIEW = "review"


async def schedule(turn: Turn) -> Schedule:
    return await schedules.of(turn.session, turn.person, REVIEW, turn.now)


async def timetable(turn: Turn) -> Timetable:
    return schedules.timetable(turn.person, await schedule(turn))


async def streak_days(turn: Turn) -> int:
    return streak.current(turn.person.streak, turn.person.practised_on, turn.today, await timetable(turn))


async def streak_lines(turn: Turn) -> list[Line]:
    """One day is no streak yet."""
    days = await streak_days(turn)
    return turn.texts.lines("streak", days=days) if days > 1 else []


async def practised(turn: Turn) -> list[Line]:
    """Count today as a day of practice. The first time in a day, returns the news of the streak."""
    person = turn.person
    # A move to a zone further west can bring yesterday back.
    if person.practised_on is not None and person.practised_on >= turn.today:
        return []
    person.streak, person.practised_on = await streak_days(turn) + 1, turn.today
    return await streak_lines(turn)
