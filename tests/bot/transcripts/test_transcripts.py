"""The main conversations, word for word. Other tests name a message by its key.

After rewording one, run `pytest tests/bot/transcripts --update-transcripts` and read the diff.
"""

import re
from contextlib import asynccontextmanager
from functools import partial
from pathlib import Path
from textwrap import indent

import pytest

from bot.messages import Kind
from tests.bot.activities.players import OTHER_WORDS, SILENCE, options
from tests.bot.activities.speakers import answers_with, says_line, says_prompt
from tests.bot.activities.teacher.lessons import offers, table
from tests.bot.classroom.scenes import (
    COURSE,
    HONEY,
    HOUSE,
    MEAT,
    MILK,
    code_in,
    goes,
    reading,
    saying,
    tries,
)
from tests.bot.harness import START
from tests.bot.keys import msg, visible
from tests.bot.school import School

TYPED = {
    "he": {"student": "דנה לוי", "teacher": "סמירה", "class": "ט׳1", "book": "ספר", "text": "בספרייה"}
    | {"advice": "בלי חיכוך, כמו אוויר חם", "news": "מחר אין שיעור"},
    "en": {"student": "Dana Levi", "teacher": "Samira", "class": "9A", "book": "book", "text": "Library"}
    | {"advice": "No scraping, just warm air", "news": "No lesson tomorrow"},
}
LESSONS = {
    "he": ("אחמד", "סמיר", "שלום", "אהלן", "רוצה?", "מתחשק?", "ספר", "עט", "פגישה"),
    "en": ("Ahmad", "Samir", "hello", "welcome", "want some?", "fancy what?", "book", "pen", "Meeting"),
}


class TranscribedSchool(School):
    """Writes down every message, in both directions."""

    def __init__(self, *arguments, **more):
        super().__init__(*arguments, **more)
        self.transcript = []

    async def receive(self, incoming, content, wait=True):
        said = incoming.text or f"({incoming.attachment.name if incoming.attachment else 'voice note'})"
        if incoming.kind is Kind.TAP:
            shown = (
                choice for seen in self.pupils[incoming.chat].seen[::-1] for choice in seen.reply.choices
            )
            said = f"[{next((choice.label for choice in shown if choice.action == said), 'an old button')}]"
        self.transcript.append(f"{incoming.chat} → bot\n{said}")
        await super().receive(incoming, content, wait)

    async def send(self, chat, reply):
        made = self._making or reply.media
        parts = [
            f"bot → {chat}" + (f" (with {type(made).__name__})" if made else ""),
            reply.text,
            " ".join(f"[{choice.label}]" for choice in reply.choices),
        ]
        self.transcript.append(indent(visible("\n".join(filter(None, parts))), "    "))
        return await super().send(chat, reply)


@pytest.fixture(params=list(TYPED))
def language(request):
    return request.param


@pytest.fixture
def key(language):
    """`msg`, in the conversation's language."""
    return lambda name, **values: msg(name, language, **values)


@pytest.fixture
def transcribed(tmp_path, request, language):
    @asynccontextmanager
    async def compared(name, course=None):
        async with TranscribedSchool(tmp_path, START, course=course) as school:
            yield school
        written = re.sub(r"\b\d[0-9A-Z]{7}\b", "<code>", "\n\n".join(school.transcript)) + "\n"
        path = Path(__file__).with_name(f"{name}.{language}.txt")
        if request.config.getoption("--update-transcripts"):
            path.write_text(written, encoding="utf-8")
        assert written == path.read_text(encoding="utf-8")

    return compared


async def arrives(school, language, role):
    person = school.pupil(TYPED[language][role].split()[0])
    await person.says("/start")
    if language == "en":
        await person.taps("English")
    await person.taps(msg("button-feminine", language))
    person.feminine = True
    return person


async def test_a_student_practises_and_reviews(transcribed, language, key):
    async with transcribed("student", COURSE) as school:
        dana = await arrives(school, language, "student")
        await dana.records(reading(MILK, 0))
        await dana.taps(key("button-onward"))
        await dana.taps(key("button-slow"))
        for take in (SILENCE, OTHER_WORDS, reading(MILK, 0)):
            await dana.records(take)
        await dana.taps(key("button-details"))
        await dana.taps(key("button-again"))
        await dana.records(reading(MILK, 1))
        await dana.taps(key("button-next"))
        await tries(dana, HONEY, 0)
        await dana.taps(key("button-next"))
        await dana.taps(key("button-skip"))
        for command in ("/menu", "/topics", "/sounds", "/help", "/settings"):
            await dana.says(command)
        await dana.taps(key("button-time"))
        await dana.says("20:30")

        await school.passes_to(1, 20, 30)
        await dana.taps(key("button-start"))
        await dana.reads_out(0)
        await dana.taps(key("button-next"))
        await dana.says("/today")
        for command in ("/progress", "/export", "/forget"):
            await dana.says(command)
        await dana.taps(key("button-erase"))


async def test_a_student_tries_each_exercise(transcribed, language, key):
    async with transcribed("exercises") as school:
        dana = await arrives(school, language, "student")
        menu = await dana.says("/exercises")
        more = await dana.taps(key("button-group-understanding"))
        pages = {"listening": more, "translation": more}
        for exercise in ("drills", "verbs", "listening"):
            *_, seen = await dana.taps(key(f"button-{exercise}"), on=pages.get(exercise, menu), replies=None)
            if not options(seen):
                seen = await dana.taps_data(seen.reply.choices[0].action)
            await dana.taps(options(seen)[0])
        for exercise in ("quiz", "translation"):
            seen = await dana.taps(key(f"button-{exercise}"), on=pages.get(exercise, menu))
            if not seen.reply.asks:
                await dana.taps_data(seen.reply.choices[0].action)
            await dana.taps(key("button-skip" if exercise == "quiz" else "button-tell"))


async def test_a_student_talks_recalls_and_changes_forms(transcribed, language, key):
    async with transcribed("speaking") as school:
        dana = await arrives(school, language, "student")
        school.transcript.clear()
        await dana.says("/talk")
        await dana.taps(school.course.scene("cafe").title(language), replies=2)
        await answers_with(dana, "hello", 0)
        await says_line(dana, school.course.scenes[0].courtesies.repairs["explain"][0])
        await answers_with(dana, "order", 0)
        for _ in range(3):
            await dana.records(OTHER_WORDS)
        for name in ("sugar", "food", "taste"):
            await answers_with(dana, name, 1, skill=0)
        await answers_with(dana, "pay", 1, replies=2)

        await dana.says("/myself")
        await dana.says(TYPED[language]["teacher"])
        for _ in range(2):
            await dana.taps_data(dana.seen[-1].reply.choices[1].action)
        await dana.taps(key("button-myself-leave-out"))
        await dana.says("34")
        await dana.taps(key("button-myself-learn"))
        for _ in range(9):
            await says_prompt(dana)
        await dana.taps(key("button-hint"))
        await says_prompt(dana)
        await says_prompt(dana, skill=0)
        await dana.taps(key("button-next"))
        await dana.taps(key("button-skip"))

        await dana.says("/grammar")
        await dana.taps(school.course.grammar_step("b-present").title(language), replies=2)
        await says_prompt(dana, form=lambda asked: asked.wrong[0])
        await dana.taps(key("button-next"))
        await says_prompt(dana, form=lambda asked: asked.model)
        await dana.taps(key("button-next"))
        await says_prompt(dana)
        await dana.taps(key("button-tell"))


async def test_a_teacher_runs_a_class(transcribed, language, key):
    typed = TYPED[language]
    async with transcribed("teacher", COURSE) as school:
        teacher = await arrives(school, language, "teacher")
        opens = partial(goes, teacher)
        await teacher.says("/teach")
        invitation, _ = await teacher.says(typed["class"], replies=2)
        dana = await arrives(school, language, "student")
        await dana.says(f"/start {code_in(invitation)}")
        await dana.says(typed["student"])
        await dana.taps(key("button-be-heard"))
        await opens(key("button-students"))

        await opens(key("button-homework"), COURSE.topics[0].title(language), key("button-three-days"))
        await tries(dana, MILK, 0)
        await dana.taps(key("button-dispute"))
        await dana.taps(key("button-dispute-send"))
        await opens(key("button-disputes"), replies=2)
        await teacher.taps(key("button-uphold"))
        for sentence in (HONEY, MEAT):
            await tries(dana, sentence, 0)
        await dana.says("/homework")

        await teacher.says(f"{typed['book']} = كِتاب")
        await teacher.taps(key("button-confirm-text"))
        await teacher.says(typed["text"])
        await opens(key("button-class-settings"), key("button-rules"))
        await opens(key("button-summary"))

        await teacher.taps(key("button-hear-sound"))
        await teacher.taps(key("button-doubtful"))
        await teacher.taps_data((await teacher.taps(key("button-reject"))).reply.choices[0].action)
        await teacher.taps(key("button-voice-reply"))
        await teacher.says(typed["advice"])
        await opens(key("button-hear"), key("button-agreement"))
        await opens(key("button-homework"), key("button-assign"), COURSE.topics[1].title(language))
        for label in (
            key("button-pass-mark"),
            "70",
            key("button-start-later"),
            "4.6" if language == "he" else "4/6",
        ):
            await teacher.taps(label)
        await teacher.says("11.6")
        await teacher.taps(key("button-plan-term"))
        await teacher.taps(key("button-weeks", count=4))
        await opens(key("button-write"), key("button-whole-class"))
        await teacher.says(typed["news"])
        await teacher.taps(key("button-send-message"))
        await teacher.taps(key("button-who-got-it"))
        await opens(key("button-students"), key("button-pick-student"), typed["student"])
        await opens(key("button-homework"), key("button-gradebook"), key("button-whole-time"))

        await teacher.taps_data("teach:record-unit:1:home")
        await teacher.records(reading(HOUSE, 1))
        await teacher.taps(key("button-done"))
        await teacher.taps(key("button-record-unit"))
        await teacher.taps(key("button-read-all"))
        await opens(key("button-materials"), key("button-share-voice"))
        await teacher.says(typed["teacher"])
        await teacher.taps("CC BY 4.0")


async def test_a_teacher_makes_lessons_and_a_student_plays_a_role(transcribed, language, key):
    typed, (ahmad, samir, hello, welcome, want, fancy, book, pen, title) = TYPED[language], LESSONS[language]
    async with transcribed("lessons") as school:
        teacher = await arrives(school, language, "teacher")
        await teacher.says("/teach")
        invitation, _ = await teacher.says(typed["class"], replies=2)
        dana = await arrives(school, language, "student")
        await dana.says(f"/start {code_in(invitation)}")
        await dana.says(typed["student"])
        school.transcript.clear()

        lines = [(hello, "مَرْحَبا"), (welcome, "أَهْلَين"), (want, "بدك"), (fancy, "شو بدك")]
        dialogue = (f"{(ahmad, samir)[at % 2]}: {said} = {meant}" for at, (meant, said) in enumerate(lines))
        await teacher.taps_data(offers(await teacher.says("\n".join(dialogue)))[0].action)
        await teacher.records(saying("ʃ u b i d d a k"))
        await teacher.taps(key("button-confirm-text"))
        unit = await teacher.says(title)
        for name, line in ((f"{book}.csv", f"{book} = كِتاب"), (f"{pen}.csv", f"{pen} = قَلَم")):
            await teacher.sends_file(name, table(line))
        await teacher.taps(key("button-confirm-text"))
        file = (await teacher.taps(key("button-download"), on=unit)).reply
        await teacher.sends_file(file.file_name, file.media.data)
        await teacher.taps(key("button-confirm-text"))
        for label in (key("button-sentences"), hello, key("button-item")):
            await teacher.taps(label)

        await dana.taps_data("practice:open:T1")
        await dana.taps(samir, replies=2)
        await dana.taps(key("button-skip"), replies=2)
        await dana.taps(key("button-skip"))
