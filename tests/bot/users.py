"""Students on WhatsApp and on the local page, who act as `harness.Student` does on Telegram."""

import hashlib
from uuid import uuid4

import httpx

from tests.bot.databases import in_order
from tests.bot.harness import Student
from tests.bot.keys import Buttons, msg, visible
from tests.fakes.loop_thread import wait_for

MORE = msg("whatsapp-more")


class Seen:
    """One reply, which on WhatsApp may be several messages."""

    def __init__(self, text, buttons, *, photo=None, voice=None, document=None, messages=()):
        self.text, self.buttons, self.messages = visible(text), Buttons(buttons.items()), messages
        self.photo, self.voice, self.document = photo, voice, document

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        return f"{self.text}\n{list(self.buttons)}"

    def action(self, label):
        matches = [action for text, action in self.buttons.items() if label in text]
        assert len(matches) <= 1 or label in self.buttons, self
        return self.buttons.get(label) or next(iter(matches), None)


class _User:
    begins, opens, past_lessons = Student.begins, Student.opens, Student.past_lessons

    def reply(self):
        replies = self.replies()
        assert len(replies) == 1, replies
        return replies[0]

    def rows(self, table):
        order = in_order(self._installation.url)
        query = f"SELECT t.* FROM {table} t JOIN aliases USING (person_id) WHERE alias = ? ORDER BY {order}"
        return self._installation.sql(query, self.alias)

    @property
    def attempts(self):
        return self.rows("attempts")

    def file(self, media):
        return media


class WhatsAppUser(_User):
    def __init__(self, installation, name="Student", **ids):
        self._installation, self.graph = installation, installation.graph
        self.phone = self.graph.new_phone(name, **ids)
        self.last, self._read = None, 0

    @property
    def alias(self):
        return self.phone.user_id or self.phone.number

    def text(self, text):
        """A message that is sent but not yet delivered, as are `voice` and `tap`."""
        return self.graph.message(self.phone, "text", {"body": text})

    def voice(self, audio, quoting=None, **behaviour):
        self.media_id = self.graph.store(audio, **behaviour)
        content = {"id": self.media_id, "mime_type": "audio/ogg; codecs=opus", "voice": True}
        context = {"context": {"id": quoting.messages[0].id}} if quoting else {}
        content["sha256"] = hashlib.sha256(audio).hexdigest()
        return self.graph.message(self.phone, "audio", content, **context)

    def tap(self, action, on=None):
        message = (on or self.last).messages[-1]
        if message.type == "template":
            type, content = "button", {"payload": action, "text": "title"}
        else:
            kind = "list_reply" if message.type == "list" else "button_reply"
            type, content = "interactive", {"type": kind, kind: {"id": action, "title": "title"}}
        return self.graph.message(self.phone, type, content, context={"id": message.id})

    def sends(self, value, wait=True):
        self.graph.post(value)
        return self.reply() if wait else None

    def says(self, text, wait=True):
        return self.sends(self.text(text), wait)

    def records(self, audio, quoting=None, wait=True, **behaviour):
        return self.sends(self.voice(audio, quoting, **behaviour), wait)

    def uploads(self, name, data, mime, wait=True):
        content = {"id": self.graph.store(data), "filename": name, "mime_type": mime}
        return self.sends(self.graph.message(self.phone, "document", content), wait)

    def taps(self, label, on=None, wait=True):
        """Looks behind "more" for what is not on the screen."""
        on = on or self.last
        while on.action(label) is None:
            assert on.action(MORE), (label, on)
            on = self.taps_data(on.action(MORE), on)
        return self.taps_data(on.action(label), on, wait)

    def taps_data(self, data, on=None, wait=True):
        return self.sends(self.tap(data, on), wait)

    def follows(self, link):
        return self.says(httpx.URL(link).params["text"])

    def agrees(self):
        self.says("התראות")
        return self.taps(msg("whatsapp-consent-yes"))

    def replies(self):
        self._installation.settle_all()
        new, self._read = self.phone.screen[self._read :], len(self.phone.screen)
        groups = []
        for message in new:
            if groups and groups[-1][-1].type == "audio":
                groups[-1].append(message)
            else:
                groups.append([message])
        replies = list(map(_seen, groups))
        self.last = replies[-1] if replies else self.last
        return replies


def _seen(messages):
    files = {message.media.kind: message.media.data for message in messages if message.media}
    return Seen(
        messages[-1].text.replace("*", ""),
        {title: action for title, _, action in messages[-1].choices},
        photo=files.get("image"),
        voice=files.get("audio") or files.get("video"),
        document=files.get("document"),
        messages=messages,
    )


class PageUser(_User):
    """The page has one person, so a new user erases the last."""

    alias = "page"

    def __init__(self, installation):
        self._installation = installation
        installation.sql("DELETE FROM people", cascade=True)
        self._page = httpx.Client(
            base_url=f"http://127.0.0.1:{installation.settings['port']}",
            trust_env=False,
            timeout=None,
            verify=False,
        )
        self.last, self._read = None, set()

    def says(self, text, wait=True):
        return self._post("text", text, wait)

    def records(self, audio, wait=True):
        return self._post("file", audio, wait)

    def uploads(self, name, data, mime, wait=True):
        return self._post("file", data, wait, params={"name": name}, headers={"Content-Type": mime})

    def taps(self, label, on=None, wait=True):
        return self.taps_data((on or self.last).action(label), wait=wait)

    def taps_data(self, data, on=None, wait=True):
        return self._post("tap", data, wait)

    def replies(self):
        self._installation.settle_all()
        history = wait_for(lambda: (now := self._page.get("/history").json()) and not now["working"] and now)
        new = [each for each in history["messages"] if not each["mine"] and each["key"] not in self._read]
        self._read |= {each["key"] for each in new}
        replies = list(map(self._seen, new))
        self.last = replies[-1] if replies else self.last
        return replies

    def _post(self, kind, content, wait, **more):
        assert self._page.post(f"/{kind}/{uuid4()}", content=content, **more).status_code == 204
        return self.reply() if wait else None

    def _seen(self, message):
        kind = {"image/png": "photo", "audio/ogg": "voice"}.get(message["mediaType"], "document")
        return Seen(
            "\n".join(line["text"] for line in message["lines"]),
            {choice["label"]: choice["action"] for choice in message["choices"]},
            **({kind: self._page.get(message["media"]).content} if message["media"] else {}),
        )
