"""A program for `test_third_language.py`: chats with a bot that has Russian, and prints what it saw."""

import asyncio
import json
from datetime import UTC, datetime
from pathlib import Path

from bot.channels.whatsapp import templates
from bot.course import load_course
from bot.locales import Texts
from bot.messages import Line, Reply
from tests.bot.school import School


async def chat(folder):
    course = load_course(folder / "course")
    async with School(folder, datetime(2026, 6, 1, 6, tzinfo=UTC), course=course) as school:
        olga = school.pupil("Ольга")
        seen = {"greeting": await olga.says("/start"), "welcome": await olga.taps("Русский")}
        await olga.taps("Женщина")
        seen["milk"] = await olga.opens(course.sentence("milk"))
        seen["result"] = await olga.reads_out(skill=0)
        seen["honey"] = await olga.opens(course.sentence("honey"))
        seen["settings"] = await olga.says("настройки")
    (folder / "card.png").write_bytes(seen["result"].reply.media.data)
    answers = ("молоко", "это совсем другие слова")
    return {
        **{step: {"text": each.text, "buttons": list(each.buttons)} for step, each in seen.items()},
        "marks": [course.mark(course.sentence("milk"), answer, "ru").mark for answer in answers],
        "registered": sorted({each["language"] for each in templates.definitions()}),
        "sent": templates.NEWS.message(Texts("ru"), "Ольга", Reply((Line(),)))["language"]["code"],
    }


if __name__ == "__main__":
    print(json.dumps(asyncio.run(chat(Path.cwd()))))
