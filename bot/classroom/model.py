"""What a class changes for its people: the course, and the rules of grading."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass

from sqlalchemy.ext.asyncio import AsyncSession

from arabscore import Floor, Options
from arabscore.scoring.options import toggles
from bot.course import Course, Topic
from bot.course.adapted import Wording, adapted, text_topic
from bot.course.own_text import Said
from bot.store import classes, materials
from bot.store import wordings as changed
from bot.store.class_models import ClassRow, FloorRow, WordingRow

_OURS = "ours"


@dataclass(frozen=True)
class Classroom:
    row: ClassRow
    teachers: tuple[int, ...]
    """People's ids. The first leads the class."""
    students: tuple[int, ...]
    course: Course
    whole_course: Course
    """With the hidden sentences too."""
    wordings: Mapping[str, WordingRow]
    floors: tuple[FloorRow, ...]
    texts: tuple[Topic, ...]
    """The teachers' own, without the changes in `wordings`."""

    @property
    def leader_id(self) -> int:
        return self.teachers[0]

    def teaches(self, sentence_id: str, *, hidden_too: bool = False) -> bool:
        """Whether the class has it in a topic or story. A line of a scene or about oneself is in none."""
        sentence = (self.whole_course if hidden_too else self.course).sentence(sentence_id)
        return sentence is not None and bool(sentence.topic_id)

    def options(self, feminine: bool) -> Options:
        floors = []
        for row in self.floors:
            sentence = self.course.sentence(row.sentence_id or "")
            if sentence or row.sentence_id is None:
                phrase = sentence.phrase(feminine) if sentence else None
                floors.append(Floor(row.expected, row.heard, row.floor, phrase))
        # A later version of the scorer may have dropped a toggle.
        return Options(off=frozenset(self.row.off) & set(toggles()), floors=floors)


async def load_classroom(session: AsyncSession, row: ClassRow, course: Course) -> Classroom:
    teachers, students = await classes.teachers_and_students(session, row.id)
    texts = [
        text_topic(text.id, text.title, text.sentences) for text in await materials.texts(session, row.id)
    ]
    rows = await changed.of_class(session, row.id)
    wordings = {
        id: Wording(read_wordings(each.masculine), read_wordings(each.feminine)) for id, each in rows.items()
    }
    whole = adapted(course, texts, wordings, ())
    return Classroom(
        row,
        teachers,
        students,
        adapted(whole, (), {}, {id for id, each in rows.items() if each.hidden}),
        whole,
        rows,
        tuple(await materials.floors(session, row.id)),
        tuple(texts),
    )


def stored_wordings(wordings: Iterable[Said]) -> list[list[str]]:
    """The Arabic and the IPA. With a teacher's own spelling: then whose the Arabic is, and each word."""
    return [
        [each.arabic, each.ipa, *([_OURS * each.arabic_is_ours, *each.written] if each.written else [])]
        for each in wordings
    ]


def read_wordings(stored: list[list[str]] | None) -> tuple[Said, ...] | None:
    return tuple(Said(s[0], s[1], tuple(s[3:]), s[2:3] == [_OURS]) for s in stored or ()) or None
