"""The inventory of sounds, and the canonical sound behind each way of spelling one."""

import re
import unicodedata
from collections.abc import Mapping
from functools import lru_cache

LONG = "ː"

_EMPHATICS = ("sˤ", "tˤ", "dˤ", "ðˤ", "zˤ")
_ARABIC = (*"ʔbtθʒħxdðrzsʃʕɣfqklmnhwj", "dʒ", *_EMPHATICS)
# Heard in loanwords, in villages, and from Hebrew speakers.
_BORROWED = ("g", "v", "p", "tʃ", "ts")
# These darken their vowels in a few words (Allah, mayy), but no learner needs the contrast.
_MARGINAL = ("lˤ", "mˤ", "bˤ", "rˤ", "ɫ")
_VOWELS = tuple("aeiou")

NAMEABLE = frozenset((*_ARABIC, *_BORROWED, *_VOWELS, "ə"))
"""Base sounds that mean something to a student: those of Arabic and of Hebrew."""

SOUNDS = NAMEABLE | {*_MARGINAL, *(vowel + LONG for vowel in _VOWELS)}
"""What a phrase's IPA may contain."""

VOICELESS = frozenset((*"ʔptθħxsʃfqkh", "sˤ", "tˤ", "tʃ", "ts"))

FALLBACKS: Mapping[str, tuple[str, ...]] = {
    "sˤ": ("s",),
    "tˤ": ("t",),
    "dˤ": ("d",),
    "ðˤ": ("zˤ", "z", "ð"),
    "zˤ": ("ðˤ", "z"),
    "dʒ": ("ʒ",),
    "ʒ": ("dʒ",),
    "θ": ("t",),
    "ð": ("d",),
    "q": ("k",),
    "ħ": ("h",),
    "ʕ": ("ʔ",),
    "ɣ": ("g",),
    "x": ("h",),
    "tʃ": ("ʃ",),
    "ts": ("s",),
    "g": ("k",),
    "p": ("b",),
    "v": ("f",),
    "e": ("i",),
    "o": ("u",),
    "ə": ("e", "i"),
}
"""Stand-ins, best first, for a sound that a model has no symbol for."""

_FOLDS = {
    "a": "æɐɑʌ",
    "e": "ɛ",
    "i": "ɪɨᵻ",
    "o": "ɔɒ",
    "u": "ʊʉɯ",
    "ə": "ɜɘɵɚ",
    "x": "χX",
    "ɣ": "ʁʀ",
    "r": "ɾ",
    "g": "ɡ",
    "h": "ɦ",
    "l": "ɫ",
    "n": "ŋɴN",
    "v": "ʋβ",
    "f": "ɸ",
    "j": "ʝ",
    "ʃ": "ɕS",
    "ʒ": "ʑZ",
    "tʃ": "ʧ",
    "dʒ": "ʤ",
    "ts": "ʦ",
    # Modifier glottal stop, velarisation and the overlaid tilde are other notations for emphasis.
    "ˤ": "ˁˠ\u0334",
}
_FOLD = {ord(spelling): sound for sound, spellings in _FOLDS.items() for spelling in spellings}
# espeak's own notation, where stripping the punctuation would give another sound.
_ESPEAK = {"s.": "ʂ", "ts.": "tʂ", "ts.h": "tʂ", "ʲ": "j", "ç": "ç"}
# Length, stress, secondary articulation, tone digits, espeak's ASCII diacritics, and combining marks.
_DETAIL = re.compile(r'[ːˑ:ˈˌʰʱʲʷᵝ0-9.^\["\u0300-\u036f]')
_VOWEL_LETTERS = frozenset("aeiouəyøœ")


@lru_cache(maxsize=2048)
def base(symbol: str) -> str:
    """The canonical sound of a symbol, so that a correct t does not compete with its own allophone t̪."""
    if symbol in _ESPEAK:
        return _ESPEAK[symbol]
    if symbol.startswith("<"):
        return symbol
    # espeak's third tone comes out as the vowel ɜ.
    sound = re.sub(r"(?<=.)ɜ$", "", unicodedata.normalize("NFD", symbol))
    sound = _DETAIL.sub("", sound.translate(_FOLD))
    sound = re.sub(r"(?<=[ptksʃ])h$", "", sound)
    sound = re.sub(r"^([^?]+)\1$", r"\1", sound)
    if sound not in _EMPHATICS:
        sound = sound.replace("ˤ", "")
    return sound or symbol


@lru_cache(maxsize=2048)
def is_vowel(symbol: str) -> bool:
    return base(symbol)[:1] in _VOWEL_LETTERS


def is_long(symbol: str) -> bool:
    return LONG in symbol or ":" in symbol
