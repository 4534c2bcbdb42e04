"""Marking a translation by its meaning. `translations.tsv` is model-written, and names a sentence of the
course by its id and a teacher's by its one wording.
"""

import csv
from collections import Counter, defaultdict
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli import app
from bot.course import load_course
from bot.meaning import Mark, mark
from bot.meaning.wordings import of_meaning
from tests.bot.course.words import all_sentences
from tests.shared import shared


@pytest.fixture(scope="module")
def course():
    return load_course()


@pytest.mark.parametrize("is_shared", [False, True])
def test_no_wrong_answer_passes_and_most_fair_ones_do(course, is_shared):
    path = shared("translation-answers.tsv") if is_shared else Path(__file__).with_name("translations.tsv")
    marks = defaultdict(Counter)
    with path.open(encoding="utf-8") as file:
        for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
            if sentence := course.sentence(row["sentence"]):
                marking = course.mark(sentence, row["answer"])
            else:
                marking = mark(row["answer"], [row["sentence"]], [], course.lexicon)
            marks[row["mark"], "course" if sentence else "teacher"][marking.mark.value] += 1
    print(f"\n{path.name}", *(f"{kind}: {dict(found)}" for kind, found in sorted(marks.items())), sep="\n")
    fair, wrong = (marks[kind, "course"] + marks[kind, "teacher"] for kind in ("right", "wrong"))
    assert wrong["right"] == 0
    assert fair["right"] >= 0.75 * fair.total()
    assert fair["wrong"] <= 0.05 * fair.total()


def test_a_meaning_is_right_and_is_not_once_negated(course):
    for sentence in [*list(all_sentences(course))[::5], course.sentence("how-are-you-is")]:
        meaning = of_meaning(sentence.meaning("he"))[0]
        assert course.mark(sentence, meaning).mark is Mark.RIGHT, sentence.id
        words = meaning.split()
        if len(words) == 3 and "לא" not in meaning:
            assert course.mark(sentence, f"{words[0]} לא {words[1]} {words[2]}").mark is not Mark.RIGHT


@pytest.mark.parametrize(
    ("meaning", "answer", "expected"),
    [
        ("אני גר ליד הים", "אני גרה ליד הים", "right"),
        ("תסגור את הדלת", "סגור ת׳דלת", "right"),
        ("הדרך לעכו ארוכה", "הדרך לעכו היא ארוכה", "right"),
        ("צריך לקום מוקדם", "חייבים להתעורר מוקדם", "right"),
        ("ביקרנו את סבתא", "ביקרנו אצל סבתא", "right"),
        ("לקחנו את סבתא", "לקחנו מסבתא", "unsure"),
        ("יש לה שתי בנות", "יש לה 2 בנות", "right"),
        ("נלך לים אם יהיה חם", "אם יהיה חם נלך לים", "right"),
        ("אבוא אם תתקשר", "אם אבוא תתקשר", "unsure"),
        ("אבוא אם תתקשר", "אבוא, תתקשר", "unsure"),
        ("אני עייף/ה (לגבר)", "אני עייפה", "right"),
        ("I don't like cold tea", "i do not like cold tea", "right"),
        ("הכלב נשך את הילד", "הילד נשך את הכלב", "wrong"),
        ("אני נוסע מחיפה לעכו", "אני נוסע מעכו לחיפה", "wrong"),
        ("זה עולה חמישים שקל", "זה עולה 15 שקל", "wrong"),
        ("זה עולה שלושה וחצי שקלים", "זה עולה 3.50 ש״ח", "right"),
        ("זה עולה עשרים וחצי שקל", "זה עולה 20.50₪", "right"),
        ("זה עולה 3.20 שקלים", "זה עולה 15.20 שקלים", "wrong"),
        ("זה עולה שלושה וחצי", "זה עולה 3.50", "right"),
        ("זה עולה מאה וחצי", "זה עולה 100.50", "right"),
        ("זה עולה שלושה וחצי", "זה עולה 4.50", "wrong"),
        ("זה עולה 3.20 שקלים", "זה עולה 3.20", "unsure"),
        ("אני בא בעשרה לארבע", "אני בא ב-3.50", "right"),
        ("אני בא בשלוש וחצי", "אני בא ב-3:50", "wrong"),
        ("אני בא בשלוש וחצי", "אני בא ב-3.50", "unsure"),
        ("אני בא בשלוש וחצי", "אני בא ב-4.50", "wrong"),
        ("אני עולה בשלוש וחצי", "אני עולה ב-3.50", "unsure"),
        ("השעה שתיים וחצי", "השעה 2.50", "unsure"),
        ("קניתי לחם בשלושה וחצי", "קניתי לחם ב-3.50", "unsure"),
        ("קניתי לחם ב-15.00", "קניתי לחם בחמישה עשר", "unsure"),
        ("זה עולה 3.20", "זה עולה 15.20", "wrong"),
        ("זה עולה עשרה לארבע", "זה עולה 3.50", "wrong"),
        ("It costs three and a half", "it costs 3.50", "right"),
        ("אני בא בשלוש וחצי", "אני בא ב-15.30", "right"),
        ("לא היום", "לא, היום", "unsure"),
        ("אני בא בשלוש", "אני בא בשלישי", "unsure"),
        ("אני לא תמיד בבית", "אני תמיד לא בבית", "unsure"),
        ("הבית קרוב", "הבית לא רחוק", "unsure"),
    ],
)
def test_a_teachers_sentence_with_one_wording(course, meaning, answer, expected):
    assert mark(answer, [meaning], [], course.lexicon).mark == expected


@pytest.mark.parametrize(
    ("meaning", "accepted", "answer", "expected"),
    [
        ("מה שלומכם? הכול בסדר? (לרבים)", [], "מה נשמע? הכל בסדר?", "right"),
        ("מה שלומך? (לאישה)", ["הכול טוב?"], "הכול טוב?", "right"),
        ("היי, אתה בא? (לגבר)", [], "היי, אתה מגיע?", "right"),
        ("גרבי צמר, כדי שלא יהיה לך קר (לגבר)", [], "גרבי צמר, כדי שלא יהיה קר לך", "right"),
        ("בואי נלך (לאישה)", ["בוא נלך"], "בוא נלך", "unsure"),
        ("אפשר לקצר? (לגבר)", ["תוכלי לקצר?"], "תוכלי לקצר?", "unsure"),
    ],
)
def test_a_word_that_is_only_spelt_like_an_order_addresses_nobody(
    course, meaning, accepted, answer, expected
):
    assert mark(answer, [meaning], accepted, course.lexicon).mark == expected


def test_an_accepted_wording_that_names_nobody_does_not_let_in_another_owner(course):
    sentence = course.sentence("give-you-a-lift-f")
    assert course.mark(sentence, "בואי, אקפיץ אותך בדרך").mark is Mark.RIGHT
    assert course.mark(sentence, "בואי, אקפיץ אותך בדרך שלך").mark is not Mark.RIGHT


def test_the_command_prints_the_mark_first(monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("CONTENT_DIR", raising=False)
    assert CliRunner().invoke(app, ["course", "mark", "dont-know", "אני יודע"]).output == "wrong (negation)\n"
    unknown = CliRunner().invoke(app, ["course", "mark", "no-such", "אני יודע"])
    assert (unknown.exit_code, "no sentence with the id" in unknown.output) == (1, True)
