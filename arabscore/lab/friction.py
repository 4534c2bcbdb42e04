"""Finds the stretch of a voiceless fricative, so that it can be cut out and another put in."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arabscore.acoustic.audio import SAMPLE_RATE
from arabscore.acoustic.spectrum import BIN_HZ, HOP, power_spectrum
from arabscore.phonology.sounds import is_vowel

Marks = Sequence[tuple[int, int]]
"""For each sound of a recording, the samples [start, end) on which the model emits it."""

_MS = SAMPLE_RATE // 1000
_MIN_CONTRAST_DB = 8
_MIN_FRAMES = 4


def friction(
    samples: NDArray[np.floating], sounds: Sequence[str], marks: Marks, position: int
) -> tuple[int, int] | None:
    """The samples [start, end) of one of the sounds. The model emits a consonant late in it, and the
    fricative is the dip in voicing there. None if there is no clear one.
    """
    mark = marks[position]
    earliest = max(marks[position - 1][1] if position else 0, mark[0] - 220 * _MS)
    latest = min(len(samples), mark[1] + 150 * _MS)
    if position + 1 < len(sounds):
        latest = min(latest, marks[position + 1][0] + 10 * _MS)
        if not is_vowel(sounds[position + 1]):
            latest = min(latest, mark[1] + 50 * _MS)
    origin = max(0, earliest - 50 * _MS)
    power = power_spectrum(samples[origin : latest + 50 * _MS].astype(np.float32)) + 1e-10
    voicing_db = 10 * np.log10(power[:, (BIN_HZ > 70) & (BIN_HZ < 700)].sum(axis=1))
    hiss_db = 10 * np.log10(power[:, BIN_HZ >= 700].sum(axis=1))
    low, high = (earliest - origin) // HOP, min((latest - origin) // HOP, len(power))
    near = slice(max(low, (mark[0] - origin) // HOP - 5), min(high, (mark[1] - origin) // HOP))
    if near.start >= near.stop:
        return None
    centre = near.start + int((hiss_db - voicing_db)[near].argmax())
    contrast_db = voicing_db.max() - voicing_db[centre]
    inside = (voicing_db < voicing_db[centre] + contrast_db / 2) & (hiss_db > hiss_db[centre] - 15)
    start = end = centre
    while start > low and inside[start - 1]:
        start -= 1
    while end < high and inside[end]:
        end += 1
    if contrast_db < _MIN_CONTRAST_DB or end - start < _MIN_FRAMES:
        return None
    return origin + start * HOP, origin + end * HOP
