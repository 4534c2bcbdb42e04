"""Whether a recording can be judged at all. The answer does not depend on the phrase."""

import numpy as np

from arabscore.scoring.heard import Heard
from arabscore.scoring.knobs import Knobs
from arabscore.scoring.options import Options
from arabscore.scoring.result import Problem

_QUIET_ROOM_DB = -40


def find_problem(heard: Heard, knobs: Knobs, options: Options) -> Problem | None:
    """A bad recording is never judged, and a poor one only if the model is sure of what it heard."""
    if heard.problem:
        return heard.problem
    quality = heard.quality
    if quality and "recording_check" not in options.off:
        if quality.snr_db < knobs.snr_bad_db and quality.level_db < _QUIET_ROOM_DB:
            return Problem.SILENT
        sure = bool(heard.greedy) and doubt(heard) < knobs.doubt_nats
        if quality.clipped_share > (knobs.clipped_bad_share if sure else knobs.clipped_poor_share):
            return Problem.CLIPPED
        if quality.snr_db < (knobs.snr_bad_db if sure else knobs.snr_poor_db):
            return Problem.NOISY
        if quality.dullness_db > (knobs.dullness_bad_db if sure else knobs.dullness_poor_db):
            return Problem.MUFFLED
    return None if heard.greedy else Problem.SILENT


def doubt(heard: Heard) -> float:
    """The entropy of which sound it is, in nats, averaged over the frames by how surely they hold one.
    A wrong sound that is said clearly adds none.
    """
    log_sounds = heard.log_posteriors[:, 1:]
    sounds = np.exp(log_sounds)
    any_sound = sounds.sum(axis=1, keepdims=True) + 1e-12
    return float(-(sounds * (log_sounds - np.log(any_sound))).sum() / any_sound.sum())
