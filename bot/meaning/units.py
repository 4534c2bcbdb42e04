"""Every way to read a text as units: a word or a phrase, with its preposition, its article and its owner.

Unpointed Hebrew is ambiguous, so nothing is decided here. The other text decides which reading is used.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

from bot.meaning.inflection import Form, Tense, form
from bot.meaning.lexicon import MAX_PHRASE, Lexicon, Role, Sense
from bot.meaning.numbers import amounts
from bot.meaning.words import Word, rewritten, splits, words_of

OF, OBJECT, MORE = "של", "את", "יותר"
_PREFIXES = re.compile("(?P<joined>ו?)(?P<clause>כש|ש|)(?P<case>[בלמכ]?)(?P<definite>ה?)")
_ENDINGS = {"י": form("1s"), "כ": form("2s"), "ו": form("3sm"), "נו": form("1p"), "כמ": form("2p")}
_NOMINAL = (Role.NOUN, Role.UNKNOWN)


@dataclass(frozen=True)
class Unit:
    start: int
    end: int
    stem: str
    sense: Sense
    is_known: bool = True
    """Whether the lexicon has the stem, in any sense."""
    after_pause: bool = False
    pointed: bool = False
    joined: bool = False
    """By ו."""
    clause: str = ""
    """ש or כש."""
    case: Sense | None = None
    """Its preposition."""
    definite: bool = False
    is_object: bool = False
    owner: Form | None = None
    owner_apart: bool = False
    """The owner is a word of its own, and so is surely one."""

    @property
    def role(self) -> Role:
        return self.sense.role

    @property
    def form(self) -> Form:
        return self.sense.form

    @property
    def is_subject(self) -> bool:
        return self.role is Role.PRONOUN and self.case is None

    @property
    def is_dative(self) -> bool:
        return self.sense.case == "ל"

    @property
    def opens_clause(self) -> bool:
        return self.after_pause or self.joined or bool(self.clause) or self.role is Role.CONJUNCTION


Readings = Sequence[Sequence[Unit]]
"""The units that start at each word, the likeliest first."""


def read(text: str, lexicon: Lexicon) -> Readings:
    words = rewritten(words_of(text), lexicon.rewrites)
    readings: list[list[Unit]] = [[] for _ in range(len(words) + 1)]
    for at in reversed(range(len(words))):
        plain = [unit for each in _plain(words, at, lexicon) for unit in (*_owned(each, readings), each)]
        governed = [unit for each in plain for unit in _governed(each, readings[each.end], lexicon)]
        if any(unit.stem == OBJECT and unit.role is Role.PRONOUN for unit in plain):
            marks_object = any(
                each.is_object and each.definite and not each.opens_clause for each in governed
            )
            plain = [each for each in plain if each.end > at + 1 or (each.is_subject and not marks_object)]
        readings[at] = sorted(dict.fromkeys([*governed, *plain]), key=_unlikeliness)
    return readings[:-1]


def likeliest(readings: Readings) -> list[Unit]:
    units: list[Unit] = []
    while (at := units[-1].end if units else 0) < len(readings):
        units.append(readings[at][0])
    return units


def _unlikeliness(unit: Unit) -> tuple[int, bool, bool, bool]:
    unknown = unit.role is Role.UNKNOWN
    return -unit.end, unknown, unknown and bool(unit.clause), unknown and not (unit.case or unit.joined)


def _plain(words: Sequence[Word], at: int, lexicon: Lexicon) -> Iterator[Unit]:
    word, following, before = words[at], [], words[at - 1].text if at else ""
    for each in words[at + 1 : at + MAX_PHRASE]:
        if each.after_pause:
            break
        following.append(each.text)
    for prefix, stem in splits(word.text):
        parts = _PREFIXES.fullmatch(prefix)
        assert parts is not None
        if not _is_possible(parts, stem, lexicon):
            continue
        unit = Unit(
            at,
            at + 1,
            stem,
            Sense(stem),
            lexicon.knows(stem),
            word.after_pause,
            word.pointed,
            bool(parts["joined"]),
            parts["clause"],
            lexicon.preposition(parts["case"]) if parts["case"] else None,
            bool(parts["definite"]),
        )
        for size, value in amounts([stem, *following], lexicon.numbers, "" if prefix else before):
            yield replace(unit, end=at + size, sense=Sense(value, Role.NUMBER), is_known=True)
        for size in range(len(following) + 1):
            for sense in lexicon.senses([stem, *following[:size]]):
                if _fits(unit, sense, words, lexicon):
                    case = lexicon.preposition(*sense.case.split()) if sense.case else unit.case
                    yield replace(unit, end=at + size + 1, sense=sense, case=case, owner=sense.owner)
        yield unit
        if not unit.is_known and not unit.definite:
            yield from _with_ending(unit, lexicon)
            # עוגת תפוחים and עלי גפן.
            plain = re.sub("י$", "ימ", re.sub("ת$", "ה", stem))
            senses = lexicon.senses([plain]) if following else ()
            yield from (replace(unit, sense=each) for each in senses if each.role is Role.NOUN)


def _is_possible(parts: re.Match[str], stem: str, lexicon: Lexicon) -> bool:
    """שבת is not "that a daughter", nor is החזרתי "the I returned"."""
    if parts["clause"] and lexicon.knows(parts.string.removeprefix("ו") + stem):
        return False
    if not parts["definite"]:
        return True
    whole, own = lexicon.senses(["ה" + stem]), lexicon.senses([stem])
    if any(each.role is Role.PRONOUN or each.form.person for each in whole):
        return any(each.role in (Role.NOUN, Role.ADJECTIVE) and not each.owner for each in own)
    return not all(each.form.person for each in own) if own else not stem.endswith(("תי", "נו"))


def _fits(unit: Unit, sense: Sense, words: Sequence[Word], lexicon: Lexicon) -> bool:
    if sense.form.tense is Tense.IMPERATIVE:
        # It is often spelt as the past is, and is told from it by having no subject.
        before = lexicon.senses([words[unit.start - 1].text]) if unit.start else ()
        if not (unit.opens_clause or any(each.role in (Role.FILLER, Role.ADVERB) for each in before)):
            return False
    if sense.role is Role.PRONOUN or sense.form.person:
        return not unit.definite and unit.case is None
    return not (sense.owner and unit.definite)


def _with_ending(unit: Unit, lexicon: Lexicon) -> Iterator[Unit]:
    """דירתי as דירה and "my"."""
    for ending, owner in _ENDINGS.items():
        stem = unit.stem.removesuffix(ending)
        if stem != unit.stem and len(stem) > 2:
            for noun in dict.fromkeys((stem, re.sub("ת$", "ה", stem))):
                senses = [each for each in lexicon.senses([noun]) if each.role is Role.NOUN]
                yield from (replace(unit, stem=noun, sense=each, owner=owner) for each in senses)
                yield replace(unit, stem=noun, sense=Sense(noun), is_known=True, owner=owner)


def _owned(unit: Unit, readings: Readings) -> Iterator[Unit]:
    if unit.role in _NOMINAL and unit.owner is None:
        for after in readings[unit.end]:
            if after.role is Role.PRONOUN and after.sense.case == OF and not after.opens_clause:
                yield replace(unit, end=after.end, owner=after.form, owner_apart=True)


def _governed(head: Unit, following: Sequence[Unit], lexicon: Lexicon) -> Iterator[Unit]:
    """A preposition, את or "the hour", read as one with the unit after it."""
    is_hour = head.stem == "שעה" and head.role is Role.NOUN and bool(head.case or head.definite)
    if not is_hour and head.role is not Role.PREPOSITION:
        return
    for unit in following:
        if unit.after_pause or unit.joined or unit.is_object:
            continue
        whole = replace(
            unit,
            start=head.start,
            after_pause=head.after_pause,
            joined=head.joined,
            clause=head.clause or unit.clause,
        )
        if is_hour and unit.role is Role.NUMBER and not unit.case:
            yield replace(whole, case=head.case)
        elif head.role is not Role.PREPOSITION or head.case or head.definite:
            continue
        elif head.stem == OBJECT:
            if _may_be_object(unit, following, head.opens_clause):
                yield replace(whole, is_object=True)
        elif unit.case is None or (
            unit.case.lemma in "למ" and lexicon.preposition(head.stem, unit.case.lemma)
        ):
            yield replace(whole, case=head.sense)


def _may_be_object(unit: Unit, readings: Sequence[Unit], opens_clause: bool) -> bool:
    """Before anything else, את is "you"."""
    if unit.case or unit.clause:
        return False
    if unit.role is Role.UNKNOWN and any(each.role is Role.VERB and not each.definite for each in readings):
        return False
    if unit.definite or unit.owner or unit.role is Role.FILLER:
        return True
    return not opens_clause and (unit.role in (Role.NOUN, Role.NUMBER) or not unit.is_known)
