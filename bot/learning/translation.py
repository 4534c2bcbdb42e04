"""Whether a typed translation has the expected words in order, however they are spelt."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import dataclass

PASS_PERCENT = 80
_MAX_WORDS = 60
_FINALS = str.maketrans("ךםןףץ", "כמנפצ", "'’‘`׳\"״“”")
_REMARK = re.compile(r"\([^)]*\)")
_CONTRACTIONS = {
    r"\bcan['’]?t\b|\bcannot\b": "can not",
    r"\bwon['’]t\b": "will not",
    r"\b(do|does|did|is|are|was|has|have)n['’]?t\b": r"\1 not",
    r"\bi['’]?m\b": "i am",
    r"\b(it|that|what|where|there|he|she|who|how)['’]s\b": r"\1 is",
    r"['’]re\b": " are",
    r"['’]ll\b": " will",
    r"['’]ve\b": " have",
}
# Dictation writes numbers in digits.
_NUMBERS = {
    "1": "אחד אחת one",
    "2": "שניים שתיים שני שתי two",
    "3": "שלוש שלושה three",
    "4": "ארבע ארבעה four",
    "5": "חמש חמישה five",
    "6": "שש שישה six",
    "7": "שבע שבעה seven",
    "8": "שמונה eight",
    "9": "תשע תשעה nine",
    "10": "עשר עשרה ten",
    "20": "עשרים twenty",
    "50": "חמישים fifty",
    "100": "מאה hundred",
    "1000": "אלף thousand",
}


@dataclass(frozen=True)
class Match:
    expected: int
    found: int

    @property
    def correct(self) -> bool:
        return self.expected > 0 and 100 * self.found >= PASS_PERCENT * self.expected


def match(meaning: str, answer: str) -> Match:
    """The longest run of the meaning's words that the answer has in the same order, with any between."""
    expected, given = expected_words(meaning), _words(answer)[:_MAX_WORDS]
    row = [0] * (len(given) + 1)
    for word in expected:
        above, row = row, [0]
        for index, other in enumerate(given):
            row.append(max(row[-1], above[index + 1], above[index] + _same_word(word, other)))
    return Match(len(expected), row[-1])


def expected_words(meaning: str) -> list[str]:
    """A remark in brackets, such as "(to a man)", is not asked for."""
    return _words(_REMARK.sub(" ", meaning))


def _words(text: str) -> list[str]:
    letters = unicodedata.normalize("NFKD", text).casefold()
    bare = "".join(char for char in letters if unicodedata.category(char) not in ("Mn", "Cf"))
    for short, full in _CONTRACTIONS.items():
        bare = re.sub(short, full, bare)
    bare = re.sub(r"\b([ובלמהכש]{1,2})[-־ ](?=\d)", r"\1", bare)
    return re.findall(r"[^\W_]+", bare.translate(_FINALS))


def _same_word(first: str, second: str) -> bool:
    pairs = ((ours, theirs) for ours in _spellings(first) for theirs in _spellings(second))
    return any(_fuller_spelling(*sorted(pair, key=len)) for pair in pairs)


def _spellings(word: str) -> Sequence[str]:
    prefix = word.rstrip("0123456789")
    numbers = _NUMBERS.get(word[len(prefix) :], "").translate(_FINALS).split()
    return [word, *(prefix + number for number in numbers)]


def _fuller_spelling(short: str, long: str) -> bool:
    """Full spelling only adds vowel letters inside a word. So הוא is not היא, and שלי is not של."""
    # An added א marks a vowel in loanwords (כנאפה), and in short words it makes another word (מאה).
    vowels = "ויא" if len(short) >= 4 else "וי"
    if len(short) < 2 or (short[0], short[-1]) != (long[0], long[-1]):
        return short == long
    owed = short[1:-1]
    for letter in long[1:-1]:
        if owed.startswith(letter):
            owed = owed[1:]
        elif letter not in vowels:
            return False
    return not owed
