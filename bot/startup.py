"""What must hold before the bot runs. Each check raises an error of one line, fit to show an operator."""

import asyncio
import os
from dataclasses import dataclass
from pathlib import Path

from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import NullPool, create_engine
from sqlalchemy.exc import DBAPIError

from arabscore.phonology.phrase import Variant
from arabscore.voices import VoiceError
from bot.app import telegram_channel, voices
from bot.errors import SetupError
from bot.settings import Settings
from bot.store.database import alembic_config, describe, is_sqlite, unusable


@dataclass(frozen=True)
class Caution:
    """The bot can run, but the operator should know."""

    text: str


def voice_state(settings: Settings) -> str | Caution:
    """Has the voices speak, best first, until one does."""
    failures = []
    for voice in voices(settings):
        try:
            voice.speak(Variant.parse("مَرْحَبا", "m a r ħ a b a"))
        except VoiceError as error:
            failures.append(str(error))
            continue
        if not voice.neural:
            advice = "Set SPEECH_URL or PIPER_VOICE for a natural one."
            return Caution(
                " ".join([f"{voice.name} is a robot voice, and gives no baseline.", advice, *failures])
            )
        return Caution(" ".join([f"{voice.name} stands in.", *failures])) if failures else voice.name
    raise SetupError(" ".join(["No voice works, so prompts will have no audio.", *failures]))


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
