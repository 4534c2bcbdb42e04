"""One clip of the whole class saying a sentence, a student at a time."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass

from arabscore import Result
from arabscore.voices import VoiceError, excerpt, join_notes
from bot.activities.teacher import cases, diagnosis, listening, take_lists
from bot.activities.teacher.gate import PreparedScreen, Screens
from bot.activities.teacher.take_lists import TakeList
from bot.activities.teacher.turn import TeacherTurn
from bot.chat.preparation import Preparation
from bot.classroom.disputes import take_name
from bot.learning.takes import Order, Take, ordered
from bot.locales.direction import isolated
from bot.messages import Choice, Media, MediaType

_MAX_JOINED = 60
_MARGIN_S = 0.1


@dataclass(frozen=True)
class _Joined:
    takes: list[Take]
    note: bytes | None
    blob_ids: tuple[int | None, ...]


async def pick_sentence(teacher: TeacherTurn, argument: str) -> None:
    """Those that the most students have said come first."""
    name, _, page = argument.partition(":")
    if found := await take_lists.find(teacher, name):
        counts = Counter(take.sentence_id for take in ordered(found.takes, Order.LATEST))
        items = [
            Choice(f"({count}) {sentence.meaning(teacher.texts.language)}", teacher.action("chorus", id))
            for id, count in counts.most_common()
            if (sentence := teacher.turn.course.sentence(id))
        ]
        choices = teacher.paged(items, [teacher.home_button], page, "pick-chorus", name)
        teacher.say(teacher.texts.lines("chorus-pick"), choices)


async def join(preparation: Preparation, teacher: TeacherTurn, sentence_id: str) -> _Joined | None:
    if (found := await _of_sentence(teacher, sentence_id)) is None:
        return None
    parts, blob_ids = [], []
    for take in ordered(found.takes, Order.LATEST)[:_MAX_JOINED]:
        case = await cases.find(teacher, take_name(take.attempt_id))
        if case and (audio := await diagnosis.recording(teacher, case)):
            parts.append((take, audio, case.result))
            blob_ids.append(case.attempt.blob_id)
    return await preparation.compute(_joined, parts, tuple(blob_ids))


def _joined(parts: Sequence[tuple[Take, bytes, Result]], blob_ids: tuple[int | None, ...]) -> _Joined:
    """Each from its first word to its last."""
    notes = {}
    for place, (_, audio, result) in enumerate(parts):
        start_s, end_s = min(word.start_s for word in result.words), max(word.end_s for word in result.words)
        with suppress(VoiceError):
            notes[place] = excerpt(audio, start_s - _MARGIN_S, end_s + _MARGIN_S)
    note = join_notes(list(notes.values())) if notes else None
    return _Joined([parts[place][0] for place in notes], note, blob_ids)


async def play_joined(teacher: TeacherTurn, sentence_id: str, joined: _Joined) -> None:
    if (found := await _of_sentence(teacher, sentence_id)) is None:
        return
    if not {take.attempt_id for take in joined.takes} <= {take.attempt_id for take in found.takes}:
        await teacher.follow("chorus", sentence_id)  # It holds one who has withdrawn meanwhile.
        return
    if joined.note is None:
        await listening.show_list(teacher, found.name)
        return
    lines = teacher.texts.lines("chorus-title", title=isolated(found.title))
    for place, take in enumerate(joined.takes, 1):
        lines += teacher.texts.lines("chorus-row", number=place, name=isolated(take.name), score=take.score)
    teacher.say(
        lines,
        [teacher.button("button-one-by-one", "take", found.name, Order.LATEST, 0), teacher.home_button],
        media=Media(MediaType.VOICE, joined.note, passing=True, takes=joined.blob_ids),
        mentions=[take.person_id for take in joined.takes],
    )


async def _of_sentence(teacher: TeacherTurn, sentence_id: str) -> TakeList | None:
    return await take_lists.find(teacher, take_lists.of_sentence(sentence_id))


SCREENS = Screens(taps={"pick-chorus": pick_sentence, "chorus": PreparedScreen(join, play_joined)})
