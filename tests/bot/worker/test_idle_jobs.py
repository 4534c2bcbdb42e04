"""A job waits a while for its person's next message."""

from tests.bot.keys import msg
from tests.fakes.loop_thread import PATIENCE_S, wait_for


def jobs_so_far(bot):
    return bot.queue_sql("SELECT count(*) FROM {jobs}")[0][0]


def test_a_conversation_takes_one_job_until_the_student_falls_silent(shared_bot, student, monkeypatch):
    monkeypatch.setattr("bot.worker.serve.IDLE_S", PATIENCE_S)
    before = jobs_so_far(shared_bot)
    student.begins()
    assert (jobs_so_far(shared_bot), shared_bot.live_jobs()) == (before + 1, ["main"])

    monkeypatch.setattr("bot.worker.serve.IDLE_S", 0)
    student.says("/help")
    wait_for(lambda: not shared_bot.live_jobs())
    assert msg("help-title") in student.says("/help")
    wait_for(lambda: not shared_bot.live_jobs())


def test_only_so_many_jobs_wait(shared_bot, monkeypatch):
    monkeypatch.setattr("bot.worker.serve.IDLE_S", PATIENCE_S)
    monkeypatch.setattr("bot.worker.serve._IDLE_JOBS", 2)
    for _ in range(4):
        assert msg("welcome-named") in shared_bot.student().says("/start")
    wait_for(lambda: shared_bot.live_jobs() == ["main", "main"])
