"""The peak judge: goodness of pronunciation from the highest posteriors in a token's window."""

import math

import numpy as np

from arabscore.scoring.align import BLANK, LOG_FLOOR
from arabscore.scoring.knobs import Knobs
from arabscore.scoring.result import DROPPED
from arabscore.scoring.rules import rules
from arabscore.scoring.take import Scored, Sounds, Take


def judge_by_peaks(take: Take) -> Sounds:
    return tuple(_judge(take, index) for index in range(len(take.spans)))


def confidence(p_target: float, knobs: Knobs) -> float:
    return min(1.0, p_target / knobs.confident_peak)


def gop_score(gop: float, p_target: float, knobs: Knobs) -> float:
    return 100 * math.exp(knobs.leniency * gop) * math.sqrt(confidence(p_target, knobs))


def _judge(take: Take, index: int) -> Scored:
    tokens, knobs, vocabulary = take.target.tokens, take.knobs, take.heard.vocabulary
    token = tokens[index]
    peaks = take.extended[slice(*take.window(index))].max(axis=0)
    target = float(peaks[take.target.labels[index]])
    # A neighbour's sound in the window is coarticulation, not a mistake.
    others = peaks[: len(vocabulary.sounds)].copy()
    others[
        [BLANK, *(column for near in tokens[max(0, index - 1) : index + 2] for column in near.members)]
    ] = LOG_FLOOR
    competitor = int(np.argmax(others))
    gop = min(0.0, target - float(others[competitor]))
    p_target, p_competitor = math.exp(target), math.exp(others[competitor])

    heard: str | None
    if p_target < knobs.deleted_peak and p_competitor < knobs.deleted_comp:
        heard, against = DROPPED, math.log(knobs.deleted_peak) - target
    else:
        heard, against = vocabulary.names[competitor] if gop < 0 else None, -gop
    return Scored(
        token,
        score=gop_score(gop, p_target, knobs),
        heard=heard,
        against=against,
        margin=rules().margin(token, heard) if heard and take.on("margins") else 0.0,
        evidence={
            "p_target": p_target,
            "competitor": vocabulary.names[competitor],
            "p_competitor": p_competitor,
            "gop": gop,
            "confidence": confidence(p_target, knobs),
        },
    )
