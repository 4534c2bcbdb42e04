import httpx
import pytest

from tests.bot.harness import Installation
from tests.bot.keys import msg
from tests.bot.recordings import shop
from tests.fakes.loop_thread import free_port, wait_for


@pytest.fixture(scope="module")
def shared_bot(tmp_path_factory, scorer):
    installation, port = Installation(tmp_path_factory.mktemp("webhook")), free_port()
    with installation.bot(scorer, webhook_url=f"http://127.0.0.1:{port}/tutor", webhook_port=port):
        yield installation
    installation.telegram.close()


def test_a_voice_note_comes_back_scored(student):
    student.begins()
    assert student.records(shop()).photo
    assert student.telegram.webhook["url"].endswith("/tutor/telegram")
    assert student.telegram.webhook_statuses[-3:] == [200] * 3


def test_an_update_is_confirmed_only_once_it_is_stored(student, shared_bot):
    with shared_bot.failing_inserts("inbox"):
        student.says("/start", wait=False)
        wait_for(lambda: 500 in student.telegram.webhook_statuses)
    assert msg("welcome-named") in student.reply()


@pytest.mark.parametrize("secret", [None, b"", b"guess", "סוד".encode()])
def test_an_update_without_the_secret_is_refused(student, secret):
    update = {"update_id": 1, "message": student.telegram.message(student.chat, student.user, text="/start")}
    headers = {} if secret is None else {"X-Telegram-Bot-Api-Secret-Token": secret}
    response = httpx.post(
        student.telegram.webhook["url"], json=update, headers=headers, trust_env=False, verify=False
    )
    assert response.status_code == 403
    assert student.rows("inbox") == []


@pytest.mark.parametrize(("body", "status"), [(b"{", 400), (b"\xff", 400), (b"[]", 200), (b"{}", 200)])
def test_a_body_that_is_no_update_does_no_harm(student, body, status):
    webhook = student.telegram.webhook
    headers = {"X-Telegram-Bot-Api-Secret-Token": webhook["secret_token"]}
    assert (
        httpx.post(webhook["url"], content=body, headers=headers, trust_env=False, verify=False).status_code
        == status
    )


@pytest.mark.parametrize("path", ["/", "/history", "/static/chat.js", "/media/1"])
def test_the_chat_page_is_not_on_the_webhook_port(shared_bot, path):
    url = httpx.URL(shared_bot.telegram.webhook["url"]).join(path)
    assert httpx.get(url, trust_env=False, verify=False).status_code == 404
