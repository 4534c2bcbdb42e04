"""Cuts and joins clips into training examples of a given length.

The training speech has few texts, so a model can learn which sound a word *should* have, which is
the one thing a tutor must not do. Once the clips are aligned, an example may jump in the middle of
a vowel to the same vowel elsewhere. That makes words that do not exist, which only listening gets right.
"""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from arabscore.acoustic.audio import SAMPLE_RATE, Samples
from arabscore.acoustic.trim import MARGIN_S
from arabscore.lab.friction import Marks, friction
from arabscore.lab.training.corpus import Clip, sampling_weights
from arabscore.lab.training.recipe import Recipe
from arabscore.phonology.sounds import is_vowel

_MS = SAMPLE_RATE // 1000
_MARGIN = int(MARGIN_S * SAMPLE_RATE)
_FADE = np.linspace(0, 1, 8 * _MS, dtype=np.float32)
_JUMP_CHANCE = 0.4
_STRANGER_CHANCE = 0.25
"""A jump to any speaker of any language: a good ħ must count in a foreign accent too."""
_SOUNDS_PER_S = (6.0, 16.0)
_RATES = (0.7, 2.4)
_SWAPPED = ("ħ", "x", "h")


@dataclass(frozen=True, eq=False)
class Example:
    samples: Samples
    sounds: list[str]
    rate: float
    """How much faster it is to be played."""


@dataclass
class _Tape:
    take: int
    pieces: list[Samples] = field(default_factory=list)
    sounds: list[str] = field(default_factory=list)
    length: int = 0

    def add(self, clip: Clip, start: int, end: int) -> None:
        self.add_samples(clip.takes[self.take, start:end].astype(np.float32))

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


class Examples:
    def __init__(self, clips: Sequence[Clip], marks: Sequence[Marks] | None, recipe: Recipe) -> None:
        """Without `marks`, clips are used whole."""
        self._clips, self._marks, self._recipe = clips, marks, recipe
        self._cumulative = np.cumsum(sampling_weights(clips)).tolist()
        self._by_speaker: dict[str, list[int]] = defaultdict(list)
        self._places: dict[tuple[str, str], list[tuple[int, int]]] = defaultdict(list)
        self._frictions: dict[tuple[int, int], tuple[int, int]] = {}
        for index, clip in enumerate(clips):
            self._by_speaker[clip.speaker].append(index)
            for position, sound in enumerate(clip.sounds if marks else ()):
                if (
                    marks
                    and sound in _SWAPPED
                    and (found := friction(clip.takes[0], clip.sounds, marks[index], position))
                ):
                    self._frictions[index, position] = found
                if _is_joint(clip, position) or (index, position) in self._frictions:
                    self._places[clip.speaker, sound].append((index, position))

    def draw(self, seconds: float, random: Random) -> Example | None:
        """Speech that lasts at most `seconds` when played. None if what was drawn is too long."""
        index = self._any_clip(random)
        rate = self._rate(self._clips[index], random)
        room = int(seconds * rate * SAMPLE_RATE)
        tape = _Tape(take=int(random.random() < 0.3 * self._recipe.augmentation))
        remix = random.random() < self._recipe.remix
        for _ in range(12):
            fitted = self._add_words(tape, index, room, remix, random)
            if not tape.sounds:
                return None
            if not fitted and random.random() < 0.5:
                break
            index = random.choice(self._by_speaker[self._clips[index].speaker])
        return Example(np.concatenate(tape.pieces)[:room], tape.sounds, rate)

    def _any_clip(self, random: Random) -> int:
        return random.choices(range(len(self._clips)), cum_weights=self._cumulative)[0]

    def _rate(self, clip: Clip, random: Random) -> float:
        """Recitation is brought up to the pace of talk, and talk down to a learner's."""
        wanted = float(np.exp(random.uniform(*np.log(_SOUNDS_PER_S))))
        rate = (wanted / clip.sounds_per_s) ** random.uniform(0.3, 1) * random.uniform(0.9, 1.15)
        return float(min(max(rate, _RATES[0]), _RATES[1]))

    def _add_words(self, tape: _Tape, index: int, room: int, remix: bool, random: Random) -> bool:
        """Appends whole words from the clip on, while they fit. False if none did."""
        clip = self._clips[index]
        skip = random.randrange(_MARGIN * 3 // 4) if tape.pieces else 0
        if self._marks is None:
            if tape.length + clip.length - skip > room:
                return False
            tape.add(clip, skip, clip.length)
            tape.sounds += clip.sounds
            return True
        position = 0
        if clip.length > room - tape.length and random.random() < 0.8:
            position = random.choice(clip.word_starts)
        plan, sounds = self._walk(index, position, skip, room - tape.length - _MARGIN * 3 // 2, remix, random)
        if not sounds:
            return False
        if position:
            tape.add_samples(np.zeros(_MARGIN - skip, np.float32))
        for piece in plan:
            tape.add(*piece)
        tape.sounds += sounds
        return True

    def _walk(
        self, index: int, position: int, skip: int, room: int, remix: bool, random: Random
    ) -> tuple[list[tuple[Clip, int, int]], list[str]]:
        plan: list[tuple[Clip, int, int]] = []
        sounds: list[str] = []
        fitting: tuple[list[tuple[Clip, int, int]], list[str]] = ([], [])
        start = self._before(index, position, 90) if position else skip
        used = 0
        while True:
            clip = self._clips[index]
            sound = clip.sounds[position]
            if remix and _is_joint(clip, position) and random.random() < _JUMP_CHANCE:
                plan.append((clip, start, self._inside(index, position)))
                used += plan[-1][2] - start
                stranger = random.random() < _STRANGER_CHANCE
                speaker = self._clips[self._any_clip(random)].speaker if stranger else clip.speaker
                index, position = random.choice(self._places.get((speaker, sound)) or [(index, position)])
                clip, start = self._clips[index], self._inside(index, position)
            elif (index, position) in self._frictions and random.random() < self._recipe.swap:
                donor_sound = random.choice(_SWAPPED)
                if donors := self._places.get((clip.speaker, donor_sound)):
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
        """A point before a word. Its first consonant is emitted near its end, so it begins some way ahead."""
        assert self._marks is not None
        before, own = self._marks[index][position - 1], self._marks[index][position]
        return max((before[1] + own[0]) // 2, own[0] - lead_ms * _MS)

    def _inside(self, index: int, position: int) -> int:
        """A point within a vowel."""
        assert self._marks is not None
        own, after = self._marks[index][position], self._marks[index][position + 1]
        return own[0] + min((after[0] - own[0]) * 2 // 5, 150 * _MS)


def _is_joint(clip: Clip, position: int) -> bool:
    """A vowel that is sure to run into the next sound, with no pause."""
    following = position + 1
    return (
        is_vowel(clip.sounds[position]) and following < len(clip.sounds) and following not in clip.word_starts
    )
