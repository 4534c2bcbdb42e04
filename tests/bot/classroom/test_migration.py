from alembic import command

from bot.store.database import alembic_config, migrate
from tests.bot.classroom.scenes import (
    COURSE,
    HONEY,
    MILK,
    SEA,
    code_in,
    goes,
    joins,
    opens_class,
    score_in,
    tries,
)
from tests.bot.databases import on_both
from tests.bot.harness import START
from tests.bot.keys import msg
from tests.bot.school import School


async def test_a_student_from_before_there_were_classes_brings_their_progress(tmp_path):
    school = School(tmp_path, START, course=COURSE)
    async with school:
        await (dana := school.pupil("דנה")).begins()
        old = score_in(await tries(dana, MILK, 0))
        await school.passes_to(10, 9)
        new = score_in(await tries(dana, MILK, 1))
        other = score_in(await tries(dana, HONEY, 0))
    school.sql("INSERT INTO clips (id, speech_key, voice, data) VALUES (7, 'key', 'piper', x'00')")
    school.sql("INSERT INTO clip_refs VALUES (7, 'telegram', 'ref')")
    command.downgrade(alembic_config(school.url), "0002")
    tables = school.sql("SELECT name FROM sqlite_master WHERE type = 'table'")
    queries = [
        f"SELECT {', '.join(column[1] for column in school.sql(f'PRAGMA table_info({table})'))} FROM {table}"
        for (table,) in tables
        if table not in ("alembic_version", "sqlite_sequence")
    ]
    before = list(map(school.sql, queries))
    assert sum(map(bool, before)) >= 12

    migrate(school.url)
    assert list(map(school.sql, queries)) == before
    assert school.sql("PRAGMA foreign_key_check") == []
    async with school:
        await joins(school, await opens_class(teacher := school.pupil("סמירה"), "ערבית"), "דנה לוי")
        (row,) = (await goes(teacher, msg("button-summary"))).made_from.rows
    assert (row.grade, row.change, row.tried, row.mastered) == ((new + other + 1) // 2, new - old, 2, 1)


async def test_an_upgrade_learns_each_takes_channel_and_which_classes_removed_someone(tmp_path):
    school = School(tmp_path, START, course=COURSE)
    async with school:
        code = await opens_class(teacher := school.pupil("סמירה"), "ערבית")
        dana = await joins(school, code, "דנה לוי")
        await tries(dana, MILK, 0)
        await tries(dana, HONEY, 0)
        await goes(
            teacher, msg("button-students"), msg("button-remove-student"), "דנה", msg("button-yes-remove")
        )
        await opens_class(teacher, "מבוגרים")
    command.downgrade(alembic_config(school.url), "0006")
    school.sql("UPDATE attempts SET inbox_id = NULL WHERE sentence_id = 'honey'")
    migrate(school.url)
    assert school.sql("SELECT channel FROM attempts") == [("school",), ("school",)]
    assert school.sql("SELECT admits_by_tap FROM classes ORDER BY id") == [(True,), (False,)]
    assert school.sql("SELECT * FROM erasures") == [(1,)]


@on_both
async def test_each_class_keeps_the_changes_that_its_teachers_had_made(school, teacher):
    await opens_class(teacher, "מבוגרים")
    await (rami := school.pupil("ראמי")).says(code_in(await teacher.taps_data("teach:co-teacher:2")))
    await opens_class(rami, "חוג")
    await school.pupil("בלי כיתה").says("/start")
    command.downgrade(alembic_config(school.url), "0012")
    for change in ((1, "milk", True), (2, "milk", False), (2, "meat", True), (3, "sea", True)):
        school.sql("INSERT INTO wordings (person_id, sentence_id, hidden) VALUES (?, ?, ?)", *change)
    migrate(school.url)
    rows = school.sql("SELECT class_id, person_id, sentence_id, hidden FROM wordings")
    assert sorted(rows, key=str) == [
        (1, 1, "milk", True),
        *((class_id, 2, *change) for class_id in (2, 3) for change in (("meat", True), ("milk", False))),
        (None, 3, "sea", True),
    ]


@on_both
async def test_an_old_take_is_heard_only_where_its_class_is_beyond_doubt(school, teacher):
    dana, yoav = [await joins(school, teacher.code, name, heard=True) for name in ("דנה לוי", "יואב כהן")]
    await teacher.taps_data("teach:assign:1:trip:2026-06-08")
    for student, sentence in ((yoav, MILK), (dana, SEA), (dana, MILK)):
        await tries(student, sentence, 1)
    await joins(school, await opens_class(teacher, "מבוגרים"), "דנה לוי")
    await teacher.taps_data("teach:resign:2:1", replies=None)
    command.downgrade(alembic_config(school.url), "0014")
    migrate(school.url)
    assert school.sql("SELECT class_id FROM attempts ORDER BY id") == [(1,), (1,), (None,)]
    assert msg("homework-own", state="done") in await dana.says("/homework")
