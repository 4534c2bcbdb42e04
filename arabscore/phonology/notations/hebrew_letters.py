"""A word in Hebrew letters as letters with their points, whichever course's habits it was typed with."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from arabscore.phonology.alphabets import DAGESH, GERESH, NOT_FINAL, SHADDA, SHVA

HOLAM, SIN_DOT, QAMATS, TSERE = "\u05b9", "\u05c2", "\u05b8", "\u05b5"
_POINTS = f"\u05b0-\u05bc\u05c1\u05c2\u05c7{SHADDA}"
_LETTER = re.compile(f"([א-ת])([{_POINTS}{GERESH}]*)")
_PLAIN = NOT_FINAL | str.maketrans(
    "\u05ba\ufe7c\ufe7d\u0652\u064e\u0650\u064f'’‘`´ʼ′",
    f"{HOLAM}{SHADDA}{SHADDA}{SHVA}\u05b7\u05b4\u05bb" + GERESH * 7,
)
# Stress is marked with a meteg, an accent or a cantillation sign.
_UNSAID = re.compile("[\u0300-\u036f\u0591-\u05af\u05bd\u05bf\u05c4\u05c5\u0640ˈ]")
_VOWELS = {
    **dict.fromkeys("\u05b7\u05b2\u05b8", "a"),
    **dict.fromkeys("\u05b6\u05b1\u05b5", "e"),
    **dict.fromkeys("\u05b9\u05b3\u05c7", "o"),
    "\u05b4": "i",
    "\u05bb": "u",
}


@dataclass(frozen=True)
class Pointed:
    char: str
    marks: str
    bracketed: bool = False
    """Written for the sake of the Arabic spelling, as the ל of (ל)שַמְס."""

    @property
    def vowel(self) -> str:
        return next((_VOWELS[mark] for mark in self.marks if mark in _VOWELS), "")

    @property
    def name(self) -> str:
        return "ס" if SIN_DOT in self.marks else self.char + GERESH * (GERESH in self.marks)

    @property
    def bare(self) -> bool:
        return not self.marks

    @property
    def is_vowel_letter(self) -> bool:
        """וֹ or וּ."""
        return self.char == "ו" and self.marks in (HOLAM, DAGESH)


@lru_cache(maxsize=16384)
def pointed_letters(typed: str) -> tuple[Pointed, ...]:
    """Empty if the word has other characters."""
    text = _UNSAID.sub("", unicodedata.normalize("NFKD", typed.translate(_PLAIN)).translate(_PLAIN))
    # A geresh or a shadda that was typed after the vowel's letter belongs to the consonant.
    text = re.sub(f"(?<=.)(ו[{HOLAM}{DAGESH}]?|[אי]){GERESH}", rf"{GERESH}\1", text)
    text = re.sub(f"(?<=.)א{SHADDA}", f"{SHADDA}א", text)
    # In brackets an א is never said. Points may have been typed after the bracket.
    text = re.sub(rf"([)\]])([{_POINTS}]+)", r"\2\1", re.sub(r"[(\[]א[)\]]", "", text))
    if _LETTER.sub("", text).strip("()[]"):
        return ()
    return tuple(
        Pointed(match[1], match[2], bool(re.search(r"[(\[][^)\]]*$", text[: match.start()])))
        for match in _LETTER.finditer(text)
    )


def has_points(typed: str) -> bool:
    return bool(re.search("[\u05b0-\u05bc\u05c7]", unicodedata.normalize("NFKD", typed)))
