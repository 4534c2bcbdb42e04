"""What needs the real model, queue and Telegram's wire: the QR picture, documents and recordings."""

import io
import json
import threading
from zipfile import ZipFile

import openpyxl
import pytest
import zxingcpp
from PIL import Image
from rich.progress import Progress

from arabscore import Options
from arabscore.acoustic.audio import decode
from arabscore.lab.bench.accuracy import measure
from arabscore.lab.manifest import read_manifest
from arabscore.lab.training.corpus import load_clips
from tests.bot.classes.scenes import code_in
from tests.bot.recordings import shop
from tests.fakes.loop_thread import wait_for
from tests.texts.helpers import HEADER, workbook


@pytest.fixture
def teacher(shared_bot, student):
    """`student` has joined their class by the link in its QR picture."""
    teacher = shared_bot.student("Teacher")
    teacher.says("/teach")
    teacher.says("<b>ערבית</b> *1*", wait=False)
    invitation, _ = teacher.replies()
    assert invitation.text.startswith("🏫 <b>ערבית</b> *1*\n")
    (qr,) = zxingcpp.read_barcodes(Image.open(io.BytesIO(teacher.telegram.files[invitation.photo].data)))
    assert qr.text == f"https://t.me/tutor_test_bot?start={code_in(invitation)}"
    assert qr.text in invitation.raw.splitlines()
    student.says(f"/start {qr.text.partition('=')[2]}")
    student.says("דנה לוי")
    student.taps("את")
    return teacher


def goes(teacher, *labels):
    teacher.says("/teach")
    for label in labels:
        teacher.taps(label, wait=False)
        shown = teacher.replies()
    return shown


def document(person, shown):
    return io.BytesIO(person.telegram.files[shown.message["document"]["file_id"]].data)


def test_a_workbook_comes_in_and_the_teachers_voice_goes_out(teacher, student):
    file = teacher.telegram.store_file(workbook([HEADER, ("ספר", "كِتاب", "")]))
    assert "2. ספר – כִּתַאבּ" in teacher.sends(document=file | {"file_name": "שיעור.xlsx"})
    teacher.taps("לאשר")
    teacher.taps("שיעור")
    assert "שיעור" in student.says("/topics").buttons
    huge = teacher.telegram.store_file(b"", size=3 * 2**20) | {"file_name": "huge.csv"}
    assert "גדול מ־2 מגה" in teacher.sends(document=huge)

    goes(teacher, "טקסטים", "להקליט או לתקן", "שאלות", "להקליט")
    assert "הציונים יתחשבו" in teacher.records(shop())
    prompt = student.opens("shop")
    assert "בקול של המורה" in prompt
    assert 0.3 < len(decode(student.telegram.files[prompt.voice].data)) / len(decode(shop())) < 1.05


def test_a_dispute_ends_in_a_manifest_that_training_and_the_benchmark_read(
    teacher, student, scorer, tmp_path
):
    student.opens("throat")
    student.records(shop())
    student.taps("פירוט")
    student.taps("אמרתי נכון")
    student.taps("ולתרום")
    voice, diagnosis = goes(teacher, "לבדיקה")
    assert voice.voice
    assert diagnosis.photo
    assert json.load(document(teacher, teacher.taps("פירוט")))["score"] == student.attempts[0]["score"]
    teacher.taps("נאמר נכון")
    assert "צדקת" in student.reply()
    teacher.taps("לענות בקול")
    teacher.records(shop())
    assert student.reply().voice

    (export,) = goes(teacher, "עוד", "כללי הציון", "שנתרמו")
    ZipFile(document(teacher, export)).extractall(tmp_path)
    manifest = tmp_path / "correct.tsv"
    (clip,) = load_clips(read_manifest(manifest), tmp_path / "cache", lambda _count: None)
    assert "ħ" in clip.sounds
    assert measure(scorer, [manifest], None, Options(), Progress(disable=True))["correct"]

    (summary,) = goes(teacher, "סיכום")
    assert summary.photo
    assert openpyxl.load_workbook(document(teacher, teacher.taps("אקסל"))).active["A2"].value == "דנה לוי"


def test_an_export_and_then_forgetting_drops_the_recording_that_waits_behind_it(teacher, student, shared_bot):
    student.opens("shop")
    student.records(shop())
    with ZipFile(document(student, student.says("/export"))) as export:
        assert shop() in map(export.read, export.namelist())
    question, person_id = student.says("/forget"), student.attempts[0]["person_id"]
    # A slow download holds the line, so that the rest queues up behind it.
    gate, stored = threading.Event(), len(student.rows("inbox"))
    student.records(shop(), gate=gate, wait=False)
    student.taps("כן", on=question, wait=False)
    student.records(shop(), wait=False)
    wait_for(lambda: len(student.rows("inbox")) == stored + 3)
    gate.set()
    wait_for(lambda: not student.rows("inbox"))
    assert "הכול נמחק" in student.replies()[-1]
    for table in ("inbox", "attempts", "blobs", "members", "aliases", "schedules"):
        assert shared_bot.sql(f"SELECT * FROM {table} WHERE person_id = ?", person_id) == []
    assert "איך לפנות" in student.says("/start")
