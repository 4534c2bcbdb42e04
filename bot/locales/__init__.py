"""Every sentence that a user reads: a folder of Fluent files for each language."""

from functools import cache
from pathlib import Path

from fluent.runtime import FluentBundle, FluentResource

from bot.locales.direction import right_to_left
from bot.messages import Line

DEFAULT_LANGUAGE = "he"
LANGUAGES = ("he", "en")
_RIGHT_TO_LEFT = {"he"}
_LONG_VALUE = 1000
"""Fluent refuses a part of over 2,500 characters, such as a large class's names, so those go in after it."""


class Texts:
    """The sentences of one language. Any of them may select on the reader's `$gender`."""

    def __init__(self, language: str = DEFAULT_LANGUAGE, gender: str | None = None) -> None:
        self.language = language
        self.direction = "rtl" if language in _RIGHT_TO_LEFT else "ltr"
        self._reader: dict[str, str | int] = {"gender": gender or "unknown"}

    def __call__(self, key: str, /, **values: str | int) -> str:
        """The bare sentence. An unknown key or a missing value raises `LookupError`."""
        bundle = _bundle(self.language)
        pattern = bundle.get_message(key).value
        assert pattern is not None
        marks = {name: f"\0{name}\0" for name, value in values.items() if len(str(value)) > _LONG_VALUE}
        formatted, errors = bundle.format_pattern(pattern, self._reader | values | marks)
        if errors:
            raise LookupError(f"{key}: {errors[0]}")
        text = str(formatted)
        for name, mark in marks.items():
            text = text.replace(mark, str(values[name]))
        return text

    def lines(self, key: str, /, *, strong: bool = False, **values: str | int) -> list[Line]:
        """The sentence as lines of a message, each held in the language's direction."""
        lines = self(key, **values).split("\n")
        if self.direction == "rtl":
            lines = [right_to_left(line) for line in lines]
        return [Line(line, strong) for line in lines]


@cache
def _bundle(language: str) -> FluentBundle:
    # Fluent would isolate every placeable, Hebrew ones too, and each mark counts against a caption's limit.
    bundle = FluentBundle([language], use_isolating=False)
    for path in sorted((Path(__file__).parent / language).glob("*.ftl")):
        bundle.add_resource(FluentResource(path.read_text(encoding="utf-8")))
    return bundle
