"""Matches the words of a typed pronunciation with those of the Arabic."""

import re
from collections.abc import Callable, Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum, auto
from functools import cache, lru_cache
from itertools import count

from arabscore.errors import PhraseError
from arabscore.phonology.marks import marks_agree, skeleton
from arabscore.phonology.notations.hebrew import as_in_town, hebrew_lattice, slots_lattice
from arabscore.phonology.notations.hebrew_alone import hebrew_parses
from arabscore.phonology.notations.hebrew_letters import has_points, pointed_letters
from arabscore.phonology.notations.latin import arabizi_lattice, ipa_lattice
from arabscore.phonology.notations.lattice import Lattice, Sounds, best_readings, merge_article
from arabscore.phonology.notations.pieces import Notation, Piece, pieces_of, text_of, written
from arabscore.phonology.notations.unpointed import has_same_letters
from arabscore.phonology.phrase import Variant, Word, arabic_words
from arabscore.phonology.sounds import is_long, is_vowel
from arabscore.phonology.spelling import misalignments, source_letters

_Known = Callable[[str], Collection[Sounds]]

_MAX_PIECES = 3
"""Of one Arabic word: "w bil beit"."""
# As we write it: in brackets, before a letter with a shadda, which says all that it does.
_MERGED_ARTICLE = re.compile(r"\(ל\)(?=.[\u05b0-\u05bc]*\u0651)")
_MAX_TYPED = 80
_MAX_TRIES = 300
"""At pairing a word with some pieces. A sentence that fits needs a few for each word."""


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


@dataclass(frozen=True)
class Paired:
    """An Arabic word, and what was typed for it."""

    arabic: str
    typed: str
    """Without punctuation, spaces or hyphens."""
    written: str
    """As it was typed. Empty for IPA, which no student is shown."""
    readings: tuple[Sounds, ...]
    """Several if a long vowel is unclear, and none if Hebrew letters have too few points."""


def read_pronunciation(arabic: str, typed: str, known: _Known = lambda word: ()) -> Variant:
    """`known` gives a word's pronunciations from elsewhere. They only settle what both texts leave open."""
    words = paired(arabic, typed, known)
    if unpointed := [word.typed for word in words if not word.readings]:
        raise NotationError(Fault.UNREADABLE, unpointed)
    if unclear := [word.arabic for word in words if len(word.readings) > 1]:
        raise NotationError(Fault.UNCLEAR_VOWEL, unclear)
    return Variant(tuple(Word(word.arabic, word.readings[0]) for word in words))


def paired(arabic: str, typed: str, known: _Known = lambda word: ()) -> list[Paired]:
    """Raises `NotationError` if what was typed does not account for the letters."""
    words = arabic_words(arabic)
    notation, pieces = pieces_of(typed, len(words))
    is_unpointed = notation is Notation.HEBREW and not has_points(typed)

    def readings(word: str, text: str) -> tuple[Sounds, ...]:
        return () if is_unpointed else _readings(word, text, notation)

    def fits(word: str, text: str) -> bool:
        if readings(word, text):
            return True
        is_open = notation is Notation.HEBREW and len(text) <= _MAX_TYPED
        return is_open and (is_unpointed or not hebrew_parses(text)) and has_same_letters(word, text)

    groups = words and (_match(words, pieces, fits, False) or _match(words, pieces, fits, True))
    if not groups:
        raise _diagnosis(words, [piece.text for piece in pieces], notation, fits)
    found: list[Paired] = []
    for word, group in zip(words, groups, strict=True):
        text = text_of(group)
        options = _settle(word, readings(word, text), known)
        if options and notation is not Notation.IPA:
            options = _in_set_phrase([skeleton(each) for each in words], len(found)) or options
        if notation is Notation.HEBREW:
            options = [as_in_town(s, known(word) if {"θ", "ð"} & {*s} else ()) for s in options]
        found.append(Paired(word, text, "" if notation is Notation.IPA else written(group), tuple(options)))
    return found


def _in_set_phrase(spellings: list[str], at: int) -> list[Sounds]:
    """إن شاء الله is said in one way, however its letters are shared among the words."""
    if spellings[at : at + 2] in (["شاء", "الله"], ["شا", "الله"]):
        return [("ʃ", "a")]
    return [("l", "l", "a")] if at and spellings[at] == "الله" and spellings[at - 1] in ("شاء", "شا") else []


def _lattices(typed: str, notation: Notation) -> Iterator[Lattice | None]:
    if notation is not Notation.HEBREW:
        yield ipa_lattice(typed) if notation is Notation.IPA else arabizi_lattice(typed)
        return
    parses = hebrew_parses(typed)
    # Letters that are not said are best told by the habits of the courses.
    silent = (
        re.search("^ו?[בעהלפ]?אל|ללה$", "".join(letter.char for letter in pointed_letters(typed)))
        or "(" in typed
    )
    if not silent:
        yield hebrew_lattice(typed)
    yield from map(slots_lattice, parses)
    if silent:
        yield hebrew_lattice(typed)


@lru_cache(maxsize=16384)
def _readings(arabic: str, typed: str, notation: Notation) -> tuple[Sounds, ...]:
    if max(len(typed), len(arabic)) > _MAX_TYPED:
        return ()
    typed = _MERGED_ARTICLE.sub("", typed)
    if notation is Notation.HEBREW and (literal := _literal(arabic, typed)):
        return (literal,)
    for lattice in filter(None, _lattices(typed, notation)):
        found = best_readings(arabic, lattice)
        if notation is not Notation.IPA:
            found = [_as_in_gods_name(arabic, merge_article(arabic, sounds)) for sounds in found]
        fitting = (s for s in dict.fromkeys(found) if _has_vowels(s) and not misalignments(Word(arabic, s)))
        if readings := tuple(fitting):
            return readings
    return ()


def _literal(arabic: str, typed: str) -> Sounds | None:
    """What the Hebrew letters say alone, if the Arabic has just those long vowels."""
    for parse in hebrew_parses(typed)[:1]:
        if all(len(each.likely) == 1 for each in parse.stem):
            sounds = merge_article(arabic, parse.said(tuple(s for each in parse.stem for s in each.first)))
            has_no_stop = arabic[0] == "ا" and sounds[0] == "ʔ" and skeleton(arabic) != "الله"
            word = Word(arabic, sounds[has_no_stop and len(sounds) > 1 :])
            pairs = list(zip(word.phonemes, source_letters(word), strict=True))
            long_vowels = [letter for sound, letter in pairs if is_long(sound)]
            said = long_vowels + [letter for sound, letter in pairs if not is_vowel(sound)]
            stem = re.sub("^و?[بعهف]?ال|وا$|(?<=ا)ء$", "", skeleton(arabic))
            unsaid = any(stem[1:-1].count(char) > said.count(char) for char in "اوي")
            if all(long_vowels) and not unsaid and marks_agree(word) and not misalignments(word):
                return word.phonemes if _has_vowels(word.phonemes) else None
    return None


def _as_in_gods_name(arabic: str, sounds: Sounds) -> Sounds:
    """The alif before لله is never a long vowel, and the last ه of الله is not said."""
    spelling = skeleton(arabic)
    if spelling.endswith("الله"):
        sounds = tuple("a" if sound == "aː" else sound for sound in sounds)
        return sounds[:-1] if sounds[-2:] == ("a", "h") else sounds
    return sounds


def _has_vowels(sounds: Sounds) -> bool:
    """Chat spelling such as "mr7ba" drops them, and would teach a word that nobody says."""
    shape = "".join("v" if is_vowel(s) else "c" for at, s in enumerate(sounds) if sounds[at - 1 : at] != (s,))
    return "cccc" not in shape and shape != "ccc"


def _match(
    words: list[str], pieces: list[Piece], fits: Callable[[str, str], bool], may_cut: bool
) -> list[tuple[Piece, ...]] | None:
    """The pieces of each word. A prefix may be typed apart, and with `may_cut` two words together."""

    tries = count()

    @cache
    def rest(at: int, left: tuple[Piece, ...]) -> list[tuple[Piece, ...]] | None:
        if at == len(words):
            return None if left else []
        before_article = at + 1 < len(words) and skeleton(words[at + 1]).startswith("ال")
        for size in range(1, min(_MAX_PIECES, len(left)) + 1):
            *first, last = left[:size]
            ways = [(left[:size], left[size:])]
            if (may_cut or before_article) and at + 1 < len(words) and len(last.text) <= _MAX_TYPED:
                for own, passed in last.cuts():
                    # "fil beit" is في البيت.
                    if may_cut or re.fullmatch("l|ל\u05b0?", passed.text):
                        ways.append(((*first, own), (passed, *left[size:])))
            for group, others in ways:
                if next(tries) > _MAX_TRIES:
                    return None
                if fits(words[at], text_of(group)) and (groups := rest(at + 1, others)) is not None:
                    return [group, *groups]
        return None

    return rest(0, tuple(pieces))


def _diagnosis(
    words: list[str], pieces: list[str], notation: Notation, fits: Callable[[str, str], bool]
) -> NotationError:
    def is_readable(piece: str) -> bool:
        return bool(
            pointed_letters(piece) if notation is Notation.HEBREW else any(_lattices(piece, notation))
        )

    unreadable = [piece for piece in pieces if len(piece) > _MAX_TYPED or not is_readable(piece)]
    if unreadable or not pieces:
        return NotationError(Fault.UNREADABLE, unreadable)
    if len(pieces) > len(words):
        pieces = _with_articles_joined(pieces)
    if len(pieces) != len(words):
        return NotationError(Fault.WORD_COUNT)
    return NotationError(Fault.MISALIGNED, [a for a, b in zip(words, pieces, strict=True) if not fits(a, b)])


def _with_articles_joined(pieces: list[str]) -> list[str]:
    article = r"(?i)(?<!\S)((?:[wb]?[aei]?l)|א[\u05b0-\u05bc]?ל\u05b0?) "
    return re.sub(article, r"\1", " ".join(pieces)).split() if " " not in "".join(pieces) else pieces


def _settle(arabic: str, options: tuple[Sounds, ...], known: _Known) -> list[Sounds]:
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
