"""The course as one class has it: with its teachers' own texts, and their changes to sentences."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from arabscore.phonology.marks import skeleton
from arabscore.phonology.phrase import Phrase
from bot.course.model import Course, Form, Sentence, Topic
from bot.course.own_text import Item, Said, parse_text
from bot.locales import LANGUAGES

_TEXT_PREFIX = "T"
"""A capital, which no id of the course can have."""


@dataclass(frozen=True)
class Wording:
    """None keeps the form as it is."""

    masculine: tuple[Said, ...] | None = None
    feminine: tuple[Said, ...] | None = None


def text_unit_id(text_id: int) -> str:
    return f"{_TEXT_PREFIX}{text_id}"


def text_id_of(unit_id: str) -> int | None:
    """None for a unit of the course itself."""
    digits = unit_id.removeprefix(_TEXT_PREFIX)
    is_text = digits != unit_id and digits.isascii() and digits.isdecimal() and len(digits) <= 18
    return int(digits) if is_text else None


def item_id(text_id: int, item: Item) -> str:
    return f"{text_unit_id(text_id)}-{item.number}"


@lru_cache(maxsize=256)
def text_topic(text_id: int, title: str, stored: str) -> Topic:
    sentences = tuple(_sentence(text_id, item) for item in parse_text(stored).items)
    return Topic(text_unit_id(text_id), dict.fromkeys(LANGUAGES, title), sentences)


def _sentence(text_id: int, item: Item) -> Sentence:
    his = tuple(each for each in item.wordings if not each.feminine)
    hers = tuple(each for each in item.wordings if each.feminine) or his
    masculine, feminine = (
        Form(dict.fromkeys(LANGUAGES, wordings[0].meaning or item.meaning), _phrase(wordings))
        for wordings in (his, hers)
    )
    return Sentence(item_id(text_id, item), text_unit_id(text_id), masculine, feminine, speaker=item.speaker)


def adapted(
    course: Course, texts: Sequence[Topic], wordings: Mapping[str, Wording], hidden: Collection[str]
) -> Course:
    """The texts come first. A unit with nothing left in it is dropped."""
    if not (texts or wordings or hidden):
        return course
    return _adapted(id(course), course, tuple(texts), frozenset(wordings.items()), frozenset(hidden))


@lru_cache(maxsize=128)
def _adapted(
    _course_id: int,
    course: Course,
    texts: tuple[Topic, ...],
    changes: frozenset[tuple[str, Wording]],
    hidden: frozenset[str],
) -> Course:
    """Kept, since each message of a class asks for it, and it goes through every sentence. The id is
    in the key because equal courses may differ in their dictionaries.
    """
    wordings = dict(changes)

    def kept(sentences: Iterable[Sentence]) -> tuple[Sentence, ...]:
        return tuple(_reworded(each, wordings.get(each.id)) for each in sentences if each.id not in hidden)

    topics = (replace(topic, sentences=kept(topic.sentences)) for topic in (*texts, *course.topics))
    stories = (replace(story, lines=kept(story.lines)) for story in course.stories)
    # The tutor needs one topic, so hiding every sentence of every topic hides none.
    return replace(
        course,
        topics=tuple(topic for topic in topics if topic.sentences) or course.topics,
        stories=tuple(story for story in stories if story.lines),
    )


def _reworded(sentence: Sentence, wording: Wording | None) -> Sentence:
    if wording is None:
        return sentence
    his, hers = sentence.masculine, sentence.feminine
    return replace(
        sentence,
        masculine=_with_phrase(his, _phrase(wording.masculine)) if wording.masculine else his,
        feminine=_with_phrase(hers, _phrase(wording.feminine)) if wording.feminine else hers,
    )


def _with_phrase(form: Form, phrase: Phrase) -> Form:
    """A word that the teacher kept keeps its dictionary entry."""
    spellings = (skeleton(word.arabic) for word in form.phrase.variants[0].words)
    ids = dict(zip(spellings, form.word_ids, strict=False))
    kept = tuple(ids.get(skeleton(word.arabic), "") for word in phrase.variants[0].words)
    return Form(form.meanings, phrase, kept if ids else ())


@lru_cache(maxsize=4096)
def _phrase(wordings: tuple[Said, ...]) -> Phrase:
    return Phrase(tuple(dict.fromkeys(each.variant for each in wordings)))
