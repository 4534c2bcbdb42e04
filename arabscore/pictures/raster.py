"""SVG to PNG, in one helper process that starts with the first picture."""

import atexit
import json
import os
import subprocess
import sys
import threading
from contextlib import suppress
from pathlib import Path

PROGRAM = Path(__file__).with_name("resvg_process.py")


class _Helper:
    def __init__(self) -> None:
        self.forget()

    def forget(self) -> None:
        self._lock = threading.Lock()
        self._process: subprocess.Popen[bytes] | None = None

    def draw(self, request: bytes) -> bytes:
        with self._lock:
            try:
                return self._ask(request)
            except OSError:  # A signal to the whole service ends the helper too.
                return self._ask(request)

    def stop(self) -> None:
        process, self._process = self._process, None
        if process:
            process.kill()
            with suppress(OSError):
                process.communicate()

    def _ask(self, request: bytes) -> bytes:
        process = self._process = self._process or subprocess.Popen(
            [sys.executable, "-P", PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            start_new_session=True,
        )
        assert process.stdin and process.stdout
        try:
            process.stdin.write(request)
            process.stdin.flush()
            size = int(process.stdout.readline() or 0)
            if not size or len(png := process.stdout.read(size)) < size:
                raise ChildProcessError("resvg ended without drawing the picture")
        except BaseException:  # Or the next picture would get what is left of this one.
            self.stop()
            raise
        return png


_helper = _Helper()
atexit.register(_helper.stop)
os.register_at_fork(after_in_child=_helper.forget)


def rasterise(svg: str, font_file: str | None = None) -> bytes:
    """On white, and with no font but this one."""
    fonts = {"skip_system_fonts": True, "font_files": [font_file] if font_file else []}
    request = json.dumps({"svg_string": svg, "background": "white", **fonts})
    return _helper.draw(request.encode() + b"\n")
