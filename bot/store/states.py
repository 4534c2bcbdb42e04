"""Where each person is in each activity, kept as JSON and read as a dataclass."""

from collections.abc import Callable
from functools import cache
from typing import Any, Generic, TypeVar

from pydantic import TypeAdapter
from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.models import ActivityState
from bot.store.statements import given, put, table_of

_T = TypeVar("_T")

_adapter_of: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)

_OWN = given(ActivityState, "person_id", "activity")
_FIND = select(table_of(ActivityState).c.state).where(*_OWN)
_CLEAR = table_of(ActivityState).delete().where(*_OWN)


class State(Generic[_T]):
    """The name and the fields are in stored rows: a new field needs a default, and a new name a migration."""

    def __init__(self, name: str, shape: type[_T]) -> None:
        self.name = name
        self._shape = shape
        self._adapter: TypeAdapter[_T] = _adapter_of(shape)

    async def find(self, session: AsyncSession, person_id: int) -> _T | None:
        state = await session.scalar(_FIND, {"person_id": person_id, "activity": self.name})
        return self._adapter.validate_python(state) if state else None

    async def load(self, session: AsyncSession, person_id: int) -> _T:
        """With nothing stored, the dataclass's defaults."""
        return await self.find(session, person_id) or self._shape()

    async def save(self, session: AsyncSession, person_id: int, value: _T) -> None:
        state = self._adapter.dump_python(value, mode="json", by_alias=True)
        await put(session, ActivityState, person_id=person_id, activity=self.name, state=state)

    async def clear(self, session: AsyncSession, person_id: int) -> None:
        await session.execute(_CLEAR, {"person_id": person_id, "activity": self.name})
