"""The course's words, by their bare spelling and by their sounds, each with what it means there."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from itertools import chain

from arabscore.phonology.alphabets import SHADDA
from arabscore.phonology.guesses import BEFORE_ARTICLE, with_owner
from arabscore.phonology.likeness import frame, identity, roots, stem_frames
from arabscore.phonology.marks import article_lam, marked_letters, marks_agree, skeleton
from arabscore.phonology.phrase import Word
from arabscore.phonology.pronounce import Sounds, pronounce, with_article
from arabscore.phonology.sounds import is_vowel
from arabscore.phonology.spelling import align_letters, misalignments
from bot.course import Course
from bot.course.dictionary import Entry
from bot.course.model import Sentence
from bot.imports.common_words import GRAMMAR_WORDS, common_words
from bot.imports.cues import Term, cues_of
from bot.imports.glosses import glosses

_AND_PARTICLES = frozenset(("وما", "ومش", "وشو", "وهو", "وهي", "ومن", "ومع", "وبس", "وفي", "ونص"))
_IN_TOWN = str.maketrans("ثذ", "تد")
_SEATS = str.maketrans("أإآ", "ااا")
# The ك of these is the root's, and not "you".
_ROOT_K = re.compile("[بيتنم]{0,2}(?:با?ر|ضا?ح|سم|دب|تا?ر|ما?س|مل|حر|شا?ر|شت?ر)ك")


@dataclass(frozen=True)
class Listed:
    """A word of the course, perhaps behind a prefix that the course does not have on it."""

    sounds: Sounds
    stem: Word
    """As the course has it, said alone."""
    gloss: frozenset[Term]
    is_noun: bool = False
    """The course has it with the article."""
    is_derived: bool = False
    """The course has it without this suffix, so the letters may as well be another word."""
    entries: tuple[Entry, ...] = ()
    """Of the course's dictionary, that have just this form."""
    defined: frozenset[Term] = frozenset()
    """The words of those entries' meanings."""

    @property
    def spelling(self) -> str:
        return plain(self.stem.arabic)

    @property
    def is_grammar(self) -> bool:
        return self.spelling in GRAMMAR_WORDS

    @property
    def is_me(self) -> bool:
        """It is "in me" or "on me", which have the letters of fi, and of ʕala or the name ʕali."""
        return self.spelling.removeprefix("و") in ("في", "علي") and "j" in self.sounds

    @property
    def listener(self) -> str:
        """m or f, if it ends in a "you" that is spelled alike for both."""
        sounds = self.stem.phonemes
        is_suffix = self.spelling.endswith("ك") and len(sounds) > 3 and not _ROOT_K.fullmatch(self.spelling)
        return {"a": "m", "i": "f", "e": "f"}.get(sounds[-2], "") if is_suffix else ""


@dataclass
class Branch:
    """The words whose consonants and long vowels start alike."""

    words: list[Listed] = field(default_factory=list)
    after: dict[str, "Branch"] = field(default_factory=dict)


def plain(arabic: str) -> str:
    return skeleton(arabic).translate(_SEATS)


class Vocabulary:
    def __init__(self, course: Course) -> None:
        self._words: dict[str, list[Listed]] = defaultdict(list)
        self._roots: dict[Sounds, set[Term]] = defaultdict(set)
        self.by_sound = Branch()
        self._as_in_town: dict[str, list[Listed]] = defaultdict(list)
        for listed in _with_entries(_course_words(course), course):
            self._words[listed.spelling].append(listed)
            self._as_in_town[listed.spelling.translate(_IN_TOWN)].append(listed)
            for root in {*roots(listed.sounds), *stem_frames(listed.sounds)}:
                self._roots[root] |= listed.gloss
            self._add_by_sound(listed, listed.sounds)
            if listed.spelling.endswith("ة") and listed.sounds[-1] in "ae":
                self._add_by_sound(listed, (*listed.sounds[:-1], "i", "t"))

    def listed(self, arabic: str) -> list[Listed]:
        """The different words that this can be, each as it is said alone. Any marks that it has must fit."""
        found = self._listed(skeleton(arabic)) or self._prefixed(skeleton(arabic)) or self._owned(arabic)
        if SHADDA in arabic:
            found = [each for each in found if each.is_me] or found
        distinct: dict[Sounds, Listed] = {}
        for each in found:
            word = Word(arabic, each.sounds)
            if marks_agree(word) and not misalignments(word):
                first = distinct.setdefault(identity(each.sounds), each)
                if first is not each:
                    distinct[identity(each.sounds)] = replace(first, gloss=first.gloss | each.gloss)
        return list(distinct.values())

    def readings(self, arabic: str) -> list[Sounds]:
        return [each.sounds for each in self.listed(arabic)]

    def stems(self, spelling: str, nouns_first: bool) -> list[Listed]:
        """The words with just these letters, which may take a suffix."""
        return [each for each in self._listed(spelling, nouns_first) if len(spelling) > 2 or each.is_noun]

    def root_gloss(self, root: Sounds) -> set[Term]:
        """What the words mean that have this among their `roots` or their `stem_frames`."""
        return self._roots.get(root, set())

    def exception(self, arabic: str, by_rule: Sounds) -> Sounds | None:
        """How the course says this vowelled word, if not as the rule does: إِذا has z, not d."""
        forms = self._words.get(plain(arabic), [])
        doubled = (*by_rule, by_rule[-1])  # Few write the shadda on a last letter.
        said = [f.sounds for f in forms if pronounce(f.stem.arabic) == by_rule or f.sounds == doubled]
        if not said and plain(arabic) in GRAMMAR_WORDS:
            said = self.readings(arabic)
        return said[0] if said and by_rule not in said else None

    def completed(self, arabic: str, sounds: Sounds) -> Sounds:
        """With the course's last sound where few people type it: nuṣṣ for nus, and āh for ā."""
        listed = [each.sounds for each in self.listed(arabic)]
        is_doubled = (*sounds[-2:], sounds[-1]) in (own[-3:] for own in listed) and sounds[-2] != sounds[-1]
        return (*sounds, sounds[-1]) if is_doubled else (*sounds, "h") if (*sounds, "h") in listed else sounds

    def _owned(self, arabic: str) -> list[Listed]:
        def nouns(spelling: str) -> dict[Sounds, Listed]:
            stems = self._listed(spelling)
            return {
                s.sounds: s
                for s in stems
                if s.is_noun or (len(spelling) > 1 and any(t.is_noun for t in s.gloss))
            }

        return [
            Listed(said, Word(arabic, said), nouns(spelling)[alone].gloss, is_noun=True, is_derived=True)
            for spelling, alone, said in with_owner(arabic, nouns)
        ]

    def _add_by_sound(self, listed: Listed, sounds: Sounds) -> None:
        branch = self.by_sound
        for sound in frame(sounds):
            branch = branch.after.setdefault(sound, Branch())
        branch.words.append(replace(listed, sounds=sounds))

    def _listed(self, spelling: str, nouns_first: bool = False) -> list[Listed]:
        """The commonest first. A hamza may be left out, and the dots of ة, but none may be added."""
        key = spelling.translate(_SEATS)
        for candidate in (key, re.sub("ه$", "ة", key), re.sub("وا$", "و", key)):
            forms = self._words.get(candidate) or self._as_in_town.get(candidate, [])
            listed = [
                form
                for form in [each for each in forms if each.is_noun and nouns_first] or forms
                if all(
                    a not in "أإآ" or b in (a, "ا")
                    for a, b in zip(spelling, skeleton(form.stem.arabic), strict=False)
                )
            ]
            if listed:
                # احكي is "speak!" before it is أحكي with its hamza left out.
                return sorted(listed, key=lambda form: skeleton(form.stem.arabic)[:1] != spelling[:1])
        return []

    def _prefixed(self, spelling: str) -> list[Listed]:
        """Behind the article, "and", or a preposition on a word that is known to be a noun."""
        found: list[Listed] = []
        for prefix, sounds in BEFORE_ARTICLE.items():
            stem = spelling.removeprefix(prefix)
            if stem != spelling and len(stem) > 1:
                for noun in self._listed(stem, nouns_first=True):
                    definite = with_article(noun.sounds, stem[0] if noun.sounds[:2] != ("ʔ", "a") else "أ")
                    said = (*sounds, *definite[definite[0] == "i" :]) if sounds else definite
                    found.append(replace(noun, sounds=said))
        first, rest = spelling[:1], spelling[1:]
        # Two letters are too few to tell a prefix from a root: وصل is not "and" with صل.
        if found or (len(rest) < 3 and spelling not in _AND_PARTICLES):
            return found
        if first == "و":
            for each in self._listed(rest) or self._prefixed(rest) * (rest[0] != "و"):
                word = each.sounds
                helped = rest[0] == "ا" and word[:2] == ("ʔ", "i") and not any(map(is_vowel, word[2:4]))
                cluster = not any(map(is_vowel, word[:2]))
                found.append(replace(each, sounds=("w", *"i" * cluster, *word[helped:])))
        elif first in "بل" and rest[0] not in "اأتين":  # Before those letters ب may be the verb's prefix.
            for noun in self._listed(rest, nouns_first=True):
                prefix_sounds = ("l", "a") if first == "ل" else ("b", *"i" * (not is_vowel(noun.sounds[1])))
                found += [replace(noun, sounds=(*prefix_sounds, *noun.sounds))] * noun.is_noun
        return found


@lru_cache(maxsize=4)
def vocabulary_of(course: Course) -> Vocabulary:
    return Vocabulary(course)


def _course_words(course: Course) -> Iterator[Listed]:
    """The commonest first: those that are taught, and those of other wordings that are spelled otherwise."""
    taught: Counter[Word] = Counter()
    others: list[Word] = []
    meant: list[tuple[set[Word], set[Term]]] = []
    for sentence in _sentences(course):
        for form in dict.fromkeys((sentence.masculine, sentence.feminine)):
            taught.update(form.phrase.variants[0].words)
            words = dict.fromkeys(word for variant in form.phrase.variants for word in variant.words)
            others += words
            for meaning in form.meanings.values():
                meant.append((set(words), set(cues_of(meaning, course.lexicon).terms)))
        accepted = " ".join(dict.fromkeys(re.findall("[א-ת]+", " ".join(sentence.accepted))))
        meant.append((set(words), set(cues_of(accepted, course.lexicon).terms)))
    spellings = {skeleton(word.arabic) for word in taught}
    kept = [word for word, _ in taught.most_common()]
    firsts = {skeleton(word.arabic): word for word in reversed(dict.fromkeys(others))}
    kept += [word for spelling, word in reversed(firsts.items()) if spelling not in spellings]
    forms = {word: list(_forms(word)) for word in dict.fromkeys(others)}
    keys = {word: _key(own[0][0]) for word, own in forms.items()}
    gloss = glosses(({keys[word] for word in words}, terms) for words, terms in meant)
    common = (
        Listed(word.phonemes, word, frozenset(cues_of(meaning, course.lexicon).terms))
        for word, meaning in common_words()
    )
    distinct = dict.fromkeys((*form, keys[word]) for word in kept for form in forms[word])
    own = (Listed(form.phonemes, form, frozenset(gloss[key]), is_noun) for form, is_noun, key in distinct)
    for listed in chain(common, own):
        if not listed.listener:
            yield listed
            continue
        arabic = re.sub("[\u064e\u0650](?=\u0651?ك\\W*$)", "", listed.stem.arabic)
        for vowel in "ai":
            sounds = (*listed.sounds[:-2], vowel, "k")
            yield (
                listed
                if sounds == listed.sounds
                else replace(listed, sounds=sounds, stem=Word(arabic, sounds))
            )


def _with_entries(words: Iterable[Listed], course: Course) -> Iterator[Listed]:
    by_form = defaultdict(list)
    for entry in course.dictionary:
        for form in (form for form in entry.forms if len(form.words) == 1):
            for word, _ in _forms(form.words[0]):
                by_form[_key(word)].append(entry)
    for listed in words:
        entries = tuple(by_form.get(_key(listed.stem), ()))
        meanings = (meaning for entry in entries for meaning in entry.meanings.values())
        defined = frozenset(term for meaning in meanings for term in cues_of(meaning, course.lexicon).terms)
        yield replace(listed, entries=entries, defined=defined) if entries else listed


def _sentences(course: Course) -> Sequence[Sentence]:
    verb_forms = [form for verb in course.verbs for form in verb.forms]
    return [
        *(sentence for unit in course.units for sentence in unit.sentences),
        *(form.word for form in verb_forms),
        *{form.person: form.pronoun for form in verb_forms}.values(),
        *(verb.complement for verb in course.verbs),
    ]


def _key(word: Word) -> tuple[str, Sounds]:
    """One for a word's forms, and for what is said to a man and to a woman."""
    sounds = word.phonemes
    return plain(word.arabic), sounds[:-2] if sounds[-2:] in (("a", "k"), ("i", "k")) else identity(sounds)


def _forms(word: Word) -> Iterator[tuple[Word, bool]]:
    """The word as it is said alone, without "and". With the article, its noun too."""
    if word.arabic.startswith("وْ") and len(word.phonemes) > 2:
        word = Word(word.arabic[2:], word.phonemes[1:])
    letters, sounds = marked_letters(word.arabic), word.phonemes
    if letters[-1].char == "ة" and sounds[-1] == "t" and sounds[-2] in ("i", "e", "a"):
        by_rule = pronounce(word.arabic)
        sounds = (*sounds[:-2], by_rule[-1] if by_rule and by_rule[-1] in "ae" else "e")
    at = article_lam(letters)
    if at is not None and skeleton(word.arabic).removeprefix("و") not in ("الله", "اللي"):
        start = letters[at + 1].index
        sources = align_letters(Word(word.arabic, sounds))
        first = next((n for n, source in enumerate(sources) if source is not None and source >= start), 0)
        stem = sounds[first + (sounds[first : first + 1] == sounds[first + 1 : first + 2]) :]
        if first + len(stem) > 2 and len(stem) > 1 and letters[at + 1].char != "ا":
            yield Word(re.sub("^(.[\u064e-\u0650]?)\u0651", r"\1", word.arabic[start:]), stem), True
    if letters[0].char in "اأإ" and sounds[0] != "ʔ":
        if at is not None and skeleton(word.arabic) != "الله":
            sounds = sounds if sounds[0] == "i" or is_vowel(sounds[1]) else ("i", *sounds)
        elif is_vowel(sounds[0]):
            sounds = ("ʔ", *sounds)
        else:
            sounds = ("ʔ", letters[0].vowel or ("a" if letters[0].char == "أ" else "i"), *sounds)
    yield Word(word.arabic, sounds), False
