"""A student who knows the course, and answers from what is on the screen and in the voice note alone."""

import re
from functools import cache

from arabscore.phonology.translit import transliterate
from bot.course import load_course
from tests.bot.classroom.scenes import saying
from tests.bot.keys import NUMBER, WORDS, msg, visible, wording
from tests.bot.school import audible, take

COURSE = load_course()
SENTENCES = [sentence for unit in COURSE.units for sentence in unit.sentences]
OTHER_WORDS = saying("ʃ u k r a n k t iː r j a z u z u f u l f u l")
SILENCE = saying()


def first(said, feminine=False):
    return said.phrase(feminine).variants[0]


def aloud(variant, skill=1):
    return audible(take(variant, skill))


def options(seen):
    return [label for label, action in seen.buttons.items() if ":pick:" in action]


def question(seen):
    """The message without what it says of the answer before."""
    hebrew, english = (msg("exercise-place", each, number=NUMBER, total=NUMBER) for each in ("he", "en"))
    *_, place = (hebrew | english).find_all(seen.text)
    return visible(seen.text[place.start() :])


async def picks(pupil, label, right=True, replies=1):
    wrong = next(other for other in options(pupil.seen[-1]) if other != label)
    return await pupil.taps(label if right else wrong, replies=replies)


def pair_played(seen):
    """The word in the voice note, and its pair's other word."""
    pairs = (words for pair in COURSE.pairs for words in (pair.words, pair.words[::-1]))
    fitting = [words for words in pairs if words[0].phrase.variants[0].ipa == seen.made_from.ipa]
    return next((words for words in fitting if spelt(words[1]) in options(seen)), fitting[0])


def spelt(word):
    return transliterate(word.phrase.variants[0])


def sentence_played(seen, feminine=True):
    return next(each for each in SENTENCES if first(each, feminine).ipa == seen.made_from.ipa)


async def drills(pupil, right=True):
    """One pair: hearing it, saying it, and on."""
    words = pair_played(pupil.seen[-1])
    asked = await picks(pupil, spelt(words[0]), right)
    word = next(word for word in words if word.phrase.variants[0].ipa == asked.made_from.ipa)
    await pupil.records(aloud(word.phrase.variants[0]))
    return await pupil.taps(msg("button-next"))


async def listens(pupil, right=True):
    seen = pupil.seen[-1]
    text = question(seen)
    if msg("drills-hear") in text:
        return await picks(pupil, spelt(pair_played(seen)[0]), right)
    (given,) = (msg("listening-meaning", given=WORDS) | msg("listening-wording", given=WORDS)).captured(text)
    answers = set().union(*(both for both in _sides(pupil.feminine) if given in both))
    (number,) = [
        number for number, option in re.findall(r"^(\d)\. (.*)", text, re.MULTILINE) if option in answers
    ]
    return await picks(pupil, number, right)


@cache
def _sides(feminine):
    """Each sentence's meaning and transliteration."""
    return [{each.meaning("he", feminine), transliterate(first(each, feminine))} for each in SENTENCES]


def form_asked(seen, feminine=True):
    """The verb and its form, at any level."""
    text = question(seen)
    # Matching a message is slow, so only the verbs that the text has a word of are tried.
    named = (verb for verb in COURSE.verbs if any(name in text for name in _names(verb, feminine)))
    forms = [(verb, form) for verb in named for form in verb.forms]
    tenses = {tense: wording(f"verbs-{tense}") for tense in ("past", "present")}

    def fits(verb, form):
        person, tense = form.pronoun.meaning("he"), tenses[form.tense]
        if "❓" in text:
            return msg("verbs-tense-title", title=verb.title("he"), tense=tense) in text and re.search(
                rf"^{person} · .*❓", text, re.MULTILINE
            )
        if msg("verbs-answer") in text:
            stated = (verb.form(form.tense, each).word for each in ("huwwe", "ana"))
            return msg("verbs-answer", person=person) in text and seen.made_from.ipa.split(" | ")[1] in [
                first(each).ipa for each in stated
            ]
        return "\n" + msg("verbs-cue", meaning=form.meaning("he", feminine), tense=tense) in text

    (found,) = [(verb, form) for verb, form in forms if fits(verb, form)]
    return found


def _names(verb, feminine):
    return [verb.title("he"), *(f.word.meaning("he", her) for f in verb.forms for her in {False, feminine})]


async def conjugates(pupil, right=True):
    """Returns the reply to the answer, and leaves the next question on the screen."""
    seen = pupil.seen[-1]
    verb, form = form_asked(seen, pupil.feminine)
    if options(seen):
        return await picks(pupil, transliterate(first(form.word)), right)
    wrong = next(other for other in verb.forms if not other.sounds_like(form))
    reply = await pupil.records(aloud(first((form if right else wrong).word)))
    await pupil.taps(msg("button-next"))
    return reply


def answers(school):
    return school.sql("SELECT exercise, correct FROM answers ORDER BY id")
