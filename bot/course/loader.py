"""Reads the topic files, and reports everything that is wrong with them at once."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from arabscore.errors import DataError, PhraseError
from arabscore.phonology.phrase import Phrase, Variant
from arabscore.phonology.spelling import misalignments
from bot.course.model import Course, Form, Sentence, Topic
from bot.course.schema import SentenceEntry, TopicEntry, VariantEntry
from bot.resources import resource_dir

_Entry = TypeVar("_Entry", bound=BaseModel)


class ContentError(DataError):
    """The course's files have mistakes."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__("the course content is not valid: " + "; ".join(problems))
        self.problems = tuple(problems)


def load_course(folder: Path | None = None) -> Course:
    """The course in a content folder, by default the shipped one. Topics go in order of file name."""
    return _shipped_course() if folder is None else _Reader().course(folder / "topics")


@cache
def _shipped_course() -> Course:
    return load_course(resource_dir("content"))


class _Reader:
    def __init__(self) -> None:
        self._problems: list[str] = []
        self._first_use: dict[tuple[str, str], str] = {}

    def course(self, folder: Path) -> Course:
        paths = sorted(path for path in folder.glob("*") if path.suffix in (".yaml", ".yml"))
        if not paths:
            self._problems.append(f"no topic files in {folder}")
        topics = tuple(topic for path in paths if (topic := self._topic(path)))
        if self._problems:
            raise ContentError(self._problems)
        return Course(topics)

    def _topic(self, path: Path) -> Topic | None:
        try:
            # The base loader keeps every value as text; others read the meaning "No" as false.
            raw = yaml.load(path.read_bytes(), Loader=yaml.BaseLoader)
        except yaml.YAMLError as error:
            self._problems.append(f"{path.name}: not valid YAML: {' '.join(str(error).split())}")
            return None
        entry = self._validated(TopicEntry, raw, path.name)
        if entry is None:
            return None
        self._claim("topic", entry.id, path.name)
        sentences = [
            self._sentence(item, number, entry.id, path.name)
            for number, item in enumerate(entry.sentences, 1)
        ]
        return Topic(entry.id, {"he": entry.he, "en": entry.en}, tuple(filter(None, sentences)))

    def _sentence(self, raw: object, number: int, topic_id: str, file: str) -> Sentence | None:
        name = raw.get("id") if isinstance(raw, dict) else None
        where = f"{file}, {name or f'sentence {number}'}"
        entry = self._validated(SentenceEntry, raw, where)
        if entry is None:
            return None
        self._claim("sentence", entry.id, file)
        his = hers = self._phrase(entry.ar, entry.ipa, entry.also, where)
        meanings = her_meanings = {"he": entry.he, "en": entry.en}
        if woman := entry.feminine:
            her_meanings = {"he": woman.he or entry.he, "en": woman.en or entry.en}
            if woman.ar and woman.ipa:
                hers = self._phrase(woman.ar, woman.ipa, woman.also, f"{where}, feminine")
            elif woman.ar or woman.ipa or woman.also:
                self._problems.append(f"{where}, feminine: other words need both ar and ipa")
        if his is None or hers is None:
            return None
        return Sentence(entry.id, topic_id, Form(meanings, his), Form(her_meanings, hers))

    def _phrase(self, arabic: str, ipa: str, also: list[VariantEntry], where: str) -> Phrase | None:
        pairs = [(arabic, ipa), *((other.ar or arabic, other.ipa) for other in also)]
        variants = []
        for number, pair in enumerate(pairs):
            place = f"{where}, also {number}" if number else where
            try:
                variant = Variant.parse(*pair)
            except PhraseError as error:
                self._problems.append(f"{place}: {error}")
                continue
            self._problems += [f"{place}: {fault}" for word in variant.words for fault in misalignments(word)]
            variants.append(variant)
        return Phrase(tuple(variants)) if variants else None

    def _validated(self, schema: type[_Entry], raw: object, where: str) -> _Entry | None:
        if not isinstance(raw, dict):
            self._problems.append(f"{where}: expected the keys {', '.join(schema.model_fields)}")
            return None
        try:
            return schema.model_validate(raw)
        except ValidationError as error:
            for fault in error.errors():
                key = " ".join(str(part + 1) if isinstance(part, int) else part for part in fault["loc"])
                self._problems.append(f"{where}: {key}: {fault['msg']}")
            return None

    def _claim(self, kind: str, id: str, file: str) -> None:
        if first := self._first_use.get((kind, id)):
            self._problems.append(f"{file}, {id}: duplicate {kind} id, first used in {first}")
        self._first_use.setdefault((kind, id), file)
