"""A text as a row of words, in one spelling."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

from arabscore.phonology.alphabets import NOT_FINAL
from bot.locales.typed import clean, unpointed

Phrase = tuple[str, ...]

_PLAIN = NOT_FINAL | str.maketrans("", "", "'׳\"״")
_CONTRACTIONS = {
    r"\bcan't\b": "can not",
    r"\bwon't\b": "will not",
    r"n't\b": " not",
    r"\b(it|that|what|where|when|there|here|he|she|who|how|everything)'s\b": r"\1 is",
    r"'(re|m)\b": " is",
    r"'ll\b": " will",
    r"'ve\b": " have",
    r"'d\b": " would",
}
_LOOSE_PREFIX = re.compile(
    r"(?<![א-ת'׳])(?!(?:ו?(?:לה|לו|של|כל|מה|בה)|שלה|שלו|כמה|למה) )([ובלמהכש]{1,3})(?:[-־–] ?| (?=\d))(?=\w)"
)
_CLIPPED_OBJECT = re.compile(r"(?<=[א-ת] )ת['׳] ?(?=[א-ת]{2})")
"""As in תסגור ת׳דלת."""
_TOKEN = re.compile(r"[א-ת]*\d+(?:[:.,]\d+)*|[^\W\d_]+|[,.;:!?\n–—]|\s-\s")
_NIQQUD = re.compile("[\u05b0-\u05bc]")
_PREFIXES = frozenset(map("".join, product(("", "ו"), ("", "כש", "ש"), ("", *"בלמכ"), ("", "ה"))))
_ONLY_WORDS = re.compile("[א-תa-z]+(?: [א-תa-z]+)*")
"""Such a text needs no cleaning. Nearly all of the lexicon's forms are such."""


@dataclass(frozen=True)
class Word:
    text: str
    after_pause: bool = False
    pointed: bool = False
    """Text with niqqud leaves out its vowel letters."""


def words_of(text: str) -> list[Word]:
    if _ONLY_WORDS.fullmatch(text):
        return [Word(word, not at) for at, word in enumerate(text.translate(_PLAIN).split())]
    pointed = 2 * len(_NIQQUD.findall(unicodedata.normalize("NFD", text))) > len(re.findall("[א-ת]", text))
    text = unpointed(clean(text).replace("₪", " שקל "))
    for short, full in _CONTRACTIONS.items():
        text = re.sub(short, full, text)
    text = _CLIPPED_OBJECT.sub("את ה", text)
    words, after_pause = [], True
    for token in _TOKEN.findall(_LOOSE_PREFIX.sub(r"\1", text).translate(_PLAIN)):
        if token[0].isalnum():
            words.append(Word(token, after_pause, pointed))
        after_pause = not token[0].isalnum()
    return words


def phrase_of(text: str) -> Phrase:
    return tuple(word.text for word in words_of(text))


def is_hebrew(text: str) -> bool:
    return bool(re.search("[א-ת]", text))


def splits(word: str) -> list[tuple[str, str]]:
    """Each way to part a word into Hebrew prefixes and the rest, the whole word first."""
    found = []
    for at in range(min(len(word), 6)):
        if word[:at] not in _PREFIXES:  # The start of a prefix is a prefix too.
            break
        if not at or len(word) - at > 1 or word[at:].isdecimal():
            found.append((word[:at], word[at:]))
    return found


def rewritten(words: Sequence[Word], rewrites: Mapping[Phrase, Phrase]) -> list[Word]:
    """The longest rewrite at each word is applied once. The word's prefixes stay."""
    result: list[Word] = []
    at = 0
    while at < len(words):
        word, rest = words[at], [each.text for each in words[at + 1 : at + 3] if not each.after_pause]
        prefix, key = _longest_key(word.text, rest, rewrites)
        if not key:
            result.append(word)
        elif new := rewrites[key]:
            result += [Word(prefix + new[0], word.after_pause, word.pointed), *map(Word, new[1:])]
        at += len(key) or 1
    return result


def _longest_key(word: str, rest: Sequence[str], rewrites: Mapping[Phrase, Phrase]) -> tuple[str, Phrase]:
    """With the prefix that the word has before it. Empty if there is none."""
    ways = splits(word)
    for more in range(len(rest), -1, -1):
        for prefix, stem in ways:
            key = (stem, *rest[:more])
            # A short word with a prefix is too often another word.
            if key in rewrites and (more or len(stem) > 3 or prefix in ("", "ו")):
                return prefix, key
    return "", ()
