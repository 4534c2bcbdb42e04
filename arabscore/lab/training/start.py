"""What a new network takes from the recordings before its first step."""

from collections.abc import Sequence
from random import Random

import numpy as np
import torch

from arabscore.acoustic.audio import SAMPLE_RATE
from arabscore.acoustic.network import Network
from arabscore.acoustic.spectrum import log_mel
from arabscore.lab.training.corpus import Clip, sampling_weights
from arabscore.lab.training.padding import fit_padding

_CLIPS = 60
_PADDING_CLIPS = 18
_LONGEST = 6 * SAMPLE_RATE


@torch.no_grad()
def fit_to_speech(network: Network, clips: Sequence[Clip], seed: int) -> None:
    """The padding's stand-ins, and how large each channel is."""
    drawn = Random(seed).choices(clips, list(sampling_weights(clips)), k=_CLIPS)
    mels = [torch.from_numpy(log_mel(clip.samples[:_LONGEST].astype(np.float32))) for clip in drawn]
    fit_padding(network, mels[:_PADDING_CLIPS])
    states = [network.embed(mel) for mel in mels]
    for layer in network.stack:
        outputs = [layer(state) for state in states]
        states = [state for state, _ in outputs]
        layer.peaks = torch.stack([expanded.amax(0) for _, expanded in outputs]).mean(0)
    features = torch.cat([network.encode(mel) for mel in mels])
    network.head.mean, network.head.spread = features.mean(0), features.std(0).clamp(min=0.01)
