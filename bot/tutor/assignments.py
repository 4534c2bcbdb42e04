"""A class's homework, as it stands for each student."""

from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date

from bot.learning.report import Best, left_to_do
from bot.store import homework, records
from bot.tutor.activity import Turn


@dataclass(frozen=True)
class Assignment:
    unit_id: str
    title: str
    sentence_ids: tuple[str, ...]
    set_on: date
    due_on: date

    def left(self, bests: Mapping[str, Best]) -> list[str]:
        return left_to_do(self.sentence_ids, bests, self.set_on)


async def of_class(turn: Turn) -> list[Assignment]:
    """The earliest due first, without what the class's course no longer has."""
    rows = await homework.recent(turn.session, turn.classroom.row.id, turn.today) if turn.classroom else []
    return [
        Assignment(
            unit.id,
            unit.title(turn.texts.language),
            tuple(s.id for s in unit.sentences),
            row.set_on,
            row.due_on,
        )
        for row in rows
        if (unit := turn.course.unit(row.unit_id))
    ]


async def own(turn: Turn) -> list[tuple[Assignment, list[str]]]:
    """Each with the sentences that the person has left. Nothing for one who does not study in the class."""
    person_id = turn.person.id
    assigned = await of_class(turn) if turn.classroom and person_id in turn.classroom.students else []
    bests = (await records.bests(turn.session, [person_id]))[person_id] if assigned else {}
    return [(each, each.left(bests)) for each in assigned]


async def finished_by(turn: Turn, sentence_id: str) -> Assignment | None:
    """The homework of which this is the last sentence left."""
    return next((each for each, left in await own(turn) if left == [sentence_id]), None)
