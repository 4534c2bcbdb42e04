"""Real training, on a small Whisper with random weights and a few real recordings."""

import json
from collections import Counter
from itertools import groupby, product
from random import Random
from unittest import mock

import numpy as np
import pytest
from safetensors.numpy import load_file
from typer.testing import CliRunner

from arabscore import Scorer
from arabscore.acoustic.audio import SAMPLE_RATE
from arabscore.acoustic.folder import WEIGHTS_FILE, Description
from arabscore.acoustic.spectrum import log_mel
from arabscore.cli import app
from arabscore.lab.training.corpus import Clip, label, sampling_weights
from arabscore.lab.training.examples import Examples
from arabscore.lab.training.priors import Priors
from arabscore.lab.training.recipe import Recipe
from arabscore.lab.training.swaps import Swaps
from tests.arabscore.lab.manifests import excerpt_of
from tests.shared import shared


@pytest.fixture(scope="module")
def train(tmp_path_factory, torch, transformers):
    folder = tmp_path_factory.mktemp("training")
    torch.manual_seed(0)
    config = transformers.WhisperConfig(
        d_model=128,
        encoder_layers=2,
        encoder_attention_heads=2,
        encoder_ffn_dim=128,
        decoder_layers=0,
        max_source_positions=400,  # 8 s for Whisper's 30, most of which would be padding
    )
    transformers.WhisperForConditionalGeneration(config).save_pretrained(folder / "encoder")
    manifests = [
        excerpt_of("train/commands", folder, slice(0, 120, 10)),
        excerpt_of("train/lebanese_synthetic", folder, slice(0, 996, 25)),
    ]
    options = f"--encoder {folder / 'encoder'} --layers 2 --hours 0.008 --epochs 4 --batch-seconds 6".split()

    def run(out, *more):
        arguments = ["train", *map(str, manifests), "--out", str(out), *options, *map(str, more)]
        return CliRunner().invoke(app, arguments, env={"XDG_CACHE_HOME": str(folder / "cache")})

    # So small a network needs less speech, and fewer steps, to fit its start.
    with (
        mock.patch("arabscore.lab.training.start._CLIPS", 24),
        mock.patch("arabscore.lab.training.padding._STEPS", 30),
    ):
        yield run


@pytest.fixture(scope="module")
def trained(train, tmp_path_factory):
    folder = tmp_path_factory.mktemp("model")
    return folder, train(folder)


def test_training_learns_and_writes_a_model_that_loads(trained):
    folder, run = trained
    losses = [float(line.split()[3]) for line in run.output.splitlines() if line.startswith("step ")]
    assert (run.exit_code, "Set aside" in run.output) == (0, True)
    assert np.mean(losses[-5:]) < losses[0]
    assert sorted(path.name for path in folder.iterdir()) == ["arabscore.json", "head.safetensors"]

    scorer = Scorer.load(str(folder))
    assert scorer.model in run.output
    heard = scorer.listen(shared("voice-notes/same-take/voice.ogg").read_bytes())
    assert np.exp(heard.log_posteriors).sum(axis=1) == pytest.approx(1, abs=1e-4)


def test_a_run_that_is_interrupted_at_each_stage_ends_with_the_same_weights(
    train, trained, tmp_path, monkeypatch
):
    from arabscore.lab.training.workspace import Workspace

    store, stops = Workspace.store, ["clips-2", "clips-checkpoint", "splices-1", "splices-checkpoint"]

    def store_then_interrupt(work, name, value):
        store(work, name, value)
        if name in stops and (not name.endswith("checkpoint") or value["step"] > 5):
            stops.remove(name)
            raise KeyboardInterrupt

    monkeypatch.setattr(Workspace, "store", store_then_interrupt)
    assert all(train(tmp_path).exit_code != 0 for _ in range(4))
    assert "other recordings or settings" in train(tmp_path, "--seed", 1).output

    assert "Resuming splices after step" in train(tmp_path).output
    resumed, whole = load_file(tmp_path / WEIGHTS_FILE), load_file(trained[0] / WEIGHTS_FILE)
    assert all(np.allclose(resumed[name], whole[name], atol=1e-3) for name in whole)


def test_a_model_can_be_trained_further_without_a_speaker(train, trained, tmp_path):
    run = train(
        tmp_path, "--start-from", trained[0], "--epochs", 1, "--learning-rate", 1e-6, "--hold-out", "sc01"
    )
    record = json.loads((tmp_path / "arabscore.json").read_text())["training"]
    assert (run.exit_code, record["started_from"]) == (0, Description.read(trained[0]).name)
    assert record["clips"]["commands"] < 12
    child, parent = load_file(tmp_path / WEIGHTS_FILE), load_file(trained[0] / WEIGHTS_FILE)
    assert np.allclose(child["head.output.weight"], parent["head.output.weight"], atol=1e-3)


def test_a_new_head_learns_while_the_inherited_one_stays(train, trained, tmp_path):
    run = train(tmp_path, "--start-from", trained[0], "--more-heads", 1, "--epochs", 1)
    assert (run.exit_code, Description.read(tmp_path).heads) == (0, 2)
    child, parent = load_file(tmp_path / WEIGHTS_FILE), load_file(trained[0] / WEIGHTS_FILE)
    assert all(np.array_equal(child[name], parent[name]) for name in parent)
    losses = [float(line.split()[3]) for line in run.output.splitlines() if line.startswith("step ")]
    assert np.mean(losses[-5:]) < losses[0]

    note = shared("voice-notes/same-take/voice.ogg").read_bytes()
    one, two = (Scorer.load(str(folder)).listen(note).log_posteriors for folder in (trained[0], tmp_path))
    assert not np.allclose(one, two, atol=0.05)


def test_bad_requests_are_one_line(train, trained, tmp_path):
    assert "already holds a model" in train(trained[0]).output
    assert "No manifest has the speaker nobody" in train(tmp_path, "--hold-out", "nobody").output
    assert "epochs is 0, and must be from 1" in train(tmp_path, "--epochs", 0).output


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
    # As the real model does, it marks each sound near its middle.
    starts = [(2 + index) * SOUND_SAMPLES + 640 for index in range(len(sounds))]
    words = tuple(range(0, len(sounds), 4))
    clip = Clip(levels.astype(np.float16), tuple(sounds), words, source, speaker)
    return clip, [(start, start + 320) for start in starts]


@pytest.mark.parametrize("seed", range(30))
def test_a_spliced_example_holds_the_sounds_of_its_label(seed):
    random = Random(seed)
    clips, marks = zip(*(staircase(random) for _ in range(6)), strict=True)
    example = Examples(clips, marks, Recipe()).draw(2.5, random)

    assert len(example.samples) / example.rate <= 2.5 * SAMPLE_RATE
    assert held_sounds(example) == example.sounds


@pytest.mark.parametrize("seed", range(5))
def test_a_fricative_that_is_replaced_takes_its_label_along(seed):
    def word(sound, hiss_hz):
        time_s = np.arange(SOUND_SAMPLES) / SAMPLE_RATE
        vowel, hiss = (np.sin(2 * np.pi * hz * time_s) for hz in (200, hiss_hz))
        samples = np.concatenate([0 * vowel, 0 * vowel, vowel, hiss / 2, vowel, 0 * vowel, 0 * vowel])
        return Clip(samples.astype(np.float16), ("a", sound, "i"), (0,), "set", "one")

    hisses = {"ħ": 1500, "x": 3000}
    marks = [(start, start + 320) for start in (3840, 5600, 7040)]
    clips = [word(sound, hz) for sound, hz in hisses.items()]
    examples, random = Examples(clips, [marks] * 2, Recipe(swap=1)), Random(seed)
    for example in filter(None, (examples.draw(0.8, random) for _ in range(10))):
        spectrum = np.abs(np.fft.rfft(example.samples, SAMPLE_RATE))
        said = set(example.sounds) & set(hisses)
        assert max(hisses, key=lambda sound: spectrum[hisses[sound] - 50 : hisses[sound] + 50].sum()) in said


def held_sounds(example):
    """What a piece of a staircase says, less its faded ends."""
    levels = example.samples.round(2)
    edges = np.flatnonzero(np.diff(levels, prepend=-1, append=-1))
    held = [levels[start] for start, length in zip(edges, np.diff(edges), strict=False) if length > 250]
    return [SOUNDS[int(level) - 1] for level, _ in groupby(held) if level and level == int(level)]


@pytest.mark.parametrize("seed", range(10))
def test_syllables_hold_nothing_that_their_label_lacks(seed):
    random = Random(seed)
    clips, marks = zip(*(staircase(random) for _ in range(6)), strict=True)
    examples = Examples(clips, marks, Recipe())
    drawn = list(filter(None, (examples.draw(2, random, syllables=True) for _ in range(20))))
    assert any(example.sounds[-1] in SOUNDS[2:] for example in drawn)  # no word of a staircase ends so
    for example in drawn:
        assert " ".join(held_sounds(example)) in " ".join(example.sounds)
        assert len(held_sounds(example)) >= len(example.sounds) - 4


def test_an_emphatic_is_replaced_together_with_the_colour_of_its_vowels():
    def word(sound, level):
        return Clip(
            np.full(9 * SOUND_SAMPLES, level, np.float16), ("b", "a", sound, "a", "m"), (0,), "set", "one"
        )

    marks = [
        (start, start + 320) for start in range(2 * SOUND_SAMPLES + 640, 7 * SOUND_SAMPLES, SOUND_SAMPLES)
    ]
    clips = [word("sˤ", 1), word("s", 2)]
    swap = Swaps(clips, [marks] * 2, chance=1).draw(0, 2, Random(0))
    assert (swap.sound, swap.donor) == ("s", clips[1])
    assert [edge // SOUND_SAMPLES - 2 for edge in swap.removed] == [
        1,
        3,
    ]  # from inside one vowel to the other


def test_a_speaker_with_many_times_the_speech_is_drawn_only_somewhat_more():
    clips = [staircase(Random(0), "reciter" if index else "guest")[0] for index in range(101)]
    weights = sampling_weights(clips)
    assert weights[1:].sum() / weights[0] == pytest.approx(10)


def test_training_sees_the_spectrum_that_scoring_does_and_changes_the_pace(torch):
    from arabscore.lab.training.augment import Augmenter

    samples = np.random.default_rng(0).standard_normal(SAMPLE_RATE).astype(np.float32) / 9
    augmenter, batch = Augmenter(0, np.zeros(0, np.float32)), torch.from_numpy(samples)[None]
    lengths = torch.tensor([SAMPLE_RATE])
    timings = (augmenter.timing(batch, lengths, torch.tensor([rate]), 100) for rate in (1.0, 2.0))
    same, doubled = (augmenter.views(batch, timing, 1)[0] for timing in timings)
    assert same[2] - same[2].mean() == pytest.approx(
        log_mel(samples)[2] - log_mel(samples)[2].mean(), abs=1e-3
    )
    assert int((doubled.mean(1) > doubled.min() + 0.5).sum()) == pytest.approx(50, abs=1)


def test_a_sound_that_a_manifest_lacks_is_unlikely_there_but_only_up_to_the_limit():
    def clip(source, *sounds):
        return Clip(np.zeros(SAMPLE_RATE, np.float16), sounds, (0,), source, source)

    clips = [clip("arabic", "a", "a", "ħ", "sˤ"), clip("greek", "a", "x")]
    priors = Priors(clips, ("<blank>", "a", "x", "ħ", "sˤ"), Recipe(prior_nats=2.5, emphatic_prior_nats=1))
    assert priors.log_odds(Counter(greek=1)) == pytest.approx([0, 0, np.log(2), -2.5, -1], abs=1e-5)
    assert priors.log_odds(Counter(greek=1, arabic=1)) == pytest.approx([0, 0, 0, 0, 0], abs=1e-5)


@pytest.mark.parametrize("seed", range(3))
def test_a_pairs_confusion_is_weighed_over_every_path_of_the_label(torch, seed):
    from arabscore.lab.training.trainer import confusion

    torch.manual_seed(seed)
    heard = torch.randn(4, 4, requires_grad=True).log_softmax(-1)
    label, pair = [1, 3], [1, 2]
    paths = [
        path
        for path in product(range(4), repeat=4)
        if [symbol for symbol, _ in groupby(path) if symbol] == label
    ]
    weights = torch.stack([heard[range(4), list(path)].sum() for path in paths]).softmax(0)
    within = heard[:, pair].log_softmax(-1)[:, 0]
    expected = -(weights[:, None] * (torch.tensor(paths) == 1) * within).sum()

    ctc = torch.nn.functional.ctc_loss(heard, torch.tensor(label), (4,), (2,), reduction="sum")
    assert confusion(heard, ctc, torch.tensor([pair])).item() == pytest.approx(expected.item(), abs=1e-4)
