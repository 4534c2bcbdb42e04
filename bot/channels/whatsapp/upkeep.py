"""The channel's periodic work. It all starts from rows, so any process can do it."""

from bot.channels.whatsapp import consent, failures
from bot.channels.whatsapp.office import Office
from bot.store import whatsapp


async def sweep(office: Office) -> None:
    await failures.settle(office)
    await consent.ask_those_due(office)


async def tidy(office: Office) -> None:
    async with office.database.write() as session:
        await whatsapp.delete_old(session, office.clock())
