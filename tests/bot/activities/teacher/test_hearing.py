"""A teacher hears the takes of those who agree, answers them, and says what was really said."""

import json

from arabscore.acoustic.audio import SAMPLE_RATE, decode
from bot.messages import MediaType, Replay
from tests.bot.classroom.scenes import (
    HONEY,
    MEAT,
    MILK,
    SEA,
    STALE,
    code_in,
    disputes,
    goes,
    joins,
    opens_class,
    reading,
    tries,
    unzipped,
)
from tests.bot.databases import on_both
from tests.bot.keys import lines, msg
from tests.bot.recordings import shop
from tests.bot.school import heard_as, take

NEXT = msg("button-next")


def seconds(seen):
    return len(decode(seen.reply.media.data)) / SAMPLE_RATE


async def says(student, *takes):
    for sentence, skill in takes:
        await tries(student, sentence, skill)


async def played(teacher, order):
    """The attempts of the homework, to the end of the list."""
    found, seen = [], await teacher.taps_data(f"teach:take:1:h1:{order}:0")
    while msg("takes-end") not in seen:
        found.append(int(seen.reply.choices[0].action.rpartition(":a")[2]))
        seen = await teacher.taps(NEXT)
    return found


@on_both
async def test_only_takes_after_a_yes_are_heard_and_kept_until_it_is_taken_back(school, teacher, dana):
    await teacher.taps_data("teach:assign:1:food:2026-06-21")
    await says(dana, (MILK, 0))
    unheard = await goes(teacher, msg("button-homework"), "אוכל", msg("button-hear"))
    assert lines(msg("takes-count", count=0), msg("takes-unheard", names="דנה לוי")) in unheard
    await dana.says("/homework")
    await dana.taps(msg("button-hearing"))
    await dana.taps(msg("button-be-heard"))
    yoav = await joins(school, teacher.code, "יואב כהן", heard=True)
    await says(dana, (HONEY, 0))
    await says(yoav, (HONEY, 0))
    assert await played(teacher, "l") == [2, 3]
    assert STALE in await teacher.taps_data("teach:reject:1:a1")
    exported = json.loads(unzipped(await dana.says("/export"))["data.json"])
    assert (exported["members"][0]["heard_after"], len(exported["homework_takes"])) == (1, 1)

    copies = "SELECT id FROM outbox WHERE person_id = 1 AND media_type = 'audio/ogg' AND blob_id IS NOT NULL"
    _, yoavs = school.sql(f"{copies} ORDER BY id")
    await dana.taps_data("hearing:stay-unheard:1")
    assert school.sql(copies) == [yoavs]
    for action in ("teach:reject:1:a2", "teach:trace:1:a2", "teach:reply:1:a2"):
        assert STALE in await teacher.taps_data(action)
    for days, kept in ((27, [(3,)]), (2, [])):  # The 28th is a week after it was due.
        await school.passes_to(days, 23)
        await school.tidy()
        assert school.sql("SELECT id FROM attempts WHERE blob_id IS NOT NULL") == kept


async def test_the_latest_the_best_the_doubtful_first_and_the_class_in_one_clip(school, teacher):
    dana, yoav = [await joins(school, teacher.code, name, heard=True) for name in ("דנה לוי", "יואב כהן")]
    await teacher.taps_data("teach:assign:1:food:2026-06-08")
    await says(dana, (MILK, 0.02), (MILK, 1), (MILK, 0))
    await says(yoav, (MILK, 0.3))
    assert [await played(teacher, order) for order in "lbd"] == [[3, 4], [2, 4], [4, 3, 2]]

    await teacher.taps(msg("button-chorus"))
    joined = await teacher.taps("חלב")
    assert (
        lines(msg("chorus-row", number=1, name="דנה לוי"), msg("chorus-row", number=2, name="יואב כהן"))
        in joined
    )
    assert seconds(joined) > 1.5
    await yoav.says("/forget")
    await yoav.taps(msg("button-erase"))
    assert school.sql("SELECT id FROM blobs WHERE data = ?", joined.reply.media.data) == []
    assert msg("student-erased") in teacher.seen[-1]


async def test_a_mark_is_overruled_either_way_and_the_answer_comes_beside_the_take(school, teacher):
    dana = await joins(school, teacher.code, "דנה לוי", heard=True)
    await teacher.taps_data("teach:assign:1:food:2026-06-08:90")
    await says(dana, (MILK, 1), (HONEY, 0), (MEAT, 1))
    assert msg("homework-own", left=1, state="open") in await dana.says("/homework")

    await goes(
        teacher,
        msg("button-students"),
        msg("button-pick-student"),
        "דנה",
        msg("button-hear"),
        msg("button-latest"),
    )
    await teacher.taps(msg("button-overrule"))
    assert msg("ruling-news", ruling="lowered", score=60) in dana.seen[-1]
    assert dana.seen[-1].made_from == Replay(school.sql("SELECT blob_id FROM attempts WHERE id = 1")[0][0])
    await teacher.taps(msg("button-voice-reply"))
    assert msg("message-too-long") in await teacher.says("א" * 2001)
    await teacher.says("<b>מהגרון</b>")
    assert "<b>מהגרון</b>" in dana.seen[-1]
    own_s = seconds(dana.seen[-1])

    await teacher.taps(NEXT)
    await teacher.taps(msg("button-voice-reply"))
    await teacher.records(reading(HONEY, 1))
    assert seconds(dana.seen[-1]) > 2 * own_s
    await teacher.taps(msg("button-uphold"))
    assert msg("ruling-news", ruling="raised") in dana.seen[-1]
    standings = school.sql("SELECT sentence_id, best, mastered FROM standings ORDER BY 1")
    assert [(id, best >= 75, mastered) for id, best, mastered in standings] == [
        ("honey", True, True),
        ("meat", True, True),
        ("milk", False, False),
    ]
    assert "חלב" in await dana.taps_data("class:do:1:food")
    assert msg("homework-finished") in await dana.records(reading(MILK, 1))


async def test_a_ruling_names_the_sound_for_the_export_and_the_agreement(school, teacher):
    dana = await joins(school, teacher.code, "דנה לוי", heard=True)
    await says(dana, (MILK, 0), (MEAT, 1), (HONEY, 0))
    await teacher.taps_data("teach:reject:1:a1")
    await teacher.taps(msg("label-offer", expected="ח", heard="ח׳", kind="sound"))
    await teacher.taps_data("teach:reject:1:a2")
    for label in (msg("button-other-sound"), "ח", msg("label-offer", expected="ח", kind="dropped")):
        await teacher.taps(label)
    await teacher.taps_data("teach:uphold:1:a3")
    for action in ("teach:said:1:3:0:ʔ", "teach:said:1:1:0:=1", "teach:said:1:1:99:x"):
        assert STALE in await teacher.taps_data(action)

    assert lines(
        msg("agreement-row", name=msg("agreement-takes"), agreed=1, total=3, strict=1, lenient=1),
        msg("agreement-row", name="ח", agreed=1, total=2, strict=0, lenient=1),
        msg("agreement-row", name="ע", agreed=0, total=1, strict=1, lenient=0),
    ) in await teacher.taps_data("teach:agreement:1")
    assert msg("recordings-none") in await teacher.taps_data("teach:recordings:1")
    for news in dana.notices("decision"):
        await dana.taps(msg("button-donate"), on=news)
        await dana.taps(msg("button-yes-donate"))
    files = unzipped(await teacher.taps_data("teach:recordings:1"))
    rows = {
        name: [line.split("\t")[3:] for line in files[f"{name}.tsv"].decode().splitlines()]
        for name in ("correct", "mistaken")
    }
    assert rows == {
        "correct": [["ipa", "asked"], ["ʕ a s a l", "ʕ a s a l"]],
        "mistaken": [["ipa", "asked"], ["l a m e", "l a ħ m e"], ["x a l iː b", "ħ a l iː b"]],
    }


async def test_a_high_score_short_of_excellent_can_be_lowered_under_the_pass_mark(school, teacher):
    dana = await joins(school, teacher.code, "דנה לוי", heard=True)
    await teacher.taps_data("teach:assign:1:trip:2026-06-08:70")
    await says(dana, (SEA, 0))
    school.sql("UPDATE attempts SET score = 90")
    school.sql("UPDATE standings SET best = 90")
    assert msg("homework-own", state="done") in await dana.says("/homework")
    await teacher.taps_data("teach:take:1:h1:l:0")
    await teacher.taps(msg("button-lower"))
    assert msg("ruling-news", ruling="lowered", score=60) in dana.seen[-1]
    assert msg("homework-own", left=1, state="open") in await dana.says("/homework")
    assert school.sql("SELECT best FROM standings") == [(60,)]


async def test_a_class_hears_only_the_takes_that_were_made_in_it(school, teacher):
    dana = await joins(school, teacher.code, "דנה לוי", heard=True)
    await teacher.taps_data("teach:assign:1:food:2026-06-21")
    await says(dana, (MILK, 0))
    await joins(school, await opens_class(school.pupil("ראמי"), "חוג"), "דנה לוי")
    await says(dana, (HONEY, 0))
    await dana.taps_data("class:show:1")
    await says(dana, (MEAT, 0))
    assert await played(teacher, "l") == [1, 3]
    assert STALE in await teacher.taps_data("teach:trace:1:a2")


async def test_no_copy_of_a_take_is_kept_for_one_who_may_no_longer_hear_it(school, teacher):
    def readers():
        query = "SELECT DISTINCT person_id FROM outbox WHERE media_type IN (?, ?) AND blob_id IS NOT NULL"
        return sorted(id for (id,) in school.sql(query, MediaType.VOICE.value, MediaType.ARCHIVE.value))

    await (rami := school.pupil("ראמי")).says(code_in(await teacher.taps_data("teach:co-teacher:1")))
    dana, yoav = [await joins(school, teacher.code, name) for name in ("דנה לוי", "יואב כהן")]
    await disputes(dana, MILK)
    for each in (teacher, rami):
        await each.taps_data("teach:dispute:1", replies=2)
    assert readers() == [1, 2]
    await rami.taps_data("teach:resign:1:0", replies=None)
    assert readers() == [1]
    await dana.taps_data("class:left:1")
    assert readers() == []

    await disputes(yoav, MILK, msg("button-dispute-share"))
    await teacher.taps_data("teach:uphold:1:2")
    school.fetches_media_later = True
    await teacher.taps_data("teach:recordings:1")
    assert 1 in readers()
    await yoav.taps_data("privacy:unshare:")
    assert 1 not in readers()

    await disputes(yoav, HONEY)
    await teacher.taps_data("teach:dispute:1", replies=2)
    await teacher.taps_data("teach:resign:1:1", replies=None)
    assert 1 not in readers()


async def test_an_export_has_the_teachers_voice_reply(school, teacher):
    dana = await joins(school, teacher.code, "דנה לוי", heard=True)
    await says(dana, (MILK, 0))
    await teacher.taps_data("teach:reply:1:a1")
    await teacher.records(reading(HONEY, 1))
    answer = dana.seen[-1].reply.media.data
    assert answer in unzipped(await dana.says("/export")).values()


async def test_what_was_recorded_as_a_file_is_played_as_a_voice_note(school, teacher):
    def file(skill):
        return heard_as(shop("stereo.mp3"), take(MILK.phrase().variants[0], skill))

    dana = await joins(school, teacher.code, "דנה לוי", heard=True)
    await dana.opens(MILK)
    await dana.records(file(0))
    await dana.taps(msg("button-dispute"))
    await dana.taps(msg("button-dispute-send"))
    disputed, _ = await goes(teacher, msg("button-disputes"), replies=2)
    await teacher.taps(msg("button-reject"))
    await teacher.taps(msg("button-voice-reply"))
    await teacher.records(file(1))
    answer = dana.seen[-1]
    await teacher.taps_data("teach:record:1:milk:m")
    await teacher.records(file(1))
    for seen in (disputed, answer, await dana.opens(MILK)):
        assert seen.reply.media.data.startswith(b"OpusHead", 28)
        assert seconds(seen) > 0.5
