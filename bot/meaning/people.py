"""Whether an answer is about the meaning's people.

An accepted wording may leave them unsaid, as "אפשר לקצר?" does. It must not then let in just anyone.
"""

from collections.abc import Iterable, Sequence

from bot.meaning.inflection import Form, Tense, form
from bot.meaning.lexicon import Lexicon, Role
from bot.meaning.units import Readings, Unit, likeliest, read

_LISTENERS = {"(לגבר": form("2sm"), "(לאישה": form("2sf"), "(לרבים": form("2p")}


def addresses_another(answer: Readings, meanings: Sequence[str], lexicon: Lexicon) -> bool:
    """Whether a word can only be said to someone else, as אתה can where the remark says "to a woman"."""
    for text in meanings:
        for listener in (each for remark, each in _LISTENERS.items() if remark in text):
            meaning = [unit for units in read(text, lexicon) for unit in units]
            for unit in likeliest(answer):
                forms = _forms(answer[unit.start], meaning)
                is_you = forms and all(each.person == 2 for each in forms) and not unit.is_object
                if is_you and not any(map(listener.agrees_with, forms)):
                    return True
    return False


def _forms(readings: Sequence[Unit], meaning: Sequence[Unit]) -> list[Form]:
    """Those that a word may have, unless it is only spelt like one that addresses somebody."""
    own = [each for each in readings if each.end == each.start + 1]
    known = [each for each in own if each.role not in (Role.UNKNOWN, Role.PHRASE)]
    # The meaning says its own words to its listener: its גרבי is "socks of", and no order to a woman.
    if {(each.stem, each.sense) for each in known} & {(each.stem, each.sense) for each in meaning}:
        return []
    # הכול and היי are no orders either. But בוא is one, where the meaning has בואי.
    if any(each.role is Role.PHRASE for each in own):
        verbs = {each.sense.lemma for each in meaning if each.role is Role.VERB}
        known = [
            each for each in known if each.form.tense is not Tense.IMPERATIVE or each.sense.lemma in verbs
        ]
    return [each.form for each in known]


def names_another(answer: Readings, wordings: Sequence[Readings]) -> bool:
    """Where the first wording names its subjects or its owners, the answer's must be in some wording."""
    shown = wordings[0]
    ours = [unit for wording in wordings for units in wording for unit in units]
    meaning, theirs = ([unit for units in each for unit in units] for each in (shown, answer))
    subjects = {unit.form for unit in ours if unit.is_subject}
    subjects |= {unit.form for unit in ours if unit.role is Role.VERB and unit.form.person in (1, 2)}
    new_subjects = [each for each in _subjects(theirs) if not any(map(each.agrees_with, subjects))]
    owners = {unit.owner for unit in theirs if unit.owner_apart}
    owners -= {unit.owner for unit in ours if unit.owner_apart or unit.role is Role.NOUN}
    has_owner = any(unit.owner for unit in likeliest(shown))
    return bool((new_subjects and _subjects(meaning)) or (owners and has_owner))


def _subjects(units: Iterable[Unit]) -> set[Form]:
    """But את, which is as often the mark of an object."""
    return {unit.form for unit in units if unit.is_subject and unit.form != form("2sf")}
