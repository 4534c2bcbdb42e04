"""A teacher plays the students' takes. An argument starts with the name of a `TakeList`."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from bot.activities.teacher import cases, diagnosis, take_lists
from bot.activities.teacher.diagnosis import Shown
from bot.activities.teacher.gate import PreparedScreen, Screens
from bot.activities.teacher.turn import TeacherTurn
from bot.chat.actions import number
from bot.chat.layout import listed, short_date
from bot.chat.preparation import Preparation
from bot.classroom.disputes import take_name
from bot.learning.report import whole
from bot.learning.sounds import HARD_SOUNDS, letter_of
from bot.learning.takes import Order, ordered
from bot.locales.direction import isolated
from bot.messages import Choice, Line
from bot.store import classes
from bot.store.class_models import Role

_ORDERS = {Order.DOUBTFUL: "button-doubtful", Order.LATEST: "button-latest", Order.BEST: "button-best"}
_SOUNDS_OFFERED, _NAMED = 6, 10


@dataclass(frozen=True)
class _Played:
    attempt_id: int | None
    """None past the list's end."""
    place: int = 0
    total: int = 0
    shown: Shown | None = None


async def show_ways_in(teacher: TeacherTurn, _argument: str) -> None:
    """The sounds that the kept takes are weakest on, and the ways to a homework or a student."""
    takes, script = await take_lists.heard(teacher), teacher.turn.options.script
    scores = {
        sound: [score for take in takes for score in take.sounds.get(sound, ())] for sound in HARD_SOUNDS
    }
    means = sorted((whole(fmean(each)), sound) for sound, each in scores.items() if each)
    choices = [
        Choice(f"🎧 {letter_of(sound, script)} ({mean})", teacher.action("takes", take_lists.of_sound(sound)))
        for mean, sound in means[:_SOUNDS_OFFERED]
    ]
    choices += [
        teacher.button("button-homework", "homework"),
        teacher.button("button-pick-student", "pick-student"),
        teacher.button("button-agreement", "agreement"),
    ]
    lines = teacher.texts.lines("takes-where") + await _unheard(teacher)
    teacher.say(lines, [*choices, teacher.home_button], mentions=teacher.classroom.students)


async def show_list(teacher: TeacherTurn, name: str, above: Sequence[Line] = ()) -> None:
    if (found := await take_lists.find(teacher, name)) is None:
        return
    texts, people = teacher.texts, {take.person_id for take in found.takes}
    lines = [*above, *texts.lines("takes-count", title=isolated(found.title), count=len(found.takes))]
    choices = [teacher.button(label, "take", name, order, 0) for order, label in _ORDERS.items() if people]
    choices += [teacher.button("button-chorus", "pick-chorus", name)] if len(people) > 1 else []
    lines += await _unheard(teacher, found.student_id)
    teacher.say(lines, [*choices, teacher.home_button], mentions=teacher.classroom.students)


async def _unheard(teacher: TeacherTurn, person_id: int | None = None) -> list[Line]:
    students = await classes.members(teacher.session, teacher.class_id, Role.STUDENT)
    names = [
        each.name for each in students if each.heard_after is None and person_id in (None, each.person_id)
    ]
    return teacher.texts.lines("takes-unheard", names=listed(teacher.texts, names, _NAMED)) if names else []


async def fetch(preparation: Preparation, teacher: TeacherTurn, argument: str) -> _Played | None:
    """After the list's name come the order and the place. Of the doubtful, those ruled on are passed over."""
    name, order, start = [*argument.split(":"), "", ""][:3]
    if order not in _ORDERS or (found := await take_lists.find(teacher, name)) is None:
        return None
    takes = ordered(found.takes, Order(order), found.sound)
    for place, take in list(enumerate(takes))[number(start) or 0 :]:
        if not (take.is_ruled and order == Order.DOUBTFUL) and (
            case := await cases.find(teacher, take_name(take.attempt_id))
        ):
            shown = await diagnosis.present(preparation, teacher, case, with_card=False)
            return _Played(take.attempt_id, place, len(takes), shown)
    return _Played(None)


async def play(teacher: TeacherTurn, argument: str, played: _Played) -> None:
    texts, (name, order) = teacher.texts, argument.split(":")[:2]
    if played.attempt_id is None or played.shown is None:
        await show_list(teacher, name, texts.lines("takes-end"))
        return
    if (
        case := await cases.find(teacher, take_name(played.attempt_id))
    ) is None:  # They withdrew it meanwhile.
        await teacher.follow("take", argument)
        return
    await teacher.turn.save(
        cases.PLAYING, cases.Playing(case.attempt.id, teacher.action("take", name, order, played.place + 1))
    )
    lines = texts.lines(
        "take-from",
        number=played.place + 1,
        total=played.total,
        name=isolated(case.student.name),
        score=case.mark.score,
        day=short_date(texts, case.mark.day),
    )
    lines += cases.sentence_lines(teacher, case, texts) + cases.doubt_lines(teacher, case)
    lines += texts.lines("take-word-again") if played.shown.repeats_word else []
    lines += [] if played.shown.voice else texts.lines("voice-none")
    lines += [] if case.upheld is None else texts.lines("take-ruled", right=int(case.upheld))
    choices = [
        *(cases.ruling_buttons(teacher, case) if case.upheld is None else []),
        teacher.button("button-voice-reply", "reply", case.name),
        await cases.onward(teacher, case),
        *([teacher.button("button-trace", "trace", case.name)] if case.upheld is None else []),
        teacher.home_button,
    ]
    teacher.say(lines, choices, media=cases.played(case, played.shown.voice), mentions=[case.person.id])


SCREENS = Screens(taps={"listen": show_ways_in, "takes": show_list, "take": PreparedScreen(fetch, play)})
