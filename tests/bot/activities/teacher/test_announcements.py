"""A teacher's announcements, and the reminder before homework is due."""

import json

from bot.messages import MediaType
from tests.bot.classroom.scenes import MILK, SEA, STALE, goes, joins, reading, tries, unzipped
from tests.bot.databases import on_both
from tests.bot.keys import lines, msg

SEND, WHO = msg("button-send-message"), msg("button-who-got-it")


@on_both
async def test_an_announcement_is_previewed_sent_once_and_waits_out_quiet_hours(school, teacher, dana):
    yoav, noa = [await joins(school, teacher.code, name) for name in ("יואב כהן", "נועה בר")]
    await yoav.taps_data("settings:quiet:0")
    school.sql("UPDATE aliases SET blocked_at = '2026-06-01' WHERE alias = 'נועה'")
    await goes(teacher, msg("button-write"), msg("button-whole-class"))
    outdated = await teacher.says("מחר אין שיעור")
    preview = await teacher.says("=מחר *יש* שיעור\nhttps://example.org/a")
    assert msg("message-to", count=3) in preview
    assert STALE in await teacher.taps(SEND, on=outdated)
    assert dana.notices("announcement") == []
    await teacher.taps(SEND, on=preview)
    report = await teacher.taps(WHO)
    assert STALE in await teacher.taps(SEND, on=preview)
    (got,) = dana.notices("announcement")
    assert got.text.endswith(
        lines(msg("message-from", name="סמירה"), "=מחר *יש* שיעור", "https://example.org/a")
    )
    assert report.text.endswith(
        lines(
            msg("message-reach", reach="delivered", count=1, total=3, names="דנה לוי"),
            msg("message-reach", reach="quiet", count=1, names="יואב כהן"),
            msg("message-reach", reach="lost", count=1, names="נועה בר"),
        )
    )
    await school.passes_to(1, 6, 59)
    assert yoav.notices("announcement") == []
    await school.passes_to(0, 7)
    assert (len(yoav.notices("announcement")), noa.notices("announcement")) == (1, [])
    assert msg("message-reach", reach="delivered", count=2) in await teacher.taps(WHO, on=report)

    assert len(json.loads(unzipped(await dana.says("/export"))["data.json"])["recipients"]) == 1
    await teacher.says("/forget")
    await teacher.taps(msg("button-erase"))
    assert "example.org" not in repr(school.sql("SELECT reply FROM outbox"))
    assert school.sql("SELECT * FROM recipients") == []


async def test_a_voice_announcement_goes_to_those_who_have_not_finished_or_to_one(school, teacher, dana):
    yoav = await joins(school, teacher.code, "יואב כהן")
    await teacher.taps_data("teach:assign:1:trip:2026-06-08")
    await tries(dana, SEA, 1)
    await goes(teacher, msg("button-homework"), "טיול", msg("button-write-unfinished"))
    assert msg("message-to", count=1, names="יואב כהן") in await teacher.records(reading(MILK, 1))
    await teacher.taps(SEND)
    assert yoav.seen[-1].reply.media.type is MediaType.VOICE
    assert "ים" in await yoav.taps(msg("button-start"))
    await goes(teacher, msg("button-write"), "דנה")
    await teacher.says("כל הכבוד")
    await teacher.taps(SEND)
    assert [
        [seen.text.endswith("כל הכבוד") for seen in each.notices("announcement")] for each in (dana, yoav)
    ] == [
        [True],
        [False],
    ]


async def test_one_reminder_comes_before_the_due_date_unless_finished_or_paused(school, teacher, dana):
    keeper, paused, done = [
        await joins(school, teacher.code, name) for name in ("שמעון לב", "נועה בר", "גיל רון")
    ]
    await keeper.taps_data("settings:quiet:shabbat")
    await paused.taps_data("review:pause:")
    await teacher.taps_data("teach:assign:1:trip:2026-06-07")  # A Sunday.
    await tries(done, SEA, 0)
    for days, hour in ((3, 12), (1, 12), (0, 14), (1, 12), (0, 19), (1, 12)):
        await school.passes_to(days, hour)
    reminded = [
        [seen.at.day for seen in each.seen if msg("homework-reminder", title="טיול", left=1) in seen]
        for each in (dana, keeper, paused, done)
    ]
    assert reminded == [[6], [5], [], []]


@on_both
async def test_an_announcement_is_in_its_readers_export_and_loses_an_erased_name(school, teacher, dana):
    yoav = await joins(school, teacher.code, "יואב כהן")
    await goes(teacher, msg("button-write"), msg("button-whole-class"))
    await teacher.says("מזל טוב לדנה לוי ולכולם")
    await teacher.taps(SEND)
    await dana.says("/forget")
    await dana.taps(msg("button-erase"))
    assert "מזל טוב … ולכולם" in unzipped(await yoav.says("/export"))["data.json"].decode()


async def announces(teacher, text):
    await teacher.taps_data("teach:write:1:all")
    await teacher.says(text)
    await teacher.taps(SEND)


async def forgets(student):
    await student.says("/forget")
    await student.taps(msg("button-erase"))


async def test_an_erased_first_name_goes_unless_it_is_a_word_or_a_classmates_too(school, teacher, dana):
    names = ("יואב כהן", "שלום", "נועה ברק", "תמר נועה אדלר")
    yoav, shalom, noa, _ = [await joins(school, teacher.code, name) for name in names]
    await yoav.taps_data("settings:quiet:0")
    await announces(teacher, "שלום לכולם, תודה לדנה ולנועה. וגם ברק, עד מחר")
    for student in (dana, shalom, noa):
        await forgets(student)
    stored = repr([json.loads(each) for (each,) in school.sql("SELECT message FROM inbox")])
    assert "לדנה" not in stored
    await school.passes_to(1, 7)
    assert yoav.notices("announcement")[0].text.endswith("שלום לכולם, תודה … ולנועה. וגם …, עד מחר")
