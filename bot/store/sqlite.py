"""A connection to SQLite that visits its thread once a statement.

aiosqlite's own goes there four times: to open a cursor, execute, fetch and close. Beside a busy model,
waking the thread costs more than a small query does.
"""

import sqlite3
from collections.abc import Callable, Iterable
from contextlib import closing
from functools import partial
from pathlib import Path
from typing import Any, Self

import aiosqlite

# secure_delete overwrites a deleted recording instead of leaving it in the file's free pages.
_PRAGMAS = ("busy_timeout=30000", "foreign_keys=ON", "secure_delete=ON")


class Connection(aiosqlite.Connection):
    """For SQLAlchemy's `async_creator`. It cannot stream a result."""

    def __init__(self, path: Path) -> None:
        super().__init__(partial(_open, path), iter_chunk_size=1)
        self._thread.daemon = True

    def cursor(self) -> Any:
        return _Cursor(self)

    async def rollback(self) -> None:
        if self.in_transaction:
            await super().rollback()

    async def with_cursor(self, work: Callable[[sqlite3.Cursor], None]) -> None:
        def visit() -> None:
            with closing(self._conn.cursor()) as cursor:
                work(cursor)

        await self._execute(visit)  # type: ignore[no-untyped-call]


class _Cursor:
    """Holds all that its statement gave."""

    def __init__(self, connection: Connection) -> None:
        self._connection = connection
        self._rows: list[Any] = []
        self.description: Any = None
        self.rowcount = -1
        self.lastrowid: int | None = None

    async def __aenter__(self) -> Self:
        return self

    async def execute(self, sql: str, parameters: Any = ()) -> None:
        await self._connection.with_cursor(lambda cursor: self._keep(cursor.execute(sql, parameters)))

    async def executemany(self, sql: str, parameters: Iterable[Any]) -> None:
        await self._connection.with_cursor(lambda cursor: self._keep(cursor.executemany(sql, parameters)))

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        self._rows = []

    def _keep(self, cursor: sqlite3.Cursor) -> None:
        self._rows = cursor.fetchall()
        self.description, self.rowcount = cursor.description, cursor.rowcount
        self.lastrowid = cursor.lastrowid


def _open(path: Path) -> sqlite3.Connection:
    connection = sqlite3.connect(path, check_same_thread=False)
    for pragma in _PRAGMAS:
        connection.execute(f"PRAGMA {pragma}")
    return connection
