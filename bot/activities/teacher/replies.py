"""A teacher answers a take by voice or in writing. An argument is the name of its case."""

from collections.abc import Sequence
from dataclasses import replace

from bot.activities.teacher import cases, diagnosis
from bot.activities.teacher.gate import PreparedScreen, Screens
from bot.activities.teacher.own_words import Refusal, spoken_note, typed_lines
from bot.activities.teacher.turn import TEACH, TeacherTurn
from bot.chat import questions
from bot.chat.actions import action
from bot.chat.class_notices import tell_when_awake
from bot.chat.preparation import Preparation
from bot.classroom.disputes import Case
from bot.locales import Texts
from bot.locales.direction import isolated
from bot.messages import Choice, Line, Media, MediaType, Replay, Reply
from bot.store import blobs


async def ask(teacher: TeacherTurn, name: str, above: Sequence[Line] = ()) -> None:
    if case := await cases.find(teacher, name):
        asks = await questions.opened(teacher.turn, TEACH, teacher.item("reply", name), aside=False)
        lines = [*above, *teacher.texts.lines("dispute-ask-reply", name=isolated(case.student.name))]
        teacher.say(lines, [await cases.onward(teacher, case)], asks=asks, mentions=[case.person.id])


async def write(teacher: TeacherTurn, name: str, text: str) -> None:
    if isinstance(lines := typed_lines(text), Refusal):
        await ask(teacher, name, lines.lines(teacher.texts))
    elif case := await cases.find(teacher, name):
        own = Replay(case.attempt.blob_id) if case.attempt.blob_id else None
        await _send(teacher, case, Reply((Line(), *lines), make=own))


async def encode(
    preparation: Preparation, teacher: TeacherTurn, name: str, blob_id: int
) -> Media | Refusal | None:
    case = await cases.find(teacher, name)
    if case is None or not await questions.is_open(teacher.turn, TEACH, teacher.item("reply", name)):
        return None
    audio, take = (
        await blobs.read(teacher.session, teacher.turn.person.id, blob_id),
        await diagnosis.recording(teacher, case),
    )
    return await preparation.compute(_voice, audio, take, case.attempt.blob_id)


def _voice(audio: bytes | None, take: bytes | None, take_id: int | None) -> Media | Refusal:
    """The take and then the teacher, whose voice stays alone once the take is gone."""
    if isinstance(alone := spoken_note(audio), Refusal):
        return alone
    if take is None:
        return Media(MediaType.VOICE, alone)
    if isinstance(both := spoken_note(audio, take), Refusal):
        return both
    return Media(MediaType.VOICE, both, takes=(take_id,), without_take=alone)


async def speak(teacher: TeacherTurn, name: str, _blob_id: int, spoken: Media | Refusal) -> None:
    case = await cases.find(teacher, name)
    if case is None or not await questions.take(teacher.turn, TEACH, teacher.item("reply", name)):
        return
    if isinstance(spoken, Refusal):
        await ask(teacher, name, spoken.lines(teacher.texts))
    else:
        await _send(teacher, case, Reply((), media=spoken))


async def _send(teacher: TeacherTurn, case: Case, answer: Reply) -> None:
    def letter(texts: Texts) -> Reply:
        lines = [*texts.lines("dispute-reply"), *cases.sentence_lines(teacher, case, texts), *answer.lines]
        lines += texts.lines("voice-own-then-teacher") if answer.media and answer.media.takes else []
        again = Choice(texts("button-again"), action("practice", "show", case.attempt.sentence_id))
        return replace(answer, lines=tuple(lines), choices=(again,), mentions=(teacher.turn.person.id,))

    await tell_when_awake(teacher.turn, teacher.classroom.row, [case.person], "decision", letter)
    choices = cases.ruling_buttons(teacher, case) if case.upheld is None else []
    teacher.say(teacher.texts.lines("dispute-replied"), [*choices, await cases.onward(teacher, case)])


SCREENS = Screens(
    taps={"reply": ask}, typed={"reply": write}, recorded={"reply": PreparedScreen(encode, speak)}
)
