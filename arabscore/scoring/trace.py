"""The diagnostic views: the heat map, and the trace of what each stage made of each sound."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from typing import Any

import numpy as np

from arabscore.scoring.feedback import check_for, realised
from arabscore.scoring.heard import FRAME_S
from arabscore.scoring.recording import doubt
from arabscore.scoring.result import Heatmap, Tip
from arabscore.scoring.take import Scored, Sounds, Take
from arabscore.scoring.tokens import Target

_MAX_COLUMNS = 180
_SHOWN_FROM = math.log(0.15)


def heatmap(take: Take) -> Heatmap:
    """The phrase's sounds in order, then any other that was heard with some strength."""
    posteriors = take.heard.log_posteriors
    peaks = posteriors.max(axis=0)
    expected = [max(token.members, key=lambda column: peaks[column]) for token in take.target.tokens]
    rows = list(dict.fromkeys([*expected, *(int(c) for c in np.flatnonzero(peaks >= _SHOWN_FROM) if c)]))
    pool = math.ceil(len(posteriors) / _MAX_COLUMNS)
    pooled = np.maximum.reduceat(posteriors[:, rows], np.arange(0, len(posteriors), pool), axis=0)
    values = tuple(tuple(row) for row in np.exp(pooled).T.round(3).tolist())
    return Heatmap(tuple(take.heard.vocabulary.sounds[row] for row in rows), values, pool * FRAME_S)


def trace(
    take: Take,
    candidates: Sequence[tuple[Target, float]],
    stages: Mapping[str, Sounds],
    tips: Sequence[Tip],
    issues: Sequence[Scored],
    sentence: Mapping[str, Any],
) -> dict[str, Any]:
    final = list(stages.values())[-1]
    tip_keys = {tip.key for tip in tips}
    tokens = []
    for index, sound in enumerate(final):
        check = check_for(take, sound)
        tokens.append(
            {
                "ipa": sound.token.phoneme,
                "symbol": sound.token.symbol,
                "word": sound.token.word,
                "span": list(take.spans[index]),
                "window": list(take.window(index)),
                "realised": realised(take, index),
                **sound.evidence,
                "heard": sound.heard,
                "margin": {"needed": sound.margin, "got": sound.against},
                "stages": {name: sounds[index].score for name, sounds in stages.items()},
                "exemption": sound.exemption,
                "measured": sound.measured,
                "length": sound.length,
                "baseline": sound.baseline,
                "floor": sound.floor,
                "flagged": sound.flagged,
                "rule": check.rule if check else None,
                "tip": bool(check and check.key in tip_keys),
                "issue": sound in issues,
            }
        )
    return {
        "frames": len(take.extended),
        "frame_s": FRAME_S,
        "start_s": take.heard.start_s,
        "recording": {
            **(asdict(take.heard.quality) if take.heard.quality else {}),
            "doubt": doubt(take.heard),
        },
        "knobs": asdict(take.knobs),
        "off": sorted(take.options.off),
        "candidates": [
            {
                "ipa": target.variant.ipa,
                "log_prob": log_prob if log_prob > -math.inf else None,
                "chosen": target is take.target,
            }
            for target, log_prob in candidates
        ],
        "tokens": tokens,
        "sentence": dict(sentence),
    }
