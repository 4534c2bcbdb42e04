"""A learner does not lose points where the model marks a native down too."""

from dataclasses import replace
from difflib import SequenceMatcher

from arabscore.scoring.options import Baseline
from arabscore.scoring.rules import rules
from arabscore.scoring.take import Scored, Sounds, Take

CHANGES_MEANING = 3


def usable_baselines(take: Take) -> list[Baseline]:
    """Another model's weaknesses say nothing of this one's."""
    return [
        found
        for found in take.options.baselines
        if found.model == take.heard.model and take.on("native_baseline")
    ]


def lift_to_native(take: Take, sounds: Sounds) -> Sounds:
    native: dict[int, float] = {}
    ours = [(sound.token.word, sound.token.symbol) for sound in sounds]
    for baseline in usable_baselines(take):
        theirs = [(word, symbol) for word, symbol, _ in baseline.sounds]
        for start, their_start, size in SequenceMatcher(
            None, ours, theirs, autojunk=False
        ).get_matching_blocks():
            for offset in range(size):
                score = baseline.sounds[their_start + offset][2]
                native[start + offset] = min(score, native.get(start + offset, 100))
    return tuple(_lift(sound, native.get(index, 100)) for index, sound in enumerate(sounds))


def _lift(sound: Scored, native: float) -> Scored:
    if native >= 100 or sound.score >= 100:
        return sound
    # A reference that scores 1 on ħ would turn a Hebrew ח into 100.
    check = rules().known_errors(sound.token).get(sound.heard or "")
    if check and check.severity >= CHANGES_MEANING:
        return sound
    lifted = min(100.0, 100 * sound.score / max(native, 1))
    return replace(sound, score=lifted, baseline=native, measured=sound.measured if lifted < 100 else None)
