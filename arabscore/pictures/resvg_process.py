"""Runs resvg as a program of its own. It holds Python's lock while it draws, which would stop every thread.

Reads one line of JSON for each picture, with resvg's arguments. Writes the PNG's length as a line, then
the PNG. It ends with its input, so it cannot outlive the process that started it.
"""

import json
import sys

import resvg_py

if __name__ == "__main__":
    for line in sys.stdin.buffer:
        png = bytes(resvg_py.svg_to_bytes(**json.loads(line)))
        sys.stdout.buffer.write(b"%d\n%b" % (len(png), png))
        sys.stdout.buffer.flush()
