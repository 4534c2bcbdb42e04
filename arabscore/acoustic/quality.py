"""Measures of a recording that do not depend on what was said."""

from dataclasses import dataclass

import numpy as np

from arabscore.acoustic.audio import SAMPLE_RATE, Samples
from arabscore.acoustic.spectrum import BIN_HZ, power_spectrum
from arabscore.acoustic.trim import ENVELOPE_HOP, Speech, envelope

_AROUND_S = 0.5


@dataclass(frozen=True)
class Quality:
    snr_db: float
    """How far the loud frames stand above the quiet ones, between 300 and 4000 Hz."""
    level_db: float
    """Of the loudest 20 ms, against full scale."""
    dullness_db: float
    """How much weaker the band above 2 kHz, which tells ħ from x and s from f, is than the one below."""
    clipped_share: float
    """Of the loud samples, those near the peak. A codec rounds flat tops off, so this counts from 70%."""


def measure_quality(recording: Samples, speech: Speech) -> Quality:
    start = max(0, int((speech.start_s - _AROUND_S) * SAMPLE_RATE))
    samples = recording[start : int((speech.start_s + _AROUND_S) * SAMPLE_RATE) + len(speech.samples)]
    power = power_spectrum(samples)

    def band_db(low_hz: float, high_hz: float) -> Samples:
        band = power[:, slice(*np.searchsorted(BIN_HZ, (low_hz, high_hz)))]
        return np.asarray(10 * np.log10(band.sum(axis=1) + 1e-10))

    quiet_db, loud_db = np.quantile(band_db(300, 4000), (0.1, 0.95))
    level = envelope(speech.samples)
    loud = np.abs(speech.samples[np.repeat(level >= 0.1 * level.max(), ENVELOPE_HOP)[: len(speech.samples)]])
    return Quality(
        snr_db=float(loud_db - quiet_db),
        level_db=float(20 * np.log10(envelope(samples).max())),
        dullness_db=float(np.quantile(band_db(100, 2000), 0.95) - np.quantile(band_db(2000, 8000), 0.95)),
        clipped_share=float(np.mean(loud >= 0.7 * np.quantile(loud, 0.99))),
    )
