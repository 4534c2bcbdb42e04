"""The readings of a word in Arabic letters, the likeliest first."""

import re
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from arabscore.phonology.guesses import Guess, guesses, without_pattern
from arabscore.phonology.likeness import identity, stem_frames
from arabscore.phonology.marks import marks_agree, skeleton
from arabscore.phonology.phrase import Word
from arabscore.phonology.pronounce import Sounds, pronounce
from arabscore.phonology.spelling import misalignments
from bot.imports.choices import Choice, distinct
from bot.imports.cues import Cues
from bot.imports.evidence import contradicts, supporters, surely_meant
from bot.imports.vocabulary import Listed, Vocabulary
from bot.imports.word_list import WordList

# Costs, as in arabscore.phonology.patterns.
_IN_COURSE, _MEANT_IN_COURSE, _IN_LEXICON = -1.5, -5.0, -2.0
_FITS_MEANING, _AGAINST_MEANING, _AGAINST_LETTERS = -1.5, 3.0, 6.0
_ONLY_SPELLED_ALIKE, _HAS_MEANT_STEM = -0.4, -1.5
# Little else has the letters of maktūb. Those after م would start a verb, or mutaṭawwiʕ.
_PASSIVE = re.compile("(?:[بعه]?ال|لل)?م[^اوينهت][^اوي]و[^اويكهش]ة?")
# A participle is sākte, but a noun of those letters may keep its vowel: nāfiða.
_ACTIVE = re.compile("(?:[بعه]?ال|لل)?[^اأوي]ا[^اوي][^اوي]ة")
# They are in the meanings of too many of the course's words to name a root.
_HELPING = re.compile("be|am|are|was|been|being|have|has|had|do|may|that|here|with|sb|sth")


@dataclass(frozen=True)
class Context:
    """What is known while a wording is read."""

    vocabulary: Vocabulary
    lexicon: WordList
    cues: Cues
    unexplained: bool = True
    """The meaning names something that none of the wording's words means in the course."""
    is_alone: bool = False
    """The wording is one word."""


def arabic_choice(arabic: str, context: Context, fits: Callable[[Sounds], bool] = lambda _: True) -> Choice:
    """`fits` is for what Hebrew letters beside the word tell."""
    vocabulary = context.vocabulary
    if by_rule := pronounce(arabic):
        sounds = vocabulary.exception(arabic, by_rule) or by_rule
        return Choice(arabic, (Word(arabic, sounds),), "rule" if sounds == by_rule else "course")
    listed = vocabulary.listed(arabic)
    fitting = [each for each in listed if fits(each.sounds) or each.is_grammar]
    cues, is_alone = context.cues, context.is_alone
    if sure := surely_meant(fitting, cues, context.unexplained, by_letters=True, is_alone=is_alone):
        return Choice(arabic, (Word(arabic, sure.sounds),), "course")
    ranked = sorted(
        costed(arabic, listed, context), key=lambda g: g.cost + _AGAINST_LETTERS * (not fits(g.sounds))
    )
    readings = distinct(word for guess in ranked if can_be(word := Word(arabic, guess.sounds)))
    if not listed and readings and _has_one_pattern(arabic, cues) and fits(readings[0].phonemes):
        return Choice(arabic, readings[:1], "rule")
    return Choice(arabic, readings, "given", doubtful=True)


def _has_one_pattern(arabic: str, cues: Cues) -> bool:
    describes = any((term.verb_forms or term.is_adjective) and not term.is_noun for term in cues.terms)
    return bool(_PASSIVE.fullmatch(skeleton(arabic)) or (describes and _ACTIVE.fullmatch(skeleton(arabic))))


def can_be(word: Word) -> bool:
    return marks_agree(word) and not misalignments(word)


def costed(
    arabic: str, listed: list[Listed], context: Context, *, patterns_only: bool = False
) -> Iterator[Guess]:
    """Every reading of the letters, in no order and with repeats. `listed` are the course's."""
    cues = context.cues
    for each in listed:
        cost = _MEANT_IN_COURSE if supporters(each, cues) else _IN_COURSE
        if not supporters(each, cues) and context.unexplained and cues.terms:
            cost = _ONLY_SPELLED_ALIKE + each.is_derived
        if each.is_noun and any(term.persons and term.verb_forms for term in supporters(each, cues)):
            cost = _IN_COURSE
        yield Guess(each.sounds, _AGAINST_MEANING if contradicts(each, cues) else cost)

    def stems(spelling: str) -> list[Sounds]:
        own = (
            []
            if spelling == skeleton(arabic)
            else context.vocabulary.stems(spelling, "ال" in skeleton(arabic)[:4])
        )
        return [*(each.sounds for each in own), *context.lexicon.readings(spelling)]

    in_lexicon = {identity(sounds) for sounds in context.lexicon.readings(arabic)}
    for guess in [*guesses(arabic, stems), *(() if patterns_only else without_pattern(arabic))]:
        cost = guess.cost + _for_meaning(guess, cues)
        cost += _HAS_MEANT_STEM * any(is_meant(stem, context) for stem in stem_frames(guess.sounds))
        yield Guess(guess.sounds, cost + _IN_LEXICON * (identity(guess.sounds) in in_lexicon))


def is_meant(root: Sounds, context: Context) -> bool:
    """Whether the meaning names a word of the course that has this root."""
    gloss = context.vocabulary.root_gloss(root)
    named = (
        term for term in context.cues.terms if term.names_something and not _HELPING.fullmatch(term.text)
    )
    return any(any(map(term.means, gloss)) for term in named)


def _for_meaning(guess: Guess, cues: Cues) -> float:
    cost = 0.0
    if guess.listener and cues.listener:
        cost += _AGAINST_MEANING * (guess.listener != cues.listener)
    named = [term for term in cues.terms if term.names_something]
    if guess.persons and cues.persons:
        cost += _FITS_MEANING if cues.persons & {*guess.persons.split()} else _AGAINST_MEANING / 2
    elif guess.persons and named and not any(term.verb_forms for term in named):
        cost += _AGAINST_MEANING / 2
    elif guess.sounds[:2] == ("m", "u") and named and any(term.is_noun for term in named):
        cost += _FITS_MEANING / 2  # Nouns keep Standard Arabic's mu-, and participles lose its vowel.
    return cost
