"""Which vowel of a Palestinian word is stressed."""

import re

from arabscore.phonology.phrase import Word
from arabscore.phonology.sounds import is_long, is_vowel

_NOT_A_LETTER = re.compile("[^\u0621-\u064a\u0671]")
# The article, alone or behind w-, b-, f-, ʕa-, ha- or l-. With a hamza (أَلْف) it is no article.
_ARTICLE = re.compile("و?(?:[بفع]?ه?[اٱ]ل|لل)(?=..)")
_CLITICS = frozenset(("و", "ع", "ل", "ب", "يا", "من", "عن", "في"))


def stressed_vowel(word: Word) -> int | None:
    """An index into `word.phonemes`. None for a word that leans on the next, or has no vowel.

    The last syllable, if it has a long vowel or ends in two consonants; else the one before it, if that
    is long or closed; else the one before that.
    """
    sounds = word.phonemes
    letters = _NOT_A_LETTER.sub("", word.arabic)
    if letters in _CLITICS and not any(map(is_long, sounds)):
        return None
    vowels = [index for index, sound in enumerate(sounds) if is_vowel(sound)]
    if article := _ARTICLE.match(letters):
        vowels = _after_article(sounds, vowels, article.group())
    elif letters.startswith("و") and sounds[0] == "u":  # "and"
        vowels = vowels[1:] or vowels
    if len(vowels) < 2:
        return vowels[0] if vowels else None
    last, penult = vowels[-1], vowels[-2]
    if is_long(sounds[last]) or len(sounds) - last > 2:
        return last
    # The i of the ending -it is a helping vowel: katabit is stressed as katabt is.
    helped = sounds[-2:] == ("i", "t") and letters.endswith("ت")
    if is_long(sounds[penult]) or last - penult > 2 or helped:
        return penult
    return vowels[max(len(vowels) - 3, 0)]


def _after_article(sounds: tuple[str, ...], vowels: list[int], written: str) -> list[int]:
    """The article ends at its l, or at the first half of the consonant that it turned into."""
    first = written.startswith("و") + written.endswith("لل")
    for index in range(first, min(len(sounds) - 1, 2 * len(written))):
        if is_long(sounds[index]):  # baːlak and ʕaːlam only look as if they had one
            break
        if sounds[index] in ("l", "lˤ", "ɫ") or sounds[index] == sounds[index + 1]:
            rest = [vowel for vowel in vowels if vowel > index]
            # In illi and walla, what is left is too small to be a word.
            return rest if rest and (rest[0] < len(sounds) - 1 or is_long(sounds[-1])) else vowels
    return vowels
