"""What must hold before the bot runs. Each check raises an error of one line, fit to show an operator."""

import asyncio
import os
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from bot.app import telegram_channel
from bot.errors import SetupError
from bot.settings import Settings
from bot.store.database import alembic_config, describe, is_sqlite, unusable


def telegram_username(settings: Settings) -> str | None:
    """The bot's name on Telegram, or None with no token."""

    async def ask() -> str | None:
        if (channel := telegram_channel(settings)) is None:
            return None
        try:
            return await channel.username()
        finally:
            await channel.close()

    return asyncio.run(ask())


def database_state(settings: Settings) -> str:
    """Describes the database without changing it."""
    url = settings.database
    if is_sqlite(url) and not (path := Path(url.database or "")).exists():
        nearest = next(folder for folder in path.absolute().parents if folder.exists())
        if not (nearest.is_dir() and os.access(nearest, os.W_OK)):
            raise SetupError(f"Cannot create the database {path}: {nearest} is not a writable folder")
        return f"{path} will be created at the first start"
    try:
        with create_engine(url, poolclass=NullPool).connect() as connection:
            revision = MigrationContext.configure(connection).get_current_revision()
    except DBAPIError as error:
        raise unusable(url, error) from None
    known = [script.revision for script in ScriptDirectory.from_config(alembic_config(url)).walk_revisions()]
    if revision is not None and revision not in known:
        raise SetupError(f"The database {describe(url)} was migrated by a newer version of the bot")
    return (
        f"{describe(url)} {'is up to date' if revision == known[0] else 'will be migrated at the next start'}"
    )
