import pytest

from tests.bot.classroom.scenes import COURSE, joins, opens_class
from tests.bot.harness import START
from tests.bot.replays import held_once
from tests.bot.school import School


@pytest.fixture
async def school(tmp_path, database_kind):
    async with School(tmp_path, START, course=COURSE, database_kind=database_kind) as school:
        yield school


async def _samira_opens_a_class(school):
    teacher = school.pupil("סמירה")
    teacher.code = await opens_class(teacher, "ערבית ט׳1")


async def _dana_joins(school):
    await joins(school, school.pupil("סמירה").code, "דנה לוי")


@pytest.fixture
async def teacher(school):
    """Of one class, whose code is `teacher.code`."""
    await held_once(school, _samira_opens_a_class)
    return school.pupil("סמירה")


@pytest.fixture
async def dana(school, teacher):
    await held_once(school, _dana_joins)
    return school.pupil("דנה")
