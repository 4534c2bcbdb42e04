"""A process's life: its checks, its start, and its stop on a signal."""

import asyncio
import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from functools import partial

from arabscore import Scorer
from bot.app import running
from bot.course import load_course
from bot.settings import Settings
from bot.startup import describe_channel, describe_whatsapp, telegram_username, whatsapp_number
from bot.store.database import migrate


def serve(settings: Settings, say: Callable[[str], None], *, listen: bool) -> None:
    """Returns once stopped. Without `listen`, the process is a worker."""
    _interrupt_nobody()
    # The quick checks come first: the model may have to be downloaded.
    username, number = telegram_username(settings), whatsapp_number(settings)
    course = load_course(settings.content_dir)
    migrate(settings.database)
    say("Loading the model (the first start downloads it)")
    scorer = Scorer.load(settings.model_id)
    worker_id = settings.worker_id or ("main" if listen else f"worker-{socket.gethostname()}")
    ready = _where(settings, username, number) if listen else f"worker {worker_id}"

    async def live() -> None:
        stop = _stop_on_signals()
        clock = partial(datetime.now, UTC)
        async with running(settings, course, scorer, clock, worker_id=worker_id, listen=listen) as bot:
            gc.freeze()  # Or each full collection walks all that the libraries hold, while everyone waits.
            say(f"Ready: {ready}")
            await bot.until(stop)
            stop.clear()
            # A second signal skips the wait.
            waits = [asyncio.ensure_future(wait) for wait in (bot.drain(), stop.wait())]
            await asyncio.wait(waits, return_when=asyncio.FIRST_COMPLETED)
            for wait in waits:
                wait.cancel()
            await asyncio.gather(*waits, return_exceptions=True)

    asyncio.run(live())
    say("Stopped")


def _interrupt_nobody() -> None:
    """From now on a thread that wakes lets the running one finish its turn. The model's threads spin
    while one of them is off its core, and the queues and the database wake hundreds of times a second.
    """
    if sys.platform == "linux":
        with suppress(OSError):
            if os.sched_getscheduler(0) == os.SCHED_OTHER:
                os.sched_setscheduler(0, os.SCHED_BATCH, os.sched_param(0))


def _where(settings: Settings, username: str | None, number: str | None) -> str:
    telegram = describe_channel(settings, username)
    if number:
        return "\n       ".join([*([telegram] if username else []), describe_whatsapp(settings, number)])
    if username:
        return telegram
    return (
        f"{telegram}\nTo connect Telegram: get a token from @BotFather (/newbot), "
        "put TELEGRAM_TOKEN=<token> in .env, and start again. For WhatsApp, see docs/whatsapp.md."
    )


def _stop_on_signals() -> asyncio.Event:
    stop = asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        with suppress(NotImplementedError):  # Windows, where Ctrl+C cancels the main task instead.
            asyncio.get_running_loop().add_signal_handler(number, stop.set)
    return stop
