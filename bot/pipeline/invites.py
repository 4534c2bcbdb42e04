"""An invite-only bot lets a stranger in for a class's code or the teachers' code, and for nothing else."""

import hmac
from dataclasses import replace

from sqlalchemy.ext.asyncio import AsyncSession

from bot.activities.teacher import class_list
from bot.chat.router import parse_command
from bot.classroom import codes
from bot.locales import LANGUAGES, Texts
from bot.locales.typed import clean
from bot.messages import Incoming, Kind, Line, Reply
from bot.pipeline.context import Context
from bot.store import classes, guesses, people
from bot.store.models import Person


async def admit(
    context: Context, session: AsyncSession, person: Person, incoming: Incoming
) -> Incoming | None:
    """What the tutor should answer, if the message lets them in. Otherwise they are told, once a day."""
    now = context.clock()
    typed = clean(incoming.text)
    command = parse_command(typed)
    text = (command[1] if command else typed).strip() if incoming.kind is Kind.TEXT else ""
    if text and not await guesses.exhausted(session, person.id, now):
        code = codes.as_code(text)
        if context.teacher_code and hmac.compare_digest(
            text.encode(errors="replace"), clean(context.teacher_code).encode()
        ):
            person.admitted = True
            await class_list.permit(session, person.id)
            return replace(incoming, text="/teach")
        if code and await classes.by_code(session, code):
            person.admitted = True
            return replace(incoming, text=f"/start {code}")
        await guesses.add(session, person.id, now)
    if await people.once(session, person.id, "uninvited", now.date()):
        # They have had no way to choose a language.
        first, *others = (Texts(language).lines("invite-only") for language in LANGUAGES)
        reply = Reply((*first, *(line for lines in others for line in (Line(), *lines))))
        await context.post(session, person.id, reply, incoming.channel, incoming.chat)
    return None
