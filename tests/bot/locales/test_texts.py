"""Wording, direction and length, on generated input."""

import logging
import re
import sys
from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest
from fluent.syntax import ast
from hypothesis import given
from hypothesis import strategies as st

import arabscore.languages
import bot.locales
from arabscore.scoring.result import Issue, LetterScore, Problem, Result, Tip, Verdict, WordScore, WordStatus
from bot.channels.telegram import layout
from bot.chat import feedback
from bot.chat.router import parse_command
from bot.chat.trouble import Trouble
from bot.locales import LANGUAGES, Texts
from bot.locales.direction import FSI, MAX_NAME, PDI, RLM, isolated, plain_name, right_to_left
from bot.locales.typed import clean
from bot.logs import RedactingFormatter
from bot.messages import MAX_CAPTION, Line, Reply, text_length
from tests.bot.keys import msg, visible, wording

TEXTS = Texts()
MIXED = "אבג وين abZ /09.,()😀"
AWKWARD = MIXED + "\n\r\t\0\x85\u2028\u202e\u2066\u2069\u200f<>&{}*_"


def repeated(alphabet, most):
    """Long strings, which `st.text` seldom makes."""
    return st.builds(lambda piece, n: (piece * n)[:n], st.text(alphabet, min_size=1), st.integers(1, most))


def summary(result, best=None):
    return Reply(tuple(feedback.summary(TEXTS, result, feedback.change(TEXTS, result, best)))).text


def word(translit, status):
    return WordScore("وين", translit, translit, 40, status, (), (), 0, 1)


def tip(title, text, word):
    return Tip("key", title, text, 3, word, 10, "ħ", "x")


def issue(text, word):
    return Issue("a", "א", word, 80, False, None, text)


words = repeated("אבגדַּ", 16)
results = st.builds(
    Result,
    verdict=st.sampled_from([Verdict.EXCELLENT, Verdict.ALMOST, Verdict.RETRY]),
    model=st.just("any"),
    score=st.integers(0, 100),
    truncated=st.booleans(),
    heard_translit=repeated("אבגדַּ ", 2000),
    words=st.lists(st.builds(word, words, st.sampled_from(WordStatus)), max_size=30).map(tuple),
    tips=st.lists(st.builds(tip, repeated("אב ", 50), repeated("אב w", 200), words), max_size=4).map(tuple),
    issues=st.lists(st.builds(issue, repeated("אב ", 60), words), max_size=8).map(tuple),
)


@given(results, st.none() | st.integers(0, 100))
def test_a_summary_fits_a_caption_and_says_when_it_leaves_a_reason_out(result, best):
    text = summary(result, best)
    assert text_length(text) <= MAX_CAPTION
    assert msg("result-headline", score=result.score) in visible(text)
    whole = [f"{tip.word}: {tip.title}\n{tip.text}" in visible(text) for tip in result.tips]
    whole += [f"{issue.word_translit}: {issue.text}" in visible(text) for issue in result.issues]
    assert all(whole) or msg("result-more") in visible(text)
    assert text.count("💡") <= 3


def test_three_long_tips_fit_together():
    tips = tuple(tip("א" * 40, letter * 180, "ב" * 14) for letter in "גדה")
    text = summary(Result(Verdict.RETRY, "any", 40, heard_translit="אבגד " * 16, tips=tips), best=90)
    assert all(tip.text in text for tip in tips)


def test_a_score_short_of_100_with_no_tip_gets_its_issue():
    result = Result(Verdict.EXCELLENT, "any", 96, issues=(issue("תנועה קצרה", "וֵין"),))
    assert "וֵין: תנועה קצרה" in summary(result)
    assert "תנועה" not in summary(replace(result, score=100, issues=()))


def test_details_explain_a_weak_word_whose_tip_went_to_another():
    weak = replace(word("חַל", WordStatus.SAID), letters=(LetterScore("חַ", 55, why="ח רכה מדי"),))
    tipped = replace(weak, translit="חֻנַא")
    result = Result(Verdict.ALMOST, "any", 70, words=(weak, tipped), tips=(tip("כותרת", "עצה", "חֻנַא"),))
    _title, first, second = Reply(tuple(feedback.word_by_word(TEXTS, result))).text.split("\n\n")
    assert "ח רכה מדי" in first
    assert "עצה" in second
    assert "ח רכה מדי" not in second


@pytest.mark.parametrize(
    ("best", "change"),
    [
        (70, msg("result-above-best", points=10, best=70)),
        (79, msg("result-above-best", points=1)),
        (82, msg("result-below-best", points=2, best=82)),
        (0, msg("result-above-best", points=80)),
    ],
)
def test_the_change_from_the_best(best, change):
    assert change in visible(summary(Result(Verdict.ALMOST, "any", 80), best))


def test_every_problem_and_trouble_has_advice_of_its_own():
    advice = {TEXTS(f"trouble-{reason}", megabytes=20) for reason in [*Problem, *Trouble]}
    assert len(advice) == len(Problem) + len(Trouble)


@cache
def messages(language):
    """Each message of a language, with the names of the values that it uses."""

    def variables(node):
        if isinstance(node, dict):
            own = {node["id"]["name"]} if node.get("type") == "VariableReference" else set()
            return own | variables(list(node.values()))
        return set().union(*map(variables, node)) if isinstance(node, list) else set()

    roots = (Path(package.__file__).parent for package in (arabscore.languages, bot.locales))
    paths = [path for root in roots for path in root.glob(f"{language}/*.ftl")]
    entries = [
        entry for path in paths for entry in arabscore.languages.parsed(path.read_text(encoding="utf-8")).body
    ]
    assert not [entry.content for entry in entries if isinstance(entry, ast.Junk)]
    found = [
        (entry.id.name, variables(entry.to_json())) for entry in entries if isinstance(entry, ast.Message)
    ]
    assert len(found) == len(dict(found)) > 0
    return {key: used - {"gender"} for key, used in found}


def test_english_has_the_same_messages_as_hebrew_with_the_same_values():
    assert messages("en") == messages("he")


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_language_has_a_message_or_a_value_that_the_bot_does_not_give(language):
    known = messages("he") | {"language-fallback": set()}
    assert [key for key, used in messages(language).items() if key not in known or used - known[key]] == []


@pytest.mark.parametrize("language", LANGUAGES)
@pytest.mark.parametrize("gender", ["masculine", "feminine", None])
def test_every_message_formats_and_english_has_no_hebrew(language, gender):
    for key, values in messages(language).items():
        text = Texts(language, gender)(key, **dict.fromkeys(values, 3))
        assert text.strip()
        if language == "en":
            assert not re.search("[א-ת]", text), key
        if key.startswith("button-"):
            assert len(text) <= 20, "WhatsApp's limit for a button"


def test_a_woman_is_never_told_what_to_do_in_the_masculine():
    masculine = r"\b[וכש]*(אתה|תקליט|תקשיב|תגיד|תנסה|תבחר|תרצה|תלמד|מוכן)\b"
    for key, values in messages("he").items():
        # A near form's tip quotes the pronoun that the form goes with.
        if key not in (
            "address-question",
            "button-masculine",
            "near-form-i_or_you_m",
            "near-form-you_m_or_she",
        ):
            assert not re.search(masculine, Texts("he", "feminine")(key, **dict.fromkeys(values, 3))), key


def test_a_missing_value_is_an_error_and_not_a_blank():
    with pytest.raises(LookupError, match="name"):
        TEXTS("welcome-named")


@given(st.text(MIXED, min_size=1))
def test_a_hebrew_line_isolates_its_latin_and_changes_nothing_visible(line):
    directed = right_to_left(line)
    assert directed.startswith(RLM)
    assert visible(directed) == line
    assert not re.search(f"[A-Za-z{FSI}{PDI}]", re.sub(f"{FSI}[^{FSI}{PDI}]*{PDI}", "", directed))


@given(st.text(AWKWARD, max_size=80))
def test_a_name_cannot_leave_its_place(name):
    name = plain_name(name)
    (line,) = TEXTS.lines("welcome-named", name=isolated(name))
    assert line.text == RLM + wording("welcome-named", name="\0").replace("\0", FSI + name + PDI)
    assert name.isprintable()
    assert len(name) <= MAX_NAME


@given(st.lists(st.builds(Line, st.just("") | repeated(MIXED, 6000), st.booleans()), max_size=8))
def test_pages_fit_telegram_lose_nothing_and_keep_their_emphasis(lines):
    sent = [layout.formatted(page) for page in layout.pages(lines)]
    bold = [
        text.encode("utf-16-le")[2 * entity.offset : 2 * (entity.offset + entity.length)].decode("utf-16-le")
        for text, entities in sent
        for entity in entities
    ]

    def ink(texts):
        return "".join("".join(texts).split())

    assert all(text.strip() and text_length(text) <= layout.MAX_TEXT for text, _ in sent)
    assert ink(text for text, _ in sent) == ink(line.text for line in lines)
    assert ink(bold) == ink(line.text for line in lines if line.strong)


@given(st.text("abZ_9", min_size=1), st.sampled_from(["", "@some_bot"]), st.text(AWKWARD))
def test_a_command_is_split_from_its_argument(name, mention, argument):
    assert parse_command(f" /{name}{mention} {argument}") == (name.lower(), clean(argument).strip())
    assert parse_command(f"{name} /{name}") is None


def test_a_secret_in_a_traceback_is_redacted():
    try:
        raise OSError("GET /bot1:" + "top-secret/getMe")
    except OSError:
        record = logging.LogRecord("any", logging.ERROR, "", 0, "at %s", ("top-secret",), sys.exc_info())
    text = RedactingFormatter(["top-secret"]).format(record)
    assert "GET /bot1:***/getMe" in text
    assert "top-secret" not in text
