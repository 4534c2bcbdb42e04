"""When a weekly message goes. Unlike a reminder, one that was missed is still worth sending."""

from dataclasses import dataclass
from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

from bot.learning.timetable import DAY, GRACE, MORNING, NIGHT

WEEK = timedelta(days=7)
SUNDAY = 6


@dataclass(frozen=True)
class Weekly:
    zone: ZoneInfo
    weekday: int
    """Monday is 0."""
    at: time

    def last_slot(self, now: datetime) -> datetime:
        """The latest that is not after `now`."""
        today = now.astimezone(self.zone).date()
        day = today - (today.weekday() - self.weekday) % 7 * DAY
        slot = self._moment(day, self.at)
        return slot if slot <= now else self._moment(day - WEEK, self.at)

    def next_slot(self, now: datetime) -> datetime:
        return self._moment(self._last_day(now) + WEEK, self.at)

    def covers_from(self, now: datetime) -> datetime:
        """The slot before the last, so that a week with a clock change leaves no hour out."""
        return self._moment(self._last_day(now) - WEEK, self.at)

    def week(self, now: datetime) -> date:
        """The Sunday that begins the last slot's week. Moving the slot cannot give a week two messages."""
        day = self._last_day(now)
        return day - (day.weekday() - SUNDAY) % 7 * DAY

    def held_until(self, now: datetime) -> datetime | None:
        """A late message waits for the morning. None if it may go now."""
        local = now.astimezone(self.zone)
        if now - self.last_slot(now) <= GRACE or MORNING <= local.time() < NIGHT:
            return None
        morning = self._moment(local.date() + DAY if local.time() >= NIGHT else local.date(), MORNING)
        return min(morning, self.next_slot(now))

    def _last_day(self, now: datetime) -> date:
        day = self.last_slot(now).astimezone(self.zone).date()
        # Where the clocks skip the hour before midnight, a slot can land on the next day.
        return day - (day.weekday() - self.weekday) % 7 * DAY

    def _moment(self, day: date, at: time) -> datetime:
        return datetime.combine(day, at, self.zone).astimezone(UTC)
