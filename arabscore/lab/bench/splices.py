"""Errors made in the audio. A changed text cannot show whether the model guesses a sound from the
word around it; the same word with another fricative cut in can.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from arabscore.acoustic.audio import SAMPLE_RATE, Samples, decode
from arabscore.lab.bench.texts import Sample
from arabscore.lab.friction import friction
from arabscore.scoring import pipeline
from arabscore.scoring.heard import FRAME_S
from arabscore.scoring.knobs import Knobs
from arabscore.scoring.options import Options

# (figure, the sound that is cut out, the sound that is put in). The controls should not be flagged.
_SPLICES = (
    ("spliced_caught.x for ħ", "ħ", "x"),
    ("spliced_caught.s for sˤ", "sˤ", "s"),
    ("spliced_control_flagged.ħ for ħ", "ħ", "ħ"),
    ("spliced_control_flagged.sˤ for sˤ", "sˤ", "sˤ"),
)
_DONORS_PER_HOST = 4
_FADE = np.linspace(0, 1, SAMPLE_RATE // 200, dtype=np.float32)


@dataclass(frozen=True, eq=False)
class _Cut:
    sample: Sample
    audio: Samples
    word: int
    start: int
    end: int


@dataclass(frozen=True, eq=False)
class Splice:
    figure: str
    host: Sample
    word: int
    sound: str
    audio: Samples


def splices(samples: Sequence[Sample]) -> Iterator[Splice]:
    """Each clear ħ and sˤ, with fricatives from the same speaker's other clips."""
    cuts: dict[tuple[str, str], list[_Cut]] = defaultdict(list)
    for sample in samples:
        for sound, cut in _cuts(sample):
            cuts[sample.row.speaker, sound].append(cut)
    for figure, removed, inserted in _SPLICES:
        for (speaker, sound), hosts in cuts.items():
            for number, host in enumerate(hosts if sound == removed else ()):
                donors = [cut for cut in cuts.get((speaker, inserted), ()) if cut.sample is not host.sample]
                for offset in range(min(_DONORS_PER_HOST, len(donors))):
                    donor = donors[(number + offset) % len(donors)]
                    yield Splice(figure, host.sample, host.word, sound, _join(host, donor))


def _cuts(sample: Sample) -> Iterator[tuple[str, _Cut]]:
    wanted = {sound for _, *pair in _SPLICES for sound in pair}
    if wanted.isdisjoint(sample.row.ipa.split()) or not sample.heard.greedy:
        return
    take, _ = pipeline.align(sample.heard, sample.phrase, Knobs(), Options())
    if take is None:
        return
    audio = decode(sample.row.audio.read_bytes())
    audio /= np.abs(audio).max()
    edges = (
        ((sample.heard.start_s + np.array(take.spans) * FRAME_S) * SAMPLE_RATE).round().clip(0, len(audio))
    )
    marks = [(int(start), int(end)) for start, end in edges]
    tokens = take.target.tokens
    for position, token in enumerate(tokens):
        alone = sample.variant.words[token.word].phonemes.count(token.phoneme) == 1
        if (
            token.symbol in wanted
            and alone
            and (found := friction(audio, [t.phoneme for t in tokens], marks, position))
        ):
            yield token.symbol, _Cut(sample, audio, token.word, *found)


def _join(host: _Cut, donor: _Cut) -> Samples:
    joined = host.audio[: host.start]
    for piece in (donor.audio[donor.start : donor.end], host.audio[host.end :]):
        fade = _FADE[: min(len(joined), len(piece))]
        kept = len(joined) - len(fade)
        joined = np.concatenate(
            [joined[:kept], joined[kept:] * (1 - fade) + piece[: len(fade)] * fade, piece[len(fade) :]]
        )
    return joined
