import pytest

from tests.bot.activities.speakers import says_prompt
from tests.bot.classroom.scenes import STALE, joins, opens_class, saying
from tests.bot.keys import msg

LEAVE_OUT = msg("button-myself-leave-out")


async def builds(pupil, name, age="45"):
    await pupil.says(name)
    await pupil.taps("בחיפה")
    await pupil.taps("סטודנט")
    await pupil.taps(LEAVE_OUT)
    return await pupil.says(age)


async def test_the_introduction_is_built_in_her_gender_and_can_be_changed(dana):
    await dana.says("/myself")
    whole = await builds(dana, "Dana", "אני בת 45")
    assert whole.made_from.ipa.replace(" ", "") == (
        "ʔahlan|ʔana|ʔismi|daːna|ʔana|saːkne|fi|ħeːfa|ʔana|tˤaːlbe|ʕumri|xamse|wʔarbaʕiːn|sane"
    )
    await dana.taps(msg("button-myself-change"))
    await dana.taps("כמה")
    for unknown in ("7", "הרבה", "120"):
        assert msg("myself-not-taken") in await dana.says(unknown)
    assert "ʕ i ʃ r iː n" in (await dana.says("20")).made_from.ipa
    assert msg("trouble-unknown-text") in await dana.says("30")
    for forged in ("introduction:pick:town:00000000", "introduction:ask:nothing", "myself:start:other"):
        assert STALE in await dana.taps_data(forged)


@pytest.mark.parametrize("name", ["k i m", "ɣ a x e l"])
async def test_a_name_that_cannot_be_graded_is_passed_over(dana, name):
    await dana.says("/myself")
    assert msg("myself-name-passed-over", name="*רחל*") in await builds(dana, "*רחל*")
    await dana.taps(msg("button-myself-learn"))
    seen = await dana.records(saying(f"ʔ a h l a n | ʔ a n a | ʔ i s m i | {name}"))
    assert msg("result-headline", verdict="excellent") in seen


async def test_it_is_learned_as_homework_and_reviewed(school):
    teacher = school.pupil("סמירה")
    dan = await joins(school, await opens_class(teacher, "ט׳1"), "דן לוי")
    await teacher.taps_data("teach:ask-due:1:I.")
    await teacher.taps(msg("button-week"))
    await dan.taps(msg("button-start"))
    await dan.says("דן")
    for _ in range(4):
        await dan.taps(LEAVE_OUT)
    await dan.taps(msg("button-myself-learn"))
    assert [msg("homework-finished") in await says_prompt(dan) for _ in range(3)] == [False, False, True]
    (row,) = (await teacher.taps_data("teach:summary:1")).made_from.rows
    assert (row.practised, row.grade, row.tried) == (True, None, 0)
    await school.passes_to(4, 10)
    assert msg("recall-from-meaning") in await dan.says("/review")


async def test_a_round_with_a_skipped_line_is_not_all_right(school, dana):
    await dana.says("/myself")
    await builds(dana, "Dana")
    await dana.taps(msg("button-myself-learn"))
    for _ in range(11):
        await dana.taps(msg("button-skip"))
    await says_prompt(dana)
    ((correct, score),) = school.sql("SELECT correct, score FROM answers WHERE item = 'whole'")
    assert (correct, score <= 25) == (False, True)
