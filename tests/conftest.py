import gc
import os

import pytest
from hypothesis import settings

from arabscore import Scorer
from arabscore.acoustic import own
from arabscore.acoustic.folder import DEFAULT_FOLDER
from bot.collector import collector_paused

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

if os.environ.get("OMP_NUM_THREADS") == "1":
    # As `make test` sets it: its processes already fill the cores, so a model's threads would only spin.
    own._MAX_THREADS = 1

# The libraries and the tests' caches are millions of objects, so only the young ones are collected.
gc.set_threshold(200_000, 10**6)

_ON_THE_WIRE = {"installation", "shared_bot"}
_QUICK = ("tests/bot/learning", "tests/bot/store", "tests/fakes")


def pytest_addoption(parser):
    parser.addoption("--update-transcripts", action="store_true", help="Rewrite tests/bot/transcripts.")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """A file stays in one test process. So do all that need the fork server, and all that share a
    WhatsApp bot. Those begin first, then the files that never wait, and the quickest fill the end.
    """
    groups = {item.module: "forks" for item in items if hasattr(item.module, "forked")}
    groups |= {item.module: "whatsapp" for item in items if "bot_with" in item.fixturenames}
    on_the_wire = {item.module for item in items if _ON_THE_WIRE.intersection(item.fixturenames)}

    def place(item):
        return item.module not in groups, item.nodeid.startswith(_QUICK), item.module in on_the_wire

    items.sort(key=place)
    for item in items:
        item.add_marker(pytest.mark.xdist_group(groups.get(item.module, item.module.__name__)))


@pytest.hookimpl(wrapper=True)
def pytest_collection():
    with collector_paused():
        collected = yield
        gc.freeze()
    return collected


def pytest_sessionfinish():
    """pytest ends with five collections, and each would walk all that the tests have cached."""
    gc.collect(0)
    gc.freeze()


@pytest.fixture(scope="session")
def shipped():
    """The scorer with the real, shipped model."""
    return Scorer.load(str(DEFAULT_FOLDER))
