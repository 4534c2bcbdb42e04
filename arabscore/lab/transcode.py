"""Passes samples through the codec of a voice note."""

import numpy as np

from arabscore.acoustic.audio import Samples
from arabscore.acoustic.encode import ffmpeg, raw_format, voice_note

__all__ = ["through_opus", "voice_note"]


def through_opus(samples: Samples, kbit_s: int) -> Samples:
    """The same length and timing, with the codec's damage."""
    decoded = np.frombuffer(ffmpeg(voice_note(samples, kbit_s), ("-f", "ogg"), raw_format()), np.float32)
    return np.pad(decoded[: len(samples)], (0, max(0, len(samples) - len(decoded))))
