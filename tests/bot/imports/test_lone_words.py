"""A row of one word is read with no question only where its meaning settles it."""

import pytest

from bot.imports import Row
from tests.bot.imports.helpers import compact, read


@pytest.mark.parametrize(
    ("meaning", "arabic", "arabizi"),
    [
        ("צלייה", "شوي", ""),  # shawi, with the letters of a grammar word
        ("ease", "هون", ""),
        ("לאומי", "قومي", ""),  # qawmi, and not "get up"
        ("add salt", "ملح", ""),  # mallaħ: the meaning says more than "salt"
        ("בירך בבוקר", "صبح", ""),
        ("make sb say", "يقول", ""),
        ("close", "سكر", ""),  # sakkar or sakkir
        ("ספר, מנה", "عد", ""),  # ʕadd or ʕidd
        ("know", "اعرف", ""),
        ("Bedouin", "بدوي", ""),  # not "my Bedouins"
        ("מתנדב", "متطوع", ""),  # not of the pattern of maktūb
        ("ברק", "صاعقة", ""),  # sˤāʕiʔa or sˤāʕʔa
        ("hire", "", "shaghghal"),  # not shaghghāl
        ("be beaten", "", "yindirib"),  # "be" names no root
    ],
)
def test_what_the_meaning_does_not_settle_is_asked(meaning, arabic, arabizi, course):
    assert not isinstance(read(course, meaning, arabic, arabizi), Row)


@pytest.mark.parametrize(
    ("meaning", "arabic", "said"),
    [
        ("קצת", "شوي", "ʃwajj"),
        ("מלח (תבלין)", "ملح", "miliħ"),
        ("בית, מעון", "بيت", "beːt"),
        ("the salt", "الملح", "ilmiliħ"),
        ("שן", "سن", "sinn"),  # Only the dictionary says so.
        ("to be born", "انولد", "ʔinwalad"),
        ("Close!", "سكر", "sakkir"),
        ("my sea", "بحري", "baħari"),
        ("הים שלי", "بحري", "baħari"),
        ("פצוע", "مجروح", "madʒruːħ"),
        ("שותקת", "صامتة", "sˤaːmte"),
    ],
)
def test_what_it_settles_is_not(meaning, arabic, said, course):
    assert compact(read(course, meaning, arabic).ipa) == said
