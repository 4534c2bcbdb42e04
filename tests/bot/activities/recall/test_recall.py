from datetime import date, timedelta
from random import Random

import pytest

from arabscore import Result, Verdict
from arabscore.phonology.translit import transliterate
from bot.learning.recall import Rung
from bot.learning.standing import after_attempt
from tests.bot.activities.players import COURSE, OTHER_WORDS, aloud, first
from tests.bot.activities.speakers import says_prompt
from tests.bot.classroom.scenes import STALE, joins, opens_class
from tests.bot.databases import on_both
from tests.bot.keys import msg

SENTENCE = next(
    each for topic in COURSE.topics for each in topic.sentences if first(each, True).ipa.endswith("ħ a r")
)
TEXT = transliterate(first(SENTENCE))
BY_EAR, FROM_MEANING = msg("recall-by-ear"), msg("recall-from-meaning")


async def climbs_to_meaning(school, pupil):
    await pupil.opens(SENTENCE)
    await pupil.reads_out(1)
    await school.passes_to(4, 10)
    by_ear = await pupil.says("/review")
    await pupil.reads_out(1)
    return by_ear, await pupil.taps(msg("button-next"))


@on_both
async def test_the_review_takes_a_pronounced_sentence_by_ear_and_then_from_its_meaning(school, dana):
    by_ear, from_meaning = await climbs_to_meaning(school, dana)
    assert (BY_EAR in by_ear, TEXT in by_ear, by_ear.made_from.ipa) == (True, False, first(SENTENCE).ipa)
    assert (FROM_MEANING in from_meaning, TEXT in from_meaning, from_meaning.made_from) == (True, False, None)
    assert msg("progress-known", known=0) in await dana.says("/progress")
    assert TEXT not in await dana.records(OTHER_WORDS)
    assert msg("recall-known") in await dana.records(aloud(SENTENCE.phrase().variants[-1]))
    assert msg("review-known", count=1) in await dana.taps(msg("button-next"))
    assert msg("progress-known", known=1) in await dana.says("/progress")


async def test_a_hint_gives_the_first_word_and_then_the_text_and_the_sentence_comes_back(school, dana):
    _, asked = await climbs_to_meaning(school, dana)
    hinted = await dana.says("רמז")
    assert msg("recall-opening", start=f"{TEXT.split()[0]} …") in hinted
    assert TEXT not in hinted
    assert TEXT in await dana.taps(msg("button-hint"), on=asked)
    assert msg("recall-helped") in await dana.reads_out(1)
    await school.passes_to(1, 10)
    assert FROM_MEANING in await dana.says("/review")
    assert msg("recall-known") in await dana.reads_out(1)
    assert STALE in await dana.taps_data("review:hint:nothing@2")


async def test_remembered_words_with_a_hebrew_accent_are_not_known_yet(school, dana):
    await climbs_to_meaning(school, dana)
    assert msg("recall-mispronounced") in await dana.reads_out(0)
    assert school.sql("SELECT mastered, known FROM standings") == [(True, False)]


async def test_a_topic_is_homework_that_is_done_from_the_meaning(school):
    teacher, story = school.pupil("סמירה"), COURSE.story("the-key")
    dan = await joins(school, await opens_class(teacher, "ט׳1"), "דן לוי", heard=True)
    await teacher.taps_data("teach:ask-due:1:H.the-key")
    await teacher.taps(msg("button-week"))
    for line in story.lines[1:]:
        school.sql(
            "INSERT INTO standings (person_id, sentence_id, best, due_on, tried_on, mastered, failed_reviews,"
            " echoed) VALUES (2, ?, 90, '2030-01-01', '2020-01-01', true, 0, true)",
            line.id,
        )
    await dan.taps(msg("button-start"))
    replies = [await says_prompt(dan) for _ in range(6)]
    assert [BY_EAR in each for each in replies[:2]] == [True, False]
    assert msg("recall-tally", known=4, total=4) in replies[-1]
    await dan.taps(msg("button-another-round"))
    assert [msg("homework-finished") in await says_prompt(dan) for _ in story.lines[4:]] == [False, True]
    assert msg("takes-count", count=8) in await teacher.taps_data("teach:takes:1:h1")
    assert len(school.sql("SELECT * FROM homework_takes")) == 8


@pytest.mark.parametrize("seed", range(20))
def test_only_an_excellent_unhelped_take_from_the_meaning_makes_it_known_and_stars_stay(seed):
    random, today, old = Random(seed), date(2026, 1, 1), None
    for _ in range(30):
        today += timedelta(days=random.choice([0, 1, 5]))
        rung, helped, passed = random.choice([*Rung]), random.random() < 0.3, random.random() < 0.6
        result = Result(Verdict.EXCELLENT if passed else Verdict.ALMOST, "any", 90 if passed else 65)
        new = after_attempt(old, "any", result, today, reviewing=False, rung=rung, helped=helped)
        if new.known and not (old and old.known):
            assert (rung, helped, passed) == (Rung.MEANING, False, True)
        assert new.mastered == (passed or bool(old and old.mastered))
        assert new.mastered or new.is_due(today)
        assert new.known or rung is Rung.READ or new.is_due(today + timedelta(days=1))
        old = new
