"""The routes that a monitor reads."""

import asyncio
import logging
from dataclasses import asdict
from importlib.metadata import version

from aiohttp import web
from prometheus_client import CONTENT_TYPE_LATEST, generate_latest
from sqlalchemy.exc import SQLAlchemyError

from arabscore import Scorer
from bot import metrics
from bot.messages import Clock
from bot.store import backlog
from bot.store.database import Database

log = logging.getLogger(__name__)

_PATIENCE_S = 5


def monitoring_routes(database: Database, scorer: Scorer, clock: Clock) -> list[web.RouteDef]:
    about = {"version": version("arabscore"), "model": scorer.model, "fallbacks": scorer.fallbacks}
    metrics.MODEL.labels(scorer.model).set(1)

    async def read_queues() -> dict[str, backlog.Backlog] | None:
        try:
            async with asyncio.timeout(_PATIENCE_S), database.read() as session:
                return await backlog.by_queue(session, clock())
        except (SQLAlchemyError, OSError) as error:
            log.warning("The database did not answer the monitor: %s", type(error).__name__)
            return None

    async def get_health(_request: web.Request) -> web.Response:
        if (queues := await read_queues()) is None:
            return web.json_response({"status": "no database", **about}, status=503)
        depth = sum(queue.depth for queue in queues.values())
        each = {name: asdict(queue) for name, queue in queues.items()}
        return web.json_response({"status": "ok", **about, "queue_depth": depth, "queues": each})

    async def get_metrics(_request: web.Request) -> web.Response:
        queues = await read_queues()
        metrics.DATABASE_UP.set(queues is not None)
        metrics.DEPTH.clear()
        metrics.OLDEST_S.clear()
        for name, queue in (queues or {}).items():
            metrics.DEPTH.labels(name).set(queue.depth)
            metrics.OLDEST_S.labels(name).set(queue.oldest_s)
        return web.Response(body=generate_latest(), headers={"Content-Type": CONTENT_TYPE_LATEST})

    return [web.get("/health", get_health), web.get("/metrics", get_metrics)]
