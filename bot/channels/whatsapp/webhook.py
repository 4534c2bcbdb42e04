"""The route that Meta calls. pywa's own reads one message of a batch, and answers before it is stored."""

import hashlib
import hmac
import json
from collections.abc import Awaitable, Callable

from aiohttp import web

from bot.channels.whatsapp.events import Event, parse_webhook

MAX_BODY_BYTES = 4 * 1024 * 1024
"""Meta's reach 3 MB."""


def routes(
    path: str, take: Callable[[Event], Awaitable[None]], *, phone_id: str, app_secret: str, verify_token: str
) -> list[web.RouteDef]:
    async def handshake(request: web.Request) -> web.Response:
        query = request.query
        if query.get("hub.mode") != "subscribe" or not _same(query.get("hub.verify_token", ""), verify_token):
            raise web.HTTPForbidden
        return web.Response(
            text=query.get("hub.challenge", ""), headers={"X-Content-Type-Options": "nosniff"}
        )

    async def deliver(request: web.Request) -> web.Response:
        raw = await request.clone(client_max_size=MAX_BODY_BYTES).read()
        signature = "sha256=" + hmac.new(app_secret.encode(), raw, hashlib.sha256).hexdigest()
        if not _same(request.headers.get("X-Hub-Signature-256", ""), signature):
            raise web.HTTPForbidden
        try:
            body = json.loads(raw)
        except ValueError:
            raise web.HTTPBadRequest from None
        # A failure to store becomes a 500. Meta then sends the batch again, and what was stored is skipped.
        for event in parse_webhook(body, phone_id):
            await take(event)
        return web.Response()

    return [web.get(path, handshake), web.post(path, deliver)]


def _same(given: str, expected: str) -> bool:
    return hmac.compare_digest(given.encode(errors="replace"), expected.encode())
