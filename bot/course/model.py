"""Topics and sentences, in teaching order."""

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
class Course:
    topics: tuple[Topic, ...]

    def topic(self, id: str) -> Topic | None:
        return next((topic for topic in self.topics if topic.id == id), None)

    def sentence(self, id: str) -> Sentence | None:
        return self._sentences.get(id)

    def after(self, sentence_id: str) -> Sentence | None:
        """The next sentence, in the next topic if need be. None after the last, or an unknown one."""
        return self._successors.get(sentence_id)

    @cached_property
    def _sentences(self) -> dict[str, Sentence]:
        return {sentence.id: sentence for topic in self.topics for sentence in topic.sentences}

    @cached_property
    def _successors(self) -> dict[str, Sentence]:
        return {sentence.id: following for sentence, following in pairwise(self._sentences.values())}
