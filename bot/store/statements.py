"""Statements for what every message runs. One that is built once, on a bare table, costs a third of one
that the ORM builds at each call. The session's objects do not learn of what it writes.
"""

from functools import cache
from typing import Any, TypeVar

from sqlalchemy import ColumnElement, Executable, Select, Table, bindparam, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.database import Inserter, inserter
from bot.store.models import Base

_Row = TypeVar("_Row", bound=Base)


def table_of(model: type[Base]) -> Table:
    return Base.metadata.tables[model.__tablename__]


def given(model: type[Base], *columns: str) -> list[ColumnElement[bool]]:
    """Each column equals the parameter of its name."""
    return [table_of(model).c[name] == bindparam(name) for name in columns]


def rows_by(model: type[_Row], *columns: str) -> Select[_Row]:
    return select(model).where(*given(model, *columns))


async def get(session: AsyncSession, model: type[_Row], *key: object) -> _Row | None:
    """By its primary key."""
    columns = table_of(model).primary_key.columns.keys()
    row: _Row | None = await session.scalar(_select(model), dict(zip(columns, key, strict=True)))
    return row


async def add(session: AsyncSession, model: type[Base], /, **values: Any) -> int:
    """Returns the new row's id."""
    return int((await session.execute(_insert(model), values)).scalar_one())


async def add_if_new(session: AsyncSession, model: type[Base], /, **values: Any) -> Any:
    """Returns the first column of the new row's key, or None if a unique key is taken."""
    return await session.scalar(_insert_if_new(inserter(session), model), values)


async def put(session: AsyncSession, model: type[Base], /, **values: Any) -> None:
    """A whole row, in place of any with its key."""
    await session.execute(_upsert(inserter(session), model), values)


@cache
def _select(model: type[Base]) -> Executable:
    return rows_by(model, *table_of(model).primary_key.columns.keys())


@cache
def _insert(model: type[Base]) -> Executable:
    table = table_of(model)
    return table.insert().returning(table.c.id)


@cache
def _insert_if_new(insert: Inserter, model: type[Base]) -> Executable:
    table = table_of(model)
    return insert(table).on_conflict_do_nothing().returning(*table.primary_key)


@cache
def _upsert(insert: Inserter, model: type[Base]) -> Executable:
    new = insert(table := table_of(model))
    changes = {column.name: new.excluded[column.name] for column in table.c if not column.primary_key}
    return new.on_conflict_do_update(index_elements=table.primary_key.columns, set_=changes)
