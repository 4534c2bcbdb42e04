"""The fake server, driven by a client that the bot does not use, and shown to refuse what Telegram would."""

import asyncio
import io

import aiohttp
import pytest
from PIL import Image
from telegram import Bot, InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity
from telegram.error import BadRequest, Conflict, Forbidden, InvalidToken, RetryAfter

from tests.fakes.telegram import TOKEN, FakeTelegram
from tests.fakes.telegram_spec import ApiError

SENDER = {"id": 1, "is_bot": False, "first_name": "Student"}


@pytest.fixture
def server():
    server = FakeTelegram()
    yield server
    server.close()


def client_of(server, token=TOKEN):
    return Bot(token, base_url=f"{server.url}/bot", base_file_url=f"{server.url}/file/bot")


@pytest.fixture
async def client(server):
    async with client_of(server) as client:
        yield client


def png(width, height):
    buffer = io.BytesIO()
    Image.new("1", (width, height)).save(buffer, "PNG")
    return buffer.getvalue()


def keyboard(**button):
    return {"inline_keyboard": [[{"text": "a", **button}]]}


async def test_python_telegram_bot_holds_a_whole_exchange(server, client):
    chat = server.open_chat()
    server.push(message=server.message(chat, SENDER, voice=server.store_file(b"sound") | {"duration": 1}))

    (update,) = await client.get_updates()
    file = await update.message.voice.get_file()
    assert await file.download_as_bytearray() == b"sound"
    await client.send_chat_action(update.message.chat_id, "typing")
    sent = await client.send_photo(
        update.message.chat_id,
        png(40, 20),
        caption="😀 שלום",
        caption_entities=[MessageEntity("bold", 3, 4)],
        reply_markup=InlineKeyboardMarkup([[InlineKeyboardButton("עוד", callback_data="more")]]),
    )
    assert list(sent.parse_caption_entities().values()) == ["שלום"]
    assert (sent.photo[0].width, sent.message_id) == (40, update.message.message_id + 1)

    server.push(callback_query=server.tap(SENDER, chat.sent[0], "more"))
    (tap,) = await client.get_updates(offset=update.update_id + 1)
    assert tap.callback_query.data == "more"
    assert await tap.callback_query.answer()
    assert server.refused == []


async def test_an_update_comes_again_until_it_is_confirmed(server, client):
    server.push(message=server.message(server.open_chat(), SENDER, text="hi"))
    (update,) = await client.get_updates()
    assert await client.get_updates() == (update,)
    assert await client.get_updates(offset=update.update_id + 1) == ()


async def test_errors_reach_the_client_as_its_own_exceptions(server, client):
    chat = server.open_chat()
    with pytest.raises(InvalidToken):
        async with client_of(server, "1:wrong"):
            pass
    with pytest.raises(BadRequest, match="too big"):
        await client.get_file(server.store_file(b"", size=20 * 1024 * 1024 + 1)["file_id"])
    chat.faults.append(ApiError("Too Many Requests: retry after 3", 429, retry_after=3))
    with pytest.raises(RetryAfter):
        await client.send_message(chat.info["id"], "hi")
    chat.blocked = True
    with pytest.raises(Forbidden):
        await client.send_message(chat.info["id"], "hi")
    await client.set_webhook("http://127.0.0.1:9/never-called")
    with pytest.raises(Conflict):
        await client.get_updates()


async def test_a_second_poller_ends_the_first(server, client):
    async with client_of(server) as other:
        polls = [asyncio.create_task(bot.get_updates(timeout=100)) for bot in (client, other)]
        (ended,), (waiting,) = await asyncio.wait(polls, return_when=asyncio.FIRST_COMPLETED)
        assert isinstance(ended.exception(), Conflict)
        server.push(message=server.message(server.open_chat(), SENDER, text="hi"))
        assert len(await waiting) == 1


@pytest.mark.parametrize(
    ("photo", "caption", "complaint"),
    [
        (png(10, 10), "א" * 1025, "0-1024 characters"),
        (png(210, 10), "", "dimensions"),
        (png(9000, 1001), "", "dimensions"),
        (b"not a picture", "", "process_failed"),
    ],
    ids=["long caption", "thin", "huge", "not a picture"],
)
async def test_bad_photos_are_refused(server, client, photo, caption, complaint):
    chat = server.open_chat()
    with pytest.raises(BadRequest, match=f"(?i){complaint}"):
        await client.send_photo(chat.info["id"], photo, caption=caption)
    assert chat.sent == []


@pytest.mark.parametrize(
    ("method", "parameters", "complaint"),
    [
        ("sendMessage", {}, "text is required"),
        ("sendMessage", {"text": " "}, "text is empty"),
        ("sendMessage", {"text": "א" * 4097}, "1-4096 characters"),
        ("sendMessage", {"text": "a", "colour": "red"}, "no field colour"),
        ("sendMessage", {"text": "a", "disable_notification": 3}, "type Boolean"),
        ("sendMessage", {"text": "a", "chat_id": 5}, "chat not found"),
        ("sendMessage", {"text": "a", "entities": [{"type": "bold", "offset": 0}]}, "length is required"),
        ("sendMessage", {"text": "a", "entities": [{"type": "bold", "offset": 1, "length": 1}]}, "outside"),
        ("sendMessage", {"text": "a", "reply_markup": keyboard(callback_data="א" * 33)}, "1-64 bytes"),
        ("sendMessage", {"text": "a", "reply_markup": keyboard()}, "exactly one action"),
        ("sendPhoto", {"photo": "attach://nothing"}, "type InputFile"),
        ("sendChatAction", {"action": "thinking"}, "wrong parameter action"),
        ("sendPostcard", {}, "Not Found"),
    ],
)
async def test_bad_requests_are_refused(server, method, parameters, complaint):
    chat = server.open_chat()
    body = {"chat_id": chat.info["id"]} | parameters
    async with aiohttp.request("POST", f"{server.url}/bot{TOKEN}/{method}", json=body) as response:
        answer = await response.json()
    assert response.status in (400, 404)
    assert complaint in answer["description"]
    assert server.refused == [answer["description"]]
    assert chat.sent == []


def test_a_test_cannot_push_an_update_that_telegram_would_not_send(server):
    with pytest.raises(ApiError, match="duration is required"):
        server.push(message=server.message(server.open_chat(), SENDER, voice=server.store_file(b"")))
