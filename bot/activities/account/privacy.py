"""What is kept about a person, handing it over, and erasing it."""

from datetime import timedelta

from bot.chat.actions import action, number
from bot.chat.activity import Activity
from bot.chat.class_notices import tell_closed, tell_left
from bot.chat.layout import listed
from bot.chat.turn import Turn
from bot.classroom import staff
from bot.media.files import archives
from bot.messages import Choice
from bot.store import classes, clips, disputes, personal
from bot.store.class_models import Role
from bot.store.models import VoiceConsent

NAME = "privacy"
_CLASSES_SHOWN = 5
_CONFIRM_WITHIN = timedelta(minutes=10)
"""An old button must not erase what was learnt since."""


async def show(turn: Turn, _argument: str) -> None:
    texts = turn.texts
    lines = texts.lines("privacy-title", strong=True) + texts.lines("privacy-kept")
    if studied := await classes.of(turn.session, turn.person.id, Role.STUDENT):
        lines += texts.lines("privacy-class")
    lines += texts.lines("privacy-recordings", days=turn.setup.keep_days)
    lines += texts.lines("privacy-limit", megabytes=turn.setup.storage_mb)
    choices = [turn.button("button-export", NAME, "export"), turn.button("button-forget", NAME, "forget")]
    if await disputes.any_shared(turn.session, turn.person.id):
        lines += texts.lines("privacy-shared")
        choices.append(turn.button("button-unshare", NAME, "unshare"))
    consent = await turn.session.get(VoiceConsent, turn.person.id)
    if consent or await clips.has_recorded(turn.session, turn.person.id):
        choices.append(turn.button("button-share-voice", "sharing", "show"))
    for row in studied[:_CLASSES_SHOWN]:
        label = f"{texts('button-hearing')} · {row.name}" if studied[1:] else texts("button-hearing")
        choices.append(Choice(label, action("hearing", "show", row.id), wide=True))
    turn.say(lines, [*choices, turn.menu_button])


async def unshare(turn: Turn, _target: str) -> None:
    await disputes.unshare(turn.session, turn.person.id)
    turn.say(turn.texts.lines("privacy-unshared"), [turn.menu_button])


async def export(turn: Turn, _argument: str) -> None:
    parts = archives(await personal.files(turn.session, turn.person.id))
    for part, archive in enumerate(parts, 1):
        turn.say(
            turn.texts.lines("privacy-exported", part=part, parts=len(parts)),
            [turn.menu_button] if part == len(parts) else [],
            make=archive,
            file_name=f"my-data-{part}.zip" if len(parts) > 1 else "my-data.zip",
        )


async def ask_to_forget(turn: Turn, _argument: str) -> None:
    texts, lines = turn.texts, turn.texts.lines("forget-ask")
    taught = await classes.of(turn.session, turn.person.id, Role.TEACHER)
    alone = [row.name for row in taught if await staff.has_one_teacher(turn.session, row)]
    lines += texts.lines("forget-materials") if taught else []
    lines += texts.lines("forget-classes", names=listed(texts, alone, 10)) if alone else []
    erase = turn.button("button-erase", NAME, "erase", int(turn.now.timestamp()))
    turn.say(lines, [erase, turn.button("button-no", "welcome", "menu")])


async def erase(turn: Turn, asked_at: str) -> None:
    if not 0 <= turn.now.timestamp() - (number(asked_at) or 0) <= _CONFIRM_WITHIN.total_seconds():
        await ask_to_forget(turn, "")
        return
    for row in await classes.of(turn.session, turn.person.id, Role.TEACHER):
        tell_closed(turn, row, await staff.resign(turn.session, row, turn.person, turn.now))
    for row in await classes.of(turn.session, turn.person.id, Role.STUDENT):
        await tell_left(turn, row, None)
    turn.say(turn.texts.lines("forget-done"))
    turn.stand_in.append(await personal.erase(turn.session, turn.person, turn.now, turn.course.lexicon))


ACTIVITY = Activity(
    NAME,
    commands={"export": export, "forget": ask_to_forget},
    taps={"show": show, "export": export, "forget": ask_to_forget, "erase": erase, "unshare": unshare},
    rank=200,
)
