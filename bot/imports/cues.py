"""What a row's meaning tells about its words: whom it speaks to, who acts, and which things it names."""

import re
import unicodedata
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise

from bot.meaning.inflection import Form, Tense
from bot.meaning.lexicon import Lexicon, Role, Sense
from bot.meaning.words import phrase_of, splits

_NOTE = r"(?i)[(\[]\s*(?:פני+ה\s)?(?:(?:said )?to an? |ל)?(?:{})\s*['׳.]?\s*[)\]]|[,\-–]\s*ל(?:{})\s*$"
_MALE, _FEMALE = "גבר|זכר|בן|ז|man|male|masc|m", "אי?שה|נקבה|בת|נ|woman|female|fem|f"
_LISTENERS = {"m": re.compile(_NOTE.format(_MALE, _MALE)), "f": re.compile(_NOTE.format(_FEMALE, _FEMALE))}
_PRONOUNS = {
    **{
        "אני": "1s",
        "אתה": "2sm",
        "את": "2sf",
        "הוא": "3sm",
        "היא": "3sf",
        "אנחנו": "1p",
        "אתמ": "2p",
        "המ": "3p",
    },
    **{"i": "1s", "he": "3sm", "she": "3sf", "we": "1p", "they": "3p"},
}
_BEFORE_SUBJECT = frozenset(phrase_of("מה איך איפה מאיפה מאין לאן מתי למה מי כמה האם אם גם כי אבל אז איזה"))
_OBJECTS = frozenset(phrase_of("זה זאת מי מה כל"))
_NAMES_NOTHING = frozenset(phrase_of("משהו מישהו זה זאת את של יש something someone the a an is to of it"))
_ME = frozenset(
    prefix + word for word in phrase_of("בי לי אותי אליי אלי עליי איתי בתוכי me") for prefix in ("", "ו")
)
_HAVE = frozenset(prefix + word for word in phrase_of("יש אין היה") for prefix in ("", "ו", "ש"))
_REMARK = re.compile(r"\([^()]*\)|\[[^\[\]]*\]")
_GRAMMAR = (Role.PRONOUN, Role.PREPOSITION, Role.CONJUNCTION, Role.NEGATION, Role.FILLER)


@dataclass(frozen=True)
class Term:
    """A word of a meaning."""

    text: str
    """Without its prefixes."""
    groups: frozenset[int]
    """Of its synonyms."""
    verb_forms: frozenset[tuple[int, Form]]
    persons: frozenset[str]
    """Who acts, if it is a verb and its form or a pronoun before it says."""
    names_something: bool
    is_noun: bool
    is_adjective: bool

    def means(self, other: "Term") -> bool:
        return self.text == other.text or bool(self.groups & other.groups)

    def is_same_form(self, other: "Term") -> bool:
        return self.text == other.text or bool(self.verb_forms & other.verb_forms)


@dataclass(frozen=True)
class Cues:
    terms: tuple[Term, ...]
    listener: str
    """m or f, or empty if the meaning does not say."""
    persons: frozenset[str]
    has_owner: bool
    """It says "of", in a word or in a noun's form."""
    may_be_order: bool
    """Unpointed, שתה is "drink!" as well as "he drank"."""
    names_me: bool
    """It says "me", as בי and אליי do."""
    names_my: bool
    glosses: tuple[frozenset[str], ...]
    """The texts of the terms between each two commas, with no remark in brackets."""


@lru_cache(maxsize=16384)
def cues_of(meaning: str, lexicon: Lexicon) -> Cues:
    listeners = {gender for gender, note in _LISTENERS.items() if note.search(meaning)}
    pointed = unicodedata.normalize("NFD", meaning)
    words = phrase_of(_LISTENERS["f"].sub("", _LISTENERS["m"].sub("", meaning)))
    subjects = [_subject(words, at, lexicon) for at in range(len(words))]
    if not listeners:
        listeners = {person[-1] for person in subjects if person in ("2sm", "2sf")}
        listeners |= {"m"} if "ך\u05b8" in pointed else set()
    terms = tuple(
        _term(word, next(filter(None, subjects[max(0, at - 2) : at][::-1]), ""), lexicon)
        for at, word in enumerate(words)
    )
    persons = frozenset(filter(None, subjects)).union(*(term.persons for term in terms))
    has_owner = bool({"של", "of"} & {*words}) or any(_is_construct(word, lexicon) for word in words[:-1])
    may_be_order = "!" in meaning and not any(subjects)
    persons |= {"2sm", "2sf", "2p"} if may_be_order else set()
    names_me = any(word in _ME and before not in _HAVE for before, word in pairwise(("", *words)))
    listener, names_my = listeners.pop() if len(listeners) == 1 else "", bool({"שלי", "my"} & {*words})
    parts = map(phrase_of, re.split("[,;/]", _REMARK.sub("", meaning)))
    glosses = tuple(frozenset(_term(word, "", lexicon).text for word in part) for part in parts if part)
    return Cues(terms, listener, persons, has_owner, may_be_order, names_me, names_my, glosses)


def _subject(words: tuple[str, ...], at: int, lexicon: Lexicon) -> str:
    word = words[at]
    person = _PRONOUNS.get(word) or _PRONOUNS.get(re.sub("^(?:ו?כ?ש|ו)", "", word), "")
    if person == "2sf":  # את also marks an object, which never comes before the verb.
        after = {sense.role for word in words[at + 1 : at + 2] for sense in lexicon.senses([word])}
        is_said_of_her = bool(after - {Role.NOUN, Role.PRONOUN}) and words[at + 1] not in _OBJECTS
        starts_clause = at == 0 or words[at - 1] in _BEFORE_SUBJECT
        if words[at + 1 :] and not (starts_clause and is_said_of_her):
            return ""
    return person


@lru_cache(maxsize=16384)
def _term(word: str, subject: str, lexicon: Lexicon) -> Term:
    known = (stem for _, stem in splits(word) if lexicon.knows(stem))
    text = next(known, word[1:] if word[0] in "הו" and len(word) > 3 else word)
    senses = lexicon.senses([text])
    verbs = [sense for sense in senses if sense.role is Role.VERB]
    is_noun = any(sense.role is Role.NOUN for sense in senses)
    # ספר is "a book" sooner than "he counted".
    persons = {subject} if subject else {p for sense in verbs for p in _persons(sense) if not is_noun}
    if not senses and word.endswith("תי") and len(word) > 4:
        persons = {"1s"}
    is_grammar = text in _NAMES_NOTHING or any(sense.role in _GRAMMAR for sense in senses)
    groups = frozenset(group for sense in senses for group in sense.groups)
    return Term(
        str(lexicon.numbers.get(text, text)),
        groups,
        frozenset((group, sense.form) for sense in verbs for group in sense.groups),
        frozenset(persons),
        names_something=not is_grammar,
        is_noun=is_noun,
        is_adjective=any(sense.role is Role.ADJECTIVE for sense in senses),
    )


def _persons(sense: Sense) -> list[str]:
    form = sense.form
    if not form.person or form.tense is Tense.PRESENT:
        return []
    if form.number == "p" or form.person == 1:
        return [f"{form.person}{form.number}"]
    return [f"{form.person}s{gender}" for gender in form.gender or "mf"]


def _is_construct(word: str, lexicon: Lexicon) -> bool:
    plain = word.removesuffix("ת") + "ה"
    is_noun = any(sense.role is Role.NOUN for sense in lexicon.senses([plain]))
    return word.endswith("ת") and is_noun and not any(s.role is Role.VERB for s in lexicon.senses([word]))
