"""The result of a story quiz."""

from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from arabscore.scoring.result import Result, WordStatus

TOP_MISTAKES = 3


@dataclass(frozen=True)
class Mistake:
    name: str
    """The scorer's words for a wrong sound, or the `WordStatus` of a word that was not said."""
    word: str
    tip: str | None = None


def mistakes_in(result: Result) -> list[Mistake]:
    """Each time that one was made, whereas the result's tips name three at most, once each."""
    found = []
    for word in result.words:
        if word.status is WordStatus.SAID:
            faulty = (letter for letter in word.letters if letter.flagged or letter.tip)
            found += [Mistake(letter.why, word.translit, letter.tip) for letter in faulty if letter.why]
        else:
            found.append(Mistake(word.status.value, word.translit))
    return found


def most_frequent(lines: Iterable[Sequence[Mistake]]) -> list[tuple[Mistake, int]]:
    """The first instance of each, and how often it was made. Of equals, the earlier leads."""
    made = [mistake for line in lines for mistake in line]
    first = {mistake.name: mistake for mistake in reversed(made)}
    counts = Counter(mistake.name for mistake in made)
    return [(first[name], count) for name, count in counts.most_common(TOP_MISTAKES)]
