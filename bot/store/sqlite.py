"""A connection to SQLite that visits its thread only for what may wait or take long.

aiosqlite's own goes there four times a statement: to open a cursor, execute, fetch and close. Beside a busy
model, waking the thread costs more than a small statement does.
"""

import asyncio
import re
import sqlite3
import threading
from collections.abc import Sequence, Sized
from pathlib import Path
from time import monotonic
from typing import Any, Self

import aiosqlite

BEGIN = "BEGIN IMMEDIATE"

_WAIT_FOR_LOCK = "busy_timeout=30000"
# secure_delete overwrites a deleted recording instead of leaving it in the file's free pages, and
# journal_size_limit shrinks the log again after a large file has passed through it.
_PRAGMAS = (_WAIT_FOR_LOCK, "foreign_keys=ON", "secure_delete=ON", f"journal_size_limit={8 * 2**20}")
_SMALL_QUERY_STEPS = 2000
"""Of SQLite's virtual machine: about a hundred rows."""
_ONE_ROW = re.compile(
    r"INSERT INTO \w+ \([^)]*\) VALUES "
    r"|UPDATE (\w+) SET [^()]* WHERE \1\.(person_)?id = \?( AND | RETURNING |$)"
)
"""Or one person's rows. A write cannot be tried and given up, since that would undo its transaction."""
_SMALL_WRITE_BYTES = 256 * 1024
_SMALL_WRITE_ROWS = 50
_YIELD_EVERY_S = 0.005
"""Or a run of statements would keep every other task waiting."""

_Done = sqlite3.Cursor | aiosqlite.Cursor


class _Fetching(sqlite3.Connection):
    """Fetches a statement's rows in the call that runs it, and so in the same visit to the thread."""

    rows: list[Any]

    def execute(self, sql: str, parameters: Any = (), /) -> sqlite3.Cursor:
        cursor = super().execute(sql, parameters)
        self.rows = cursor.fetchall()
        return cursor


class Connection(aiosqlite.Connection):
    """It cannot stream a result."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._yields_at = 0.0
        super().__init__(self._open, iter_chunk_size=1)

    def cursor(self) -> Any:
        return _Cursor(self)

    async def rollback(self) -> None:
        if self.in_transaction:
            await super().rollback()

    async def run(self, sql: str, parameters: Any) -> tuple[_Done, list[Any]]:
        if monotonic() >= self._yields_at:
            await asyncio.sleep(0)
            self._yields_at = monotonic() + _YIELD_EVERY_S
        cursor = self._on_the_spot(sql, parameters) or await self.execute(sql, parameters)
        rows, self._direct.rows = self._direct.rows, []
        return cursor, rows

    async def run_many(self, sql: str, rows: Sequence[Any]) -> _Done:
        if self._is_small_write(sql, rows):
            return self._direct.executemany(sql, rows)
        return await self.executemany(sql, rows)

    def _on_the_spot(self, sql: str, parameters: Any) -> sqlite3.Cursor | None:
        if sql.startswith("SELECT"):
            return self._small_query(sql, parameters)
        if sql == BEGIN:
            return self._begin_if_free()
        return self._direct.execute(sql, parameters) if self._is_small_write(sql, [parameters]) else None

    def _is_small_write(self, sql: str, rows: Sequence[Any]) -> bool:
        """Inside a transaction it has the lock, and leaves the disk to the commit."""
        if not (self.in_transaction and len(rows) <= _SMALL_WRITE_ROWS and _ONE_ROW.match(sql)):
            return False
        sizes = (len(value) for row in rows for value in row if isinstance(value, Sized))
        return sum(sizes) <= _SMALL_WRITE_BYTES

    def _begin_if_free(self) -> sqlite3.Cursor | None:
        self._direct.execute("PRAGMA busy_timeout=0")
        try:
            return self._direct.execute(BEGIN)
        except sqlite3.OperationalError:
            return None
        finally:
            self._direct.cursor().execute(f"PRAGMA {_WAIT_FOR_LOCK}").fetchall()

    def _small_query(self, sql: str, parameters: Any) -> sqlite3.Cursor | None:
        """A reader waits for no writer, so it is tried on the spot, and given up if it proves large."""
        self._direct.set_progress_handler(lambda: True, _SMALL_QUERY_STEPS)
        try:
            return self._direct.execute(sql, parameters)
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode != sqlite3.SQLITE_INTERRUPT:
                raise
            return None
        finally:
            self._direct.set_progress_handler(None, 0)

    def _open(self) -> sqlite3.Connection:
        self._direct = sqlite3.connect(self._path, check_same_thread=False, factory=_Fetching)
        for pragma in _PRAGMAS:
            self._direct.execute(f"PRAGMA {pragma}")
        return self._direct


def connect(path: Path) -> Connection:
    """For SQLAlchemy's `async_creator`. A connection that is left open does not keep the process alive:
    it is made in a daemon thread, and its own thread inherits that.
    """
    made: list[Connection] = []
    thread = threading.Thread(target=lambda: made.append(Connection(path)), daemon=True)
    thread.start()
    thread.join()
    return made[0]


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
        self._keep(*await self._connection.run(sql, parameters))

    async def executemany(self, sql: str, parameters: Sequence[Any]) -> None:
        self._keep(await self._connection.run_many(sql, parameters), [])

    async def fetchall(self) -> list[Any]:
        return self._rows

    async def close(self) -> None:
        self._rows = []

    def _keep(self, cursor: _Done, rows: list[Any]) -> None:
        self._rows = rows
        self.description, self.rowcount = cursor.description, cursor.rowcount
        self.lastrowid = cursor.lastrowid
