"""Aligns the training clips, and sets aside those whose label does not fit."""

from collections.abc import Sequence

import numpy as np
import torch

from arabscore.acoustic.network import Head
from arabscore.acoustic.spectrum import HOP
from arabscore.lab.friction import Marks
from arabscore.lab.training.batches import Batch
from arabscore.lab.training.corpus import Clip
from arabscore.lab.training.features import unpack
from arabscore.phonology.sounds import base
from arabscore.scoring.align import viterbi
from arabscore.scoring.vocabulary import Vocabulary

_DROP_AT_MOST = 0.05
_FITS_UNDER_NATS = 0.5


Aligned = tuple[Marks, float]
"""The marks, and by how many nats a sound the model's own reading beats the label."""


@torch.no_grad()
def align(head: Head, vocabulary: Vocabulary, batch: Batch, clips: Sequence[Clip]) -> list[Aligned | None]:
    """`batch` holds these clips whole. None for one that is too short for its label."""
    emitted = head.eval()(unpack(batch.features)).log_softmax(-1).numpy()
    aligned: list[Aligned | None] = []
    for row, timing, clip in zip(emitted, batch.timing.numpy(), clips, strict=True):
        edges = timing[::2] * HOP
        edges = edges[edges < clip.length]
        heard = vocabulary.merge(row)[: len(edges) - 1]
        if found := viterbi(heard, [[vocabulary.column(base(sound)) for sound in clip.sounds]]):
            misfit = (heard.max(axis=1).sum() - found.log_probs[0]) / (len(clip.sounds) + 3)
            aligned.append(
                ([(int(edges[start]), int(edges[end])) for start, end in found.spans], float(misfit))
            )
        else:
            aligned.append(None)
    return aligned


def sift(aligned: Sequence[Aligned | None]) -> list[Marks | None]:
    """None for a clip to set aside: misread, or with words that its text lacks."""
    misfits = [one[1] if one else 1e3 for one in aligned]
    limit = max(_FITS_UNDER_NATS, float(np.quantile(misfits, 1 - _DROP_AT_MOST, method="higher")))
    return [one[0] if one and one[1] <= limit else None for one in aligned]
