"""The training loop and its checkpoint."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

import torch
from torch import Tensor
from torch.nn import functional as F
from torch.utils.data import DataLoader

from arabscore.acoustic.audio import Samples
from arabscore.acoustic.network import Network, half_precision
from arabscore.errors import DataError
from arabscore.lab.friction import Marks
from arabscore.lab.training.augment import Augmenter
from arabscore.lab.training.batches import FRAMES_OF_CUT_CLIPS, FRAMES_OF_WHOLE_CLIPS, Batch, Batches
from arabscore.lab.training.corpus import Clip
from arabscore.lab.training.examples import Examples
from arabscore.lab.training.marking import mark
from arabscore.lab.training.recipe import Recipe

_MARK_AT = 0.22
"""The share of the run after which the clips are aligned, sifted and from then on cut."""
_WARM_UP = 0.04
_AVERAGE_OVER = 0.1
"""The saved weights are a moving average over about this share of the run."""


class Trainer:
    def __init__(
        self, network: Network, symbols: Sequence[str], clips: Sequence[Clip], noise: Samples, recipe: Recipe
    ) -> None:
        self._device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._on_gpu = self._device.type == "cuda"
        self._network = network
        network.prepare_for_training(self._device)
        self._symbols, self._clips, self._recipe = symbols, clips, recipe
        self._augmenter = Augmenter(recipe.augmentation, noise, self._device)
        self._parameters = [parameter for parameter in network.parameters() if parameter.requires_grad]
        self._optimiser = torch.optim.AdamW(
            self._parameters, betas=(0.9, 0.98), weight_decay=0.05, fused=True
        )
        self._marks: list[Marks | None] | None = None
        self.averaged = {name: tensor.clone() for name, tensor in network.state_dict().items()}
        self.step = 0

    @property
    def set_aside(self) -> list[Clip]:
        return [clip for clip, marks in zip(self._clips, self._marks or (), strict=False) if marks is None]

    def run(self, can_align: bool) -> Iterator[float]:
        """Trains to the recipe's last step, and yields the loss after each. A network that has been
        trained before `can_align` the clips at once.
        """
        marking_step = 0 if can_align else max(1, int(_MARK_AT * self._recipe.steps))
        weights = list(self._network.state_dict().values())
        pull = min(1.0, 1 / (_AVERAGE_OVER * self._recipe.steps))
        for end in (marking_step, self._recipe.steps):
            if self.step >= end:
                continue
            if self.step == marking_step:
                self._marks = mark(self._network.eval(), self._clips, self._symbols)
            self._network.train()
            for batch in self._batches(range(self.step, end)):
                loss = self._learn(batch)
                torch._foreach_lerp_(list(self.averaged.values()), weights, pull)
                self.step += 1
                yield loss

    def _batches(self, steps: range) -> DataLoader[Batch]:
        kept = [(clip, marks) for clip, marks in zip(self._clips, self._marks or (), strict=False) if marks]
        if kept:
            examples = Examples([clip for clip, _ in kept], [marks for _, marks in kept], self._recipe)
        else:
            examples = Examples(self._clips, None, self._recipe)
        batches = Batches(
            examples, FRAMES_OF_CUT_CLIPS if kept else FRAMES_OF_WHOLE_CLIPS, self._symbols, self._recipe
        )
        workers = min(2, os.cpu_count() or 1) if self._on_gpu else 0
        return DataLoader(batches, batch_size=None, sampler=steps, num_workers=workers)

    def _learn(self, batch: Batch) -> float:
        recipe = self._recipe
        torch.manual_seed(recipe.seed * 10**7 + self.step)
        done = (self.step + 1) / (recipe.steps + 1)
        for group in self._optimiser.param_groups:
            group["lr"] = recipe.learning_rate * min(done / _WARM_UP, 1.0, 0.05 + 1.5 * (1 - done))
        views = 2 if recipe.consistency else 1
        samples, lengths, rates = (t.to(self._device) for t in (batch.samples, batch.lengths, batch.rates))
        mel = self._augmenter.views(samples.float(), lengths, rates, batch.frames, views)
        with half_precision(self._device):
            heard = self._network(mel)
        sounds = int(batch.label_lengths.sum()) * views
        frames = torch.full((len(heard),), heard.shape[1])
        labels, label_lengths = batch.labels.repeat(views).to(self._device), batch.label_lengths.repeat(views)
        loss = ctc = F.ctc_loss(
            heard.transpose(0, 1), labels, frames, label_lengths, 0, "sum", zero_infinity=True
        )
        if views == 2:
            loss = ctc + recipe.consistency * min(1.0, done / _MARK_AT) * _disagreement(heard)
        self._optimiser.zero_grad()
        torch.autograd.backward(loss / sounds)
        torch.nn.utils.clip_grad_norm_(self._parameters, 1.0)
        self._optimiser.step()
        return float(ctc.detach()) / sounds

    def save(self, path: Path, identity: str) -> None:
        state = {
            "identity": identity,
            "step": self.step,
            "marks": self._marks,
            "weights": self._network.state_dict(),
            "averaged": self.averaged,
            "optimiser": self._optimiser.state_dict(),
        }
        partial = path.with_suffix(".partial")
        torch.save(state, partial)
        partial.replace(path)

    def restore(self, path: Path, identity: str) -> None:
        try:
            state = torch.load(path, map_location=self._device)
        except Exception as error:  # a damaged file can raise nearly anything while it is unpickled
            raise DataError(f"{path} is damaged. Delete it to start over.") from error
        if state["identity"] != identity:
            raise DataError(
                f"{path} is from a run with other recordings or settings. Delete it to start over."
            )
        self.step, self._marks, self.averaged = state["step"], state["marks"], state["averaged"]
        self._network.load_state_dict(state["weights"])
        self._optimiser.load_state_dict(state["optimiser"])


def _disagreement(log_posteriors: Tensor) -> Tensor:
    """Each view learns the other's posteriors: the voice and the room must not change what is heard."""
    other = log_posteriors.detach().roll(len(log_posteriors) // 2, 0)
    return F.kl_div(log_posteriors, other, reduction="sum", log_target=True)
