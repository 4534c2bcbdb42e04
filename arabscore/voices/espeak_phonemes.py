"""Our sounds in the phoneme names of espeak-ng's Arabic voice."""

from arabscore.phonology.phrase import Variant
from arabscore.voices.prosody import spoken_words

_NAMES = {
    "ʔ": "?",
    "θ": "T",
    "ð": "D",
    "ʃ": "S",
    "ʒ": "Z;",
    "dʒ": "dZ",
    "tʃ": "tS",
    "ħ": "H",
    "x": "X",
    "ʕ": "A",
    "ɣ": "Q",
    "r": "R",
    "sˤ": "s[",
    "tˤ": "t[",
    "dˤ": "dH",
    "ðˤ": "Z",
    "zˤ": "z",
    "ts": "t|s",
    "lˤ": "l",
    "ɫ": "l",
    "mˤ": "m",
    "bˤ": "b",
    "rˤ": "R",
    "ə": "@",
}


def espeak_text(variant: Variant) -> str:
    words = []
    for word in spoken_words(variant):
        names = [
            "'" * each.stressed + _NAMES.get(each.sound, each.sound).replace("ː", ":") + ":" * each.doubled
            for each in word.segments
        ]
        words.append(f"[[{'|'.join(names)}]]{word.mark}")
    return " ".join(words)
