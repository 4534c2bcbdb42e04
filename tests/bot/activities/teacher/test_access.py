"""Nobody reaches a class that is not theirs, by any command or any button, real or forged."""

from dataclasses import replace
from random import Random

import pytest

from bot.activities import find_activities
from bot.activities.teacher import screens
from bot.messages import MAX_CHOICES, text_length
from tests.bot.classroom.scenes import (
    COURSE,
    HONEY,
    MILK,
    SEA,
    STALE,
    TWO_READINGS,
    code_in,
    disputes,
    goes,
    joins,
    opens_class,
    reading,
    tries,
)
from tests.bot.harness import START
from tests.bot.keys import msg
from tests.bot.school import School

SECRETS = ("דנה", "ערבית ט׳1", "בספרייה", "מחברת", "טיוטה סודית", "עומר", "גיל רון", "הודעה סודית")
TABLES = (
    *("classes", "members", "texts", "class_texts", "wordings"),
    *("homework", "disputes", "floors", "clips", "standings"),
    *("attempts", "announcements", "recipients", "homework_takes", "voice_consents"),
)
UNTAPPED = (
    *("resign", "expel", "dismiss", "withdraw", "cancel", "discard", "publish", "unfloor"),
    *("unrecord", "restore", "drop", "no-roster", "uphold", "reject", "accept", "reuse"),
    *("let-in", "keep-out", "delete", "drop-row", "ask-title", "send"),
)
"""By the tour, which must leave the class with everything that an intruder could spoil."""


def state(school):
    """Of the clips, only a teacher's belong to the class."""
    only = {"clips": "WHERE person_id IS NOT NULL"}
    return {
        table: school.sql(f"SELECT * FROM {table} {only.get(table, '')} ORDER BY 1, 2") for table in TABLES
    }


def verb_of(action):
    return action.split(":")[1]


@pytest.fixture
async def school(tmp_path, database_kind):
    """Its course has two words with the same letters, so that a draft can have a question."""
    course = replace(COURSE, stories=(*COURSE.stories, TWO_READINGS))
    async with School(tmp_path, START, course=course, database_kind=database_kind) as school:
        yield school


@pytest.fixture
async def buttons(school, teacher, dana):
    """One real button of each kind, from a tour of a class that has one of everything."""
    await school.pupil("ראמי").says(
        code_in(
            await goes(
                teacher, msg("button-class-settings"), msg("button-teachers"), msg("button-add-teacher")
            )
        )
    )
    await goes(teacher, msg("button-students"), msg("button-roster"))
    await teacher.says("עומר שגב")
    await teacher.says("מחברת = دَفْتَر")
    await teacher.taps(msg("button-confirm-text"))
    await teacher.says("בספרייה")
    await teacher.taps(msg("button-assign-this"))
    await teacher.taps(msg("button-tomorrow"))
    await teacher.taps_data("teach:record:1:T1-1:m")
    await teacher.records(reading(MILK, 1))
    await teacher.taps(msg("button-keep-anyway"))
    await teacher.taps_data("teach:reword:1:T1-1:m:new")
    await teacher.says("كُرّاس")
    await teacher.taps(msg("button-save"))
    await teacher.taps(msg("button-hide"))
    await teacher.taps(msg("button-unhide"))
    await teacher.taps(msg("button-variants"))
    await teacher.taps_data(teacher.seen[-1].reply.choices[1].action)
    await teacher.taps_data("teach:add-lines:1:T1")
    await teacher.says("עט = قَلَم")
    await teacher.taps(msg("button-confirm-text"))
    await teacher.taps_data("teach:add-lines:1:T1")
    await teacher.says("דלת = بَاب")
    await teacher.taps(msg("button-as-new"))
    await teacher.sends_file("עוד.csv", "רוצה?,بدك\nבא לך?,بدك".encode())
    await teacher.says("\n".join(f"טיוטה סודית {n} = كِتاب" for n in range(11)))
    await dana.taps_data("hearing:be-heard:1")
    for sentence in (MILK, HONEY):
        await disputes(dana, sentence)
    gil = await joins(school, teacher.code, "גיל רון", heard=True)
    for sentence in (SEA, MILK):
        await tries(gil, sentence, 0)
    await teacher.taps_data("teach:takes:1:wħ")
    await teacher.taps_data("teach:take:1:wħ:l:0")
    await teacher.taps(msg("button-reject"))
    await teacher.taps_data("teach:assign:1:food:2026-06-08")
    for text in ("הודעה סודית", "ועוד אחת"):
        await teacher.taps_data("teach:write:1:all")
        await teacher.says(text)
        if text in SECRETS:
            await teacher.taps(msg("button-send-message"))
    await goes(teacher, msg("button-disputes"), replies=2)
    await teacher.taps(msg("button-skip"), replies=2)
    for label in (msg("button-uphold"), msg("floor-offer"), msg("button-floor-all")):
        await teacher.taps(label)
    await teacher.taps_data("teach:off:1:margins")
    namesake = school.pupil("namesake")
    await namesake.says(teacher.code)
    await namesake.says("דנה לוי")
    await teacher.says("/teach")
    await opens_class(teacher, "מבוגרים")
    await goes(teacher, "מבוגרים", msg("button-materials"), msg("button-reuse"))
    await teacher.taps_data("teach:hide:2:sea:m")
    await teacher.taps_data("teach:library:1")

    found = {}
    for seen in teacher.seen:  # It grows as the tour goes.
        for action in seen.buttons.values():
            if action.startswith("teach:") and verb_of(action) not in found:
                found[verb_of(action)] = action
                if verb_of(action) not in UNTAPPED:
                    assert STALE not in (await teacher.taps_data(action, replies=None))[0], action
    assert found.keys() == screens.ACTIVITY.taps.keys()
    return list(found.values())


async def test_a_class_is_closed_to_all_but_its_teachers(school, teacher, dana, buttons):
    for seen in teacher.seen:
        assert (
            seen.text.startswith(msg("class-heading"))
            or msg("teacher-ask-name") in seen
            or msg("teacher-classes") in seen
        )
        assert len(seen.buttons) <= MAX_CHOICES
        # What a row of a list holds on WhatsApp.
        assert max(map(text_length, seen.buttons), default=0) <= 24, seen
    classmate, rival = (
        await joins(school, school.sql("SELECT code FROM classes WHERE id = 1")[0][0], "יואב כהן"),
        school.pupil("יריב"),
    )
    await opens_class(rival, "כיתה אחרת")
    ((own,),) = school.sql("SELECT MAX(id) FROM classes")
    before, heard = state(school), (len(teacher.seen), len(dana.seen))

    for intruder in (classmate, rival):
        for action in buttons:
            assert STALE in await intruder.taps_data(action), action
    for action in (
        "dispute:ask:1",
        "dispute:share:2:1",
        "practice:details:1",
        "word:show:1:0",
        "dispute:offer:1",
        "dispute:donate:1",
    ):
        assert STALE in await classmate.taps_data(action)
    for action in ("class:show:1", "class:do:1:T1", "class:leave:1", "class:left:1", "practice:open:T1"):
        assert STALE in await rival.taps_data(action)
    for verb in ("show", "be-heard", "stay-unheard"):
        assert STALE in await rival.taps_data(f"hearing:{verb}:1")
    for action in ("sharing:show:", "sharing:agree:CC0 1.0"):
        assert STALE in await rival.taps_data(action)
    for command in (name for activity in find_activities() for name in activity.commands):
        await rival.says(f"/{command} 1", replies=None)
        await classmate.says(f"/{command}", replies=None)
    assert state(school) == before

    # The rival's own class opens the gate, with the other's students, texts and disputes behind it.
    for action in buttons:
        _, verb, _, *ids = action.split(":")
        if verb != "resign":
            await rival.taps_data(":".join(("teach", verb, str(own), *ids)), replies=None)
    after = state(school)
    assert all(row in after[table] for table in TABLES for row in before[table] if "כיתה אחרת" not in row)
    assert [after[table] for table in ("class_texts", "floors", "clips")] == [
        before[table] for table in ("class_texts", "floors", "clips")
    ]
    assert not [seen for seen in rival.seen if any(secret in repr(seen) for secret in SECRETS)]
    assert not [seen for seen in classmate.seen if "דנה" in repr(seen) or "עומר" in repr(seen)]
    assert (len(teacher.seen), len(dana.seen)) == heard


async def test_a_question_that_was_open_closes_with_the_right_to_teach(school, teacher, dana):
    other = school.pupil("ראמי")
    await other.says(
        code_in(
            await goes(
                teacher, msg("button-class-settings"), msg("button-teachers"), msg("button-add-teacher")
            )
        )
    )
    await goes(other, msg("button-materials"), msg("button-browse"), "אוכל", msg("button-record-unit"))
    await goes(other, msg("button-class-settings"), msg("button-rename"))
    await goes(
        teacher, msg("button-class-settings"), msg("button-teachers"), "ראמי", msg("button-yes-remove")
    )
    before = state(school)
    await other.says("שם אחר")
    await other.records(reading(MILK, 1))
    await other.sends_file("a.csv", "ספר,كِتاب".encode())
    assert state(school) == before
    assert not any("🏫" in seen for seen in other.seen[-3:])


async def test_nonsense_in_a_teachers_own_button_is_answered(teacher, dana):
    await disputes(dana, MILK)
    await teacher.taps_data("teach:uphold:1:1")
    random = Random(0)
    parts = (
        "",
        "0",
        "1",
        "-1",
        "9" * 18,
        "9" * 30,
        "²",
        "m",
        "milk",
        "food",
        "T",
        "T1",
        "new",
        "' OR 1",
        "\0",
    )
    for verb in screens.ACTIVITY.taps:
        action = ":".join(("teach", verb, "1", *random.choices(parts, k=random.randint(1, 3))))
        assert await teacher.taps_data(action, replies=None), action
