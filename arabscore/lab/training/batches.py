"""Batches of examples. A batch depends on its step alone, so a resumed run sees the same data."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

import torch
from torch import Tensor
from torch.utils.data import Dataset

from arabscore.acoustic.audio import SAMPLE_RATE
from arabscore.acoustic.spectrum import HOP
from arabscore.errors import DataError
from arabscore.lab.training.examples import Example, Examples
from arabscore.lab.training.recipe import Recipe

# A few fixed shapes keep a GPU's kernels from being planned anew at each step.
FRAMES_OF_WHOLE_CLIPS = (192, 448, 704, 704, 1024)
FRAMES_OF_CUT_CLIPS = (128, 192, 256, 320, 448, 448, 640)
_DRAWS_PER_ROW = 200


class Batch(NamedTuple):
    samples: Tensor
    lengths: Tensor
    rates: Tensor
    frames: int
    labels: Tensor
    label_lengths: Tensor


class Batches(Dataset[Batch]):
    def __init__(
        self, examples: Examples, shapes: Sequence[int], symbols: Sequence[str], recipe: Recipe
    ) -> None:
        self._examples, self._shapes, self._recipe = examples, shapes, recipe
        self._ids = {symbol: index for index, symbol in enumerate(symbols)}

    def __getitem__(self, step: int) -> Batch:
        random = Random(f"{self._recipe.seed}/{step}")
        first = random.choice(self._shapes)
        for frames in (
            first,
            *(shape for shape in self._shapes if shape > first),
            max(FRAMES_OF_WHOLE_CLIPS),
        ):
            if examples := self._draw(frames * HOP / SAMPLE_RATE, random):
                return self._collate(examples, frames)
        raise DataError("The recordings are too long to start on. Add some that last under 10 seconds.")

    def _draw(self, seconds: float, random: Random) -> list[Example]:
        rows = max(1, round(self._recipe.batch_s / seconds))
        examples: list[Example] = []
        for _ in range(rows * _DRAWS_PER_ROW):
            if example := self._examples.draw(seconds, random):
                examples.append(example)
                if len(examples) == rows:
                    break
        return examples

    def _collate(self, examples: list[Example], frames: int) -> Batch:
        lengths = [len(example.samples) for example in examples]
        samples = torch.zeros(
            len(examples), (max(lengths) // SAMPLE_RATE + 1) * SAMPLE_RATE, dtype=torch.float16
        )
        for row, example in enumerate(examples):
            samples[row, : lengths[row]] = torch.from_numpy(example.samples)
        return Batch(
            samples=samples,
            lengths=torch.tensor(lengths),
            rates=torch.tensor([example.rate for example in examples]),
            frames=frames,
            labels=torch.tensor([self._ids[sound] for example in examples for sound in example.sounds]),
            label_lengths=torch.tensor([len(example.sounds) for example in examples]),
        )
