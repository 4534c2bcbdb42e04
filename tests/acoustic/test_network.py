"""The three forms of the encoder agree: the stock one, ours in torch, and ours in int8."""

from dataclasses import replace

import numpy as np
import pytest
import torch
from transformers import WhisperFeatureExtractor, WhisperModel

from arabscore import ModelError, Scorer
from arabscore.acoustic.audio import SAMPLE_RATE, decode
from arabscore.acoustic.folder import DEFAULT_FOLDER, DESCRIPTION_FILE, WEIGHTS_FILE, Description
from arabscore.acoustic.network import Network
from arabscore.acoustic.own import OwnEmitter
from arabscore.acoustic.spectrum import log_mel
from tests.shared import shared

DESCRIPTION = Description.read(DEFAULT_FOLDER)


@pytest.fixture(scope="module")
def samples():
    return decode(shared("voice-notes/same-take/voice.ogg").read_bytes())


def test_the_log_mel_is_whispers(samples):
    stock = WhisperFeatureExtractor()(samples, sampling_rate=SAMPLE_RATE, padding=False).input_features[0]
    assert log_mel(samples) == pytest.approx(stock.T, abs=1e-3)


@torch.inference_mode()
def test_untrained_layers_are_the_stock_encoders(samples):
    mel = torch.from_numpy(log_mel(np.resize(samples, 30 * SAMPLE_RATE)))[None]
    stock = WhisperModel.from_pretrained(DESCRIPTION.encoder, encoder_layers=3, decoder_layers=0).encoder
    ours = Network(replace(DESCRIPTION, taps=(2,), adapter_ranks=(0, 4))).eval()
    ours.head = torch.nn.Identity()

    hidden = stock(mel.mT, output_hidden_states=True).hidden_states[2]
    assert torch.allclose(ours(mel), torch.layer_norm(hidden, hidden.shape[-1:]), atol=1e-3)


@torch.inference_mode()
def test_int8_gives_the_trained_networks_posteriors(samples):
    network = Network(DESCRIPTION).eval()
    network.load_weights(DEFAULT_FOLDER)
    exact = network(torch.from_numpy(log_mel(samples))[None])[0].numpy()
    fast = OwnEmitter(DEFAULT_FOLDER)(samples)
    assert np.abs(fast - exact)[exact > -8].mean() < 0.15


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
