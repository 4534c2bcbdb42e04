"""A conversation with which many tests begin is held once. The others get what it left behind."""

import sqlite3
from contextlib import closing
from copy import copy

from bot.store.database import is_sqlite

_outcomes = {}


async def held_once(school, conversation):
    """Like `await conversation(school)`, which must return plain data. On PostgreSQL it is always held."""
    if not is_sqlite(school.url):
        return await conversation(school)
    with closing(sqlite3.connect(school.url.database)) as database:
        setup = school.course, school.now, school.teacher_code, *school.voices
        key = conversation, hash(database.serialize()), setup
        if key in _outcomes:
            return _outcomes[key].restore(school, database)
        value = await conversation(school)
        _outcomes[key] = _Outcome(school, database, value)
        return value


class _Outcome:
    def __init__(self, school, database, value):
        self._value, self._now, self._random = value, school.now, school.random.getstate()
        self._position = school.position
        self._pupils = {name: _own(vars(pupil)) for name, pupil in school.pupils.items()}
        self._database = sqlite3.connect(":memory:")
        database.backup(self._database)

    def restore(self, school, database):
        self._database.backup(database)
        school.now, school.position = self._now, self._position
        school.random.setstate(self._random)
        for name, attributes in self._pupils.items():
            vars(school.pupil(name)).update(_own(attributes))
        return copy(self._value)


def _own(attributes):
    return {name: copy(value) for name, value in attributes.items() if name != "_school"}
