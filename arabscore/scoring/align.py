"""CTC forced alignment.

A label sequence y1..yN is read as the states blank, y1, blank, ... yN, blank. The usual recursion
runs over frames. Here it runs over states, which are far fewer: staying in a state is a running
sum, so one `accumulate` fills that state's whole row.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

BLANK = 0
"""The blank's column in every array of posteriors."""
LOG_FLOOR = -1e3
"""Running sums need finite terms."""

Floats = NDArray[np.float64]
Span = tuple[int, int]


@dataclass(frozen=True)
class Alignment:
    index: int
    """Which of the candidate sequences fits best."""
    spans: tuple[Span, ...]
    """For each of its labels, the frames [start, end) that emit it."""
    log_probs: tuple[float, ...]
    """The best path of every candidate; -inf for one that needs more frames than there are."""


def viterbi(log_posteriors: Floats, candidates: Sequence[Sequence[int]]) -> Alignment | None:
    """Aligns the candidate with the likeliest path. None when the frames are too few for any."""
    running = running_sums(log_posteriors)
    gains = running - running[BLANK]
    totals = tuple(float(total + running[BLANK, -1]) for total in _best_totals(gains, candidates))
    best = int(np.argmax(totals))
    if totals[best] == -np.inf:
        return None
    return Alignment(best, _backtrace(candidates[best], gains), totals)


def running_sums(log_posteriors: Floats) -> Floats:
    """`sums[column, t]` is the log-probability of that column on all of the first t frames."""
    sums = np.zeros((log_posteriors.shape[1], len(log_posteriors) + 1))
    np.cumsum(np.maximum(log_posteriors.T, LOG_FLOOR), axis=1, out=sums[:, 1:])
    return sums


def stay(entering: Floats, sums: Floats, combine: np.ufunc) -> Floats:
    """A state's row. `entering[t]` scores the paths that may step into it after t frames, and the
    result at t those that are in it on frame t, counted from 1. `combine` is max or log-sum.
    """
    row = np.empty(sums.shape)
    row[..., 0] = -np.inf
    combine.accumulate((entering - sums)[..., :-1], -1, None, row[..., 1:])
    row += sums
    return row


class _Level(NamedTuple):
    """The prefixes of one length."""

    parents: NDArray[np.intp]
    labels: NDArray[np.intp]
    repeats: list[int]
    """Those whose last label is also their parent's."""
    complete: list[tuple[int, int]]
    """(candidate, prefix) for each candidate of this length."""


@lru_cache(maxsize=256)
def _prefix_tree(candidates: tuple[tuple[int, ...], ...]) -> list[_Level]:
    levels, last_labels = [], [BLANK]
    row_of = [0] * len(candidates)
    for position in range(max(map(len, candidates))):
        going = [index for index, labels in enumerate(candidates) if position < len(labels)]
        steps: dict[tuple[int, int], int] = {}
        for index in going:
            row_of[index] = steps.setdefault((row_of[index], candidates[index][position]), len(steps))
        repeats = [place for place, (row, label) in enumerate(steps) if label == last_labels[row]]
        last_labels = [label for _, label in steps]
        complete = [(index, row_of[index]) for index in going if position + 1 == len(candidates[index])]
        levels.append(_Level(np.array([row for row, _ in steps]), np.array(last_labels), repeats, complete))
    return levels


def _best_totals(gains: Floats, candidates: Sequence[Sequence[int]]) -> list[float]:
    """Variants of a phrase mostly start alike, so each prefix is done once, a whole level at a time."""
    rows, totals = np.zeros((1, gains.shape[1])), [0.0] * len(candidates)
    for level in _prefix_tree(tuple(map(tuple, candidates))):
        ready = rows.take(level.parents, 0)
        for place in level.repeats:
            ready[place] = _after_a_blank(ready[place])
        rows = _past(ready, gains.take(level.labels, 0))
        for index, place in level.complete:
            totals[index] = rows[place, -1]
    return totals


def _past(ready: Floats, gain: Floats) -> Floats:
    """For each t, the best path that has emitted one more label by then. Paths are measured against
    t blanks, so the blanks after a label cost nothing.
    """
    return np.fmax.accumulate(stay(ready, gain, np.fmax), -1)


def _after_a_blank(row: Floats) -> Floats:
    return np.append(-np.inf, row[:-1])


def _backtrace(labels: Sequence[int], gains: Floats) -> tuple[Span, ...]:
    row, steps = np.zeros(gains.shape[1]), []
    for position, label in enumerate(labels):
        repeated = position > 0 and label == labels[position - 1]
        ready = _after_a_blank(row) if repeated else row
        row = _past(ready, gains[label])
        steps.append((ready - gains[label], row, repeated))
    spans, latest = [], len(row) - 1
    for entering, row, repeated in reversed(steps):
        end = int(row[: latest + 1].argmax())
        start = int(entering[:end].argmax())
        spans.append((start, end))
        latest = start - repeated
    return tuple(reversed(spans))
