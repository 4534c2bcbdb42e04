"""How much likelier a recording is when one label is swapped for another, or left out."""

from collections.abc import Sequence

import numpy as np

from arabscore.scoring.align import BLANK, Floats, Span, running_sums, stay


def swap_ratios(log_posteriors: Floats, labels: Sequence[int], reach: Sequence[Span], columns: int) -> Floats:
    """`ratios[i, c]` is log P(labels with c in place of label i) - log P(labels), over all CTC paths
    that emit c within the frames `reach[i]`. The blank's column is for leaving label i out.

    Neither a swap for a neighbour's label, nor leaving out what parts two equal labels, demands
    the blank that CTC puts between repeats: speech would run the two together.
    """
    running = running_sums(log_posteriors)
    before, _, total = _forward(running, labels)
    # The same pass on the mirrored problem scores what remains after t frames.
    after, from_label, _ = _forward(running_sums(log_posteriors[::-1]), labels[::-1])
    after, from_label = after[::-1, ::-1], from_label[::-1, ::-1]

    windows = [slice(low, high + 1) for low, high in reach]
    swapped = [
        stay(before[index, frames], running[:columns, frames], np.logaddexp) + after[index, frames]
        for index, frames in enumerate(windows)
    ]
    ratios = _log_sums(swapped).T
    ratios[:-1, BLANK] = _log_sums([before[:-1] + from_label[1:]])[:, 0]
    ratios[-1, BLANK] = before[-1, -1]
    return ratios - total


def _forward(running: Floats, labels: Sequence[int]) -> tuple[Floats, Floats, float]:
    """For each label and t: the paths over t frames that have emitted all earlier labels, and those
    that are on the label itself. Then the likelihood of the whole sequence.
    """
    ready, on_label = np.empty((2, len(labels), running.shape[1]))
    blank = either = running[BLANK]
    for index, label in enumerate(labels):
        ready[index] = either
        repeated = index and label == labels[index - 1]
        on_label[index] = stay(blank if repeated else either, running[label], np.logaddexp)
        # Being past a label is being on it, or on the blanks after it: one running sum covers both.
        either = np.logaddexp.accumulate(on_label[index] - running[BLANK]) + running[BLANK]
        if index + 1 < len(labels) and labels[index + 1] == label:
            blank = stay(on_label[index], running[BLANK], np.logaddexp)
    return ready, on_label, float(either[-1])


def _log_sums(blocks: Sequence[Floats]) -> Floats:
    """Each block's rows summed, as one column."""
    widths = [block.shape[1] for block in blocks]
    joined, starts = np.concatenate(blocks, axis=1), np.cumsum([0, *widths[:-1]])
    top = np.maximum(np.maximum.reduceat(joined, starts, axis=1), -1e300)
    scaled = np.exp(joined - np.repeat(top, widths, axis=1))
    with np.errstate(divide="ignore"):
        return np.asarray(top + np.log(np.add.reduceat(scaled, starts, axis=1)))
