"""Following homework, and calling it off. An argument starts with its id, or with its unit's."""

from collections.abc import Sequence

from bot.activities.teacher import assigning, exercises, homework_news, take_lists
from bot.activities.teacher.gate import Screens
from bot.activities.teacher.homework_news import described, mark_lines
from bot.activities.teacher.turn import TeacherTurn
from bot.chat import assignments
from bot.chat.layout import listed
from bot.classroom import homework
from bot.classroom.assignable import ExerciseUnit, source_id
from bot.classroom.homework import Assignment
from bot.course.adapted import text_id_of
from bot.learning.marks import Status
from bot.locales.direction import isolated
from bot.messages import Choice, Line
from bot.store import classes, materials
from bot.store.class_models import Homework, Role
from bot.store.homework import plan

_MAX_NAMES = 60


async def show_all(teacher: TeacherTurn, page: str) -> None:
    """What is open or was due lately, then what is planned, and then the past from its end."""
    turn, rows = teacher.turn, await plan(teacher.session, teacher.class_id)
    recent = sorted((row for row in rows if homework.is_shown(row, turn.today)), key=lambda row: row.due_on)
    later = [row for row in rows if row.is_planned]
    past = [row for row in reversed(rows) if row not in (*recent, *later)]
    if not (every := homework.assignments([*recent, *later, *past], turn.syllabus)):
        await assigning.pick(teacher, "")
        return
    items = {teacher.action("task", each.id): each for each in every}
    fixed = [
        teacher.button("button-assign", "pick-task"),
        teacher.button("button-gradebook", "ask-period"),
        teacher.home_button,
    ]
    choices = [Choice(assignments.title(turn, each.unit), action) for action, each in items.items()]
    choices = teacher.paged(choices, fixed, page, "homework")
    teacher.say(
        await status_lines(teacher, [items[each.action] for each in choices if each.action in items]), choices
    )


async def status_lines(teacher: TeacherTurn, assigned: Sequence[Assignment]) -> list[Line]:
    texts, given = teacher.texts, [each for each in assigned if not each.is_planned]
    work, lines = (await homework.work_of(teacher.session, teacher.classroom.students, given)).values(), []
    for each in assigned:
        if each.is_planned:
            lines += texts.lines("homework-planned", **described(teacher, texts, each))
        else:
            done = sum(not each.progress(own).left for own in work)
            lines += texts.lines(
                "homework-status", **described(teacher, texts, each), done=done, total=len(work)
            )
    return lines


async def show(teacher: TeacherTurn, name: str) -> None:
    if (found := await _find(teacher, name)) is None:
        return
    (row, each), unit_id = found, found[1].unit.id
    lines = await status_lines(teacher, [each]) + mark_lines(teacher.texts, each.pass_mark)
    if each.is_planned:
        choices = [
            teacher.button("button-set-now", "ask-due", unit_id),
            teacher.button("button-change-due", "ask-start", unit_id),
        ]
    else:
        lines += await _groups(teacher, each)
        label = "button-change-due" if homework.is_shown(row, teacher.turn.today) else "button-set-again"
        choices = [
            teacher.button("button-hear", "takes", take_lists.of_homework(each.id)),
            teacher.button("button-write-unfinished", "write", f"h{each.id}"),
            teacher.button(label, "ask-due", unit_id),
        ]
    choices += [
        teacher.button("button-pass-mark", "ask-mark", each.id),
        teacher.button("button-cancel-task", "ask-cancel", each.id),
    ]
    teacher.say(lines, [*choices, teacher.home_button], mentions=teacher.classroom.students)


async def _groups(teacher: TeacherTurn, each: Assignment) -> list[Line]:
    texts, total = teacher.texts, each.size
    work = await homework.work_of(teacher.session, teacher.classroom.students, [each])
    groups: dict[str, list[str]] = {"done": [], "late": [], "begun": [], "waiting": []}
    zones = {
        one.id: one.zone for one in await classes.people(teacher.session, teacher.class_id, Role.STUDENT)
    }
    for student in await classes.members(teacher.session, teacher.class_id, Role.STUDENT):
        name, own = student.name, each.progress(work[student.person_id])
        if own.score is None:
            groups["waiting"].append(name)
        elif own.finished_on is None:
            groups["begun"].append(f"{name} ({total - len(own.left)}/{total})")
        else:
            if isinstance(each.unit, ExerciseUnit):
                name = exercises.marked(
                    texts, name, each.unit.exercise, each.counted(work[student.person_id])
                )
            attendance = classes.attendance(student, zones.get(student.person_id, teacher.turn.person.zone))
            status = own.status(each.due_on, teacher.turn.today, attendance)
            groups["late" if status is Status.LATE else "done"].append(name)
    return [
        line
        for group, names in groups.items()
        if names
        for line in texts.lines("homework-group", group=group, names=listed(texts, names, _MAX_NAMES))
    ]


async def ask_to_cancel(teacher: TeacherTurn, name: str) -> None:
    if found := await _find(teacher, name):
        each = found[1]
        question = teacher.texts.lines("homework-ask-cancel", **described(teacher, teacher.texts, each))
        question += [] if each.is_planned else teacher.texts.lines("homework-leaves-gradebook")
        teacher.confirm(question, teacher.button("button-yes-cancel", "cancel", each.id))


async def cancel(teacher: TeacherTurn, name: str) -> None:
    if found := await _find(teacher, name):
        await _call_off(teacher, found[0])
        lines = teacher.texts.lines("homework-cancelled", **described(teacher, teacher.texts, found[1]))
        teacher.say(lines, [teacher.home_button])


async def _call_off(teacher: TeacherTurn, row: Homework) -> None:
    if not row.is_planned and row.due_on >= teacher.turn.today:
        for each in homework.assignments([row], teacher.turn.syllabus):
            await homework_news.announce(teacher, each, "homework-cancelled")
    await teacher.session.delete(row)


async def _find(teacher: TeacherTurn, name: str) -> tuple[Homework, Assignment] | None:
    row = await homework.find(teacher.session, teacher.class_id, name)
    found = homework.assignments([row], teacher.turn.syllabus) if row else []
    return (row, found[0]) if row and found else None


async def _on_text(teacher: TeacherTurn, unit_id: str) -> list[Homework]:
    return [row for row in await plan(teacher.session, teacher.class_id) if source_id(row.unit_id) == unit_id]


async def ask_to_withdraw(teacher: TeacherTurn, unit_id: str) -> None:
    if text_id_of(unit_id) and (unit := teacher.classroom.whole_course.unit(unit_id)):
        question = teacher.texts.lines(
            "text-ask-withdraw", title=isolated(unit.title(teacher.texts.language))
        )
        if any(not row.is_planned for row in await _on_text(teacher, unit_id)):
            question += teacher.texts.lines("homework-leaves-gradebook")
        teacher.confirm(question, teacher.button("button-yes-remove", "withdraw", unit_id))


async def withdraw(teacher: TeacherTurn, unit_id: str) -> None:
    """Takes a text from the class, and with it its homework."""
    if (text_id := text_id_of(unit_id)) and teacher.classroom.whole_course.unit(unit_id):
        for row in await _on_text(teacher, unit_id):
            await _call_off(teacher, row)
        await materials.withdraw_text(teacher.session, teacher.class_id, text_id)
        teacher.say(
            teacher.texts.lines("text-withdrawn"),
            [teacher.button("button-materials", "library"), teacher.home_button],
        )


SCREENS = Screens(
    taps={
        "homework": show_all,
        "task": show,
        "ask-cancel": ask_to_cancel,
        "cancel": cancel,
        "ask-withdraw": ask_to_withdraw,
        "withdraw": withdraw,
    }
)
