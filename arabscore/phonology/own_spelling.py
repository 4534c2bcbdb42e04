"""Which sounds each letter of a teacher's own spelling stands for, found by matching it to ours."""

import re
import unicodedata
from collections.abc import Sequence
from difflib import SequenceMatcher

from arabscore.phonology.alphabets import NOT_FINAL

Spelled = tuple[str, tuple[int, ...]]
"""A letter with its marks, and the indices of its phonemes."""

_MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf-\u05c7\u064b-\u0652"
_LETTER = re.compile(f"[א-ת\\d][{_MARKS}]*['׳’]?[{_MARKS}]*|[^\\W_][{_MARKS}]*|['’`]")
_SAME = NOT_FINAL | str.maketrans("7965823'’`ʔʕ", "hstkgʾʿʾʾʿʾʿ")


def is_hebrew(written: str) -> bool:
    return bool(re.search("[א-ת]", written))


def is_pointed(written: str) -> bool:
    return bool(re.search("[\u05b0-\u05bb]|וּ", written))


def matched(written: str, ours: Sequence[Spelled]) -> list[Spelled]:
    """Every phoneme gets a letter, and a silent letter takes its neighbour's. Brackets and the like go."""
    theirs = _LETTER.findall(unicodedata.normalize("NFC", written))
    split = [(letter, phonemes) for text, phonemes in ours for letter in _LETTER.findall(text)]
    if not theirs or not split:
        return list(ours)
    carried: list[set[int]] = [set() for _ in theirs]
    matcher = SequenceMatcher(None, [_key(text) for text, _ in split], [_key(text) for text in theirs], False)
    for _, start, end, their_start, their_end in matcher.get_opcodes():
        pieces, places = split[start:end], range(their_start, their_end) or [max(0, their_start - 1)]
        for offset, place in enumerate(places):
            for _, phonemes in [pieces[offset]] if len(pieces) == len(places) else pieces:
                carried[place].update(phonemes)
    said = [place for place, phonemes in enumerate(carried) if phonemes]
    nearest = [min(said, key=lambda other: abs(other - place)) for place in range(len(theirs))]
    return [(text, tuple(sorted(carried[place]))) for text, place in zip(theirs, nearest, strict=True)]


def _key(letter: str) -> str:
    return unicodedata.normalize("NFD", letter)[0].lower().translate(_SAME)
