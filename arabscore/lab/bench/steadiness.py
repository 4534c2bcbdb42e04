"""How far a take's score moves when it is slower, or has noise behind it."""

import numpy as np

from arabscore.acoustic.audio import Samples, decode
from arabscore.acoustic.encode import voice_note
from arabscore.acoustic.trim import envelope
from arabscore.lab.bench.figures import Kind, Tally
from arabscore.lab.bench.texts import Sample
from arabscore.scorer import Scorer
from arabscore.scoring.options import Options

_TEMPO = 0.8
_SNR_DB = 15


def with_noise(audio: Samples, noise: Samples, snr_db: float, random: np.random.Generator) -> Samples:
    """The speech's level is taken over the frames that have speech."""
    level = envelope(audio)
    speech_rms = np.sqrt(np.mean(level[level >= 0.05 * level.max()] ** 2))
    piece = noise.take(np.arange(len(audio)) + random.integers(len(noise)), mode="wrap")
    mixed = audio + piece * (speech_rms / (piece.std() + 1e-9) * 10 ** (-snr_db / 20))
    return np.asarray(mixed / max(1, np.abs(mixed).max()), dtype=np.float32)


def measure_steadiness(
    scorer: Scorer,
    sample: Sample,
    noise: Samples,
    random: np.random.Generator,
    options: Options,
    tally: Tally,
) -> None:
    """A take that loses its score has moved by all of it."""
    before = scorer.grade(sample.heard, sample.phrase, options).score
    if before is None:
        return
    audio = decode(sample.row.audio.read_bytes())
    changed = {
        "slower": voice_note(audio, tempo=_TEMPO),
        "noise": voice_note(with_noise(audio, noise, _SNR_DB, random)),
    }
    for name, note in changed.items():
        move = abs((scorer.score(note, sample.phrase, options).score or 0) - before)
        tally.add(f"score_move.{name}", Kind.MEDIAN, move)
        tally.case(move > 10, f"score_moves_over_10.{name}")
