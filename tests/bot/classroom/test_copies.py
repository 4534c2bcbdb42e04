"""No copy of a take outlives the take."""

from datetime import timedelta

import pytest
from alembic import command

from arabscore.acoustic.audio import decode
from bot.activities.teacher.own_words import spoken_note
from bot.store.database import alembic_config, migrate
from tests.bot.classroom.scenes import COURSE, HONEY, MILK, SEND, joins, reading, tries
from tests.bot.databases import on_both
from tests.bot.harness import START
from tests.bot.keys import msg
from tests.bot.school import FlawlessVoice, School, audible, take

COPIES = "SELECT id FROM outbox WHERE media_type = 'audio/ogg' AND blob_id IS NOT NULL"


class PlayableVoice(FlawlessVoice):
    def speak(self, variant, slow=False):
        return audible(take(variant, 1))


async def voice_reply(teacher, _dana):
    await teacher.taps_data("teach:reply:1:a1")
    await teacher.records(reading(HONEY, 1))


async def ruling(teacher, _dana):
    await teacher.taps_data("teach:uphold:1:a1")


async def listening(teacher, _dana):
    await teacher.taps_data("teach:take:1:s2:l:0")


async def chorus(teacher, _dana):
    await teacher.taps_data("teach:chorus:1:milk")


async def word_comparison(_teacher, dana):
    assert msg("voice-compared") in await dana.taps(msg("button-word"))


async def copies_after(school, **time):
    school.now += timedelta(**time)
    await school.tidy()
    return len(school.sql(COPIES))


@pytest.fixture
async def school(tmp_path, database_kind):
    async with School(tmp_path, START, [PlayableVoice()], COURSE, database_kind) as school:
        yield school


@pytest.fixture
async def dana(school, teacher):
    return await joins(school, teacher.code, "דנה לוי", heard=True)


@on_both
async def test_every_copy_goes_with_its_take(school, teacher, dana):
    await tries(dana, MILK, 0)
    school.now += timedelta(days=14, minutes=-1)
    for count, copy in enumerate((word_comparison, listening, chorus, voice_reply, ruling), 1):
        await copy(teacher, dana)
        assert await copies_after(school) == count
    assert await copies_after(school, minutes=1) == 1  # The teacher's own voice.
    assert school.sql("SELECT id FROM take_copies") == []


async def test_the_copy_of_a_disputed_take_stays_until_the_ruling(school, teacher, dana):
    await tries(dana, MILK, 0)
    await dana.taps(msg("button-dispute"))
    await dana.taps(SEND)
    school.now += timedelta(days=15)
    await teacher.taps_data("teach:dispute:1", replies=2)
    assert await copies_after(school) == 1
    await teacher.taps_data("teach:uphold:1:1")
    assert await copies_after(school) == 0


async def test_a_voice_reply_that_outlasts_the_take_is_the_teachers_voice_alone(school, teacher, dana):
    await school.passes_to(0, 23, 30)
    await tries(dana, MILK, 0)
    school.now += timedelta(days=14, minutes=-1)
    await voice_reply(teacher, dana)
    await copies_after(school, minutes=1)
    await school.passes_to(1, 10)
    (heard,) = dana.notices("decision")
    assert len(decode(heard.reply.media.data)) == len(decode(spoken_note(reading(HONEY, 1))))
    assert msg("voice-own-then-teacher") not in heard
    assert heard.text.splitlines()[-1] == MILK.phrase().variants[0].arabic
    assert await copies_after(school, days=14) == 0


async def test_a_copy_from_before_the_upgrade_keeps_its_own_expiry(school, teacher, dana):
    await tries(dana, MILK, 0)
    await voice_reply(teacher, dana)
    command.downgrade(alembic_config(school.url), "0015")
    migrate(school.url)
    assert [await copies_after(school, days=days) for days in (13, 1)] == [1, 0]
