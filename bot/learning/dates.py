"""A due date as a teacher types it."""

import re
from contextlib import suppress
from datetime import date, timedelta

_DAY_FIRST = re.compile(r"([0-9]{1,2})[./-]([0-9]{1,2})(?:[./-]((?:20)?[0-9]{2}))?\.?")
_HORIZON = timedelta(days=300)
"""Without it, last week's date would be taken for next year's."""


def parse_due(text: str, today: date) -> date | None:
    """15.6, 15/6/26 or 2026-06-15. None unless it is a real day, from today on and within a school year."""
    text, days = text.strip(), []
    if match := _DAY_FIRST.fullmatch(text):
        for year in [2000 + int(match[3]) % 100] if match[3] else [today.year, today.year + 1]:
            with suppress(ValueError):
                days.append(date(year, int(match[2]), int(match[1])))
    else:
        with suppress(ValueError):
            days.append(date.fromisoformat(text))
    return next((day for day in days if today <= day <= today + _HORIZON), None)
