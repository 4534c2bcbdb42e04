"""What a new network takes from the recordings before its first step."""

from collections.abc import Sequence
from random import Random

import numpy as np
import torch
from torch import Tensor

from arabscore.acoustic.audio import SAMPLE_RATE
from arabscore.acoustic.network import Layer, Network, entering
from arabscore.acoustic.spectrum import HOP, log_mel
from arabscore.lab.training.augment import Augmenter
from arabscore.lab.training.corpus import Clip, sampling_weights
from arabscore.lab.training.padding import fit_padding

_CLIPS = 80
_PADDING_CLIPS = 18
_LONGEST = 6 * SAMPLE_RATE
_PRUNED_SHARE = 0.008
"""Of a layer's variance. That is about a third of its neurons."""
_BLOCK = 16
"""The int8 kernels are fastest on a multiple of this many neurons."""


@torch.no_grad()
def fit_to_speech(network: Network, clips: Sequence[Clip], seed: int) -> None:
    """The padding's stand-ins, which neurons matter, and how large each channel is."""
    drawn = Random(seed).choices(clips, list(sampling_weights(clips)), k=_CLIPS)
    speech = [clip.samples[:_LONGEST].astype(np.float32) for clip in drawn]
    mels = [torch.from_numpy(log_mel(samples)) for samples in speech[: _CLIPS // 2]]
    # Some neurons wake only for noise, or for a poor microphone.
    augmenter = Augmenter(1.0, np.zeros(0, np.float32))
    for samples in speech[_CLIPS // 2 :]:
        unhurried = torch.arange(len(samples) // HOP)[None]
        mels.append(augmenter.views(torch.from_numpy(samples)[None], unhurried, 1)[0])
    fit_padding(network, mels[:_PADDING_CLIPS])
    states = [network.embed(mel) for mel in mels]
    for number, layer in enumerate(network.stack, start=1):
        outputs = [layer(entering(number, state)) for state in states]
        states = [state for state, _ in outputs]
        layer.peaks = torch.stack([expanded.amax(0) for _, expanded in outputs]).mean(0)
        _prune(layer, torch.cat([expanded for _, expanded in outputs]))
    features = torch.cat([network.encode(mel) for mel in mels])
    network.head.mean, network.head.spread = features.mean(0), features.std(0).clamp(min=0.01)


def _prune(layer: Layer, expanded: Tensor) -> None:
    influence, weakest_first = layer.influence(expanded).sort()
    count = int((influence.cumsum(0) < _PRUNED_SHARE * influence.sum()).sum())
    layer.pruned[weakest_first[: count - count % _BLOCK]] = 1
    layer.usual = expanded.mean(0)
