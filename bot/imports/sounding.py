"""Tells Arabic that is written in other letters from a meaning, before either is read."""

import re
from difflib import SequenceMatcher

from arabscore.phonology.alphabets import NOT_FINAL
from bot.imports.cells import is_pointed, looks_phonetic
from bot.locales.typed import unpointed

_IN_HEBREW = NOT_FINAL | str.maketrans(
    "اأإآٱىءئؤبتثجحخدذرزسشصضطظعغفقكلمنهةوي", "אאאאאאאאאבתתגחחדדרזסשצצטטעעפקכלמנההוי"
)
_SPELLS_FROM = 0.75
_HEBREW_SIGNS = re.compile(r"[חכגדתטצץע]['׳]|\bאל[א-ת]{2}|[א-ת]א[א-ת]|[א-ת]{3}א\b|\bאנא\b")
_MEANING_SIGNS = re.compile(
    r"\b(?:אני|אתה|את|הוא|היא|אנחנו|של[א-ת]{0,2}|מה|זה|לא|יש|the|you|is|my|to|what|of|are)\b|(?:ים|ות)\b|ck|[cpvx]"
)
_LATIN_SIGNS = re.compile(r"kh|aa|ii|uu|\b[aei]l[- ]|[āīūēōḥṣḍṭẓʿʾ]")


def likeness(cell: str, arabic: str) -> float:
    """From 0 to 1: how closely Hebrew letters follow the Arabic ones."""
    ours, theirs = (re.sub("[^א-ת]", "", text.translate(_IN_HEBREW))[:200] for text in (arabic, cell))
    return SequenceMatcher(None, ours, theirs, False).ratio() if ours and theirs else 0


def spells(cell: str, arabic: str) -> bool:
    return likeness(cell, arabic) >= _SPELLS_FROM


def only_spells(cell: str, arabic: str) -> bool:
    """It cannot be the meaning as well, as בית and תל אביב can."""
    text = unpointed(cell)
    is_foreign = len(text.split()) > 2 or bool(re.search(r"...א\b|[א-ת]{2}א[א-ת]\b|[חכ]['׳]", text))
    is_foreign = is_foreign or (arabic.startswith("ال") and len(text) > 4)
    return is_foreign and likeness(cell, arabic) >= 0.9


def foreignness(cell: str) -> float:
    """Higher for Arabic in Hebrew or Latin letters than for Hebrew or English. 1 or more is a clear sign."""
    text = unpointed(cell)
    signs = len(_HEBREW_SIGNS.findall(text)) + len(_LATIN_SIGNS.findall(cell.lower()))
    latin = 0.4 * bool(re.search("[a-z]", text))
    marked = 2 * (is_pointed(cell) or looks_phonetic(cell))
    return marked + latin + 0.5 * min(signs, 3) - 0.5 * min(len(_MEANING_SIGNS.findall(text)), 3)
