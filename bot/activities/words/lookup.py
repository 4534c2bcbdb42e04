"""Finding the dictionary's entries, or the course's sentences, by what a student typed."""

import re
from collections import defaultdict
from dataclasses import dataclass
from difflib import SequenceMatcher
from functools import cached_property, lru_cache

from arabscore.phonology.alphabets import NOT_FINAL
from arabscore.phonology.phrase import Variant
from arabscore.phonology.translit import Script, transliterate
from bot.activities.words import spellings
from bot.chat.word_questions import WordQuestion
from bot.course import Course, Entry, PartOfSpeech
from bot.imports.cells import has_arabic
from bot.locales.typed import bare

_MOST = 4
_REMARK = re.compile(r"\([^)]*\)")


@dataclass(frozen=True)
class Found:
    entries: tuple[Entry, ...] = ()
    """The likeliest first."""
    sentence_id: str = ""
    is_guess: bool = False
    """They only look like what was asked for."""
    form: Variant | None = None
    """What was typed, where it is not the first entry's own form."""


@dataclass(frozen=True)
class _Form:
    entry: Entry
    said: Variant
    sounds: str
    spelling: str


def look_up(course: Course, question: WordQuestion) -> Found:
    """Slow the first time, while it builds its index."""
    index, words = _index(course), question.words
    if has_arabic(words):
        return index.by_sound(words) or Found()
    if question.wants_arabic:
        return index.by_meaning(words) or index.by_sentence(words) or index.by_likeness(words) or Found()
    sound, meaning = index.by_sound(words), index.by_meaning(words)
    if sound and meaning:
        return Found(tuple(dict.fromkeys([*meaning.entries[:2], *sound.entries]))[:_MOST])
    return sound or meaning or index.by_sentence(words) or index.by_likeness(words) or Found()


def synonyms(course: Course, entry: Entry, language: str) -> list[Entry]:
    """The entry, and any other that is a fair answer to its meaning."""
    own, by_gloss = _glosses(entry.meaning(language)), _index(course).by_gloss
    alike = (other for gloss in own for other in by_gloss.get(gloss, ()))
    return [*dict.fromkeys([entry, *(each for each in alike if each.part_of_speech is entry.part_of_speech)])]


class _Index:
    def __init__(self, course: Course) -> None:
        self._course = course

    def by_meaning(self, words: str) -> Found | None:
        key = _meaning_key(words)
        entries = self.by_gloss.get(key) or self.by_gloss.get(key.removeprefix("ה"))
        if not entries:
            return None
        is_verb = bare(words).startswith("to ")
        likeliest = sorted(entries, key=lambda each: is_verb and each.part_of_speech is not PartOfSpeech.VERB)
        return Found(tuple(likeliest[:_MOST]))

    def by_sentence(self, words: str) -> Found | None:
        id = self._sentences.get(_meaning_key(words))
        return Found(sentence_id=id) if id else None

    def by_likeness(self, words: str) -> Found | None:
        """Another spelling, a plural, or a verb's infinitive or present, of a Hebrew gloss."""
        key = _meaning_key(words)
        stems = [key, re.sub("(ימ|ות|s)$", "", key.translate(NOT_FINAL)), re.sub("ות$", "ה", key)]
        found = [entry for stem in stems for entry in self._by_outline.get(_outline(stem), ())]
        verb = re.sub("ות$", "ה", key)
        for stem in (re.sub("^[למ]", "", verb), re.sub("^לה", "", verb), re.sub("^מ", "ה", verb)):
            found += [
                e for e in self._by_outline.get(_outline(stem), ()) if e.part_of_speech is PartOfSpeech.VERB
            ]
        return Found(tuple(dict.fromkeys(found))[:_MOST], is_guess=True) if found else None

    def by_sound(self, words: str) -> Found | None:
        """The dictionary's own forms first, and then the words as the sentences have them."""
        if has_arabic(words):
            key = spellings.arabic_key(words)
            keys = (key, key.removeprefix("ال"))
            forms = [each for each in self._headwords if each.spelling in keys]
            forms = forms or [each for each in self._inflected if each.spelling in keys]
        elif pattern := spellings.pattern(words):
            forms = [each for each in self._headwords if pattern.fullmatch(each.sounds)]
            forms = forms or [each for each in self._inflected if pattern.fullmatch(each.sounds)]
            forms.sort(key=lambda each: -_likeness(words, each.said))
        else:
            forms = []
        if not forms:
            return None
        entries, first = tuple(dict.fromkeys(each.entry for each in forms))[:_MOST], forms[0]
        return Found(entries, form=None if first.said in first.entry.forms else first.said)

    @cached_property
    def by_gloss(self) -> dict[str, list[Entry]]:
        """An entry whose first gloss it is comes before one that has it later."""
        places = defaultdict(list)
        for entry in self._course.dictionary:
            for meaning in dict.fromkeys(entry.meanings.values()):
                for place, gloss in enumerate(_glosses(meaning)):
                    places[gloss].append((place, entry))
        return {gloss: [e for _, e in sorted(own, key=lambda each: each[0])] for gloss, own in places.items()}

    @cached_property
    def _by_outline(self) -> dict[str, list[Entry]]:
        found: dict[str, list[Entry]] = defaultdict(list)
        for gloss, entries in self.by_gloss.items():
            found[_outline(gloss)] += entries
        return {outline: entries for outline, entries in found.items() if len(outline) > 2}

    @cached_property
    def _sentences(self) -> dict[str, str]:
        sentences = [each for unit in self._course.units for each in unit.sentences]
        return {
            _meaning_key(meaning): each.id
            for each in reversed(sentences)
            for form in (each.masculine, each.feminine)
            for meaning in form.meanings.values()
        }

    @cached_property
    def _headwords(self) -> list[_Form]:
        return [_form(entry, said) for entry in self._course.dictionary for said in entry.forms]

    @cached_property
    def _inflected(self) -> list[_Form]:
        course = self._course
        sentences = (each for unit in course.units for each in unit.sentences if each.masculine.word_ids)
        used = dict.fromkeys(pair for each in sentences for pair in course.words_of(each))
        return [_form(entry, Variant((word,))) for word, entry in used if entry and not entry.said.words[1:]]


_index = lru_cache(maxsize=2)(_Index)


def _form(entry: Entry, said: Variant) -> _Form:
    return _Form(entry, said, spellings.sounds_of(said), spellings.arabic_key(said.arabic))


def _likeness(typed: str, said: Variant) -> float:
    return max(SequenceMatcher(None, bare(typed), bare(transliterate(said, each))).ratio() for each in Script)


def _glosses(meaning: str) -> list[str]:
    return [*filter(None, map(_meaning_key, _REMARK.sub("", meaning).split(",")))]


def _meaning_key(words: str) -> str:
    return re.sub("^(to|a|an|the) ", "", bare(_REMARK.sub("", words)))


def _outline(words: str) -> str:
    """Without the letters in which full and defective spelling differ."""
    return words[:1] + re.sub("[וי]", "", words[1:]).translate(NOT_FINAL)
