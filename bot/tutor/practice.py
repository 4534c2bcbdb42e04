"""Saying the course's sentences, one at a time."""

from arabscore import Options
from arabscore.phonology.translit import Script, transliterate
from bot.course import Sentence
from bot.messages import Choice, Line, Prompt
from bot.store import attempts, people
from bot.tutor import feedback
from bot.tutor.activity import Activity, Expected, Speaking, Take, Turn, action

NAME = "practice"


async def show(turn: Turn, sentence_id: str) -> None:
    sentence = turn.course.sentence(sentence_id)
    topic = turn.course.topic(sentence.topic_id) if sentence else None
    if sentence is None or topic is None:
        return
    texts, variant = turn.texts, sentence.phrase().variants[0]
    number = [other.id for other in topic.sentences].index(sentence.id) + 1
    best = await attempts.best(turn.session, turn.person.id, sentence.id)
    title = topic.title(texts.language)
    lines = [
        *texts.lines("prompt-place", topic=title, number=number, total=len(topic.sentences)),
        Line(),
        *texts.lines("prompt-meaning", meaning=sentence.meaning(texts.language)),
        *texts.lines("prompt-translit", strong=True, translit=transliterate(variant, Script.HEBREW)),
        *texts.lines("prompt-arabic", arabic=variant.arabic),
        Line(),
        *(texts.lines("prompt-record") if best is None else texts.lines("prompt-best", best=best)),
    ]
    await people.save_state(turn.session, turn.person.id, NAME, {"sentence": sentence.id})
    choices = [
        _onward(turn, "button-skip", sentence.id),
        Choice(texts("button-topics"), action("topics", "list")),
    ]
    turn.say(lines, choices, asks=Prompt(NAME, sentence.id))


async def expect(turn: Turn, sentence_id: str) -> Expected | None:
    sentence = turn.course.sentence(sentence_id)
    return Expected(sentence.phrase(), Options(language=turn.texts.language)) if sentence else None


async def scored(turn: Turn, sentence_id: str, take: Take) -> None:
    best = await attempts.best(turn.session, turn.person.id, sentence_id)
    attempt = await attempts.add(turn.session, turn.message, NAME, sentence_id, take.result, turn.now)
    details_button = Choice(turn.texts("button-details"), action(NAME, "details", attempt.id))
    turn.say(
        feedback.summary(turn.texts, take.result, best),
        [*_again_and_next(turn, sentence_id), details_button],
        media=take.card,
        about=Prompt(NAME, sentence_id),
    )


async def details(turn: Turn, attempt_id: str) -> None:
    # Eighteen digits always fit the database's integers.
    if not (attempt_id.isdecimal() and len(attempt_id) <= 18):
        return
    if attempt := await attempts.find(turn.session, turn.person.id, int(attempt_id)):
        turn.say(
            feedback.word_by_word(turn.texts, attempts.result_of(attempt)),
            _again_and_next(turn, attempt.sentence_id),
            about=Prompt(NAME, attempt.sentence_id),
        )


async def end(turn: Turn, _target: str) -> None:
    texts = turn.texts
    mastered = await attempts.mastered(turn.session, turn.person.id)
    left = [sentence for sentence in _all_sentences(turn) if sentence.id not in mastered]
    lines = texts.lines("end-title", strong=True)
    lines += texts.lines("end-some-left", left=len(left)) if left else texts.lines("end-all-mastered")
    back = [_to_sentence(turn, "button-unmastered", left[0].id)] if left else []
    turn.say(lines, [*back, Choice(texts("button-topics"), action("topics", "list"))])


async def entry(turn: Turn) -> Choice:
    state = await people.load_state(turn.session, turn.person.id, NAME)
    if current := turn.course.sentence(state.get("sentence", "")):
        return _to_sentence(turn, "button-continue", current.id)
    return _to_sentence(turn, "button-begin", turn.course.topics[0].sentences[0].id)


def _all_sentences(turn: Turn) -> list[Sentence]:
    return [sentence for topic in turn.course.topics for sentence in topic.sentences]


def _to_sentence(turn: Turn, label: str, sentence_id: str) -> Choice:
    return Choice(turn.texts(label), action(NAME, "show", sentence_id))


def _onward(turn: Turn, label: str, sentence_id: str) -> Choice:
    if following := turn.course.after(sentence_id):
        return _to_sentence(turn, label, following.id)
    return Choice(turn.texts(label), action(NAME, "end"))


def _again_and_next(turn: Turn, sentence_id: str) -> list[Choice]:
    return [_to_sentence(turn, "button-again", sentence_id), _onward(turn, "button-next", sentence_id)]


ACTIVITY = Activity(
    NAME,
    taps={"show": show, "details": details, "end": end},
    speaking=Speaking(expect, scored),
    entry=entry,
    rank=10,
)
