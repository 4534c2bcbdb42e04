"""A recording as the model heard it, before any phrase comes into play."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from arabscore.acoustic.quality import Quality
from arabscore.scoring.align import BLANK, Floats
from arabscore.scoring.result import Problem
from arabscore.scoring.vocabulary import Vocabulary

FRAME_S = 0.02


@dataclass(frozen=True)
class Decoded:
    column: int
    frame: int


@dataclass(frozen=True, eq=False)
class Heard:
    model: str
    vocabulary: Vocabulary
    log_posteriors: Floats
    """(frames, the vocabulary's sounds). Without frames when there was too little to listen to."""
    start_s: float = 0.0
    """When the first frame is, in the recording as it was sent."""
    truncated: bool = False
    quality: Quality | None = None
    length_odds: Floats | None = None
    problem: Problem | None = None
    """Why the model was not run, if it was not."""

    @cached_property
    def greedy(self) -> tuple[Decoded, ...]:
        """The likeliest sound of each frame, without repeats and blanks."""
        best = self.log_posteriors.argmax(axis=1)
        starts = np.flatnonzero((best != BLANK) & (np.diff(best, prepend=BLANK) != 0))
        return tuple(Decoded(int(best[frame]), int(frame)) for frame in starts)

    @property
    def sounds(self) -> tuple[str, ...]:
        return tuple(self.vocabulary.sounds[sound.column] for sound in self.greedy)
