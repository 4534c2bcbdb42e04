"""Where a student is in the course, and what they are ready for."""

from collections import Counter
from collections.abc import Collection, Mapping, Sequence

from bot.chat import scene_results
from bot.chat.exercise import Exercise
from bot.chat.lesson import Lesson, Path, weak_sounds
from bot.chat.turn import Turn
from bot.course import Course, Sentence
from bot.course.adapted import text_id_of
from bot.learning import lesson
from bot.learning.lesson import EXTRA, GRAMMAR, NEW, NEW_SENTENCES, SCENE, SOUND, Part, Situation
from bot.learning.sound_lessons import LESSONS
from bot.store import standings

SOUNDS = "sounds"
_DRILLS = "drills"
_GRAMMAR_FROM, _SCENE_FROM = 0.25, 0.6
"""The share of a unit's sentences after which its grammar step and its scene come."""


async def new_lesson(turn: Turn, path: Path) -> Lesson:
    course = turn.course
    stood = {
        id: each
        for id, each in (await standings.by_sentence(turn.session, turn.person.id)).items()
        if course.sentence(id)
    }
    due = [each for each in stood.values() if each.is_due(turn.today) and each.reviewed_on != turn.today]
    ahead = fresh(course, path, stood)
    behind = reached(course, ahead)
    options = [*await _sounds(turn), *course_parts(course, behind)]
    for name, each in turn.activities.exercises.items():
        if isinstance(each, Exercise) and each.is_offered(course):
            options += [
                Part(EXTRA, name, subject) for subject in reversed(await each.lesson_subjects(turn, behind))
            ]
    passed = {id for id, is_passed in (await scene_results.finished(turn)).items() if is_passed}
    parts = lesson.plan(Situation(turn.today, len(due), len(ahead), options, path.given, passed))
    new = next((part.size for part in parts if part.kind == NEW), 0)
    return Lesson(turn.today, path.lessons + 1, parts, [each.id for each in ahead[:new]])


def fresh(course: Course, path: Path, tried: Collection[str]) -> list[Sentence]:
    """What is still to be learned from where the student was placed, in order.

    The teachers' own texts come first wherever that is, and the stories last.
    """
    ids = [unit.id for unit in course.units]
    start = ids.index(path.start) if path.start in ids else 0
    units = [unit for at, unit in enumerate(course.units) if at >= start or text_id_of(unit.id)]
    skipped = set(path.skipped)
    return [
        each for unit in units for each in unit.sentences if each.id not in tried and each.id not in skipped
    ]


def reached(course: Course, ahead: Sequence[Sentence]) -> list[Sentence]:
    """The topics' sentences, as far as today's new ones. A teacher's new text sets nobody back."""
    taught = [each for topic in course.topics for each in topic.sentences]
    following = next((each for each in ahead if text_id_of(each.topic_id) is None), None)
    first = next((at for at, each in enumerate(taught) if each is following), len(taught))
    return taught[: first + NEW_SENTENCES]


def course_parts(course: Course, behind: Sequence[Sentence]) -> list[Part]:
    """The grammar steps and the scenes that these sentences lead to, the latest first."""
    counts, shares = Counter(each.topic_id for each in behind), {}
    for unit in course.syllabus:
        size = sum(len(topic.sentences) for topic in course.topics_of(unit))
        shares[unit.id] = sum(counts[id] for id in unit.topic_ids) / size if size else 0
    whole = len(behind) / sum(len(topic.sentences) for topic in course.topics)
    steps = {unit.id: unit.drill_id for unit in course.syllabus}
    scenes = {unit.id: unit.scene_id for unit in course.syllabus}
    return [
        *(
            Part(GRAMMAR, "grammar", id)
            for id in _ready([e.id for e in course.grammar], steps, shares, _GRAMMAR_FROM, whole)
        ),
        *(
            Part(SCENE, scene_results.TALK, id)
            for id in _ready([e.id for e in course.scenes], scenes, shares, _SCENE_FROM, whole)
        ),
    ]


def _ready(
    ids: Sequence[str], of_unit: Mapping[str, str], shares: Mapping[str, float], least: float, whole: float
) -> list[str]:
    """One that no unit names comes as far into the course as it stands among the others."""
    listed = [id for unit, id in of_unit.items() if id in ids and shares[unit] >= least]
    unlisted = [id for at, id in enumerate(ids) if id not in of_unit.values() and at / len(ids) < whole]
    return [*dict.fromkeys(reversed([*unlisted, *listed]))]


async def _sounds(turn: Turn) -> list[Part]:
    """The two weakest, in word pairs, or in its own lesson where the course has no pairs for one."""
    drills = turn.activities.exercises.get(_DRILLS)
    paired = drills.subjects(turn.course) if drills else []
    names = {each.sound: name for name, each in LESSONS.items()}
    return [
        Part(SOUND, _DRILLS, sound) if sound in paired else Part(SOUND, SOUNDS, names[sound])
        for sound in (await weak_sounds(turn))[:2]
    ]
