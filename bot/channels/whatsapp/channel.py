"""Sends a reply: freely inside the window, by a template outside it, and within the month's cap."""

import logging
import math
from dataclasses import dataclass, replace
from datetime import datetime, timedelta
from functools import partial
from typing import NoReturn

from bot.channels.pace import Pace, Rates
from bot.channels.whatsapp import consent, failures, identity, layout, ordering, uploads, words
from bot.channels.whatsapp.codes import Remedy
from bot.channels.whatsapp.context import Context
from bot.channels.whatsapp.events import NAME
from bot.channels.whatsapp.graph import Graph, GraphError
from bot.channels.whatsapp.layout import VIDEO, Part
from bot.channels.whatsapp.templates import ALERT, OWN, template_for
from bot.errors import BotError, Held, Refused, SetupError, Unreachable, Withheld
from bot.locales import Texts
from bot.messages import Attachment, Incoming, Reply, Sent, position_at
from bot.store import people, whatsapp
from bot.store.models import OutboxRow, Person
from bot.store.outages import outlast
from bot.store.statements import get
from bot.store.whatsapp_models import Contact, Send

log = logging.getLogger(__name__)

RATES = Rates(overall=70, chat=1 / 6, chat_burst=40)
"""Meta's limits are 80 messages a second, and about one in six seconds to a person but for bursts."""
_TYPING_S = 20
RESERVE = 0.05
"""The share of the cap that is kept for telling people that it has been reached."""
WARN_AT = 0.8
_ABOUT_THE_MEDIA = (Remedy.UPLOAD_AGAIN, Remedy.DROP)
_ONE_TEMPLATE_IN = timedelta(hours=6)
"""Replies of one kind that come this close together share a template."""
_LETTER_LIFE = timedelta(days=30)


@dataclass(frozen=True)
class _Errand:
    row: OutboxRow
    reply: Reply
    person: Person
    contact: Contact | None
    """None for the farewell to someone who has just been erased."""
    recipient: str

    @property
    def texts(self) -> Texts:
        return Texts(self.person.language, self.person.gender)

    @property
    def is_alert(self) -> bool:
        return template_for(self.reply) is ALERT


class WhatsAppChannel:
    name = NAME
    fetches_media_later = False

    def __init__(self, graph: Graph, context: Context, pace: Pace) -> None:
        self._pace = pace
        self._graph = graph
        self._context = context

    async def acknowledge(self, incoming: Incoming) -> float | None:
        if incoming.attachment:
            await self._graph.show_typing(incoming.message_id)
            return _TYPING_S
        return None

    async def download(self, attachment: Attachment) -> bytes:
        return await self._graph.download(attachment.ref)

    async def join_link(self, code: str) -> str:
        return words.join_link(await self._graph.number(), code)

    async def send(self, chat: str, reply: Reply) -> Sent:
        async with self._context.database.read() as session:
            row = await get(session, OutboxRow, reply.outbox_id)
            if row is None:
                raise Withheld("erased")
            person = await people.get(session, row.person_id)
            contact = await get(session, Contact, person.id)
            # Not the row's chat, which they may have left since the reply was written.
            recipient = chat if person.erased_at else await identity.recipient(session, person.id)
        errand = _Errand(row, reply, person, contact, recipient or chat)
        if recipient is None and not errand.is_alert:
            raise Held
        if contact and row.notice_kind and consent.has_refused(contact) and not errand.is_alert:
            raise Withheld("stopped") if template_for(reply).command else Held()
        if person.erased_at or (contact and consent.is_open(contact, self._context.clock())):
            try:
                return await self._send_freely(errand)
            except GraphError as error:
                if error.remedy is not Remedy.TEMPLATE:
                    await self._fail(errand, error, template=False)
                await self._learn(errand, error)
        await self._announce(errand)
        raise Held

    async def _send_freely(self, errand: _Errand) -> Sent:
        reply, texts = errand.reply, errand.texts
        reply = replace(reply, lines=self._context.words.write(reply.lines, texts))
        errand, more = replace(errand, reply=reply), partial(more_action, errand.row.id)
        async with self._context.database.read() as session:
            gone = await whatsapp.parts_sent(session, errand.row.id)
            has_failed = await whatsapp.failed_sends(session, errand.row.id)
        may_be_video = VIDEO in gone or not (gone or has_failed or self._context.voice_notes)
        if may_be_video and layout.suits_video(reply):
            try:
                return await self._send_parts(errand, layout.fit(reply, texts, more, as_video=True), gone)
            except Refused as error:
                if isinstance(error, GraphError) and error.remedy not in _ABOUT_THE_MEDIA:
                    raise
                log.warning("Reply %d goes as a voice note, since its video failed: %s", errand.row.id, error)
        return await self._send_parts(errand, layout.fit(reply, texts, more), gone)

    async def _send_parts(self, errand: _Errand, parts: list[Part], gone: dict[str, Send]) -> Sent:
        """Those that are not gone yet."""
        if not parts:
            raise Withheld("empty")
        left, ref = [part for part in parts if part.name not in gone], None
        for done, part in enumerate(left):
            if part.file is not None:
                gone[part.name], ref = await self._post_media(errand, part, len(left) - done)
            else:
                gone[part.name] = await self._post(errand, part, len(left) - done)
        last = gone[parts[-1].name]
        return Sent(last.message_id, position_at(last.sent_at), ref)

    async def _post_media(self, errand: _Errand, part: Part, needs: int) -> tuple[Send, str | None]:
        """Also returns the name of a new upload, for the next send of it."""
        assert part.file is not None
        now = self._context.clock()
        if media_id := uploads.earlier_id(errand.reply, part, now):
            part.file["id"] = media_id
            try:
                return await self._post(errand, part, needs), None
            except GraphError as error:
                if error.remedy not in _ABOUT_THE_MEDIA:
                    raise
        part.file["id"], ref = await uploads.upload(self._graph, errand.reply, part, errand.texts, now)
        return await self._post(errand, part, needs), ref

    async def _announce(self, errand: _Errand) -> None:
        """Send the reply's template, if they have agreed to one and have not just had it."""
        template, now = template_for(errand.reply), self._context.clock()
        async with self._context.database.write() as session:
            await people.lock(session, errand.person.id)
            contact = await session.get(Contact, errand.person.id)
            row = await session.get_one(OutboxRow, errand.row.id)
            if template.command is None and errand.reply.notice and errand.person.erased_at is None:
                # Nothing else would ever show it to them.
                row.expires_at = row.created_at + _LETTER_LIFE
            if contact and contact.templates_after and now < contact.templates_after:
                row.retry_at = contact.templates_after
                return
            if contact and contact.consent is None:
                contact.asked = False  # They are missing something, so it is worth asking once more.
            since = now - _ONE_TEMPLATE_IN
            told = await whatsapp.has_template(session, errand.person.id, template.name, since)
        # The operator agreed by naming their chat in the settings.
        agreed = errand.is_alert or (contact and contact.consent and not contact.muted)
        if told or not agreed:
            return
        content = template.message(errand.texts, errand.person.name, errand.reply)
        try:
            await self._post(errand, Part(template.name, "template", content), 1)
        except GraphError as error:
            await self._fail(errand, error, template=True)

    async def _post(self, errand: _Errand, part: Part, needs: int) -> Send:
        """`needs` is how many messages the reply still takes: it is not begun unless it can be ended."""
        await ordering.wait_for_media(self._context, errand.person.id, errand.row.id)
        await self._pace.turn(errand.recipient, notice=errand.row.notice_kind is not None)
        context, template, counted_at = self._context, part.kind == "template", self._context.clock()
        await self._count(errand, counted_at, needs, template=template)
        try:
            message_id = await self._graph.send(errand.recipient, part.kind, part.content)
        except BotError:
            async with context.database.write() as session:
                await whatsapp.uncount(session, counted_at, template=template)
            raise
        send = Send(
            message_id=message_id,
            person_id=errand.person.id,
            outbox_id=errand.row.id,
            part=part.name,
            template=template,
            sent_at=context.clock(),
        )
        await outlast(partial(self._record, send), 1)
        return send

    async def _record(self, send: Send) -> None:
        async with self._context.database.write() as session:
            if await get(session, OutboxRow, send.outbox_id):
                await session.merge(send)

    async def _count(self, errand: _Errand, now: datetime, needs: int, *, template: bool) -> None:
        """Count one message before it goes, so that processes cannot pass the cap together."""
        context, cap, person = self._context, self._context.monthly_cap, errand.person
        apology = Reply(tuple(errand.texts.lines("whatsapp-capped")))
        most = None
        if cap is not None and not errand.is_alert:
            most = cap if errand.reply.lines == apology.lines else cap - math.ceil(cap * RESERVE) - needs + 1
        async with context.database.write() as session:
            count = await whatsapp.count(session, now, most, template=template)
            if cap is not None and count is None:
                await context.alert(session, "whatsapp-cap-reached", cap)
                asked = not errand.reply.notice and not template and errand.contact is not None
                if asked and await people.once(session, person.id, "capped", now.date().replace(day=1)):
                    await context.say(session, person.id, apology)
            elif cap is not None and count == math.ceil(cap * WARN_AT):
                await context.alert(session, "whatsapp-cap-near", cap)
        if count is None:
            raise Held() if errand.reply.notice else Withheld("capped")

    async def _fail(self, errand: _Errand, error: GraphError, *, template: bool) -> NoReturn:
        """Raise the error that has delivery do the right thing."""
        await self._learn(errand, error)
        if error.remedy is Remedy.FIX_ACCOUNT:
            raise SetupError(str(error))
        if error.remedy is Remedy.UNREACHABLE:
            raise Unreachable(str(error))
        if template or error.remedy is Remedy.WAIT_A_DAY:
            raise Held
        if error.remedy is Remedy.MUTE:
            raise Withheld("stopped")
        raise error

    async def _learn(self, errand: _Errand, error: GraphError) -> None:
        now = self._context.clock()
        async with self._context.database.write() as session:
            await failures.learn(self._context, session, errand.person.id, error.code, now)
            if error.remedy is Remedy.WAIT_A_DAY and (row := await session.get(OutboxRow, errand.row.id)):
                row.retry_at = now + failures.DAY


def more_action(outbox_id: int, page: int) -> str:
    return f"{OWN}:more:{outbox_id}:{page}"
