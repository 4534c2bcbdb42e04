"""An Arabic word as letters with their vowel marks, and whether those marks fit a pronunciation."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache

from arabscore.phonology.phrase import Word
from arabscore.phonology.sounds import base, is_vowel
from arabscore.phonology.spelling import align_letters

SUN_LETTERS = frozenset("تثدذرزسشصضطظلن")

_SHADDA, _SUKUN, _DAGGER_ALIF = "\u0651", "\u0652", "\u0670"
_VOWELS = {"\u064e": "a", "\u0650": "i", "\u064f": "u"}
_NUNATION = {"\u064b": "a", "\u064d": "i", "\u064c": "u"}
_LETTER = re.compile(r"([^\W_])([\u064b-\u0652\u0670]*)")
_LOOK_ALIKES = str.maketrans("ٱکی", "اكي")
# Three marks serve five vowels, and a fatha before ي or و is how eː and oː are written.
_MARKED_AS = {"a": ("a", "eː", "oː"), "i": ("i", "e", "iː", "eː", "ə"), "u": ("u", "o", "uː", "oː")}


@dataclass(frozen=True)
class Marked:
    char: str
    index: int
    """Of the letter in the word."""
    vowel: str = ""
    """a, i or u."""
    sukun: bool = False
    shadda: bool = False
    nunation: bool = False
    dagger: bool = False
    """The small alif of هٰذا, a long a."""

    @property
    def open(self) -> bool:
        """Nothing says whether a vowel follows."""
        return not (self.vowel or self.sukun or self.dagger)

    @property
    def bare(self) -> bool:
        return self.open and not self.shadda


@lru_cache(maxsize=16384)
def marked_letters(arabic: str) -> tuple[Marked, ...]:
    letters = []
    for match in _LETTER.finditer(arabic.translate(_LOOK_ALIKES)):
        char, marks = match.groups()
        nunation = [_NUNATION[mark] for mark in marks if mark in _NUNATION]
        vowels = nunation + [_VOWELS[mark] for mark in marks if mark in _VOWELS] + [""]
        flags = (_SUKUN in marks, _SHADDA in marks, bool(nunation), _DAGGER_ALIF in marks)
        letters.append(Marked(char, match.start(), vowels[0], *flags))
    return tuple(letters)


@lru_cache(maxsize=16384)
def skeleton(arabic: str) -> str:
    """The letters alone."""
    return "".join(letter.char for letter in marked_letters(arabic))


def is_arabic_letter(char: str) -> bool:
    return unicodedata.category(char) == "Lo" and unicodedata.name(char, "").startswith("ARABIC")


def article_lam(letters: tuple[Marked, ...]) -> int | None:
    """The place of the article's ل, also behind a prefix. None for والِد, عالَم or اِلْتَقى."""
    match = re.match("[وف]?(?:[بكعهف]?ا|ل)ل(?=..)|أل(?=..)", "".join(letter.char for letter in letters))
    if match is None:
        return None
    at = match.end() - 1
    lam, first = letters[at], letters[at + 1]
    if first.shadda and not lam.vowel:
        return at
    imperative = at == 1 and letters[0].vowel in ("i", "u") and lam.sukun
    if letters[0].char == "أ" or lam.shadda or imperative:
        return None
    # Here the alif may as well be a long a.
    after_fatha = at > 1 and letters[at - 1].char == "ا" and letters[at - 2].vowel == "a"
    if lam.vowel:
        helping = lam.vowel == "i" and (first.sukun or first.char == "ا")
        return at if helping and not (after_fatha and letters[at - 2].char == "و") else None
    if lam.sukun and (first.char in SUN_LETTERS or (after_fatha and len(letters) - at <= 3)):
        return None
    return at


def marks_agree(word: Word) -> bool:
    """Whether the marks that the word has, however few, say what its sounds say."""
    letters = [letter for letter in marked_letters(word.arabic) if not letter.bare]
    if not letters:
        return True
    sounds, sources = (*word.phonemes, ""), align_letters(word)
    for letter in letters:
        own = [at for at, source in enumerate(sources) if source == letter.index and not is_vowel(sounds[at])]
        if letter.nunation:
            if word.phonemes[-1] != "n":
                return False
        elif own and not _fits(letter, sounds, own[-1]):
            return False
    return True


def _fits(letter: Marked, sounds: tuple[str, ...], at: int) -> bool:
    after = sounds[at + 1]
    if letter.shadda and (at == 0 or sounds[at - 1] != sounds[at]):
        return False
    if letter.sukun:
        return not (after and is_vowel(after))
    if letter.vowel == "a" and sounds[at + 1 :] == ("e", ""):
        return True  # Standard spelling has a fatha before every ة.
    return not letter.vowel or after in _MARKED_AS[letter.vowel] or base(after or "-") == letter.vowel
