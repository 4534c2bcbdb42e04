"""The sets of takes that a teacher can hear. A set's name goes in buttons: a letter, and what it is of."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.activities.teacher.turn import TeacherTurn
from bot.chat import assignments
from bot.chat.actions import number
from bot.classroom import homework
from bot.learning.sounds import HARD_SOUNDS, letter_of
from bot.learning.takes import Take
from bot.store import classes, takes
from bot.store.class_models import Role

_HOMEWORK, _STUDENT, _SOUND, _SENTENCE = "hswl"


@dataclass(frozen=True)
class TakeList:
    name: str
    title: str
    takes: list[Take]
    sound: str | None = None
    student_id: int | None = None
    """The person's."""


def of_homework(homework_id: int) -> str:
    return f"{_HOMEWORK}{homework_id}"


def of_student(member_id: int) -> str:
    return f"{_STUDENT}{member_id}"


def of_sound(sound: str) -> str:
    return f"{_SOUND}{sound}"


def of_sentence(sentence_id: str) -> str:
    return f"{_SENTENCE}{sentence_id}"


async def find(teacher: TeacherTurn, name: str) -> TakeList | None:
    turn, kind, id = teacher.turn, name[:1], name[1:]
    if kind == _HOMEWORK and (
        each := await homework.assignment(turn.session, teacher.class_id, turn.syllabus, id)
    ):
        found = await heard(teacher, lambda take: each.covers(take.sentence_id, take.activity))
        return TakeList(name, assignments.title(turn, each.unit), found)
    if kind == _STUDENT:
        for student in await classes.members(turn.session, teacher.class_id, Role.STUDENT):
            if student.id == number(id):
                return TakeList(
                    name,
                    student.name,
                    await heard(teacher, person_id=student.person_id),
                    student_id=student.person_id,
                )
    if kind == _SOUND and id in HARD_SOUNDS:
        title = turn.texts("takes-of-sound", letter=letter_of(id, turn.options.script))
        return TakeList(name, title, await heard(teacher, lambda take: id in take.sounds), sound=id)
    if kind == _SENTENCE and (sentence := turn.course.sentence(id)):
        return TakeList(
            name,
            sentence.meaning(turn.texts.language),
            await heard(teacher, lambda take: take.sentence_id == id),
        )
    return None


async def heard(
    teacher: TeacherTurn, is_wanted: Callable[[Take], bool] = bool, person_id: int | None = None
) -> list[Take]:
    """Only at the sentences that the class has now."""
    people = teacher.classroom.students if person_id is None else [person_id]
    found = await takes.audible(teacher.session, teacher.class_id, people)
    return [take for take in found if teacher.classroom.teaches(take.sentence_id) and is_wanted(take)]
