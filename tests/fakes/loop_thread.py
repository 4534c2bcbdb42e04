"""Lets blocking tests run servers in the background."""

import asyncio
import itertools
import os
import socket
import threading
import time
from contextlib import suppress

PATIENCE_S = 120
"""Only ends a test that would hang: nothing asserts how long anything takes."""
_FIRST_PORT = 12_000 + 1000 * int(os.environ.get("PYTEST_XDIST_WORKER", "gw-1").removeprefix("gw"))
_PORTS = itertools.cycle(range(_FIRST_PORT, _FIRST_PORT + 1000))

progress = threading.Event()
"""Set it to have `wait_for` look again at once."""


class LoopThread:
    def __init__(self):
        self._loop = asyncio.new_event_loop()
        self._thread = threading.Thread(target=self._loop.run_forever, daemon=True)
        self._thread.start()

    def run(self, coroutine):
        return asyncio.run_coroutine_threadsafe(coroutine, self._loop).result(PATIENCE_S)

    def close(self):
        async def cancel_the_rest():
            tasks = asyncio.all_tasks() - {asyncio.current_task()}
            for task in tasks:
                task.cancel()
            await asyncio.gather(*tasks, return_exceptions=True)

        self.run(cancel_the_rest())
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()


def wait_for(condition):
    """The first true value of `condition()`."""
    began = time.monotonic()
    while not (value := condition()):
        waited_s = time.monotonic() - began
        assert waited_s < PATIENCE_S, "gave up waiting"
        progress.wait(min(0.03 + waited_s / 10, 0.1))  # Each look takes time from what is waited for.
        progress.clear()
    return value


def free_port():
    """From a range that neither the system nor another test process hands out."""
    while True:
        with suppress(OSError), socket.create_server(("127.0.0.1", port := next(_PORTS))):
            return port
