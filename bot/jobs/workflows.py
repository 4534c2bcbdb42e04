"""The durable jobs. Their names and the order of their steps are stored: see `queues.VERSION`."""

import logging
from collections.abc import Callable, Coroutine
from dataclasses import dataclass
from itertools import count
from typing import Any

from dbos import DBOS, StepOptions
from dbos import error as dbos_error

from bot.jobs.answering import Answering
from bot.jobs.delivery import Delivery
from bot.tutor.trouble import Trouble

log = logging.getLogger(__name__)

MAX_TRIES = 4
MAX_RESTARTS = 10
"""A job that was running at this many crashes is taken for their cause, and given up."""

Workflow = Callable[[int], Coroutine[Any, Any, None]]


@dataclass(frozen=True)
class Workflows:
    note: Workflow
    message: Workflow
    reply: Workflow


def register_workflows(answering: Answering, delivery: Delivery, retry_wait_s: float) -> Workflows:
    def retried(name: str) -> StepOptions:
        return StepOptions(
            name=name, retries_allowed=True, max_attempts=MAX_TRIES, interval_seconds=retry_wait_s
        )

    async def step_or_apology(name: str, step: Workflow, inbox_id: int, trouble: Trouble) -> None:
        try:
            await DBOS.run_step_async(retried(name), step, inbox_id)
        except dbos_error.DBOSMaxStepRetriesExceeded as error:
            log.error("Gave up on message %d at the %s step: %r", inbox_id, name, error.errors[-1])
            await DBOS.run_step_async(retried("apologise"), answering.give_up, inbox_id, trouble)

    @DBOS.workflow(name="note", max_recovery_attempts=MAX_RESTARTS)
    async def note(inbox_id: int) -> None:
        await step_or_apology("download", answering.download, inbox_id, Trouble.INCOMPLETE)
        await step_or_apology("answer", answering.answer, inbox_id, Trouble.FAILED)

    @DBOS.workflow(name="message", max_recovery_attempts=MAX_RESTARTS)
    async def message(inbox_id: int) -> None:
        await step_or_apology("answer", answering.answer, inbox_id, Trouble.FAILED)

    # A reply can wait out an outage of many restarts; its own expiry bounds it.
    @DBOS.workflow(name="reply", max_recovery_attempts=None)
    async def reply(outbox_id: int) -> None:
        try:
            for failures in count():
                wait_s = await DBOS.run_step_async(retried("send"), delivery.send, outbox_id, failures)
                if wait_s is None:
                    return
                await DBOS.sleep_async(wait_s)
        except dbos_error.DBOSMaxStepRetriesExceeded as error:
            log.error("Gave up on reply %d: %r", outbox_id, error.errors[-1])
            await DBOS.run_step_async(retried("drop"), delivery.give_up, outbox_id)

    return Workflows(note, message, reply)
