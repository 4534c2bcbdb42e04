from bot.activities.talk import hearing
from bot.chat import returning
from bot.chat.activity import Activity
from tests.arabscore.scoring.synthetic import say
from tests.bot.activities.players import COURSE, OTHER_WORDS, SILENCE
from tests.bot.activities.speakers import answers_with, says_line, stored
from tests.bot.classroom.scenes import STALE, joins, opens_class, saying
from tests.bot.databases import on_both
from tests.bot.harness import START
from tests.bot.keys import msg
from tests.bot.school import School, SyntheticScorer

CAFE = COURSE.scene("cafe")
REPAIRS = CAFE.courtesies.repairs


def goal(name):
    return msg("talk-goal", goal=CAFE.turns[name].goal.text("he", feminine=True))


async def enters(pupil):
    return (await pupil.taps_data("talk:start:cafe", replies=2))[-1]


async def finishes(pupil, skill=1):
    for name in ("hello", "order", "sugar", "food", "taste"):
        await answers_with(pupil, name, 0, skill)
    return (await answers_with(pupil, "pay", 0, skill, replies=2))[-1]


@on_both
async def test_a_scene_with_no_hint_earns_its_star_and_sends_nothing_to_the_review(school, dana):
    await enters(dana)
    debrief = await finishes(dana)
    assert msg("talk-unaided", can=CAFE.can.text("he")) in debrief
    assert msg("talk-tally", good=6, said=6) in debrief
    assert school.sql("SELECT subject, correct FROM answers") == [("cafe", True)]
    assert msg("talk-choice", stage="gold", title=CAFE.title("he")) in (await dana.says("/talk")).buttons
    assert msg("review-nothing") in await dana.says("/review")


async def test_the_story_branches_on_the_answer_and_repeats_its_slot(dana):
    await enters(dana)
    await answers_with(dana, "hello", 1)
    seen = await answers_with(dana, "order", 2, cold=2)
    assert goal("ice") in seen
    assert seen.made_from.ipa.startswith("k oː l a |")
    await answers_with(dana, "ice", 1)
    assert goal("food") in await answers_with(dana, "food", 2)


async def test_tips_wait_for_the_debrief_and_weak_lines_join_the_review(dana):
    await enters(dana)
    debrief = await finishes(dana, skill=0)
    assert not [seen for seen in dana.seen[:-1] if msg("quiz-mistake") in seen]
    assert msg("quiz-mistake", rank=1) in debrief
    assert msg("talk-to-review") in debrief
    assert (await dana.taps(msg("button-talk-review"))).reply.asks.item.startswith("cafe.")
    assert msg("result-headline", verdict="excellent") in await dana.reads_out(1)


async def test_asking_in_arabic_for_help_works_and_is_no_hint(dana):
    asked = await enters(dana)
    again, slowly, explain = [await says_line(dana, REPAIRS[name][0], skill=0) for name in REPAIRS]
    assert [seen.made_from.ipa for seen in (again, slowly, explain)] == [asked.made_from.ipa] * 3
    assert [seen.made_from.slow for seen in (again, slowly, explain)] == [False, True, True]
    meaning = msg("prompt-meaning", meaning=CAFE.turns["hello"].say.meaning.text("he"))
    assert [meaning in seen for seen in (asked, again, explain)] == [False, False, True]
    assert not stored(dana, "scene")["was_helped"]


async def test_what_fits_nothing_is_asked_for_again_and_then_helped(school, dana):
    await enters(dana)
    assert msg("trouble-silent") in await dana.records(SILENCE)
    pardon = await dana.records(OTHER_WORDS)
    assert pardon.made_from.ipa == CAFE.courtesies.pardons[0].taught().ipa
    assert msg("talk-hint") not in pardon
    assert msg("talk-hint") in await dana.records(OTHER_WORDS)
    await dana.taps(msg("button-hint"))
    assert goal("order") in await dana.taps(msg("button-skip"))
    assert msg("talk-understood") not in await dana.records(saying("b i d d i | a ʃ r a b | l a b a n"))
    for name in ("order", "sugar", "food", "taste"):
        await answers_with(dana, name, 0)
    assert msg("talk-helped") in (await answers_with(dana, "pay", 0, replies=2))[-1]
    ((correct, score),) = school.sql("SELECT correct, score FROM answers")
    assert (correct, score <= 500 / 6) == (False, True)  # One line of six was skipped.


async def test_old_and_forged_buttons_move_nothing_and_a_scene_resumes(dana):
    opening = await enters(dana)
    await answers_with(dana, "hello", 0)
    assert msg("talk-behind") in await dana.taps(msg("button-hint"), on=opening)
    for forged in ("talk:next:9.1", "talk:start:nowhere", "talk:hint:", "review:show:cafe.00000000"):
        assert STALE in await dana.taps_data(forged)
    assert goal("order") in await dana.taps_data("talk:start:cafe")
    assert not stored(dana, "scene")["was_helped"]


async def test_a_scene_is_homework_whose_takes_no_teacher_hears_or_gets_in_a_grade(school):
    teacher = school.pupil("סמירה")
    dan = await joins(school, await opens_class(teacher, "ט׳1"), "דן לוי", heard=True)
    await teacher.taps_data("teach:pick-task:1")
    for label in (msg("button-exercises"), msg("exercise-talk"), CAFE.title("he"), msg("button-week")):
        await teacher.taps(label)
    await dan.taps(msg("button-start"), replies=2)
    assert msg("homework-finished") in await finishes(dan, skill=0)
    assert msg("takes-count", count=0) in await teacher.taps_data("teach:takes:1:s2")
    assert STALE in await teacher.taps_data("teach:reject:1:a1")
    assert school.sql("SELECT * FROM homework_takes") == []
    (row,) = (await teacher.taps_data("teach:summary:1")).made_from.rows
    assert (row.practised, row.grade, row.tried) == (True, None, 0)
    assert msg("student-takes", count=0) in await teacher.taps_data("teach:student:1:2")


async def test_a_visit_leads_back_once(tmp_path):
    async def lead(turn, _target):
        await returning.visit(turn, "talk", "cafe", "progress:show:")

    school = School(tmp_path, START)
    school.activities = [*school.activities, Activity("lesson", taps={"lead": lead})]
    async with school:
        dan = school.pupil("dan")
        await dan.begins()
        await dan.taps_data("lesson:lead:", replies=2)
        assert (await finishes(dan)).reply.choices[0].action == "progress:show:"
        assert school.sql("SELECT 1 FROM activity_states WHERE activity = 'visit'") == []


def test_the_answers_of_every_scene_are_told_apart_in_a_hebrew_accent():
    scorer, accent = SyntheticScorer(), {"ħ": "x", "ʕ": "ʔ", "r": "ɣ"}
    for index, scene in enumerate(COURSE.scenes):
        turns = [turn for turn in scene.turns.values() if turn.answers]
        turn = turns[index % len(turns)]
        phrases = hearing.phrases(turn, scene.courtesies, False)
        for key, answer in [*turn.filled.items()][:6]:
            sounds = " ".join(accent.get(each, each) for each in answer.line.taught().ipa.split())
            assert scorer.choose(say(sounds), phrases).chosen == key, sounds
