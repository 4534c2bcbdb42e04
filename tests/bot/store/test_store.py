"""The schema, and the parts of a message's way that no conversation reaches yet."""

import asyncio
from dataclasses import replace
from datetime import UTC, datetime, timedelta

import pytest
from alembic import command
from sqlalchemy import URL, create_engine, inspect, text

from bot.channels.telegram import TelegramChannel
from bot.errors import SetupError
from bot.media.attachments import Attachments
from bot.messages import Incoming, Kind, Line, Media, MediaType, Notice, Reply, Sent
from bot.pipeline.context import Context
from bot.pipeline.delivery import Delivery
from bot.store import outbox, owed, people
from bot.store.database import Database, alembic_config, is_sqlite, migrate
from bot.store.models import OutboxRow
from tests.bot.databases import new_postgres, on_both, sql, write_migrated_if_missing
from tests.bot.recordings import shop
from tests.fakes.telegram import TOKEN

pytestmark = on_both

NOW = datetime(2026, 3, 1, 12, tzinfo=UTC)
DAY = timedelta(days=1)
HELLO = Incoming("telegram", "1", "1", ("1",), Kind.TEXT, position=1, text="hello")


@pytest.fixture
def url(tmp_path, database_kind):
    if database_kind == "postgresql":
        return new_postgres(migrated=True)
    url = URL.create("sqlite", database=str(tmp_path / "100% new" / "bot.sqlite"))
    write_migrated_if_missing(url)
    migrate(url)
    return url


@pytest.fixture
async def database(url):
    database = Database(url)
    yield database
    await database.close()


async def queue_reply(database, reply, chat="1"):
    async with database.write() as session:
        person = await people.identify(session, HELLO, NOW)
        return await outbox.add(
            session, person.id, reply, channel="telegram", chat=chat, now=NOW, keep_media=DAY
        )


def delivery_at(now, database, channels):
    context = Context(database, channels, lambda: now, DAY, 1, lambda _person: None)
    return Delivery(context, Attachments(context, speaker=None).prepare)


def test_the_migrations_match_the_models(url):
    command.check(alembic_config(url))
    with create_engine(url).begin() as connection:
        connection.exec_driver_sql("ALTER TABLE people ADD COLUMN stray TEXT")
    with pytest.raises(Exception, match="stray"):
        command.check(alembic_config(url))


def test_the_migrations_can_be_undone_and_repeated(url):
    command.downgrade(alembic_config(url), "base")
    assert inspect(create_engine(url)).get_table_names() == ["alembic_version"]
    migrate(url)
    migrate(url)
    assert "attempts" in inspect(create_engine(url)).get_table_names()


def test_attempts_from_before_there_were_standings_keep_their_bests(url):
    command.downgrade(alembic_config(url), "0001")
    sql(url, "INSERT INTO people VALUES (1, '', 'he', '2026-01-01 00:00:00')")
    for attempt in [("a", "excellent", 80), ("a", "almost", 85), ("b", "retry", 40)]:
        sql(
            url,
            "INSERT INTO attempts (person_id, activity, sentence_id, model, verdict, score, result, "
            "created_at) VALUES (1, 'practice', ?, 'any', ?, ?, '{}', '2026-01-02 10:00:00.000000')",
            *attempt,
        )
    migrate(url)
    found = sql(url, "SELECT sentence_id, best, mastered, CAST(due_on AS TEXT) FROM standings ORDER BY 1")
    assert found == [("a", 85, True, "2026-01-02"), ("b", 40, False, "2026-01-02")]
    if is_sqlite(url):
        tables = {name: text for name, text in sql(url, "SELECT name, sql FROM sqlite_master")}  # noqa: C416
        assert "AUTOINCREMENT" in tables["outbox"]
        assert "AUTOINCREMENT" in tables["people"]
        assert "WHERE done_at IS NULL" in tables["ix_outbox_open"]


def test_a_database_from_a_newer_version_is_refused(url):
    with create_engine(url).begin() as connection:
        connection.exec_driver_sql("UPDATE alembic_version SET version_num = 'later'")
    with pytest.raises(SetupError, match="later"):
        migrate(url)


async def test_a_read_gives_its_connection_back_wherever_it_is_cancelled(database):
    large = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 5000) SELECT i FROM n"

    async def read():
        async with database.read() as session:
            await session.execute(text(large))
            await asyncio.Event().wait()

    for wait_s in (0, 0.0001, 0.001, 0.003, 0.03):
        reading = asyncio.create_task(read())
        await asyncio.sleep(wait_s)
        reading.cancel()
        await asyncio.wait([reading])
        assert database._engine.pool.checkedout() == 0


async def test_a_person_is_found_by_any_alias_within_its_channel(database):
    async def person(channel, *aliases):
        async with database.write() as session:
            return (await people.identify(session, replace(HELLO, channel=channel, aliases=aliases), NOW)).id

    first = await person("a", "phone")
    assert await person("a", "phone", "user") == first
    assert await person("a", "user", "new phone") == first
    assert await person("b", "phone") != first


async def test_a_notice_waits_behind_answers_and_is_dropped_when_stale(database):
    notice = await queue_reply(database, Reply((Line("review"),), notice=Notice("review", NOW + DAY / 4)))
    answer = await queue_reply(database, Reply((Line("answer"),)))
    async with database.write() as session:
        assert [row.id for row in await owed.firsts(session, None)] == [answer]
        await outbox.finish(session, answer, Sent("2", 2), NOW)
        assert [row.id for row in await owed.firsts(session, None)] == [notice]

    delivery = delivery_at(NOW + DAY / 2, database, {})
    assert await delivery.send(notice, 0) is None
    async with database.read() as session:
        assert (await session.get_one(OutboxRow, notice)).failure == "expired"


async def test_a_voice_clip_with_a_long_text_is_delivered_whole(database, installation):
    chat, channel = installation.telegram.open_chat(), TelegramChannel(TOKEN, installation.telegram.url)
    lines = tuple(Line(f"{number} 😀 " * 20, strong=True) for number in range(60))
    reply = await queue_reply(
        database, Reply(lines, media=Media(MediaType.VOICE, shop())), str(chat.info["id"])
    )

    delivery = delivery_at(NOW, database, {"telegram": channel})
    assert await delivery.send(reply, 0) is None
    await channel.close()
    clip, *texts = chat.sent
    assert installation.telegram.files[clip["voice"]["file_id"]].data == shop()
    assert "\n".join(message["text"] for message in texts) == Reply(lines).text
