"""What SIGTERM does to the real process."""

import signal
import threading

from tests.bot.forked import forked
from tests.bot.recordings import shop
from tests.fakes.loop_thread import wait_for


def with_a_note_held(installation, student):
    """Its download waits for the gate, and a second note waits behind it."""
    student.begins()
    student.records(shop(), gate=(gate := threading.Event()), wait=False)
    student.records(shop(), wait=False)
    wait_for(lambda: not installation.telegram.pending)
    return gate


def test_sigterm_answers_what_was_received_and_takes_no_more(installation):
    student = installation.student()
    with forked(installation, "run", drain_s=600) as bot:
        gate = with_a_note_held(installation, student)
        before = len(student.chat.sent)
        bot.signal(signal.SIGTERM)
        wait_for(lambda: "Stopping: 2 messages" in bot.log)
        student.says("/help", wait=False)
        gate.set()
        assert bot.exit_code() == 0
    assert ["photo" in message for message in student.chat.sent[before:]] == [True, True]
    assert [update["message"]["text"] for update in installation.telegram.pending] == ["/help"]
    assert "Traceback" not in bot.log


def test_a_drain_that_runs_out_of_time_loses_nothing(installation):
    student = installation.student()
    with forked(installation, "run", drain_s=0.2) as bot:
        gate = with_a_note_held(installation, student)
        bot.signal(signal.SIGTERM)
        wait_for(lambda: "work unfinished" in bot.log)
        gate.set()
        assert bot.exit_code() == 0
    with forked(installation, "run"):
        assert [bool(reply.photo) for reply in student.replies()] == [True, True]
    assert len(student.attempts) == 2
