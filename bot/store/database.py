"""Connections, transactions and migrations."""

import asyncio
import json
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import AbstractAsyncContextManager, asynccontextmanager, closing, nullcontext, suppress
from functools import partial
from pathlib import Path
from typing import Any

from alembic import command
from alembic.config import Config
from alembic.util import CommandError
from sqlalchemy import URL, Table, event, func, select, text
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError
from sqlalchemy.ext.asyncio import AsyncEngine, AsyncSession, async_sessionmaker, create_async_engine

from bot.errors import SetupError
from bot.resources import resource_dir
from bot.store.outages import cause_of
from bot.store.permissions import close_database
from bot.store.sqlite import BEGIN, connect

SILENCE_S = 30
"""PostgreSQL takes a process that says nothing for this long for dead, and frees its locks."""
_CONNECTIONS = 15
_BEGIN = text(BEGIN)

Inserter = Callable[[Table], sqlite.Insert | postgresql.Insert]


class _SqliteSession(AsyncSession):
    async def __aexit__(self, *_error: object) -> None:
        """A read or a commit leaves nothing to wait for, so the close needs no task of its own."""
        await self.close()


class Database:
    def __init__(self, url: URL) -> None:
        self._sqlite = is_sqlite(url)
        self.path = Path(url.database or "").absolute() if self._sqlite else None
        """SQLite's file."""
        self._engine = _create_engine(url)
        kind = _SqliteSession if self._sqlite else AsyncSession
        self._sessions = async_sessionmaker(self._engine, class_=kind, expire_on_commit=False)
        # SQLite has one writer, and makes the others sleep and poll. A lock hands over at once, in order.
        self.writer: AbstractAsyncContextManager[None] = asyncio.Lock() if self._sqlite else nullcontext()

    def read(self) -> AsyncSession:
        """A session to use with `async with`. Nothing done in it is kept."""
        return self._sessions()

    @asynccontextmanager
    async def write(self) -> AsyncIterator[AsyncSession]:
        """One transaction, committed unless the block raises."""
        async with self.writer, self._sessions.begin() as session:
            if self._sqlite:
                # Take the write lock before the first read, so that no other process can outdate it.
                await session.execute(_BEGIN)
            yield session

    async def close(self) -> None:
        await self._engine.dispose()


def inserter(session: AsyncSession) -> Inserter:
    """Its inserts can say what to do on a conflict, for rows that two processes may write at once."""
    return sqlite.insert if _on_sqlite(session) else postgresql.insert


async def take_turns(session: AsyncSession, names: Iterable[str]) -> None:
    """Wait for other transactions that gave any of these names. For what has no row to lock yet."""
    if not _on_sqlite(session):
        for name in sorted(names):
            await session.execute(select(func.pg_advisory_xact_lock(func.hashtextextended(name, 0))))


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def create_sqlite_file(path: Path) -> None:
    """Make the file if it is missing, in WAL mode, where readers do not wait for the writer."""
    path.parent.mkdir(0o700, parents=True, exist_ok=True)
    with suppress(FileExistsError):
        path.touch(0o600, exist_ok=False)
    close_database(path)
    with closing(sqlite3.connect(path, timeout=30)) as connection:
        if not path.stat().st_size:
            connection.execute("PRAGMA auto_vacuum=FULL")  # The file shrinks when rows are deleted.
        connection.execute("PRAGMA journal_mode=WAL")


def queue_path(database: Path) -> Path:
    return database.with_suffix(".queue.sqlite")


def alembic_config(url: URL) -> Config:
    config = Config(attributes={"url": url})
    config.set_main_option("script_location", str(resource_dir("migrations")).replace("%", "%%"))
    return config


def migrate(url: URL) -> None:
    """Create the database or bring it up to date. Raises `SetupError`."""
    try:
        if is_sqlite(url):
            create_sqlite_file(Path(url.database or ""))
        command.upgrade(alembic_config(url), "head")
    except (OSError, sqlite3.Error, DBAPIError, CommandError) as error:
        raise unusable(url, error) from None


def unusable(url: URL, error: Exception) -> SetupError:
    return SetupError(f"Cannot use the database {describe(url)}: {cause_of(error)}")


def describe(url: URL) -> str:
    return str(url.database) if is_sqlite(url) else url.set(query={}).render_as_string(hide_password=True)


def _on_sqlite(session: AsyncSession) -> bool:
    return session.get_bind().dialect.name == "sqlite"


def _create_engine(url: URL) -> AsyncEngine:
    # No overflow: a connection beyond the pool's size would be opened anew for each session. The one
    # that was used last has the statements and the pages at hand.
    create = partial(
        create_async_engine,
        hide_parameters=True,
        json_serializer=_json,
        pool_size=_CONNECTIONS,
        max_overflow=0,
        pool_use_lifo=True,
    )
    if is_sqlite(url):
        creator = partial(connect, Path(url.database or "").resolve())
        return create(url.set(drivername="sqlite+aiosqlite"), async_creator=creator)
    engine = create(url, pool_pre_ping=True)
    event.listen(engine.sync_engine, "connect", _configure_postgres)
    return engine


def _json(value: Any) -> str:
    """A Hebrew letter takes two bytes, where its escape takes six. Half a surrogate pair stays escaped."""
    compact = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return compact.encode(errors="backslashreplace").decode()


def _configure_postgres(connection: Any, _record: object) -> None:
    cursor = connection.cursor()
    cursor.execute(f"SET idle_in_transaction_session_timeout = '{SILENCE_S}s'")
    # What is read back goes into users' exports, whatever the server's own zone.
    cursor.execute("SET timezone = 'UTC'")
    cursor.close()
    connection.commit()
