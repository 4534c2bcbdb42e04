"""The chat page's HTTP side, with the same tutor behind it."""

import re
import socket
import sys
from datetime import timedelta
from uuid import uuid4

import httpx
import pytest

from arabscore.acoustic.audio import SAMPLE_RATE, decode
from bot.channels.local import history
from bot.messages import MAX_FILE_BYTES
from tests.bot.harness import Installation
from tests.bot.keys import msg, visible
from tests.bot.recordings import SHOP, shop
from tests.fakes.loop_thread import wait_for


@pytest.fixture(scope="module")
def installation(tmp_path_factory, scorer):
    installation = Installation(tmp_path_factory.mktemp("page"))
    with installation.bot(scorer, telegram_token=""):
        yield installation
    installation.telegram.close()


@pytest.fixture
def page(installation):
    origin = f"http://127.0.0.1:{installation.settings['port']}"
    with httpx.Client(
        base_url=origin, headers={"Origin": origin}, trust_env=False, timeout=None, verify=False
    ) as client:
        yield client


def chat(page):
    def once_idle():
        history = page.get("/history").json()
        return None if history["working"] else history

    return wait_for(once_idle)["messages"]


def post(page, kind, content, id=None):
    assert page.post(f"/{kind}/{id or uuid4()}", content=content).status_code == 204
    return chat(page)[-1]


def words(message):
    return visible("\n".join(line["text"] for line in message["lines"]))


def test_an_upload_comes_back_scored_and_stays_in_the_history(page, installation):
    greeting = post(page, "text", "/start")
    lesson = post(page, "tap", greeting["choices"][0]["action"])
    prompt = post(page, "tap", lesson["choices"][-1]["action"])
    assert SHOP in words(prompt)
    clip = page.get(prompt["media"])
    assert clip.headers["Content-Type"] == prompt["mediaType"] == "audio/ogg"
    assert len(decode(clip.content)) > SAMPLE_RATE
    result = post(page, "file", shop("browser.webm"))

    (attempt,) = installation.sql("SELECT score FROM attempts")
    assert msg("result-headline", score=attempt["score"]) in words(result)
    assert page.get(result["media"]).headers["Content-Type"] == "image/png"
    typed, _greeting, _lesson, _prompt, recording, _result = chat(page)[-6:]
    assert typed["text"] == "/start"
    assert page.get(recording["media"]).content == shop("browser.webm")


def test_a_repeated_post_is_answered_once(page):
    post(page, "text", "/help", id="same")
    before = chat(page)
    post(page, "text", "/help", id="same")
    assert chat(page) == before


def test_bad_uploads_get_the_tutors_advice(page):
    post(page, "tap", "practice:show:shop")
    assert msg("trouble-too-large") in words(post(page, "file", bytes(MAX_FILE_BYTES + 1)))
    assert msg("trouble-empty") in words(post(page, "file", b""))
    assert msg("trouble-unreadable") in words(post(page, "file", b"<script>alert(1)</script>"))
    assert chat(page)[-2]["media"] is None
    post(page, "file", shop("browser.webm"))
    served = page.get(chat(page)[-2]["media"])
    assert served.headers["Content-Type"] == "application/octet-stream"
    assert served.headers["X-Content-Type-Options"] == "nosniff"


def test_the_page_and_all_that_it_links_are_served(page):
    index = page.get("/")
    assert '<html lang="he" dir="rtl">' in index.text
    assert "{{" not in index.text
    assert "default-src 'self'" in index.headers["Content-Security-Policy"]
    for path in [*re.findall(r'"(static/[^"]+)"', index.text), "font.ttf"]:
        assert page.get(path).status_code == 200


def test_the_page_follows_the_students_language(page):
    post(page, "tap", "settings:language:en")
    assert page.get("/history").json()["language"] == "en"
    assert '<html lang="en" dir="ltr">' in page.get("/").text
    post(page, "tap", "settings:language:he")


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://other.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Host": "other.example", "Origin": "http://other.example"},
        {"Host": "localhost.other.example", "Origin": "http://localhost.other.example"},
    ],
)
def test_other_sites_can_neither_read_nor_write(page, headers):
    before = chat(page)
    assert page.get("/history", headers=headers).status_code == 403
    assert page.post("/text/a", content="/start", headers=headers).status_code == 403
    assert chat(page) == before


def test_the_pictures_of_telegram_students_are_not_served(page, installation):
    installation.sql(
        "INSERT INTO people (id, name, language, created_at) VALUES (99, '', 'he', '2026-01-01 00:00:00')"
    )
    installation.sql("INSERT INTO blobs VALUES (9999, 99, '2999-01-01 00:00:00', x'00')")
    post(page, "text", "/start")
    assert page.get("/media/9999").status_code == 404


@pytest.mark.skipif(not sys.platform.startswith("linux"), reason="only Linux has more loopback addresses")
def test_the_page_listens_on_one_loopback_address_only(installation):
    # This bind fails if the page holds the port on every address.
    with socket.create_server(("127.0.0.2", installation.settings["port"])) as beside:
        assert beside.getsockname()[1] == installation.settings["port"]


@pytest.mark.parametrize(("name", "mime"), [("a.pdf", "application/pdf"), ("a.png", "image/png")])
def test_a_document_or_a_picture_is_no_recording(page, installation, name, mime):
    installation.now += timedelta(minutes=1)
    page.post(f"/file/{uuid4()}", params={"name": name}, headers={"Content-Type": mime}, content=b"file")
    sent, answer = chat(page)[-2:]
    assert (sent["file"], sent["media"]) == ({"name": name, "kind": "other"}, None)
    assert msg("trouble-not-audio") in words(answer)


def test_every_earlier_message_is_reached_once(page, monkeypatch):
    for _ in range(3):
        post(page, "tap", post(page, "text", "/menu")["choices"][-1]["action"])
    everything = chat(page)
    monkeypatch.setattr(history, "MAX_MESSAGES", 4)
    part = page.get("/history").json()
    reached = part["messages"]
    assert len(reached) == 4
    while part["earlier"]:
        part = page.get(f"/history/{reached[0]['position']}").json()
        reached = part["messages"] + reached
    assert reached == everything


def test_an_erasure_leaves_one_goodbye_in_the_pages_language_until_a_new_start(page, installation):
    for _ in range(2):
        post(page, "tap", "welcome:en:")
        post(page, "tap", post(page, "text", "/forget")["choices"][0]["action"])
    erased = page.get("/history").json()
    assert (erased["person"], erased["language"]) == (None, "en")
    assert ["Goodbye" in words(message) for message in erased["messages"]] == [True]
    assert '<html lang="en"' in page.get("/").text

    post(page, "tap", "welcome:en:")
    assert ["Goodbye" in words(message) for message in chat(page)] == [False]
    installation.sql("DELETE FROM people", cascade=True)
    assert '<html lang="en"' in page.get("/?language=en").text
    assert '<html lang="he"' in page.get("/?language=<x>").text
