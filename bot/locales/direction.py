"""Keeps a Hebrew line in order beside Latin text, digits and users' names.

Chat apps have no direction setting: a line takes the direction of its first strong letter.
"""

import re
import unicodedata

RLM = "\u200f"
FSI = "\u2068"
PDI = "\u2069"
MAX_NAME = 40

# Latin words with the punctuation between them, and a command's slash. Isolated text is passed over.
_LATIN_RUN = re.compile(rf"({FSI}[^{PDI}]*{PDI})|/?[A-Za-z](?:[ -~]*[A-Za-z0-9])?")
_DIRECTION_CONTROLS = re.compile("[\u061c\u200e\u200f\u202a-\u202e\u2066-\u2069]")


def right_to_left(line: str) -> str:
    return RLM + _LATIN_RUN.sub(lambda run: run[1] or isolated(run[0]), line) if line else ""


def isolated(text: str) -> str:
    """Text that takes its own direction, and leaves that of its surroundings alone."""
    return FSI + undirected(text) + PDI


def undirected(text: str) -> str:
    return _DIRECTION_CONTROLS.sub("", text)


def plain_name(name: str) -> str:
    """A user's name as one short line, with nothing that could break or reorder the text around it."""
    visible = (" " if unicodedata.category(char) in ("Cc", "Cs") else char for char in undirected(name))
    return " ".join("".join(visible).split())[:MAX_NAME].rstrip()
