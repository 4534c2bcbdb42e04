"""SQLAlchemy starts a greenlet for each statement, and Python maps and unmaps a stack for each greenlet.

That is a twelfth of a conversation's time, so here a greenlet that has returned takes the next call.
"""

import threading

from greenlet import greenlet
from sqlalchemy.util import concurrency

_thread = threading.local()


def reuse_greenlets(patch):
    patch.setattr(concurrency._concurrency_shim, "_AsyncIoGreenlet", _Call)


class _Runner(greenlet):
    __sqlalchemy_greenlet_provider__ = True

    def run(self):
        """An error ends it. Between calls it holds nothing, so objects are freed when they would be."""
        while True:
            self.call.run()
            self.call = None
            self.parent.switch()


class _Call:
    """What `greenlet_spawn` uses of a greenlet."""

    def __init__(self, function, driver):
        self._function, self._arguments, self.dead = function, None, False
        self._idle = vars(_thread).setdefault("idle", [])
        self._runner = self._idle.pop() if self._idle else _Runner()
        self._runner.call, self._runner.parent, self._runner.gr_context = self, driver, driver.gr_context

    def run(self):
        self._result = self._function(*self._arguments, **self._options)
        self.dead = True

    def switch(self, *arguments, **options):
        if self._arguments is None:
            self._arguments, self._options, arguments = arguments, options, ()
        return self._outcome(self._runner.switch(*arguments))

    def throw(self, *error):
        return self._outcome(self._runner.throw(*error))

    def _outcome(self, awaitable):
        if not self.dead:
            return awaitable
        self._idle.append(self._runner)
        return self._result
