"""Playing a scene. A prompt's item, and the target of its buttons, is a `Play.ref`."""

from collections.abc import Awaitable, Callable, Sequence
from functools import partial

from arabscore import Result
from bot.activities.talk import cards, hearing
from bot.activities.talk.play import PLAY, Hint, Play, Position, Said, current
from bot.chat import address, assignments, habit, quiet, returning, scene_results, sentences
from bot.chat.actions import action
from bot.chat.activity import Activity, Expected, Scored, Speaking
from bot.chat.layout import paged
from bot.chat.scene_results import TALK
from bot.chat.speech import spoken
from bot.chat.turn import Turn
from bot.classroom.assignable import Assignable
from bot.course import Course
from bot.course.model import line_id
from bot.course.scenes import FilledAnswer
from bot.learning.quiz import mistakes_in
from bot.learning.tasks import Answer, Task, task_id
from bot.messages import Choice, Line, Prompt
from bot.store import sound_days, standings
from bot.store.models import InboxRow

_LETTER = "R"


class _Scenes(Assignable):
    name = TALK
    letter = _LETTER
    rank = 4
    marked_by_score = True

    def is_offered(self, course: Course) -> bool:
        return bool(course.scenes)

    def subjects(self, course: Course) -> list[str]:
        return [scene.id for scene in course.scenes]

    def task(self, course: Course, subject: str) -> Task | None:
        return Task(TALK, subject, 1) if course.scene(subject) else None

    def subject_name(self, course: Course, subject: str, language: str) -> str:
        return scene.title(language) if (scene := course.scene(subject)) else subject


async def offer(turn: Turn, page: str) -> None:
    texts, finished = turn.texts, await scene_results.finished(turn)
    if not turn.course.scenes:
        turn.say(texts.lines("exercise-unavailable"), [turn.menu_button])
        return
    left = await current(turn)
    items = []
    for scene in turn.course.scenes:
        stage = "new" if scene.id not in finished else "gold" if finished[scene.id] else "done"
        stage = "paused" if left and left.asking and left.scene is scene else stage
        label = texts("talk-choice", stage=stage, title=scene.title(texts.language))
        items.append(Choice(label, action(TALK, "start", scene.id)))
    lines = texts.lines("talk-pick", strong=True) + texts.lines("talk-legend" if finished else "talk-about")
    turn.say(lines, paged(texts, items, page, partial(action, TALK, "offer"), [turn.menu_button]))


async def start(turn: Turn, scene_id: str) -> None:
    """Go on with the scene if it was left in the middle. With none, let the student choose."""
    if not scene_id:
        await offer(turn, "")
    if (scene := turn.course.scene(scene_id)) is None:
        return
    if turn.person.gender is None:
        address.ask(turn, [], task_id(_LETTER, scene.id))
        return
    left, lines = await current(turn), cards.opening(turn, scene)
    if left and left.asking and left.scene is scene:
        await _ask(turn, left, [*lines, *turn.texts.lines("exercise-resumed")])
        return
    is_first = not await scene_results.finished(turn)
    turn.say([*lines, Line(), *cards.rules(turn, scene)] if is_first else lines)
    last = await turn.find(PLAY)
    await _ask(turn, Position(Play(last.number + 1 if last else 1, scene.id, next(iter(scene.turns))), scene))


async def expect(turn: Turn, ref: str) -> Expected | None:
    """A second recording that was sent before the reply to the first is heard as the open step's."""
    position = await current(turn)
    if position is None or position.asking is None or not ref.startswith(f"{position.play.number}."):
        return None
    among = hearing.phrases(position.asking, position.scene.courtesies, turn.feminine)
    return Expected(next(iter(among.phrases.values())), turn.options, among=among)


async def chose(turn: Turn, ref: str, note: InboxRow, result: Result) -> None:
    position = await current(turn)
    if position is None or (asking := position.asking) is None:
        return
    play, texts = position.play, turn.texts
    if repair := hearing.repair_in(result):
        above = [*texts.lines(f"talk-asked-{repair}"), *await habit.practised(turn)]
        await _ask(turn, position, above, slow=repair != "again", translated=repair == "explain")
    elif ref != play.ref:
        await _ask(turn, position, texts.lines("talk-behind"))
    elif answer := hearing.answer_in(result, asking, turn.feminine):
        news = await _keep(turn, position, answer, Scored(note, result))
        await _go_on(turn, position, answer, [*cards.understood(turn, answer.line), *news])
    else:
        play.misses += 1
        if play.misses == 1:
            await _ask(turn, position, pardon=True)
        else:
            play.give(play.hint + 1)
            await _ask(turn, position, texts.lines("talk-missed"))


async def give_hint(turn: Turn, position: Position) -> None:
    position.play.give(position.play.hint + 1)
    await _ask(turn, position)


async def skip(turn: Turn, position: Position) -> None:
    """As if the first answer that does not come back to this turn were said."""
    assert position.asking is not None
    names = [*position.scene.turns]
    answers = position.asking.filled.values()
    onward = (each for each in answers if each.then not in names[: names.index(position.asking.name) + 1])
    answer = next(onward, next(iter(answers)))
    position.play.was_helped = True
    await _go_on(turn, position, answer, turn.texts.lines("talk-skipped"))


async def _keep(turn: Turn, position: Position, answer: FilledAnswer, take: Scored) -> list[Line]:
    """Only a weak line becomes a sentence to review. A word of the student's own is no weakness."""
    result, id = take.result, line_id(position.scene.id, answer.line)
    assert result.score is not None
    mistakes = mistakes_in(result)
    is_weak = not take.passed and bool(mistakes or not result.added)
    position.play.said.append(Said(id, result.score, is_weak, mistakes))
    if is_weak or (take.passed and await standings.find(turn.session, turn.person.id, id)):
        return (await sentences.store(turn, TALK, id, take, reviewing=False)).news
    await sound_days.add(turn.session, turn.person.id, turn.today, result)
    return await habit.practised(turn)


async def _go_on(turn: Turn, position: Position, answer: FilledAnswer, above: list[Line]) -> None:
    play, scene = position.play, position.scene
    play.advance(answer)
    if position.asking:
        await _ask(turn, position, above)
        return
    await turn.save(PLAY, play)
    if said := position.partners_lines:
        lines = [*above, Line(), *cards.partner(turn, scene, said, translated=True)]
        turn.say(lines, make=spoken(cards.said_together(turn, said)))
        above = []
    news = []
    if play.said:
        mean = round(sum(each.score for each in play.said) / play.step)  # A skipped line counts as 0.
        news = await assignments.answered(
            turn, Answer(TALK, scene.id, scene.id, not play.was_helped, mean, turn.today)
        )
    choices = [
        *(
            [turn.button("button-talk-review", habit.REVIEW, "start")]
            if any(e.is_weak for e in play.said)
            else []
        ),
        turn.button("button-talk-again", TALK, "start", scene.id),
        turn.button("button-talk-other", TALK, "offer"),
        turn.menu_button,
    ]
    turn.say([*above, *cards.debrief(turn, position), *news], await returning.ways_on(turn, TALK, choices))


async def _ask(
    turn: Turn,
    position: Position,
    above: Sequence[Line] = (),
    *,
    slow: bool = False,
    translated: bool = False,
    pardon: bool = False,
) -> None:
    play, scene, asking = position.play, position.scene, position.asking
    assert asking is not None
    await turn.save(PLAY, play)
    pardons = scene.courtesies.pardons
    said = [pardons[play.step % len(pardons)]] if pardon else position.partners_lines
    lines = [
        *([*above, Line()] if above else []),
        *cards.partner(turn, scene, said, translated=translated or pardon or bool(play.hint)),
        Line(),
        *cards.goal(turn, position, asking),
        *cards.hint(turn, asking, play.hint),
    ]
    has_answers = play.hint is Hint.ANSWERS
    choices = [
        turn.button("button-skip", TALK, "next", play.ref)
        if has_answers
        else turn.button("button-hint", TALK, "hint", play.ref),
        turn.button("button-slow", TALK, "slow", play.ref),
        quiet.button(turn, TALK, play.ref),
        turn.menu_button,
    ]
    played = cards.said_together(turn, cards.examples(asking) if has_answers else said)
    turn.say(lines, choices, make=spoken(played, slow=slow), asks=Prompt(TALK, play.ref))


def _at_step(handler: Callable[[Turn, Position], Awaitable[None]]) -> Callable[[Turn, str], Awaitable[None]]:
    """A button of an earlier step only brings the open one back."""

    async def handle(turn: Turn, ref: str) -> None:
        position = await current(turn)
        if position and position.asking and ref == position.play.ref:
            await handler(turn, position)
        elif position and position.asking and ref.startswith(f"{position.play.number}."):
            await _ask(turn, position, turn.texts.lines("talk-behind"))

    return handle


ACTIVITY = Activity(
    TALK,
    commands={TALK: lambda turn, _argument: offer(turn, "")},
    taps={
        "start": start,
        "offer": offer,
        "show": _at_step(_ask),
        "slow": _at_step(partial(_ask, slow=True)),
        "hint": _at_step(give_hint),
        "next": _at_step(skip),
    },
    speaking=Speaking(expect, chose=chose),
    rank=36,
    exercise=_Scenes(),
)
