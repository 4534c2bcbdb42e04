"""The languages of tips and pictures. Each is a folder of Fluent files, named by its two-letter code."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import babel.localedata
from fluent.runtime import FluentBundle
from fluent.syntax import FluentParser
from fluent.syntax.ast import Resource

from arabscore.errors import DataError
from arabscore.phonology.translit import Script

DEFAULT_LANGUAGE = "he"

_roots = [Path(__file__).parent]


@dataclass(frozen=True)
class Language:
    code: str
    name: str
    """In its own words."""
    rtl: bool
    script: Script
    """Of the transliteration."""
    fallbacks: tuple[str, ...]
    """The languages that supply what this one lacks, in order."""

    def has(self, key: str) -> bool:
        """Of its own."""
        return _bundle(self.code).has_message(key)

    def text(self, key: str, /, **values: str | int) -> str:
        """An unknown key or a missing value raises `LookupError`."""
        having = (code for code in (self.code, *self.fallbacks) if _bundle(code).has_message(key))
        return _formatted(next(having, self.code), key, values)


def add_languages(root: Path) -> None:
    """Each folder in `root` is a new language, or more texts for a known one."""
    _roots.append(root)
    for cached in (language_codes, language_of, _bundle):
        cached.cache_clear()


@cache
def language_codes() -> tuple[str, ...]:
    """The default first."""
    found = {path.parent.name for root in _roots for path in root.glob("*/*.ftl")}
    if unknown := sorted(
        c for c in found if not (re.fullmatch("[a-z]{2}", c) and babel.localedata.exists(c))
    ):
        raise DataError(f"A language's folder is named by its two-letter code, not {', '.join(unknown)}.")
    return (DEFAULT_LANGUAGE, *sorted(found - {DEFAULT_LANGUAGE}))


@cache
def language_of(code: str) -> Language:
    """Raises DataError, naming all that its folder fails to say about it."""
    if code not in language_codes():
        raise DataError(f"language must be {' or '.join(language_codes())}.")
    name, direction, script, fallback = (
        _formatted(code, key, {}) if _bundle(code).has_message(key) else ""
        for key in ("language-name", "language-direction", "language-script", "language-fallback")
    )
    allowed = {
        "language-direction": (direction, ("ltr", "rtl")),
        "language-script": (script, tuple(Script)),
        "language-fallback": (fallback or DEFAULT_LANGUAGE, language_codes()),
    }
    problems = [] if name else ["language-name is missing"]
    problems += [
        f"{key} must be {' or '.join(of)}" for key, (value, of) in allowed.items() if value not in of
    ]
    if problems:
        raise DataError(f"The language {code}: {'; '.join(problems)}.")
    fallbacks = (each for each in dict.fromkeys((fallback, DEFAULT_LANGUAGE)) if each not in ("", code))
    return Language(code, name, direction == "rtl", Script(script), tuple(fallbacks))


@cache
def parsed(source: str) -> Resource:
    """Of a Fluent file. Nothing reads the place of each part, which is much of the parser's work."""
    return FluentParser(with_spans=False).parse(source)


def _formatted(code: str, key: str, values: Mapping[str, str | int]) -> str:
    bundle = _bundle(code)
    pattern = bundle.get_message(key).value
    assert pattern is not None
    formatted, errors = bundle.format_pattern(pattern, dict(values))
    if errors:
        raise LookupError(f"{key}: {errors[0]}")
    return str(formatted)


@cache
def _bundle(code: str) -> FluentBundle:
    # Fluent would isolate every placeable, Hebrew ones too, and each mark counts against a caption's limit.
    bundle = FluentBundle([code], use_isolating=False)
    for root in _roots:
        for path in sorted((root / code).glob("*.ftl")):
            bundle.add_resource(parsed(path.read_text(encoding="utf-8")))
    return bundle
