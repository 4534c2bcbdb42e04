"""How much likelier each sound is in one manifest than in all of them.

Only the Arabic recordings have a ħ, and most are from studios. A network learns from that to expect no ħ
from a home microphone. Adding a manifest's odds to the outputs during training leaves it less to gain
by telling the manifests apart.
"""

from collections import Counter
from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from arabscore.lab.training.corpus import Clip, sampling_weights
from arabscore.lab.training.recipe import Recipe


class Priors:
    def __init__(self, clips: Sequence[Clip], symbols: Sequence[str], recipe: Recipe) -> None:
        """Past the recipe's limits the head must learn that a sound is absent: that Greek x is no ħ."""
        ids = {symbol: index for index, symbol in enumerate(symbols)}
        counts = {source: np.full(len(symbols), 1e-12) for source in {clip.source for clip in clips}}
        for clip, weight in zip(clips, sampling_weights(clips), strict=True):
            np.add.at(counts[clip.source], [ids[sound] for sound in clip.sounds], weight / len(clip.sounds))
        pooled = np.sum([counts[source] for source in sorted(counts)], axis=0)
        self._odds = {source: own / own.sum() * pooled.sum() / pooled for source, own in counts.items()}
        self._limit_nats = np.array(
            [recipe.emphatic_prior_nats if "ˤ" in symbol else recipe.prior_nats for symbol in symbols]
        )

    def log_odds(self, sources: Counter[str]) -> NDArray[np.float32]:
        """For an example that is joined from these manifests. The blank's are 0."""
        odds = np.average([self._odds[source] for source in sources], axis=0, weights=list(sources.values()))
        odds[0] = 1
        return np.asarray(np.log(odds).clip(-self._limit_nats, self._limit_nats), dtype=np.float32)
