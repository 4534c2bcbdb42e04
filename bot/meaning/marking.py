"""Right needs every word accounted for, and wrong needs a reason. All else is unsure."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from bot.meaning import context, order, people
from bot.meaning.alignment import Alignment, alignments, pairs_of
from bot.meaning.differences import SLIGHT, Difference
from bot.meaning.lexicon import Lexicon, Role
from bot.meaning.numbers import with_prices
from bot.meaning.units import Readings, likeliest, read
from bot.meaning.wordings import of_meaning, plain_answer
from bot.meaning.words import is_hebrew, words_of

_MAX_CHARACTERS = 600
_CONTENT = (Role.NOUN, Role.VERB, Role.ADJECTIVE, Role.ADVERB, Role.PHRASE, Role.NUMBER, Role.UNKNOWN)
_FEWEST_TO_MISS = 3
"""A shorter sentence is often an idiom, which a fair answer can put in quite other words."""


class Mark(StrEnum):
    RIGHT = "right"
    WRONG = "wrong"
    UNSURE = "unsure"


class Reason(StrEnum):
    NEGATION = "negation"
    DETAIL = "detail"
    """A number, a person or the tense."""
    WORD = "word"
    ROLES = "roles"
    UNRELATED = "unrelated"


@dataclass(frozen=True)
class Marking:
    mark: Mark
    reason: Reason | None = None
    """Why it is wrong."""
    is_related: bool = True
    """Whether the answer has any of the meaning's content words."""


def mark(answer: str, meanings: Sequence[str], accepted: Iterable[str], lexicon: Lexicon) -> Marking:
    """`meanings` are as they are shown, and `accepted` are other wordings, which can only help an answer."""
    if len(answer) > _MAX_CHARACTERS or not words_of(answer):
        return Marking(Mark.WRONG, Reason.UNRELATED, is_related=False)
    shown = [wording for meaning in meanings for wording in of_meaning(meaning)]
    texts = [each for each in dict.fromkeys([*shown, *accepted]) if _is_comparable(each, answer)]
    given, wordings = read(plain_answer(answer), lexicon), [read(text, lexicon) for text in texts]
    if any(_is_same(each) for wording in wordings for each in alignments(wording, given, strict=True)):
        is_of_others = people.addresses_another(given, meanings, lexicon) or people.names_another(
            given, wordings
        )
        return Marking(Mark.UNSURE if is_of_others else Mark.RIGHT)
    near = [each for wording in wordings for each in alignments(wording, given, strict=False)]
    least = min(map(_distance, near), default=None)
    reasons = [_reason(each) for each in near if _distance(each) == least]
    if reasons and all(reasons) and not _may_be_prices(answer, texts, lexicon):
        return Marking(Mark.WRONG, reasons[0])
    if reasons or any(_shares_a_word(wording, given) for wording in wordings):
        return Marking(Mark.UNSURE)
    if wordings and sum(unit.role in _CONTENT for unit in likeliest(wordings[0])) >= _FEWEST_TO_MISS:
        return Marking(Mark.WRONG, Reason.UNRELATED, is_related=False)
    return Marking(Mark.UNSURE, is_related=False)


def _may_be_prices(answer: str, wordings: list[str], lexicon: Lexicon) -> bool:
    """Whether what was read as a time would, as a price, leave no mistake."""
    given, *priced = map(with_prices, [answer, *wordings])
    return (given, priced) != (answer, wordings) and mark(given, [], priced, lexicon).mark is not Mark.WRONG


def _is_comparable(wording: str, answer: str) -> bool:
    return is_hebrew(wording) == is_hebrew(answer) or not all(
        any(map(str.isalpha, x)) for x in (wording, answer)
    )


def _is_same(alignment: Alignment) -> bool:
    return context.accounts_for_all(alignment) and order.keeps_meaning(alignment)


def _distance(alignment: Alignment) -> tuple[int, int]:
    """Its differences, and then the words that either side has to spare."""
    spare = [unit for unit in (*alignment.added, *alignment.dropped) if unit.role is not Role.FILLER]
    negations = sum(unit.role is Role.NEGATION for unit in spare)
    differences = negations + sum(pair.difference not in SLIGHT for pair in alignment.pairs)
    has_two_subjects = all(
        any(unit.is_subject for unit in side) for side in (alignment.added, alignment.dropped)
    )
    return differences or int(has_two_subjects), len(spare) - negations


def _reason(alignment: Alignment) -> Reason | None:
    """What makes an answer wrong, where all the rest of it matches."""
    differences = [pair.difference for pair in alignment.pairs]
    negated = sum(unit.role is Role.NEGATION for unit in (*alignment.added, *alignment.dropped)) == 1
    contrasts = sum(Difference.CONTRAST in each for each in differences)
    if order.swaps_roles(alignment):
        return None if negated or contrasts else Reason.ROLES  # "B is smaller than A" may be right.
    if negated:
        return None if contrasts else Reason.NEGATION  # So may "not far", for "near".
    if any((Difference.CASE | Difference.OF) & each for each in differences):
        return None
    if any(Difference.CONFLICT in each for each in differences):
        return Reason.DETAIL
    return Reason.WORD if contrasts else None


def _shares_a_word(wording: Readings, answer: Readings) -> bool:
    content = [[unit] for unit in likeliest(wording) if unit.role in _CONTENT]
    pairs = (pair for units in answer for pair in pairs_of(content, units, strict=False))
    if any(Difference.CONTRAST not in pair.difference for pair in pairs):
        return True
    return not _roots(wording).isdisjoint(_roots(answer))


def _roots(readings: Readings) -> set[str]:
    """Three consonants in a row, which a noun shares with its verb."""
    stems = (
        unit.stem.replace("ו", "").replace("י", "") for unit in likeliest(readings) if unit.role in _CONTENT
    )
    return {stem[at : at + 3] for stem in stems if is_hebrew(stem) for at in range(len(stem) - 2)}
