"""Plain text in WhatsApp's markup and lengths."""

import re
import unicodedata
from collections.abc import Sequence

from bot.messages import Line, text_length

# WhatsApp has no escaping, so its markers become look-alikes. The length stays the same.
_LOOK_ALIKES = str.maketrans({"*": "∗", "_": "＿", "~": "∼", "`": "ˋ"})
_LINE_MARKER = re.compile(r"^( *)([>-])(?= )", re.MULTILINE)
_LEADING_ICON = re.compile(r"^[^\w\s]+ (?=.)")
_LINK = re.compile(r"https://[\w./?=%-]+", re.ASCII)
_JOINER = "\u200d"
MAX_PARAMETER = 60


def inert(text: str) -> str:
    """The same to a reader, with nothing that WhatsApp would take for formatting."""
    text = text.translate(_LOOK_ALIKES)
    return _LINE_MARKER.sub(lambda found: found[1] + ("›" if found[2] == ">" else "–"), text)


def formatted(lines: Sequence[Line], most: int) -> str:
    """Without the bold, where its markers would take the text over `most`."""
    # A link on a line of its own must stay as it is: a Telegram bot's name has underscores.
    plain = [line.text if _LINK.fullmatch(line.text) else inert(line.text) for line in lines]
    # A marker works only at the edge of a word, so it goes outside a line's direction mark.
    bold = [
        f"*{text.strip()}*" if line.strong and text.strip() and "\n" not in text else text
        for line, text in zip(lines, plain, strict=True)
    ]
    return "\n".join(bold if text_length("\n".join(bold)) <= most else plain).strip("\n")


def one_line(text: str) -> str:
    """Meta refuses a line break, a tab or a run of spaces in a title or a template's parameter."""
    return inert(
        " ".join("".join(" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in text).split())
    )


def title(label: str, most: int) -> str:
    """A label that is too long loses its icon first, and then its end."""
    bare = _LEADING_ICON.sub("", label)
    return bare if text_length(bare) <= most < text_length(label) else cut(label, most)


def cut(text: str, most: int) -> str:
    """At a word's end if one is near, and never between a letter and its vowel points."""
    if text_length(text) <= most:
        return text
    end = min(len(text) - 1, most)
    while end and (text_length(text[:end]) >= most or _attached(text, end)):
        end -= 1
    space = text.rfind(" ", 0, end + 1)
    return text[: space if space > end * 0.6 else end].rstrip(" ,:·–(") + "…"


def _attached(text: str, at: int) -> bool:
    return unicodedata.category(text[at]).startswith("M") or _JOINER in text[at - 1 : at + 1]
