"""The real `arabscore-bot` process."""

import importlib
import logging
import re
import signal
import socket
import threading
from datetime import UTC, datetime

import httpx
import huggingface_hub.constants
import pytest
from typer.testing import CliRunner

from arabscore import Scorer
from arabscore.acoustic.folder import DESCRIPTION_FILE
from bot.cli import app
from bot.errors import SetupError
from tests.bot.databases import stored_result
from tests.bot.forked import forked
from tests.bot.keys import msg
from tests.bot.recordings import shop
from tests.fakes.loop_thread import wait_for
from tests.fakes.speech import KEY, VOICE
from tests.fakes.telegram import TOKEN
from tests.fakes.telegram_spec import ApiError


def test_run_scores_a_recording_across_a_kill_and_stops_cleanly(installation, scorer):
    student, gate = installation.student(), threading.Event()
    with forked(installation, "run") as bot:
        bot.ready()
        assert "https://t.me/tutor_test_bot" in bot.output
        student.begins()
        student.taps_data("review:pause:")  # This process has the real clock, which may strike six.
        result = student.records(shop())
        (attempt,) = student.attempts
        assert msg("result-headline", score=attempt["score"]) in result
        assert installation.telegram.files[result.photo].data.startswith(b"\x89PNG")
        assert (attempt["sentence_id"], attempt["model"]) == ("shop", scorer.model)
        assert len(stored_result(attempt)["words"]) == 4

        student.records(shop(), gate=gate, wait=False)
        file = installation.telegram.files[student.last_sent["voice"]["file_id"]]
        wait_for(lambda: file.downloads and not installation.telegram.pending)
        bot.kill()
    gate.set()

    with forked(installation, "run") as bot:
        bot.ready()
        assert msg("result-at-best") in student.reply()
        assert len(student.attempts) == 2

        assert msg("trouble-incomplete") in student.records(shop(), failures=99)
        student.chat.faults.append(ApiError("Too Many Requests", 429, retry_after=3600))
        student.says("/help", wait=False)
        wait_for(lambda: "slow down" in bot.log)
        bot.signal(signal.SIGTERM)
        assert bot.exit_code() == 0
    assert "Stopped" in bot.output
    assert "/file/bot7000000001:***/" in bot.log
    assert TOKEN.partition(":")[2] not in bot.output + bot.log
    assert "Traceback" not in bot.log.partition("slow down")[2]
    assert student.rows("outbox")[-1]["done_at"] is None
    assert installation.telegram.refused == []


def test_a_worker_answers_what_is_stored_and_stops_a_decode_that_hangs(installation, scorer):
    student, installation.now = installation.student(), datetime.now(UTC)
    with installation.bot(scorer):
        student.begins()
        student.records(b"OggS")
    before = len(student.chat.sent)
    installation.sql("UPDATE inbox SET done_at = NULL WHERE kind = 'audio'")
    student.says("/help", wait=False)

    with forked(installation, "worker", decode_timeout_s=0.001) as worker:
        worker.ready()
        wait_for(lambda: len(student.chat.sent) > before)
        assert installation.telegram.pending.pop()["message"]["text"] == "/help"
        assert msg("trouble-unreadable") in student.reply()
        assert "took too long" in worker.log
    assert student.attempts == []


def test_with_no_token_run_serves_the_page_and_says_how_to_connect_telegram(installation):
    with forked(installation, "run", telegram_token="", content_dir="") as bot:
        bot.ready()
        url = re.search(r"http://127\.0\.0\.1:\d+", bot.output)[0]
        assert httpx.get(url, trust_env=False).status_code == 200
        assert "@BotFather" in bot.output
        assert "TELEGRAM_TOKEN=" in bot.output


def test_a_wrong_token_ends_start_up_with_one_line(installation):
    with forked(installation, "run", telegram_token="123:wrong-secret") as bot:
        assert bot.exit_code() == 1
    assert bot.log == "Error: Telegram refused TELEGRAM_TOKEN. Copy it again from @BotFather.\n"


def with_no_model():
    """Undoes the fork server's loading, and has the Hub's client read this process's settings."""
    from tests.bot import warm

    Scorer.load = warm.REAL_LOAD
    importlib.reload(huggingface_hub.constants)
    assert huggingface_hub.hf_hub_url("any", "file").startswith("http://127.0.0.1:")


def test_a_model_that_cannot_be_downloaded_ends_start_up_with_one_line(installation):
    # The fake Telegram has no models: it answers the Hub's requests with 404.
    caches = dict.fromkeys(["hf_home", "hf_hub_cache", "xdg_cache_home"], installation.folder / "cache")
    with forked(installation, "run", with_no_model, hf_endpoint=installation.telegram.url, **caches) as bot:
        assert bot.exit_code() == 1
    (line,) = bot.log.splitlines()
    assert line.startswith("Error: ")
    assert "whisper-small" in line


def test_doctor_passes_a_sound_installation_and_changes_nothing(installation, scorer, doctor):
    result = doctor()
    assert result.exit_code == 0
    assert [line.split()[:2] for line in result.output.splitlines()] == [
        *(["ok", check] for check in ("settings", "telegram", "database", "course", "model")),
        ["warn", "voice"],
        ["ok", "speakers"],
    ]
    assert "robot voice" in result.output
    assert "tutor_test_bot" in result.output
    assert scorer.model in result.output
    assert not (installation.folder / "data").exists()


def test_doctor_names_the_speech_service_or_why_the_robot_stands_in(doctor, speech):
    settings = {"speech_url": speech.url, "speech_key": KEY, "speech_voice": VOICE}
    assert re.search(f"ok +voice +service.*{VOICE}", doctor(**settings).output)
    output = doctor(**settings | {"speech_key": "mistyped"}).output
    assert re.search("warn +voice .*robot.*check the key", output)
    assert "mistyped" not in output
    assert "SPEECH_KEY" in doctor(speech_url=speech.url).output


def test_doctor_reports_every_fault_at_once(installation, doctor):
    junk = installation.folder / "junk"
    junk.write_text("neither a database, a course nor a model" * 10)
    (installation.folder / DESCRIPTION_FILE).symlink_to(junk)
    result = doctor(
        telegram_token="123:wrong",
        database_url=f"sqlite:///{junk}",
        content_dir=junk,
        model_id=installation.folder,
    )
    assert result.exit_code == 1
    failed = [line.split()[1] for line in result.output.splitlines() if line.startswith("FAIL")]
    assert failed == ["telegram", "database", "course", "model"]


def test_bad_settings_are_named_without_their_values(doctor):
    result = doctor(telegram_token="my secret", port="http", database_url="mysql://user:hidden@127.0.0.1/db")
    assert result.exit_code == 1
    (line,) = result.output.splitlines()
    assert all(name in line for name in ("TELEGRAM_TOKEN", "PORT", "DATABASE_URL"))
    assert "my secret" not in line
    assert "hidden" not in line


def test_a_port_in_use_is_one_line(installation, scorer):
    with (
        socket.create_server(("127.0.0.1", installation.settings["port"])),
        pytest.raises(SetupError, match="Set PORT to a free port"),
        installation.bot(scorer, telegram_token=""),
    ):
        pass


def test_a_second_poller_stops_the_bot_with_a_reason(installation, scorer):
    installation.telegram.faults["getUpdates"].append(ApiError("Conflict: terminated by other request", 409))
    with installation.bot(scorer) as bot:
        (ended,) = wait_for(lambda: [task for task in bot.tasks if task.done()])
        assert "Another program" in str(ended.exception())


@pytest.fixture
def doctor(installation, monkeypatch):
    monkeypatch.chdir(installation.folder)
    handlers = logging.root.handlers[:]
    yield lambda **changes: CliRunner().invoke(app, ["doctor"], env=installation.environment(changes))
    logging.root.handlers[:] = handlers
