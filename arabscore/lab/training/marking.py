"""Aligns the training clips with the model so far, and sets aside those whose label does not fit."""

import math
from collections import defaultdict
from collections.abc import Sequence

import numpy as np
import torch

from arabscore.acoustic.audio import SAMPLE_RATE
from arabscore.acoustic.network import Network, half_precision
from arabscore.acoustic.spectrum import HOP
from arabscore.lab.friction import Marks
from arabscore.lab.training.augment import Augmenter
from arabscore.lab.training.corpus import Clip
from arabscore.scoring.align import viterbi

_FRAME = 2 * HOP
_BATCH_S = 30
_ROUNDING = SAMPLE_RATE // 4
_DROP_AT_MOST = 0.05
_FITS_UNDER_NATS = 0.5


@torch.no_grad()
def mark(network: Network, clips: Sequence[Clip], symbols: Sequence[str]) -> list[Marks | None]:
    """None for a clip to set aside: misread, or with words that its text lacks."""
    device = network.positions.device
    spectra = Augmenter(0, np.zeros(0, np.float32), device)
    ids = {symbol: index for index, symbol in enumerate(symbols)}
    by_length = defaultdict(list)
    for index, clip in enumerate(clips):
        by_length[math.ceil(clip.length / _ROUNDING) * _ROUNDING].append(index)
    marks: list[Marks | None] = [None] * len(clips)
    misfit = np.full(len(clips), 1e3)
    for length, indices in by_length.items():
        rows = max(1, _BATCH_S * SAMPLE_RATE // length)
        for batch in (indices[start : start + rows] for start in range(0, len(indices), rows)):
            samples = torch.zeros(len(batch), length)
            for row, index in enumerate(batch):
                samples[row, : clips[index].length] = torch.from_numpy(clips[index].takes[0])
            mel = spectra.plain(samples.to(device))
            with half_precision(device):
                output = network(mel)
            for index, padded in zip(batch, output.double().cpu().numpy(), strict=True):
                clip = clips[index]
                heard = padded[: clip.length // _FRAME]
                if alignment := viterbi(heard, [[ids[sound] for sound in clip.sounds]]):
                    marks[index] = [(start * _FRAME, end * _FRAME) for start, end in alignment.spans]
                    misfit[index] = (heard.max(axis=1).sum() - alignment.log_probs[0]) / (
                        len(clip.sounds) + 3
                    )
    limit = max(_FITS_UNDER_NATS, float(np.quantile(misfit, 1 - _DROP_AT_MOST, method="higher")))
    return [found if nats <= limit else None for found, nats in zip(marks, misfit, strict=True)]
