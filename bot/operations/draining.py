"""The wait between the last message received and the stop."""

import asyncio
import logging

from sqlalchemy.exc import SQLAlchemyError

from bot.messages import Clock
from bot.store import backlog
from bot.store.database import Database

log = logging.getLogger(__name__)

_LOOK_S = 0.1
_STUCK_S = 3
"""Longer than the pace of sends to one chat. Replies that stand still so long are waiting out a fault."""


async def drain(database: Database, clock: Clock, most_s: float) -> None:
    """Wait until what was received is answered. Notices are not waited for: they keep."""
    now = asyncio.get_running_loop().time
    owed, moved_at = None, now()
    try:
        async with asyncio.timeout(most_s):
            while True:
                async with database.read() as session:
                    queues = await backlog.by_queue(session, clock())
                before, owed = (
                    owed,
                    (queues["notes"].depth + queues["messages"].depth, queues["replies"].depth),
                )
                if owed == (0, 0):
                    return
                if owed != before:
                    log.info("Stopping: %d messages to answer, and %d replies to send", *owed)
                    moved_at = now()
                elif owed[0] == 0 and now() - moved_at > _STUCK_S:
                    break
                await asyncio.sleep(_LOOK_S)
    except (TimeoutError, SQLAlchemyError):
        pass
    log.warning("Stopping with work unfinished. It is stored, and goes on in another process or the next")
