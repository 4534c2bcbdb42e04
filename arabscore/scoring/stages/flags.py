"""Which sounds are called mistakes."""

from dataclasses import replace

from arabscore.scoring.rules import rules
from arabscore.scoring.stages.exemptions import is_judged_u
from arabscore.scoring.take import Scored, Sounds, Take


def flag(take: Take, sounds: Sounds) -> Sounds:
    return tuple(
        replace(sound, flagged=True) if _is_mistake(take, index, sound) else sound
        for index, sound in enumerate(sounds)
    )


def _is_mistake(take: Take, index: int, sound: Scored) -> bool:
    token, knobs = sound.token, take.knobs
    if sound.score >= knobs.flag_below_sound.get(token.symbol, knobs.flag_below) or not sound.beyond_margin:
        return False
    return not token.is_vowel or (is_judged_u(take, index) and sound.heard in rules().known_errors(token))
