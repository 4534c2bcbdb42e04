"""Assigning homework, following it, and changing it. An argument starts with the unit's id."""

from datetime import date, timedelta
from typing import Any

from babel.dates import get_day_names

from bot.course.adapted import text_id_of
from bot.learning.dates import parse_due
from bot.learning.tasks import Kind, task_id
from bot.locales import Texts
from bot.locales.direction import isolated
from bot.messages import MAX_CHOICES, Choice, Line, Reply
from bot.store import classes, homework, materials
from bot.store.class_models import Homework, Role
from bot.tutor import assignments, tasks
from bot.tutor.activity import action
from bot.tutor.layout import listed, short_date
from bot.tutor.teaching import exercises, library
from bot.tutor.teaching.desk import TEACH, Desk, Screens, tell

_OFFERED_DAYS = {"button-tomorrow": 1, "button-three-days": 3, "button-week": 7}
_MAX_NAMES = 60


async def show_all(desk: Desk, page: str) -> None:
    assigned = await assignments.of_class(desk.turn)
    if not assigned:
        await pick(desk, "")
        return
    items = [Choice(each.title, desk.action("task", each.unit_id)) for each in assigned]
    fixed = [desk.button("button-assign", "pick-task"), desk.home_button]
    desk.say(await status_lines(desk, assigned), desk.paged(items, fixed, page, "homework"))


async def status_lines(desk: Desk, assigned: list[assignments.Assignment]) -> list[Line]:
    work = (await assignments.work_of(desk.turn, desk.classroom.students, assigned)).values()
    return [
        line
        for each in assigned
        for line in desk.texts.lines(
            "homework-status",
            title=isolated(each.title),
            due=short_date(desk.texts, each.due_on),
            done=sum(not each.left(own) for own in work),
            total=len(work),
        )
    ]


async def pick(desk: Desk, argument: str) -> None:
    kind, _, page = argument.partition(":")
    if kind in (exercises.ALL, *Kind):
        choices = exercises.choices(desk, kind, page)
    else:
        more = [exercises.button(desk)]
        choices = library.unit_choices(desk, desk.turn.course, kind, page, "pick-task", "ask-due", more)
    desk.say(desk.texts.lines("homework-pick"), choices)


async def ask_due(desk: Desk, unit_id: str, question: str = "homework-ask-due") -> None:
    if unit := tasks.assignable(desk.turn.course, unit_id):
        days = {label: desk.turn.today + timedelta(days=days) for label, days in _OFFERED_DAYS.items()}
        choices = [desk.button(label, "assign", unit_id, day.isoformat()) for label, day in days.items()]
        example = short_date(desk.texts, desk.turn.today + timedelta(days=10))
        lines = desk.texts.lines(question, title=isolated(unit.title(desk.texts.language)), example=example)
        await desk.ask(lines, [*choices, desk.home_button], desk.item("assign", unit_id))


async def tap_due(desk: Desk, argument: str) -> None:
    unit_id, _, day = argument.partition(":")
    if (text_id := text_id_of(tasks.source_id(unit_id))) and text_id in await materials.titles_by(
        desk.session, desk.turn.person.id
    ):
        # The teacher's own text, as it is assigned to one more of their classes.
        await materials.share_text(desk.session, desk.id, text_id)
        desk = await desk.reloaded()
    await assign(desk, unit_id, day)


async def assign(desk: Desk, unit_id: str, text: str) -> None:
    unit, today = tasks.assignable(desk.turn.course, unit_id), desk.turn.today
    due_on = parse_due(text, today)
    if unit is None or due_on is None:
        await ask_due(desk, unit_id, "homework-bad-due")
        return
    row = await homework.find(desk.session, desk.id, unit_id)
    if row is None or row.due_on < today - homework.SHOWN_LATE:
        row = row or Homework(class_id=desk.id, unit_id=unit_id)
        row.set_on, row.due_on = today, due_on
        desk.session.add(row)
        await _announce(
            desk, unit, "task-new" if isinstance(unit, tasks.ExerciseUnit) else "homework-new", due_on
        )
    elif row.due_on != due_on:
        row.due_on = due_on
        await _announce(desk, unit, "homework-moved", due_on)
    lines = desk.texts.lines("homework-assigned", **_described(desk.texts, unit, due_on))
    desk.say(lines, [*await _other_classes(desk, unit_id, due_on), desk.home_button])


async def show(desk: Desk, unit_id: str) -> None:
    assigned = [each for each in await assignments.of_class(desk.turn) if each.unit_id == unit_id]
    if not assigned:
        return
    texts, total = desk.texts, assigned[0].size
    work = await assignments.work_of(desk.turn, desk.classroom.students, assigned)
    groups: dict[str, list[str]] = {"done": [], "begun": [], "waiting": []}
    for student in await classes.members(desk.session, desk.id, Role.STUDENT):
        name, left = student.name, len(assigned[0].left(work[student.person_id]))
        if (task := assigned[0].task) and not left:
            counted = task.counted(work[student.person_id].answers, assigned[0].set_on)
            name = exercises.marked(texts, name, task.kind, counted)
        group = "done" if left == 0 else "waiting" if left == total else "begun"
        groups[group].append(f"{name} ({total - left}/{total})" if group == "begun" else name)
    lines = await status_lines(desk, assigned)
    for group, names in groups.items():
        lines += (
            texts.lines("homework-group", group=group, names=listed(texts, names, _MAX_NAMES))
            if names
            else []
        )
    choices = [
        desk.button("button-change-due", "ask-due", unit_id),
        desk.button("button-cancel-task", "ask-cancel", unit_id),
    ]
    desk.say(lines, [*choices, desk.home_button], mentions=desk.classroom.students)


async def ask_to_cancel(desk: Desk, unit_id: str) -> None:
    if unit := tasks.assignable(desk.turn.course, unit_id):
        question = desk.texts.lines("homework-ask-cancel", title=isolated(unit.title(desk.texts.language)))
        desk.confirm(question, desk.button("button-yes-cancel", "cancel", unit_id))


async def cancel(desk: Desk, unit_id: str) -> None:
    if unit := await call_off(desk, unit_id):
        desk.say(
            desk.texts.lines("homework-cancelled", title=isolated(unit.title(desk.texts.language))),
            [desk.home_button],
        )


async def call_off(desk: Desk, unit_id: str) -> tasks.Assignable | None:
    """Returns the unit if it was assigned."""
    unit, row = (
        tasks.assignable(desk.turn.course, unit_id),
        await homework.find(desk.session, desk.id, unit_id),
    )
    if unit is None or row is None:
        return None
    await desk.session.delete(row)
    if row.due_on >= desk.turn.today:
        await _announce(desk, unit, "homework-cancelled", row.due_on)
    return unit


async def _announce(desk: Desk, unit: tasks.Assignable, news: str, due_on: date) -> None:
    def letter(texts: Texts) -> Reply:
        start = Choice(texts("button-start"), action("class", "do", f"{desk.id}:{unit.id}"))
        lines = texts.lines(news, **_described(texts, unit, due_on))
        return Reply(tuple(lines), () if news == "homework-cancelled" else (start,))

    students = await classes.people(desk.session, desk.id, Role.STUDENT)
    tell(desk.turn, desk.classroom.row, students, "homework", letter)


def _described(texts: Texts, unit: tasks.Assignable, due_on: date) -> dict[str, Any]:
    day = get_day_names("wide", locale=texts.language)[due_on.weekday()]
    title = isolated(unit.title(texts.language))
    count = unit.task.size if isinstance(unit, tasks.ExerciseUnit) else len(unit.sentences)
    return {"title": title, "count": count, "day": day, "due": short_date(texts, due_on)}


async def _other_classes(desk: Desk, unit_id: str, due_on: date) -> list[Choice]:
    """A button to give the same homework to each other class that lacks it."""
    person_id, text_id, choices = desk.turn.person.id, text_id_of(tasks.source_id(unit_id)), []
    if text_id and text_id not in await materials.titles_by(desk.session, person_id):
        return []
    for row in await classes.of(desk.session, person_id, Role.TEACHER):
        there = await homework.find(desk.session, row.id, unit_id)
        if there is None or there.due_on != due_on:
            label = desk.texts("homework-also", name=row.name)
            choices.append(Choice(label, action(TEACH, "assign", f"{row.id}:{unit_id}:{due_on}"), wide=True))
    return choices[: MAX_CHOICES - 1]


async def ask_to_withdraw(desk: Desk, unit_id: str) -> None:
    if text_id_of(unit_id) and (unit := desk.classroom.whole_course.unit(unit_id)):
        question = desk.texts.lines("text-ask-withdraw", title=isolated(unit.title(desk.texts.language)))
        desk.confirm(question, desk.button("button-yes-remove", "withdraw", unit_id))


async def withdraw(desk: Desk, unit_id: str) -> None:
    """Takes a text from the class, and with it its homework."""
    if (text_id := text_id_of(unit_id)) and desk.classroom.whole_course.unit(unit_id):
        await call_off(desk, unit_id)
        await call_off(desk, task_id(Kind.TRANSLATION, unit_id))
        await materials.withdraw_text(desk.session, desk.id, text_id)
        desk.say(
            desk.texts.lines("text-withdrawn"), [desk.button("button-materials", "library"), desk.home_button]
        )


SCREENS = Screens(
    taps={
        "homework": show_all,
        "pick-task": pick,
        "ask-due": ask_due,
        "assign": tap_due,
        "task": show,
        "ask-cancel": ask_to_cancel,
        "cancel": cancel,
        "ask-withdraw": ask_to_withdraw,
        "withdraw": withdraw,
    },
    typed={"assign": assign},
)
