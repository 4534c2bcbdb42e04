"""Compares the greedy decode with the tokens: forced alignment finds a path even for another sentence."""

from collections.abc import Collection, Sequence

from arabscore.scoring.align import BLANK
from arabscore.scoring.rules import rules
from arabscore.scoring.take import Take


def edit_distance(expected: Sequence[Collection[int]], heard: Sequence[int]) -> int:
    """Levenshtein's, where each expected place has a set of matches. `BLANK` in it makes it optional."""
    row = list(range(len(heard) + 1))
    for matches in expected:
        skip = BLANK not in matches
        diagonal = row[0]
        row[0] = left = diagonal + skip
        for place, column in enumerate(heard, start=1):
            above = row[place]
            left += 1
            if above + skip < left:  # comparisons, since min() would double the time
                left = above + skip
            if diagonal < left:
                left = diagonal + (column not in matches)
            row[place], diagonal = left, above
    return row[-1]


def distance_ratio(take: Take) -> float:
    """A known learner's error is a match: راح with a Hebrew ר and ח is an honest try."""
    vocabulary = take.heard.vocabulary
    expected = []
    for token in take.target.tokens:
        known = rules().known_errors(token) if take.on("known_errors_match") else {}
        expected.append(
            {*token.members, *(vocabulary.column(sound) for sound in known if vocabulary.has(sound))}
        )
    return edit_distance(expected, [sound.column for sound in take.heard.greedy]) / len(expected)
