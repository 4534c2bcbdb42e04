"""The health route, the metrics and the log."""

import logging
import re
import resource
import threading
from base64 import b64encode
from collections import Counter
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from unittest.mock import Mock

import httpx
import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from prometheus_client.parser import text_string_to_metric_families

from arabscore import Scorer
from bot.logs import RedactingFormatter
from tests.arabscore.scoring import synthetic
from tests.bot import databases
from tests.bot.databases import on_both, on_postgres, on_sqlite
from tests.bot.forked import forked
from tests.bot.recordings import shop
from tests.bot.users import WhatsAppUser
from tests.fakes import graph
from tests.fakes.loop_thread import free_port, wait_for


def get(port, path):
    # There is no TLS here, and reading the certificates would take longer than the request.
    return httpx.get(f"http://127.0.0.1:{port}{path}", trust_env=False, timeout=None, verify=False)


def scrape(port):
    families = text_string_to_metric_families(get(port, "/metrics").text)
    return Counter({(s.name, *s.labels.values()): s.value for family in families for s in family.samples})


@contextmanager
def without_its_inbox(installation):
    installation.sql("ALTER TABLE inbox RENAME TO away")
    yield
    installation.sql("ALTER TABLE away RENAME TO inbox")


@on_both
def test_health_and_metrics_follow_a_note_and_the_database(installation, scorer):
    port, gate, student = free_port(), threading.Event(), installation.student()
    with installation.bot(scorer, health_port=port):
        student.begins()
        before = scrape(port)
        student.records(shop(), gate=gate, wait=False)
        student.says("/help", wait=False)
        wait_for(lambda: get(port, "/health").json()["queue_depth"] == 2)
        installation.now += timedelta(seconds=30)
        health = get(port, "/health").json()
        assert (health["status"], health["model"]) == ("ok", scorer.model)
        assert health["queues"]["notes"] == health["queues"]["messages"] == {"depth": 1, "oldest_s": 30}
        assert scrape(port)["arabscore_queue_depth", "notes"] == 1

        gate.set()
        assert len(student.replies()) == 2
        assert get(port, "/health").json()["queue_depth"] == 0
        wait_for(lambda: (scrape(port) - before)["arabscore_sends_total", "telegram", "sent"] == 2)
        added = scrape(port) - before
        assert added["arabscore_messages_received_total", "telegram", "audio"] == 1
        assert added["arabscore_notes_scored_total", student.attempts[0]["verdict"]] == 1
        assert added["arabscore_scoring_seconds_count",] == 1
        assert round(added["arabscore_answer_seconds_sum", "audio"]) == 30

        with without_its_inbox(installation):
            assert get(port, "/health").status_code == 503
            assert (before["arabscore_database_up",], scrape(port)["arabscore_database_up",]) == (1, 0)
        assert get(port, "/health").status_code == 200
        assert get(port, "/history").status_code == 404


@on_sqlite
def test_health_fails_while_the_disk_is_full_and_recovers(installation):
    port = free_port()
    with forked(installation, "run", health_port=port) as bot:
        bot.ready()
        assert get(port, "/health").status_code == 200
        _, most = resource.prlimit(bot.pid, resource.RLIMIT_FSIZE)
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (4096, most))
        health = get(port, "/health")
        assert (health.status_code, health.json()["status"]) == (503, "cannot write")
        assert scrape(port)["arabscore_database_up",] == 0
        resource.prlimit(bot.pid, resource.RLIMIT_FSIZE, (most, most))
        assert get(port, "/health").status_code == 200


@on_postgres
def test_health_fails_while_the_database_is_read_only_and_recovers(installation, scorer):
    port, name = free_port(), installation.url.database

    def read_only(value):
        databases.sql(
            databases.server(), f"ALTER DATABASE {name} SET default_transaction_read_only = {value}"
        )
        ended = "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = ?"
        databases.sql(databases.server(), ended, name)

    with installation.bot(scorer, health_port=port):
        read_only("on")
        wait_for(lambda: get(port, "/health").json()["status"] == "cannot write")
        read_only("off")
        wait_for(lambda: get(port, "/health").status_code == 200)


def test_health_and_the_doctor_name_the_sounds_that_a_model_lacks(installation, command, monkeypatch):
    symbols = [symbol for symbol in synthetic.SYMBOLS if symbol != "tˤ"]
    emitter = Mock(symbols=symbols, blank=0, knobs={}, return_value=np.zeros((50, len(symbols))))
    emitter.name = "plain"
    with installation.bot(Scorer(emitter), telegram_token=""):
        assert get(installation.settings["port"], "/health").json()["fallbacks"]["tˤ"] == "t"
    monkeypatch.setattr("arabscore.scorer.load_emitter", lambda _id: emitter)
    assert re.search("warn +model +plain .* tˤ as t", command("doctor").output)


def test_the_public_port_has_only_the_webhooks(installation, scorer, command):
    with installation.with_whatsapp(), installation.bot(scorer, health_port=free_port()):
        public = installation.settings["webhook_port"]
        assert get(public, "/whatsapp").status_code == 403
        for path in ("/", "/history", "/media/1", "/static/chat.js", "/health", "/metrics"):
            assert get(public, path).status_code == 404
        with pytest.raises(httpx.ConnectError):
            get(installation.settings["port"], "/")
        assert "HEALTH_PORT must differ" in command("doctor", health_port=public).output


def logged(message, secrets=()):
    return RedactingFormatter(secrets).format(logging.makeLogRecord({"msg": message})).partition(": ")[2]


@given(st.from_regex(r"[1-9][0-9]{8,14}", fullmatch=True), st.binary(min_size=32))
def test_a_number_or_a_file_that_an_error_quotes_is_masked(number, data):
    assert logged(f"Key (alias)=({number}), {data!r}.") == "Key (alias)=(***), ***."
    assert logged(f"to +{number[:3]} {number[3:5]}-{number[5:]}: \\x{data.hex()}") == "to ***: ***"
    assert logged(f"id IL.{number} in wamid.{b64encode(number.encode()).decode()}") == "id *** in ***"


def test_masking_leaves_what_an_operator_needs():
    line = "Reply 12345678 of job 0000000000000000042 failed with 131047 on 2026-06-01 at 127.0.0.1:8080"
    assert logged(line) == line
    assert logged("abc and abcdef", ["abc", "abcdef"]) == "*** and ***"


@on_postgres
def test_a_failing_database_puts_no_number_token_or_recording_in_the_log(installation):
    """PostgreSQL's errors quote the row that it refused."""
    installation.now = datetime.now(UTC)
    with installation.with_whatsapp(), forked(installation, "run") as bot:
        bot.ready()
        dana = WhatsAppUser(installation, "דנה")
        dana.begins()
        installation.sql("ALTER TABLE blobs ADD CHECK (false) NOT VALID")
        assert dana.records(shop()).photo is None
        installation.sql("ALTER TABLE inbox ADD CHECK (false) NOT VALID")
        with suppress(AssertionError):
            dana.says("/help", wait=False)
        wait_for(lambda: bot.log.count("Failing row") > 1 and '"inbox"' in bot.log)
    private = (
        dana.phone.number,
        dana.phone.user_id,
        "wamid.",
        "OggS",
        b"OggS".hex(),
        graph.TOKEN,
        graph.APP_SECRET,
    )
    assert [each for each in private if each in bot.log] == []
