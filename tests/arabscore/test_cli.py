import json
from collections import Counter

import pytest
from PIL import Image
from typer.testing import CliRunner

from arabscore.cli import app
from arabscore.lab.bench import choices
from arabscore.lab.manifest import read_manifest
from tests.arabscore.lab.manifests import excerpt_of
from tests.shared import SAME_TAKE_ARABIC, SAME_TAKE_IPA, shared


def arabscore(*arguments):
    return CliRunner().invoke(app, list(map(str, arguments)))


def score(file, *more, ipa=SAME_TAKE_IPA):
    return arabscore("score", "--arabic", SAME_TAKE_ARABIC, "--ipa", ipa, file, *more)


def test_score_prints_a_summary_and_draws_the_card(tmp_path):
    note = shared("voice-notes/same-take/voice.ogg")
    run = score(note, "--card", tmp_path / "card.png", "--language", "en")
    assert run.stdout.split()[1] == "excellent"
    assert "expected: hal " in run.stdout
    assert Image.open(tmp_path / "card.png").width > 500


def test_score_prints_json_and_the_trace():
    note = shared("voice-notes/same-take/voice.ogg")
    plain, traced = (json.loads(score(note, flag).stdout) for flag in ("--json", "--trace"))
    assert traced.keys() - plain.keys() == {"trace", "phoneme_heatmap"}
    assert len(traced["trace"]["tokens"]) == sum(len(word["phonemes"]) for word in plain["words"])


@pytest.mark.parametrize(
    ("file", "ipa", "message"),
    [
        ("missing.ogg", SAME_TAKE_IPA, "No such file"),
        (__file__, SAME_TAKE_IPA, "not audio"),
        (__file__, "h a l", "word counts differ"),
    ],
)
def test_bad_input_is_one_line(file, ipa, message):
    run = score(file, ipa=ipa)
    assert (run.exit_code, run.stdout, run.stderr.count("\n")) == (1, "", 1)
    assert message in run.stderr


def is_in_its_interval(figure):
    return figure["interval"][0] - 1e-9 <= figure["value"] <= figure["interval"][1] + 1e-9


def test_bench_gives_every_figure_with_counts_and_intervals(tmp_path):
    manifests = [
        excerpt_of("dev/commands", tmp_path, slice(0, 240, 6)),
        excerpt_of("dev/hebrew", tmp_path, slice(2)),
    ]
    sets = json.loads(arabscore("bench", *manifests, "--json").stdout)["sets"]

    assert list(sets) == ["commands", "hebrew", "pooled"]
    assert list(sets["hebrew"]) == ["hebrew_leak"]
    figures = sets["commands"]
    assert figures["native_pass"]["of"] == figures["wrong_word_pass"]["of"] == 40
    assert (
        sum(found["of"] for name, found in figures.items() if name.startswith("false_flags."))
        == figures["false_flags"]["of"]
    )
    assert {"phone_error", "caught_emphatic.s for sˤ", "unclear"} <= figures.keys()
    assert all(map(is_in_its_interval, figures.values()))
    assert (
        figures["spliced_caught.x for ħ"]["value"] > figures["spliced_control_flagged.ħ for ħ"]["value"] + 0.5
    )


def test_bench_with_noise_says_how_far_scores_move(tmp_path):
    manifest = excerpt_of("dev/commands", tmp_path, slice(0, 240, 48))
    noise = shared("speech/noise/washing_machine.ogg")
    figures = json.loads(arabscore("bench", manifest, "--json", "--noise", noise).stdout)["sets"]["commands"]
    assert {"score_move.noise", "score_move.slower"} <= figures.keys()
    assert all(map(is_in_its_interval, figures.values()))


def test_bench_tells_real_mistakes_from_right_takes_by_what_was_asked(tmp_path):
    manifest = excerpt_of("mistakes/r_errors", tmp_path, slice(0, 330, 22))
    said = Counter(row.ipa[0] for row in read_manifest(manifest))
    run = arabscore("bench", manifest, "--also", "r a ʒ u l u n", "--json")
    figures = json.loads(run.stdout)["sets"]["r_errors"]
    assert figures["right_excellent"]["of"] == figures["right_flagged.r"]["of"] == said["r"]
    assert figures["mistake_flagged.ɣ for r"]["of"] == said["ɣ"]
    assert figures["mistake_excellent.l for r"]["of"] == said["l"]
    assert figures["mistake_flagged"]["value"] > 0.5 > figures["right_flagged"]["value"]


def test_bench_makes_hesitant_takes_of_fluent_ones(tmp_path):
    manifests = [
        excerpt_of("dev/common_voice", tmp_path, slice(0, 3)),
        excerpt_of("dev/hebrew", tmp_path, slice(2)),
    ]
    figures = json.loads(arabscore("bench", *manifests, "--hesitant", "--json").stdout)["sets"][
        "common_voice"
    ]
    assert figures["right_take_excellent.said twice"]["value"] == 1
    assert figures["wrong_take_excellent.word left out"]["value"] == 0
    assert sum(name.startswith(("right_take", "wrong_take")) for name in figures) == 11


def test_bench_chooses_each_clip_among_30_texts(tmp_path, monkeypatch):
    monkeypatch.setattr(choices, "_TIMED_CLIPS", 1)
    manifest = excerpt_of("dev/commands", tmp_path, slice(0, 192, 6))
    figures = json.loads(arabscore("bench", manifest, "--choices", "--json").stdout)["sets"]["commands"]
    assert figures["right_one_picked"]["of"] == figures["wrong_speech_accepted"]["of"] == 32
    assert figures["right_one_picked"]["value"] > 0.85 > 0.15 > figures["wrong_speech_accepted"]["value"]
    assert figures["plain_notes_to_choose_among_200"]["value"] > 0


def test_bench_prints_a_table(tmp_path):
    output = arabscore("bench", excerpt_of("dev/commands", tmp_path, slice(3))).stdout
    assert any("native pass" in line and "/3" in line for line in output.splitlines())
