"""From manifests to a model folder."""

import hashlib
import time
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict, dataclass, replace
from pathlib import Path

import numpy as np
import torch
from rich.console import Console
from rich.progress import MofNCompleteColumn, Progress

from arabscore.acoustic.audio import SAMPLE_RATE
from arabscore.acoustic.folder import BLANK, DEFAULT_FOLDER, DESCRIPTION_FILE, WEIGHTS_FILE, Description
from arabscore.acoustic.network import Network, save_weights
from arabscore.cache import cache_folder
from arabscore.errors import DataError
from arabscore.lab.manifest import Row, read_manifest
from arabscore.lab.training.corpus import Clip, load_clips, load_speech
from arabscore.lab.training.recipe import Recipe
from arabscore.lab.training.trainer import Trainer

CHECKPOINT_FILE = "checkpoint.pt"
_CHECKPOINT_EVERY_S = 60
_LOG_LINES = 20


@dataclass(frozen=True)
class Sources:
    manifests: Sequence[Path]
    noise: Sequence[Path] = ()
    held_out: Sequence[str] = ()
    """Speakers to leave out."""
    start_from: Path | None = None
    """A model folder to continue from. Its encoder, layers and adapter rank replace the recipe's."""


def train(sources: Sources, recipe: Recipe, folder: Path, console: Console) -> Description:
    """Writes the model into `folder`. After an interruption, it goes on from its checkpoint there."""
    checkpoint = folder / CHECKPOINT_FILE
    if (folder / DESCRIPTION_FILE).exists() and not checkpoint.exists():
        raise DataError(f"{folder} already holds a model. Choose another folder.")
    rows = _rows(sources)
    with Progress(*Progress.get_default_columns(), MofNCompleteColumn(), console=console) as progress:
        reading = progress.add_task("Reading", total=len(rows))
        clips = load_clips(rows, cache_folder() / "clips", lambda count: progress.advance(reading, count))
        noise = np.concatenate([np.zeros(0, np.float32), *map(load_speech, sources.noise)])
        description = _describe(clips, recipe, sources.start_from)
        torch.manual_seed(recipe.seed)
        network = Network(description)
        if sources.start_from:
            network.load_weights(sources.start_from)
        trainer = Trainer(network, description.symbols, clips, noise, recipe)
        identity = repr((recipe, description, len(noise), [(clip.length, clip.sounds) for clip in clips]))
        folder.mkdir(parents=True, exist_ok=True)
        digest = hashlib.sha256(identity.encode()).hexdigest()
        _run(trainer, recipe.steps, bool(sources.start_from), checkpoint, digest, progress)
    save_weights(trainer.averaged, folder)
    digest = hashlib.sha256((folder / WEIGHTS_FILE).read_bytes()).hexdigest()
    record = {
        **asdict(recipe),
        "clips": dict(Counter(clip.source for clip in clips)),
        "set_aside": dict(Counter(clip.source for clip in trainer.set_aside)),
        "held_out": list(sources.held_out),
        "hours": round(sum(clip.length for clip in clips) / SAMPLE_RATE / 3600, 2),
    }
    description = replace(
        description, name=f"arabscore-{digest[:8]}", training={**description.training, **record}
    )
    description.write(folder)
    checkpoint.unlink(missing_ok=True)
    return description


def _rows(sources: Sources) -> list[Row]:
    rows = [row for manifest in sources.manifests for row in read_manifest(manifest)]
    if strangers := set(sources.held_out) - {row.speaker for row in rows}:
        raise DataError(f"No manifest has the speaker {', '.join(sorted(strangers))}.")
    return [row for row in rows if row.speaker not in sources.held_out]


def _describe(clips: Sequence[Clip], recipe: Recipe, start_from: Path | None) -> Description:
    sounds = {sound for clip in clips for sound in clip.sounds}
    if start_from:
        parent = Description.read(start_from)
        if unknown := sounds - set(parent.symbols):
            raise DataError(f"{parent.name} has no output for {' '.join(sorted(unknown))}. Use a near sound.")
        return replace(parent, training={"started_from": parent.name})
    # The shipped model's thresholds are the best first guess for a new model of its kind.
    knobs = Description.read(DEFAULT_FOLDER).knobs if DEFAULT_FOLDER.exists() else {}
    return Description("", recipe.encoder, recipe.taps, recipe.adapter_ranks, (BLANK, *sorted(sounds)), knobs)


def _run(
    trainer: Trainer, steps: int, can_align: bool, checkpoint: Path, identity: str, progress: Progress
) -> None:
    if checkpoint.exists():
        trainer.restore(checkpoint, identity)
        progress.console.print(f"Resuming after step {trainer.step}")
    task = progress.add_task("Training", total=steps, completed=trainer.step)
    started = saved = time.monotonic()
    losses = []
    for loss in trainer.run(can_align):
        losses.append(loss)
        progress.advance(task)
        logging = trainer.step % max(1, steps // _LOG_LINES) == 0
        if logging or time.monotonic() - saved > _CHECKPOINT_EVERY_S:
            trainer.save(checkpoint, identity)
            saved = time.monotonic()
        if logging:
            progress.console.print(
                f"step {trainer.step}/{steps}  loss {np.mean(losses):.3f}  {saved - started:.0f} s"
            )
            losses = []
