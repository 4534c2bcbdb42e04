"""Matches the words of a typed pronunciation with those of the Arabic."""

import re
import unicodedata
from collections.abc import Callable, Collection
from enum import StrEnum, auto
from functools import cache, lru_cache

from arabscore.errors import PhraseError
from arabscore.phonology.marks import marks_agree, skeleton
from arabscore.phonology.notations.hebrew import as_in_town, hebrew_lattice
from arabscore.phonology.notations.latin import arabizi_lattice, ipa_lattice, is_ipa, is_spaced
from arabscore.phonology.notations.lattice import Lattice, Sounds, best_readings, merge_article
from arabscore.phonology.phrase import Variant, Word, arabic_words
from arabscore.phonology.sounds import is_long, is_vowel
from arabscore.phonology.spelling import misalignments

_Notation = Callable[[str], Lattice | None]

_PUNCTUATION = re.compile(r'[,;?!،؛؟…"“”«»()\[\]/]|[.:](?=\W|$)(?<![aeiou]:)')
_MAX_PIECES = 3
"""Of one Arabic word: "w bil beit"."""
_MAX_TYPED = 80


class Fault(StrEnum):
    UNREADABLE = auto()
    WORD_COUNT = auto()
    MISALIGNED = auto()
    UNCLEAR_VOWEL = auto()
    """Arabizi's ee is iː or eː, and its oo is uː or oː."""


class NotationError(PhraseError):
    def __init__(self, fault: Fault, words: Collection[str] = ()) -> None:
        super().__init__(f"{fault.replace('_', ' ')} pronunciation: {' '.join(words)}".rstrip(": "))
        self.fault = fault
        self.words = tuple(words)
        """The typed words that cannot be read, or else the Arabic words that the fault is in."""


def read_pronunciation(
    arabic: str, typed: str, known: Callable[[str], Collection[Sounds]] = lambda word: ()
) -> Variant:
    """`known` gives a word's pronunciations from elsewhere. They only settle what both texts leave open."""
    words = arabic_words(arabic)
    notation, pieces = _pieces(typed, len(words))
    readings = _match(words, pieces, notation) if words else None
    if readings is None:
        raise _diagnosis(words, pieces, notation)
    chosen = [_settle(word, options, known) for word, options in zip(words, readings, strict=True)]
    if unclear := [word for word, options in zip(words, chosen, strict=True) if len(options) > 1]:
        raise NotationError(Fault.UNCLEAR_VOWEL, unclear)
    said = [options[0] for options in chosen]
    if notation is hebrew_lattice:
        said = [
            as_in_town(sounds, known(word) if {"θ", "ð"} & {*sounds} else ())
            for word, sounds in zip(words, said, strict=True)
        ]
    return Variant(tuple(map(Word, words, said)))


def _pieces(typed: str, word_count: int) -> tuple[_Notation, list[str]]:
    text = "".join(char for char in typed if unicodedata.category(char) != "Cf").strip()
    plain = _PUNCTUATION.sub(" ", text)
    if re.search("[א-ת\ufb1d-\ufb4f]", text):
        notation: _Notation = hebrew_lattice
    elif is_ipa(text) or re.search("[aeiou]:[a-z]", text):
        notation = ipa_lattice
        if is_spaced(plain) and ("|" in plain or word_count == 1):
            return notation, [" ".join(word.split()) for word in plain.split("|") if word.strip()]
    else:
        notation = arabizi_lattice
    return notation, re.findall(r"[^\s|\-־‐–—_]+", plain)


@lru_cache(maxsize=16384)
def _readings(arabic: str, typed: str, notation: _Notation) -> tuple[Sounds, ...]:
    lattice = notation(typed) if max(len(typed), len(arabic)) <= _MAX_TYPED else None
    found = best_readings(arabic, lattice) if lattice else []
    if notation is not ipa_lattice:
        found = [merge_article(arabic, sounds) for sounds in found]
    return tuple(
        sounds
        for sounds in dict.fromkeys(found)
        if _has_vowels(sounds) and not misalignments(Word(arabic, sounds))
    )


def _has_vowels(sounds: Sounds) -> bool:
    """Chat spelling such as "mr7ba" drops them, and would teach a word that nobody says."""
    shape = "".join("v" if is_vowel(s) else "c" for at, s in enumerate(sounds) if sounds[at - 1 : at] != (s,))
    return "cccc" not in shape and shape != "ccc"


def _match(words: list[str], pieces: list[str], notation: _Notation) -> list[tuple[Sounds, ...]] | None:
    """The readings of each word. A prefix or the article may have been typed apart from it."""

    @cache
    def rest(at: int, start: int, carried: str) -> list[tuple[Sounds, ...]] | None:
        if at == len(words):
            return [] if start == len(pieces) else None
        before_article = at + 1 < len(words) and skeleton(words[at + 1]).startswith("ال")
        for end in range(start + 1, min(start + _MAX_PIECES, len(pieces)) + 1):
            typed = carried + "".join(pieces[start:end])
            splits = [(typed, "")]
            # "fil beit" is في البيت.
            if before_article and (lam := re.search("(?<=.)(l|ל\u05b0?)$", typed)):
                splits.append((typed[: lam.start()], lam.group()))
            for own, passed in splits:
                readings = _readings(words[at], own, notation)
                if readings and (others := rest(at + 1, end, passed)) is not None:
                    return [readings, *others]
        return None

    return rest(0, 0, "")


def _diagnosis(words: list[str], pieces: list[str], notation: _Notation) -> NotationError:
    unreadable = [piece for piece in pieces if len(piece) > _MAX_TYPED or notation(piece) is None]
    if unreadable or not pieces:
        return NotationError(Fault.UNREADABLE, unreadable)
    if len(pieces) > len(words):
        pieces = _with_articles_joined(pieces)
    if len(pieces) != len(words):
        return NotationError(Fault.WORD_COUNT)
    pairs = zip(words, pieces, strict=True)
    return NotationError(Fault.MISALIGNED, [a for a, typed in pairs if not _readings(a, typed, notation)])


def _with_articles_joined(pieces: list[str]) -> list[str]:
    article = r"(?i)(?<!\S)((?:[wb]?[aei]?l)|א[\u05b0-\u05bc]?ל\u05b0?) "
    return re.sub(article, r"\1", " ".join(pieces)).split() if " " not in "".join(pieces) else pieces


def _settle(
    arabic: str, options: tuple[Sounds, ...], known: Callable[[str], Collection[Sounds]]
) -> list[Sounds]:
    """One reading, or several if nothing tells which long vowels are meant."""

    def long_vowels(sounds: Sounds) -> Sounds:
        return tuple(filter(is_long, sounds))

    left = list(options)
    if len(left) > 1:
        left = [sounds for sounds in left if _marks_choose(Word(arabic, sounds))] or left
    if len(set(map(long_vowels, left))) > 1:
        elsewhere = set(map(long_vowels, known(arabic)))
        left = [sounds for sounds in left if long_vowels(sounds) in elsewhere] or left
    return left if len(set(map(long_vowels, left))) > 1 else left[:1]


def _marks_choose(word: Word) -> bool:
    # A kasra or a damma may be written for eː or oː, but between the two it speaks for iː or uː.
    high = ("eː" in word.phonemes and re.search("\u0650\u0651?ي.", word.arabic)) or (
        "oː" in word.phonemes and re.search("\u064f\u0651?و.", word.arabic)
    )
    return marks_agree(word) and not high
