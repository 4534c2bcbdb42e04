"""Cuts and joins clips into training examples of a given length.

The training speech has few texts, so a model can learn which sound a word *should* have, which is
the one thing a tutor must not do. So a ħ, x or h may be replaced by another, which only listening gets
right. Vowels are never cut: an emphatic is heard in the vowels beside it.
"""

from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from arabscore.acoustic.audio import SAMPLE_RATE, Samples
from arabscore.acoustic.trim import MARGIN_S
from arabscore.lab.friction import Marks, friction
from arabscore.lab.training.corpus import Clip, sampling_weights
from arabscore.lab.training.recipe import Recipe

_MS = SAMPLE_RATE // 1000
_MARGIN = int(MARGIN_S * SAMPLE_RATE)
_FADE = np.linspace(0, 1, 8 * _MS, dtype=np.float32)
_STRANGER_CHANCE = 0.25
"""A sound from any speaker of any language: a good ħ must count in a foreign accent too."""
_SOUNDS_PER_S = (6.0, 16.0)
_RATES = (0.7, 2.4)
_SWAPS = {"ħ": ("ħ", "x", "x"), "x": ("x", "ħ", "ħ"), "h": ("h", "x")}
"""Never h with ħ: on a poor microphone, it is the vowels beside them that tell the two apart."""
_ANYONE = ""


@dataclass(frozen=True, eq=False)
class Example:
    samples: Samples
    sounds: list[str]
    rate: float
    """How much faster it is to be played."""
    sources: Counter[str]
    """How many samples each manifest gave."""


@dataclass
class _Tape:
    pieces: list[Samples] = field(default_factory=list)
    sounds: list[str] = field(default_factory=list)
    sources: Counter[str] = field(default_factory=Counter)
    length: int = 0

    def add(self, clip: Clip, start: int, end: int) -> None:
        self.sources[clip.source] += max(1, end - start)
        self.add_samples(clip.samples[start:end].astype(np.float32))

    def add_samples(self, piece: Samples) -> None:
        fade = len(_FADE)
        if len(piece) <= 2 * fade:
            return
        piece[:fade] *= _FADE
        piece[-fade:] *= _FADE[::-1]
        if self.pieces:
            self.pieces[-1][-fade:] += piece[:fade]
            piece = piece[fade:]
        self.pieces.append(piece)
        self.length += len(piece)


def draw_rate(clip: Clip, random: Random) -> float:
    """Recitation is brought up to the pace of talk, and talk down to a learner's."""
    wanted = float(np.exp(random.uniform(*np.log(_SOUNDS_PER_S))))
    rate = (wanted / clip.sounds_per_s) ** random.uniform(0.3, 1) * random.uniform(0.9, 1.15)
    return float(min(max(rate, _RATES[0]), _RATES[1]))


class Examples:
    def __init__(self, clips: Sequence[Clip], marks: Sequence[Marks], recipe: Recipe) -> None:
        self._clips, self._marks, self._recipe = clips, marks, recipe
        self._cumulative = np.cumsum(sampling_weights(clips)).tolist()
        self._by_speaker: dict[str, list[int]] = defaultdict(list)
        self._places: dict[tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
        self._frictions: dict[tuple[int, int], tuple[int, int]] = {}
        for index, clip in enumerate(clips):
            self._by_speaker[clip.speaker].append(index)
            for position, sound in enumerate(clip.sounds):
                if sound in _SWAPS and (found := friction(clip.samples, clip.sounds, marks[index], position)):
                    self._frictions[index, position] = found
                    self._places[_ANYONE, sound].append((index, position))
                    self._places[clip.speaker, sound].append((index, position))

    def draw(self, seconds: float, random: Random) -> Example | None:
        """Speech that lasts at most `seconds` when played. None if what was drawn is too long."""
        index = self._any_clip(random)
        rate = draw_rate(self._clips[index], random)
        room = int(seconds * rate * SAMPLE_RATE)
        tape = _Tape()
        for _ in range(12):
            fitted = self._add_words(tape, index, room, random)
            if not tape.sounds:
                return None
            if not fitted and random.random() < 0.5:
                break
            index = random.choice(self._by_speaker[self._clips[index].speaker])
        return Example(np.concatenate(tape.pieces)[:room], tape.sounds, rate, tape.sources)

    def _any_clip(self, random: Random) -> int:
        return random.choices(range(len(self._clips)), cum_weights=self._cumulative)[0]

    def _add_words(self, tape: _Tape, index: int, room: int, random: Random) -> bool:
        """Appends whole words from the clip on, while they fit. False if none did."""
        clip = self._clips[index]
        skip = random.randrange(_MARGIN * 3 // 4) if tape.pieces else 0
        position = 0
        if clip.length > room - tape.length and random.random() < 0.8:
            position = random.choice(clip.word_starts)
        plan, sounds = self._walk(index, position, skip, room - tape.length - _MARGIN * 3 // 2, random)
        if not sounds:
            return False
        if position:
            tape.add_samples(np.zeros(_MARGIN - skip, np.float32))
        for piece in plan:
            tape.add(*piece)
        tape.sounds += sounds
        return True

    def _walk(
        self, index: int, position: int, skip: int, room: int, random: Random
    ) -> tuple[list[tuple[Clip, int, int]], list[str]]:
        plan: list[tuple[Clip, int, int]] = []
        sounds: list[str] = []
        fitting: tuple[list[tuple[Clip, int, int]], list[str]] = ([], [])
        start = self._before(index, position, 90) if position else skip
        clip, used = self._clips[index], 0
        while True:
            sound = clip.sounds[position]
            if (index, position) in self._frictions and random.random() < self._recipe.swap:
                donor_sound = random.choice(_SWAPS[sound])
                donors = self._places.get((clip.speaker, donor_sound))
                if not donors or random.random() < _STRANGER_CHANCE:
                    donors = self._places.get((_ANYONE, donor_sound))
                if donors:
                    donor, place = random.choice(donors)
                    cut_from, cut_to = self._frictions[index, position]
                    plan += [(clip, start, cut_from), (self._clips[donor], *self._frictions[donor, place])]
                    used += sum(max(0, end - begin) for _, begin, end in plan[-2:])
                    start, sound = cut_to, donor_sound
            if sounds[-1:] != [sound]:
                sounds.append(sound)
            position += 1
            ended = position == len(clip.sounds)
            if ended or position in clip.word_starts:
                end = clip.length if ended else self._before(index, position, 160)
                if used + end - start > room + (_MARGIN * 3 // 2 if ended else 0):
                    return fitting
                fitting = ([*plan, (clip, start, end)], list(sounds))
                if ended:
                    return fitting

    def _before(self, index: int, position: int, lead_ms: int) -> int:
        """A point before a word. Its first sound is emitted only once it has begun."""
        before, own = self._marks[index][position - 1], self._marks[index][position]
        return max((before[1] + own[0]) // 2, own[0] - lead_ms * _MS)
