from contextlib import closing

import pytest

from tests.bot.harness import Installation
from tests.bot.users import WhatsAppUser


@pytest.fixture(scope="module")
def bot_settings():
    return {}


@pytest.fixture(scope="module")
def running(tmp_path_factory, scorer, bot_settings):
    """One process for both platforms. The operator's chat is on Telegram, unless a module says otherwise."""
    installation = Installation(tmp_path_factory.mktemp("whatsapp"))
    installation.operator = installation.student("Operator")
    settings = {"operator_chat": f"telegram:{installation.operator.user['id']}"} | bot_settings
    with closing(installation.telegram), installation.with_whatsapp(), installation.bot(scorer, **settings):
        yield installation


@pytest.fixture
def bot(running):
    """With nobody in it yet, on a Monday morning. No request may break the specification or a limit."""
    running.starts_afresh()
    running.operator.replies()
    yield running
    running.settle_all()
    refused = running.graph.refused + running.telegram.refused
    running.graph.refused, running.telegram.refused = [], []
    assert refused == []


@pytest.fixture
def graph(bot):
    return bot.graph


@pytest.fixture
def dana(bot):
    """A student on WhatsApp who has not written yet."""
    return WhatsAppUser(bot, "דנה")
