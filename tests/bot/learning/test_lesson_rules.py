from dataclasses import replace
from datetime import date, timedelta
from random import Random

import pytest

from bot.activities.today import planning
from bot.chat.lesson import Path
from bot.course.adapted import adapted
from bot.learning import lesson
from bot.learning.lesson import EXTRA, GRAMMAR, NEW, REVIEW, SCENE, SOUND, Given, Part, Situation
from bot.learning.placement import MOST_PROBES, search
from tests.bot.activities.players import COURSE

DAY = date(2026, 6, 1)
OPTIONS = [Part(SOUND, "drills", "r"), Part(GRAMMAR, "grammar", "kan"), Part(SCENE, "talk", "cafe")]


def kinds(**situation):
    return [part.kind for part in lesson.plan(Situation(DAY, **{"due": 9, "fresh": 9} | situation))]


def test_a_full_lesson_has_the_five_parts_and_leaves_out_what_was_just_given():
    assert kinds(options=OPTIONS) == [REVIEW, NEW, SOUND, GRAMMAR, SCENE]
    yesterday = {each.key: Given(DAY - timedelta(1)) for each in OPTIONS}
    assert kinds(options=OPTIONS, given=yesterday) == [REVIEW, NEW, lesson.RECALL]
    assert SCENE not in kinds(options=OPTIONS, passed_scenes={"cafe"})
    old = {"talk:cafe": Given(DAY - timedelta(10))}
    assert SCENE in kinds(options=OPTIONS, given=old, passed_scenes={"cafe"})
    assert SCENE not in kinds(options=OPTIONS, given=old | {"talk:taxi": Given(DAY - timedelta(2))})
    assert kinds(due=0, fresh=0) == []


def test_a_student_who_is_behind_gets_more_review_and_fewer_new_sentences():
    assert [(each.kind, each.size) for each in lesson.plan(Situation(DAY, 40, 99))][:2] == [
        (REVIEW, 15),
        (NEW, 3),
    ]


def test_ten_minutes_a_day_has_new_sentences_for_300_days_and_reaches_every_step_and_scene():
    random, given, passed = Random(0), {}, set()
    ahead, days, last = planning.fresh(COURSE, Path(), ()), 0, set()
    while ahead:
        today = DAY + timedelta(days := days + 1)
        options = [
            *planning.course_parts(COURSE, planning.reached(COURSE, ahead)),
            OPTIONS[0],
            Part(EXTRA, "x"),
        ]
        parts = lesson.plan(
            Situation(today, random.randrange(lesson.BEHIND_FROM), len(ahead), options, given, passed)
        )
        repeatable = {part.key for part in parts if part.subject}
        assert lesson.seconds(parts) <= lesson.LESSON_S
        assert not repeatable & last
        last = repeatable
        for part in parts:
            given = lesson.after_giving(given, part, today)
            passed |= {part.subject} if part.kind == SCENE and random.random() < 0.5 else set()
        (new,) = [part.size for part in parts if part.kind == NEW]
        ahead = ahead[new:]
    print(f"new sentences for {days} days")
    assert days >= 300
    assert {f"talk:{each.id}" for each in COURSE.scenes} | {f"grammar:{e.id}" for e in COURSE.grammar} <= {
        *given
    }


@pytest.mark.parametrize("stages", [1, 3, 40])
def test_the_placement_never_overrates_and_outlasts_a_slip_in_each_probe(stages):
    for level in range(stages + 1):
        answers = []
        while (probe := search(stages, answers).probe) is not None:
            answers += [probe >= level, probe < level, probe < level]
        assert level - 1 <= search(stages, answers).known <= level
        assert len(answers) <= 3 * MOST_PROBES


def test_a_placed_student_still_gets_the_teachers_own_texts():
    text = replace(COURSE.topics[0], id="T1")
    ahead = planning.fresh(adapted(COURSE, [text], {}, ()), Path(start=COURSE.topics[5].id), ())
    assert ahead[: len(text.sentences) + 1] == [*text.sentences, COURSE.topics[5].sentences[0]]
