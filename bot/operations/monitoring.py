"""The routes that a monitor reads."""

import asyncio
import logging
import os
import sqlite3
from contextlib import closing
from dataclasses import asdict
from importlib.metadata import version
from pathlib import Path

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import SQLAlchemyError

from arabscore import Scorer
from bot import metrics
from bot.messages import Clock
from bot.store import backlog
from bot.store.database import Database, queue_path
from bot.store.outages import cause_of
from bot.store.statements import put
from bot.store.upkeep_models import Probe

log = logging.getLogger(__name__)

_PATIENCE_S = 5
_PROBE_BYTES = 128 * 1024
"""More than a voice note and its card, since a full disk may still take a few bytes."""


class _Probe:
    """A real write. Those who ask while one is under way share it."""

    def __init__(self, database: Database) -> None:
        self._database = database
        self._task: asyncio.Task[None] | None = None

    def current(self) -> asyncio.Task[None]:
        if self._task is None or self._task.done():
            self._task = asyncio.create_task(self._write())
        return self._task

    async def _write(self) -> None:
        data = os.urandom(_PROBE_BYTES)  # SQLite does not write bytes that have not changed.
        async with self._database.write() as session:
            await put(session, Probe, id=1, data=data)
        if self._database.path:
            await asyncio.to_thread(_write_header, queue_path(self._database.path))


def _write_header(path: Path) -> None:
    with closing(sqlite3.connect(path, timeout=_PATIENCE_S)) as connection:
        connection.execute("PRAGMA user_version=0")


def monitoring_routes(database: Database, scorer: Scorer, clock: Clock) -> list[web.RouteDef]:
    about = {"version": version("arabscore"), "model": scorer.model, "fallbacks": scorer.fallbacks}
    metrics.MODEL.labels(scorer.model).set(1)
    probe = _Probe(database)

    async def read_queues() -> dict[str, backlog.Backlog] | None:
        try:
            async with asyncio.timeout(_PATIENCE_S), database.read() as session:
                return await backlog.by_queue(session, clock())
        except (SQLAlchemyError, OSError) as error:
            log.warning("The database did not answer the monitor: %s", type(error).__name__)
            return None

    async def can_write() -> bool:
        try:
            async with asyncio.timeout(_PATIENCE_S):
                # Shielded, since a write that is cancelled halfway would cost its connection.
                await asyncio.shield(probe.current())
        except (SQLAlchemyError, sqlite3.Error, OSError) as error:
            log.warning("The database did not take the monitor's write: %s", cause_of(error) or "no answer")
            return False
        return True

    async def get_health(_request: web.Request) -> web.Response:
        if (queues := await read_queues()) is None:
            return web.json_response({"status": "no database", **about}, status=503)
        if not await can_write():
            return web.json_response({"status": "cannot write", **about}, status=503)
        depth = sum(queue.depth for queue in queues.values())
        each = {name: asdict(queue) for name, queue in queues.items()}
        return web.json_response({"status": "ok", **about, "queue_depth": depth, "queues": each})

    async def get_metrics(_request: web.Request) -> web.Response:
        queues = await read_queues()
        metrics.DATABASE_UP.set(queues is not None and await can_write())
        metrics.DEPTH.clear()
        metrics.OLDEST_S.clear()
        for name, queue in (queues or {}).items():
            metrics.DEPTH.labels(name).set(queue.depth)
            metrics.OLDEST_S.labels(name).set(queue.oldest_s)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/health", get_health), web.get("/metrics", get_metrics)]
