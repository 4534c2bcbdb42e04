"""Saying sentences by heart. A subject is a topic or a story, or all that the student pronounces well."""

from collections.abc import Sequence

from bot.chat import lesson
from bot.chat.exercise_state import Book, Question, Round
from bot.chat.meanings import MIXED, translatable, translatable_titles
from bot.chat.recall_round import RecallRound
from bot.chat.turn import Turn
from bot.course import Course
from bot.learning.drills import after_seeing
from bot.learning.recall import Rung, item_of
from bot.learning.tasks import Task
from bot.messages import Line, Speeches
from bot.store import standings

_SENTENCES = 4


class _Recall(RecallRound):
    name = "recall"
    letter = "H"
    rank = 6

    def subjects(self, course: Course) -> list[str]:
        return [unit.id for unit in course.units]

    def task(self, course: Course, subject: str) -> Task | None:
        unit = course.unit(subject)
        items = tuple(item_of(id, Rung.MEANING) for id in translatable(unit)) if unit else ()
        return Task(self.name, subject, len(items), items) if items else None

    async def suggest(self, turn: Turn) -> str | None:
        return MIXED if await _pronounced(turn) else None

    async def offer(self, turn: Turn, page: str) -> None:
        self.list_subjects(turn, page, translatable_titles(turn))

    async def plan(
        self, turn: Turn, subject: str, book: Book, playable: Sequence[Speeches]
    ) -> list[Question]:
        """Those not asked lately come first, so that rounds on a topic get through all of it."""
        if subject == lesson.LESSON_MARK:
            return [Question("say", item_of(id, Rung.MEANING)) for id in await _just_learned(turn)]
        unit = turn.course.unit(subject)
        pool = translatable(unit) if unit else await _pronounced(turn) if subject == MIXED else []
        age = {id: index for index, id in enumerate(book.seen)}
        chosen = sorted(pool, key=lambda id: age.get(id, -1))[:_SENTENCES]
        book.seen = after_seeing(book.seen, chosen)
        return await self.climbing(turn, chosen)

    async def introduce(self, turn: Turn, new: Round, suggested: bool) -> list[Line]:
        return turn.texts.lines(
            "recall-just-learned" if new.subject == lesson.LESSON_MARK else "recall-rules"
        )


async def _just_learned(turn: Turn) -> list[str]:
    """The lesson's new sentences that the student pronounced well."""
    today, mastery = await lesson.current(turn), await standings.mastery(turn.session, turn.person.id)
    return [id for id in today.new_ids if mastery.get(id)] if today else []


async def _pronounced(turn: Turn) -> list[str]:
    """Those that are not known yet, or else all. The one tried longest ago is first."""
    stood = (await standings.by_sentence(turn.session, turn.person.id)).values()
    own = [each for each in stood if each.mastered and turn.course.sentence(each.sentence_id)]
    wanted = [each for each in own if not each.known] or own
    return [each.sentence_id for each in sorted(wanted, key=lambda each: (each.tried_on, each.sentence_id))]


ACTIVITY = _Recall().activity()
