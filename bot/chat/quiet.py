"""Offering "I can't speak now", and remembering the prompt to come back to."""

from dataclasses import dataclass, replace

from bot.chat.turn import Turn
from bot.messages import Choice, Line, Prompt
from bot.store.states import State

_OFFERED_FROM = 2


@dataclass(frozen=True)
class _Unusable:
    count: int = 0
    """Of takes in a row that got no score."""


_UNUSABLE = State("unusable-takes", _Unusable)


def button(turn: Turn, activity: str, item: str) -> Choice:
    """For a prompt to speak. Its activity has the tap "show", which takes the same item."""
    return turn.button("button-cannot-speak", "listening", "instead", f"{activity}:{item}")


async def after_unusable(turn: Turn, prompt: Prompt) -> None:
    """Count a take that got no score. From the second in a row, the turn's reply makes the offer."""
    count = (await turn.load(_UNUSABLE)).count + 1
    await turn.save(_UNUSABLE, _Unusable(count))
    if count >= _OFFERED_FROM:
        reply, offer = turn.replies.pop(), button(turn, prompt.activity, prompt.item)
        lines = (*reply.lines, Line(), *turn.texts.lines("quiet-offer"))
        choices = (offer, *(choice for choice in reply.choices if choice != offer))
        turn.replies.append(replace(reply, lines=lines, choices=choices))


async def start_afresh(turn: Turn) -> None:
    if await turn.find(_UNUSABLE):
        await turn.clear(_UNUSABLE)
