"""Calibration: mishearings that a teacher, or the model's own folder, has ruled on."""

from dataclasses import replace

from arabscore.scoring.result import DROPPED
from arabscore.scoring.take import Scored, Sounds, Take


def raise_to_floors(take: Take, sounds: Sounds) -> Sounds:
    return tuple(_raise(take, sound) if sound.heard and take.on("calibration") else sound for sound in sounds)


def _raise(take: Take, sound: Scored) -> Scored:
    token = sound.token
    rulings = (
        rule.floor
        for phrase in (take.phrase, None)
        for expected in (token.symbol, token.phoneme)
        for rule in take.options.floors
        if (rule.expected, rule.heard, rule.phrase) == (expected, sound.heard, phrase)
    )
    if (floor := next(rulings, None)) is not None:
        return replace(sound, score=floor, floor=floor) if floor > sound.score else sound
    if (token.symbol, sound.heard) == ("ʕ", DROPPED):
        return replace(sound, score=max(sound.score, take.knobs.dropped_ayin_floor))
    return sound
