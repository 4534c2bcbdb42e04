"""The release's database opens whole: what it owed is delivered, and its buttons still work."""

import csv
import gzip
import shutil
import sqlite3
from contextlib import closing
from datetime import timedelta
from pathlib import Path

import pytest
from sqlalchemy import URL

from bot.chat.trouble import Trouble
from bot.locales import Texts
from bot.operations import backups
from bot.store.database import is_sqlite, migrate
from tests.bot.databases import on_both, sql, tables
from tests.bot.harness import START, visible
from tests.bot.keys import msg
from tests.bot.school import School

HERE = Path(__file__).parent
LEFT_AT = START + timedelta(days=1, hours=9, minutes=5)
OWED = "SELECT id FROM inbox WHERE done_at IS NULL UNION ALL SELECT id FROM outbox WHERE done_at IS NULL"


@pytest.fixture(scope="module")
def released(tmp_path_factory):
    path = tmp_path_factory.mktemp("released") / "released.sqlite"
    with closing(sqlite3.connect(path)) as database:
        database.executescript(gzip.decompress((HERE / "0006.sql.gz").read_bytes()).decode())
    return URL.create("sqlite", database=str(path))


def upgraded(released, folder, database_kind="sqlite"):
    school = School(folder, LEFT_AT, database_kind=database_kind)
    if is_sqlite(school.url):
        shutil.copy(released.database, school.url.database)
        migrate(school.url)
    else:
        backups.restore(Path(released.database), school.url)
    school.position = 10_000
    for (name,) in school.sql("SELECT alias FROM aliases"):
        school.pupil(name)
    return school


def troubles(seen):
    wrong = (Trouble.STALE_BUTTON, Trouble.UNKNOWN_TEXT, Trouble.NO_PROMPT, Trouble.FAILED)
    return [each for each in wrong if visible(Texts("he")(f"trouble-{each}")) in seen.text]


@on_both
async def test_nothing_is_lost_and_what_was_owed_is_delivered(released, tmp_path, database_kind):
    def counts(url):
        return {table: sql(url, f"SELECT count(*) FROM {table}")[0][0] for table in tables(released)}

    before, school = counts(released), upgraded(released, tmp_path, database_kind)
    # Each student gains the schedule of the homework's reminder.
    before["schedules"] += len(sql(released, "SELECT DISTINCT person_id FROM members WHERE role = 'student'"))
    assert (counts(school.url), len(school.sql(OWED))) == (before, 4)

    async with school:
        await school.sweep()
    after = counts(school.url)
    assert school.sql(OWED) == []
    assert {name for name, pupil in school.pupils.items() if pupil.seen} == {"ראמי", "גיל", "יואב", "עומר"}
    assert not any(troubles(seen) for pupil in school.pupils.values() for seen in pupil.seen)
    # Two recordings; the quiz's line and the translation.
    assert (after["attempts"] - before["attempts"], after["answers"] - before["answers"]) == (2, 2)


async def test_every_kind_of_button_does_what_it_did(released, tmp_path):
    async with upgraded(released, tmp_path) as school:
        await school.sweep()
        with closing(sqlite3.connect(school.url.database)) as live, closing(sqlite3.connect("")) as start:
            live.backup(start)
            found, expected = {}, {}
            with (HERE / "0006-buttons.tsv").open(encoding="utf-8") as file:
                for row in csv.DictReader(file, delimiter="\t", restval=""):
                    start.backup(live)
                    replies = await school.pupil(row["chat"]).taps_data(row["action"], replies=None)
                    opened = [seen.reply.asks.activity for seen in replies if seen.reply.asks]
                    found[row["action"]] = (troubles(replies[0]), opened[-1] if opened else "")
                    expected[row["action"]] = ([], row["opens"])
    expected["welcome:feminine:"] = ([], "")  # A change of gender is confirmed before anything else.
    assert len(found) > 80
    assert found == expected


@on_both
async def test_those_who_joined_before_are_asked_once_and_nothing_older_is_heard(
    released, tmp_path, database_kind
):
    async with upgraded(released, tmp_path, database_kind) as school:
        await school.sweep()
        for days in (0, 1):
            await school.passes_to(days, 18, 30)
        asked = [
            pupil for pupil in school.pupils.values() for seen in pupil.seen if msg("hearing-ask") in seen
        ]
        students = school.sql(
            "SELECT alias FROM members JOIN aliases USING (person_id) WHERE role = 'student'"
        )
        assert sorted(pupil.name for pupil in asked) == sorted(name for (name,) in students)
        await school.pupil("דנה").taps_data("hearing:be-heard:1")
        assert school.sql("SELECT id FROM attempts WHERE blob_id IS NOT NULL")
        assert msg("takes-count", count=0) in await school.pupil("ראמי").taps_data("teach:takes:1:wħ")
