from arabscore.phonology.translit import transliterate
from tests.bot.exercises.players import COURSE, SILENCE, answers, first, sentence_played


async def test_a_story_heard_and_typed(school, dana):
    await dana.says("תרגום")
    await dana.taps("לפי נושא")
    asked = await dana.taps_data("translation:start:the-key")
    line = sentence_played(asked)
    assert line.meaning("he") == "סאמי חזר הביתה בלילה"
    assert transliterate(first(line)) not in asked
    assert "המיקרופון שבמקלדת" in await dana.records(SILENCE)
    assert "לא מצאתי מילים" in await dana.says("🤔")
    hinted = await dana.taps("לאט ובכתב")
    assert hinted.made_from.slow
    assert transliterate(first(line)) in hinted

    assert "✅" in await dana.says("סאמי, חָזַר הַבַּיְתָה בַּלַּיְלָה!")
    assert "✅" in await dana.says("הוא חפש את המפתח")
    wrong = await dana.says("באוטו ולא בכיס לא")
    assert "מצאתי 1 מתוך 4" in wrong
    assert "💬 לא בכיס ולא באוטו" in wrong
    assert "💬 הוא ישב על המדרגות" in await dana.taps("מה התשובה")
    assert "✅" in await dana.says("השכנה שאלה מה קורה לך")  # Four words of five.
    assert "3 מתוך 6 נכון" in await dana.says("המפתח שלך בבית כל הלילה")
    assert "לא הבנתי" in await dana.says("המפתח שלך בדלת כל היום")
    assert [correct for _, correct in answers(school)] == [True, True, False, False, True, False]


async def test_a_word_that_leaves_is_no_answer_nor_is_what_is_typed_after_it(school, dana):
    asked = await dana.says("/translation")
    assert "מה תרצי לעשות" in await dana.says("תפריט")
    assert "לא הבנתי" in await dana.says("מה נשמע")
    assert answers(school) == []
    assert (await dana.says("תרגום")).made_from == asked.made_from


async def test_it_asks_what_she_has_practised_and_in_english_too(dana):
    practised = COURSE.topics[9].sentences[:6]
    for sentence in practised:
        await dana.opens(sentence)
        await dana.reads_out(1)
    await dana.taps_data("welcome:en:")
    await dana.says("translate")
    asked = []
    for _ in practised:
        asked.append(sentence_played(dana.seen[-1]))
        assert "Right!" in await dana.says(asked[-1].meaning("en").upper())
    assert set(asked) == set(practised)
