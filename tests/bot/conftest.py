import ssl
from functools import partial
from unittest import mock

import pytest
from sqlalchemy import Dialect

from bot.store import database, sqlite
from tests.bot import databases
from tests.bot.greenlets import reuse_greenlets
from tests.bot.harness import Installation
from tests.bot.remembering import listening_once, remembering_media
from tests.fakes.speech import FakeSpeech


@pytest.fixture(scope="session")
def scorer(shipped):
    """The real one. It listens only once to each of the few recordings that all the students send."""
    return listening_once(shipped)


@pytest.fixture(scope="package", autouse=True)
def _media_is_made_once():
    with remembering_media():
        yield


@pytest.fixture(scope="package", autouse=True)
def _greenlets_are_reused():
    with pytest.MonkeyPatch.context() as patch:
        reuse_greenlets(patch)
        yield


@pytest.fixture(scope="package", autouse=True)
def _no_certificates():
    """Each HTTP client would read them all, and the fake servers have no TLS."""
    with mock.patch.object(ssl.SSLContext, "load_verify_locations"):
        yield


@pytest.fixture(scope="package", autouse=True)
def _no_disk_flushes():
    """They guard only against a power cut, and take a quarter of a conversation's time."""
    with mock.patch.object(sqlite, "_PRAGMAS", (*sqlite._PRAGMAS, "synchronous=OFF")):
        yield


@pytest.fixture(scope="package", autouse=True)
def _each_statement_is_compiled_once():
    """Not once for each test's database, which takes a tenth of a short conversation's time.

    SQLAlchemy keys what it has compiled by the engine's dialect, so here those of one kind are equal.
    """
    create = partial(database.create_async_engine, execution_options={"compiled_cache": {}})
    by_kind = {"__hash__": lambda own: hash(type(own)), "__eq__": lambda own, other: type(own) is type(other)}
    with mock.patch.object(database, "create_async_engine", create), mock.patch.multiple(Dialect, **by_kind):
        yield


@pytest.fixture(scope="session")
def database_kind():
    """A test marked `on_both` or `on_postgres` gets another."""
    return databases.USUAL


@pytest.fixture
def installation(tmp_path, database_kind):
    """A new one, with no bot running. A process has one queue, so a module uses this or `shared_bot`."""
    installation = Installation(tmp_path, database_kind)
    yield installation
    installation.telegram.close()


@pytest.fixture(scope="module")
def shared_bot(tmp_path_factory, scorer, database_kind):
    """An installation whose bot polls for the whole module."""
    installation = Installation(tmp_path_factory.mktemp("bot"), database_kind)
    with installation.bot(scorer):
        yield installation
    installation.telegram.close()


@pytest.fixture
def speech():
    speech = FakeSpeech()
    yield speech
    speech.close()


@pytest.fixture
def student(shared_bot):
    yield shared_bot.student()
    refused, shared_bot.telegram.refused = shared_bot.telegram.refused, []
    assert refused == []
