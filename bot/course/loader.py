"""Reads the content files, and reports everything that is wrong with them at once."""

from collections.abc import Iterator, Sequence
from functools import cache
from pathlib import Path
from typing import TypeVar

import yaml
from pydantic import BaseModel, ValidationError

from arabscore.errors import DataError, PhraseError
from arabscore.phonology.phrase import Phrase, Variant, Word
from arabscore.phonology.spelling import misalignments
from bot.course.model import Course, Form, Sentence, Story, Topic
from bot.course.schema import SentenceEntry, StoryEntry, TopicEntry, VariantEntry, WordEntry, WordsEntry
from bot.course.variants import MAX_VARIANTS, WordForms
from bot.resources import resource_dir

_Entry = TypeVar("_Entry", bound=BaseModel)
# A base loader keeps every value as text; others read the meaning "No" as false.
_YAML_LOADER = getattr(yaml, "CBaseLoader", yaml.BaseLoader)


class ContentError(DataError):
    """The course's files have mistakes."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__("the course content is not valid: " + "; ".join(problems))
        self.problems = tuple(problems)


def load_course(folder: Path | None = None) -> Course:
    """The course in a content folder, by default the shipped one. Its files go in order of name."""
    return _shipped_course() if folder is None else _Reader().course(folder)


@cache
def _shipped_course() -> Course:
    return load_course(resource_dir("content"))


def _yaml_files(folder: Path) -> list[Path]:
    return sorted(path for path in folder.glob("*") if path.suffix in (".yaml", ".yml"))


class _Reader:
    def __init__(self) -> None:
        self._problems: list[str] = []
        self._first_use: dict[tuple[str, str], str] = {}
        self._word_forms = WordForms([])

    def course(self, folder: Path) -> Course:
        self._word_forms = WordForms(self._words(folder / "words.yaml"))
        paths = _yaml_files(folder / "topics")
        if not paths:
            self._problems.append(f"no topic files in {folder / 'topics'}")
        topics = tuple(filter(None, map(self._topic, paths)))
        stories = tuple(filter(None, map(self._story, _yaml_files(folder / "stories"))))
        if self._problems:
            raise ContentError(self._problems)
        return Course(topics, stories)

    def _file(self, schema: type[_Entry], path: Path) -> _Entry | None:
        try:
            raw = yaml.load(path.read_bytes(), Loader=_YAML_LOADER)
        except yaml.YAMLError as error:
            self._problems.append(f"{path.name}: not valid YAML: {' '.join(str(error).split())}")
            return None
        return self._validated(schema, raw, path.name)

    def _words(self, path: Path) -> Iterator[list[Word]]:
        file = self._file(WordsEntry, path) if path.exists() else None
        for number, raw in enumerate(file.words if file else [], 1):
            where = f"{path.name}, word {number}"
            if entry := self._validated(WordEntry, raw, where):
                self._claim("word", f"{entry.ar} {entry.ipa}", path.name)
                forms = self._variants(entry.ar, entry.ipa, entry.also, where)
                if any(len(form.words) > 1 for form in forms):
                    self._problems.append(f"{where}: each form must be one word")
                elif forms:
                    yield [form.words[0] for form in forms]

    def _topic(self, path: Path) -> Topic | None:
        entry = self._file(TopicEntry, path)
        if entry is None:
            return None
        titles = {"he": entry.he, "en": entry.en}
        return Topic(entry.id, titles, self._sentences(entry.sentences, entry.id, path.name))

    def _story(self, path: Path) -> Story | None:
        entry = self._file(StoryEntry, path)
        if entry is None:
            return None
        titles = {"he": entry.he, "en": entry.en}
        return Story(entry.id, titles, self._sentences(entry.lines, entry.id, path.name))

    def _sentences(self, items: list[object], topic_id: str, file: str) -> tuple[Sentence, ...]:
        self._claim("topic", topic_id, file)
        sentences = [self._sentence(item, number, topic_id, file) for number, item in enumerate(items, 1)]
        return tuple(filter(None, sentences))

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
        variants = self._word_forms.expand(self._variants(arabic, ipa, also, where))
        if len(variants) > MAX_VARIANTS:
            self._problems.append(f"{where}: more than {MAX_VARIANTS} variants, with those of its words")
        return Phrase(variants) if variants else None

    def _variants(self, arabic: str, ipa: str, also: list[VariantEntry], where: str) -> list[Variant]:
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
        return variants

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
