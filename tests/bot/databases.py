"""The two databases that the bot runs on, and plain SQL on either."""

import json
import os
import re
import sqlite3
import uuid
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import pytest
from psycopg.types.string import TextLoader
from sqlalchemy import URL, NullPool, create_engine, inspect, make_url

from bot.store.database import is_sqlite, migrate, queue_path
from bot.store.packed_results import spelled_out
from bot.worker.queue import running_queue
from tests.fakes.loop_thread import LoopThread

USUAL = os.environ.get("TEST_DATABASE", "sqlite")
"""For the tests that do not ask for one."""

on_both = pytest.mark.parametrize("database_kind", ["sqlite", "postgresql"], scope="module")
on_sqlite = pytest.mark.parametrize("database_kind", ["sqlite"], scope="module")
on_postgres = pytest.mark.parametrize("database_kind", ["postgresql"], scope="module")

_connections, _kept = {}, {}


def server():
    if url := os.environ.get("TEST_POSTGRES_URL"):
        return make_url(url).set(drivername="postgresql+psycopg")
    reason = "needs PostgreSQL: run it under .ci/with-postgres"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)


def new_postgres(migrated=False):
    """The URL of an empty database. It is never dropped, since the server is a throwaway one."""
    template = _template().database if migrated else "template0"
    name = f"test_{uuid.uuid4().hex}"
    sql(server(), f"CREATE DATABASE {name} TEMPLATE {template}")
    return server().set(database=name)


@cache
def _template():
    migrate(url := new_postgres())
    return url


def write_migrated_if_missing(url, with_queue=False):
    """An empty SQLite database, without the half second that the migrations take. A new queue takes a
    quarter, and a whole one until DBOS first looks at it.
    """
    if is_sqlite(url) and not (path := Path(url.database)).exists():
        path.parent.mkdir(0o700, parents=True, exist_ok=True)
        _write_private(path, _migrated_file())
        if with_queue:
            _write_private(queue_path(path), _queue_file())


def _write_private(path, data):
    path.touch(0o600)
    path.write_bytes(data)


@cache
def _migrated_file():
    with TemporaryDirectory() as folder:
        path = Path(folder) / "empty.sqlite"
        migrate(URL.create("sqlite", database=str(path)))
        return path.read_bytes()


@cache
def _queue_file():
    async def start_and_stop(path):
        async with running_queue(URL.create("sqlite", database=str(path)), "none", serve=None):
            pass

    with TemporaryDirectory() as folder, closing(LoopThread()) as thread:
        thread.run(start_and_stop(path := Path(folder) / "empty.sqlite"))
        with closing(sqlite3.connect(queue_path(path))) as queue:
            return queue.serialize()


def tables(url):
    return inspect(create_engine(url, poolclass=NullPool)).get_table_names()


def in_order(url):
    """What sorts the rows of a table `t` as they were added. On PostgreSQL, only if it has an id."""
    return "t.rowid" if is_sqlite(url) else "1"


def as_text(url):
    return url.set(drivername=url.get_backend_name()).render_as_string(hide_password=False)


class Row(tuple):
    """Read by position or by name."""

    def __new__(cls, cursor, values):
        row = super().__new__(cls, values)
        row._names = [column[0] for column in cursor.description]
        return row

    def __getitem__(self, key):
        return super().__getitem__(self._names.index(key) if isinstance(key, str) else key)

    def keys(self):
        return self._names


def sql(url, query, *parameters, cascade=False):
    """Parameters are written `?` or `?1`, and JSON comes back as text. PostgreSQL always cascades."""
    if is_sqlite(url):
        kept = _kept.get(url) if query.startswith("SELECT") else None
        if kept:
            return kept.execute(query, parameters).fetchall()
        with closing(sqlite3.connect(url.database, timeout=30)) as database, database:
            database.row_factory = Row
            database.execute(f"PRAGMA foreign_keys = {cascade}")
            return database.execute(query, parameters).fetchall()
    numbers = iter(range(1, len(parameters) + 1))
    query = re.sub(r"\?(\d*)", lambda mark: f"${mark[1] or next(numbers)}", query)
    cursor = _connection(url).execute(query, parameters)
    return [Row(cursor, values) for values in cursor] if cursor.description else []


@contextmanager
def kept_open(url):
    """Meanwhile the queries on a SQLite file share a connection: each new one reads the whole schema."""
    if not is_sqlite(url):
        yield
        return
    with closing(sqlite3.connect(url.database, timeout=30, check_same_thread=False)) as database:
        database.row_factory = Row
        _kept[url] = database
        try:
            yield
        finally:
            _kept.pop(url, None)


def disconnect(url):
    if connection := _connections.pop(url, None):
        connection.close()


def _connection(url):
    """Kept open, since tests poll, and each new one is a new process of the server's."""
    if url not in _connections:
        for other in list(_connections)[:-3]:
            disconnect(other)
        _connections[url] = psycopg.connect(as_text(url), autocommit=True, cursor_factory=psycopg.RawCursor)
        _connections[url].adapters.register_loader("json", TextLoader)
    return _connections[url]


def stored_result(attempt):
    return spelled_out(json.loads(attempt["result"]))
