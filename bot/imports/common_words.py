"""Words of closed classes, which a teacher uses whether or not the course does. Model-written."""

import re
from collections.abc import Iterator

from arabscore.phonology.guesses import suffixed
from arabscore.phonology.phrase import Word

# Whatever the meaning, these letters are all but always the word that the course or the list below has.
_GRAMMAR = """
انا انت انتي هو هي احنا انتو في من على عن مع ما مش لا يا شو ايش وين كيف ليش قديش ايمتى مين لو اذا
لما بس كمان هون هيك هاد هاي هادا هاذا هادي اللي الله ان شاء شا رح فش بدي بده بدها بدنا بدك بدكم بدهم
عندي عندك عنده عندها عنا عندنا معي معك الك كتير كثير شوي شوية بدون بلا اليوم بكرا مبارح هلق شكرا يلا
اه ايوا او زي
"""
GRAMMAR_WORDS = frozenset(_GRAMMAR.split())

_WORDS = """
تَلات t a l aː t 3|تَلاتة t a l aː t e 3|ثَلاثة t a l aː t e 3
تْنَين t n eː n 2|ثْنَين t n eː n 2|تِنْتَين t i n t eː n 2
أَرْبَع ʔ a r b a ʕ 4|خَمْسة x a m s e 5|سِتّة s i t t e 6
سَبَع s a b a ʕ 7|تَمانْية t a m aː n j e 8|تَمَن t a m a n 8
ثَمانْية t a m aː n j e 8|تِسَع t i s a ʕ 9|عَشَرة ʕ a ʃ a r a 10
عِشْرين ʕ i ʃ r iː n 20|تَلاتين t a l aː t iː n 30|ثَلاثين t a l aː t iː n 30
أَرْبْعين ʔ a r b ʕ iː n 40|خَمْسين x a m s iː n 50|سِتّين s i t t iː n 60
سَبْعين s a b ʕ iː n 70|تَمانين t a m aː n iː n 80|ثَمانين t a m aː n iː n 80
تِسْعين t i s ʕ iː n 90|مِيتَين m iː t eː n 200|صِفِر sˤ i f i r 0
هادا h aː d a זה|هادي h aː d i זאת|هَدَول h a d oː l אלה
هُناك h u n aː k שם|هَداك h a d aː k ההוא|أَو ʔ a w או
شاء ʃ a ירצה|يِسْلَمُوا j i s l a m u תודה|إِنْتُوا ʔ i n t u אתם
إِنْشالله ʔ i n ʃ a l l a הלוואי|اِمْبارِح ʔ i m b aː r i ħ אתמול|بِدْكُم b i d k u m רוצים
بِدْهُم b i d h u m רוצים|عِنْدْهُم ʕ i n d h u m אצלם|إِلي ʔ i l i לי
إِلْنا ʔ i l n a לנו|إِلْكُم ʔ i l k u m לכם|عَلَيكُم ʕ a l eː k u m עליכם
حالَك ħ aː l a k שלומך|أُخْت ʔ u x t אחות|عَمّ ʕ a m m דוד
خال x aː l דוד|مَرة m a r a אישה|كاسة k aː s e כוס
عَلي ʕ a l i עלי
"""
_KIN = (("أَبُو", "ʔ a b u", "אבא"), ("أَخُو", "ʔ a x u", "אח"))
_OWNERS = (
    ("ي", "j"),
    ("ك", "k"),
    ("كي", "k i"),
    ("ها", "h a"),
    ("نا", "n a"),
    ("كُم", "k u m"),
    ("هُم", "h u m"),
)


def common_words() -> Iterator[tuple[Word, str]]:
    """Each with a meaning."""
    for entry in re.split(r"[|\n]", _WORDS.strip()):
        arabic, *sounds, meaning = entry.split()
        yield Word(arabic, tuple(sounds)), meaning
    for arabic, ipa, meaning in _KIN:
        for letters, suffix in _OWNERS:
            yield Word(arabic + letters, suffixed(tuple(ipa.split()), tuple(suffix.split()))), meaning
