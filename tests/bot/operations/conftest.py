import logging

import pytest
from typer.testing import CliRunner

from bot.cli import app


@pytest.fixture
def command(installation, monkeypatch):
    """Runs `arabscore-bot` in this process. Keyword arguments are settings."""
    monkeypatch.chdir(installation.folder)
    handlers, level = logging.root.handlers[:], logging.getLogger("bot").level

    def run(*words, **changes):
        result = CliRunner().invoke(app, list(map(str, words)), env=installation.environment(changes))
        logging.root.handlers[:] = handlers
        logging.getLogger("bot").setLevel(level)
        assert result.exception is None or isinstance(result.exception, SystemExit), result.exception
        return result

    return run
