"""Tells the operator what only they can mend: in the log and in their chat, once a day for each cause."""

import logging

from sqlalchemy.ext.asyncio import AsyncSession

from bot.locales import Texts
from bot.messages import Incoming, Kind, Notice, Reply
from bot.pipeline.context import Context
from bot.store import outbox, people
from bot.store.models import AlertDay, Person
from bot.store.statements import add_if_new

log = logging.getLogger(__name__)

KIND = "alert"


class Alerts:
    def __init__(self, context: Context, operator_chat: str | None) -> None:
        """`operator_chat` is a channel and the operator's id on it, with a colon between."""
        self._context = context
        self._channel, _, self._alias = (operator_chat or "").partition(":")

    async def tell(self, session: AsyncSession, cause: str, number: int | str) -> None:
        """`cause` names a text, and `number` is its error code, count or name. The next sweep sends it."""
        now = self._context.clock()
        if await add_if_new(session, AlertDay, cause=f"{cause} {number}", day=now.date()) is None:
            return
        key, value = f"alert-{cause}", str(number)
        log.error("%s", Texts("en")(key, number=value))
        if not self._alias:
            return
        known = await people.find(session, self._channel, self._alias)
        if known is None:
            first = Incoming(self._channel, self._alias, "", (self._alias,), Kind.OTHER, 0)
            known = (await people.identify(session, first, now)).id
        person, address = await session.get_one(Person, known), await people.address(session, known)
        lines = Texts(person.language, person.gender).lines(key, number=value)
        reply = Reply(tuple(lines), notice=Notice(KIND, now + outbox.ANSWER_LIFE))
        chat = address.chat if address else self._alias
        await self._context.post(session, person.id, reply, self._channel, chat)
