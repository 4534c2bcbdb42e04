"""Choosing a topic to practise."""

from bot.messages import Choice
from bot.store import attempts
from bot.tutor import practice
from bot.tutor.activity import Activity, Turn, action

NAME = "topics"


async def show_list(turn: Turn, _argument: str) -> None:
    texts = turn.texts
    mastered = await attempts.mastered(turn.session, turn.person.id)
    choices = []
    for topic in turn.course.topics:
        stars = sum(sentence.id in mastered for sentence in topic.sentences)
        title = topic.title(texts.language)
        label = texts("topics-choice", title=title, mastered=stars, total=len(topic.sentences))
        choices.append(Choice(label, action(NAME, "open", topic.id)))
    legend = texts.lines("topics-legend") if mastered else []
    turn.say(texts.lines("topics-title", strong=True) + legend, choices)


async def open_topic(turn: Turn, topic_id: str) -> None:
    """Start at the first sentence that is not mastered yet."""
    if topic := turn.course.topic(topic_id):
        mastered = await attempts.mastered(turn.session, turn.person.id)
        first = next((s for s in topic.sentences if s.id not in mastered), topic.sentences[0])
        await practice.show(turn, first.id)


async def entry(turn: Turn) -> Choice:
    return Choice(turn.texts("button-topics"), action(NAME, "list"))


ACTIVITY = Activity(
    NAME, commands={"topics": show_list}, taps={"list": show_list, "open": open_topic}, entry=entry, rank=20
)
