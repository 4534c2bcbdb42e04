"""A small course, and the steps that many conversations share."""

import io
import json
import re
from zipfile import ZipFile

from arabscore import Phrase
from bot.course import Course, Sentence, Story, Topic
from bot.course.model import Form
from tests.bot.keys import NUMBER, msg
from tests.bot.school import audible, take

STALE, SEND = msg("trouble-stale-button"), msg("button-dispute-send")


def _form(meaning, arabic, ipa):
    return Form({"he": meaning, "en": ipa.replace(" ", "")}, Phrase.from_ipa(arabic, ipa))


def _sentence(id, unit_id, meaning, arabic, ipa, feminine=None):
    form = _form(meaning, arabic, ipa)
    return Sentence(id, unit_id, form, feminine or form)


def _unit(kind, id, title, *sentences):
    return kind(id, {"he": title, "en": id}, sentences)


MILK = _sentence("milk", "food", "חלב", "حَلِيب", "ħ a l iː b")
HONEY = _sentence("honey", "food", "דבש", "عَسَل", "ʕ a s a l")
MEAT = _sentence("meat", "food", "בשר", "لَحْمِة", "l a ħ m e")
HOUSE = _sentence("house", "home", "בית", "دار", "d aː r")
AWAKE = _sentence("awake", "home", "אני ער", "فايِق", "f aː j i ʔ", _form("אני ערה", "فايْقَة", "f aː j ʔ a"))
SEA = _sentence("sea", "trip", "ים", "بَحَر", "b a ħ a r")
NIGHT = _sentence("night", "tale", "לילה אחד", "لَيْلِة", "l eː l e")
COURSE = Course(
    (
        _unit(Topic, "food", "אוכל", MILK, HONEY, MEAT),
        _unit(Topic, "home", "בבית", HOUSE, AWAKE),
        _unit(Topic, "trip", "טיול", SEA),
    ),
    (_unit(Story, "tale", "מעשייה", NIGHT),),
)
TWO_READINGS = _unit(
    Story,
    "wishes",
    "משאלות",
    _sentence("he-wants", "wishes", "אתה רוצה", "بِدَّك", "b i d d a k"),
    _sentence("she-wants", "wishes", "את רוצה", "بِدِّك", "b i d d i k"),
)


def code_in(seen):
    return re.search(r"\b\d[0-9A-Z]{7}\b", seen.text)[0]


async def opens_class(teacher, name):
    """Returns its code."""
    await teacher.taps_data("teacher:new:")
    invitation, _ = await teacher.says(name, replies=2)
    return code_in(invitation)


async def joins(school, code, name, heard=False):
    """`name` is the real one. The app knows the student by its first word."""
    student = school.pupil(name.split()[0])
    await student.says(f"/start {code}")
    seen, answer = await student.says(name), msg("button-be-heard" if heard else "button-stay-unheard")
    if answer in seen.buttons and msg("button-masculine") in (await student.taps(answer)).buttons:
        await student.taps(msg("button-masculine"))
    return student


async def goes(teacher, *labels, replies=1):
    """From the teacher's first screen, by these buttons. `replies` is for the last."""
    seen = await teacher.says("/teach")
    for place, label in enumerate(labels, 1):
        seen = await teacher.taps(label, replies=replies if place == len(labels) else 1)
    return seen


def reading(sentence, skill):
    return audible(take(sentence.phrase().variants[0], skill))


def saying(*parts):
    """The parts are those of `synthetic.say`."""
    return audible(json.dumps(parts).encode())


async def tries(student, sentence, skill):
    await student.opens(sentence)
    return await student.records(reading(sentence, skill))


async def disputes(student, sentence, how=SEND):
    """A take with a Hebrew accent, sent to the teacher."""
    await tries(student, sentence, 0)
    await student.taps(msg("button-dispute"))
    return await student.taps(how)


def score_in(seen):
    scored = msg("result-headline", score=NUMBER) | msg("quiz-scored", score=NUMBER)
    return int(scored.captured(seen.text)[0])


def unzipped(seen):
    with ZipFile(io.BytesIO(seen.reply.media.data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}
