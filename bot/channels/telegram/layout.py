"""A `Reply` within Telegram's limits. No parse mode is ever set, so no text can become markup."""

from collections.abc import Sequence

from aiogram.types import InlineKeyboardButton, InlineKeyboardMarkup, MessageEntity

from bot.messages import Choice, Line, paginated, text_length

MAX_TEXT = 4096
MAX_ENTITIES = 100
_ROW_BUTTONS = 3
_ROW_CHARACTERS = 36
"""About what a phone shows in one row of buttons without cutting their labels."""


def formatted(lines: Sequence[Line]) -> tuple[str, list[MessageEntity]]:
    entities, offset = [], 0
    for line in lines:
        length = text_length(line.text)
        if line.strong and length:
            entities.append(MessageEntity(type="bold", offset=offset, length=length))
        offset += length + 1
    return "\n".join(line.text for line in lines), entities[:MAX_ENTITIES]


def pages(lines: Sequence[Line]) -> list[list[Line]]:
    return paginated(lines, MAX_TEXT)


def keyboard(choices: Sequence[Choice]) -> InlineKeyboardMarkup | None:
    if not choices:
        return None
    rows: list[list[Choice]] = []
    for choice in choices:
        if rows and _fit_in_a_row([*rows[-1], choice]):
            rows[-1].append(choice)
        else:
            rows.append([choice])
    buttons = [[InlineKeyboardButton(text=c.label, callback_data=c.action) for c in row] for row in rows]
    return InlineKeyboardMarkup(inline_keyboard=buttons)


def _fit_in_a_row(choices: Sequence[Choice]) -> bool:
    # The buttons of a row are equally wide, so the longest label decides.
    width = len(choices) * max(len(choice.label) for choice in choices)
    return len(choices) <= _ROW_BUTTONS and width <= _ROW_CHARACTERS and not any(c.wide for c in choices)
