"""The menu of the exercises, and whatever is typed or recorded for a question that is not said aloud."""

from bot.learning.tasks import Kind, parse_task
from bot.locales import LANGUAGES, Texts
from bot.messages import Choice, Line
from bot.tutor import drills, listening, questions, quiz, rounds, translation, verbs
from bot.tutor.activity import Activity, Turn, action
from bot.tutor.flow import HUB, Exercise, hub_button
from bot.tutor.rounds import Place

_ALL: dict[str, Exercise] = {
    module.EXERCISE.kind: module.EXERCISE for module in (drills, quiz, verbs, translation, listening)
}


async def show(turn: Turn, _argument: str) -> None:
    texts, course = turn.texts, turn.course
    content = {Kind.DRILLS: course.pairs, Kind.QUIZ: course.stories, Kind.VERBS: course.verbs}
    lines, choices = [*texts.lines("exercises-title", strong=True), Line()], []
    for kind in (kind for kind in Kind if content.get(kind, True)):
        lines += texts.lines(f"exercises-about-{kind}")
        label = texts(f"button-{kind}")
        if left := (await rounds.load(turn, kind)).unfinished():
            label = texts("exercises-paused", label=label, number=left.at + 1, total=len(left.questions))
        choices.append(Choice(label, action(kind, "start"), wide=True))
    turn.say(lines, [*choices, turn.menu_button])


async def do_task(turn: Turn, task_id: str) -> None:
    if parsed := parse_task(task_id):
        await _ALL[parsed[0]].start(turn, parsed[1])


async def typed(turn: Turn, item: str, text: str) -> None:
    found = await _open(turn, item)
    if found is None:
        return
    exercise, place = found
    is_answer = exercise.kind is Kind.TRANSLATION and translation.is_right(turn, place.question, text)
    if (is_answer or not _is_command(turn, text)) and await questions.take(turn, HUB, item):
        await exercise.written(turn, place, text)


async def recorded(turn: Turn, item: str, _blob_id: int) -> None:
    if found := await _open(turn, item):
        exercise, place = found
        note = "translation-no-voice" if exercise.kind is Kind.TRANSLATION else "exercise-tap"
        await exercise.go_on(turn, place.book, place.round, turn.texts.lines(note))


async def entry(turn: Turn) -> Choice:
    return hub_button(turn)


async def _open(turn: Turn, item: str) -> tuple[Exercise, Place] | None:
    kind, _, ref = item.partition(":")
    place = await _ALL[kind].find(turn, ref)
    return (_ALL[kind], place) if place and place.is_open else None


def _is_command(turn: Turn, text: str) -> bool:
    """A greeting is left out, since it is more likely a try at the meaning."""
    names = [name for activity in turn.activities for name in activity.commands if name != "start"]
    lists = (Texts(language)(f"words-{name}") for name in names for language in LANGUAGES)
    return any(text.strip(" \n.!?").casefold() in words.split(", ") for words in lists)


ACTIVITY = Activity(
    HUB, commands={HUB: show}, taps={"show": show}, typed=typed, recorded=recorded, entry=entry, rank=35
)
