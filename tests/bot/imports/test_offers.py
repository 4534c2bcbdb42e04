"""A word in Arabic letters is read right, or asked about."""

import pytest

from bot.errors import SetupError
from bot.imports import Cause, Knowledge, WordList, load_word_list
from bot.imports.model import Typed
from tests.bot.imports.helpers import compact, offered, read


@pytest.mark.parametrize(
    ("meaning", "arabic", "said"),
    [
        ("מה שלומך? (לגבר)", "كيف حالك؟", "kiːf ħaːlak"),
        ("מה שלומך? (לאישה)", "كيف حالك؟", "kiːf ħaːlik"),
        ("How are you? (to a woman)", "كيفك؟", "kiːfik"),
        ("מה דעתך? (לגבר)", "شو رأيك؟", "ʃu raʔjak"),
        ("מה אתה רוצה?", "شو بدك؟", "ʃu biddak"),
        ("מה את רוצה?", "شو بدك؟", "ʃu biddik"),
        ("אחותך (לגבר)", "أختك", "ʔuxtak"),
        ("הוא אוהב קפה", "بحب القهوة", "biħibb ilʔahwe"),
        ("אני אוהב קפה", "بحب القهوة", "baħibb ilʔahwe"),
        ("היא שמעה", "سمعت", "simʕat"),
        ("היא עבדה", "اشتغلت", "ʔiʃtaɣlat"),
        ("היא הלכה", "راحت", "raːħat"),
        ("בית ספר", "مدرسة", "madrase"),
        ("סוכר", "سكر", "sukkar"),
        ("יש לי בית", "في عندي بيت", "fi ʕindi beːt"),
        ("תאמין בי", "آمِن فيّ", "ʔaːmin fijji"),
        ("הקפה עליי", "القهوة عليّ", "ilʔahwe ʕalajj"),
        ("המכונית של אבא שלי", "سَيّارة أَبُوي", "sajjaːrit ʔabuːj"),
        ("החדר של אחי", "غُرْفة أَخُوي", "ɣurfit ʔaxuːj"),
        ("כוס תה", "كاسة شاي", "kaːsit ʃaːj"),
        ("אוניברסיטת חיפה", "جامْعة حَيفا", "dʒaːmʕit ħeːfa"),
        ("בית הספר של סמיר", "مَدْرَسة سَمِير", "madrasit samiːr"),
        ("שעה יפה", "ساعة حِلْوة", "saːʕa ħilwe"),
        ("שעה ורבע", "ساعة وربع", "saːʕa wrubuʕ"),
        ("אני עייפה מאוד", "أَنا تَعْبانة كْتِير", "ʔana taʕbaːne ktiːr"),
        ("אני הולכת לשוק", "أَنا رايْحة السُّوق", "ʔana raːjħa ssuːʔ"),
    ],
)
def test_the_meaning_settles_the_word(meaning, arabic, said, course):
    assert compact(read(course, meaning, arabic).ipa) == said


@pytest.mark.parametrize(
    ("meaning", "arabic", "word", "right"),
    [
        ("מה שלומך?", "كيف حالك؟", "حالك", "ħaːlak"),
        ("רוצה את הקפה?", "بدك القهوة؟", "بدك", "biddak"),
        ("מורה (אישה)", "مدرسة", "مدرسة", "mudarrise"),
        ("יונים", "حمام", "حمام", "ħamaːm"),
        ("תאמין בי", "آمِن في", "في", "fijji"),
        ("Call me", "اِتِّصِل في", "في", "fijji"),
        ("מה קרה לי?", "شو صار في؟", "في", "fijji"),
        ("שמי עלי", "اِسْمي علي", "علي", "ʕali"),
        ("הוא קילף", "قشر", "قشر", "ʔaʃʃar"),
        ("את אמא שלך", "إمك", "إمك", "ʔimmak"),
        ("שתה!", "شرب", "شرب", "ʃirib"),
        ("פתח!", "افتح", "افتح", "ʔiftaħ"),
        ("הוא לימד", "درس", "درس", "darras"),
        ("הוא אכל", "أكل", "أكل", "ʔakal"),
        ("אוהב קפה", "بحب القهوة", "بحب", "baħibb"),
        ("היא בירכה", "باركت", "باركت", "baːrakat"),
        ("אנחנו מתכננים", "منخطط", "منخطط", "minxatˤtˤitˤ"),
        ("קיבלנו", "استلمنا", "استلمنا", "ʔistalamna"),
        ("חדר אורחים", "غُرْفة سُفْرة", "غُرْفة", "ɣurfit"),
    ],
)
def test_what_the_meaning_leaves_open_is_asked_with_the_right_offer(meaning, arabic, word, right, course):
    questions = offered(read(course, meaning, arabic))
    assert list(questions) == [word]
    assert right in questions[word]


def test_unpointed_hebrew_letters_rank_the_offers(course):
    assert offered(read(course, "סדר", "ترتب"))["ترتب"][0] != "turtub"
    assert offered(read(course, "סדר", "ترتب", "תורתוב"))["ترتب"][0] == "turtub"


def test_unpointed_hebrew_letters_show_the_construct_ending(course):
    row = read(course, "מכונית חדשה", "سيارة جديدة", "סיארה ג'דידה")
    assert (compact(row.ipa), row.written) == ("sajjaːra dʒdiːde", ("סיארה", "ג'דידה"))
    assert compact(read(course, "חדר אוכל", "غُرْفة سُفْرة", "ע'ורפת סופרה").ipa) == "ɣurfit sufra"


def test_a_pronunciation_that_leaves_out_a_letter_is_asked_about(course):
    row = read(course, "חצי שעה", "نصف ساعة", "נֻצّ סֵיעַה")
    assert (row.cause, offered(row)) == (Cause.misaligned, {"نصف": ["nusˤsˤ"]})


def test_the_operators_lexicon_comes_first(course, tmp_path):
    path = tmp_path / "words.tsv"
    path.write_text("form\tipa\nقُنْبُز\t(q)unbuz\nزحلق\tz a ħ l a q\tverb\nكلب\tqitˤtˤ\n", encoding="utf-8")
    known = Knowledge(course, lexicon=load_word_list(path))
    assert offered(read(course, "קנבוס", "قنبز"))["قنبز"][0] != "ʔumbuz"
    assert offered(read(known, "קנבוס", "قنبز"))["قنبز"][0] == "ʔumbuz"
    assert offered(read(known, "הקנבוס", "القنبز"))["القنبز"][0] == "ilʔumbuz"
    assert known.lexicon.readings("زحلق") == [("z", "a", "ħ", "l", "a", "ʔ")]
    assert known.lexicon.readings("كلب") == WordList().readings("كلب") == []


@pytest.mark.parametrize("content", [None, b"\xff\xfe", b"no tabs here"])
def test_a_lexicon_file_that_cannot_be_used_is_named(content, tmp_path):
    path = tmp_path / "words.tsv"
    if content:
        path.write_bytes(content)
    with pytest.raises(SetupError, match="LEXICON_FILE"):
        load_word_list(path)


def test_a_row_keeps_its_other_wordings_and_gets_the_courses_usual_ones(course):
    hers = Typed("مِش فاهْمة", meaning="לא מבינה", feminine=True)
    row = read(course, "לא מבין", "مِش فاهِم", others=(hers,))
    assert [(compact(w.ipa), w.meaning, w.feminine, w.usual) for w in row.others] == [
        ("miʃ faːhme", "לא מבינה", True, False),
        ("muʃ faːhim", "", False, True),
        ("muʃ faːhme", "לא מבינה", True, True),
    ]


def test_a_usual_wording_keeps_the_teachers_spelling_of_the_other_words(course):
    (other,) = read(course, "לא מבין", pronunciation="מֻש פַאהֵם").others
    assert (compact(other.ipa), other.written) == ("miʃ faːhem", ("מִש", "פַאהֵם"))
