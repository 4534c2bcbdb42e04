"""What reading a teacher's texts gives: good rows, bad rows with their causes, or a refusal of the whole."""

from dataclasses import asdict, dataclass
from enum import StrEnum
from typing import Any, Literal

from arabscore.phonology.phrase import Variant
from arabscore.phonology.translit import transliterate
from bot.errors import BotError

MAX_BYTES = 2 * 1024 * 1024
MAX_ROWS = 2000
MAX_WORDS = 20
MAX_CHARACTERS = 300
"""Of a meaning or of the Arabic. A pronunciation may have twice as many."""

Source = Literal["given", "rule", "course"]


class Cause(StrEnum):
    no_meaning = "no_meaning"
    no_arabic = "no_arabic"
    lost_letters = "lost_letters"
    foreign_characters = "foreign_characters"
    unknown_words = "unknown_words"
    word_count = "word_count"
    unreadable_pronunciation = "unreadable_pronunciation"
    misaligned = "misaligned"
    unclear_vowel = "unclear_vowel"
    unclear_sound = "unclear_sound"
    too_long = "too_long"
    duplicate = "duplicate"
    two_forms = "two_forms"


class Reason(StrEnum):
    too_large = "too_large"
    too_many_rows = "too_many_rows"
    unpacks_too_large = "unpacks_too_large"
    not_a_table = "not_a_table"
    old_excel = "old_excel"
    empty = "empty"


_CAUSES = {
    Cause.no_meaning: "The meaning is missing.",
    Cause.no_arabic: "The Arabic is missing, or is not in Arabic letters.",
    Cause.lost_letters: "Letters were saved as question marks. Save the original as XLSX or as CSV UTF-8.",
    Cause.foreign_characters: "Write digits and foreign words in Arabic letters, as they are said.",
    Cause.unknown_words: "Add vowel marks to these words, or give the sentence's pronunciation.",
    Cause.word_count: "The pronunciation and the Arabic have different numbers of words.",
    Cause.unreadable_pronunciation: "Write the pronunciation in pointed Hebrew letters, Arabizi or IPA.",
    Cause.misaligned: "The pronunciation does not match the letters of these words.",
    Cause.unclear_vowel: "ee and oo can be read in two ways. Write ii or ei, and uu or ō.",
    Cause.unclear_sound: "These words can be said in more than one way. Choose a reading.",
    Cause.too_long: f"A sentence can have {MAX_WORDS} words and {MAX_CHARACTERS} characters.",
    Cause.duplicate: "An earlier row has the same sentence.",
    Cause.two_forms: "It is not clear what the second form is. Give each form a row and a meaning.",
}
_REASONS = {
    Reason.too_large: f"The file is over {MAX_BYTES // 2**20} MB. Remove pictures, or split it.",
    Reason.too_many_rows: f"There are more than {MAX_ROWS:,} rows. Split them into several files.",
    Reason.unpacks_too_large: "The file unpacks to too much. Copy the sentences into a new one.",
    Reason.not_a_table: "No Arabic sentences were found. Save the file as DOCX, XLSX or CSV UTF-8.",
    Reason.old_excel: "This is an old .doc or .xls file, or has a password. Save it as DOCX or XLSX.",
    Reason.empty: "There are no sentences to read.",
}


class TextsError(BotError):
    """Nothing can be read from the file or the message."""

    def __init__(self, reason: Reason) -> None:
        super().__init__(_REASONS[reason])
        self.reason = reason


@dataclass(frozen=True)
class Typed:
    """One more wording of a sentence, as it was typed. Either cell may be empty."""

    arabic: str = ""
    pronunciation: str = ""
    meaning: str = ""
    """Where it differs from the sentence's."""
    feminine: bool = False
    """What a woman says. Otherwise it is accepted beside the first wording."""


@dataclass(frozen=True)
class Entry:
    """A sentence as it was typed, with each cell in its role."""

    line: int
    text: str
    meaning: str = ""
    arabic: str = ""
    """In Arabic letters only. The sentence in any other letters is the `pronunciation`."""
    pronunciation: str = ""
    sheet: str = ""
    speaker: str = ""
    others: tuple[Typed, ...] = ()


@dataclass(frozen=True)
class Wording:
    """One more wording of a row. The fields are as in `Row` and `Typed`."""

    arabic: str
    ipa: str
    written: tuple[str, ...] = ()
    meaning: str = ""
    feminine: bool = False
    usual: bool = False
    """Not the teacher's: it follows from the course's other forms of a word, as مُش does from مِش."""


@dataclass(frozen=True)
class Row:
    line: int
    """The row's number in the spreadsheet, or the line's in the message. Two items may share one."""
    meaning: str
    arabic: str
    ipa: str
    source: Source
    """Of the pronunciation. "course" if any word's came from the course's vocabulary."""
    sheet: str = ""
    """Its lesson: a sheet or a heading. Named only where there are several, and so `line` may repeat."""
    speaker: str = ""
    written: tuple[str, ...] = ()
    """The teacher's own spelling of each word of `ipa`, in Hebrew or Latin letters, if they gave one."""
    arabic_is_ours: bool = False
    """The teacher gave no Arabic script. This was spelled from the sounds, and is not shown."""
    others: tuple[Wording, ...] = ()


@dataclass(frozen=True)
class Offer:
    """One reading of a word."""

    arabic: str
    ipa: str


@dataclass(frozen=True)
class Question:
    """A word of a row that can be read in several ways."""

    word: str
    """As it was typed."""
    place: int
    """Among the words of all the row's wordings, from 0."""
    offers: tuple[Offer, ...]
    """The likeliest first."""
    meaning: str = ""
    """Of the wording that the word is in."""


@dataclass(frozen=True)
class BadRow:
    line: int
    cause: Cause
    text: str
    """The row as it was typed, cut short if it is long."""
    words: tuple[str, ...] = ()
    """The words at fault, where the cause is in some of them."""
    meaning: str = ""
    arabic: str = ""
    sheet: str = ""
    questions: tuple[Question, ...] = ()
    """If there are any, the row is good once they are answered."""
    entry: Entry | None = None
    """To read it again with."""
    answers: tuple[tuple[int, Offer], ...] = ()
    """So far, by place."""


@dataclass(frozen=True)
class Preview:
    rows: tuple[Row, ...]
    bad: tuple[BadRow, ...]
    lessons: tuple[str, ...] = ()
    """In the order of the file, if it has several."""

    @property
    def all_rows(self) -> list[Row | BadRow]:
        """The good, and then the bad."""
        return [*self.rows, *self.bad]

    def to_dict(self) -> dict[str, Any]:
        return {
            "rows": [
                _fields(row) | {"transliteration": transliterate(Variant.parse(row.arabic, row.ipa))}
                for row in self.rows
            ],
            "bad": [
                _fields(row) | {"cause": row.cause.value, "words": [*row.words], "advice": _CAUSES[row.cause]}
                for row in self.bad
            ],
        }


def _fields(row: Row | BadRow) -> dict[str, Any]:
    optional = ("sheet", "speaker", "written", "arabic_is_ours", "others", "questions")
    shown = ((name, value) for name, value in asdict(row).items() if name not in ("entry", "answers"))
    return {name: _as_json(value) for name, value in shown if value or name not in optional}


def _as_json(value: Any) -> Any:
    if isinstance(value, dict):
        return {name: _as_json(each) for name, each in value.items()}
    return [_as_json(each) for each in value] if isinstance(value, tuple) else value
