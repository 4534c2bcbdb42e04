"""What is known of words: which mean the same, which exclude each other, and what each does in a sentence."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum

from pydantic import BaseModel, ConfigDict

from bot.meaning.inflection import Form, english_verb, form, hebrew_adjective, hebrew_verb
from bot.meaning.words import Phrase, is_hebrew, phrase_of, rewritten, words_of

MAX_PHRASE = 7
_PERSONS = tuple(map(form, ("1s", "2s", "3sm", "3sf", "1p", "2p", "3p")))


class Role(StrEnum):
    """Each but the last three is a list of the lexicon's file."""

    NEGATION = "negations"
    FILLER = "fillers"
    CONJUNCTION = "conjunctions"
    PREPOSITION = "prepositions"
    ADVERB = "adverbs"
    DEGREE = "degrees"
    VERB = "verbs"
    ADJECTIVE = "adjectives"
    NOUN = "nouns"
    PHRASE = "phrases"
    PRONOUN = "pronoun"
    NUMBER = "number"
    UNKNOWN = "unknown"


class LexiconFile(BaseModel):
    """docs/content.md describes it."""

    model_config = ConfigDict(extra="forbid")

    rewrites: dict[str, str] = {}
    compounds: list[str] = []
    numbers: dict[int, str] = {}
    pronouns: dict[str, str] = {}
    with_pronouns: dict[str, str] = {}
    owned: dict[str, str] = {}
    same: dict[Role, list[str]] = {}
    contrasts: list[str] = []
    governs: dict[str, str] = {}


@dataclass(frozen=True)
class Sense:
    lemma: str
    role: Role = Role.UNKNOWN
    form: Form = field(default_factory=Form)
    groups: frozenset[int] = frozenset()
    """Of words that mean the same. A word can be in several, and that does not join them."""
    kinds: frozenset[int] = frozenset()
    """Of words that exclude each other, such as the colours."""
    case: str = ""
    """The preposition that a pronoun is written with."""
    owner: Form | None = None
    governs: frozenset[str] = frozenset()
    """Prepositions that say the same after it."""

    def means(self, other: "Sense") -> bool:
        return (self.lemma, self.role) == (other.lemma, other.role) or bool(self.groups & other.groups)

    def excludes(self, other: "Sense") -> bool:
        return bool(self.kinds & other.kinds) and not self.means(other)


class Lexicon:
    """Raises `ValueError` for an entry that cannot be read."""

    def __init__(self, files: Iterable[LexiconFile] = ()) -> None:
        self.rewrites: dict[Phrase, Phrase] = {}
        self.numbers: dict[str, int] = {}
        self._senses: dict[Phrase, list[Sense]] = defaultdict(list)
        files = list(files)
        for file in files:
            self.rewrites |= {phrase_of(old): phrase_of(new) for old, new in file.rewrites.items()}
            self.rewrites |= {words: ("_".join(words),) for words in map(phrase_of, file.compounds)}
            self.numbers |= {word: value for value, text in file.numbers.items() for word in phrase_of(text)}
        for file in files:
            self._add_pronouns(file)
        self._add_words(files)
        for file in files:
            self._add_owned(file)

    def senses(self, words: Sequence[str]) -> Sequence[Sense]:
        return self._senses.get(_key(words), ())

    def knows(self, word: str) -> bool:
        return (word,) in self._senses or word in self.numbers

    def preposition(self, *words: str) -> Sense | None:
        return next((sense for sense in self.senses(words) if sense.role is Role.PREPOSITION), None)

    def _add(self, text: str, sense: Sense) -> None:
        words = [word.text for word in rewritten(words_of(text), self.rewrites)]
        if not 0 < len(words) <= MAX_PHRASE:
            raise ValueError(f"{text!r} must have 1 to {MAX_PHRASE} words")
        self._senses[_key(words)].append(sense)

    def _add_pronouns(self, file: LexiconFile) -> None:
        for code, text in file.pronouns.items():
            for word in text.split(", "):
                self._add(word, Sense("", Role.PRONOUN, form(code)))
        for preposition, text in file.with_pronouns.items():
            for word, person in _by_person(text):
                self._add(word, Sense("", Role.PRONOUN, person, case=" ".join(phrase_of(preposition))))

    def _add_owned(self, file: LexiconFile) -> None:
        for noun, text in file.owned.items():
            (word,) = phrase_of(noun)
            nouns = [each for each in self.senses([word]) if each.role is Role.NOUN] or [Sense(word)]
            for owned, person in _by_person(text):
                for sense in nouns:
                    self._add(owned, replace(sense, owner=person))

    def _add_words(self, files: Sequence[LexiconFile]) -> None:
        lines = [(role, line) for file in files for role, lines in file.same.items() for line in lines]
        entries: dict[tuple[Role, str], str] = {}
        groups: dict[tuple[Role, str], set[int]] = defaultdict(set)
        for group, (role, line) in enumerate(lines):
            for entry in line.split(", "):
                key = (role, _lemma(entry))
                entries[key] = max(entries.get(key, ""), entry, key=len)
                groups[key].add(group)
        keys = defaultdict(list)
        for key in entries:
            keys[key[1]].append(key)
        kinds: dict[int, set[int]] = defaultdict(set)
        for kind, line in enumerate(line for file in files for line in file.contrasts):
            for entry in line.split(", "):
                if _lemma(entry) not in keys:  # A word that is listed nowhere else is a noun.
                    key = (Role.NOUN, _lemma(entry))
                    entries[key], groups[key], keys[key[1]] = entry, {len(lines) + len(entries)}, [key]
                for group in (group for key in keys[_lemma(entry)] for group in groups[key]):
                    kinds[group].add(kind)
        governs = {_lemma(word): phrase_of(text) for file in files for word, text in file.governs.items()}
        for (role, lemma), entry in entries.items():
            own = frozenset(groups[role, lemma])
            own_kinds = frozenset[int]().union(*(kinds[each] for each in own))
            governed = frozenset(governs.get(lemma, ()))
            for text, inflection in (*_forms(role, entry), *self._with_tail(role, lemma, entries)):
                self._add(text, Sense(lemma, role, inflection, own, own_kinds, governs=governed))

    def _with_tail(
        self, role: Role, lemma: str, entries: dict[tuple[Role, str], str]
    ) -> Iterator[tuple[str, Form]]:
        """A verb of several words, such as הלך לאיבוד, is inflected as its first."""
        head, _, tail = lemma.partition(" ")
        if role is Role.VERB and tail:
            yield from (
                (f"{text} {tail}", each) for text, each in _forms(role, entries.get((role, head), head))
            )


def _forms(role: Role, entry: str) -> Iterable[tuple[str, Form]]:
    parts = [" ".join(phrase_of(part)) for part in entry.split("/")]
    if role is Role.VERB:
        if len(parts[0]) < 2 or (is_hebrew(entry) and 1 < len(parts) < 4):
            raise ValueError(f"the verb {entry!r} must be its past alone, or four forms")
        return [] if " " in parts[0] else hebrew_verb(parts) if is_hebrew(entry) else english_verb(parts)
    if role is Role.ADJECTIVE and is_hebrew(entry):
        return hebrew_adjective(parts)
    if role is Role.NOUN:
        return zip(parts, (Form(number="s"), Form(number="p")), strict=False)
    return [(part, Form()) for part in parts]


def _lemma(entry: str) -> str:
    return " ".join(phrase_of(entry.partition("/")[0]))


def _by_person(text: str) -> Iterator[tuple[str, Form]]:
    """Me, you, him, her, us, you and them, as far as they are given. A dash is a form that is not."""
    for spellings, person in zip(text.split(), _PERSONS, strict=False):
        yield from ((word, person) for word in spellings.split("/") if word != "-")


def _key(words: Sequence[str]) -> Phrase:
    """בית הספר is בית ספר."""
    return (words[0], *(word.removeprefix("ה") for word in words[1:]))
