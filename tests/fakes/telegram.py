"""A Bot API server on loopback. Requests, results and updates are all held to the specification."""

import asyncio
import itertools
import re
import threading
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime
from functools import cache

import aiohttp
from aiohttp import web

from tests.fakes import telegram_limits as limits
from tests.fakes.loop_thread import LoopThread
from tests.fakes.telegram_spec import ApiError, Spec, Upload
from tests.fakes.wire import next_error
from tests.shared import shared

VOICE_REFUSALS = ("VOICE_MESSAGES_FORBIDDEN", "user restricted receiving of voice note messages")
TOKEN = "7000000001:fake-secret_of-the-test-bot"
ME = {"id": 7000000001, "is_bot": True, "first_name": "Tutor", "username": "tutor_test_bot"}


@dataclass
class StoredFile:
    data: bytes
    size: int
    """What Telegram says that it has. More than `data` holds stands for a download that breaks off."""
    failures: int = 0
    """How many downloads fail before one works."""
    gate: threading.Event | None = None
    """A download waits until this is set."""
    downloads: int = 0


@dataclass
class Chat:
    info: dict
    sent: list = field(default_factory=list)
    """The bot's messages."""
    actions: list = field(default_factory=list)
    blocked: bool = False
    voice_refusal: str | None = None
    """One of `VOICE_REFUSALS`, if their privacy setting keeps voice messages out."""
    faults: list = field(default_factory=list)
    """For the next sends to get, one each: an error, a fault of the wire, or None."""
    ids: itertools.count = field(default_factory=lambda: itertools.count(1))


@cache
def _spec():
    return Spec(shared("platforms/telegram_bot_api.min.json"))


class FakeTelegram:
    def __init__(self, clock=datetime.now):
        self.clock = clock
        self.spec = _spec()
        self.chats = {}
        self.files = {}
        self.commands = {}
        """The command menu by language, with "" for any other."""
        self.pending = []
        """Updates that the bot has not confirmed."""
        self.unanswered_taps = set()
        self.webhook = None
        self.webhook_statuses = []
        self.refused = []
        """Requests that broke the specification or a limit."""
        self.faults = defaultdict(list)
        """By method: errors for its next calls to get, one each."""
        self._ids = itertools.count(1000)
        self._poller = None
        self._thread = LoopThread()
        self.url = self._thread.run(self._start())

    def close(self):
        self._thread.run(self._runner.cleanup())
        self._thread.close()

    # What users do.

    def open_chat(self, first_name="Student", kind="private"):
        number = 6_000_000_000 + next(self._ids)  # Real ids no longer fit 32 bits.
        info = {"id": number, "first_name": first_name} if kind == "private" else {"id": -number}
        self.chats[info["id"]] = Chat(info | {"type": kind})
        return self.chats[info["id"]]

    def store_file(self, data, size=None, **behaviour):
        file_id = f"file-{next(self._ids)}"
        self.files[file_id] = StoredFile(data, len(data) if size is None else size, **behaviour)
        return {"file_id": file_id, "file_unique_id": file_id, "file_size": self.files[file_id].size}

    def message(self, chat, sender, **content):
        head = {
            "message_id": next(chat.ids),
            "date": int(self.clock().timestamp()),
            "chat": chat.info,
            "from": sender,
        }
        return head | content

    def tap(self, sender, message, data):
        query_id = str(next(self._ids))
        self.unanswered_taps.add(query_id)
        return {"id": query_id, "from": sender, "chat_instance": "1", "message": message, "data": data}

    def push(self, checked=True, **content):
        update = {"update_id": next(self._ids), **content}
        if checked:
            self.spec.check(update, ["Update"], "update")
        self._thread.run(self._add(update))

    # The wire.

    async def _start(self):
        self._changed = asyncio.Event()
        app = web.Application(client_max_size=60 * limits.MB)
        app.router.add_route("*", "/bot{token}/{method}", self._call)
        app.router.add_get("/file/bot{token}/files/{id}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1, handler_cancellation=True)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        self._pusher = asyncio.create_task(self._push_to_webhook())
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    async def _add(self, update):
        self.pending.append(update)
        self._notify()

    def _notify(self):
        self._changed.set()
        self._changed = asyncio.Event()

    async def _call(self, request):
        planned = None
        try:
            if request.match_info["token"] != TOKEN:
                raise ApiError("Unauthorized", 401)
            method = self.spec.method_name(request.match_info["method"])
            parameters = self.spec.parameters(method, await _raw_parameters(request))
            chat = self.chats.get(parameters.get("chat_id"))
            sends = chat and method != "sendChatAction"
            if planned := await next_error(self.faults[method] or (chat.faults if sends else []), request):
                raise planned
            if not hasattr(self, f"_{method}"):
                raise ApiError(f"this server does not implement {method}", 501)
            result = await getattr(self, f"_{method}")(**parameters)
        except ApiError as error:
            if error is not planned and error.code in (400, 404, 413, 501):
                self.refused.append(error.description)
            body = {"ok": False, "error_code": error.code, "description": error.description}
            extra = {"parameters": error.parameters} if error.parameters else {}
            return web.json_response(body | extra, status=error.code)
        if method != "getUpdates":  # Those were checked when they were pushed.
            self.spec.check_result(method, result)
        return web.json_response({"ok": True, "result": result})

    async def _download(self, request):
        file = self.files.get(request.match_info["id"])
        if request.match_info["token"] != TOKEN or file is None:
            raise web.HTTPNotFound
        file.downloads += 1
        while file.gate and not file.gate.is_set():  # noqa: ASYNC110 - set from another thread
            await asyncio.sleep(0.02)
        if file.downloads <= file.failures:
            raise web.HTTPBadGateway
        return web.Response(body=file.data)

    async def _push_to_webhook(self):
        async with aiohttp.ClientSession() as session:
            while True:
                if not (self.webhook and self.pending):
                    await self._changed.wait()
                    continue
                update, status = self.pending[0], None
                headers = {"X-Telegram-Bot-Api-Secret-Token": self.webhook.get("secret_token", "")}
                with suppress(aiohttp.ClientError):
                    async with session.post(self.webhook["url"], json=update, headers=headers) as response:
                        status = response.status
                self.webhook_statuses.append(status)
                if status == 200:
                    self.pending.remove(update)
                else:
                    await asyncio.sleep(0.05)

    # The methods, by their names in the Bot API.

    async def _getMe(self):
        return ME

    async def _getUpdates(self, offset=0, limit=100, timeout=0, allowed_updates=None):  # noqa: ASYNC109
        if self.webhook:
            raise ApiError("Conflict: can't use getUpdates method while webhook is active", 409)
        self.pending[:] = [update for update in self.pending if update["update_id"] >= offset]
        self._poller = this_call = object()
        self._notify()
        if not self.pending:
            with suppress(TimeoutError):
                await asyncio.wait_for(self._changed.wait(), timeout)
        if self._poller is not this_call:
            raise ApiError("Conflict: terminated by other getUpdates request", 409)
        return self.pending[:limit]

    async def _setWebhook(self, url, **options):
        # Loopback only, whatever a test passes. Telegram itself wants HTTPS.
        if not re.match(r"http://127\.0\.0\.1:\d+/", url):
            raise ApiError("bad webhook: this server calls only 127.0.0.1")
        if not re.fullmatch(r"[\w-]*", options.get("secret_token", ""), re.ASCII):
            raise ApiError("secret token contains unallowed characters")
        self.webhook = {"url": url, **options}
        self._notify()
        return True

    async def _deleteWebhook(self, drop_pending_updates=False):
        self.webhook = None
        if drop_pending_updates:
            self.pending.clear()
        return True

    async def _getFile(self, file_id):
        if file_id not in self.files:
            raise ApiError("invalid file_id")
        if (size := self.files[file_id].size) > limits.MAX_DOWNLOAD:
            raise ApiError("file is too big")
        return {
            "file_id": file_id,
            "file_unique_id": file_id,
            "file_size": size,
            "file_path": f"files/{file_id}",
        }

    async def _answerCallbackQuery(self, callback_query_id, **_options):
        if callback_query_id not in self.unanswered_taps:
            raise ApiError("query is too old and response timeout expired or query ID is invalid")
        self.unanswered_taps.remove(callback_query_id)
        return True

    async def _sendChatAction(self, chat_id, action, **_options):
        if action not in limits.CHAT_ACTIONS:
            raise ApiError("wrong parameter action in request")
        self._reachable(chat_id).actions.append(action)
        return True

    async def _setMyCommands(self, commands, language_code=""):
        if not all(re.fullmatch(r"[a-z0-9_]+", each["command"]) for each in commands):
            raise ApiError("BOT_COMMAND_INVALID")
        self.commands[language_code] = {each["command"]: each["description"] for each in commands}
        return True

    async def _sendMessage(self, **parameters):
        return self._post(parameters)

    async def _sendPhoto(self, photo, **parameters):
        width, height = limits.check_photo(photo)
        return self._post(
            parameters, photo=[self.store_file(photo.data) | {"width": width, "height": height}]
        )

    async def _sendVoice(self, voice, **parameters):
        if refusal := self._reachable(parameters["chat_id"]).voice_refusal:
            raise ApiError(refusal)
        if isinstance(voice, str) and voice in self.files:
            return self._post(parameters, voice={"file_id": voice, "file_unique_id": voice, "duration": 0})
        limits.check_voice(voice)
        return self._post(parameters, voice=self.store_file(voice.data) | {"duration": 0})

    async def _sendDocument(self, document, **parameters):
        return self._post(parameters, document=self.store_file(limits.uploaded(document, 50 * limits.MB)))

    def _post(self, parameters, **media):
        limits.check_message(parameters)
        chat = self._reachable(parameters["chat_id"])
        shown = ("text", "entities", "caption", "caption_entities", "reply_markup")
        chat.sent.append(
            self.message(chat, ME, **{k: parameters[k] for k in shown if k in parameters}, **media)
        )
        return chat.sent[-1]

    def _reachable(self, chat_id):
        if chat_id not in self.chats:
            raise ApiError("chat not found")
        if self.chats[chat_id].blocked:
            raise ApiError("Forbidden: bot was blocked by the user", 403)
        return self.chats[chat_id]


async def _raw_parameters(request):
    body = await (request.json() if request.content_type == "application/json" else request.post())
    files = {name: Upload(part.file.read()) for name, part in body.items() if isinstance(part, web.FileField)}
    return {**request.query, **body, **files}
