"""Telegram's limits that the specification does not state in a form that can be read from it."""

import io

from PIL import Image, UnidentifiedImageError

from tests.fakes.telegram_spec import ApiError, Upload, utf16_length

MB = 1024 * 1024
MAX_DOWNLOAD = 20 * MB
CHAT_ACTIONS = {"typing", "upload_photo", "record_voice", "upload_voice", "upload_document"}
_LOOKS = {"text", "style", "icon_custom_emoji_id"}


def check_message(parameters):
    if "parse_mode" in parameters:
        raise ApiError("this server does not parse markup; send entities", 501)
    if "text" in parameters and not parameters["text"].strip():
        raise ApiError("message text is empty")
    length = utf16_length(parameters.get("text", parameters.get("caption", "")))
    entities = parameters.get("entities", parameters.get("caption_entities", []))
    if len(entities) > 100:
        raise ApiError("entities past the first 100 would be dropped")
    if any(e["offset"] < 0 or e["length"] < 1 or e["offset"] + e["length"] > length for e in entities):
        raise ApiError("can't parse entities: an entity lies outside the text")
    _check_keyboard(parameters.get("reply_markup", {}).get("inline_keyboard", []))


def check_photo(photo):
    data = uploaded(photo, 10 * MB)
    try:
        with Image.open(io.BytesIO(data)) as image:
            image.load()
    except (UnidentifiedImageError, OSError):
        raise ApiError("IMAGE_PROCESS_FAILED") from None
    if sum(image.size) > 10_000 or max(image.size) > 20 * min(image.size):
        raise ApiError("PHOTO_INVALID_DIMENSIONS")
    return image.size


def check_voice(voice):
    data = uploaded(voice, 50 * MB)
    if not (
        (data.startswith(b"OggS") and b"OpusHead" in data[:64]) or data[:3] == b"ID3" or data[4:8] == b"ftyp"
    ):
        raise ApiError("a voice message is Ogg with Opus, MP3 or M4A")


def uploaded(file, limit):
    if not isinstance(file, Upload):
        raise ApiError("wrong file identifier/HTTP URL specified")
    if len(file.data) > limit:
        raise ApiError("Request Entity Too Large", 413)
    return file.data


def _check_keyboard(rows):
    buttons = [button for row in rows for button in row]
    if len(buttons) > 100 or any(len(row) > 8 for row in rows):
        raise ApiError("reply markup is too long")
    if any(len(button.keys() - _LOOKS) != 1 or not button["text"] for button in buttons):
        raise ApiError("an inline keyboard button needs a text and exactly one action")
