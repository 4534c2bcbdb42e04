"""Arabic as people type it: in unpointed Hebrew letters, in Arabizi, or in its own script with no marks.

What is typed becomes a pattern over `sounds_of`, which has one character for each sound.
"""

import re
from itertools import groupby

from arabscore.phonology.alphabets import NOT_FINAL
from arabscore.phonology.marks import skeleton
from arabscore.phonology.phrase import Variant
from bot.locales.typed import unpointed

_CHARACTERS = {
    "aː": "A", "eː": "E", "iː": "I", "oː": "O", "uː": "U", "ə": "i", "dʒ": "J", "ʒ": "J", "tʃ": "ʃ",
    "sˤ": "S", "tˤ": "T", "dˤ": "D", "zˤ": "Z", "ðˤ": "Z",
}  # fmt: skip
_HEBREW = {
    "א": "[ʔqaAeEi]", "ב": "[bv]", "ג": "[Jgɣ]", "ג'": "J", "ד": "[dDð]", "ד'": "[dDðzZ]", "ה": "h",
    "ו": "[wuUoO]", "ז": "[zZð]", "ז'": "[JZ]", "ח": "[ħx]", "ח'": "x", "ט": "[Tt]", "ט'": "[ZD]",
    "י": "[jiIeE]", "כ": "[kx]", "כ'": "x", "ל": "l", "מ": "m", "נ": "n", "ס": "[sS]", "ע": "[ʕɣ]", "ע'": "ɣ",
    "פ": "[fp]", "צ": "[SDZ]", "צ'": "[DZ]", "ק": "[qk]", "ר": "[rɣ]", "ר'": "ɣ", "ש": "ʃ", "ת": "[tTθ]",
    "ת'": "[tθs]", "יי": "[jiIeE]{1,2}", "וו": "[wuUoO]{1,2}",
}  # fmt: skip
_LATIN = {
    "sh": "(?:ʃ|[sS][hħ])", "ch": "[ʃxħ]", "kh": "(?:x|k[hħ])", "gh": "ɣ", "th": "(?:[tθsðzd]|[tT][hħ])",
    "dh": "(?:[dðzDZ]|[dD][hħ])", "dj": "J", "3'": "ɣ", "7'": "x", "2": "[ʔq]", "3": "ʕ", "5": "x", "6": "T",
    "7": "ħ", "8": "ɣ", "9": "[Sq]", "'": "[ʔqʕ]", "ʾ": "[ʔq]", "ʿ": "ʕ", "ee": "[IEi]", "oo": "[UOu]",
    "ou": "(?:[UOu]|aw)", "ei": "(?:E|aj)", "ai": "(?:E|aj)", "a": "[aAe]", "e": "[eEia]", "i": "[iIeE]",
    "o": "[oOuU]", "u": "[uUoO]", "y": "[jiI]", "w": "[wu]", "b": "b", "p": "[pb]", "v": "[vf]", "c": "k",
    "k": "[kq]", "q": "q", "g": "[gqJ]", "j": "J", "d": "[dDð]", "t": "[tTθ]", "s": "[sS]", "z": "[zZð]",
    "h": "[hħ]", "x": "x",
    **{letter: letter for letter in "flmnr"},
}  # fmt: skip
_ARABIC_ALIKE = str.maketrans("أإآٱةىثذظؤئ", "ااااهاتدضوي")
_MOST_LETTERS = 30


def sounds_of(variant: Variant) -> str:
    """A doubled sound is single, and a ق is q however it is said."""
    sounds = []
    for word in variant.words:
        own = [_CHARACTERS.get(sound, sound[0]) for sound in word.phonemes]
        hamza = word.arabic[0] in "اأإآ"
        sounds += [*own[:hamza], *("q" if s == "ʔ" and "ق" in word.arabic else s for s in own[hamza:])]
    return "".join(sound for sound, _ in groupby(sounds))


def arabic_key(text: str) -> str:
    """The same for the usual ways to spell a word."""
    return re.sub("ه$", "ا", skeleton(text).translate(_ARABIC_ALIKE))


def pattern(text: str) -> re.Pattern[str] | None:
    """Matches the sounds that the text can stand for. None if it is in neither Hebrew nor Latin letters."""
    letters = re.sub(r"[^\w']|_", "", unpointed(text).translate(NOT_FINAL).replace("׳", "'"))
    is_hebrew = bool(re.search("[א-ת]", letters))
    table = _HEBREW if is_hebrew else _LATIN
    units = re.findall("|".join([*sorted(table, key=len, reverse=True), "."]), letters)
    units = [unit for unit in units if unit in table or unit != "'"]
    if not 0 < len(units) <= _MOST_LETTERS or not all(unit in table for unit in units):
        return None
    # A letter that is typed twice may be one doubled sound.
    runs = ((table[unit], len([*run])) for unit, run in groupby(units))
    parts = [each for part, count in runs for each in (part, f"(?:{part})?")[:count]]
    if units[-1] in ("ה", "h"):
        parts[-1] = f"(?:{parts[-1]}|[aeAoO])" if is_hebrew else f"(?:{parts[-1]})?"
    # Hebrew letters leave out vowels, and Latin ones the throat's sounds and a helping vowel.
    unwritten = "[aeiouA]?" if is_hebrew else "[ʔʕqi]?"
    return re.compile(("" if is_hebrew else unwritten) + "".join(part + unwritten for part in parts))
