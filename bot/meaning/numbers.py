"""Numbers and clock times, in words or digits, each as one value."""

import re
from collections.abc import Mapping, Sequence

_PARTS = {"רבע": 15, "חצי": 30, "quarter": 15, "half": 30}
_CLOCK = re.compile(r"(\d{1,2})[:.]([0-5]\d)")
_PRICE = re.compile(r"(\d{1,9})\.(\d\d)")
_SHEKELS = ("שקל", "שקלימ", "שח", "shekel", "shekels", "nis")
_COSTS = re.compile("[וש]?(?:עול(?:ה|ימ|ות)|י?על[הו]|עלתה|ה?מחיר)|costs?|price")
_DIGITS = re.compile(r"\d{1,9}|\d{1,3}(?:,\d{3}){1,2}")


def amounts(words: Sequence[str], values: Mapping[str, int], before: str = "") -> list[tuple[int, str]]:
    """Each reading of the first words, as how many it takes and its value. 4:30 is also four and a half.

    3.50 is a time, unless the word `before` it or the next one makes it a price.
    """
    clock, price = _CLOCK.fullmatch(words[0]), _PRICE.fullmatch(words[0])
    if price and (not clock or _COSTS.fullmatch(before) or (words[1:] and words[1] in _SHEKELS)):
        return [(1, {"00": price[1], "50": _time(int(price[1]), 30)}.get(price[2], words[0]))]
    if clock:
        hour = int(clock[1])
        return [(1, _time(hour - 12 if hour > 12 else hour, int(clock[2])))]
    if words[0].endswith(".5") and _DIGITS.fullmatch(words[0][:-2]):
        return [(1, _time(int(words[0][:-2].replace(",", "")), 30))]
    size, value = _whole(words, values)
    found = [(size, str(value))] if size else []
    rest = words[size:]
    if size and rest:
        joined = rest[1:] if rest[0] == "and" else [rest[0].removeprefix("ו"), *rest[1:]]
        more, minutes = _minutes(joined, values)
        if more and minutes >= 5 and (value <= 12 or _PARTS.get(joined[0]) == 30):
            found.insert(0, (size + len(rest) - len(joined) + more, _time(value, minutes)))
    size, minutes = _minutes(words, values)
    if size and (rest := words[size:]) and minutes % 5 == 0 and minutes <= 30:
        apart = rest[0] in ("to", "past")
        more, hour = _whole(rest[1:] if apart else [rest[0][1:], *rest[1:]], values)
        if more and 0 < hour <= 12 and (apart or rest[0][0] == "ל"):
            time = _time(hour, minutes) if rest[0] == "past" else _time(hour - 1 or 12, 60 - minutes)
            found.insert(0, (size + apart + more, time))
    return found


def with_prices(text: str) -> str:
    """3.50 as 3.5 and 15.00 as 15, which no clock shows."""
    return re.sub(r"(?<=\d)(?:(\.5)0|\.00)(?!\d)", r"\1", text)


def _time(hour: int, minutes: int) -> str:
    return f"{hour}:{minutes:02}" if minutes else str(hour)


def _minutes(words: Sequence[str], values: Mapping[str, int]) -> tuple[int, int]:
    if words and words[0] in _PARTS:
        return 1, _PARTS[words[0]]
    size, value = _whole(words, values)
    return (size, value) if value < 60 else (0, 0)


def _whole(words: Sequence[str], values: Mapping[str, int]) -> tuple[int, int]:
    """How many of the first words make one number, and the number."""
    if words and _DIGITS.fullmatch(words[0]):
        return 1, int(words[0].replace(",", ""))
    size = total = last = 0
    for word in words:
        added = size > 0 and word not in values and word.startswith("ו")
        value = values.get(word[1:] if added else word)
        if value is None:
            break
        if not size:
            total = last = value
        elif value in (100, 1000) and last < value and not added:
            total, last = total - last + last * value, last * value
        elif value == 10 and last < 10 and not added:
            total, last = total + 10, last + 10
        elif last >= 20 and last % 10 == 0 and len(str(value)) < len(str(last)):
            total, last = total + value, value
        else:
            break
        size += 1
    return size, total
