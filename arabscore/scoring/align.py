"""CTC forced alignment.

A label sequence y1..yN is read as the states blank, y1, blank, ... yN, blank. The usual recursion
runs over frames. Here it runs over states, which are far fewer: staying in a state is a running
sum, so one `accumulate` fills that state's whole row.
"""

from collections.abc import Sequence
from dataclasses import dataclass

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
    rows = _BestPaths(running)
    tables = [rows.of(labels) for labels in candidates]
    totals = [float(max(row[-1] for row in table[-2:])) for table in tables]
    best = int(np.argmax(totals))
    if totals[best] == -np.inf:
        return None
    return Alignment(best, _backtrace(tables[best], candidates[best], running), tuple(totals))


def running_sums(log_posteriors: Floats) -> Floats:
    """`sums[column, t]` is the log-probability of that column on all of the first t frames."""
    sums = np.zeros((log_posteriors.shape[1], len(log_posteriors) + 1))
    np.cumsum(np.maximum(log_posteriors.T, LOG_FLOOR), axis=1, out=sums[:, 1:])
    return sums


def stay(entering: Floats, sums: Floats, combine: np.ufunc) -> Floats:
    """A state's row. `entering[t]` scores the paths that may step into it after t frames, and the
    result at t those that are in it on frame t, counted from 1. `combine` is max or log-sum.
    """
    row = np.empty_like(sums)
    row[..., 0] = -np.inf
    row[..., 1:] = combine.accumulate((entering - sums)[..., :-1], axis=-1) + sums[..., 1:]
    return row


class _BestPaths:
    """Variants of a phrase mostly start alike, so each prefix is computed once."""

    def __init__(self, running: Floats) -> None:
        self._running = running
        self._tree: dict[tuple[int, int], tuple[int, Floats, Floats]] = {}

    def of(self, labels: Sequence[int]) -> list[Floats]:
        table = [self._running[BLANK]]
        node = 0
        for position, label in enumerate(labels):
            if (node, label) not in self._tree:
                entering = _entering(table, labels, position)
                on_label = stay(entering, self._running[label], np.maximum)
                after = stay(on_label, self._running[BLANK], np.maximum)
                self._tree[node, label] = (len(self._tree) + 1, on_label, after)
            node, on_label, after = self._tree[node, label]
            table += [on_label, after]
        return table


def _entering(table: list[Floats], labels: Sequence[int], position: int) -> Floats:
    blank = table[2 * position]
    if position and labels[position] != labels[position - 1]:
        return np.maximum(blank, table[2 * position - 1])
    return blank


def _backtrace(table: list[Floats], labels: Sequence[int], running: Floats) -> tuple[Span, ...]:
    spans = []
    end = running.shape[1] - 1
    may_skip = True
    for position in reversed(range(len(labels))):
        on_label, after = table[2 * position + 1], table[2 * position + 2]
        if not may_skip or after[end] > on_label[end]:
            end = int((on_label - running[BLANK])[:end].argmax())
        start = int((_entering(table, labels, position) - running[labels[position]])[:end].argmax())
        spans.append((start, end))
        end = start
        may_skip = labels[position] != labels[position - 1]
    return tuple(reversed(spans))
