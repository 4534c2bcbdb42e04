"""The operator's commands and settings."""

import json
import logging

import pytest
from typer.testing import CliRunner

from arabscore.acoustic.folder import DESCRIPTION_FILE
from bot import startup
from bot.cli import app
from tests.fakes.graph import APP_ID, NUMBER, TOKEN


@pytest.fixture
def command(installation, monkeypatch):
    monkeypatch.chdir(installation.folder)
    handlers = logging.root.handlers[:]
    with installation.with_whatsapp():
        yield lambda line, **changes: CliRunner().invoke(app, line, env=installation.environment(changes))
        assert installation.graph.refused == []
    logging.root.handlers[:] = handlers


@pytest.mark.parametrize(
    ("changes", "named"),
    [
        ({"whatsapp_app_secret": ""}, "WHATSAPP_APP_SECRET"),
        ({"whatsapp_app_secret": "  "}, "WHATSAPP_APP_SECRET"),
        ({"whatsapp_token": "mistyped-token"}, "Meta refused WHATSAPP_TOKEN"),
        ({"whatsapp_phone_id": "+972 50"}, "WHATSAPP_PHONE_ID"),
        ({"operator_chat": "@someone"}, "OPERATOR_CHAT"),
        ({"invite_only": "true"}, "TEACHER_CODE"),
    ],
)
def test_the_bot_does_not_start_on_a_bad_setting(command, changes, named):
    result = command("run", **changes)
    (line,) = result.output.splitlines()
    assert (result.exit_code, named in line) == (1, True)
    assert TOKEN not in line
    assert "mistyped-token" not in line


def test_templates_are_printed_and_then_registered_once(installation, command):
    known = installation.graph.templates
    known.clear()
    printed = json.loads(command("whatsapp templates").output)
    assert known == {}
    assert command("whatsapp templates --register").output.count("PENDING") == len(printed) == 12
    assert list(known.values()) == [definition | {"status": "PENDING"} for definition in printed]

    known["arabscore_review", "he"]["status"] = "REJECTED"
    result = command("whatsapp templates --register")
    assert result.exit_code == 1
    assert result.output.splitlines()[0].split() == ["arabscore_review", "(he)", "REJECTED"]
    assert "WHATSAPP_ACCOUNT_ID" in command("whatsapp templates --register", whatsapp_account_id="").output


def test_doctor_gives_the_number_the_webhook_and_the_templates(installation, command):
    del installation.graph.templates["arabscore_news", "en"]
    installation.graph.templates["arabscore_review", "he"]["category"] = "MARKETING"
    # A damaged model folder fails that check at once.
    (installation.folder / DESCRIPTION_FILE).touch()
    output = command("doctor", webhook_url="https://bot.example.org/a", model_id=installation.folder).output
    assert f"https://wa.me/{NUMBER}, by webhook at https://bot.example.org/a/whatsapp" in output
    assert "1 of 12 are not approved" in output
    assert "Meta bills arabscore_review (he) as marketing" in output
    assert "ok    webhook   the app is subscribed" in output


@pytest.mark.parametrize(
    ("apps", "line"),
    [
        ({}, "FAIL  webhook   The app is not subscribed"),
        ({"2202427980234937": None}, "FAIL  webhook   The app is not subscribed"),
        ({APP_ID: "https://old.example.org"}, "warn  webhook   The account's messages go to https://old."),
    ],
)
def test_doctor_finds_an_account_whose_messages_do_not_come_here(
    installation, command, monkeypatch, apps, line
):
    for slow in ("model_state", "voice_state", "templates_state"):
        monkeypatch.setattr(startup, slow, lambda _settings: "skipped")
    installation.graph.subscribed = dict(apps)
    assert line in command("doctor").output
    assert command("whatsapp subscribe").output == "The app is subscribed to the account\n"
    assert installation.graph.subscribed[APP_ID] is None


def test_usage_shows_each_month_and_the_cap(installation, command):
    assert command("whatsapp usage").output == "No messages have been sent\nMonthly cap: none\n"
    installation.sql("INSERT INTO whatsapp_usage VALUES ('2026-05', 900, 40), ('2026-06', 12, 3)")
    assert command("whatsapp usage", whatsapp_monthly_cap=5000).output.splitlines() == [
        "2026-06  messages: 12, of them templates: 3",
        "2026-05  messages: 900, of them templates: 40",
        "Monthly cap: 5000",
    ]
