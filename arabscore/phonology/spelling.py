"""Which Arabic letter each sound of a word came from."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from arabscore.phonology.phrase import Word
from arabscore.phonology.sounds import base, is_long, is_vowel

_NUNATION = "\u064b\u064c\u064d"

_CONSONANTS = {
    letter: frozenset(sounds.split())
    for letters, sounds in {
        "ءأإآؤاٱ": "ʔ",
        "ئ": "ʔ j",
        "ب": "b p",
        "ت": "t",
        "ة": "t h",
        "ث": "θ t s",
        "ج": "dʒ ʒ g",
        "ح": "ħ",
        "خ": "x",
        "د": "d",
        "ذ": "ð d z",
        "ر": "r",
        "ز": "z",
        "س": "s",
        "ش": "ʃ",
        "ص": "sˤ",
        "ض": "dˤ ðˤ zˤ",
        "ط": "tˤ",
        "ظ": "ðˤ dˤ zˤ",
        "ع": "ʕ",
        "غ": "ɣ g",
        "ف": "f v",
        "ق": "q ʔ k g",
        "كک": "k tʃ g",
        "ل": "l",
        "م": "m",
        "ن" + _NUNATION: "n",
        "ه": "h",
        "و": "w",
        "يیى": "j",
        "پ": "p",
        "ڤ": "v",
        "چ": "tʃ g",
        "گ": "g",
    }.items()
    for letter in letters
}
# A letter's sound before certain others: جنب is jamb, صغير is zghīr, يتذكر is yiddakkar.
_ASSIMILATED = {
    ("ن", "m"): ("b",),
    ("ص", "z"): ("ɣ", "d"),
    ("ص", "zˤ"): ("ɣ", "d"),
    ("س", "sˤ"): ("tˤ",),
    ("د", "t"): ("t",),
    **{("ت", sound): (sound,) for sound in ("tˤ", "dˤ", "s", "sˤ", "z", "ʃ", "ʒ", "dʒ")},
    ("ت", "d"): ("d", "ð"),
}
_VOWELS = {
    letter: frozenset(vowels)
    for letters, vowels in {"اٱأإ": "aeiouə", "آ": "a", "ى": "aei", "وؤ": "uo", "يیئ": "ie"}.items()
    for letter in letters
}
_ENDINGS = {"ة": frozenset("aei"), "ه": frozenset("aeiou")}
# The article's ل, also after a prefix, which merges into a following sun letter.
_ARTICLE = re.compile("[وف]?(?:[بكعهف]?[اٱ]|ع|ل)ل")

# Only the order of these costs matters: a loose match beats dropping a weak letter, which beats a fault.
_LOOSE = 1
_WEAK = 3
_FAULT = 10


@dataclass(frozen=True)
class _Grapheme:
    char: str
    index: int
    """Of the letter in the word. Nunation is a grapheme too, and has the index of the letter under it."""
    weak: bool
    """May be silent."""
    final: bool


def align_letters(word: Word) -> tuple[int | None, ...]:
    """For each phoneme, the index in `word.arabic` of its letter, or None where it has none."""
    return tuple(grapheme.index if grapheme else None for grapheme in _align(word))


def source_letters(word: Word) -> tuple[str | None, ...]:
    """For each phoneme, its letter, or None where it has none."""
    return tuple(grapheme.char if grapheme else None for grapheme in _align(word))


def misalignments(word: Word) -> list[str]:
    """Where the spelling and the sounds disagree, which is usually a typing mistake in one of them."""
    sources = _align(word)
    unwritten = [
        f"the sound {phoneme} has no letter in {word.arabic}"
        for phoneme, source in zip(word.phonemes, sources, strict=True)
        if source is None and not is_vowel(phoneme)
    ]
    unsaid = [
        f"the letter {grapheme.char} of {word.arabic} has no sound"
        for grapheme in _graphemes(word.arabic)
        if not grapheme.weak and grapheme not in sources
    ]
    return list(dict.fromkeys(unwritten + unsaid))


def letter_consonants(letter: str) -> frozenset[str]:
    """The consonants that a letter stands for, in any accent."""
    return _CONSONANTS.get(letter, frozenset())


def letter_vowels(letter: str, final: bool) -> frozenset[str]:
    """The vowels that a letter can spell."""
    return _VOWELS.get(letter) or (_ENDINGS.get(letter, frozenset()) if final else frozenset())


def can_assimilate(letter: str, sound: str) -> bool:
    """Whether the letter is said as this sound before certain others."""
    return (letter, sound) in _ASSIMILATED


@lru_cache(maxsize=8192)
def _graphemes(arabic: str) -> tuple[_Grapheme, ...]:
    indices = [index for index, char in enumerate(arabic) if char.isalnum()]
    article = _ARTICLE.match("".join(arabic[index] for index in indices))
    article_lam = indices[article.end() - 1] if article else None
    graphemes: list[_Grapheme] = []
    for index, char in enumerate(arabic):
        if char.isalnum():
            final = index == indices[-1]
            weak = char in _VOWELS or char in "ءة" or (char == "ه" and final) or index == article_lam
            graphemes.append(_Grapheme(char, index, weak, final))
        elif char in _NUNATION and graphemes:
            graphemes.append(_Grapheme(char, graphemes[-1].index, weak=True, final=False))
    return tuple(graphemes)


def _matches(grapheme: _Grapheme, phonemes: tuple[str, ...], start: int) -> Iterator[tuple[int, int]]:
    """The ways a letter can account for the sounds from `start` on: how many it takes, at what cost."""
    char, phoneme = grapheme.char, phonemes[start]
    sound = base(phoneme)
    following = base(phonemes[start + 1]) if start + 1 < len(phonemes) else None
    if is_vowel(phoneme):
        if sound in _VOWELS.get(char, ()):
            yield 1, 0 if is_long(phoneme) else _LOOSE
        elif following is None and sound in _ENDINGS.get(char, ()):
            yield 1, _LOOSE + is_long(phoneme)
    elif char == "ة" and start and phonemes[start - 1] == phoneme:
        # The second half of a doubled sound is never the ending's: in سِتّة, ة is the e.
        return
    elif sound in _CONSONANTS.get(char, ()):
        yield 1, 0
        if following == sound:
            yield 2, _LOOSE
        if char == "آ" and following == "a":
            yield 2, 0
    elif following in _ASSIMILATED.get((char, sound), ()):
        yield 1, _LOOSE
    elif (char, sound) == ("س", "sˤ") and "tˤ" in phonemes:
        yield 1, _LOOSE  # A ط darkens the whole word: سلطة is ṣalaṭa.
    elif char == "ا" and grapheme.final and sound == "n" and following is None:
        # Unvowelled text shows nunation only by its alif: شكرا.
        yield 1, _LOOSE


def _unwritten_cost(phoneme: str) -> int:
    if not is_vowel(phoneme):
        return _FAULT
    return _WEAK if is_long(phoneme) else 0


@lru_cache(maxsize=32768)
def _align(word: Word) -> tuple[_Grapheme | None, ...]:
    """An edit distance in which short vowels are free and weak letters are cheap to skip."""
    graphemes, phonemes = _graphemes(word.arabic), word.phonemes
    unwritten = [_unwritten_cost(phoneme) for phoneme in phonemes]
    # From each cell: the cheapest cost to the end, and the letters and sounds that its first step takes.
    best = [[(sum(unwritten[j:]), 0, 1) for j in range(len(phonemes) + 1)]]
    for grapheme in reversed(graphemes):
        after, silent = best[0], _WEAK if grapheme.weak else _FAULT
        row = [(silent + cost, 1, 0) for cost, _, _ in after]
        for j in reversed(range(len(phonemes))):
            # Of equal costs, the first match wins, then a silent letter.
            for taken, cost in reversed([*_matches(grapheme, phonemes, j)]):
                if (total := cost + after[j + taken][0]) <= row[j][0]:
                    row[j] = (total, 1, taken)
            if (total := unwritten[j] + row[j + 1][0]) < row[j][0]:
                row[j] = (total, 0, 1)
        best.insert(0, row)

    sources: list[_Grapheme | None] = []
    i = 0
    while len(sources) < len(phonemes):
        _, letters, sounds = best[i][len(sources)]
        sources += [graphemes[i] if letters else None] * sounds
        i += letters
    return tuple(sources)
