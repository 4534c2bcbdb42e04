"""The tables of classes. A change here needs a migration."""

from datetime import date, datetime
from enum import StrEnum
from typing import Annotated, Any

from sqlalchemy import JSON, ForeignKey, Index, UniqueConstraint, false
from sqlalchemy.orm import Mapped, mapped_column

from bot.store.models import NO_ID_REUSE, Base, BlobId, Id, Owner

InClass = Annotated[int, mapped_column(ForeignKey("classes.id", ondelete="CASCADE"))]
Variants = Annotated[list[list[str]] | None, mapped_column(JSON(none_as_null=True))]


class Role(StrEnum):
    TEACHER = "teacher"
    STUDENT = "student"
    WAITING = "waiting"
    """For a teacher to let them in."""
    BARRED = "barred"
    """Removed by a teacher. The code that they know no longer lets them in."""
    FORMER = "former"
    """A student who left or was removed. The gradebook keeps what they did until then."""


class ClassRow(Base):
    __tablename__ = "classes"
    __table_args__ = NO_ID_REUSE

    id: Mapped[Id]
    name: Mapped[str]
    code: Mapped[str] = mapped_column(unique=True)
    teacher_code: Mapped[str | None] = mapped_column(unique=True)
    """Lets one co-teacher in."""
    roster: Mapped[list[str]] = mapped_column(JSON)
    off: Mapped[list[str]] = mapped_column(JSON)
    """The scorer's toggles that are switched off."""
    admits_by_tap: Mapped[bool] = mapped_column(server_default=false())
    """From a removal until the code is replaced, each newcomer waits for a teacher."""
    pass_mark: Mapped[int | None]
    """That new homework gets."""


class Member(Base):
    """A teacher may be a student of their own class too. The teacher with the lowest id leads it."""

    __tablename__ = "members"
    __table_args__ = (
        UniqueConstraint("class_id", "person_id", "role"),
        Index(None, "person_id"),
        NO_ID_REUSE,
    )

    id: Mapped[Id]
    class_id: Mapped[InClass]
    person_id: Mapped[Owner]
    role: Mapped[str]
    name: Mapped[str]
    current: Mapped[bool]
    """Of a person's classes, the one whose texts, voices and rules they get."""
    joined_at: Mapped[datetime]
    left_at: Mapped[datetime | None]
    absences: Mapped[list[list[str]]] = mapped_column(JSON, server_default="[]", default=list)
    """For each return to the class, when they had left and when they came back, in ISO 8601."""
    heard_after: Mapped[int | None]
    """The id of their last attempt before they agreed that the teachers may listen. None until they do."""
    is_asked: Mapped[bool] = mapped_column(server_default=false(), default=False)
    """Whether they have had that question."""


class KnownName(Base):
    """A name by which a teacher has known a student, kept so that /forget can find it in their messages."""

    __tablename__ = "known_names"
    __table_args__ = (Index(None, "person_id"), NO_ID_REUSE)

    id: Mapped[Id]
    person_id: Mapped[Owner]
    teacher_id: Mapped[int] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), index=True)
    class_id: Mapped[int] = mapped_column(index=True)
    """Of a class that may have closed."""
    name: Mapped[str]


class TextRow(Base):
    """A teacher's own sentences."""

    __tablename__ = "texts"
    __table_args__ = (Index(None, "person_id"), NO_ID_REUSE)

    id: Mapped[Id]
    person_id: Mapped[Owner]
    title: Mapped[str]
    sentences: Mapped[str]
    """The JSON of an `OwnText`."""


class ClassText(Base):
    __tablename__ = "class_texts"

    class_id: Mapped[InClass] = mapped_column(primary_key=True)
    text_id: Mapped[int] = mapped_column(
        ForeignKey("texts.id", ondelete="CASCADE"), primary_key=True, index=True
    )


class WordingRow(Base):
    """A class's version of a sentence. It is deleted once both its class and its author are gone."""

    __tablename__ = "wordings"
    __table_args__ = (UniqueConstraint("class_id", "sentence_id"), NO_ID_REUSE)

    id: Mapped[Id]
    class_id: Mapped[int | None] = mapped_column(ForeignKey("classes.id", ondelete="SET NULL"))
    person_id: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="SET NULL"), index=True)
    """Who changed it last, and can bring it to their other classes."""
    sentence_id: Mapped[str]
    hidden: Mapped[bool]
    masculine: Mapped[Variants]
    """Each is as `stored_wordings` writes it. None keeps the course's."""
    feminine: Mapped[Variants]


class Homework(Base):
    """A unit that is set again gets another row, so that the gradebook keeps the first."""

    __tablename__ = "homework"
    __table_args__ = (Index(None, "class_id", "due_on"), NO_ID_REUSE)

    id: Mapped[Id]
    class_id: Mapped[InClass]
    unit_id: Mapped[str]
    set_on: Mapped[date]
    due_on: Mapped[date]
    is_planned: Mapped[bool] = mapped_column(server_default=false(), default=False)
    """Students learn of it only when the day of `set_on` has come."""
    pass_mark: Mapped[int | None]
    items: Mapped[list[str] | None] = mapped_column(JSON(none_as_null=True))
    """The sentences that it asked for when it fell due. None until then."""


class HomeworkTake(Base):
    """A recording that the teachers may hear. It outlives its expiry until a week after the due date."""

    __tablename__ = "homework_takes"

    blob_id: Mapped[int] = mapped_column(ForeignKey("blobs.id", ondelete="CASCADE"), primary_key=True)
    homework_id: Mapped[int] = mapped_column(
        ForeignKey("homework.id", ondelete="CASCADE"), primary_key=True, index=True
    )
    person_id: Mapped[Owner] = mapped_column(index=True)


class Dispute(Base):
    """A take that waits for a teacher's ruling, or has had one, asked for or not.

    Its recording outlives its expiry while it is undecided, or `shared`.
    """

    __tablename__ = "disputes"
    __table_args__ = (Index(None, "class_id", "upheld"), Index(None, "person_id"), NO_ID_REUSE)

    id: Mapped[Id]
    class_id: Mapped[InClass]
    person_id: Mapped[Owner]
    attempt_id: Mapped[int] = mapped_column(ForeignKey("attempts.id", ondelete="CASCADE"), unique=True)
    blob_id: Mapped[BlobId]
    shared: Mapped[bool]
    """The student agreed that the recording be kept and used to improve the model."""
    upheld: Mapped[bool | None]
    """Whether it was said right."""
    said: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """What the teacher heard, by the sound's place among all those of the result."""


class FloorRow(Base):
    __tablename__ = "floors"
    __table_args__ = (Index(None, "class_id"), NO_ID_REUSE)

    id: Mapped[Id]
    class_id: Mapped[InClass]
    expected: Mapped[str]
    heard: Mapped[str]
    floor: Mapped[int]
    sentence_id: Mapped[str | None]
    """None for every sentence."""


class Announcement(Base):
    """Its words are in its recipients' replies."""

    __tablename__ = "announcements"
    __table_args__ = (Index(None, "class_id"), Index(None, "person_id"), NO_ID_REUSE)

    id: Mapped[Id]
    class_id: Mapped[InClass]
    person_id: Mapped[Owner]
    sent_at: Mapped[datetime]


class Recipient(Base):
    __tablename__ = "recipients"

    announcement_id: Mapped[int] = mapped_column(
        ForeignKey("announcements.id", ondelete="CASCADE"), primary_key=True
    )
    person_id: Mapped[Owner] = mapped_column(primary_key=True, index=True)
    outbox_id: Mapped[int | None] = mapped_column(ForeignKey("outbox.id", ondelete="CASCADE"), index=True)
    """None for one who had blocked the bot."""


class Mention(Base):
    """A reply to one person that holds another's name, results or voice, and is erased with them."""

    __tablename__ = "mentions"

    outbox_id: Mapped[int] = mapped_column(ForeignKey("outbox.id", ondelete="CASCADE"), primary_key=True)
    person_id: Mapped[Owner] = mapped_column(primary_key=True, index=True)


class Guess(Base):
    """A wrong code. It names no person, or erasing oneself would be a way to guess on."""

    __tablename__ = "guesses"

    id: Mapped[Id]
    sender: Mapped[str] = mapped_column(index=True)
    """A hash of the sender's address."""
    at: Mapped[datetime] = mapped_column(index=True)
