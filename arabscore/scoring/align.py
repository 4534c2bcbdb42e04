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
    totals = _best_totals(running, candidates)
    best = int(np.argmax(totals))
    if totals[best] == -np.inf:
        return None
    return Alignment(best, _backtrace(candidates[best], running), totals)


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


def _best_totals(running: Floats, candidates: Sequence[Sequence[int]]) -> tuple[float, ...]:
    """A row holds, for each t, the best path through a prefix, measured against t blanks. The blanks
    after a label then cost nothing. Variants of a phrase mostly start alike, so each prefix is done once,
    and all prefixes of one length together.
    """
    gains = running - running[BLANK]
    rows, last_labels = np.zeros((1, running.shape[1])), [BLANK]
    row_of = [0] * len(candidates)
    totals = [0.0] * len(candidates)
    for position in range(max(map(len, candidates))):
        going = [index for index, labels in enumerate(candidates) if position < len(labels)]
        steps: dict[tuple[int, int], int] = {}
        for index in going:
            row_of[index] = steps.setdefault((row_of[index], candidates[index][position]), len(steps))
        ready = rows[[row for row, _ in steps]]
        for place, (row, label) in enumerate(steps):
            if label == last_labels[row]:  # a repeat needs a blank before it
                ready[place] = np.append(-np.inf, ready[place, :-1])
        last_labels = [label for _, label in steps]
        rows = np.fmax.accumulate(stay(ready, gains[last_labels], np.fmax), axis=1)
        for index in going:
            if position + 1 == len(candidates[index]):
                totals[index] = rows[row_of[index], -1]
    return tuple(float(total + running[BLANK, -1]) for total in totals)


def _table(labels: Sequence[int], running: Floats) -> list[Floats]:
    """The row of each state."""
    table = [running[BLANK]]
    for position, label in enumerate(labels):
        on_label = stay(_entering(table, labels, position), running[label], np.maximum)
        table += [on_label, stay(on_label, running[BLANK], np.maximum)]
    return table


def _entering(table: list[Floats], labels: Sequence[int], position: int) -> Floats:
    blank = table[2 * position]
    if position and labels[position] != labels[position - 1]:
        return np.maximum(blank, table[2 * position - 1])
    return blank


def _backtrace(labels: Sequence[int], running: Floats) -> tuple[Span, ...]:
    table, spans = _table(labels, running), []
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
