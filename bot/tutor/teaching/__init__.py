"""Running a class. Every handler here takes a `Desk`, which only `desk.guarded` gives out."""

from bot.messages import Attachment
from bot.store import classes
from bot.store.class_models import Role
from bot.tutor import questions
from bot.tutor.activity import Activity, Turn
from bot.tutor.teaching import (
    dialect,
    disputes,
    drafts,
    home,
    homework,
    library,
    rules,
    staff,
    students,
    summary,
    voice,
)
from bot.tutor.teaching.desk import TEACH, Screens, guarded

_MODULES = (dialect, disputes, drafts, home, homework, library, rules, staff, students, summary, voice)
_ALL = Screens.joined(module.SCREENS for module in _MODULES)


async def _typed(turn: Turn, item: str, text: str) -> None:
    verb, _, target = item.partition(":")
    if verb in _ALL.typed and await questions.take(turn, TEACH, item):
        await guarded(_ALL.typed[verb])(turn, target, text)


async def _recorded(turn: Turn, item: str, blob_id: int) -> None:
    verb, _, target = item.partition(":")
    if verb in _ALL.recorded:
        await guarded(_ALL.recorded[verb])(turn, target, blob_id)


async def _table(turn: Turn, attachment: Attachment, data: bytes | None) -> None:
    """A file is for the class that the teacher opened last."""
    if own := await classes.of(turn.session, turn.person.id, Role.TEACHER):
        row = turn.classroom.row if turn.classroom and turn.classroom.row in own else own[-1]
        await guarded(drafts.from_file)(turn, str(row.id), attachment, data)


async def _weekly(turn: Turn) -> None:
    for row in await classes.of(turn.session, turn.person.id, Role.TEACHER):
        await guarded(summary.weekly, opens=False)(turn, str(row.id))


ACTIVITY = Activity(
    TEACH,
    taps={verb: guarded(handler) for verb, handler in _ALL.taps.items()},
    typed=_typed,
    recorded=_recorded,
    table=_table,
    scheduled=_weekly,
)
