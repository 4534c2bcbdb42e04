"""Names the bot's messages by key, so that only `transcripts/` depends on their wording.

assert msg("result-below-best", best=90) in student.records(shop())
student.taps(msg("button-next"))
"""

import re
from pathlib import Path

from babel import Locale
from fluent.syntax import ast

from arabscore.languages import parsed
from bot import locales

wording = locales.Texts()
"""The Hebrew itself, for where only a string will do."""
_NOT_WITHIN_A_WORD = r"(?!(?<=\w)\w)"
_PARSED = {
    (path.parent.name, entry.id.name): entry.value
    for path in Path(locales.__file__).parent.glob("*/*.ftl")
    for entry in parsed(path.read_text(encoding="utf-8")).body
    if isinstance(entry, ast.Message)
}


def msg(key, language="he", /, **values):
    """Any wording of the message that has these values. A value may itself be a `msg`."""
    read = set()
    regex = _regex(_PARSED[language, key], language, values, read)
    assert values.keys() <= read, f"{key} has no use for {values.keys() - read}"
    assert regex.strip(".*"), f"{key} would match any text"
    return Wording(regex, f"msg({key!r}, {values})")


def short_date(day, month):
    return msg("short-date", day=day, month=month)


def lines(*parts):
    """Messages and plain texts, each on the line after the last."""
    return Wording("\n".join(map(_as_regex, parts)), f"lines{parts}")


class Wording:
    """Equals a text that is the message, and is `in` a `Text` or in `Buttons` that hold it."""

    def __init__(self, regex, name):
        self.regex, self._name = f"(?:{regex})", name

    def search(self, text):
        return next(self.find_all(text), None)

    def find_all(self, text):
        return re.finditer(_NOT_WITHIN_A_WORD + self.regex + _NOT_WITHIN_A_WORD, visible(text))

    def captured(self, text):
        """What stands for `NUMBER` or `WORDS` in each place where the text has the message."""
        return [found[found.lastindex] for found in self.find_all(text)]

    def __eq__(self, text):
        return isinstance(text, str) and re.fullmatch(self.regex, visible(text)) is not None

    def __or__(self, other):
        return Wording(f"{self.regex}|{_as_regex(other)}", f"{self} | {other!r}")

    def __add__(self, other):
        return Wording(self.regex + _as_regex(other), f"{self} + {other!r}")

    def __radd__(self, other):
        return Wording(_as_regex(other) + self.regex, f"{other!r} + {self}")

    def __repr__(self):
        return self._name


NUMBER, WORDS = Wording(r"(\d+)", "NUMBER"), Wording("(.+)", "WORDS")


class Text(str):
    """What a user reads. Where `str` takes a part, it takes a `msg` too."""

    def __contains__(self, part):
        return bool(part.search(self)) if isinstance(part, Wording) else super().__contains__(part)

    def count(self, part):
        return len([*part.find_all(self)]) if isinstance(part, Wording) else super().count(part)

    def startswith(self, part):
        return bool(re.match(part.regex, self)) if isinstance(part, Wording) else super().startswith(part)

    def endswith(self, part):
        return bool(re.search(rf"{_as_regex(part)}\Z", self))


class Buttons(dict):
    """Actions by label, where a label may be given as a `msg`."""

    def __init__(self, pairs):
        super().__init__((Text(label), action) for label, action in pairs)

    def __contains__(self, label):
        return label in list(self)

    def __getitem__(self, label):
        (action,) = [action for each, action in self.items() if label == each]
        return action

    def get(self, label):
        return self[label] if label in self else None  # noqa: SIM401


def visible(text):
    return Text(re.sub("[\u200f\u2068\u2069]", "", text))


def _as_regex(value):
    return value.regex if isinstance(value, Wording) else re.escape(visible(str(value)))


def _regex(node, language, values, read):
    """Adds to `read` the names of the values that it meets."""
    match node:
        case ast.Pattern():
            return "".join(_regex(part, language, values, read) for part in node.elements)
        case ast.Placeable():
            return _regex(node.expression, language, values, read)
        case ast.TextElement():
            return re.sub(r"(?<!\w)/[a-z]+", ".+", re.escape(node.value))  # WhatsApp has words for commands
        case ast.StringLiteral():
            return re.escape(node.parse()["value"])
        case ast.MessageReference():
            return _regex(_PARSED[language, node.id.name], language, values, read)
        case ast.VariableReference():
            read.add(name := node.id.name)
            return _as_regex(values[name]) if name in values else ".*"
        case ast.SelectExpression():
            read.add(name := node.selector.id.name)
            variants = _variants(node.variants, values.get(name), language)
            return f"(?:{'|'.join(_regex(each.value, language, values, read) for each in variants)})"
    raise NotImplementedError(node)


def _variants(variants, value, language):
    """The one that the value selects, or all of them for a value that is left open."""
    if value is None or isinstance(value, Wording):
        return variants
    by_key = {getattr(each.key, "name", None) or each.key.value: each for each in variants}
    plural = Locale(language).plural_form(value) if isinstance(value, int) else None
    return [by_key.get(str(value)) or by_key.get(plural) or next(each for each in variants if each.default)]
