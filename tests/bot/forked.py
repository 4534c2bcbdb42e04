"""The real command in a process of its own, forked with the libraries and the model already loaded."""

import itertools
import multiprocessing
import os
from contextlib import contextmanager

from tests.bot import databases
from tests.fakes.loop_thread import wait_for

_FORKS = multiprocessing.get_context("forkserver")
_FORKS.set_forkserver_preload(["tests.bot.warm", __name__])
_numbers = itertools.count()


class Forked:
    def __init__(self, installation, command, prepare, changes):
        """It has a folder of its own. `prepare` is a function to call in it first."""
        self.folder = installation.folder / f"{command}-{next(_numbers)}"
        self.folder.mkdir()
        databases.write_migrated_if_missing(installation.url, with_queue=True)
        self._out, self._err = (installation.folder / f"{self.folder.name}.{end}" for end in ("out", "err"))
        self._out.touch()
        self._err.touch()
        arguments = (command, self.folder, installation.environment(changes), self._out, self._err, prepare)
        self._process = _FORKS.Process(target=_main, args=arguments)
        self._process.start()
        self.pid = self._process.pid

    @property
    def output(self):
        return self._out.read_text()

    @property
    def log(self):
        return self._err.read_text()

    @property
    def alive(self):
        return self._process.is_alive()

    def ready(self):
        wait_for(lambda: "Ready" in self.output or not self.alive)
        assert self.alive, self.log
        return self

    def signal(self, number):
        os.kill(self.pid, number)

    def exit_code(self):
        wait_for(lambda: not self.alive)
        return self._process.exitcode

    def kill(self):
        self._process.kill()
        self._process.join()


@contextmanager
def forked(installation, command, prepare=None, **changes):
    """Ends with `kill -9`. Keyword arguments are settings."""
    process = Forked(installation, command, prepare, changes)
    try:
        yield process
    finally:
        process.kill()


def _main(*arguments):
    from tests.bot import warm

    warm.main(*arguments)
