"""Topics, stories and their sentences, in teaching order."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import pairwise

from arabscore.phonology.phrase import Phrase


@dataclass(frozen=True)
class Form:
    """A sentence as a speaker of one gender says it."""

    meanings: Mapping[str, str] = field(hash=False)
    phrase: Phrase


@dataclass(frozen=True)
class Sentence:
    id: str
    topic_id: str
    """For a line of a story, the story's id, which no topic has."""
    masculine: Form
    feminine: Form
    """The same as `masculine` where a woman says the same words."""

    def meaning(self, language: str, feminine: bool = False) -> str:
        """`language` is "he" or "en". `feminine` is the gender of the speaker, not of the listener."""
        return (self.feminine if feminine else self.masculine).meanings[language]

    def phrase(self, feminine: bool = False) -> Phrase:
        return (self.feminine if feminine else self.masculine).phrase


@dataclass(frozen=True)
class Topic:
    id: str
    titles: Mapping[str, str] = field(hash=False)
    sentences: tuple[Sentence, ...]

    def title(self, language: str) -> str:
        return self.titles[language]


@dataclass(frozen=True)
class Story:
    id: str
    titles: Mapping[str, str] = field(hash=False)
    lines: tuple[Sentence, ...]

    @property
    def sentences(self) -> tuple[Sentence, ...]:
        return self.lines

    def title(self, language: str) -> str:
        return self.titles[language]


@dataclass(frozen=True)
class Course:
    topics: tuple[Topic, ...]
    stories: tuple[Story, ...] = ()

    def topic(self, id: str) -> Topic | None:
        return next((topic for topic in self.topics if topic.id == id), None)

    def story(self, id: str) -> Story | None:
        return next((story for story in self.stories if story.id == id), None)

    def unit(self, id: str) -> Topic | Story | None:
        return self.topic(id) or self.story(id)

    def sentence(self, id: str) -> Sentence | None:
        """A sentence of a topic, or a line of a story."""
        return self._sentences.get(id)

    def after(self, sentence_id: str) -> Sentence | None:
        """The next sentence, in the next topic if need be. None after the last, or if no topic has it."""
        return self._successors.get(sentence_id)

    @cached_property
    def _sentences(self) -> dict[str, Sentence]:
        groups = [*(topic.sentences for topic in self.topics), *(story.lines for story in self.stories)]
        return {sentence.id: sentence for group in groups for sentence in group}

    @cached_property
    def _successors(self) -> dict[str, Sentence]:
        taught = (sentence for topic in self.topics for sentence in topic.sentences)
        return {sentence.id: following for sentence, following in pairwise(taught)}
