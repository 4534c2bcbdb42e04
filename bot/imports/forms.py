"""Two forms in a row: a man's and a woman's, a singular and a plural, or two wordings. Never one phrase."""

import re
from dataclasses import replace
from enum import Enum, auto

from arabscore.phonology.alphabets import NOT_FINAL
from bot.imports.cells import has_arabic
from bot.imports.model import MAX_CHARACTERS, Entry, Typed
from bot.locales.typed import unpointed

_LETTER = r"[^\W\d_]"
_PLURAL_MARK = r"(?:ج[:.]?|جمع:?|ר['׳]:?|רבים:|ג['׳]:|pl\.|pl:)"
_FEMININE_MARK = r"(?:م[:.]|مؤنث:?|נ['׳]:?|נקבה:|f\.|f:|fem\.)"
_MARKED = re.compile(rf"(.+?)[\s,،/(]+(?:({_PLURAL_MARK})|{_FEMININE_MARK})\s+([^()]+)\)?")
_ENDING = re.compile(
    r"(?<=\S)(?: ?/ ?-?|\s?\(-?)([\u064e\u0650\u05b0-\u05bb]?(?:ة|ه|ה)|(?<=[-/])[ae])(?:\)|(?!\w))"
)
_BRACKETED = re.compile(r"(.*\S)\s+\(([^()]{2,})\)([?؟!.]?)")
_WEAK = re.compile("[اويىءئؤأإآةאהויaeiou'׳]")
_FEMININE_ENDINGS = ("ة", "ه", "ה", "e", "a", "eh", "ah")


class Kind(Enum):
    WORDING = auto()
    FEMININE = auto()
    PLURAL = auto()


class Unclear(Exception):
    """The row has two forms, and nothing says what the second is."""


def separated(entry: Entry) -> list[Entry]:
    """The entry with one form in each cell, and after it its plural. Raises `Unclear`."""
    if max(len(entry.arabic), len(entry.pronunciation) // 2) > MAX_CHARACTERS:
        return [entry]
    arabic, said = _forms(entry.arabic), _forms(entry.pronunciation)
    forms = arabic if len(arabic) > 1 else said
    meanings = _meanings(entry.meaning, len(forms))
    if len(forms) == 1 and not (forms := _listed(entry)):
        return [entry]
    if len(arabic) == 1 and len(said) == 1:
        arabic, said = (forms, _by_comma(entry.pronunciation)) if entry.arabic else (arabic, forms)
        meanings = _meanings(entry.meaning, len(forms))
    if len(said) not in (1, len(forms)):
        raise Unclear
    first, plurals, others = replace(entry, arabic=arabic[0][0], pronunciation=said[0][0]), [], []
    for at, (text, stated) in enumerate(forms[1:], 1):
        kind = stated or kind_of(forms[0][0], text, has_own_meaning=bool(meanings))
        letters = arabic[at][0] if len(arabic) > 1 else entry.arabic * (kind is Kind.WORDING)
        sounds = said[at][0] if len(said) > 1 else ""
        if meanings and kind is not Kind.WORDING:
            first = replace(first, meaning=meanings[0])
        if kind is Kind.PLURAL:
            meaning = meanings[at] if meanings else plural_meaning(entry.meaning)
            plurals.append(replace(entry, meaning=meaning, arabic=letters, pronunciation=sounds, others=()))
        else:
            is_hers = kind is Kind.FEMININE
            others.append(Typed(letters, sounds, meanings[at] if meanings and is_hers else "", is_hers))
    return [replace(first, others=(*others, *entry.others)), *plurals]


def kind_of(first: str, second: str, *, has_own_meaning: bool = False) -> Kind:
    """PLURAL is any form that is an item of its own. Raises `Unclear`."""
    his, hers = _words(first), _words(second)
    if len(his) != len(hers):
        if set(his) & set(hers):
            return Kind.WORDING
        if has_own_meaning:
            return Kind.PLURAL
        raise Unclear
    changed = [(one, other) for one, other in zip(his, hers, strict=True) if one != other]
    if changed and all(_is_feminine(*pair) for pair in changed):
        return Kind.FEMININE
    if has_own_meaning and (len(changed) < len(his) or _related(*changed[0])):
        return Kind.PLURAL
    if len(his) == 1 and changed and _related(*changed[0]) and has_arabic(first):
        raise Unclear  # بيت / بيوت are two items, and هون / هونا are one.
    return Kind.WORDING


def plural_meaning(meaning: str) -> str:
    return meaning and f"{meaning} ({'רבים' if re.search('[א-ת]', meaning) else 'plural'})"


def _forms(cell: str) -> list[tuple[str, Kind | None]]:
    """Each with its kind, where the way that it is written tells."""
    if re.fullmatch(r"/[^/]+/|\[.+\]", cell):
        return [(cell, None)]
    if marked := _MARKED.fullmatch(cell):
        return [(marked[1], None), (marked[3], Kind.PLURAL if marked[2] else Kind.FEMININE)]
    if (his := _ENDING.sub("", cell)) != cell:
        hers = re.sub(
            "[ךםןףץ](?=[\u05b0-\u05bc'׳]*ה)",
            lambda last: last[0].translate(NOT_FINAL),
            _ENDING.sub(r"\1", cell),
        )
        return [(his, None), (hers, Kind.FEMININE)]
    if (bracketed := _BRACKETED.fullmatch(cell)) and has_arabic(bracketed[1]) == has_arabic(bracketed[2]):
        first, second = _completed(bracketed[1] + bracketed[3], bracketed[2] + bracketed[3])
        pairs = [pair for pair in zip(_words(first), _words(second), strict=False) if pair[0] != pair[1]]
        if not all(_related(*pair) for pair in pairs):
            raise Unclear
        is_plural = bool(pairs) and not all(_is_feminine(*pair) for pair in pairs)
        return [(first, None), (second, Kind.PLURAL if is_plural else None)]
    parts = [part.strip() for part in re.split(r"[/\\]", cell) if re.search(_LETTER, part)]
    if len(parts) == 2:
        parts = list(_completed(parts[0], parts[1], touching=not re.search(r"\s[/\\]|[/\\]\s", cell)))
    return [(part, None) for part in parts] if len(parts) > 1 else [(cell, None)]


def _completed(left: str, right: str, touching: bool = False) -> tuple[str, str]:
    """Where only the two words beside the slash are alternatives, each sentence gets the rest."""
    before, after = left.split(), right.split()
    ours, theirs = _words(left), _words(right)
    both_whole = min(len(ours), len(theirs)) > 1 and (_related(ours[0], theirs[0]) or ours[-1] == theirs[-1])
    if both_whole or not (touching or _related(ours[-1], theirs[0])):
        return left, right
    return " ".join(before + after[1:]), " ".join(before[:-1] + after)


def _listed(entry: Entry) -> list[tuple[str, Kind | None]]:
    """Two words of one root with a comma between are forms. Any other comma is a sentence's."""
    parts = _by_comma(entry.arabic or entry.pronunciation)
    words = [_words(text) for text, _ in parts]
    is_list = len(words) == 2 and len(words[0]) == len(words[1]) == 1 and words[0] != words[1]
    return parts if is_list and _related(words[0][0], words[1][0]) else []


def _by_comma(cell: str) -> list[tuple[str, Kind | None]]:
    return [(part.strip(), None) for part in re.split("[,،;؛]", cell)]


def _meanings(meaning: str, count: int) -> list[str]:
    """One for each form, or none. עייף/ה is one meaning."""
    for mark in (r"/", r"[,;]", r"\(|\)$"):
        parts = [part.strip() for part in re.split(mark, meaning) if part.strip()]
        if count > 1 and len(parts) == count and all(len(unpointed(part)) > 2 for part in parts):
            is_note = mark.startswith(r"\(") and not _related(_words(parts[0])[-1], _words(parts[1])[0])
            return [] if is_note else list(_completed(parts[0], parts[1])) if count == 2 else parts
    return []


def _words(text: str) -> list[str]:
    plain = unpointed(text).translate(NOT_FINAL)
    return [re.sub(r"\W", "", word) for word in plain.split()] or [""]


def _is_feminine(his: str, hers: str) -> bool:
    stem = next((hers.removesuffix(end) for end in _FEMININE_ENDINGS if hers.endswith(end)), None)
    # In Latin letters the last vowel of the stem drops: sāken, sākne.
    return stem is not None and stem in (his, re.sub("[ei](?=[a-z]$)", "", his)) and his != hers


def _related(one: str, other: str) -> bool:
    """Of one root: the consonants of one are among those of the other, in order."""
    short, long = sorted((_WEAK.sub("", one), _WEAK.sub("", other)), key=len)
    rest = iter(long)
    return one == other or (len(short) > 1 and len(long) - len(short) < 3 and all(c in rest for c in short))
