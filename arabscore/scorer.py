"""The library's front door: bytes and a phrase in, a result out."""

import os
from contextlib import AbstractContextManager, nullcontext
from copy import copy
from threading import Semaphore
from typing import Self

import numpy as np

from arabscore.acoustic.audio import Samples, decode
from arabscore.acoustic.emitter import Emitter, load_emitter
from arabscore.acoustic.quality import measure_quality
from arabscore.acoustic.trim import levels_db, trim
from arabscore.errors import DataError, ModelError
from arabscore.phonology.phrase import Phrase
from arabscore.scoring import choosing, pipeline
from arabscore.scoring.choosing import PhraseSet
from arabscore.scoring.heard import Heard
from arabscore.scoring.knobs import Knobs
from arabscore.scoring.options import Baseline, Options
from arabscore.scoring.result import Problem, Result
from arabscore.scoring.vocabulary import Vocabulary

_MIN_RECORDED_S = 0.3
_ENOUGH_SOUNDS = frozenset("aiubtdksʃfrlmnhwj")


class Scorer:
    """Safe to share between threads."""

    def __init__(self, emitter: Emitter) -> None:
        self._emitter = emitter
        self._turn: AbstractContextManager[object] = nullcontext()
        self._vocabulary = Vocabulary(emitter.symbols, emitter.blank)
        if lacking := sorted(sound for sound in _ENOUGH_SOUNDS if not self._vocabulary.has(sound)):
            raise ModelError(
                f"{emitter.name} is not a phoneme model for Arabic: it lacks {' '.join(lacking)}."
            )
        try:
            self.knobs = Knobs().changed(emitter.knobs)
            """This model's thresholds."""
        except DataError as error:
            raise ModelError(f"The thresholds of {emitter.name} are wrong: {error}") from error

    @classmethod
    def load(cls, model_id: str | None = None) -> Self:
        """Loads `model_id`, else the environment's MODEL_ID, else the default model. Raises ModelError."""
        return cls(load_emitter(model_id or os.environ.get("MODEL_ID")))

    def limited(self, at_once: int) -> Self:
        """The same scorer, whose model runs in only so many threads at once. The others wait for it."""
        scorer = copy(self)
        scorer._turn = Semaphore(at_once)
        return scorer

    @property
    def model(self) -> str:
        return self._emitter.name

    @property
    def fallbacks(self) -> dict[str, str]:
        """The sounds that this model lacks, each with the sound that it is scored as."""
        return self._vocabulary.fallbacks

    def score(self, audio: bytes, phrase: Phrase, options: Options | None = None) -> Result:
        """Raises AudioError for bytes that are not audio."""
        return self.grade(self.listen(audio), phrase, options)

    def listen(self, audio: bytes) -> Heard:
        """The costly half of `score`. What it gives can be graded against any number of phrases."""
        return self.hear(decode(audio))

    def grade(self, heard: Heard, phrase: Phrase, options: Options | None = None) -> Result:
        options = options or Options()
        return pipeline.grade(heard, phrase, self.knobs.changed(options.knobs), options)

    def choose(self, heard: Heard, phrases: PhraseSet, options: Options | None = None) -> Result:
        """Grades the phrase that was said, and names it in `chosen`. With none of them, it is `unrelated`."""
        options = options or Options()
        return choosing.choose(heard, phrases, self.knobs.changed(options.knobs), options)

    def baseline(self, heard: Heard, phrase: Phrase, options: Options | None = None) -> Baseline | None:
        """For `Options.baselines`, from a teacher's recording or a neural voice; a robot voice would
        excuse real mistakes. None when the recording does not fit the phrase well enough to trust.
        """
        options = options or Options()
        return pipeline.native_baseline(heard, phrase, self.knobs.changed(options.knobs), options)

    def hear(self, samples: Samples) -> Heard:
        """Like `listen`, for a recording that is decoded already."""
        speech = trim(samples)
        if speech is None or speech.recorded_s < _MIN_RECORDED_S:
            nothing = np.zeros((0, len(self._vocabulary.sounds)))
            problem = Problem.BRIEF if speech else Problem.SILENT
            return Heard(self.model, self._vocabulary, nothing, problem=problem, samples=samples)
        with self._turn:
            emitted = self._emitter(speech.samples)
        return Heard(
            self.model,
            self._vocabulary,
            self._vocabulary.merge(emitted),
            start_s=speech.start_s,
            truncated=speech.truncated,
            quality=measure_quality(samples, speech),
            length_odds=self._vocabulary.length_odds(emitted),
            level_db=levels_db(speech.samples, len(emitted)),
            samples=samples,
        )
