"""What a sentence's sounds leave unsaid: stress, the colour of vowels, and pauses."""

from dataclasses import dataclass

from arabscore.phonology.phrase import Variant, Word
from arabscore.phonology.sounds import is_vowel
from arabscore.voices.stress import stressed_vowel

_MARKS = {"،": ",", "؛": ",", ",": ",", ";": ",", ":": ",", "؟": "?", "?": "?", "!": "!", ".": ".", "…": "."}


@dataclass(frozen=True)
class Segment:
    sound: str
    doubled: bool = False
    stressed: bool = False


@dataclass(frozen=True)
class SpokenWord:
    segments: tuple[Segment, ...]
    mark: str
    """The punctuation after it, as one of `,.?!`. The last word always has one."""


def spoken_words(variant: Variant) -> list[SpokenWord]:
    last = len(variant.words) - 1
    return [
        SpokenWord(_segments(word), _mark(word, number == last)) for number, word in enumerate(variant.words)
    ]


def _segments(word: Word) -> tuple[Segment, ...]:
    stress = stressed_vowel(word)
    segments: list[Segment] = []
    for index, sound in enumerate(word.phonemes):
        if segments and segments[-1] == Segment(sound) and not is_vowel(sound):
            segments[-1] = Segment(sound, doubled=True)
        else:
            segments.append(Segment(sound, stressed=index == stress))
    return tuple(segments)


def _mark(word: Word, last: bool) -> str:
    marks = [_MARKS[char] for char in word.arabic[1:] if char in _MARKS]
    return "?" if "?" in marks else marks[-1] if marks else "." if last else ""
