"""Our sounds in the symbols that Piper's Arabic voice was trained on: espeak-ng's IPA for Arabic text."""

from itertools import pairwise

from arabscore.phonology.phrase import Variant
from arabscore.phonology.sounds import LONG, is_vowel
from arabscore.voices.prosody import Segment, spoken_words

# Any other sound is written as we write it.
_SYMBOLS = {
    "x": "χ",
    "sˤ": "s̪",
    "tˤ": "t̪",
    # espeak-ng writes ظ and ذ alike, and only the next vowel tells them apart.
    "ðˤ": "ð",
    "zˤ": "ð",
    "ʒ": "dʒ",
    "g": "ɡ",
    "lˤ": "l",
    "ɫ": "l",
    "mˤ": "m",
    "bˤ": "b",
    "rˤ": "r",
    # Standard Arabic has three vowels, and the voice has heard no others.
    "e": "i",
    "o": "u",
    "ə": "i",
    "eː": "ai",
    "oː": "au",
}
_GLIDES = {"j": "i", "w": "u"}  # after a short a
_DARKENING = frozenset(("sˤ", "tˤ", "dˤ", "ðˤ", "zˤ"))
_DOUBLED_BY_LENGTH_MARK = frozenset(("b", "t", "d", "k", "q", "dʒ", "s̪", "t̪"))


def piper_symbols(variant: Variant) -> str:
    words = []
    for word in spoken_words(variant):
        pairs = pairwise((Segment(""), *word.segments))
        words.append("".join(_spelled(segment, before.sound) for before, segment in pairs) + word.mark)
    return " ".join(words)


def _spelled(segment: Segment, before: str) -> str:
    symbol = _SYMBOLS.get(segment.sound, segment.sound)
    if before == "a" and symbol in _GLIDES:
        return _GLIDES[symbol] + LONG * segment.doubled
    if segment.doubled:
        return symbol + (LONG if symbol in _DOUBLED_BY_LENGTH_MARK else symbol)
    if is_vowel(segment.sound) and before in _DARKENING:
        symbol = symbol[0] + "." + symbol[1:]
    return "ˈ" * segment.stressed + symbol
