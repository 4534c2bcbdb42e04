"""A model's symbols, pooled into one column a sound."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arabscore.errors import ModelError
from arabscore.phonology.sounds import FALLBACKS, NAMEABLE, base, is_long, is_vowel
from arabscore.scoring.align import LOG_FLOOR, Floats
from arabscore.scoring.result import DROPPED, OTHER

_SILENT_SYMBOLS = ("<s>", "</s>", "<pad>", "[PAD]", "|", " ")


class Vocabulary:
    def __init__(self, symbols: Sequence[str], blank: int) -> None:
        sounds = [
            DROPPED if index == blank or symbol in _SILENT_SYMBOLS else base(symbol)
            for index, symbol in enumerate(symbols)
        ]
        self.sounds = (DROPPED, *sorted(set(sounds) - {DROPPED}))
        """One a column. The blank comes first, and is named as what it is when it wins: a dropped sound."""
        self._columns = {sound: column for column, sound in enumerate(self.sounds)}
        self.names = tuple(sound if sound in NAMEABLE or sound == DROPPED else OTHER for sound in self.sounds)
        self.vowels = np.array([is_vowel(sound) for sound in self.sounds])
        columns = np.array([self._columns[sound] for sound in sounds])
        self._order = np.argsort(columns, kind="stable")
        self._group_starts = np.searchsorted(columns[self._order], np.arange(len(self.sounds)))
        vowels = np.array([is_vowel(sound) for sound in sounds])
        self._long = vowels & np.array([is_long(symbol) for symbol in symbols])
        self._short = vowels & ~self._long

    def merge(self, log_posteriors: NDArray[np.floating]) -> Floats:
        """A correct t must not lose to its own allophone t̪, so each sound's spellings are summed."""
        ordered = np.maximum(log_posteriors[:, self._order].astype(np.float64), LOG_FLOOR)
        return np.logaddexp.reduceat(ordered, self._group_starts, axis=1)

    def length_odds(self, log_posteriors: NDArray[np.floating]) -> Floats | None:
        """For each frame, the log-odds of a long vowel against a short one, which `merge` pools away."""
        if not self._long.any():
            return None
        long, short = (
            np.exp(log_posteriors[:, kind]).sum(axis=1) + 1e-9 for kind in (self._long, self._short)
        )
        return np.asarray(np.log(long / short), dtype=np.float64)

    def has(self, sound: str) -> bool:
        return sound in self._columns

    def column(self, sound: str) -> int:
        """The sound's own column, or else its stand-in's."""
        for candidate in (sound, *FALLBACKS.get(sound, ())):
            if candidate in self._columns:
                return self._columns[candidate]
        raise ModelError(f"The model has no symbol for the sound {sound}, and none that can stand in for it.")

    def members(self, accepted: Sequence[str]) -> tuple[int, ...]:
        """The columns that count as a sound which may be said in any of these ways."""
        others = (sound for sound in accepted[1:] if any(map(self.has, (sound, *FALLBACKS.get(sound, ())))))
        return tuple(sorted({self.column(sound) for sound in (accepted[0], *others)}))

    @property
    def fallbacks(self) -> dict[str, str]:
        """Sounds that are scored as another. The contrast between the two cannot be heard."""
        lacking = {sound: list(filter(self.has, stand_ins)) for sound, stand_ins in FALLBACKS.items()}
        return {sound: found[0] for sound, found in lacking.items() if found and not self.has(sound)}
