"""A sentence with no Arabic script: its words' sounds, and Arabic letters for the scorer and the voices."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product

from arabscore.phonology.arabic import in_town, spelled
from arabscore.phonology.likeness import consonants, frame, identity, roots
from arabscore.phonology.marks import skeleton
from arabscore.phonology.notations import Fault, NotationError
from arabscore.phonology.notations.hebrew_alone import (
    arabic_spellings,
    ends_in_he,
    has_open_start,
    hebrew_parses,
)
from arabscore.phonology.notations.hebrew_letters import has_points, pointed_letters
from arabscore.phonology.notations.latin import fold_ipa
from arabscore.phonology.notations.latin_alone import arabizi_parses, ipa_parses
from arabscore.phonology.notations.pieces import Notation, Piece, pieces_of, text_of, written
from arabscore.phonology.notations.slots import Parse, Slot
from arabscore.phonology.notations.unpointed import fits_vowels
from arabscore.phonology.phrase import Word
from arabscore.phonology.pronounce import Sounds
from arabscore.phonology.spelling import misalignments
from bot.imports.choices import Choice, distinct
from bot.imports.evidence import has_unexplained, supporters, surely_meant
from bot.imports.model import Cause
from bot.imports.offers import Context, costed, is_meant
from bot.imports.vocabulary import Branch, Listed

_MAX_LETTERS = 60
_MAX_WAYS = 32
# Costs, as in arabscore.phonology.patterns.
_CLEARLY_LIKELIER, _NO_PATTERN, _OTHER_VOWELS, _MEANT_ROOT = 2.0, 8.0, 1.5, -3.0
_ARTICLES = re.compile(r"(?i)w?(?:[aei]|[bf][ie]|[3h]a|l[ai])?l|[wu]|ו?[בעהלפ]?א?ל|[ובל]")
_BEFORE_HYPHEN = re.compile(
    r"(?i)w?(?:[aei]|b[ie]|[3h]a|l[ai])(?:[tdrzsnj]|sh|th|dh)|b[ie]?|l[ai]|3a|ו?[אבעהל].?"
)
# The letter that the course's word must have for each, and how it may be said there.
_LETTERED = {"q": ("ق", "ʔ q"), "θ": ("ث", "t s θ"), "ð": ("ذ", "d z ð"), "ðˤ": ("ظ", "zˤ dˤ ðˤ")}
_IN_TOWN = str.maketrans("ثذ", "تد")
_PUNCTUATION = str.maketrans(",;?", "،؛؟")


@dataclass(frozen=True)
class _Match:
    listed: Listed
    word: Word
    """With the teacher's short vowels, and the prefixes."""
    is_literal: bool
    adds_doubling: bool
    """Inside the word, where that makes another: ṭawwil for "tawil"."""


def unscripted_choices(text: str, context: Context) -> list[Choice]:
    """Raises `NotationError` for a word that is no pronunciation."""
    notation, pieces = pieces_of(text)
    groups = _grouped(pieces) if notation is not Notation.IPA else [[piece] for piece in pieces]
    parsed = [_parses(group, notation, text) for group in groups]
    is_open = [notation is Notation.HEBREW and bool(pointed_letters(text_of(group))) for group in groups]
    words = list(zip(groups, parsed, is_open, strict=True))
    unreadable = [
        text_of(g) for g, parses, open in words if not (parses or open) or len(text_of(g)) > _MAX_LETTERS
    ]
    if unreadable or not groups:
        raise NotationError(Fault.UNREADABLE, unreadable)
    matches = [_matches(parses, context) for parses in parsed]
    known = [match.listed for found in matches for match in found]
    known += [each for group, parses, _ in words if not parses for each in _listed(text_of(group), context)]
    context = replace(context, unexplained=has_unexplained(context.cues, known), is_alone=len(words) == 1)
    choices = []
    for (group, parses, _), found in zip(words, matches, strict=True):
        typed = text_of(group)
        choice = _parsed(typed, parses[0], found, notation, context) if parses else _unpointed(typed, context)
        ending = "".join(re.findall("[,;?!.:…]", group[-1].after)).translate(_PUNCTUATION)
        readings = tuple(Word(w.arabic + ending, w.phonemes) for w in choice.readings if not misalignments(w))
        if not readings:
            raise NotationError(Fault.UNREADABLE, [typed])
        choices.append(
            replace(
                choice,
                typed=written(group),
                written=written(group),
                readings=readings,
                as_said=bool(parses) and not has_open_start(typed),
            )
        )
    return choices


def _grouped(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """A prefix or an article that was typed apart goes with its word, as does a suffix after a hyphen."""
    groups: list[list[Piece]] = []
    for piece in pieces:
        if groups and len(groups[-1]) < 3 and _goes_with_next(groups[-1], piece):
            groups[-1].append(piece)
        else:
            groups.append([piece])
    return groups


def _goes_with_next(group: list[Piece], following: Piece) -> bool:
    last = group[-1]
    letters = _letters(last.text)
    if re.fullmatch(r"\s?[-־‐‑–]\s?", last.after):
        is_suffix = len(_letters(following.text)) <= 2 and " " not in last.after
        return is_suffix or bool(_ARTICLES.fullmatch(letters) or _BEFORE_HYPHEN.fullmatch(letters))
    if last.after.strip() or not _ARTICLES.fullmatch(letters):
        return False
    if pointed := pointed_letters(last.text):
        # עַל and בַּל are words.
        return len(pointed) == 1 or (not pointed[-1].vowel and (letters == "אל" or "(" in last.text))
    return letters.lower() != "hal"


def _letters(text: str) -> str:
    return "".join(letter.char for letter in pointed_letters(text)) or text


def _parses(group: Sequence[Piece], notation: Notation, sentence: str) -> list[Parse]:
    typed = text_of(group)
    if len(typed) > _MAX_LETTERS:
        return []
    if notation is Notation.IPA:
        return ipa_parses(fold_ipa(typed))
    prefixes = [_letters(piece.text) for piece in group[:-1]]
    joined = any(re.fullmatch("(?i).{0,3}[lל]", each) or _BEFORE_HYPHEN.fullmatch(each) for each in prefixes)
    if notation is Notation.HEBREW:
        return hebrew_parses(typed, joined) if has_points(sentence) else []
    if len(group) > 1 and prefixes[0].lower() in ("w", "u") and typed[1:2] in "aeiou":
        typed = typed[:1] + "2" * (not joined) + typed[1:]
    return arabizi_parses(typed, sentence, joined)


def _matches(parses: Sequence[Parse], context: Context) -> list[_Match]:
    """The course's words that the letters can be, with the same short vowels."""
    found: dict[Sounds, _Match] = {}
    for parse in parses:
        for ways, branch in _walk(parse.stem, context.vocabulary.by_sound):
            said = tuple(sound for _, sounds in ways for sound in sounds)
            typed = {sound for way, _ in ways for sound in way}
            inner = zip(ways[:-1], parse.stem, strict=False)
            adds_doubling = any(len(way) > len(each.first) > 0 for (way, _), each in inner)
            for listed in branch.words:
                has_letters = all(_LETTERED[s][0] in listed.spelling for s in typed & _LETTERED.keys())
                if said and has_letters and _are_alike(said, listed.sounds):
                    arabic = parse.head_letters + listed.stem.arabic.strip("،؛؟.:!")
                    is_literal = all(
                        way == each.first for (way, _), each in zip(ways, parse.stem, strict=True)
                    )
                    match = _Match(listed, Word(arabic, parse.said(said)), is_literal, adds_doubling)
                    if not misalignments(match.word):
                        first = found.setdefault(_same_word(match.word.phonemes), match)
                        gloss = first.listed.gloss | listed.gloss
                        merged = replace(first, listed=replace(first.listed, gloss=gloss))
                        found[_same_word(match.word.phonemes)] = merged
    return list(found.values())


def _are_alike(typed: Sounds, listed: Sounds) -> bool:
    """The feminine ending is a or e."""
    endings = {typed[-1], listed[-1]} <= {"a", "e"} and len(typed) > 3
    return identity(typed) == identity(listed) or (endings and identity(typed)[:-1] == identity(listed)[:-1])


def _same_word(sounds: Sounds) -> Sounds:
    return identity(sounds[1:] if sounds[0] == "ʔ" and len(sounds) > 2 else sounds)


def _walk(
    slots: Sequence[Slot], branch: Branch
) -> Iterator[tuple[tuple[tuple[Sounds, Sounds], ...], Branch]]:
    """For each slot, the way that it is taken and how that is said."""
    if not slots:
        yield (), branch
        return
    for way in dict.fromkeys((*slots[0].likely, *slots[0].possible)):
        for sounds in _accents(way):
            after: Branch | None = branch
            for sound in frame(sounds):
                after = after and after.after.get(sound)
            if after:
                yield from ((((way, sounds), *ways), end) for ways, end in _walk(slots[1:], after))


def _accents(way: Sounds) -> list[Sounds]:
    if way and way[0] in _LETTERED:
        return [(sound,) * len(way) for sound in _LETTERED[way[0]][1].split()]
    return [way]


def _parsed(typed: str, parse: Parse, matches: list[_Match], notation: Notation, context: Context) -> Choice:
    def settled(word: Word) -> Choice:
        return Choice(typed, (word,), "given")

    cues = context.cues
    is_open = any(len(each.likely) > 1 for each in parse.stem)
    meant = [match for match in matches if supporters(match.listed, cues) or match.listed.is_grammar]
    literal = [match for match in matches if match.is_literal]
    if not is_open:
        # Letters that leave nothing open are taken at their word, unless the meaning names a word close by.
        if literal or len(meant) == 1:
            return settled(next((m for m in literal if m in meant), (literal or meant)[0]).word)
        return settled(_ways(typed, parse, notation)[0])
    spellings = {match.listed.spelling for match in meant}
    if len(spellings) == len(meant) > 1 and len({each.translate(_IN_TOWN) for each in spellings}) == 1:
        return settled(
            min(meant, key=lambda match: match.listed.spelling).word
        )  # تلات and ثلاث are one word.
    listed = [match.listed for match in matches]
    sure = surely_meant(listed, cues, context.unexplained, by_letters=False, is_alone=context.is_alone)
    match = next((each for each in matches if each.listed is sure), None)
    if match and (not match.adds_doubling or match.listed.is_grammar):
        return settled(match.word)
    ranked = sorted(
        ((_cost(word, context), word) for word in _ways(typed, parse, notation)), key=lambda pair: pair[0]
    )
    (least, best), *others = ranked
    is_clear = all(cost - least >= _CLEARLY_LIKELIER for cost, _ in others)
    if not matches and (not others or (is_clear and _has_meant_root(best, [w for _, w in others], context))):
        return settled(best)
    readings = distinct(
        [*(match.word for match in meant), *(word for _, word in ranked), *(m.word for m in matches)]
    )
    return Choice(typed, readings, "given", doubtful=True, cause=Cause.unclear_sound)


def _ways(typed: str, parse: Parse, notation: Notation) -> list[Word]:
    """Those nearest to the letters first."""
    slots = _with_plain_affixes(parse.stem)
    ways = sorted(
        islice(product(*(enumerate(each.likely) for each in slots)), 16 * _MAX_WAYS),
        key=lambda way: sum(rank for rank, _ in way),
    )
    feminine = ends_in_he(typed) if notation is Notation.HEBREW else False
    words = []
    for way in ways[:_MAX_WAYS]:
        stem = tuple(sound for _, sounds in way for sound in sounds)
        said = parse.said(stem) if notation is Notation.IPA else in_town(parse.said(stem))
        words.append(Word(parse.head_letters + spelled(stem, feminine), said))
    return words


def _with_plain_affixes(slots: Sequence[Slot]) -> list[Slot]:
    """The t of the verb's bt- is never emphatic."""
    plain, firsts = list(slots), [each.first for each in slots]
    consonant_count = sum(not each.is_vowel for each in slots)
    if consonant_count > 3 and firsts[:2] == [("b",), ("t",)]:
        plain[1] = Slot((("t",),))
    return plain


def _cost(word: Word, context: Context) -> float:
    """By the patterns, with the course's stems where the meaning names their root."""
    arabic = skeleton(word.arabic)
    spellings = [arabic, arabic[:-1] + "ة"] if word.phonemes[-1] == "a" else [arabic]
    own = frame(word.phonemes)
    costs = [
        guess.cost + _OTHER_VOWELS * (identity(guess.sounds) != identity(word.phonemes))
        for spelling in spellings
        for guess in costed(spelling, [], context, patterns_only=True)
        if frame(guess.sounds) == own
    ]
    return min(costs, default=_NO_PATTERN) + _MEANT_ROOT * any(
        is_meant(r, context) for r in roots(word.phonemes)
    )


def _has_meant_root(word: Word, rivals: Sequence[Word], context: Context) -> bool:
    """Whether the meaning names the word's root in the course, and each open hard sound is of that root."""
    own = consonants(word.phonemes)
    meant = [at for at, root in enumerate(roots(word.phonemes)) if is_meant(root, context)]
    outside = [at for at in range(len(own)) if not any(start <= at < start + 3 for start in meant)]
    others = [consonants(rival.phonemes) for rival in rivals]
    return bool(meant) and all(other[at : at + 1] == (own[at],) for other in others for at in outside)


def _listed(typed: str, context: Context) -> list[Listed]:
    return [each for arabic in arabic_spellings(typed) for each in _fitting(typed, arabic, context)]


def _fitting(typed: str, arabic: str, context: Context) -> list[Listed]:
    listed = context.vocabulary.listed(arabic)
    if arabic.endswith("ة") and _letters(typed).endswith("ת"):
        listed = [replace(each, sounds=(*each.sounds[:-1], "i", "t")) for each in listed]
    return [each for each in listed if fits_vowels(typed, each.sounds)]


def _unpointed(typed: str, context: Context) -> Choice:
    """Only a word of the course that the meaning names is taken without asking."""
    words: dict[Sounds, tuple[Listed, Word]] = {}
    ranked: list[tuple[float, Word]] = []
    for rank, arabic in enumerate(filter(None, arabic_spellings(typed))):
        listed = _fitting(typed, arabic, context)
        for each in listed:
            words.setdefault(identity(each.sounds), (each, Word(arabic, each.sounds)))
        fitting = (guess for guess in costed(arabic, listed, context) if fits_vowels(typed, guess.sounds))
        ranked += [(guess.cost + 0.5 * rank, Word(arabic, guess.sounds)) for guess in fitting]
    known = [each for each, _ in words.values()]
    sure = surely_meant(known, context.cues, True, by_letters=True, is_alone=context.is_alone)
    if sure and (supporters(sure, context.cues) or sure.is_grammar):
        return Choice(typed, (words[identity(sure.sounds)][1],), "course")
    ranked.sort(key=lambda pair: pair[0])
    readings = distinct(word for _, word in ranked if not misalignments(word))
    return Choice(typed, readings, "given", doubtful=True, cause=Cause.unclear_sound)
