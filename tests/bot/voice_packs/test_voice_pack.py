"""A speaker's recordings, from the chat through the operator's commands to every student."""

import asyncio
import json
import logging
from zipfile import ZipFile

import pytest
from typer.testing import CliRunner

from arabscore import Scorer
from bot.cli import app
from bot.course import load_course
from bot.settings import Settings
from bot.store import allowance
from bot.voice_packs import listing, source
from bot.voice_packs.commands import human_share
from bot.voice_packs.importing import Importer
from tests.bot import databases
from tests.bot.classroom.scenes import opens_class, reading
from tests.bot.databases import on_both
from tests.bot.harness import START
from tests.bot.imports.helpers import delimited, workbook
from tests.bot.keys import WORDS, msg
from tests.bot.recordings import PIANO, SHOP_ARABIC, piano, shop, write_course
from tests.bot.school import School

TERMS = ("--licence", "CC0 1.0", "--consent", "By letter")


@pytest.fixture
async def school(tmp_path, database_kind):
    course = load_course(write_course(tmp_path / "content"))
    async with School(tmp_path, START, course=course, database_kind=database_kind) as school:
        yield school


@pytest.fixture
def voices(school, tmp_path, monkeypatch):
    """Runs the command in the test's folder, and returns its exit code and its output."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(logging.root, "handlers", [])
    monkeypatch.setenv("DATABASE_URL", databases.as_text(school.url))
    monkeypatch.setenv("CONTENT_DIR", str(tmp_path / "content"))

    async def run(*arguments):
        result = await asyncio.to_thread(
            CliRunner().invoke, app, ["voices", *arguments], catch_exceptions=False
        )
        return result.exit_code, result.output

    return run


@on_both
async def test_a_voice_pack_needs_consent_reaches_everyone_and_goes_with_its_speaker(
    school, voices, tmp_path, monkeypatch
):
    shop_line, piano_line = school.course.topics[0].sentences
    await opens_class(speaker := school.pupil("סמירה"), "הקלטות")
    await (stranger := school.pupil("לבד")).begins()
    await speaker.taps_data("teach:record-unit:1:questions")
    for line in (shop_line, piano_line):
        await speaker.records(reading(line, 1))
    code, output = await voices("export", "pack.zip")
    assert (code, "No speaker has agreed" in output) == (1, True)

    await speaker.taps_data("teach:library:1")
    await speaker.taps(msg("button-share-voice"))
    await speaker.says("Samira H.")
    await speaker.taps("CC BY 4.0")
    assert (await voices("export", "pack.zip"))[0] == 0
    with ZipFile(tmp_path / "pack.zip") as pack:
        about = json.loads(pack.read("pack.json"))
        assert (about["credit"], about["licence"]) == ("Samira H.", "CC BY 4.0")
        assert about["consent"] == msg("sharing-statement", credit="Samira H.")
        assert (
            f"piano,هل لديها بيانو,{piano_line.phrase().variants[0].ipa}" in pack.read("clips.csv").decode()
        )

    topic = tmp_path / "content" / "topics" / "0.yaml"
    topic.write_text(topic.read_text().replace("n uː", "n oː").replace("n u\\u02D0", "n o\\u02D0"))
    for _ in range(2):
        assert "piano.ogg) is skipped: the sentence has changed" in (await voices("import", "pack.zip"))[1]
    monkeypatch.setattr(allowance, "MADE_CLIPS_BYTES", 0)
    await school.tidy()
    assert msg("voice-pack", credit="Samira H. · CC BY 4.0") in await stranger.opens(shop_line)
    assert (await stranger.taps(msg("button-slow"))).reply.media
    assert (await stranger.opens(piano_line)).reply.media is None
    assert (await asyncio.to_thread(human_share, Settings(_env_file=None))).startswith(
        "2 of 6 sentences (33%)"
    )

    await speaker.says("/forget")
    await speaker.taps(msg("button-erase"))
    assert (await stranger.opens(shop_line)).reply.media is None
    assert school.sql("SELECT * FROM voice_packs") == []


async def test_voice_packs_from_plain_folders_are_checked_and_take_turns_in_listening(
    school, voices, tmp_path, monkeypatch, scorer
):
    monkeypatch.setattr(Scorer, "load", lambda _model: scorer)
    rows = [
        ("Audio file", "ערבית", "ID"),
        ("1", SHOP_ARABIC, ""),
        ("b.OGG", "", "piano"),
        ("b.ogg", "", "visit-2"),
        ("c.ogg", "", "throat"),
    ]
    with ZipFile(tmp_path / "pack.zip", "w") as pack:
        files = {
            "top/001.ogg": shop(),
            "top/b.ogg": piano(),
            "__MACOSX/top/._b.ogg": b"",
            "top/list.xlsx": workbook(rows),
        }
        for name, data in files.items():
            pack.writestr(name, data)
    code, output = await voices("import", "pack.zip", "--credit", "Rami")
    assert (code, "--licence, --consent" in output) == (1, True)
    for credit in ("Rami", "Huda"):
        code, output = await voices("import", "pack.zip", "--credit", credit, *TERMS)
    assert output.partition(" and 0 of")[0].splitlines() == [
        "Row 4 (b.ogg) is skipped: it does not sound like that sentence (--no-check takes it anyway)",
        "Row 5 (c.ogg) is skipped: there is no such file",
        "Installed Huda (CC0 1.0): 3 of 6 sentences (50%)",
    ]

    await (dana := school.pupil("דנה")).begins()
    await dana.taps_data("listening:start:questions", replies=None)
    for _ in range(7):
        await dana.says("/listening", replies=None)
        await dana.taps_data("listening:start:questions", replies=None)
    heard = {
        credit for seen in dana.seen[2:] for credit in msg("voice-pack", credit=WORDS).captured(seen.text)
    }
    assert heard == {"Rami · CC0 1.0", "Huda · CC0 1.0"}
    assert await voices("remove", "rami") == (0, "Removed Rami\n")
    assert "Rami" not in (await voices("list"))[1]


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8"), (";", "cp1255"), ("\t", "utf-16")])
def test_a_voice_packs_spreadsheet_is_read_however_it_was_saved(tmp_path, separator, encoding):
    rows = [("הקלטות, חלק 1",), (), ("", "פירוש", " FILE_NAME "), ("", PIANO, "a, b.mp3"), ("", "", "")]
    (tmp_path / "list.csv").write_bytes(delimited(rows, separator).encode(encoding))
    (tmp_path / "readme.txt").write_text("Recorded in May")
    with source.opened(tmp_path) as files:
        assert listing.read_listing(files, None) == [listing.Row(4, "a, b.mp3", meaning=PIANO)]


def test_a_voice_packs_zip_may_number_its_rows_repeat_its_list_and_hold_an_editors_files(tmp_path):
    rows = [("ID", "file", "meaning"), ("1", "day 2/1", PIANO), ("2", "day 1/1", "אין כזה")]
    files = {
        "list.xlsx": workbook(rows),
        "list.csv": delimited(rows, ","),
        "day 1/001.ogg": b"",
        "day 2/001.ogg": piano(),
        "day 2/001.txt": "notes",
    }
    with ZipFile(tmp_path / "pack.zip", "w") as pack:
        for name, data in files.items():
            pack.writestr(f"studio/{name}", data)
    with source.opened(tmp_path / "pack.zip") as found:
        importer = Importer(load_course(write_course(tmp_path / "content")), found, None, checks=False)
        imported = importer.read(listing.read_listing(found, None))
    assert [speech.arabic for speech in imported.clips] == ["هل لديها بيانو"]
    assert [cause for _, cause in imported.skipped] == ["the course has no sentence with that id or meaning"]
