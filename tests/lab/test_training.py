"""Real training, on a small Whisper with random weights and a few real recordings."""

import json
from random import Random

import numpy as np
import pytest
import torch
from safetensors.numpy import load_file
from transformers import WhisperConfig, WhisperForConditionalGeneration
from typer.testing import CliRunner

from arabscore import Scorer
from arabscore.acoustic.audio import SAMPLE_RATE
from arabscore.acoustic.folder import WEIGHTS_FILE, Description
from arabscore.acoustic.spectrum import log_mel
from arabscore.cli import app
from arabscore.lab.training.augment import Augmenter
from arabscore.lab.training.corpus import Clip, label, sampling_weights
from arabscore.lab.training.examples import Examples
from arabscore.lab.training.recipe import Recipe
from arabscore.lab.training.trainer import Trainer
from tests.lab.manifests import excerpt_of
from tests.shared import shared


@pytest.fixture(scope="module")
def train(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    torch.manual_seed(0)
    config = WhisperConfig(
        d_model=128,
        encoder_layers=2,
        encoder_attention_heads=2,
        encoder_ffn_dim=128,
        decoder_layers=0,
    )
    WhisperForConditionalGeneration(config).save_pretrained(folder / "encoder")
    manifests = [
        excerpt_of("train/commands", folder, slice(0, 120, 8)),
        excerpt_of("train/lebanese_synthetic", folder, slice(0, 996, 25)),
    ]
    options = (
        f"--encoder {folder / 'encoder'} --layers 2 --adapted-layers 1 --steps 20 --batch-seconds 6".split()
    )

    def run(out, *more):
        arguments = ["train", *map(str, manifests), "--out", str(out), *options, *map(str, more)]
        return CliRunner().invoke(app, arguments, env={"XDG_CACHE_HOME": str(folder / "cache")})

    return run


@pytest.fixture(scope="module")
def trained(train, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    return folder, train(folder)


def test_training_learns_and_writes_a_model_that_loads(trained):
    folder, run = trained
    losses = [float(line.split()[3]) for line in run.output.splitlines() if line.startswith("step ")]
    assert (run.exit_code, len(losses)) == (0, 20)
    assert np.mean(losses[-5:]) < losses[0]
    assert sorted(path.name for path in folder.iterdir()) == ["arabscore.json", "head.safetensors"]

    scorer = Scorer.load(str(folder))
    assert scorer.model in run.output
    heard = scorer.listen(shared("voice-notes/same-take/voice.ogg").read_bytes())
    assert np.exp(heard.log_posteriors).sum(axis=1) == pytest.approx(1, abs=1e-4)


@pytest.mark.parametrize("stop_at", [3, 12])
def test_an_interrupted_run_ends_with_the_same_weights(train, trained, tmp_path, monkeypatch, stop_at):
    save = Trainer.save

    def save_then_interrupt(trainer, *arguments):
        save(trainer, *arguments)
        if trainer.step == stop_at:
            raise KeyboardInterrupt

    with monkeypatch.context() as patched:
        patched.setattr(Trainer, "save", save_then_interrupt)
        assert train(tmp_path).exit_code != 0
    assert "other recordings or settings" in train(tmp_path, "--seed", 1).output

    assert f"Resuming after step {stop_at}" in train(tmp_path).output
    resumed, whole = load_file(tmp_path / WEIGHTS_FILE), load_file(trained[0] / WEIGHTS_FILE)
    assert all(np.allclose(resumed[name], whole[name], atol=1e-3) for name in whole)


def test_a_model_can_be_trained_further_without_a_speaker(train, trained, tmp_path):
    run = train(
        tmp_path, "--start-from", trained[0], "--steps", 2, "--learning-rate", 1e-6, "--hold-out", "sc01"
    )
    record = json.loads((tmp_path / "arabscore.json").read_text())["training"]
    assert (run.exit_code, record["started_from"]) == (0, Description.read(trained[0]).name)
    assert record["clips"]["commands"] < 15
    child, parent = load_file(tmp_path / WEIGHTS_FILE), load_file(trained[0] / WEIGHTS_FILE)
    assert np.allclose(child["head.output.weight"], parent["head.output.weight"], atol=1e-3)


def test_bad_requests_are_one_line(train, trained, tmp_path):
    assert "already holds a model" in train(trained[0]).output
    assert "No manifest has the speaker nobody" in train(tmp_path, "--hold-out", "nobody").output
    assert "steps is 0, and must be from 1" in train(tmp_path, "--steps", 0).output


def test_labels_from_different_sources_are_made_alike():
    assert label("a d d eː | l | l o uː n") == (("ʔ", "a", "d", "eː", "l", "uː", "n"), (0, 4, 5))


SOUNDS = ["a", "i", "b", "t", "m", "s"]
SOUND_SAMPLES = 1600


def staircase(random, speaker="one", source="set"):
    """A clip whose samples say which sound they belong to."""
    sounds = [
        random.choice(SOUNDS[:2] if index % 2 else SOUNDS[2:]) for index in range(random.randrange(4, 30, 2))
    ]
    levels = np.repeat([0, 0, *(1 + SOUNDS.index(sound) for sound in sounds), 0, 0], SOUND_SAMPLES)
    # As the real model does, it marks a vowel at its start and a consonant near its end.
    starts = [(2 + index) * SOUND_SAMPLES + (320 if index % 2 else 1280) for index in range(len(sounds))]
    words = tuple(range(0, len(sounds), 4))
    clip = Clip(np.stack([levels, levels]).astype(np.float16), tuple(sounds), words, source, speaker)
    return clip, [(start, start + 320) for start in starts]


@pytest.mark.parametrize("seed", range(30))
def test_a_remixed_example_holds_the_sounds_of_its_label(seed):
    random = Random(seed)
    clips, marks = zip(*(staircase(random) for _ in range(6)), strict=True)
    example = Examples(clips, marks, Recipe(remix=1)).draw(2.5, random)

    assert len(example.samples) / example.rate <= 2.5 * SAMPLE_RATE
    levels = example.samples.round(2)
    edges = np.flatnonzero(np.diff(levels, prepend=-1, append=-1))
    held = [int(levels[start]) for start, length in zip(edges, np.diff(edges), strict=False) if length > 250]
    said = [
        SOUNDS[level - 1] for index, level in enumerate(held) if level and held[index - 1 : index] != [level]
    ]
    assert said == example.sounds


def test_a_speaker_with_many_times_the_speech_is_drawn_only_somewhat_more():
    clips = [staircase(Random(0), "reciter" if index else "guest")[0] for index in range(101)]
    weights = sampling_weights(clips)
    assert weights[1:].sum() / weights[0] == pytest.approx(10)


def test_training_sees_the_spectrum_that_scoring_does_and_changes_the_pace():
    samples = np.random.default_rng(0).standard_normal(SAMPLE_RATE).astype(np.float32) / 9
    augmenter, batch = (
        Augmenter(0, np.zeros(0, np.float32), torch.device("cpu")),
        torch.from_numpy(samples)[None],
    )
    assert augmenter.plain(batch)[0, 2:-2].numpy() == pytest.approx(log_mel(samples)[2:-2], abs=1e-3)

    (doubled,) = augmenter.views(batch, torch.tensor([SAMPLE_RATE]), torch.tensor([2.0]), 100, 1)
    assert int((doubled.mean(1) > doubled.min() + 0.5).sum()) == pytest.approx(50, abs=1)
