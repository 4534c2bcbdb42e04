"""A vowel said inside a consonant cluster: *katiir* for *ktiir*."""

import math
from dataclasses import replace

from arabscore.scoring.take import Sounds, Take

INSERTED = "inserted"
_GLIDES = ("w", "j")


def cap_broken_clusters(take: Take, sounds: Sounds) -> Sounds:
    if not take.on("vowel_insertion"):
        return sounds
    return tuple(
        replace(sound, score=min(sound.score, take.knobs.insertion_score_cap), measured=INSERTED)
        if _must_stay_closed(take, index) and _vowel_before(take, index)
        else sound
        for index, sound in enumerate(sounds)
    )


def _must_stay_closed(take: Take, index: int) -> bool:
    """Whether the token is the second of two consonants that a native would not part."""
    tokens = take.target.tokens
    if (
        index < 2 or tokens[index].is_vowel or tokens[index - 1].is_vowel
    ):  # a sentence's first cluster is free
        return False
    first, second = tokens[index - 1], tokens[index]
    word, position = second.places[0]
    if first.places[-1][0] != word or first.symbol in _GLIDES or second.symbol in _GLIDES:
        return False
    ends_word = all(token.word != word for token in tokens[index + 1 : index + 2])
    outer = (tokens[index - 2] if position > 1 else None, None if ends_word else tokens[index + 1])
    of_three = first.is_doubled or any(token and token.word == word and not token.is_vowel for token in outer)
    # Natives say *binit* and *xubiz*.
    return not (take.on("helping_vowel") and (ends_word or of_three))


def _vowel_before(take: Take, index: int) -> bool:
    between = take.heard.log_posteriors[take.spans[index - 1][1] : take.spans[index][0]]
    voweled = take.heard.vocabulary.vowels[between.argmax(axis=1)]
    clear = between.max(axis=1) >= math.log(max(take.knobs.insertion_min_peak, 1e-9))
    return bool((voweled & clear).sum() >= take.knobs.insertion_min_frames)
