"""Compares the greedy decode with the tokens: forced alignment finds a path even for another sentence."""

from collections.abc import Collection, Sequence

import numpy as np

from arabscore.scoring.align import BLANK
from arabscore.scoring.rules import rules
from arabscore.scoring.take import Take


def edit_distance(expected: Sequence[Collection[int]], heard: Sequence[int]) -> int:
    """Levenshtein's, where each expected place has a set of matches. `BLANK` in it makes it optional."""
    steps = np.arange(len(heard) + 1)
    row = steps
    for matches in expected:
        reached = row + (BLANK not in matches)
        swaps = np.array([column not in matches for column in heard], dtype=bool)
        reached[1:] = np.minimum(reached[1:], row[:-1] + swaps)
        row = np.minimum.accumulate(reached - steps) + steps
    return int(row[-1])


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
