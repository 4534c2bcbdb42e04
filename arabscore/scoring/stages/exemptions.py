"""What a model hears as a mistake, but is ordinary native speech."""

from collections.abc import Callable
from dataclasses import replace

from arabscore.phonology.sounds import VOICELESS
from arabscore.scoring.result import DROPPED
from arabscore.scoring.take import Scored, Sounds, Take
from arabscore.scoring.tokens import Token

_NEAR_VOWELS = ({"i", "e"}, {"u", "o"}, {"a", "ə", "e"})


def exempt(take: Take, sounds: Sounds) -> Sounds:
    return tuple(_exempt(take, index, sound) for index, sound in enumerate(sounds))


def is_judged_u(take: Take, index: int) -> bool:
    """The one short vowel that is judged: Hebrew speakers reduce a u after a consonant to a shva."""
    tokens = take.target.tokens
    token, before = tokens[index], tokens[index - 1]
    follows_consonant = index > 0 and not before.is_vowel and before.places[-1][0] == token.word
    return token.symbol == "u" and token.is_short_vowel and follows_consonant and take.on("short_u")


def _exempt(take: Take, index: int, sound: Scored) -> Scored:
    for name, applies, in_full in _EXEMPTIONS:
        floor = 100.0 if in_full else take.knobs.near_vowel_floor
        if sound.score < floor and take.on(name) and applies(take, index, sound):
            return replace(sound, score=floor, exemption=name, heard=None if in_full else sound.heard)
    return sound


def _next_word(take: Take, index: int) -> tuple[Token, ...]:
    """The first tokens of the next word, if this token ends its own."""
    tokens = take.target.tokens
    following = tokens[index + 1 : index + 3]
    return following if following and following[0].places[0][1] == 0 else ()


def _glottal_dropped(take: Take, index: int, sound: Scored) -> bool:
    return sound.token.symbol in ("ʔ", "Q") and _weakened(sound)


def _article_vowel_elided(take: Take, index: int, sound: Scored) -> bool:
    word, position = sound.token.places[0]
    if not (sound.token.is_vowel and word and _weakened(sound)):
        return False
    words = take.target.variant.words
    letters = "".join(filter(str.isalpha, words[word].arabic)).replace("ٱ", "ا").replace("إ", "ا")
    opens_word = words[word].phonemes[:position] in ((), ("ʔ",))
    before = take.target.tokens[index - 1 - position]
    return letters.startswith("ال") and opens_word and before.is_vowel


def _near_vowel(take: Take, index: int, sound: Scored) -> bool:
    return any(sound.heard in group and not group.isdisjoint(sound.token.accepted) for group in _NEAR_VOWELS)


def _unmarked_short_vowel(take: Take, index: int, sound: Scored) -> bool:
    return sound.token.is_short_vowel and not is_judged_u(take, index)


def _final_b_devoicing(take: Take, index: int, sound: Scored) -> bool:
    if (sound.token.symbol, sound.heard) != ("b", "p"):
        return False
    return any(onset.accepted[0] in VOICELESS for onset in _next_word(take, index)[:1])


def _word_final_vowel_linking(take: Take, index: int, sound: Scored) -> bool:
    onset = [token for token in _next_word(take, index) if token.accepted[0] != "ʔ"]
    return sound.token.is_short_vowel and _weakened(sound) and bool(onset) and onset[0].is_vowel


def _weakened(sound: Scored) -> bool:
    """Dropped, or so faint that leaving it out is the nearest other reading."""
    return (sound.heard or sound.evidence["competitor"]) == DROPPED


# (toggle, test, whether the sound then scores in full). The first that applies wins.
_EXEMPTIONS: tuple[tuple[str, Callable[[Take, int, Scored], bool], bool], ...] = (
    ("glottal_dropped", _glottal_dropped, True),
    ("article_vowel_elided", _article_vowel_elided, True),
    ("near_vowel", _near_vowel, False),
    ("unmarked_short_vowel", _unmarked_short_vowel, False),
    ("final_b_devoicing", _final_b_devoicing, True),
    ("word_final_vowel_linking", _word_final_vowel_linking, False),
)
