"""How well vowel length and doubling are heard. Sounds that cannot be timed count as not flagged."""

from arabscore.lab.bench.figures import Tally
from arabscore.lab.bench.planting import lengthened_sounds
from arabscore.lab.bench.texts import Sample
from arabscore.phonology.phrase import Phrase
from arabscore.scoring import pipeline
from arabscore.scoring.knobs import Knobs
from arabscore.scoring.options import Options
from arabscore.scoring.stages.length import SHORTENED
from arabscore.scoring.take import Scored, Sounds

# Where there is no tip, the figures are those that a tip under these lengths would have.
_UNDOUBLED_BELOW = 0.7
_SHORTENED_BELOW = 0.9


def measure_lengths(sample: Sample, knobs: Knobs, options: Options, tally: Tally) -> None:
    knobs = knobs.changed({"short_vowel_length": knobs.short_vowel_length or _SHORTENED_BELOW})
    for sound in _scored(sample, sample.phrase, knobs, options):
        if sound.token.is_doubled:
            tally.case(_too_short(sound), "length_false_flags.doubling (no tip)")
        elif sound.token.is_vowel and not sound.token.is_short_vowel:
            tally.case(_too_short(sound), "length_false_flags.long vowel")
    for planted in lengthened_sounds(sample.variant):
        sounds = _scored(sample, planted.phrase, knobs, options)
        caught = any(
            _too_short(sound) for sound in sounds if (planted.word, planted.position) in sound.token.places
        )
        tally.case(
            caught, f"length_caught.{'doubling (no tip)' if planted.group == 'doubling' else 'long vowel'}"
        )


def _scored(sample: Sample, phrase: Phrase, knobs: Knobs, options: Options) -> Sounds:
    take = pipeline.align(sample.heard, phrase, knobs, options)[0] if sample.heard.greedy else None
    return pipeline.run_stages(take)["length"] if take else ()


def _too_short(sound: Scored) -> bool:
    if sound.token.is_vowel:
        return sound.measured == SHORTENED
    return sound.length is not None and sound.length < _UNDOUBLED_BELOW
