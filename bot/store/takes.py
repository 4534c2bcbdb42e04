"""The recordings that a class's students have let its teachers hear."""

from collections.abc import Collection
from datetime import UTC, datetime, timedelta

from sqlalchemy import ColumnElement, Select, delete, exists, func, or_, select
from sqlalchemy.ext.asyncio import AsyncSession

from bot.learning.takes import Take
from bot.messages import MediaType
from bot.store.class_models import Dispute, Homework, HomeworkTake, Member, Mention, Role
from bot.store.models import Attempt, Blob, OutboxRow

KEPT_AFTER_DUE = timedelta(days=7)


async def allow(session: AsyncSession, student: Member) -> None:
    """From their next take on."""
    if student.heard_after is None:
        last = await session.scalar(select(func.max(Attempt.id)).filter_by(person_id=student.person_id))
        student.heard_after = last or 0


async def forbid(session: AsyncSession, student: Member) -> None:
    if student.heard_after is not None:
        await delete_copies(session, student.class_id, student_id=student.person_id)
    student.heard_after = None
    of_class = select(Homework.id).filter_by(class_id=student.class_id)
    held = delete(HomeworkTake).filter_by(person_id=student.person_id)
    await session.execute(held.where(HomeworkTake.homework_id.in_(of_class)))


async def delete_copies(
    session: AsyncSession, class_id: int, *, student_id: int | None = None, teacher_id: int | None = None
) -> None:
    """Those made of the students' takes for the class's teachers, or only that student's or that teacher's.

    One may still be waiting to be sent. A file of donated takes is then made afresh.
    """

    def among(role: Role, person_id: int | None) -> Select[int]:
        everyone = select(Member.person_id).filter_by(class_id=class_id, role=role)
        return everyone if person_id is None else everyone.filter_by(person_id=person_id)

    copies = (
        select(OutboxRow.blob_id)
        .join(Mention, Mention.outbox_id == OutboxRow.id)
        .where(Mention.person_id.in_(among(Role.STUDENT, student_id)))
        .where(OutboxRow.person_id.in_(among(Role.TEACHER, teacher_id)))
        .where(
            OutboxRow.media_type.in_([MediaType.VOICE, MediaType.ARCHIVE]), OutboxRow.notice_kind.is_(None)
        )
    )
    await session.execute(delete(Blob).where(Blob.id.in_(copies)))


async def delete_donated_copies(session: AsyncSession, person_id: int) -> None:
    """The files of donated takes that hold one of theirs."""
    copies = select(OutboxRow.blob_id).join(Mention).where(Mention.person_id == person_id)
    await session.execute(
        delete(Blob).where(Blob.id.in_(copies.where(OutboxRow.media_type == MediaType.ARCHIVE)))
    )


async def audible(
    session: AsyncSession, class_id: int, people: Collection[int], attempt_id: int | None = None
) -> list[Take]:
    """Those that were made in the class and are still kept.

    One that went to another class's teacher is that teacher's to rule on.
    """
    columns = Attempt.id, Attempt.person_id, Member.name, Attempt.sentence_id, Attempt.activity, Attempt.score
    query = (
        select(*columns, Attempt.sounds, Dispute.upheld)
        .select_from(Attempt)
        .join(Member, Member.person_id == Attempt.person_id)
        .outerjoin(Dispute, Dispute.attempt_id == Attempt.id)
        .where(Member.class_id == class_id, Member.role == Role.STUDENT, Member.person_id.in_(people))
        .where(Attempt.class_id == class_id, Attempt.id > Member.heard_after, Attempt.blob_id.is_not(None))
        .where(or_(Dispute.id.is_(None), Dispute.class_id == class_id))
    )
    rows = await session.execute(query if attempt_id is None else query.where(Attempt.id == attempt_id))
    return [
        Take(
            row.id,
            row.person_id,
            row.name,
            row.sentence_id,
            row.activity,
            row.score,
            row.sounds or {},
            row.upheld is not None,
        )
        for row in rows
    ]


def hold(session: AsyncSession, attempt: Attempt, homework_id: int) -> None:
    if attempt.blob_id is not None:
        session.add(
            HomeworkTake(blob_id=attempt.blob_id, homework_id=homework_id, person_id=attempt.person_id)
        )


def is_held(now: datetime) -> ColumnElement[bool]:
    """Of a blob. Its last day has ended everywhere half a day after it has in UTC."""
    due_from = (now.astimezone(UTC) - timedelta(hours=12)).date() - KEPT_AFTER_DUE
    return exists().where(
        HomeworkTake.blob_id == Blob.id, HomeworkTake.homework_id == Homework.id, Homework.due_on >= due_from
    )
