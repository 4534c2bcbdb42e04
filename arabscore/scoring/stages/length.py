"""Long vowels and doubled consonants, which CTC hears as short and single, timed against the speaker's tempo.

A vowel is emitted at its start and a consonant near its end. So what the alignment can time is a
rhyme: a vowel with the consonant after it.
"""

from dataclasses import replace
from itertools import pairwise
from statistics import median

from arabscore.scoring.take import Scored, Sounds, Take

SHORTENED = "shortened"
# How much longer than a plain rhyme each makes it.
_LONG_VOWEL = 0.7
_DOUBLED = 0.6
_MIN_RHYMES = 3
"""With fewer there is no tempo to speak of."""


def time_lengths(take: Take, sounds: Sounds) -> Sounds:
    """Gives each long vowel and doubled consonant its `length`. Only a vowel can get a tip:
    timing alone cannot tell a single consonant from a native's doubled one often enough.
    """
    rhymes = _rhymes(take)
    if len(rhymes) < _MIN_RHYMES:
        return sounds
    timed = list(sounds)
    for index, own in rhymes.items():
        vowel, consonant = sounds[index : index + 2]
        if vowel.token.is_short_vowel and not consonant.token.is_doubled:
            continue
        length = own / median(frames for other, frames in rhymes.items() if other != index)
        if consonant.token.is_doubled:
            timed[index + 1] = replace(consonant, length=length)
        if not vowel.token.is_short_vowel:
            timed[index] = _judge_vowel(take, index, replace(vowel, length=length))
    return tuple(timed)


def _rhymes(take: Take) -> dict[int, float]:
    """By the vowel's index: the frames that the rhyme would have taken as a plain one."""
    tokens, spans = take.target.tokens, take.spans
    return {
        index: (spans[index + 1][1] - spans[index][0])
        / (1 + _LONG_VOWEL * (not vowel.is_short_vowel) + _DOUBLED * after.is_doubled)
        for index, (vowel, after) in enumerate(pairwise(tokens))
        if vowel.is_vowel and not after.is_vowel and after.word == vowel.word
    }


def _judge_vowel(take: Take, index: int, sound: Scored) -> Scored:
    """The clock and the model's own ear for length must agree: each alone faults too many natives."""
    odds, knobs = take.heard.length_odds, take.knobs
    if odds is None or sound.length is None or not (knobs.short_vowel_length and take.on("vowel_length")):
        return sound
    sounds_short = odds[slice(*take.spans[index])].mean() < -knobs.short_vowel_nats
    if sounds_short and sound.length < knobs.short_vowel_length and sound.score >= knobs.flag_below:
        return replace(sound, score=min(sound.score, knobs.short_vowel_score_cap), measured=SHORTENED)
    return sound
