"""The three forms of the encoder agree: the stock one, ours in torch, and ours in int8."""

from dataclasses import replace

import numpy as np
import pytest

from arabscore import ModelError, Scorer
from arabscore.acoustic.audio import SAMPLE_RATE, decode
from arabscore.acoustic.folder import DEFAULT_FOLDER, DESCRIPTION_FILE, WEIGHTS_FILE, Description
from arabscore.acoustic.own import OwnEmitter
from arabscore.acoustic.spectrum import HOP, log_mel
from tests.shared import shared

DESCRIPTION = Description.read(DEFAULT_FOLDER)


@pytest.fixture(scope="module")
def samples():
    return decode(shared("voice-notes/same-take/voice.ogg").read_bytes())


@pytest.fixture(autouse=True)
def _no_gradients(torch):
    with torch.inference_mode():
        yield


def untrained(**changes):
    from arabscore.acoustic.network import Network

    return Network(replace(DESCRIPTION, **changes))


@pytest.fixture(scope="module")
def network():
    shipped = untrained().eval()
    shipped.load_weights(DEFAULT_FOLDER / WEIGHTS_FILE)
    return shipped


@pytest.fixture(scope="module")
def emitter():
    return OwnEmitter(DEFAULT_FOLDER)


def test_the_log_mel_is_whispers(transformers, samples):
    extractor = transformers.WhisperFeatureExtractor()
    stock = extractor(samples, sampling_rate=SAMPLE_RATE, padding=False).input_features[0]
    assert log_mel(samples) == pytest.approx(stock.T, abs=1e-3)


def test_untrained_layers_are_the_stock_encoders(torch, transformers, samples):
    mel = torch.from_numpy(log_mel(np.resize(samples, 30 * SAMPLE_RATE)))
    stock = transformers.WhisperModel.from_pretrained(DESCRIPTION.encoder, encoder_layers=3, decoder_layers=0)
    ours = untrained(taps=(2,), padding_slots=0)

    hidden = stock.encoder(mel.T[None], output_hidden_states=True).hidden_states[2][0]
    assert torch.allclose(ours.encode(mel), torch.layer_norm(hidden, hidden.shape[-1:]), atol=1e-3)


def test_the_stored_padding_stands_in_for_whispers(torch, samples, network):
    word = torch.from_numpy(log_mel(samples[: SAMPLE_RATE + 3200]))
    bare = untrained(padding_slots=0)
    padded = torch.nn.functional.pad(word, (0, 0, 0, 3000 - len(word)), value=float(word.max()) - 2)
    whole = bare.encode(padded)[: len(word) // 2]

    assert (network.encode(word) - whole).norm() < 0.5 * (bare.encode(word) - whole).norm()


def test_int8_gives_the_trained_networks_posteriors(torch, samples, network, emitter):
    exact = network(torch.from_numpy(log_mel(samples))).numpy()
    fast = emitter(samples)
    assert np.abs(fast - exact)[exact > -8].mean() < 0.25


@pytest.mark.parametrize("frames", range(60, 64))
def test_the_layers_at_half_rate_give_every_frame_at_any_length(torch, samples, network, emitter, frames):
    word = samples[: frames * 2 * HOP]
    exact, fast = network(torch.from_numpy(log_mel(word))).numpy(), emitter(word)
    assert len(exact) == len(fast) == frames
    assert (fast.argmax(axis=1) == exact.argmax(axis=1)).mean() > 0.9


def test_the_pruned_neurons_are_many_and_hardly_missed(torch, samples, network, monkeypatch):
    mel = torch.from_numpy(log_mel(samples))
    pruned = network.encode(mel)
    assert torch.cat([layer.pruned for layer in network.stack]).mean() > 0.2

    for layer in network.stack:
        monkeypatch.setattr(layer, "pruned", torch.zeros_like(layer.pruned))
    assert 0.97 < torch.cosine_similarity(pruned, network.encode(mel)).mean() < 1


def test_the_shipped_model_is_small():
    assert sum(path.stat().st_size for path in DEFAULT_FOLDER.iterdir()) < 15_000_000


@pytest.mark.parametrize(
    ("description", "weights", "message"),
    [
        ("{", None, "does not describe a model"),
        ('{"format": 99}', None, "format 99"),
        (None, b"cut off", "missing or damaged"),
    ],
)
def test_a_damaged_model_folder_is_one_clear_line(tmp_path, description, weights, message):
    DESCRIPTION.write(tmp_path)
    if description:
        (tmp_path / DESCRIPTION_FILE).write_text(description)
    if weights:
        (tmp_path / WEIGHTS_FILE).write_bytes(weights)
    with pytest.raises(ModelError, match=message):
        Scorer.load(str(tmp_path))


@pytest.mark.parametrize("change", [{"heads": 0}, {"heads": 1.5}, {"blank_nats": "a"}])
def test_a_description_with_an_impossible_number_is_refused(tmp_path, change):
    replace(DESCRIPTION, **change).write(tmp_path)
    with pytest.raises(ModelError, match="does not describe a model"):
        Description.read(tmp_path)
