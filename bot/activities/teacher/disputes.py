"""A teacher hears a disputed take, and can ask how any take was graded."""

from dataclasses import dataclass

from bot.activities.teacher import cases
from bot.activities.teacher.diagnosis import Diagnosis, Shown, diagnose, present
from bot.activities.teacher.gate import PreparedScreen, Screens
from bot.activities.teacher.turn import TeacherTurn
from bot.chat.actions import number
from bot.chat.preparation import Preparation
from bot.classroom.disputes import Case, next_case, take_name
from bot.locales.direction import isolated
from bot.messages import Media, MediaType
from bot.store import disputes


@dataclass(frozen=True)
class _Heard:
    name: str | None
    """The case's. None if none waits."""
    shown: Shown


async def hear_next(preparation: Preparation, teacher: TeacherTurn, after_id: str) -> _Heard:
    if (case := await next_case(teacher.session, teacher.classroom, number(after_id) or 0)) is None:
        return _Heard(None, Shown(None, None))
    return _Heard(case.name, await present(preparation, teacher, case, with_card=True))


async def show(teacher: TeacherTurn, after_id: str, heard: _Heard) -> None:
    """The oldest that waits, or the next after one that was skipped."""
    texts, case = teacher.texts, await next_case(teacher.session, teacher.classroom, number(after_id) or 0)
    if case is None:
        teacher.say(texts.lines("disputes-none"), [teacher.home_button])
        return
    if case.name != heard.name:  # It was decided or withdrawn meanwhile.
        await teacher.follow("dispute", after_id)
        return
    await teacher.turn.clear(cases.PLAYING)
    mentions, shown = [case.person.id], heard.shown
    lines = texts.lines("dispute-from", name=isolated(case.student.name), score=case.attempt.score)
    lines += cases.sentence_lines(teacher, case, texts)
    lines += texts.lines("take-word-again") if shown.repeats_word else []
    teacher.say(lines, media=cases.played(case, shown.voice), mentions=mentions)
    lines = cases.doubt_lines(teacher, case) + texts.lines(
        "dispute-decide" if shown.voice else "dispute-no-audio"
    )
    choices = cases.ruling_buttons(teacher, case)
    choices += [teacher.button("button-trace", "trace", case.name)] if shown.voice else []
    if len(await disputes.waiting(teacher.session, teacher.class_id)) > 1:
        choices.append(teacher.button("button-skip", "dispute", case.name))
    teacher.say(
        lines, choices, media=Media(MediaType.PICTURE, shown.card) if shown.card else None, mentions=mentions
    )


async def hear_again(preparation: Preparation, teacher: TeacherTurn, name: str) -> Diagnosis | None:
    case = await _open_to_hear(teacher, name)
    return await diagnose(preparation, teacher, case) if case else None


async def send_trace(teacher: TeacherTurn, name: str, diagnosis: Diagnosis) -> None:
    if (case := await _open_to_hear(teacher, name)) is None:
        return
    texts, mentions = teacher.texts, [case.person.id]
    if diagnosis.picture:
        teacher.say(
            texts.lines("dispute-stages"),
            media=Media(MediaType.PICTURE, diagnosis.picture),
            mentions=mentions,
        )
    teacher.say(
        texts.lines("dispute-trace"),
        cases.ruling_buttons(teacher, case),
        media=Media(MediaType.JSON, diagnosis.trace),
        file_name=f"trace-{case.name}.json",
        mentions=mentions,
    )


async def _open_to_hear(teacher: TeacherTurn, name: str) -> Case | None:
    """A dispute alone opens a recording only until it is decided."""
    case = await cases.find(teacher, name)
    return case if case and (case.upheld is None or name == take_name(case.attempt.id)) else None


SCREENS = Screens(
    taps={"dispute": PreparedScreen(hear_next, show), "trace": PreparedScreen(hear_again, send_trace)}
)
