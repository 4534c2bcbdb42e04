"""One wording of a row: the choices for its words, and the sentence that they make."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from arabscore.phonology.connected import linked
from arabscore.phonology.construct import is_construct, with_construct_ending
from arabscore.phonology.marks import skeleton
from arabscore.phonology.notations import Fault, NotationError, Paired, paired
from arabscore.phonology.notations.hebrew_alone import has_open_start
from arabscore.phonology.notations.unpointed import fits_vowels
from arabscore.phonology.phrase import Variant, Word, arabic_words
from arabscore.phonology.spelling import misalignments
from bot.imports.choices import Choice
from bot.imports.cues import cues_of
from bot.imports.evidence import has_unexplained, supporters
from bot.imports.knowledge import Knowledge
from bot.imports.model import Cause, Typed
from bot.imports.offers import Context, arabic_choice
from bot.imports.unscripted import unscripted_choices
from bot.imports.vocabulary import plain, vocabulary_of


def choices_of(typed: Typed, knowledge: Knowledge) -> list[Choice]:
    """Raises `NotationError`."""
    vocabulary = vocabulary_of(knowledge.course)
    context = Context(vocabulary, knowledge.lexicon, cues_of(typed.meaning, knowledge.course.lexicon))
    if not typed.arabic:
        return unscripted_choices(typed.pronunciation, context)
    words = arabic_words(typed.arabic)
    known = [each for word in words for each in vocabulary.listed(word)]
    context = replace(context, unexplained=has_unexplained(context.cues, known), is_alone=len(words) == 1)
    if typed.pronunciation:
        choices = _with_pronunciation(typed, context)
    else:
        choices = [arabic_choice(word, context) for word in words]
    if not all(choice.readings for choice in choices):
        return choices
    return [_with_ending(choices, at, context) for at in range(len(choices))]


def sentence_of(choices: Sequence[Choice], words: Sequence[Word]) -> Variant:
    """`words` has a reading for each choice."""
    said = zip(choices, words, linked(words).words, strict=True)
    return Variant(tuple(alone if choice.as_said else joined for choice, alone, joined in said))


def _with_pronunciation(typed: Typed, context: Context) -> list[Choice]:
    known = context.vocabulary.readings
    try:
        return [_beside(pair, context) for pair in paired(typed.arabic, typed.pronunciation, known)]
    except NotationError as error:
        if error.fault is not Fault.MISALIGNED:
            raise
        misaligned = error
    # Standard spelling may have a letter that is not said, as نصف for nuṣṣ. Or it is a slip, so we ask.
    try:
        words, alone = arabic_words(typed.arabic), unscripted_choices(typed.pronunciation, context)
    except NotationError:
        raise misaligned from None
    if len(words) != len(alone):
        raise misaligned
    choices = []
    for word, own in zip(words, alone, strict=True):
        near = tuple(each for r in own.readings if len(misalignments(each := Word(word, r.phonemes))) == 1)
        if word not in misaligned.words and own.written:
            choices.append(_beside(paired(word, own.written, known)[0], context))
        elif near:
            choices.append(Choice(word, near, "given", own.written, True, Cause.misaligned, as_said=True))
        else:
            raise misaligned
    return choices


def _beside(pair: Paired, context: Context) -> Choice:
    if not pair.readings:
        choice = arabic_choice(pair.arabic, context, partial(_fits, pair))
        return replace(choice, written=pair.written)
    readings = tuple(
        Word(pair.arabic, context.vocabulary.completed(pair.arabic, sounds) if pair.written else sounds)
        for sounds in pair.readings
    )
    return Choice(
        pair.arabic,
        readings,
        "given",
        pair.written,
        cause=Cause.unclear_vowel,
        as_said=not has_open_start(pair.typed),
    )


def _fits(pair: Paired, sounds: tuple[str, ...]) -> bool:
    return fits_vowels(pair.typed, sounds) or (
        _shows_t(pair.arabic, pair.typed) and fits_vowels(pair.typed, (*sounds, "t"))
    )


def _shows_t(arabic: str, typed: str) -> bool:
    return (
        skeleton(arabic).endswith("ة")
        and "ת" in typed.rstrip("،,.?!:;")[-2:]
        and not skeleton(arabic).endswith("تة")
    )


def _with_ending(choices: Sequence[Choice], at: int, context: Context) -> Choice:
    """With the -it of a noun that belongs to the next word, or with both endings if that is not clear."""
    choice = choices[at]
    if choice.as_said or not skeleton(choice.typed).endswith("ة"):
        return choice
    construct = (
        _shows_t(choice.typed, choice.written) if choice.written else _is_construct(choices, at, context)
    )
    if construct is False:
        return choice
    readings: list[Word] = []
    for word in choice.readings:
        owned = with_construct_ending(word) if word.phonemes[-1] in ("a", "e") else word
        readings += [owned] if construct else dict.fromkeys((owned, word))
    return replace(
        choice, readings=tuple(readings), cause=choice.cause if choice.is_open else Cause.unclear_sound
    )


def _is_construct(choices: Sequence[Choice], at: int, context: Context) -> bool | None:
    if at + 1 == len(choices):
        return False
    owner, cues = choices[at + 1].typed, context.cues
    listed = context.vocabulary.listed(owner)
    named = [term for each in listed for term in supporters(each, cues)]
    describes = all(term.is_adjective or (term.verb_forms and not term.is_noun) for term in named)
    if named and describes and not plain(owner).startswith("ال"):
        return False
    is_noun = any(each.is_noun for each in listed) or any(term.is_noun for term in named)
    is_noun |= plain(owner).startswith(("ابو", "اخو"))
    construct = is_construct([choice.readings[0] for choice in choices], at, owner_is_noun=is_noun)
    return True if construct is None and cues.has_owner and len(choices) == 2 else construct
