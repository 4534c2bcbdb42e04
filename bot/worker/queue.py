"""The one DBOS queue. It holds at most one job for each person, and only wakes a worker."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass
from functools import partial
from pathlib import Path

from dbos import DBOS, DBOSConfig, EnqueueOptions
from dbos import error as dbos_error
from sqlalchemy import URL
from sqlalchemy.exc import SQLAlchemyError

from bot.store.database import SILENCE_S, create_sqlite_file, is_sqlite, queue_path

POLL_S = 0.25

_QUEUE, _WORKFLOW = "people", "serve"
_VERSION = "1"
"""By default DBOS hashes the source, and any upgrade would strand the jobs in flight."""
_JOBS_AT_ONCE = 96
"""In a process. Recordings and notices can take only their `Slots` of these."""
_DRAIN_S = 10
_AT_ONCE_S = 0.5
_STOP_WAIT_S = 0.2
"""Nothing here uses DBOS's notifications, but a stop waits out its look for them."""
_ENDED = ["SUCCESS", "ERROR", "CANCELLED", "MAX_RECOVERY_ATTEMPTS_EXCEEDED"]
_BATCH = 500


@dataclass(frozen=True)
class Job:
    id: str
    person_id: int
    process: str | None
    """That began it. None while it waits."""


@asynccontextmanager
async def running_queue(
    database: URL, process: str, serve: Callable[[int], Awaitable[None]]
) -> AsyncIterator[None]:
    """Runs `serve` on this event loop for each job. It must not raise: DBOS would store the error, which
    may hold a name or a recording, where /forget cannot reach.
    """

    @DBOS.workflow(name=_WORKFLOW)
    async def workflow(person_id: int) -> None:
        await serve(person_id)

    drain_s = _DRAIN_S
    try:
        DBOS(
            config=DBOSConfig(
                name="arabscore",
                system_database_url=_queue_database(database),
                application_version=_VERSION,
                executor_id=process,
                sys_db_pool_size=10,
                db_engine_kwargs={"pool_pre_ping": not is_sqlite(database)},
                sys_db_idle_transaction_timeout_sec=SILENCE_S,
                notification_listener_polling_interval_sec=_STOP_WAIT_S,
                log_level="WARNING",
            )
        )
        DBOS.listen_queues([_QUEUE])
        DBOS.launch()
        await DBOS.register_queue_async(_QUEUE, worker_concurrency=_JOBS_AT_ONCE, polling_interval_sec=POLL_S)
        await _delete_other_queues()
        yield
        if await _jobs_end_at_once(process):
            drain_s = 0
    finally:
        # DBOS made its own pool the loop's default, and is about to shut it down. It must wait for
        # its jobs on another thread, since they run on this loop.
        loop, pool = asyncio.get_running_loop(), ThreadPoolExecutor()
        stop = partial(DBOS.destroy, destroy_registry=True, workflow_completion_timeout_sec=drain_s)
        await loop.run_in_executor(pool, stop)
        loop.set_default_executor(pool)


async def _jobs_end_at_once(process: str) -> bool:
    """DBOS's own wait for them takes a second even when there are none."""
    with suppress(TimeoutError, SQLAlchemyError):
        async with asyncio.timeout(_AT_ONCE_S):
            while any(job.process in (process, None) for job in await live_jobs()):  # noqa: ASYNC110
                await asyncio.sleep(_AT_ONCE_S / 25)
            return True
    return False


async def enqueue(person_id: int, priority: int) -> bool:
    """False if the person has a job already. Priority 1 goes first."""
    options = EnqueueOptions(
        workflow_name=_WORKFLOW,
        queue_name=_QUEUE,
        app_version=_VERSION,
        deduplication_id=str(person_id),
        priority=priority,
    )
    try:
        await DBOS.enqueue_workflow_with_options_async(options, person_id)
    except dbos_error.DBOSQueueDeduplicatedError:
        return False
    DBOS.wake_queue(_QUEUE)
    return True


async def live_jobs() -> list[Job]:
    found = await DBOS.list_workflows_async(
        status=["ENQUEUED", "PENDING"], queue_name=_QUEUE, load_input=False, load_output=False
    )
    return [
        Job(job.workflow_id, int(job.deduplication_id), job.executor_id if job.status == "PENDING" else None)
        for job in found
        if job.deduplication_id
    ]


async def cancel(jobs: list[Job]) -> None:
    """Their people can then have new ones."""
    await DBOS.cancel_workflows_async([job.id for job in jobs])


async def prune() -> None:
    await _delete(status=_ENDED)


async def _delete_other_queues() -> None:
    """Those that an earlier release stored. What their jobs were to do is in the rows."""
    for queue in await DBOS.list_queues_async():
        if queue.name != _QUEUE:
            await _delete(queue_name=queue.name)
            await DBOS.delete_queue_async(queue.name)


async def _delete(status: list[str] | None = None, queue_name: str | None = None) -> None:
    deleted = _BATCH
    while deleted == _BATCH:
        jobs = await DBOS.list_workflows_async(
            status=status, queue_name=queue_name, limit=_BATCH, load_input=False, load_output=False
        )
        await DBOS.delete_workflows_async([job.workflow_id for job in jobs])
        deleted = len(jobs)


def _queue_database(database: URL) -> str:
    """On SQLite a file of its own, so that polling never competes for the one write lock."""
    if is_sqlite(database):
        path = queue_path(Path(database.database or ""))
        create_sqlite_file(path)
        return f"sqlite:///{path}"
    return database.render_as_string(hide_password=False)
