"""A teacher records sentences, which become their classes' model answers. An argument is a `Spot`."""

from dataclasses import dataclass

from arabscore import AudioError, Baseline, Options, Phrase, Result, Scorer, Verdict
from arabscore.acoustic.audio import decode
from arabscore.acoustic.encode import voice_note
from arabscore.scoring.heard import FRAME_S
from arabscore.voices import excerpt
from arabscore.voices.notes import SLOW_TEMPO
from bot.locales.direction import isolated
from bot.messages import Choice, Line, Prompt
from bot.store import blobs, clips
from bot.tutor.activity import number, spoken
from bot.tutor.teaching.desk import TEACH, Desk, Screens
from bot.tutor.teaching.spot import Spot, find_spot, forms_of
from bot.tutor.trouble import Trouble, explain

_MARGIN_S = 0.1


@dataclass(frozen=True)
class _Reading:
    result: Result
    baseline: Baseline | None = None
    clip: bytes = b""
    slow: bytes = b""


async def start_unit(desk: Desk, unit_id: str) -> None:
    """From the first line that has no recording, so that the work can be left and taken up again."""
    if spots := _spots(desk, unit_id):
        keys = await clips.recorded_keys(desk.session, desk.classroom.teachers)
        await ask(
            desk, next((s for s in spots if clips.key(spoken(s.variants[0])) not in keys), spots[0]).name
        )


async def ask(desk: Desk, argument: str) -> None:
    if (spot := find_spot(desk, argument)[0]) is None:
        return
    texts, speech, spots = desk.texts, spoken(spot.variants[0]), _spots(desk, spot.sentence.topic_id)
    recorded = await clips.by_teachers(desk.session, speech, desk.classroom.teachers)
    unit, lines = desk.classroom.whole_course.unit(spot.sentence.topic_id), []
    if unit and spot in spots:
        title = isolated(unit.title(texts.language))
        lines = texts.lines("record-place", title=title, number=spots.index(spot) + 1, total=len(spots))
    lines += [Line(), *spot.card(desk), Line(), *texts.lines("record-again" if recorded else "record-ask")]
    choices = _onward(desk, spot, "button-skip")
    if recorded and recorded.person_id == desk.turn.person.id:
        choices.insert(0, desk.button("button-unrecord", "unrecord", spot.name))
    desk.say(lines, choices, make=speech if recorded else None, asks=_prompt(desk, spot))


async def recorded(desk: Desk, argument: str, blob_id: int | None, *, anyway: bool = False) -> None:
    turn, texts, spot = desk.turn, desk.texts, find_spot(desk, argument)[0]
    audio = await blobs.read(desk.session, turn.person.id, blob_id)
    if spot is None or blob_id is None or audio is None:
        return
    try:
        reading = turn.listened(_read, audio, Phrase(spot.variants[:1]), turn.options)
    except AudioError:
        await explain(turn, Trouble.UNREADABLE)
        return
    result, about = reading.result, _prompt(desk, spot)
    if result.problem:
        desk.say(texts.lines(f"trouble-{result.problem}"), about=about)
    elif result.verdict is Verdict.UNRELATED and not anyway:
        choices = [
            desk.button("button-keep-anyway", "keep", spot.name, blob_id),
            *_onward(desk, spot, "button-skip"),
        ]
        desk.say(texts.lines("record-unrelated"), choices, about=about)
    else:
        speech = spoken(spot.variants[0])
        clip_id = await clips.add_recording(desk.session, turn.person.id, speech, reading.clip, reading.slow)
        await clips.save_baseline(desk.session, clip_id, result.model, reading.baseline)
        lines = texts.lines("record-saved") + texts.lines(
            "record-trusted" if reading.baseline else "record-untrusted"
        )
        lines += texts.lines("record-cut") if result.truncated else []
        desk.say(
            lines,
            [desk.button("button-listen", "record", spot.name), *_onward(desk, spot, "button-next")],
            about=about,
        )


async def keep_anyway(desk: Desk, argument: str) -> None:
    await recorded(desk, argument, number(find_spot(desk, argument)[1]), anyway=True)


async def unrecord(desk: Desk, argument: str) -> None:
    if spot := find_spot(desk, argument)[0]:
        await clips.delete_recording(desk.session, desk.turn.person.id, spoken(spot.variants[0]))
        await ask(desk, spot.name)


def _read(scorer: Scorer, audio: bytes, phrase: Phrase, options: Options) -> _Reading:
    heard = scorer.listen(audio)
    result = scorer.grade(heard, phrase, options)
    if result.problem:
        return _Reading(result)
    end_s = heard.start_s + len(heard.log_posteriors) * FRAME_S
    clip = excerpt(audio, heard.start_s - _MARGIN_S, end_s + _MARGIN_S)
    # With no class's toggles, since the baseline serves all of the teacher's classes.
    return _Reading(result, scorer.baseline(heard, phrase), clip, voice_note(decode(clip), tempo=SLOW_TEMPO))


def _spots(desk: Desk, unit_id: str) -> list[Spot]:
    unit = desk.turn.course.unit(unit_id)
    return [spot for sentence in (unit.sentences if unit else ()) for spot in forms_of(desk, sentence)]


def _onward(desk: Desk, spot: Spot, label: str) -> list[Choice]:
    spots = _spots(desk, spot.sentence.topic_id)
    following = spots[spots.index(spot) + 1 :] if spot in spots else []
    done = desk.button("button-done", "unit", spot.sentence.topic_id)
    return [desk.button(label, "record", following[0].name), done] if following else [done]


def _prompt(desk: Desk, spot: Spot) -> Prompt:
    return Prompt(TEACH, desk.item("record", spot.name))


SCREENS = Screens(
    taps={"record-unit": start_unit, "record": ask, "keep": keep_anyway, "unrecord": unrecord},
    recorded={"record": recorded},
)
