"""What teachers add to the course, and the floors of their classes."""

from collections.abc import Sequence

from sqlalchemy import delete, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.store.class_models import ClassText, FloorRow, TextRow
from bot.store.statements import given, rows_by

_TEXTS = (
    select(TextRow).join(ClassText).where(*given(ClassText, "class_id")).order_by(ClassText.text_id.desc())
)
_FLOORS = rows_by(FloorRow, "class_id").order_by(FloorRow.id)


async def add_text(session: AsyncSession, person_id: int, title: str, sentences: str) -> int:
    row = TextRow(person_id=person_id, title=title, sentences=sentences)
    session.add(row)
    await session.flush()
    return row.id


async def texts(session: AsyncSession, class_id: int) -> Sequence[TextRow]:
    """The newest first."""
    return (await session.scalars(_TEXTS, {"class_id": class_id})).all()


async def text_to_change(session: AsyncSession, text_id: int) -> TextRow | None:
    """Locked, since a co-teacher may be changing it too."""
    return await session.get(TextRow, text_id, with_for_update=True, populate_existing=True)


async def classes_with(session: AsyncSession, text_id: int) -> set[int]:
    return set(await session.scalars(select(ClassText.class_id).filter_by(text_id=text_id)))


async def titles_by(session: AsyncSession, person_id: int) -> dict[int, str]:
    query = select(TextRow.id, TextRow.title).filter_by(person_id=person_id).order_by(TextRow.id.desc())
    return {row.id: row.title for row in await session.execute(query)}


async def share_text(session: AsyncSession, class_id: int, text_id: int) -> None:
    await session.merge(ClassText(class_id=class_id, text_id=text_id))


async def withdraw_text(session: AsyncSession, class_id: int, text_id: int) -> None:
    """A text that no class has any more is deleted."""
    await session.execute(delete(ClassText).filter_by(class_id=class_id, text_id=text_id))
    if await session.scalar(select(ClassText.class_id).filter_by(text_id=text_id).limit(1)) is None:
        await session.execute(delete(TextRow).filter_by(id=text_id))


async def floors(session: AsyncSession, class_id: int) -> Sequence[FloorRow]:
    return (await session.scalars(_FLOORS, {"class_id": class_id})).all()
