"""Setting a class's homework, and how it stands for each student."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import UTC, date, datetime, time, timedelta
from enum import Enum, auto
from typing import Self

from sqlalchemy.ext.asyncio import AsyncSession

from bot.classroom import changes
from bot.classroom.assignable import ExerciseUnit, Syllabus, Unit, items_of, source_id
from bot.classroom.grades import Marks
from bot.course.adapted import text_id_of
from bot.learning.marks import Mark, Progress, sentence_progress
from bot.learning.recall import parse_item
from bot.learning.tasks import Answer
from bot.learning.timetable import DAY
from bot.store import answers, classes, homework, materials, records
from bot.store.class_models import ClassRow, Homework, Role
from bot.store.ids import number


@dataclass(frozen=True)
class Work:
    """What one student has done."""

    marks: Mapping[str, Sequence[Mark]]
    answers: Sequence[Answer]


@dataclass(frozen=True)
class Assignment:
    id: int
    unit: Unit
    set_on: date
    due_on: date
    pass_mark: int | None
    is_planned: bool
    items: tuple[str, ...]
    """What it asks for. Once it is due, they no longer follow the unit."""
    gone: frozenset[str]
    """Those of them that the class has hidden or lost since."""

    @property
    def size(self) -> int:
        return len(self.items) or (self.unit.task.size if isinstance(self.unit, ExerciseUnit) else 0)

    @property
    def is_exercise(self) -> bool:
        return isinstance(self.unit, ExerciseUnit)

    @property
    def is_all_gone(self) -> bool:
        return bool(self.gone) and self.gone.issuperset(self.items)

    @property
    def sentence_ids(self) -> list[str]:
        """Those that it asks to have said. An exercise goes by its answers."""
        return [] if self.is_exercise else list(self.items)

    def covers(self, sentence_id: str, activity: str) -> bool:
        """Whether such a take is part of it."""
        if not isinstance(self.unit, ExerciseUnit):
            return sentence_id in self.items
        return activity == self.unit.task.exercise and any(
            parse_item(id)[0] == sentence_id for id in self.items
        )

    def counted(self, work: Work) -> list[Answer]:
        """The answers that make its mark. Only an exercise has any."""
        if not isinstance(self.unit, ExerciseUnit):
            return []
        task = replace(self.unit.task, items=self.items, size=self.size)
        return task.counted(work.answers, self.set_on, self._passes if self.pass_mark else None)

    def progress(self, work: Work) -> Progress:
        """One who lacks only what is `gone` can do no more, and so has finished late."""
        own = self._as_asked(work)
        if own.finished_on or not self.gone or self.is_all_gone:
            return own
        rest_on = self._rest()._as_asked(work).finished_on
        return Progress((), max(rest_on, self.due_on + DAY), own.score) if rest_on else own

    def left(self, work: Work) -> list[str]:
        """What to open for each step that is left: a sentence, or the exercise."""
        if self.is_all_gone or not (left := self.progress(work).left):
            return []
        return list(self._rest()._as_asked(work).left if self.gone else left)

    def _rest(self) -> Self:
        return replace(self, items=tuple(id for id in self.items if id not in self.gone), gone=frozenset())

    def _as_asked(self, work: Work) -> Progress:
        if not isinstance(self.unit, ExerciseUnit):
            return sentence_progress(self.sentence_ids, work.marks, self.set_on, self.due_on, self.pass_mark)
        counted = self.counted(work)
        left = self.size - len(counted)
        if not (left or self._passes(counted)):
            left = max(sum(each.correct is False for each in counted), 1)
        finished_on = None if left else max((each.day for each in counted), default=self.set_on)
        return Progress((self.unit.id,) * left, finished_on, self._score(counted) if counted else None)

    def _score(self, counted: Sequence[Answer]) -> int:
        """A question that has no answer counts as 0."""
        by_score = isinstance(self.unit, ExerciseUnit) and self.unit.exercise.marked_by_score
        return Marks.of(counted).percent(by_score=by_score) * len(counted) // self.size

    def _passes(self, counted: Sequence[Answer]) -> bool:
        return self._score(counted) >= (self.pass_mark or 0)


class Change(Enum):
    SET = auto()
    MOVED = auto()


def is_shown(row: Homework, today: date) -> bool:
    """Whether it has been given, and is ahead or was due lately."""
    return not row.is_planned and row.due_on >= today - homework.SHOWN_LATE


def assignments(rows: Iterable[Homework], syllabus: Syllabus) -> list[Assignment]:
    """Without what the class's course no longer has, unless it was hidden only after it was due."""
    found = []
    for row in rows:
        shown = syllabus.unit(row.unit_id)
        if unit := shown or (syllabus.hidden_unit(row.unit_id) if row.items else None):
            current = items_of(shown) if shown else ()
            items = tuple(row.items or current)
            gone = frozenset(items).difference(current)
            found.append(
                Assignment(row.id, unit, row.set_on, row.due_on, row.pass_mark, row.is_planned, items, gone)
            )
    return found


async def of_class(
    session: AsyncSession, class_id: int, syllabus: Syllabus, today: date | None
) -> list[Assignment]:
    """What is ahead or was due lately, or with no day all that was ever given. The earliest due first."""
    due_from = today - homework.SHOWN_LATE if today else date.min
    return assignments(await homework.given(session, class_id, due_from), syllabus)


async def find(session: AsyncSession, class_id: int, name: str) -> Homework | None:
    """By its own id, or by its unit's: then the last that was given, or else the one that is planned."""
    if id := number(name):
        return await homework.find(session, class_id, id)
    rows = await homework.of_unit(session, class_id, name)
    return max(rows, key=lambda row: (not row.is_planned, row.set_on), default=None)


async def assignment(
    session: AsyncSession, class_id: int, syllabus: Syllabus, name: str
) -> Assignment | None:
    row = await find(session, class_id, name)
    return next(iter(assignments([row] if row else [], syllabus)), None)


async def work_of(
    session: AsyncSession,
    people: Collection[int],
    assigned: Sequence[Assignment],
    until: datetime | None = None,
) -> dict[int, Work]:
    """As much as that homework needs."""
    sentence_ids = {id for each in assigned for id in each.sentence_ids}
    marks = await records.marks(session, people, sentence_ids, until) if sentence_ids else {}
    answered = {}
    if first := min((each.set_on for each in assigned if each.is_exercise), default=None):
        # A student's own day can begin before the UTC one.
        start = datetime.combine(first - timedelta(days=1), time(), UTC)
        answered = await answers.since(session, people, start, until)
    return {id: Work(marks.get(id, {}), answered.get(id, [])) for id in people}


async def assign(
    session: AsyncSession, class_id: int, unit_id: str, today: date, due_on: date, pass_mark: int | None
) -> tuple[Homework, Change | None]:
    """Homework that is still shown keeps its pass mark and the work done for it, and only its date moves."""
    rows = await _to_change(session, class_id, unit_id)
    shown = (row for row in reversed(rows) if is_shown(row, today))
    if row := next(shown, None):
        change, row.due_on = None if row.due_on == due_on else Change.MOVED, due_on
        row.items = None
        return row, change
    row = await _planned(
        session, rows, Homework(class_id=class_id, unit_id=unit_id, pass_mark=pass_mark), today, due_on
    )
    row.is_planned = False
    return row, Change.SET


async def plan(
    session: AsyncSession, class_id: int, unit_id: str, start: date, due_on: date, pass_mark: int | None
) -> Homework:
    """If the unit is planned already, that moves."""
    new = Homework(class_id=class_id, unit_id=unit_id, pass_mark=pass_mark)
    return await _planned(session, await _to_change(session, class_id, unit_id), new, start, due_on)


async def _to_change(session: AsyncSession, class_id: int, unit_id: str) -> list[Homework]:
    await session.get_one(ClassRow, class_id, with_for_update=True)  # Or two teachers could both set it.
    return await homework.of_unit(session, class_id, unit_id)


async def _planned(
    session: AsyncSession, rows: Sequence[Homework], new: Homework, start: date, due_on: date
) -> Homework:
    row = next((row for row in rows if row.is_planned), new)
    row.set_on, row.due_on, row.is_planned = start, due_on, True
    session.add(row)
    await session.flush()
    return row


async def bring_text(session: AsyncSession, class_id: int, teacher_id: int, unit_id: str) -> bool:
    """If the homework is on a text of the teacher's own, give the class that text."""
    text_id = text_id_of(source_id(unit_id))
    if not (text_id and text_id in await materials.titles_by(session, teacher_id)):
        return False
    await changes.share_text(session, class_id, teacher_id, text_id)
    return True


async def classes_without(
    session: AsyncSession, teacher_id: int, unit_id: str, due_on: date
) -> list[ClassRow]:
    """The teacher's classes that could be given the same homework. A co-teacher's text stays in its class."""
    text_id = text_id_of(source_id(unit_id))
    if text_id and text_id not in await materials.titles_by(session, teacher_id):
        return []
    found = []
    for row in await classes.of(session, teacher_id, Role.TEACHER):
        there = await find(session, row.id, unit_id)
        if there is None or there.is_planned or there.due_on != due_on:
            found.append(row)
    return found
