"""The forms of a verb or an adjective, from the one that the lexicon lists. No word has a final letter."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from functools import cache


class Tense(StrEnum):
    PAST = "past"
    PRESENT = "present"
    FUTURE = "future"
    IMPERATIVE = "imperative"
    INFINITIVE = "infinitive"
    GERUND = "gerund"


@dataclass(frozen=True)
class Form:
    """What is empty is not marked."""

    person: int = 0
    number: str = ""
    gender: str = ""
    tense: Tense | None = None

    def agrees_with(self, other: "Form") -> bool:
        pairs = ((self.person, other.person), (self.number, other.number), (self.gender, other.gender))
        return all(ours == theirs or not (ours and theirs) for ours, theirs in pairs)


@cache
def form(code: str, tense: Tense | None = None) -> Form:
    """A code is a person, a number and a gender, as in "3sf", "1p" or "pm"."""
    person = int(code[0]) if code[0].isdecimal() else 0
    rest = code.lstrip("123")
    return Form(person, rest[0], rest[1:], tense)


Forms = Iterator[tuple[str, Form]]


def hebrew_adjective(parts: Sequence[str]) -> Forms:
    """The parts are the masculine, and the feminine if it is not the expected one."""
    word = parts[0]
    stem = word.removesuffix("ה")
    is_participle = word[0] in "מנ" and len(word) > 3 and word[-2] not in "וי" and word == stem
    feminines = parts[1:] or [
        stem + each for each in ("ת" if word[-1] == "י" else "תה" if is_participle else "ה")
    ]
    for text, code in (
        (word, "sm"),
        *((each, "sf") for each in feminines),
        (stem + "ימ", "pm"),
        (stem + "ות", "pf"),
    ):
        yield text, form(code)


def hebrew_verb(parts: Sequence[str]) -> Forms:
    """The parts are "he" in the past, present and future, and the infinitive. A regular verb needs one."""
    past, present, *futures, infinitive = parts if parts[1:] else _principal_parts(parts[0])
    yield from _past(past)
    yield from _present(present, past)
    for future in futures:
        yield from _future(future, past)
    yield infinitive, Form(tense=Tense.INFINITIVE)


def english_verb(parts: Sequence[str]) -> Forms:
    """The parts are the base and, where they are irregular, the past, the participle and the -ing form."""
    base = parts[0]
    stem = base[:-1] + "i" if base[-1] == "y" and base[-2] not in "aeiou" else base
    past = parts[1] if parts[1:] else stem.removesuffix("e") + "ed"
    participle = parts[2] if parts[2:] else past
    gerund = parts[3] if parts[3:] else (base if base.endswith("ee") else base.removesuffix("e")) + "ing"
    third = stem + ("es" if stem.endswith(("s", "sh", "ch", "x", "o", "i")) else "s")
    for tense, texts in {
        Tense.PRESENT: (base, third, f"is {gerund}"),
        Tense.PAST: (past, participle, f"have {participle}", f"was {gerund}"),
        Tense.FUTURE: (f"will {base}", f"is going to {base}"),
        Tense.GERUND: (gerund,),
    }.items():
        yield from ((text, Form(tense=tense)) for text in texts)


def _principal_parts(past: str) -> list[str]:
    weak = past[-1] == "ה"
    if len(past) == 2:
        body = f"{past[0]}ו{past[1]}"
        return [past, past, "י" + body, "ל" + body]
    if len(past) == 3:
        present, held = f"{past[0]}ו{past[1:]}", f"{past[:2]}ו{past[2]}"
        if weak:
            return [past, present, "י" + past, f"ל{past[:2]}ות"]
        return [past, present, "י" + past, "י" + held, "ל" + held]
    if past[0] == "ה":
        return [past, "מ" + past[1:], "י" + past[1:], "ל" + _of_infinitive(past)]
    if past[0] == "נ" and past[1] != "י":
        return [past, past, "יי" + past[1:], "להי" + _of_infinitive(past[1:])]
    body = past[0] + past[2:] if past[1] == "י" else past
    return [past, "מ" + body, "י" + body, "ל" + _of_infinitive(body)]


def _of_infinitive(body: str) -> str:
    return body[:-1] + "ות" if body[-1] == "ה" else body


def _past(word: str) -> Forms:
    if word[-1] == "ה":
        stem, she, they = word[:-1] + "י", word[:-1] + "תה", word[:-1] + "ו"
    else:
        is_hifil = word[0] == "ה" and word[-2] == "י"
        stem, she, they = word[:-2] + word[-1] if is_hifil else word, word + "ה", word + "ו"
    before_t = "נת" if word == "נתנ" else stem.removesuffix("ת")
    forms = {
        "3sm": word,
        "3sf": she,
        "3p": they,
        "1s": before_t + "תי",
        "2s": before_t + "ת",
        "2pm": before_t + "תמ",
        "2pf": before_t + "תנ",
        "1p": stem.removesuffix("נ") + "נו",
    }
    yield from ((text, form(code, Tense.PAST)) for code, text in forms.items())


def _present(word: str, past: str) -> Forms:
    stem = word.removesuffix("ה")
    if word != stem:
        she = stem + "ית" if word == past else word
    else:
        she = word + ("ה" if len(word) <= 3 or (word[-2] in "וי" and word[-3] != "י") else "ת")
    forms = {"sm": word, "sf": she, "pm": stem + "ימ", "pf": stem + "ות"}
    yield from ((text, form(code, Tense.PRESENT)) for code, text in forms.items())


def _future(word: str, past: str) -> Forms:
    body = word[1:]
    short = body[:-2] + body[-1] if len(body) > 3 and body[-2] == "ו" else body.removesuffix("ה")
    forms = {
        "3sm": word,
        "1s": "א" + body.removeprefix("י"),
        "2sm": "ת" + body,
        "3sf": "ת" + body,
        "1p": "נ" + body,
        "2sf": f"ת{short}י",
        "2p": f"ת{short}ו",
        "3p": f"י{short}ו",
    }
    yield from ((text, form(code, Tense.FUTURE)) for code, text in forms.items())
    if len(past) > 3 and (past[0] == "ה" or (word.startswith("יי") and past[0] == "נ")):
        body, short = "ה" + body, "ה" + short
        body = body[:-2] + body[-1] if body[-2] == "י" else body
    else:
        body, short = body.removeprefix("י"), short.removeprefix("י")
    orders = {"2sm": body, "2sf": short + "י", "2p": short + "ו"}
    yield from ((text, form(code, Tense.IMPERATIVE)) for code, text in orders.items())
