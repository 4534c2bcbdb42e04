"""What the screens about one take share. An argument starts with the name of its `Case`."""

from dataclasses import dataclass

from arabscore.scoring.result import DROPPED, OTHER, WordScore, WordStatus
from bot.activities.teacher.turn import TeacherTurn
from bot.classroom.disputes import Case, find_case
from bot.learning.sounds import letter_of
from bot.locales import Texts
from bot.locales.direction import isolated
from bot.messages import Choice, Line, Media, MediaType
from bot.store import disputes
from bot.store.states import State

LOWER = "lower"
_FLAGS_SHOWN = 5


@dataclass(frozen=True)
class Playing:
    """The take of a list that the teacher heard last."""

    attempt_id: int = 0
    onward: str = ""
    """The action that plays the next."""


PLAYING = State("playing", Playing)


async def find(teacher: TeacherTurn, name: str) -> Case | None:
    return await find_case(teacher.session, teacher.classroom, name)


async def onward(teacher: TeacherTurn, case: Case) -> Choice:
    """To the next take of the list that it came from, or else to the disputes that wait."""
    if (playing := await teacher.turn.load(PLAYING)).attempt_id == case.attempt.id:
        return Choice(teacher.texts("button-next"), playing.onward)
    if waiting := len(await disputes.waiting(teacher.session, teacher.class_id)):
        return Choice(teacher.texts("button-disputes", count=waiting), teacher.action("dispute"))
    return teacher.home_button


def played(case: Case, voice: bytes | None) -> Media | None:
    """A teacher's copy of the take."""
    return Media(MediaType.VOICE, voice, passing=True, takes=(case.attempt.blob_id,)) if voice else None


def ruling_buttons(teacher: TeacherTurn, case: Case) -> list[Choice]:
    labels = (
        ("button-agree", "button-overrule") if case.mark.excellent else ("button-uphold", "button-reject")
    )
    choices = [
        teacher.button(label, verb, case.name)
        for label, verb in zip(labels, ("uphold", "reject"), strict=True)
    ]
    if case.can_be_lowered:
        choices.append(teacher.button("button-lower", "reject", case.name, LOWER))
    return choices


def sentence_lines(teacher: TeacherTurn, case: Case, texts: Texts) -> list[Line]:
    sentence, variant = teacher.classroom.whole_course.sentence(case.attempt.sentence_id), case.result.variant
    meaning = sentence.meaning(texts.language, case.person.gender == "feminine") if sentence else None
    lines = texts.lines("prompt-meaning", meaning=meaning) if meaning else []
    own = " ".join(word.written for word in case.result.words if word.arabic_is_ours)
    return lines + (texts.lines("prompt-arabic", arabic=own or variant.arabic) if variant else [])


def doubt_lines(teacher: TeacherTurn, case: Case) -> list[Line]:
    """What the scorer held against the take."""
    texts, doubts = teacher.texts, []
    for word in case.result.words:
        flags = (sound for sound in word.sounds if sound.flagged)
        if word.status is WordStatus.SAID:
            doubts += [(word, pair(teacher, sound.ipa, sound.heard or OTHER)) for sound in flags]
        else:
            doubts.append((word, texts("dispute-word", status=word.status.value)))
    return [
        line
        for word, doubt in doubts[:_FLAGS_SHOWN]
        for line in texts.lines("dispute-flag", pair=doubt, word=isolated(word_of(word)))
    ]


def word_of(word: WordScore) -> str:
    """The transliteration is in the student's letters, which the teacher may not read."""
    return (word.written if word.arabic_is_ours else word.arabic).strip("؟?!.،,")


def pair(teacher: TeacherTurn, expected: str, heard: str, key: str = "sound-pair") -> str:
    script = teacher.turn.options.script
    kind = {DROPPED: "dropped", OTHER: "other", expected: "same"}.get(heard, "sound")
    letter = letter_of(heard, script) if kind == "sound" else ""
    return teacher.texts(key, kind=kind, expected=letter_of(expected, script), heard=letter)
