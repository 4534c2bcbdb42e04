"""The class's topics, stories and texts, as a teacher browses them."""

from collections.abc import Sequence

from bot.course import Course
from bot.course.adapted import text_id_of, text_unit_id
from bot.locales.direction import isolated
from bot.messages import Choice
from bot.store import clips, materials, people
from bot.tutor.activity import spoken
from bot.tutor.teaching.desk import Desk, Screens

_STORIES = "s"


def draft_state(desk: Desk) -> str:
    """The name under which the teacher's unconfirmed text for this class is kept."""
    return f"draft-{desk.id}"


def unit_choices(
    desk: Desk, course: Course, kind: str, page: str, verb: str, then: str, more: Sequence[Choice] = ()
) -> list[Choice]:
    """A page of topics, the class's own texts first, or of stories. A tap on one goes to `then`."""
    stories = kind == _STORIES
    items = [
        Choice(
            ("📄 " if text_id_of(unit.id) else "") + unit.title(desk.texts.language),
            desk.action(then, unit.id),
        )
        for unit in (course.stories if stories else course.topics)
    ]
    other = desk.button("button-topics", verb) if stories else desk.button("button-stories", verb, _STORIES)
    fixed = [*([other] if course.stories else []), *more, desk.home_button]
    return desk.paged(items, fixed, page, verb, _STORIES if stories else "")


async def show(desk: Desk, _argument: str) -> None:
    choices = [desk.button("button-new-text", "new-text"), desk.button("button-browse", "browse")]
    if await people.load_state(desk.session, desk.turn.person.id, draft_state(desk)):
        choices.insert(0, desk.button("button-draft", "draft"))
    if await _elsewhere(desk):
        choices.append(desk.button("button-reuse", "pick-text"))
    desk.say(desk.texts.lines("library-about"), [*choices, desk.home_button])


async def browse(desk: Desk, argument: str) -> None:
    kind, _, page = argument.partition(":")
    desk.say(
        desk.texts.lines("library-pick"),
        unit_choices(desk, desk.classroom.whole_course, kind, page, "browse", "unit"),
    )


async def show_unit(desk: Desk, unit_id: str, done: str = "") -> None:
    unit, texts = desk.classroom.whole_course.unit(unit_id), desk.texts
    if unit is None:
        return
    keys = await clips.recorded_keys(desk.session, desk.classroom.teachers)
    recorded = sum(clips.key(spoken(sentence.phrase().variants[0])) in keys for sentence in unit.sentences)
    lines = texts.lines(done) if done else []
    lines += texts.lines(
        "library-unit",
        title=isolated(unit.title(texts.language)),
        count=len(unit.sentences),
        recorded=recorded,
    )
    choices = (
        [desk.button("button-assign-this", "ask-due", unit_id)] if desk.turn.course.unit(unit_id) else []
    )
    choices += [
        desk.button("button-record-unit", "record-unit", unit_id),
        desk.button("button-sentences", "lines", unit_id),
    ]
    choices += [desk.button("button-withdraw", "ask-withdraw", unit_id)] if text_id_of(unit_id) else []
    desk.say(lines, [*choices, desk.home_button])


async def show_sentences(desk: Desk, argument: str) -> None:
    unit_id, _, page = argument.partition(":")
    if unit := desk.classroom.whole_course.unit(unit_id):
        items = [
            Choice(
                ("" if desk.turn.course.sentence(each.id) else "🙈 ") + each.meaning(desk.texts.language),
                desk.action("line", each.id, "m"),
            )
            for each in unit.sentences
        ]
        choices = desk.paged(
            items, [desk.button("button-back-to-unit", "unit", unit_id)], page, "lines", unit_id
        )
        desk.say(
            desk.texts.lines("library-pick-sentence", title=isolated(unit.title(desk.texts.language))),
            choices,
        )


async def pick_text(desk: Desk, page: str) -> None:
    items = [
        Choice(title, desk.action("reuse", text_id)) for text_id, title in (await _elsewhere(desk)).items()
    ]
    desk.say(desk.texts.lines("library-pick-text"), desk.paged(items, [desk.home_button], page, "pick-text"))


async def reuse(desk: Desk, text_id: str) -> None:
    if text_id in map(str, await materials.titles_by(desk.session, desk.turn.person.id)):
        await publish(desk, int(text_id))


async def publish(desk: Desk, text_id: int) -> None:
    await materials.share_text(desk.session, desk.id, text_id)
    await show_unit(await desk.reloaded(), text_unit_id(text_id), "text-published")


async def _elsewhere(desk: Desk) -> dict[int, str]:
    """The teacher's own texts that this class lacks."""
    own = await materials.titles_by(desk.session, desk.turn.person.id)
    return {id: title for id, title in own.items() if not desk.classroom.whole_course.unit(text_unit_id(id))}


SCREENS = Screens(
    taps={
        "library": show,
        "browse": browse,
        "unit": show_unit,
        "lines": show_sentences,
        "pick-text": pick_text,
        "reuse": reuse,
    }
)
