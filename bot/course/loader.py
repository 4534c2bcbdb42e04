"""Reads the content files, and reports everything that is wrong with them at once."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache
from pathlib import Path

from arabscore.errors import DataError
from arabscore.phonology.phrase import Word, arabic_words
from bot.collector import collector_paused
from bot.course.dictionary import Dictionary
from bot.course.exercise_reader import ExerciseReader
from bot.course.model import Course, Dialogue, DialogueQuestion, Form, Sentence, Story, Topic
from bot.course.reader import yaml_files
from bot.course.schema import (
    DialogueEntry,
    FeminineEntry,
    SentenceEntry,
    StoryEntry,
    TopicEntry,
    WordEntry,
    WordsEntry,
)
from bot.course.speaking_reader import SpeakingReader
from bot.course.syllabus_reader import SyllabusReader
from bot.course.variants import WordForms
from bot.meaning import MAX_WORDINGS, Lexicon, LexiconFile, expanded
from bot.resources import resource_dir


class ContentError(DataError):
    """The course's files have mistakes."""

    def __init__(self, problems: Sequence[str]) -> None:
        super().__init__("the course content is not valid: " + "; ".join(problems))
        self.problems = tuple(problems)


@collector_paused()
def load_course(folder: Path | None = None) -> Course:
    """The course in a content folder, by default the shipped one. Its files go in order of name."""
    return _shipped_course() if folder is None else _Reader().course(folder)


@cache
def _shipped_course() -> Course:
    """The tests and `course check` check these files in full, so that starting the bot need not."""
    return _Reader(is_checked=True).course(resource_dir("content"))


@cache
def _shipped_lexicon_files() -> dict[Path, LexiconFile]:
    return _Reader().lexicon_files(resource_dir("content"))


@cache
def _shipped_lexicon() -> Lexicon:
    """Inflecting its words takes a third of a second, and most courses add none."""
    return Lexicon(_shipped_lexicon_files().values())


class _Reader(SyllabusReader, SpeakingReader, ExerciseReader):
    _dictionary = Dictionary()

    def course(self, folder: Path) -> Course:
        self._dictionary = self._read_dictionary(folder / "dictionary")
        word_forms = tuple(map(tuple, self._words(folder / "words.yaml")))
        self._word_forms = WordForms(word_forms)
        paths = yaml_files(folder / "topics")
        if not paths:
            self._problems.append(f"no topic files in {folder / 'topics'}")
        topics = tuple(filter(None, map(self._topic, paths)))
        stories = tuple(filter(None, map(self._story, yaml_files(folder / "stories"))))
        dialogues = tuple(filter(None, map(self._dialogue, yaml_files(folder / "dialogues"))))
        pairs, verbs = self._pairs(folder / "pairs.yaml"), self._verbs(folder)
        lexicon, syllabus = self._lexicon(folder), self._syllabus(folder / "syllabus.yaml", topics)
        scenes, grammar, introduction = self._speaking(folder)
        if self._problems:
            raise ContentError(self._problems)
        places = {unit.scene_id: place for place, unit in enumerate(syllabus)}
        scenes = tuple(sorted(scenes, key=lambda scene: places.get(scene.id, len(syllabus))))
        course = Course(topics, stories, pairs, verbs, lexicon, word_forms, self._dictionary, syllabus)
        return replace(course, scenes=scenes, grammar=grammar, introduction=introduction, dialogues=dialogues)

    def lexicon_files(self, folder: Path) -> dict[Path, LexiconFile]:
        files = {path.resolve(): self._file(LexiconFile, path) for path in yaml_files(folder / "lexicon")}
        if self._problems:
            raise ContentError(self._problems)
        return {path: file for path, file in files.items() if file}

    def _lexicon(self, folder: Path) -> Lexicon:
        """A course's own files add to the shipped ones."""
        shipped = _shipped_lexicon_files()
        own = (path for path in yaml_files(folder / "lexicon") if path.resolve() not in shipped)
        files = [file for path in own if (file := self._file(LexiconFile, path))]
        try:
            return Lexicon([*shipped.values(), *files]) if files else _shipped_lexicon()
        except ValueError as error:
            self._problems.append(f"lexicon: {error}")
            return Lexicon()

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
        titles = entry.translations()
        return Topic(entry.id, titles, self._sentences(entry.sentences, entry.id, path.name))

    def _story(self, path: Path) -> Story | None:
        entry = self._file(StoryEntry, path)
        if entry is None:
            return None
        titles = entry.translations()
        return Story(entry.id, titles, self._sentences(entry.lines, entry.id, path.name))

    def _dialogue(self, path: Path) -> Dialogue | None:
        entry = self._file(DialogueEntry, path)
        if entry is None:
            return None
        speakers = tuple(speaker.translations() for speaker in entry.speakers)
        questions = tuple(
            DialogueQuestion(each.translations(), tuple(a.translations() for a in (each.right, *each.wrong)))
            for each in entry.questions
        )
        lines = self._sentences(entry.lines, entry.id, path.name)
        return Dialogue(entry.id, entry.translations(), speakers, lines, questions)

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
        for pattern in () if self._is_checked else entry.accepted:
            wordings = expanded(pattern)
            if len(wordings) > MAX_WORDINGS:
                self._problems.append(f"{where}: accepted: {pattern!r} has over {MAX_WORDINGS} wordings")
            elif any(set(each) & set("{|}") or not each for each in wordings):
                self._problems.append(f"{where}: accepted: {pattern!r} must have words, and pairs of braces")
        sentence = self._said(entry, entry.id, topic_id, where)
        if sentence is None:
            return None
        woman = entry.feminine or FeminineEntry.model_validate({})
        his = self._with_words(sentence.masculine, entry.ar, entry.words, where)
        if woman.words:
            hers = self._with_words(
                sentence.feminine, woman.ar or entry.ar, woman.words, f"{where}, feminine"
            )
        else:
            fits = not woman.ar or len(arabic_words(woman.ar)) == len(his.word_ids)
            hers = replace(sentence.feminine, word_ids=his.word_ids if fits else ())
        return replace(
            sentence,
            masculine=his,
            feminine=hers,
            accepted=tuple(entry.accepted),
            is_set_phrase=entry.set_phrase,
        )

    def _with_words(self, form: Form, arabic: str, words: str | None, where: str) -> Form:
        # A topic that is copied into a course with no dictionary still loads.
        if not words or not self._dictionary:
            return form
        ids = tuple(words.split())
        if unknown := [id for id in ids if self._dictionary.get(id) is None]:
            self._problems.append(f"{where}: words: not in the dictionary: {', '.join(unknown)}")
        if len(ids) != len(arabic_words(arabic)):
            self._problems.append(f"{where}: words: there must be one id for each word of the Arabic")
        return Form(form.meanings, form.phrase, ids)
