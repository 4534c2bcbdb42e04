"""Fits the keys and values that stand in for Whisper's padding.

Whisper always heard 30 s, and its attention rests on the silence after the speech. Simply cut off,
a lone word's upper layers keep a cosine of about 0.6 to what Whisper would compute. With 16 fitted
slots a layer they keep 0.95, at next to no cost.
"""

from collections.abc import Sequence
from typing import NamedTuple

import torch
from torch import Tensor
from torch.nn import functional as F

from arabscore.acoustic.network import Network

_STEPS = 200
_QUERIES_PER_STEP = 256
_LEARNING_RATE = 0.06


class _Attention(NamedTuple):
    """Of the spoken frames, each (heads, frames, channels)."""

    queries: Tensor
    speech_weight: Tensor
    """The log of the summed attention to the speech, before the softmax."""
    from_speech: Tensor
    from_all: Tensor


def fit_padding(network: Network, mels: Sequence[Tensor]) -> None:
    """`mels` are a few short recordings, each (frames, mels)."""
    frames = 2 * len(network.positions)
    spoken = [len(mel) // 2 for mel in mels]
    # Whisper's features are floored 2 under their peak.
    padded = [F.pad(mel, (0, 0, 0, frames - len(mel)), value=float(mel.max()) - 2) for mel in mels]
    states = [network.embed(mel) for mel in padded]
    for layer in network.stack:
        slots = layer.padding.shape[2]
        layer.padding = layer.padding[:, :, :0]
        projected = [layer.project(state) for state in states]
        states = [layer(state)[0] for state in states]
        parts = [_attention(one, length) for one, length in zip(projected, spoken, strict=True)]
        target = _Attention(*(torch.cat(part, dim=1) for part in zip(*parts, strict=True)))
        layer.padding = _fit(target, projected[0][1:, :, spoken[0] :], slots)


def _attention(projected: Tensor, spoken: int) -> _Attention:
    queries, keys, values = projected
    queries = queries[:, :spoken] * queries.shape[-1] ** -0.5
    weights = queries @ keys.mT
    own = weights[..., :spoken]
    return _Attention(
        queries,
        own.logsumexp(-1, keepdim=True),
        own.softmax(-1) @ values[:, :spoken],
        weights.softmax(-1) @ values,
    )


@torch.enable_grad()
def _fit(target: _Attention, silence: Tensor, slots: int) -> Tensor:
    """Starts from the frames of one real padding, (2, heads, frames, channels), that draw most attention."""
    drawn = (target.queries[:, ::8] @ silence[0].mT).softmax(-1).mean(1)
    chosen = torch.multinomial(drawn + 1e-9, slots)[None, ..., None].expand(2, -1, -1, silence.shape[-1])
    padding = silence.gather(2, chosen).requires_grad_()
    optimiser = torch.optim.Adam([padding])
    for step in range(_STEPS):
        optimiser.param_groups[0]["lr"] = _LEARNING_RATE * (1 - step / _STEPS)
        rows = torch.randint(target.queries.shape[1], (_QUERIES_PER_STEP,))
        batch = _Attention(*(part[:, rows] for part in target))
        weights = torch.cat([batch.speech_weight, batch.queries @ padding[0].mT], dim=-1).softmax(-1)
        attended = weights[..., :1] * batch.from_speech + weights[..., 1:] @ padding[1]
        optimiser.zero_grad()
        torch.autograd.backward(F.mse_loss(attended, batch.from_all))
        optimiser.step()
    return padding.detach()
