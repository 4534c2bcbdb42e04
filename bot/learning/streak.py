"""Days of practice in a row."""

from datetime import date

from bot.learning.timetable import DAY, Timetable

_MAX_GAP_DAYS = 7


def current(streak: int, practised_on: date | None, today: date, timetable: Timetable) -> int:
    """Today is not over, so it cannot break a streak. Nor can a day that the student keeps quiet."""
    if practised_on is None or (gap := (today - practised_on).days) > _MAX_GAP_DAYS:
        return 0
    missed = (practised_on + offset * DAY for offset in range(1, gap))
    return streak if all(map(timetable.is_quiet, missed)) else 0
