"""Classes, and who is in them."""

from collections.abc import Sequence
from datetime import date, datetime
from zoneinfo import ZoneInfo

from sqlalchemy import bindparam, delete, or_, select, update
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.marks import Attendance
from bot.store import known_names, takes, wordings
from bot.store.class_models import ClassRow, Dispute, Member, Role
from bot.store.models import Person
from bot.store.statements import given, rows_by, table_of

_CURRENT = (
    select(ClassRow)
    .join(Member)
    .where(
        Member.person_id == bindparam("person"), (Member.role == Role.TEACHER) | (Member.role == Role.STUDENT)
    )
    .order_by(Member.current.desc(), Member.id.desc())
    .limit(1)
)
_OF = select(ClassRow).join(Member).where(*given(Member, "person_id", "role")).order_by(Member.id)
_MEMBER = rows_by(Member, "class_id", "person_id", "role")
_MEMBERS = rows_by(Member, "class_id", "role").order_by(Member.id)
_COLUMN = table_of(Member).c
_PERSON_IDS = select(_COLUMN.person_id).where(*given(Member, "class_id", "role")).order_by(_COLUMN.id)
_ROLES = select(_COLUMN.person_id, _COLUMN.role).where(*given(Member, "class_id")).order_by(_COLUMN.id)


async def create(session: AsyncSession, name: str, code: str) -> ClassRow:
    row = ClassRow(name=name, code=code, roster=[], off=[])
    session.add(row)
    await session.flush()
    return row


async def by_code(session: AsyncSession, code: str) -> ClassRow | None:
    """By either of its codes, and locked, so that a code for one teacher cannot let two in."""
    query = select(ClassRow).where(or_(ClassRow.code == code, ClassRow.teacher_code == code))
    return await session.scalar(query.with_for_update())


async def of(session: AsyncSession, person_id: int, role: Role) -> Sequence[ClassRow]:
    return (await session.scalars(_OF, {"person_id": person_id, "role": role})).all()


async def current(session: AsyncSession, person_id: int) -> ClassRow | None:
    return await session.scalar(_CURRENT, {"person": person_id})


async def make_current(session: AsyncSession, person_id: int, class_id: int) -> None:
    own = update(Member).where(Member.person_id == person_id)
    await session.execute(own.values(current=Member.class_id == class_id))


async def member(session: AsyncSession, class_id: int | None, person_id: int, role: Role) -> Member | None:
    return await session.scalar(_MEMBER, {"class_id": class_id, "person_id": person_id, "role": role})


async def members(session: AsyncSession, class_id: int, role: Role) -> Sequence[Member]:
    """In the order of joining."""
    return (await session.scalars(_MEMBERS, {"class_id": class_id, "role": role})).all()


async def person_ids(session: AsyncSession, class_id: int, role: Role) -> tuple[int, ...]:
    """In the order of joining."""
    return tuple(await session.scalars(_PERSON_IDS, {"class_id": class_id, "role": role}))


async def teachers_and_students(
    session: AsyncSession, class_id: int
) -> tuple[tuple[int, ...], tuple[int, ...]]:
    """Their ids, in the order of joining."""
    rows = (await session.execute(_ROLES, {"class_id": class_id})).all()
    teachers = tuple(person_id for person_id, role in rows if role == Role.TEACHER)
    return teachers, tuple(person_id for person_id, role in rows if role == Role.STUDENT)


async def people(session: AsyncSession, class_id: int, role: Role) -> Sequence[Person]:
    query = select(Person).join(Member).where(Member.class_id == class_id, Member.role == role)
    return (await session.scalars(query)).all()


async def teacher_ids(session: AsyncSession, person_id: int) -> tuple[int, ...]:
    """The teachers of the person's current class."""
    row = await current(session, person_id)
    return await person_ids(session, row.id, Role.TEACHER) if row else ()


async def admit(
    session: AsyncSession, class_id: int, person_id: int, role: Role, name: str, now: datetime
) -> None:
    """For one who is already in, this only changes the name. One who returns keeps their old place."""
    outside = Member.role.in_([Role.BARRED, Role.WAITING])
    await session.execute(delete(Member).filter_by(class_id=class_id, person_id=person_id).where(outside))
    if known := await member(session, class_id, person_id, role):
        known.name = name
    elif role == Role.STUDENT and (former := await member(session, class_id, person_id, Role.FORMER)):
        former.absences = [*former.absences, [(former.left_at or now).isoformat(), now.isoformat()]]
        former.role, former.name, former.left_at = role, name, None
    else:
        session.add(
            Member(class_id=class_id, person_id=person_id, role=role, name=name, current=True, joined_at=now)
        )
    await make_current(session, person_id, class_id)


def attendance(student: Member, zone: str) -> Attendance:
    """In the days of that zone, which is the student's own."""

    def day(moment: datetime) -> date:
        return moment.astimezone(ZoneInfo(zone)).date()

    spans = [(date.min, day(student.joined_at))]
    spans += [
        (day(datetime.fromisoformat(out)), day(datetime.fromisoformat(back)))
        for out, back in student.absences
    ]
    return Attendance((*spans, (day(student.left_at), date.max)) if student.left_at else tuple(spans))


async def add_waiting(
    session: AsyncSession, class_id: int, person_id: int, name: str, now: datetime
) -> Member:
    newcomer = Member(
        class_id=class_id, person_id=person_id, role=Role.WAITING, name=name, current=False, joined_at=now
    )
    session.add(newcomer)
    await session.flush()
    return newcomer


async def remove(session: AsyncSession, leaving: Member, now: datetime, *, bar: bool = False) -> None:
    """A student stays in the gradebook. Their disputes go, and the class's hold on their recordings."""
    await known_names.remember(session, leaving.class_id, [leaving])
    if leaving.role == Role.TEACHER:
        await takes.delete_copies(session, leaving.class_id, teacher_id=leaving.person_id)
    elif leaving.role == Role.STUDENT:
        await takes.delete_copies(session, leaving.class_id, student_id=leaving.person_id)
        await session.execute(
            delete(Dispute).filter_by(class_id=leaving.class_id, person_id=leaving.person_id)
        )
        await takes.forbid(session, leaving)
        await session.execute(
            delete(Member).filter_by(class_id=leaving.class_id, person_id=leaving.person_id, role=Role.FORMER)
        )
        same = {
            name: getattr(leaving, name)
            for name in ("class_id", "person_id", "name", "joined_at", "absences")
        }
        session.add(Member(**same, role=Role.FORMER, current=False, left_at=now))
    if bar:
        leaving.role, leaving.name = Role.BARRED, ""
        (await session.get_one(ClassRow, leaving.class_id)).admits_by_tap = True
    else:
        await session.delete(leaving)
    await session.flush()


async def replace_code(session: AsyncSession, row: ClassRow, code: str) -> None:
    """Whoever is given the new code is welcome, even one who was removed."""
    row.code, row.teacher_code, row.admits_by_tap = code, None, False
    await session.execute(delete(Member).filter_by(class_id=row.id, role=Role.BARRED))


async def close(session: AsyncSession, class_id: int) -> None:
    await known_names.remember(session, class_id)
    await takes.delete_copies(session, class_id)
    await session.execute(delete(ClassRow).filter_by(id=class_id))
    await wordings.delete_ownerless(session)
