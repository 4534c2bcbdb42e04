"""A short lesson on each sound that Hebrew letters would mislead about, when it is first met."""

from functools import partial
from itertools import pairwise

from arabscore import Phrase
from arabscore.phonology.alphabets import KEPT_LETTERS
from arabscore.phonology.phrase import Variant
from arabscore.phonology.sounds import base, is_long
from arabscore.phonology.spelling import source_letters
from bot.learning.sounds import letter_of
from bot.messages import Choice, Line, Prompt
from bot.store import people
from bot.tutor import feedback, habit, quiet, sentences
from bot.tutor.activity import Activity, Expected, Speaking, Take, Turn, action, spoken

NAME = "sounds"

# By the name of its texts: the sound, and a word to try that has no other hard sound. Easiest first.
_LESSONS = {
    "kha": ("x", Phrase.from_ipa("خال", "x aː l")),
    "qaf": ("q", Phrase.from_ipa("قَلَم", "ʔ a l a m")),
    "ghayn": ("ɣ", Phrase.from_ipa("غالي", "ɣ aː l i")),
    "ra": ("r", Phrase.from_ipa("نار", "n aː r")),
    "ha": ("ħ", Phrase.from_ipa("حَليب", "ħ a l iː b")),
    "ayn": ("ʕ", Phrase.from_ipa("عَسَل", "ʕ a s a l")),
    "sad": ("sˤ", Phrase.from_ipa("صيف", "sˤ eː f")),
    "ta": ("tˤ", Phrase.from_ipa("طالِب", "tˤ aː l i b")),
    "dad": ("dˤ", Phrase.from_ipa("ضيف", "dˤ eː f")),
    "za": ("ðˤ", Phrase.from_ipa("نِظام", "n i zˤ aː m")),
}
# What is easy to say and only has to be read right gets a line in the sentence's own message.
_NOTES = {"w": "waw", "θ": "tha", "ð": "dhal", "dʒ": "jim", "doubled": "doubled", "long": "long", "h": "h"}


async def teach_new(turn: Turn, variant: Variant, sentence_id: str) -> bool:
    """Give the first lesson that this sentence still needs, if there is one."""
    met, written = await _met(turn), _written_sounds(variant)
    name = next((name for name, (sound, _) in _LESSONS.items() if sound in written and name not in met), None)
    if name:
        await show(turn, f"{name}:{sentence_id}")
    return name is not None


async def reading_note(turn: Turn, variant: Variant) -> list[Line]:
    """At most one, so that a first sentence is not buried in them."""
    met, written = await _met(turn), _written_sounds(variant)
    name = next((name for sound, name in _NOTES.items() if sound in written and name not in met), None)
    if name is None:
        return []
    await _meet(turn, name)
    return turn.texts.lines(f"note-{name}")


async def show(turn: Turn, item: str, *, slow: bool = False) -> None:
    """An item is a lesson's name, a colon, and the sentence to go on to, if any."""
    name = item.partition(":")[0]
    if name not in _LESSONS:
        return
    texts, (sound, word) = turn.texts, _LESSONS[name]
    title = "sound-title" if name in await _met(turn) else "sound-new"
    await _meet(turn, name)
    lines = [
        *texts.lines(title, strong=True, letter=letter_of(sound, turn.options.script)),
        *texts.lines(f"sound-{name}"),
        Line(),
        *sentences.card(turn, texts(f"sound-{name}-word"), word.variants[0]),
        Line(),
        *texts.lines("prompt-slow" if slow else "sound-try"),
    ]
    choices = [] if slow else [turn.button("button-slow", NAME, "slow", item)]
    choices += [quiet.button(turn, NAME, item), _onward(turn, item)]
    turn.say(lines, choices, make=spoken(word.variants[0], slow=slow), asks=Prompt(NAME, item))


async def show_list(turn: Turn, _argument: str) -> None:
    choices = [
        Choice(letter_of(sound, turn.options.script), action(NAME, "show", f"{name}:"))
        for name, (sound, _) in _LESSONS.items()
    ]
    turn.say(turn.texts.lines("sound-list", strong=True), choices)


def lesson_button(turn: Turn, sound: str) -> Choice:
    name = next(name for name, (taught, _) in _LESSONS.items() if taught == sound)
    label = turn.texts("button-sound", letter=letter_of(sound, turn.options.script))
    return Choice(label, action(NAME, "show", f"{name}:"))


async def expect(turn: Turn, item: str) -> Expected | None:
    lesson = _LESSONS.get(item.partition(":")[0])
    return Expected(lesson[1], turn.options, _after_take(turn, item)) if lesson else None


async def scored(turn: Turn, item: str, take: Take) -> None:
    lines = feedback.summary(turn.texts, take.result, await habit.practised(turn), has_details=False)
    turn.say(lines, _after_take(turn, item), media=take.card, about=Prompt(NAME, item))


async def entry(turn: Turn) -> Choice:
    return turn.button("button-sounds", NAME, "list")


def _after_take(turn: Turn, item: str) -> list[Choice]:
    return [turn.button("button-again", NAME, "show", item), _onward(turn, item)]


def _onward(turn: Turn, item: str) -> Choice:
    if sentence_id := item.partition(":")[2]:
        return turn.button("button-onward", "practice", "show", sentence_id)
    return turn.menu_button


def _written_sounds(variant: Variant) -> set[str]:
    """As the transliteration shows them: ق is met as ק, although it is said as a glottal stop."""
    found = set()
    for word in variant.words:
        for phoneme, letter in zip(word.phonemes, source_letters(word), strict=True):
            found.add("long" if is_long(phoneme) else KEPT_LETTERS.get(letter or "", base(phoneme)))
        if any(first == second for first, second in pairwise(word.phonemes)):
            found.add("doubled")
    return found


async def _met(turn: Turn) -> list[str]:
    return list((await people.load_state(turn.session, turn.person.id, NAME)).get("met", []))


async def _meet(turn: Turn, name: str) -> None:
    await people.save_state(turn.session, turn.person.id, NAME, {"met": sorted({*await _met(turn), name})})


ACTIVITY = Activity(
    NAME,
    commands={"sounds": show_list},
    taps={"show": show, "slow": partial(show, slow=True), "list": show_list},
    speaking=Speaking(expect, scored),
    entry=entry,
    rank=50,
)
