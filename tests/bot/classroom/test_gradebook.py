"""A class through a term of twelve weeks, planned at once."""

import io
from dataclasses import replace
from datetime import datetime, timedelta

import openpyxl

from bot.course import Course
from tests.bot.classroom.gradebook import mean
from tests.bot.classroom.scenes import (
    COURSE,
    HONEY,
    MEAT,
    MILK,
    SEA,
    goes,
    joins,
    opens_class,
    score_in,
    tries,
)
from tests.bot.databases import on_both
from tests.bot.harness import START
from tests.bot.keys import msg, wording
from tests.bot.school import School

WEEKS = [replace(MILK, id=f"milk-{week}", topic_id=f"week-{week}") for week in range(12)]
TERM = Course(
    tuple(
        replace(COURSE.topics[0], id=each.topic_id, titles={"he": f"שבוע {week + 1}"}, sentences=(each,))
        for week, each in enumerate(WEEKS)
    )
)
DANA, YOAV, NOA, GIL = "דנה לוי", "=יואב כהן", "נועה בר", "גיל רון"
ON_TIME, LATE, MISSING, AWAY = (
    wording("gradebook-status", status=each) for each in ("on-time", "late", "missing", "away")
)


def sheets(seen):
    book = openpyxl.load_workbook(io.BytesIO(seen.reply.media.data))
    assert not [cell for sheet in book for row in sheet.rows for cell in row if cell.data_type == "f"]
    return [[list(row) for row in sheet.values] for sheet in book]


async def test_the_gradebook_of_a_twelve_week_term(tmp_path):
    async with School(tmp_path, START, course=TERM) as school:
        code = await opens_class(teacher := school.pupil("סמירה"), "ערבית ט׳1")
        dana, yoav, noa, gil = [await joins(school, code, name) for name in (DANA, YOAV, NOA, GIL)]
        await goes(
            teacher, msg("button-homework"), "שבוע 1", msg("button-pass-mark"), "90", msg("button-three-days")
        )
        question = await teacher.taps(msg("button-plan-term"))
        for _ in range(2):
            assert msg("term-planned", count=11) in await teacher.taps(
                msg("button-weeks", count=12), on=question
            )

        # The weekly summaries have tests of their own, and each takes a picture.
        school.sql("DELETE FROM schedules WHERE kind = 'teach'")
        for week, sentence in enumerate(WEEKS):
            school.now = START + timedelta(weeks=week, hours=8)
            await school.tick()
            assert msg("homework-new", title=f"שבוע {week + 1}") in dana.notices("homework")[-1]
            if week == 0:
                below = await tries(yoav, sentence, 0)
                assert msg("homework-below-mark", mark=90) in below
                await tries(gil, sentence, 1)
            if week < 2:
                await tries(noa, sentence, 1)
            if week == 2:
                await noa.taps_data("class:left:1")
                assert msg("student-left", name=NOA) in teacher.seen[-1]
                school.now += timedelta(minutes=1)
                await tries(noa, sentence, 1)
                await gil.says("/forget")
                await gil.taps(msg("button-erase"))
            if week == 11:
                assert msg("homework-finished") in await tries(yoav, WEEKS[1], 1)
            assert score_in(await tries(dana, sentence, 1)) == 100

        school.now += timedelta(weeks=2)
        listed = await goes(teacher, msg("button-homework"))
        assert msg("homework-status", title="שבוע 12", done=1, total=2) in listed
        await teacher.taps(msg("button-later"))
        assert msg("homework-status", title="שבוע 1", done=1) in await teacher.taps(msg("button-later"))
        weekly, *_ = sheets(await teacher.taps_data("teach:sheet:1:0"))
        assert weekly[0][-12] == msg("sheet-homework", title="שבוע 1")

        await teacher.taps_data("teach:assign:1:week-0:2026-09-08")
        await teacher.taps(msg("button-gradebook"), on=listed)
        assert msg("gradebook-bad-period") in await teacher.says("מחצית א")
        handed_in, scores, sounds = sheets(await teacher.says("1.6-31.8"))
        july, *_ = sheets(await teacher.taps_data("teach:gradebook:1:2026-07-01 2026-07-31"))
        page = await goes(teacher, msg("button-students"), msg("button-pick-student"), "יואב")

    assert handed_in[0][5] == msg("gradebook-heading", title="שבוע 1", mark=90)
    assert handed_in[1:] == [
        [YOAV, None, 0, 1, 11, f"{MISSING} (0/1)", LATE, *[MISSING] * 10],
        [DANA, None, 12, 0, 0, *[ON_TIME] * 12],
        [NOA, datetime.fromisoformat("2026-06-15"), 2, 0, 0, ON_TIME, ON_TIME, *[AWAY] * 10],
    ]
    own = [score_in(below), 100, *[0] * 10]
    assert scores[1:] == [[YOAV, mean(own), *own], [DANA, *[100] * 13], [NOA, 100, 100, 100, *[None] * 10]]
    assert sounds[1:] == [
        [YOAV, "ח", "2026-06", 0, "2026-08", 100, 100],
        [DANA, "ח", "2026-06", 100, "2026-08", 100, 0],
        [NOA, "ח", "2026-06", 100, "2026-06", 100, None],
    ]
    assert [row[:3] for row in july[1:]] == [[YOAV, None, 0], [DANA, None, 5]]
    assert msg("student-homework", prompt=0, late=1, missing=11) in page
    assert [score for _, score in page.made_from.sounds[1].scores] == [0, 100]
    assert page.reply.media.data.startswith(b"\x89PNG")


async def test_hiding_or_restoring_a_sentence_leaves_past_marks_in_the_gradebook(school, teacher, dana):
    async def marks():
        handed_in, scores, _ = sheets(await teacher.taps_data("teach:gradebook:1:all"))
        return [(status[5:], score[2:]) for status, score in zip(handed_in[1:], scores[1:], strict=True)]

    yoav = await joins(school, teacher.code, "יואב כהן")
    for action in ("assign:1:food:2026-06-02", "assign:1:trip:2026-06-02", "hide:1:meat:m"):
        await teacher.taps_data(f"teach:{action}")
    for sentence in (MILK, HONEY, SEA):
        await tries(dana, sentence, 1)
    school.now += timedelta(days=2)
    before = await marks()
    assert before == [([ON_TIME] * 2, [100, 100]), ([MISSING] * 2, [0, 0])]

    for action in ("unhide:1:meat:m", "hide:1:milk:m", "hide:1:sea:m"):
        await teacher.taps_data(f"teach:{action}")
    assert await marks() == before
    assert "טיול" not in await yoav.says("/homework")
    assert msg("homework-finished") not in await tries(yoav, MEAT, 1)
    assert msg("homework-finished") in await tries(yoav, HONEY, 1)
    assert (await marks())[1] == ([LATE, MISSING], [50, 0])

    await teacher.taps_data("teach:assign:1:food:2026-06-09")
    assert msg("homework-own", left=1, state="open") in await dana.says("/homework")


async def test_a_take_sent_before_midnight_is_on_time_in_the_gradebook_though_graded_after(
    school, teacher, dana
):
    await teacher.taps_data("teach:assign:1:trip:2026-06-02")
    school.now, dana.delay = START.replace(day=3, hour=0, minute=5), timedelta(minutes=10)
    await tries(dana, SEA, 1)
    handed_in, *_ = sheets(await teacher.taps_data("teach:gradebook:1:all"))
    assert handed_in[1][5:] == [ON_TIME]


@on_both
async def test_homework_that_fell_due_while_a_student_was_out_is_not_held_against_them(school, teacher, dana):
    for unit, day in (("food", 2), ("home", 4), ("trip", 5), ("tale", 9)):
        await teacher.taps_data(f"teach:assign:1:{unit}:2026-06-0{day}")
    for days in (2, 1):  # Out from the 3rd to the 6th, and again on the 7th.
        await school.passes_to(days, 9)
        await dana.taps_data("class:left:1")
        await school.passes_to(3 * (days - 1), 10)
        await joins(school, teacher.code, "דנה לוי")
    await tries(dana, SEA, 1)
    await school.passes_to(20, 9)
    ((member_id,),) = school.sql("SELECT id FROM members WHERE role = 'student'")
    page = await teacher.taps_data(f"teach:student:1:{member_id}")
    assert msg("student-homework", prompt=1, late=0, missing=2) in page
    assert msg("homework-group", group="done") in await teacher.taps_data("teach:task:1:3")
    own = await dana.says("/homework")
    assert ["אוכל" in own, "בבית" in own] == [True, False]
