"""A stand-in for Telegram on loopback. It checks nothing, so as to leave the cores to the bot."""

import asyncio
import json
import time
from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from itertools import count
from typing import Any

from aiohttp import web

from bot.errors import BotError

TOKEN = "1:benchmark"
PATIENCE_S = 120
_SIGNS = ("sendChatAction", "answerCallbackQuery")


@dataclass(frozen=True)
class Call:
    """One request of the bot's, in one chat."""

    method: str
    at: float
    text: str
    actions: list[str]

    @property
    def is_sign(self) -> bool:
        return self.method in _SIGNS

    @property
    def is_card(self) -> bool:
        return self.method == "sendPhoto"


class Chat:
    """A person's side of it. Each act returns the time at which it was done."""

    def __init__(self, id: int, push: Callable[[dict[str, Any]], None]) -> None:
        self.id, self._push = id, push
        self.message_ids = count(1)
        self.calls: list[Call] = []
        """Those that were not yet waited for."""
        self.called = asyncio.Event()
        self._user = {"id": id, "is_bot": False, "first_name": f"Student {id}"}

    def message(self, **content: Any) -> dict[str, Any]:
        chat = {"id": self.id, "type": "private"}
        return {"message_id": next(self.message_ids), "date": int(time.time()), "chat": chat, **content}

    def types(self, text: str) -> float:
        return self._does(message=self.message(text=text) | {"from": self._user})

    def records(self, file_id: str) -> float:
        return self._does(message=self.message(voice=_voice(file_id)) | {"from": self._user})

    def taps(self, action: str) -> float:
        message = self.message()
        query = {"id": f"{self.id}-{message['message_id']}", "chat_instance": "1", "data": action}
        return self._does(callback_query=query | {"from": self._user, "message": message})

    async def sees(self, wanted: Callable[[Call], bool] = lambda call: not call.is_sign) -> Call:
        """The next such call. Those before it are passed over."""
        last = "nothing"
        with suppress(TimeoutError):
            async with asyncio.timeout(PATIENCE_S):
                while True:
                    while self.calls:
                        if wanted(call := self.calls.pop(0)):
                            return call
                        last = call.text or last
                    self.called.clear()
                    await self.called.wait()
        raise BotError(f"The bot gave no answer in {PATIENCE_S} s. Its last words in that chat: {last!r}")

    def _does(self, **update: Any) -> float:
        self._push(update)
        return time.perf_counter()


class StandIn:
    def __init__(self) -> None:
        self.url = ""
        self.files: dict[str, bytes] = {}
        self._chats: dict[int, Chat] = {}
        self._updates: list[dict[str, Any]] = []
        self._update_ids = count(1)
        self._news = asyncio.Event()

    @asynccontextmanager
    async def serving(self) -> AsyncIterator["StandIn"]:
        app = web.Application(client_max_size=50 << 20)
        app.add_routes([web.post("/{bot}/{method}", self._call), web.get("/file/{bot}/{id}", self._file)])
        runner = web.AppRunner(app, access_log=None, handler_cancellation=True, shutdown_timeout=0.1)
        await runner.setup()
        try:
            await web.TCPSite(runner, "127.0.0.1", 0).start()
            self.url = f"http://127.0.0.1:{runner.addresses[0][1]}"
            yield self
        finally:
            await runner.cleanup()

    def chat(self, id: int | None = None) -> Chat:
        """Without an id, a new one."""
        id = id or max(self._chats, default=0) + 1
        if id not in self._chats:
            self._chats[id] = Chat(id, self._push)
        return self._chats[id]

    def _push(self, update: dict[str, Any]) -> None:
        self._updates.append({"update_id": next(self._update_ids), **update})
        self._news.set()

    async def _file(self, request: web.Request) -> web.Response:
        return web.Response(body=self.files[request.match_info["id"]])

    async def _call(self, request: web.Request) -> web.Response:
        method = request.match_info["method"]
        result: object
        fields = {name: value for name, value in (await request.post()).items() if isinstance(value, str)}
        if method == "getUpdates":
            result = await self._poll(int(fields.get("offset", 0)))
        elif method == "getMe":
            result = {"id": 1, "is_bot": True, "first_name": "Tutor", "username": "benchmark_bot"}
        elif method == "getFile":
            result = _voice(fields["file_id"]) | {"file_path": fields["file_id"]}
        elif chat_id := fields.get("chat_id") or fields.get("callback_query_id", "").partition("-")[0]:
            result = self._show(self.chat(int(chat_id)), method, fields)
        else:
            result = True
        return web.json_response({"ok": True, "result": result})

    async def _poll(self, offset: int) -> list[dict[str, Any]]:
        self._updates = [update for update in self._updates if update["update_id"] >= offset]
        if not self._updates:
            self._news.clear()
            with suppress(TimeoutError):
                await asyncio.wait_for(self._news.wait(), 20)
        return self._updates[:100]

    def _show(self, chat: Chat, method: str, fields: Mapping[str, str]) -> dict[str, Any] | bool:
        rows = json.loads(fields.get("reply_markup", "{}")).get("inline_keyboard", [])
        actions = [button["callback_data"] for row in rows for button in row]
        call = Call(method, time.perf_counter(), fields.get("text") or fields.get("caption", ""), actions)
        chat.calls.append(call)
        chat.called.set()
        if call.is_sign:
            return True
        return chat.message(voice=_voice("clip")) if method == "sendVoice" else chat.message()


def _voice(file_id: str) -> dict[str, Any]:
    return {"file_id": file_id, "file_unique_id": file_id, "duration": 3}
