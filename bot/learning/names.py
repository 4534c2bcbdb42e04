"""Finding a person's name in a text, to strike it out."""

import re
import unicodedata
from collections.abc import Callable, Iterable
from functools import lru_cache

from bot.meaning import Lexicon
from bot.meaning.words import phrase_of

_MARKS = "\u0300-\u036f\u0591-\u05bd\u05bf-\u05c2\u05c7\u0610-\u061a\u064b-\u065f\u0670"
_APOSTROPHES = "'’׳\"״´ʼ′"
_WORD = re.compile(f"[^\\W\\d_](?:[^\\W\\d_]|[{_MARKS}{_APOSTROPHES}])*")
_PREFIX = re.compile("[ובלמשכה]{1,2}|[وبلف]")
"""Small words that Hebrew and Arabic write as part of the next."""
# Common names that are everyday words too, of those that a course's lexicon may lack. Model-written.
_ALSO_WORDS = """
אור גל טל בר מזל ברכה תקווה שחר סתיו עדן חן נוי רז עוז דרור הדר זוהר קרן רון לי עמית ניצן מתן חי שמש
אל אבו עבד أبو عبد نور أمل كريم سعيد جميل صباح سلام will mark bill hope grace joy
"""


class ErasedName:
    """The names by which a teacher knew a student, among those of the `others` whom that teacher knows."""

    def __init__(self, names: Iterable[str], others: Iterable[str], lexicon: Lexicon) -> None:
        self._lexicon = lexicon
        self._others = {word for name in others for word in words_in(name)}
        self._words = set(words_in(_ALSO_WORDS))
        split = [words for name in names if (words := words_in(name))]
        self._full = [" ".join(words) for words in split if words[1:]]
        ends = {word for words in split for word in (words[0], words[-1])}
        self._own = sorted(word for word in ends if word[1:] and not self._is_taken(word))
        self._lone = sorted({words[0] for words in split if not words[1:]} - self._others)

    def full_struck(self, text: str) -> str:
        """Without each name of several words."""
        return without_names(text, self._full)

    def parts_struck(self, text: str) -> str:
        """And without a first or last name alone, unless that is an ordinary word or someone else's too."""
        return without_names(self.full_struck(text), self._own, self._is_taken)

    def all_struck(self, text: str) -> str:
        """And without a name of one word, even an ordinary one, unless it is someone else's too."""
        return without_names(self.parts_struck(text), self._lone, self._is_taken)

    def _is_taken(self, word: str) -> bool:
        return word in self._others or word in self._words or any(map(self._lexicon.knows, phrase_of(word)))


def without_names(text: str, names: Iterable[str], is_taken: Callable[[str], bool] = lambda _: False) -> str:
    """An ellipsis in place of each, whatever its word order, case and vowel marks.

    A word that `is_taken` is not read as a prefix and a name, as שרון could be.
    """
    for name in sorted(names, key=len, reverse=True):
        wanted, found = sorted(words_in(name)), list(_WORD.finditer(text))
        words, end = [bare(word[0]) for word in found], len(found)
        while wanted and (start := end - len(wanted)) >= 0:
            if _is_name(words[start:end], wanted, is_taken):
                text = f"{text[: found[start].start()]}…{text[found[end - 1].end() :]}"
                end = start
            else:
                end -= 1
    return text


def _is_name(words: list[str], wanted: list[str], is_taken: Callable[[str], bool]) -> bool:
    first, *rest = words
    return any(
        first.endswith(word)
        and (first == word or (_PREFIX.fullmatch(first.removesuffix(word)) and not is_taken(first)))
        and sorted([word, *rest]) == wanted
        for word in wanted
    )


def words_in(name: str) -> list[str]:
    return [bare(word) for word in _WORD.findall(name)]


@lru_cache(4096)
def bare(text: str) -> str:
    unmarked = "".join(char for char in text if char not in _APOSTROPHES)
    letters = unicodedata.normalize("NFKD", unmarked).casefold()
    return "".join(char for char in letters if not unicodedata.combining(char))
