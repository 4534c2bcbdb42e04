"""Which names of a teacher's list have not joined."""

import re
from collections import Counter
from collections.abc import Sequence

from bot.learning.names import words_in
from bot.locales.direction import plain_name

_NUMBERING = re.compile(r"^[\d\s.)•*-]+")


def read_roster(text: str) -> list[str]:
    """A name on each line, or all on one line with commas. Numbers before the names are dropped."""
    lines = text.strip().splitlines()
    entries = re.split("[,;،]", text) if len(lines) == 1 else lines
    names = (plain_name(_NUMBERING.sub("", plain_name(entry))) for entry in entries)
    return [name for name in names if _words(name)]


def missing(roster: Sequence[str], joined: Sequence[str]) -> list[str]:
    """Word order, case and vowel marks do not matter. Part of a name counts if it fits only one."""
    absent, unmatched = list(roster), []
    for words in map(_words, joined):
        if same := [name for name in absent if _words(name) == words]:
            absent.remove(same[0])
        elif words:
            unmatched.append(words)
    for words in unmatched:
        near = [name for name in absent if words <= _words(name) or _words(name) <= words]
        if len(near) == 1:
            absent.remove(near[0])
    return absent


def same_name(one: str, other: str) -> bool:
    return _words(one) == _words(other)


def entry_of(name: str, roster: Sequence[str], classmates: Sequence[str]) -> str | None:
    """The entry that would be missing without this student."""
    absent = Counter(missing(roster, classmates)) - Counter(missing(roster, [*classmates, name]))
    own = (entry for entry in absent if _words(entry) <= _words(name) or _words(name) <= _words(entry))
    return next(own, None)


def _words(name: str) -> frozenset[str]:
    return frozenset(words_in(name))
