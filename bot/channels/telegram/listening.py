"""Receiving updates, by polling or by webhook. Either way, an update is confirmed only once it is stored."""

import asyncio
import hashlib
import hmac
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Mapping, Sequence
from typing import Any

from aiogram.methods import TelegramMethod
from aiohttp import web
from yarl import URL

from bot.channels.telegram.channel import TIMEOUT_S, TelegramChannel
from bot.channels.telegram.incoming import WANTED_UPDATES, parse_update
from bot.errors import Refused, SetupError, TryLater
from bot.messages import Incoming, Receive

log = logging.getLogger(__name__)

_POLL_S = 25
_MAX_WAIT_S = 30
_STORED_AT_ONCE = 40


class _GetRawUpdates(TelegramMethod[list[dict[str, Any]]]):
    """aiogram's own method rejects a whole batch for one update that it cannot read, for ever."""

    __returning__ = list[dict[str, Any]]
    __api_method__ = "getUpdates"

    offset: int | None
    timeout: int = _POLL_S
    allowed_updates: list[str] = WANTED_UPDATES


async def poll(
    channel: TelegramChannel, receive: Callable[[Sequence[Incoming]], Awaitable[None]], retry_wait_s: float
) -> None:
    """Runs until cancelled. Raises `SetupError` if the token is revoked or another poller takes over."""
    offset: int | None = None
    webhook_removed, wait_s, at_once = False, retry_wait_s, _STORED_AT_ONCE
    while True:
        try:
            with channel.errors():
                if not webhook_removed:
                    webhook_removed = await channel.bot.delete_webhook()
                updates = await channel.bot(_GetRawUpdates(offset=offset), _POLL_S + TIMEOUT_S)
            # Asking past an update confirms it. With nothing to confirm, ask for anything: after a
            # quiet week the ids start again from a random number.
            offset = offset if updates else None
            unstored = {update["update_id"]: parse_update(update) for update in updates}
            order = _by_turns(unstored)
            for start in range(0, len(order), at_once):
                taken = [unstored.pop(number) for number in order[start : start + at_once]]
                if batch := [incoming for incoming in taken if incoming]:
                    await receive(batch)
                offset = min(unstored, default=updates[-1]["update_id"] + 1)
        except SetupError:
            raise
        except TryLater as error:
            log.warning("Cannot get updates from Telegram: %s", error)
            await asyncio.sleep(error.wait_s or wait_s)
        except Exception:
            log.exception("An update was not stored, and will be asked for again")
            at_once = 1  # So that one which cannot be stored does not take the earlier ones with it.
            await asyncio.sleep(wait_s)
        else:
            wait_s, at_once = retry_wait_s, _STORED_AT_ONCE
            continue
        wait_s = min(2 * wait_s, _MAX_WAIT_S)


def _by_turns(batch: Mapping[int, Incoming | None]) -> list[int]:
    """Each chat's first update, then each one's second, so that nobody waits behind a flood."""
    seen: Counter[str | None] = Counter()
    turns = {}
    for number, incoming in batch.items():
        chat = incoming.chat if incoming else None
        seen[chat] += 1
        turns[number] = seen[chat]
    return sorted(turns, key=turns.__getitem__)


class Webhook:
    def __init__(self, channel: TelegramChannel, receive: Receive, base_url: str) -> None:
        self._channel = channel
        self._receive = receive
        self.url = URL(base_url) / "telegram"
        # Derived from the token, so that there is no second secret to set and no way to run without one.
        self._secret = hmac.new(channel.bot.token.encode(), b"webhook", hashlib.sha256).hexdigest()

    def route(self) -> web.RouteDef:
        return web.post(self.url.path, self._handle)

    async def register(self) -> None:
        """Raises `SetupError`."""
        try:
            with self._channel.errors():
                await self._channel.bot.set_webhook(
                    str(self.url), secret_token=self._secret, allowed_updates=WANTED_UPDATES
                )
        except (Refused, TryLater) as error:
            raise SetupError(f"Telegram did not accept WEBHOOK_URL: {error}") from None

    async def _handle(self, request: web.Request) -> web.Response:
        given = request.headers.get("X-Telegram-Bot-Api-Secret-Token", "")
        if not (given.isascii() and hmac.compare_digest(given, self._secret)):
            raise web.HTTPForbidden
        try:
            update = await request.json()
        except ValueError:
            raise web.HTTPBadRequest from None
        # A failure to store becomes a 500, and Telegram sends the update again.
        if incoming := parse_update(update):
            await self._receive(incoming, None)
        return web.Response()
