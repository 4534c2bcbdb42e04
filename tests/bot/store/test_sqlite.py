"""Which queries leave the event loop."""

import asyncio
import itertools
import sqlite3
import threading

import pytest

from bot.store.sqlite import BEGIN, connect

COUNTING = """SELECT seen(count(*)) FROM (
    WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < ?) SELECT i FROM n
)"""


@pytest.fixture
async def connection(tmp_path):
    async with connect(tmp_path / "test.sqlite") as opened:
        yield opened


async def rows(connection, sql, *parameters):
    cursor = connection.cursor()
    await cursor.execute(sql, parameters)
    return await cursor.fetchall()


@pytest.mark.parametrize(("count", "on_the_loop"), [(10, True), (100_000, False)])
async def test_only_a_small_query_runs_on_the_loop(connection, count, on_the_loop):
    threads = []
    await connection.create_function("seen", 1, lambda value: threads.append(threading.get_ident()) or value)
    assert await rows(connection, COUNTING, count) == [(count,)]
    assert (threads == [threading.get_ident()]) is on_the_loop


async def test_a_large_query_keeps_the_transaction_around_it(connection):
    await connection.create_function("seen", 1, int)
    await rows(connection, "CREATE TABLE kept (value)")
    await rows(connection, "INSERT INTO kept VALUES (7)")
    await rows(connection, COUNTING, 100_000)
    assert connection.in_transaction
    await connection.commit()
    assert await rows(connection, "SELECT value FROM kept") == [(7,)]


@pytest.mark.parametrize(
    ("sql", "parameters", "on_the_loop"),
    [
        ("INSERT INTO kept (id, value) VALUES (2, ?)", [b"a note"], True),
        ("INSERT INTO kept (id, value) VALUES (2, ?)", [bytes(2**20)], False),
        ("INSERT INTO kept (id, value) SELECT id + 1, value FROM kept", [], False),
        ("UPDATE kept SET value=? WHERE kept.id = ?", [8, 1], True),
        ("UPDATE kept SET value=? WHERE kept.id = ? OR 1", [8, 1], False),
        ("UPDATE kept SET value=?", [8], False),
    ],
    ids=["small", "large", "copy", "by id", "by more", "all"],
)
async def test_only_a_small_write_runs_on_the_loop(connection, sql, parameters, on_the_loop):
    threads = []
    await connection.create_function("seen", 1, lambda _: threads.append(threading.get_ident()) or 1)
    await rows(connection, "CREATE TABLE kept (id, value CHECK (seen(value)))")
    await rows(connection, "INSERT INTO kept (id, value) VALUES (1, 6)")
    threads.clear()
    await rows(connection, sql, *parameters)
    assert [thread == threading.get_ident() for thread in threads] == [on_the_loop]


async def test_the_wait_for_another_writer_leaves_the_loop_free(connection, tmp_path):
    async with connect(tmp_path / "test.sqlite") as other:
        await rows(other, BEGIN)
        waiting = asyncio.create_task(rows(connection, BEGIN))
        await asyncio.sleep(0.05)
        assert not waiting.done()
        await other.rollback()
        await waiting
    assert connection.in_transaction


async def test_other_tasks_run_between_small_queries(connection, monkeypatch):
    clock = itertools.count(step=0.006)  # Just over the longest that the loop may be held.
    monkeypatch.setattr("bot.store.sqlite.monotonic", lambda: next(clock))
    other = asyncio.create_task(asyncio.sleep(0))
    for _ in range(3):
        await rows(connection, "SELECT 1")
    assert other.done()


async def test_a_write_gives_its_rows_and_their_count(connection):
    await rows(connection, "CREATE TABLE kept (value)")
    cursor = connection.cursor()
    await cursor.execute("INSERT INTO kept VALUES (7), (8) RETURNING value")
    assert (await cursor.fetchall(), cursor.rowcount, cursor.lastrowid) == ([(7,), (8,)], 2, 2)


async def test_an_open_connection_does_not_keep_the_process_alive(connection):
    await connection.create_function("daemon", 0, lambda: threading.current_thread().daemon)
    assert await rows(connection, "VALUES (daemon())") == [(1,)]


async def test_a_wrong_query_raises(connection):
    with pytest.raises(sqlite3.OperationalError, match="no such table"):
        await rows(connection, "SELECT * FROM absent")
