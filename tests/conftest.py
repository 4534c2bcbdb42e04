import pytest
from hypothesis import settings

from arabscore import Scorer
from arabscore.acoustic.folder import DEFAULT_FOLDER

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def shipped():
    """The scorer with the real, shipped model."""
    return Scorer.load(str(DEFAULT_FOLDER))
