"""Whisper's log-mel input, for audio of any length."""

from functools import cache

import numpy as np

from arabscore.acoustic.audio import SAMPLE_RATE, Samples

WINDOW = 400
HOP = 160
BINS = WINDOW // 2 + 1
MELS = 80
BIN_HZ = np.linspace(0, SAMPLE_RATE / 2, BINS)
HANN = np.hanning(WINDOW + 1)[:-1].astype(np.float32)


@cache
def mel_filters() -> Samples:
    """Slaney's filter bank, (bins, mels): linear up to 1 kHz (mel 15), logarithmic above."""
    log_step = np.log(6.4) / 27
    mels = np.linspace(0, 15 + np.log(SAMPLE_RATE / 2000) / log_step, MELS + 2)
    edges_hz = np.where(mels < 15, mels * 200 / 3, 1000 * np.exp(log_step * (mels - 15)))
    triangles = [np.interp(BIN_HZ, edges_hz[mel : mel + 3], (0, 1, 0)) for mel in range(MELS)]
    return np.asarray(np.stack(triangles, axis=1) * 2 / (edges_hz[2:] - edges_hz[:-2]), dtype=np.float32)


def power_spectrum(samples: Samples) -> Samples:
    """(frames, bins), a frame each 10 ms."""
    padded = np.pad(samples, WINDOW // 2, mode="reflect")
    frames = np.lib.stride_tricks.sliding_window_view(padded, WINDOW)[::HOP][:-1]
    return np.asarray(np.abs(np.fft.rfft(frames * HANN)) ** 2, dtype=np.float32)


def log_mel(samples: Samples) -> Samples:
    """(frames, mels)."""
    # The filters are sparse, and `@` would wake BLAS's spinning threads to compete with the model's.
    mels, bins = np.nonzero(mel_filters().T)
    weighted = power_spectrum(samples)[:, bins] * mel_filters()[bins, mels]
    mel = np.add.reduceat(weighted, np.searchsorted(mels, np.arange(MELS)), axis=1)
    level = np.log10(np.maximum(mel, 1e-10))
    return np.asarray((np.maximum(level, level.max() - 8) + 4) / 4, dtype=np.float32)
