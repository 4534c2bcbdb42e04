"""A teacher and three students. Every number is worked out here, from grading each take by itself."""

import io
from collections import defaultdict
from decimal import ROUND_HALF_UP, Decimal

import openpyxl

from arabscore import Verdict
from bot.learning.sounds import HARD_SOUNDS
from tests.bot.classes.scenes import (
    COURSE,
    HONEY,
    HOUSE,
    MEAT,
    MILK,
    goes,
    joins,
    opens_class,
    reading,
    score_in,
    tries,
)
from tests.bot.harness import START
from tests.bot.school import School, SyntheticScorer

DANA, YOAV, NOA = "דנה לוי", "יואב כהן", "נועה בר"
LETTERS = {"ħ": "ח", "ʕ": "ע", "r": "ר"}


def mean(values):
    values = list(values)
    return int((Decimal(sum(values)) / len(values)).quantize(0, ROUND_HALF_UP)) if values else None


class Gradebook:
    """What a teacher would write down."""

    def __init__(self):
        self.bests, self.mastered = defaultdict(dict), defaultdict(set)
        self.new_week()

    def new_week(self):
        self.before = {name: dict(bests) for name, bests in self.bests.items()}
        self.sounds = defaultdict(lambda: defaultdict(list))

    def note(self, name, sentence, result):
        self.bests[name][sentence] = max(result.score, self.bests[name].get(sentence, 0))
        self.mastered[name] |= {sentence} if result.verdict is Verdict.EXCELLENT else set()
        for sound in (sound for word in result.words for sound in word.sounds):
            self.sounds[name][sound.ipa].append(sound.score)

    def grade(self, name):
        return mean(self.bests[name].values())

    def row(self, name):
        bests = self.bests[name]
        change = mean(bests[sentence] - old for sentence, old in self.before.get(name, {}).items())
        sounds = [mean(self.sounds[name][sound]) for sound in HARD_SOUNDS]
        return [name, self.grade(name), change, len(bests), len(self.mastered[name]), *sounds]

    def class_mean(self, sentence):
        return mean(bests[sentence] for bests in self.bests.values() if sentence in bests)

    def weak_sounds(self):
        levels = {
            letter: mean(mean(own[sound]) for own in self.sounds.values() if own[sound])
            for sound, letter in LETTERS.items()
        }
        weak = sorted((level, letter) for letter, level in levels.items() if level is not None and level < 75)
        return ", ".join(f"{letter} ({level})" for level, letter in weak)


def pictured(summary):
    return [[r.name, r.grade, r.change, r.tried, r.mastered, *r.scores] for r in summary.made_from.rows]


async def test_two_weeks_and_an_empty_one(tmp_path):
    school, book, scorer, students = (
        School(tmp_path, START, course=COURSE),
        Gradebook(),
        SyntheticScorer(),
        {},
    )

    async def practises(name, *takes):
        for sentence, skill in takes:
            result = scorer.score(reading(sentence, skill), sentence.phrase())
            assert score_in(await tries(students[name], sentence, skill)) == result.score
            book.note(name, sentence, result)

    async with school:
        teacher = school.pupil("סמירה")
        code = await opens_class(teacher, "ערבית ט׳1")
        await teacher.taps("רשימת שמות")
        await teacher.says("1. לוי דנה\n2. יואב כהן\n3. נועה בר\n4. עומר שגב")
        students.update({name: await joins(school, code, name) for name in (DANA, YOAV, NOA)})
        await goes(teacher, "שיעורי בית", "אוכל", "עוד שבוע")
        await practises(DANA, (MILK, 0), (MILK, 1), (HONEY, 1), (MEAT, 0.02))
        await school.passes_to(5, 23, 50)
        await practises(YOAV, (MILK, 0), (MEAT, 0), (HOUSE, 0.1))
        await school.passes_to(1, 7, 59)
        assert teacher.notices("teach") == []
        await school.passes_to(0, 8)

    (first,) = teacher.notices("teach")
    assert first.text.startswith("🏫 ערבית ט׳1\n📊 סיכום השבוע, 31.5 עד 7.6\n✅ תרגלו 2 מתוך 3\n")
    assert f"לא תרגלו: {NOA}\n⏳ עוד לא הצטרפו: 1\n" in first
    assert f"• {YOAV}: ציון {book.grade(YOAV)}, קושי ב־ח" in first
    assert "אוכל (עד 8.6): סיימו 1 מתוך 3" in first
    hard = [s for s in (MILK, HONEY, MEAT, HOUSE) if book.class_mean(s) < 70]
    assert MEAT in hard
    assert MILK not in hard
    assert f"משפטים קשים ({len(hard)})" in first
    for sentence in hard:
        assert f"• {sentence.meaning('he')} (ממוצע {book.class_mean(sentence)})" in first
    assert f"הצלילים החלשים: {book.weak_sounds()}\n" in first
    assert "לשיעור הבא: הצליל ח, עם הנושא ״טיול״" in first
    assert pictured(first) == [book.row(name) for name in (YOAV, DANA, NOA)]
    assert first.reply.media.data.startswith(b"\x89PNG")

    book.new_week()
    async with school:
        await school.passes_to(0, 8, 1)
        # A new sentence lowers Yoav's grade, but not his change. A worse take lowers nothing.
        await practises(YOAV, (MILK, 1), (MEAT, 0.4), (HONEY, 0), (MILK, 0))
        await school.passes_to(3, 16)
        await practises(NOA, (HONEY, 1), (HOUSE, 1))
        await school.passes_to(4, 8)
        _, second = teacher.notices("teach")
        assert "7.6 עד 14.6\n✅ תרגלו 2 מתוך 3\n💤 לא תרגלו: דנה לוי" in second
        assert "אוכל (עד 8.6): סיימו 2 מתוך 3" in second
        assert f"הצלילים החלשים: {book.weak_sounds()}\n" in second
        expected = [book.row(name) for name in (YOAV, NOA, DANA)]
        assert pictured(second) == expected
        assert expected[0][2] > 10

        asked = await teacher.says("סיכום")
        assert (asked.text, pictured(asked)) == (second.text, expected)
        export = openpyxl.load_workbook(io.BytesIO((await teacher.taps("אקסל")).reply.media.data))
        rows = [list(row) for row in export["תלמידים"].values][1:]
        assert [[row[0], *row[2:-1]] for row in rows] == expected
        assert [(row[1], row[-1]) for row in rows] == [(4, 3), (2, 1), (0, 3)]
        assert {row[0]: row[2:] for row in list(export["משפטים"].values)[1:]} == {
            s.meaning("he"): (book.class_mean(s), *(book.bests[name].get(s) for name in (YOAV, NOA, DANA)))
            for s in (MILK, HONEY, MEAT, HOUSE)
        }

        await school.passes_to(7, 8)
    *_, third = teacher.notices("teach")
    assert third.text == "🏫 ערבית ט׳1\n📊 סיכום השבוע, 14.6 עד 21.6\nהשבוע אף אחד לא תרגל."
    assert len(teacher.notices("teach")) == 3
    for name, student in students.items():
        others = set(students) - {name}
        assert not [seen for seen in student.seen if any(other in seen for other in others)]
