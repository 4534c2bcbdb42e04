"""Rosters, due dates, the weekly slot, and packing files."""

from datetime import UTC, date, datetime, time, timedelta
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.classroom.codes import as_code
from bot.learning.dates import parse_due
from bot.learning.names import ErasedName, without_names
from bot.learning.roster import missing, read_roster
from bot.learning.weekly import Weekly
from bot.meaning import Lexicon
from bot.media.files import MAX_ARCHIVE_BYTES, archives

seeded = settings(derandomize=True, max_examples=60, deadline=None)
days = st.dates(date(2026, 1, 1), date(2030, 12, 31))
zones = st.sampled_from(["Asia/Jerusalem", "America/Santiago", "Australia/Lord_Howe", "America/Nuuk"])


@pytest.mark.parametrize(
    "text",
    [
        "דנה לוי\nיואב כהן",
        "1. דנה לוי\r\n\r\n2)\tיואב\tכהן\n",
        "דנה לוי, יואב כהן;",
        "\u200f• דנה לוי\n- יואב כהן",
    ],
)
def test_a_roster_as_people_paste_it(text):
    assert read_roster(text) == ["דנה לוי", "יואב כהן"]


@pytest.mark.parametrize(
    ("joined", "absent"),
    [
        (["לֵוִי דָּנָה"], ["דנה בר", "Maya O'Neil"]),
        (["דנה"], ["דנה לוי", "דנה בר", "Maya O'Neil"]),
        (["דנה", "דנה בר"], ["Maya O'Neil"]),
        (["maya oneil", "יואב"], ["דנה לוי", "דנה בר"]),
    ],
)
def test_part_of_a_name_counts_only_where_it_fits_one(joined, absent):
    assert missing(["דנה לוי", "דנה בר", "Maya O'Neil"], joined) == absent


@seeded
@given(st.text(), st.integers(0, 5))
def test_each_who_joins_takes_one_name_off_any_roster(text, count):
    roster = read_roster(text + "\nא\nא\nא ב")
    assert len(missing(roster, roster[:count])) == len(roster[count:])


@seeded
@given(
    days, st.integers(0, 300), st.sampled_from(["{d.day}.{d.month}", "{d:%d/%m/%y}", "{d:%d-%m-%Y}", " {d} "])
)
def test_a_due_date_is_read_day_first_and_ahead(today, ahead, form):
    due = today + timedelta(days=ahead)
    assert parse_due(form.format(d=due), today) == due
    assert parse_due(form.format(d=today - timedelta(days=1 + ahead % 60)), today) is None


@seeded
@given(st.text("0123456789./- ²", max_size=12), days)
def test_any_text_is_a_day_ahead_or_nothing(text, today):
    assert (parse_due(text, today) or today) >= today


@seeded
@given(zones, st.integers(0, 6), st.sampled_from([time(0), time(2, 30), time(8), time(23, 30)]), days)
def test_a_years_slots_leave_no_gap_and_name_each_week_once(zone, weekday, at, day):
    weekly = Weekly(ZoneInfo(zone), weekday, at)
    slot = weekly.next_slot(datetime.combine(day, time(), UTC))
    for _ in range(53):
        following = weekly.next_slot(slot)
        assert abs(following - slot - timedelta(days=7)) <= timedelta(hours=1)
        assert weekly.covers_from(following) == slot == weekly.last_slot(following - timedelta(seconds=1))
        assert weekly.week(following) - weekly.week(slot) == timedelta(days=7)
        slot = following


@pytest.mark.parametrize("text", ["homework", "settings", "2AAAAAA", "2AAAAAAAA", "2AAAAAA0", "שלום"])
def test_a_word_or_a_near_miss_is_no_code(text):
    assert as_code(text) is None


@seeded
@given(st.lists(st.integers(0, 20 * 2**20), max_size=12))
def test_archives_hold_every_file_once_and_keep_to_their_size(sizes):
    files = [("blobs" if id < 6 else "clips", id % 6, size) for id, size in enumerate(sizes)]
    parts = [[file for file in files if part.holds(*file[:2])] for part in archives(files)]
    assert [file for part in parts for file in part] == files
    assert all(len(part) == 1 or sum(size for _, _, size in part) <= MAX_ARCHIVE_BYTES for part in parts)


@seeded
@given(
    st.permutations(["דנה", "בן", "ג׳ורג׳"]),
    st.sampled_from([" ", "-", "  ", "\u200f "]),
    st.sampled_from(["", "ל", "וש"]),
)
def test_a_name_is_struck_out_however_it_is_written_and_nothing_else_is(words, gap, prefix):
    written = gap.join(words).replace("דנה", "דָּנָה").replace("׳", "'")
    text = f"1. יואב בן\n2. {prefix}{written}\n3. ירדנה בן ג׳ורג׳י"
    assert without_names(text, ["דנה בן ג׳ורג׳"]) == "1. יואב בן\n2. …\n3. ירדנה בן ג׳ורג׳י"


@pytest.mark.parametrize(
    ("name", "text", "left"),
    [
        ("מזל אדרי", "מזל טוב לאדרי", "מזל טוב …"),
        ("דנה", "דנה בר צודקת", "דנה בר צודקת"),
        ("רית ל", "שרית ורית בכיתה ל׳", "שרית … בכיתה ל׳"),
    ],
)
def test_striking_a_name_spares_ordinary_words_and_other_people(name, text, left):
    assert ErasedName([name], ["דנה בר", "שרית כץ"], Lexicon()).all_struck(text) == left
