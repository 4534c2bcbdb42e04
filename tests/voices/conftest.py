import pytest

from arabscore.voices import PiperVoice
from tests.fakes.speech import FakeSpeech


@pytest.fixture
def service():
    fake = FakeSpeech()
    yield fake
    fake.close()


@pytest.fixture(scope="session")
def english_piper():
    return PiperVoice("en_US-ljspeech-medium")
