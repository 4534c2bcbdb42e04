"""Asking for a course sentence and answering a take of it, for every activity that does so.

Such an activity has the taps "show", "slow" and "next", each with a sentence's id as its target.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from arabscore import Options, Result
from arabscore.phonology.phrase import Variant
from arabscore.phonology.translit import transliterate
from bot.chat import assignments, feedback, habit, quiet
from bot.chat.actions import action
from bot.chat.activity import Expected, Scored, Take
from bot.chat.speech import spoken
from bot.chat.turn import Turn
from bot.course import Sentence
from bot.learning.recall import Rung
from bot.learning.sounds import letter_of
from bot.learning.standing import Gain, Standing, after_attempt, gain
from bot.locales.typed import bare
from bot.messages import Choice, Line, Prompt
from bot.store import attempts, sound_days, standings
from bot.store.models import Attempt

DICTIONARY = "dictionary"


@dataclass(frozen=True)
class Outcome:
    standing: Standing
    gain: Gain | None
    attempt: Attempt
    news: list[Line]
    """Of the streak and the homework."""


def taught(turn: Turn, sentence: Sentence) -> Variant:
    return sentence.phrase(turn.feminine).variants[0]


def card(turn: Turn, meaning: str | None, variant: Variant) -> list[Line]:
    """What to say: its meaning, how it sounds, and how it is written."""
    texts, translit = turn.texts, transliterate(variant, turn.options.script)
    # The teacher's own spelling, unless the transliteration is that already.
    own = variant.written if bare(variant.written) != bare(translit) else ""
    arabic = "" if variant.words[0].arabic_is_ours else variant.arabic
    return [
        *(texts.lines("prompt-meaning", meaning=meaning) if meaning else []),
        *texts.lines("prompt-translit", strong=True, translit=translit),
        *(line for each in (own, arabic) if each for line in texts.lines("prompt-arabic", arabic=each)),
    ]


async def ask(
    turn: Turn,
    activity: str,
    sentence: Sentence,
    place: list[Line],
    *,
    slow: bool,
    notes: Sequence[Line] = (),
) -> None:
    texts, variant = turn.texts, taught(turn, sentence)
    standing = await standings.find(turn.session, turn.person.id, sentence.id)
    if slow:
        request = texts.lines("prompt-slow")
    else:
        request = texts.lines("prompt-best", best=standing.best) if standing else texts.lines("prompt-record")
    meaning = sentence.meaning(texts.language, turn.feminine)
    choices = [
        *([] if slow else [turn.button("button-slow", activity, "slow", sentence.id)]),
        *word_by_word(turn, activity, sentence),
        turn.button("button-skip", activity, "next", sentence.id),
        quiet.button(turn, activity, sentence.id),
        turn.menu_button,
    ]
    turn.say(
        [*place, Line(), *card(turn, meaning, variant), Line(), *notes, *request],
        choices,
        make=spoken(variant, slow=slow),
        asks=Prompt(activity, sentence.id),
    )


def word_by_word(turn: Turn, activity: str, sentence: Sentence) -> list[Choice]:
    if not sentence.masculine.word_ids:
        return []
    return [turn.button("button-word-by-word", DICTIONARY, "of", f"{activity}:{sentence.id}")]


async def expect(activity: str, turn: Turn, sentence_id: str) -> Expected | None:
    sentence = turn.course.sentence(sentence_id)
    if sentence is None:
        return None
    ways_on = [
        turn.button("button-slow", activity, "slow", sentence_id),
        turn.button("button-skip", activity, "next", sentence_id),
        turn.menu_button,
    ]
    return Expected(sentence.phrase(turn.feminine), options_for(turn, sentence), ways_on)


def options_for(turn: Turn, sentence: Sentence) -> Options:
    """A short name after the last word would be taken for another ending of it."""
    options = turn.options
    return replace(options, off={*options.off, "near_forms"}) if sentence.is_open_ended else options


async def store(
    turn: Turn,
    activity: str,
    sentence_id: str,
    take: Scored,
    *,
    reviewing: bool,
    rung: Rung = Rung.READ,
    helped: bool = False,
) -> Outcome:
    """Store the take as an attempt at the sentence."""
    session, person_id, result = turn.session, turn.person.id, take.result
    old = await standings.find(session, person_id, sentence_id)
    standing = after_attempt(
        old, sentence_id, result, turn.today, reviewing=reviewing, rung=rung, helped=helped
    )
    attempt = await attempts.add(
        session,
        take.note,
        turn.classroom.row.id if turn.classroom else None,
        activity,
        sentence_id,
        result,
        old.best if old else None,
        assignments.handed_in_at(turn),
    )
    await standings.save(session, person_id, standing)
    await sound_days.add(session, person_id, turn.today, result)
    news = await habit.practised(turn)
    news += await assignments.after_take(turn, attempt)
    return Outcome(standing, gain(old, result), attempt, news)


async def count(turn: Turn, activity: str, sentence_id: str, take: Take, *, reviewing: bool) -> Outcome:
    """Store the take, and say how it went."""
    outcome = await store(turn, activity, sentence_id, take, reviewing=reviewing)
    report(turn, outcome, take, sentence_id)
    return outcome


def report(turn: Turn, outcome: Outcome, take: Take, item: str) -> None:
    """`item` is the prompt's."""
    attempt, result = outcome.attempt, take.result
    news = feedback.change(turn.texts, result, attempt.best_before)
    news += praise(turn, outcome.gain) if outcome.gain else []
    news += outcome.news
    details = turn.button("button-details", "practice", "details", attempt.id)
    turn.say(
        feedback.summary(turn.texts, result, news),
        [
            *follow_ups(turn, attempt, result),
            details,
            *([] if take.passed else second_opinion(turn, attempt)),
        ],
        media=take.card,
        about=Prompt(attempt.activity, item),
    )


def follow_ups(turn: Turn, attempt: Attempt, result: Result) -> list[Choice]:
    choices = [
        turn.button("button-again", attempt.activity, "show", attempt.sentence_id),
        turn.button("button-next", attempt.activity, "next", attempt.sentence_id),
    ]
    if (index := feedback.weak_word(result)) is None:
        return choices
    label = turn.texts("button-word", word=result.words[index].translit)
    return [Choice(label, action("word", "show", f"{attempt.id}:{index}"), wide=True), *choices]


def second_opinion(turn: Turn, attempt: Attempt) -> list[Choice]:
    """Only for a student of a class, and a sentence that their teacher can amend."""
    classroom = turn.classroom
    if classroom and turn.person.id in classroom.students and classroom.teaches(attempt.sentence_id):
        return [turn.button("button-dispute", "dispute", "ask", attempt.id)]
    return []


def praise(turn: Turn, gain: Gain) -> list[Line]:
    letter = letter_of(gain.sound, turn.options.script)
    return turn.texts.lines("result-gain", sound=letter, before=gain.before, after=gain.after)
