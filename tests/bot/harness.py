"""A bot with the real model, database and queue, and students who talk to it through the fake Telegram."""

import itertools
import os
import subprocess
import sys
from contextlib import AsyncExitStack, closing, contextmanager
from datetime import datetime, timedelta
from pathlib import Path
from unittest import mock
from zoneinfo import ZoneInfo

from sqlalchemy import URL, NullPool, create_engine

from bot.app import running
from bot.channels.whatsapp import definitions
from bot.course import load_course
from bot.pipeline.delivery import Delivery
from bot.settings import Settings
from bot.store.database import is_sqlite, migrate
from tests.bot import databases
from tests.bot.keys import Buttons, msg, visible
from tests.bot.recordings import write_course
from tests.fakes import graph
from tests.fakes.loop_thread import PATIENCE_S, LoopThread, free_port, progress, wait_for
from tests.fakes.telegram import TOKEN, FakeTelegram

COMMAND = Path(sys.executable).with_name("arabscore-bot")
ISRAEL = ZoneInfo("Asia/Jerusalem")
START = datetime(2026, 6, 1, 9, tzinfo=ISRAEL)
"""A Monday morning."""
_NEVER_S = 10**10


async def _send_and_tell(*arguments, send=Delivery.send):
    try:
        return await send(*arguments)
    finally:
        progress.set()


class Installation:
    """One operator's folder and settings, whichever process runs the bot."""

    def __init__(self, folder, database_kind=databases.USUAL):
        self.folder = folder
        self.url = URL.create("sqlite", database=str(folder / "data" / "arabscore.sqlite"))
        if database_kind == "postgresql":
            self.url = databases.new_postgres()
        self.telegram = FakeTelegram(lambda: self.now)
        self.now = START
        """The time for a bot in this process. It moves only when a test moves it."""
        self.sweep = None
        self._readings = itertools.count()
        self.settings = dict.fromkeys(Settings.model_fields, "") | {
            "telegram_token": TOKEN,
            "telegram_api_url": self.telegram.url,
            # Never Meta's own address, even where WhatsApp is off.
            "whatsapp_api_url": self.telegram.url,
            "data_dir": folder / "data",
            "database_url": "" if is_sqlite(self.url) else databases.as_text(self.url),
            "content_dir": write_course(folder / "content"),
            "port": free_port(),
            "retry_wait_s": 0.02,
            "send_speed": 1000,
            "piper_voice": "off",
            "voice_wait_s": PATIENCE_S,
        }

    @contextmanager
    def with_whatsapp(self):
        """Adds the fake Graph server, with the templates approved."""
        port = free_port()
        self.graph = graph.FakeGraph(lambda: self.now, port)
        self.graph.approve(definitions())
        self.settings |= {
            "whatsapp_token": graph.TOKEN,
            "whatsapp_phone_id": graph.PHONE_ID,
            "whatsapp_account_id": graph.ACCOUNT_ID,
            "whatsapp_app_secret": graph.APP_SECRET,
            "whatsapp_verify_token": graph.VERIFY_TOKEN,
            "whatsapp_api_url": self.graph.url,
            "webhook_port": port,
        }
        with closing(self.graph):
            yield self

    def student(self, name="Student"):
        return Student(self, name)

    def sql(self, query, *parameters, cascade=False):
        return databases.sql(self.url, query, *parameters, cascade=cascade)

    def queue_sql(self, query, *parameters):
        """On DBOS's table of jobs, which is written `{jobs}`."""
        if not is_sqlite(self.url):
            return self.sql(query.format(jobs="dbos.workflow_status"), *parameters)
        url = self.url.set(database=str(self.folder / "data" / "arabscore.queue.sqlite"))
        return databases.sql(url, query.format(jobs="workflow_status"), *parameters)

    def live_jobs(self, person_id=None):
        """The name of the process that has each, or None for one that waits."""
        query = "SELECT status, executor_id FROM {jobs} WHERE status IN ('ENQUEUED', 'PENDING')"
        query += f" AND deduplication_id = '{person_id}'" if person_id else ""
        return [id.partition("-")[0] if status == "PENDING" else None for status, id in self.queue_sql(query)]

    @contextmanager
    def failing_inserts(self, table):
        """With an error that no waiting would mend."""
        action, where = "BEGIN SELECT RAISE(ABORT, 'fault'); END", ""
        if not is_sqlite(self.url):
            body = "BEGIN RAISE 'fault'; END"
            self.sql(f"CREATE OR REPLACE FUNCTION fault() RETURNS trigger LANGUAGE plpgsql AS $${body}$$")
            action, where = "EXECUTE FUNCTION fault()", f"ON {table}"
        self.sql(f"CREATE TRIGGER fault BEFORE INSERT ON {table} {action}")
        try:
            yield
        finally:
            self.sql(f"DROP TRIGGER fault {where}")

    @contextmanager
    def holding(self, statement):
        """Keeps the statement's transaction open, with its locks."""
        with create_engine(self.url, poolclass=NullPool).begin() as connection:
            connection.exec_driver_sql(statement)
            yield

    def settle(self, chat):
        """Wait until everything sent so far is stored, and this chat's part of it answered."""
        unfinished = "SELECT id FROM {} WHERE done_at IS NULL AND chat = ?1"
        query = " UNION ALL ".join(unfinished.format(table) for table in ("inbox", "outbox"))
        wait_for(lambda: not self.telegram.pending and not self.sql(query, str(chat)))

    def settle_all(self):
        """Wait until nothing is owed to anyone, and every failure that Meta reported is acted on."""
        owed = (
            "SELECT 1 FROM inbox WHERE done_at IS NULL UNION ALL SELECT 1 FROM outbox WHERE done_at IS NULL"
        )
        failed = "SELECT 1 FROM whatsapp_failures JOIN whatsapp_sends USING (message_id)"
        alerts = "SELECT 1 FROM outbox WHERE done_at IS NULL AND notice_kind = 'alert'"

        def idle():
            if self.sweep and self.sql(f"{failed} UNION ALL {alerts}"):
                self.sweep()
            return not self.telegram.pending and not self.sql(f"{owed} UNION ALL {failed}")

        wait_for(idle)

    def starts_afresh(self):
        """Erase everyone and every count, and move to the next Monday morning."""
        for table in ("people", "classes", "alert_days", "whatsapp_usage", "whatsapp_seen"):
            self.sql(f"DELETE FROM {table}", cascade=True)
        self.now = (self.now + timedelta(days=7 - self.now.weekday())).replace(hour=9, minute=0, second=0)

    def waits(self, **span):
        """Let time pass for the sweeps, but not for the scheduler."""
        self.now += timedelta(**span)
        self.sweep()

    @contextmanager
    def bot(self, scorer, **changes):
        """The bot inside the test's process, which saves loading the model again."""
        values = {name: value for name, value in (self.settings | changes).items() if value != ""}
        unset = {name: field.default for name, field in Settings.model_fields.items()}
        settings = Settings(_env_file=None, **(unset | values))
        databases.write_migrated_if_missing(settings.database, with_queue=True)
        migrate(settings.database)
        course = load_course(settings.content_dir)
        thread, stack = LoopThread(), AsyncExitStack()
        bot = running(settings, course, scorer, self._now, worker_id="main", listen=True)
        try:
            # The scheduler ticks at the start and in `passes_to`, never on the wall clock's minute.
            stack.enter_context(mock.patch("bot.worker.scheduler._MINUTE_S", _NEVER_S))
            # A lone process is woken for each job, and its looks between find nothing.
            stack.enter_context(mock.patch("bot.worker.queue.POLL_S", 1))
            stack.enter_context(mock.patch.object(Delivery, "send", _send_and_tell))
            stack.enter_context(databases.kept_open(settings.database))
            started = thread.run(stack.enter_async_context(bot))
            self._tick = lambda: thread.run(started.scheduler.tick())
            self.sweep = lambda: [thread.run(sweep()) for sweep in started.sweeps]
            yield started
        finally:
            self.sweep = None
            thread.run(stack.aclose())
            thread.close()

    def passes_to(self, days, hour, minute=0):
        """Move to that time in Israel, so many days on, and let the scheduler tick."""
        self.now = (self.now + timedelta(days=days)).replace(hour=hour, minute=minute)
        self._tick()

    @contextmanager
    def process(self, command, **changes):
        """The real command. Keyword arguments are settings or other environment variables."""
        process = Process(command, self.folder, os.environ | self.environment(changes))
        try:
            yield process
        finally:
            process.kill()
            process.wait()

    def environment(self, changes):
        return {name.upper(): str(value) for name, value in (self.settings | changes).items()}

    def _now(self):
        # The local page orders its messages by time, so no two readings are the same.
        return self.now + timedelta(microseconds=next(self._readings))


class Process(subprocess.Popen):
    def __init__(self, command, folder, environment):
        self._out, self._err = folder / f"{command}.out", folder / f"{command}.err"
        with self._out.open("w") as out, self._err.open("w") as err:
            super().__init__([COMMAND, command], cwd=folder, env=environment, stdout=out, stderr=err)

    @property
    def output(self):
        return self._out.read_text()

    @property
    def log(self):
        return self._err.read_text()

    def ready(self):
        wait_for(lambda: "Ready" in self.output or self.poll() is not None)
        assert self.poll() is None, self.log

    def exit_code(self):
        wait_for(lambda: self.poll() is not None)
        return self.returncode


class Shown:
    """One of the bot's messages, as the student sees it."""

    def __init__(self, message):
        self.message = message
        self.raw = message.get("text") or message.get("caption", "")
        self.text = visible(self.raw)
        self.photo = message["photo"][0]["file_id"] if "photo" in message else None
        self.voice = message.get("voice", {}).get("file_id")
        self.document = message.get("document", {}).get("file_id")
        rows = message.get("reply_markup", {}).get("inline_keyboard", [])
        self.buttons = Buttons((button["text"], button["callback_data"]) for row in rows for button in row)

    def __contains__(self, words):
        return words in self.text

    def __repr__(self):
        media = "[picture] " if self.photo else "[voice] " if self.voice else ""
        return f"{media}{self.text}\n{list(self.buttons)}"


class Student:
    """Each act waits for the bot and returns its one reply, unless told `wait=False`."""

    def __init__(self, installation, name):
        self._installation = installation
        self.telegram = installation.telegram
        self.chat = self.telegram.open_chat(name)
        self.user = {"id": self.chat.info["id"], "is_bot": False, "first_name": name}
        self._read = 0

    def sends(self, wait=True, **content):
        self.last_sent = self.telegram.message(self.chat, self.user, **content)
        self.telegram.push(message=self.last_sent)
        return self.reply() if wait else None

    def says(self, text, wait=True):
        return self.sends(wait, text=text)

    def records(self, audio, quoting=None, wait=True, **behaviour):
        voice = self.telegram.store_file(audio, **behaviour) | {"duration": 3, "mime_type": "audio/ogg"}
        return self.sends(wait, voice=voice, **({"reply_to_message": quoting.message} if quoting else {}))

    def uploads(self, name, data, mime, wait=True):
        return self.sends(
            wait, document=self.telegram.store_file(data) | {"file_name": name, "mime_type": mime}
        )

    def follows(self, link):
        return self.says(f"/start {link.partition('?start=')[2]}")

    def file(self, file_id):
        return self.telegram.files[file_id].data

    def taps(self, label, on=None, wait=True):
        on = on or Shown(self.chat.sent[-1])
        matches = [data for text, data in on.buttons.items() if label in text]
        (data,) = [on.buttons[label]] if label in on.buttons else matches
        return self.taps_data(data, on, wait)

    def taps_data(self, data, on=None, wait=True):
        message = on.message if on else self.chat.sent[-1]
        self.telegram.push(callback_query=self.telegram.tap(self.user, message, data))
        return self.reply() if wait else None

    def begins(self, gender="masculine"):
        self.says("/start")
        return self.past_lessons(self.taps(msg(f"button-{gender}")))

    def opens(self, sentence_id):
        """As if by an old button."""
        return self.past_lessons(self.taps_data(f"practice:show:{sentence_id}"))

    def past_lessons(self, shown):
        while msg("sound-new") in shown:
            shown = self.taps(msg("button-onward"))
        return shown

    def replies(self):
        """What the bot has sent since the student last looked."""
        self._installation.settle(self.user["id"])
        new, self._read = self.chat.sent[self._read :], len(self.chat.sent)
        return [Shown(message) for message in new]

    def reply(self):
        replies = self.replies()
        assert len(replies) == 1, (replies, self.telegram.refused)
        return replies[0]

    def rows(self, table):
        order = databases.in_order(self._installation.url)
        query = f"SELECT t.* FROM {table} t JOIN aliases USING (person_id) WHERE alias = ? ORDER BY {order}"
        return self._installation.sql(query, str(self.user["id"]))

    @property
    def attempts(self):
        return self.rows("attempts")
