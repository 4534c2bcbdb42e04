"""The greeting and the help text."""

from bot.locales.direction import isolated
from bot.tutor.activity import Activity, Turn


async def start(turn: Turn, _argument: str) -> None:
    texts, name = turn.texts, turn.person.name
    greeting = texts.lines("welcome-named" if name else "welcome-unnamed", strong=True, name=isolated(name))
    turn.say(greeting + texts.lines("welcome-how"), await turn.menu())


async def show_help(turn: Turn, _argument: str) -> None:
    turn.say(turn.texts.lines("help-title", strong=True) + turn.texts.lines("help-text"), await turn.menu())


ACTIVITY = Activity("welcome", commands={"start": start, "help": show_help})
