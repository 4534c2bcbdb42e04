"""Tells a failure of the storage, which passes, from a failure of the work, which would repeat."""

import asyncio
import errno
import logging
import sqlite3
from collections.abc import Awaitable, Callable
from typing import TypeVar

import psycopg
from sqlalchemy import exc

log = logging.getLogger(__name__)

_T = TypeVar("_T")

_MAX_WAIT_S = 15
_SQLITE = {
    *(sqlite3.SQLITE_BUSY, sqlite3.SQLITE_LOCKED, sqlite3.SQLITE_READONLY),
    *(sqlite3.SQLITE_FULL, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_CANTOPEN),
}
# The connection, a deadlock, the server's resources, a shutdown, its disk, a lock, a failover, an idle limit.
_SQLSTATES = ("08", "40", "53", "57P", "58", "55P03", "25006", "25P03")
_NO_ROOM = {errno.ENOSPC, errno.EDQUOT, errno.EFBIG}


def is_outage(error: BaseException) -> bool:
    cause = error.orig if isinstance(error, exc.DBAPIError) else error
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorcode", 0) & 0xFF in _SQLITE
    if isinstance(cause, psycopg.Error):
        lost = isinstance(cause, psycopg.OperationalError)
        return cause.sqlstate.startswith(_SQLSTATES) if cause.sqlstate else lost
    return isinstance(cause, exc.TimeoutError) or (isinstance(cause, OSError) and cause.errno in _NO_ROOM)


def cause_of(error: Exception) -> str:
    """In one line, without the statement."""
    return str(error.orig if isinstance(error, exc.DBAPIError) else error).partition("\n")[0]


async def outlast(work: Callable[[], Awaitable[_T]], wait_s: float) -> _T:
    """Try `work` until the storage lets it through. Any other error is raised."""
    while True:
        try:
            return await work()
        except Exception as error:
            if not is_outage(error):
                raise
            log.warning("The storage failed, and is tried again in %g s: %s", wait_s, cause_of(error))
        await asyncio.sleep(wait_s)
        wait_s = min(2 * wait_s, _MAX_WAIT_S)
