from pathlib import Path
from unittest import mock

import huggingface_hub
import onnxruntime
import pytest

from arabscore.voices import PiperVoice
from tests.arabscore.voices.helpers import ENGLISH
from tests.fakes.speech import FakeSpeech


@pytest.fixture
def service():
    fake = FakeSpeech()
    yield fake
    fake.close()


@pytest.fixture(scope="session")
def files():
    """A real voice's network and settings. Any commit of it will do, so a mirror of the Hub does too."""
    return [
        Path(huggingface_hub.hf_hub_download("rhasspy/piper-voices", ENGLISH + end)) for end in ("", ".json")
    ]


@pytest.fixture(scope="package", autouse=True)
def _each_network_is_opened_once():
    """Several tests give one voice's network other names and settings, and it takes a second to open."""
    opened, open_network = {}, onnxruntime.InferenceSession

    def remembered(network, *arguments, **options):
        if not isinstance(network, Path):
            return open_network(network, *arguments, **options)
        if (file := network.resolve()) not in opened:
            opened[file] = open_network(network, *arguments, **options)
        return opened[file]

    with mock.patch.object(onnxruntime, "InferenceSession", remembered):
        yield


@pytest.fixture(scope="session")
def english_piper(files):
    return PiperVoice(str(files[0]))
