"""A student's name in what their teachers wrote or were told, which has to go when the student is erased."""

from collections import defaultdict
from collections.abc import Callable, Collection
from typing import Any

from sqlalchemy import ColumnElement, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.names import ErasedName
from bot.learning.roster import entry_of, same_name
from bot.meaning import Lexicon
from bot.store import outbox
from bot.store.class_models import ClassRow, KnownName, Member, Mention, Role
from bot.store.models import ActivityState, InboxRow, OutboxRow

_WORDED = {"text", "label", "meaning"}
"""The keys under which a message, a reply or a draft holds words."""
_BATCH = 100


async def remember(session: AsyncSession, class_id: int, parting: Collection[Member] | None = None) -> None:
    """Call before these members leave, or with none before the class or its list goes. Its teachers keep
    their messages.
    """
    members = (await session.scalars(select(Member).filter_by(class_id=class_id))).all()
    roster = (await session.get_one(ClassRow, class_id)).roster
    students = [each for each in members if each.role in (Role.STUDENT, Role.WAITING)]
    teachers = [each for each in members if each.role == Role.TEACHER]
    known = {
        (each.person_id, each.teacher_id, each.name)
        for each in await session.scalars(select(KnownName).filter_by(class_id=class_id))
    }
    for student in students:
        readers = [each for each in teachers if parting is None or student in parting or each in parting]
        if not readers:
            continue
        others = [each.name for each in students if each is not student and each.role == Role.STUDENT]
        names = {student.name, entry_of(student.name, roster, others) or student.name}
        session.add_all(
            KnownName(person_id=student.person_id, teacher_id=teacher.person_id, class_id=class_id, name=name)
            for teacher in readers
            for name in names
            if (student.person_id, teacher.person_id, name) not in known
        )
    await session.flush()


async def erase(session: AsyncSession, person_id: int, lexicon: Lexicon) -> None:
    """From the lists of names, and from the messages, replies and drafts of all who have taught them."""
    for member in (await session.scalars(select(Member).filter_by(person_id=person_id))).all():
        if member.role in (Role.STUDENT, Role.WAITING):
            await remember(session, member.class_id, [member])
    by_teacher: dict[int, set[str]] = defaultdict(set)
    by_class: dict[int, set[str]] = defaultdict(set)
    for known in await session.scalars(select(KnownName).filter_by(person_id=person_id)):
        by_teacher[known.teacher_id].add(known.name)
        by_class[known.class_id].add(known.name)
    for class_id, names in sorted(by_class.items()):
        await _from_roster(session, class_id, person_id, names)
        # One who came to teach after the student left has seen the list too.
        teachers = select(Member.person_id).filter_by(class_id=class_id, role=Role.TEACHER)
        for teacher_id in await session.scalars(teachers):
            by_teacher[teacher_id] |= names
    by_teacher.pop(person_id, None)
    for teacher_id, names in by_teacher.items():
        others = await _others(session, teacher_id, person_id, names)
        await _from_messages(session, teacher_id, ErasedName(names, others, lexicon))


async def _others(session: AsyncSession, teacher_id: int, person_id: int, names: set[str]) -> list[str]:
    """The names of all others in the teacher's classes, now or before, and on their lists."""
    taught = select(Member.class_id).filter_by(person_id=teacher_id, role=Role.TEACHER)
    members = select(Member.name).where(Member.class_id.in_(taught), Member.person_id != person_id)
    known = select(KnownName.name).where(KnownName.teacher_id == teacher_id, KnownName.person_id != person_id)
    rosters = await session.scalars(select(ClassRow.roster).where(ClassRow.id.in_(taught)))
    listed = [entry for each in rosters for entry in each if not any(same_name(entry, own) for own in names)]
    return [*await session.scalars(members.union(known)), *listed]


async def _from_roster(session: AsyncSession, class_id: int, person_id: int, names: set[str]) -> None:
    """An entry that a classmate answers to is the classmate's."""
    row = await session.get(ClassRow, class_id, with_for_update=True, populate_existing=True)
    if row is None:
        return
    classmates = select(Member.name).filter_by(class_id=class_id, role=Role.STUDENT)
    others = list(await session.scalars(classmates.where(Member.person_id != person_id)))
    roster = list(row.roster)
    for entry in {entry_of(name, roster, others) for name in names}:
        if entry:
            roster.remove(entry)
            names.add(entry)
    row.roster = roster


async def _from_messages(session: AsyncSession, teacher_id: int, name: ErasedName) -> None:
    """Their own, and the copies that their students got. Less is struck from what is still to be read."""
    sent = OutboxRow.id.in_(select(Mention.outbox_id).filter_by(person_id=teacher_id)) & outbox.FROM_TEACHER
    tables: list[tuple[Any, Any, str, ColumnElement[bool], Callable[[str], str]]] = [
        (InboxRow, InboxRow.id, "message", InboxRow.person_id == teacher_id, name.full_struck),
        (OutboxRow, OutboxRow.id, "reply", OutboxRow.person_id == teacher_id, name.full_struck),
        (OutboxRow, OutboxRow.id, "reply", sent, name.parts_struck),
        # One word of a draft may as well name a person of its story.
        (
            ActivityState,
            ActivityState.activity,
            "state",
            ActivityState.person_id == teacher_id,
            name.full_struck,
        ),
    ]
    for table, key, column, theirs, while_in_use in tables:
        keys = list(await session.scalars(select(key).where(theirs)))
        for start in range(0, len(keys), _BATCH):
            batch = select(table).where(theirs, key.in_(keys[start : start + _BATCH]))
            for row in await session.scalars(batch):
                struck = while_in_use if _is_in_use(row) else name.all_struck
                setattr(row, column, _without(getattr(row, column), struck))
            await session.flush()


def _is_in_use(row: InboxRow | OutboxRow | ActivityState) -> bool:
    is_parked = isinstance(row, OutboxRow) and (row.retry_at is not None or row.failure == outbox.HELD)
    return isinstance(row, ActivityState) or row.done_at is None or is_parked


def _without(value: Any, struck: Callable[[str], str], key: str = "") -> Any:
    if isinstance(value, dict):
        return {name: _without(each, struck, name) for name, each in value.items()}
    if isinstance(value, list):
        return [_without(each, struck, key) for each in value]
    return struck(value) if isinstance(value, str) and key in _WORDED else value
