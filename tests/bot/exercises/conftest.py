import pytest

from tests.bot.harness import START
from tests.bot.school import School


@pytest.fixture
async def school(tmp_path):
    """With the shipped course."""
    async with School(tmp_path, START) as school:
        yield school


@pytest.fixture
async def dana(school):
    dana = school.pupil("דנה")
    await dana.begins(feminine=True)
    return dana
