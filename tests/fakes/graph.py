"""Meta's Graph API on loopback. Requests and results are held to the OpenAPI file and the limits."""

import asyncio
import hashlib
import hmac
import itertools
import json
import re
from collections import defaultdict
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import datetime, timedelta

import httpx
from aiohttp import web

from tests.fakes import graph_spec as spec
from tests.fakes.graph_spec import GraphFault
from tests.fakes.loop_thread import PATIENCE_S, LoopThread
from tests.fakes.wire import next_error

TOKEN, APP_SECRET, VERIFY_TOKEN = "EAAfake-access-token", "fake-app-secret", "fake-verify-token"
# The id and the number in the sample webhooks.
PHONE_ID, NUMBER = "1122334455667", "972123456789"
ACCOUNT_ID, APP_ID = "5467539754836534", "670843887433847"


@dataclass
class StoredMedia:
    data: bytes
    kind: str | None = None
    mime: str | None = None
    served: bytes | None = None
    """What a download gets instead of `data`."""
    stale_urls: int = 0
    """How many of its addresses have expired by the time that they are used."""
    url: str | None = None
    redirect: str | None = None
    size: int | None = None
    lookups: int = 0


@dataclass
class Message:
    """One of the bot's messages on a phone."""

    id: str
    type: str
    text: str = ""
    choices: list = field(default_factory=list)
    """The title, the description and the id of each button or row."""
    media: StoredMedia | None = None
    wire: dict = field(default_factory=dict)
    """The request's object for the media, or else for the whole content."""


@dataclass
class Phone:
    name: str
    number: str | None
    user_id: str | None
    screen: list = field(default_factory=list)
    wrote_at: datetime | None = None
    faults: list = field(default_factory=list)
    """For the next sends, one each: an error to answer with, or None to go through."""
    late_faults: list = field(default_factory=list)
    """Likewise, codes for sends that are accepted and then fail. The status overtakes the answer."""
    media_delay_s: float = 0
    """How long media takes to arrive, while text overtakes it."""

    @property
    def contact(self):
        return {"profile": {"name": self.name}} | _given(wa_id=self.number, user_id=self.user_id)


class FakeGraph:
    def __init__(self, clock, webhook_port=None):
        self.clock = clock
        self.webhook = f"http://127.0.0.1:{webhook_port}/whatsapp"
        self.phones = []
        self.media = {}
        self.templates = {}
        """Definitions with their status, by name and language."""
        self.subscribed = {APP_ID: None}
        """The apps that get the account's messages, each with any address that overrides its own."""
        self.typing = []
        self._deliveries = set()
        self.refused = []
        """Requests that broke the specification, a limit or the 24-hour window."""
        self.faults = defaultdict(list)
        """By the path's last word: errors for its next calls to get, one each."""
        self._ids = itertools.count(1000)
        self._client = httpx.Client(trust_env=False, timeout=PATIENCE_S, verify=False)
        self._thread = LoopThread()
        self.origin = self._thread.run(self._start())
        self.url = f"{self.origin}/v23.0"

    def close(self):
        self._thread.run(self._runner.cleanup())
        self._thread.close()
        self._client.close()

    def approve(self, definitions):
        for definition in definitions:
            self.templates[definition["name"], definition["language"]] = definition | {"status": "APPROVED"}

    # What users and Meta do.

    def new_number(self):
        return f"97255500{next(self._ids)}"

    def new_user_id(self):
        return f"IL.1349120865530274{next(self._ids)}"

    def new_phone(self, name="Student", **ids):
        self.phones.append(Phone(name, **{"number": self.new_number(), "user_id": self.new_user_id()} | ids))
        return self.phones[-1]

    def recycle(self, phone):
        """The account ends with no notice, and its number is free for `new_phone`."""
        self.phones.remove(phone)
        return phone.number

    def id_update(self, phone, previous):
        update = _given(wa_id=phone.number) | {"detail": "User id has been updated."}
        update |= {"user_id": {"previous": previous, "current": phone.user_id}, "timestamp": self.timestamp()}
        contact = {"profile": {"name": phone.name}} | _given(wa_id=phone.number)
        return {"contacts": [contact], "user_id_update": [update]}

    def store(self, data, **behaviour):
        media_id = str(next(self._ids))
        self.media[media_id] = StoredMedia(data, **behaviour)
        return media_id

    def message(self, phone, type, content, **more):
        """A webhook's value for a message that is sent now, to be delivered by `post`."""
        phone.wrote_at = phone.wrote_at if type == "system" else self.clock()
        head = _given(**{"from": phone.number}) | {"id": f"wamid.in{next(self._ids)}", "type": type}
        message = head | {"timestamp": self.timestamp(), type: content} | more
        return {"messages": [message]} | ({} if type == "system" else {"contacts": [phone.contact]})

    def status(self, message_id, error=None):
        status = {"id": message_id, "status": "delivered", "timestamp": self.timestamp(), "recipient_id": "0"}
        failure = {"status": "failed", "errors": [{"code": error, "title": "Failed"}]}
        return {"statuses": [status | failure if error else status]}

    def category_update(self, template, **categories):
        """A whole body, since it names no number."""
        value = {
            "message_template_id": 1,
            "message_template_name": template,
            "message_template_language": "he",
        }
        change = {"field": "template_category_update", "value": value | categories}
        entry = {"id": ACCOUNT_ID, "time": int(self.timestamp()), "changes": [change]}
        return {"object": "whatsapp_business_account", "entry": [entry]}

    def timestamp(self):
        return str(int(self.clock().timestamp()))

    def envelope(self, *entries):
        """Each entry is a list of values."""
        metadata = {"display_phone_number": NUMBER, "phone_number_id": PHONE_ID}
        head = {"messaging_product": "whatsapp", "metadata": metadata}

        def change(value):
            field = next((key for key in ("user_preferences", "user_id_update") if key in value), "messages")
            return {"field": field, "value": head | value}

        entries = [{"id": ACCOUNT_ID, "changes": list(map(change, values))} for values in entries]
        return {"object": "whatsapp_business_account", "entry": entries}

    def post(self, *values):
        assert self.post_body(self.envelope(values)) == 200

    def post_body(self, body, signature=None):
        raw = body if isinstance(body, bytes) else json.dumps(body).encode()
        headers = {"X-Hub-Signature-256": sign(raw) if signature is None else signature}
        return self._client.post(self.webhook, content=raw, headers=headers).status_code

    # The wire.

    async def _start(self):
        app = web.Application(client_max_size=101 * spec.MB)
        for method, path, template, handler in (
            ("post", f"{PHONE_ID}/messages", "{Phone-Number-ID}/messages", self._send),
            ("post", f"{PHONE_ID}/media", "{Phone-Number-ID}/media", self._upload),
            ("get", PHONE_ID, "{Phone-Number-ID}", self._describe_number),
            ("get", f"{ACCOUNT_ID}/message_templates", "{WABA-ID}/message_templates", self._list_templates),
            ("post", f"{ACCOUNT_ID}/message_templates", "{WABA-ID}/message_templates", self._add_template),
            ("get", f"{ACCOUNT_ID}/subscribed_apps", "{WABA-ID}/subscribed_apps", self._list_apps),
            ("post", f"{ACCOUNT_ID}/subscribed_apps", "{WABA-ID}/subscribed_apps", self._subscribe),
            ("get", "app", None, self._describe_app),
            ("get", "{id}", "{Media-ID}", self._describe_media),
        ):
            app.router.add_route(
                method, f"/v23.0/{path}", self._checked(template and "/{Version}/" + template, handler)
            )
        app.router.add_get("/files/{id}/{lookup}", self._download)
        self._runner = web.AppRunner(app, access_log=None, shutdown_timeout=0.1)
        await self._runner.setup()
        await web.TCPSite(self._runner, "127.0.0.1", 0).start()
        return f"http://127.0.0.1:{self._runner.addresses[0][1]}"

    def _checked(self, path, handler):
        async def handle(request):
            try:
                if request.headers.get("Authorization") != f"Bearer {TOKEN}":
                    raise _planned(GraphFault("Invalid OAuth access token", 190, 401))
                if fault := await next_error(self.faults[request.path.rpartition("/")[2]], request):
                    raise _planned(fault)
                result = await handler(request, path)
            except GraphFault as fault:
                if not hasattr(fault, "planned"):
                    self.refused.append(str(fault))
                error = {"message": str(fault), "type": "OAuthException", "code": fault.code}
                return web.json_response({"error": error}, status=fault.status)
            if path:
                spec.check_response(path, request.method.lower(), result)
            return web.json_response(result)

        return handle

    async def _send(self, request, path):
        body = await request.json()
        if "status" in body:
            spec.check_receipt(body)
            self.typing.append(body["message_id"])
            return {"success": True}
        spec.check_request(path, "post", body)
        spec.check_limits(body)
        phone = self._addressee(body)
        if fault := await next_error(phone.faults, request):
            raise _planned(fault)
        message = self._shown(body)
        in_window = phone.wrote_at and self.clock() - phone.wrote_at < timedelta(hours=24)
        if message.type != "template" and not in_window:
            raise GraphFault("Re-engagement message", 131047)
        if phone.late_faults and (code := phone.late_faults.pop(0)):
            await asyncio.to_thread(self.post, self.status(message.id, code))
        elif message.media and phone.media_delay_s:
            self._deliveries.add(asyncio.create_task(self._deliver(phone, message)))
        elif message.media:
            await self._deliver(phone, message)
        else:
            phone.screen.append(message)
        contact = _given(input=body.get("to") or body["recipient"], wa_id=body.get("to"))
        return {"messaging_product": "whatsapp", "contacts": [contact], "messages": [{"id": message.id}]}

    async def _deliver(self, phone, message):
        """Only media gets its status unasked, which saves time. With no delay, that overtakes the answer."""
        await asyncio.sleep(phone.media_delay_s)
        phone.screen.append(message)
        with suppress(httpx.TransportError, httpx.InvalidURL):  # No bot is listening.
            await asyncio.to_thread(self.post_body, self.envelope([self.status(message.id)]))

    def _addressee(self, body):
        key, wanted = ("number", body["to"]) if "to" in body else ("user_id", body["recipient"])
        for phone in reversed(self.phones):
            if getattr(phone, key) == wanted:
                return phone
        raise _planned(GraphFault(f"Message undeliverable to {wanted}", 131026))

    def _shown(self, body):
        type, content = body["type"], body[body["type"]]
        message = Message(f"wamid.out{next(self._ids)}", type, wire=content)
        if type == "template":
            template = self.templates.get((content["name"], content["language"]["code"]), {})
            if template.get("status") != "APPROVED":
                raise _planned(GraphFault("Template name does not exist in the translation", 132001, 404))
            message.text, buttons = spec.fill_template(template, content["components"])
            message.choices = [(title, None, payload) for title, payload in buttons]
        elif type == "interactive":
            action, message.type, message.text = content["action"], content["type"], content["body"]["text"]
            choices = [button["reply"] for button in action.get("buttons", [])]
            choices += [row for section in action.get("sections", []) for row in section["rows"]]
            message.choices = [(each["title"], each.get("description"), each["id"]) for each in choices]
            if header := content.get("header"):
                self._attach(message, header["type"], header[header["type"]])
        elif type == "text":
            message.text = content["body"]
        else:
            message.text = content.get("caption", "")
            self._attach(message, type, content)
        return message

    def _attach(self, message, kind, wire):
        if wire["id"] not in self.media:
            raise _planned(
                GraphFault("Param id is not a valid whatsapp business account media attachment ID")
            )
        message.media, message.wire = self.media[wire["id"]], wire
        if message.media.kind != kind:
            raise GraphFault(f"the upload is no {kind}")
        if kind == "document" and not wire["filename"].endswith(spec.SUFFIXES[message.media.mime]):
            raise GraphFault(f"a phone cannot open {wire['filename']} as {message.media.mime}")

    async def _upload(self, request, path):
        form = await request.post()
        spec.check_request(path, "post", {**form, "file": ""}, request.content_type)
        if form.get("messaging_product") != "whatsapp":
            raise GraphFault("The parameter messaging_product is required")
        with form["file"].file as file:
            data = file.read()
        mime = form["file"].content_type
        return {"id": self.store(data, kind=spec.check_upload(data, mime), mime=mime)}

    async def _describe_app(self, _request, _path):
        return {"id": APP_ID, "name": "Tutor"}

    async def _list_apps(self, _request, _path):
        apps = [
            {"whatsapp_business_api_data": {"id": id, "name": "An app"}}
            | _given(override_callback_uri=address)
            for id, address in self.subscribed.items()
        ]
        return {"data": apps}

    async def _subscribe(self, _request, _path):
        self.subscribed[APP_ID] = None
        return {"success": True}

    async def _describe_number(self, _request, _path):
        return {
            "id": PHONE_ID,
            "display_phone_number": re.sub(r"(...)(..)(...)", r"+\1 \2-\3-", NUMBER, count=1),
        }

    async def _describe_media(self, request, _path):
        media_id = request.match_info["id"]
        if (media := self.media.get(media_id)) is None:
            raise _planned(GraphFault(f"Object with ID '{media_id}' does not exist"))
        media.lookups += 1
        return {
            "id": media_id,
            "url": media.url or f"{self.origin}/files/{media_id}/{media.lookups}",
            "file_size": str(media.size or len(media.data)),
            "sha256": hashlib.sha256(media.data).hexdigest(),
        }

    async def _download(self, request):
        media = self.media[request.match_info["id"]]
        if request.headers.get("Authorization") != f"Bearer {TOKEN}":
            raise web.HTTPUnauthorized
        if int(request.match_info["lookup"]) <= media.stale_urls:
            raise web.HTTPNotFound
        if media.redirect:
            raise web.HTTPFound(media.redirect)
        return web.Response(body=media.data if media.served is None else media.served)

    async def _list_templates(self, request, _path):
        return {"data": [each for each in self.templates.values() if request.query["name"] in each["name"]]}

    async def _add_template(self, request, path):
        definition = await request.json()
        spec.check_request(path, "post", definition)
        spec.check_definition(definition)
        if (key := (definition["name"], definition["language"])) in self.templates:
            raise GraphFault("Content in this language already exists")
        self.templates[key] = definition | {"status": "PENDING"}
        return {"id": str(next(self._ids)), "status": "PENDING", "category": definition["category"]}


def sign(raw, secret=APP_SECRET):
    return "sha256=" + hmac.new(secret.encode(), raw, hashlib.sha256).hexdigest()


def _planned(fault):
    fault.planned = True
    return fault


def _given(**values):
    return {key: value for key, value in values.items() if value is not None}
