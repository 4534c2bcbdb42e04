"""A student's side of a class: homework, and leaving. A target starts with the class's id."""

from bot.chat import assignments
from bot.chat.actions import action, number
from bot.chat.activity import Activity
from bot.chat.class_notices import tell_left
from bot.chat.layout import heading, paged, short_date
from bot.chat.turn import Turn
from bot.locales.direction import isolated
from bot.messages import Choice
from bot.store import classes
from bot.store.class_models import ClassRow, Member, Role
from bot.store.homework import SHOWN_LATE

NAME = "class"


async def show(turn: Turn, target: str) -> None:
    """With no target, the current class."""
    own = await classes.of(turn.session, turn.person.id, Role.STUDENT)
    class_id, _, page = target.partition(":")
    if not own and not class_id:
        turn.say(
            turn.texts.lines("class-none"), [turn.button("button-join", "join", "code"), turn.menu_button]
        )
        return
    if not class_id:
        class_id = str((turn.classroom.row if turn.classroom and turn.classroom.row in own else own[-1]).id)
    if (entered := await _enter(turn, class_id)) is None:
        return
    turn, row, member = entered
    texts, items, lines = turn.texts, [], []
    attendance = classes.attendance(member, turn.person.zone)
    for each, left in await assignments.own(turn, past_too=True):
        is_owed = left and attendance.owes(each.due_on)
        if each.is_all_gone or (each.due_on < turn.today - SHOWN_LATE and not is_owed):
            continue
        state = "done" if not left else "late" if each.due_on < turn.today else "open"
        due, title = short_date(texts, each.due_on), assignments.title(turn, each.unit)
        lines += texts.lines(
            "homework-own", state=state, title=isolated(title), left=len(left), total=each.size, due=due
        )
        lines += texts.lines("homework-mark", mark=each.pass_mark) if left and each.pass_mark else []
        items += [Choice(f"▶️ {title}", action(NAME, "do", f"{row.id}:{each.unit.id}"))] if left else []
    items += [Choice(f"🏫 {other.name}", action(NAME, "show", other.id)) for other in own if other is not row]
    fixed = [
        turn.button("button-hearing", "hearing", "show", row.id),
        turn.button("button-join-another", "join", "code"),
        turn.button("button-leave", NAME, "leave", row.id),
        turn.menu_button,
    ]
    choices = paged(texts, items, page, lambda at: action(NAME, "show", f"{row.id}:{at}"), fixed)
    turn.say(heading(texts, row.name) + (lines or texts.lines("homework-none")), choices)


async def do_homework(turn: Turn, target: str) -> None:
    class_id, _, unit_id = target.partition(":")
    if entered := await _enter(turn, class_id):
        step = await assignments.first_left(entered[0], unit_id)
        await (assignments.open_step(entered[0], step) if step else show(turn, class_id))


async def ask_to_leave(turn: Turn, class_id: str) -> None:
    if entered := await _enter(turn, class_id):
        row = entered[1]
        choices = [
            turn.button("button-yes-leave", NAME, "left", row.id),
            turn.button("button-no", NAME, "show", row.id),
        ]
        turn.say(heading(turn.texts, row.name) + turn.texts.lines("class-ask-leave"), choices)


async def leave(turn: Turn, class_id: str) -> None:
    if entered := await _enter(turn, class_id):
        _, row, member = entered
        await tell_left(turn, row, member)
        await classes.remove(turn.session, member, turn.now)
        turn.say(heading(turn.texts, row.name) + turn.texts.lines("class-left"), [turn.menu_button])


async def entry(turn: Turn) -> Choice | None:
    if not turn.classroom or not await classes.of(turn.session, turn.person.id, Role.STUDENT):
        return None
    count = sum(bool(left) for _, left in await assignments.own(turn))
    return Choice(turn.texts("button-my-class", count=count), action(NAME, "show"))


async def _enter(turn: Turn, class_id: str) -> tuple[Turn, ClassRow, Member] | None:
    """Makes it their current class. None unless they study in it."""
    member = await classes.member(turn.session, number(class_id), turn.person.id, Role.STUDENT)
    if member is None:
        return None
    row = await turn.session.get_one(ClassRow, member.class_id)
    await classes.make_current(turn.session, turn.person.id, row.id)
    return await turn.in_class(row), row, member


async def homework(turn: Turn, _argument: str) -> None:
    await show(turn, "")


ACTIVITY = Activity(
    NAME,
    commands={"homework": homework},
    taps={"show": show, "do": do_homework, "leave": ask_to_leave, "left": leave},
    entry=entry,
    rank=8,
)
