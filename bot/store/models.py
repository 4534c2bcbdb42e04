"""The tables, but for those of classes and WhatsApp. A change here needs a migration."""

from datetime import UTC, date, datetime, time
from typing import Annotated, Any, ClassVar

from sqlalchemy import (
    JSON,
    BigInteger,
    DateTime,
    Dialect,
    ForeignKey,
    Index,
    Integer,
    MetaData,
    Text,
    TypeDecorator,
    UniqueConstraint,
    false,
    text,
    true,
)
from sqlalchemy.orm import DeclarativeBase, Mapped, mapped_column

from bot.learning.zones import DEFAULT_ZONE
from bot.locales import DEFAULT_LANGUAGE, LANGUAGES

# SQLite numbers rows by itself only in a column that is spelled INTEGER; it has 64 bits all the same.
_BIG = BigInteger().with_variant(Integer, "sqlite")
# Buttons name rows by id, so the id of a deleted row must not come back.
NO_ID_REUSE = {"sqlite_autoincrement": True}

Id = Annotated[int, mapped_column(primary_key=True)]
Count = Annotated[int, mapped_column(default=0, server_default="0")]
Owner = Annotated[int, mapped_column(ForeignKey("people.id", ondelete="CASCADE"))]
ClipKey = Annotated[int, mapped_column(ForeignKey("clips.id", ondelete="CASCADE"), primary_key=True)]
BlobId = Annotated[int | None, mapped_column(ForeignKey("blobs.id", ondelete="SET NULL"), index=True)]


def _unfinished(name: str) -> Index:
    """Without `done_at` among its columns, SQLite may prefer the index of all a person's rows."""
    where = text("done_at IS NULL")
    return Index(name, "person_id", "done_at", "id", sqlite_where=where, postgresql_where=where)


class UtcDateTime(TypeDecorator[datetime]):
    """Aware times in and out, although SQLite stores no zone."""

    impl = DateTime(timezone=True)
    cache_ok = True

    def process_bind_param(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.astimezone(UTC) if value else None

    def process_result_value(self, value: datetime | None, dialect: Dialect) -> datetime | None:
        return value.replace(tzinfo=UTC) if value and value.tzinfo is None else value


class InstalledLanguage(TypeDecorator[str]):
    """One that the operator has since removed is read as the default, and stays stored for its return."""

    impl = Text
    cache_ok = True

    def process_result_value(self, value: str | None, dialect: Dialect) -> str:
        return value if value in LANGUAGES else DEFAULT_LANGUAGE


class Base(DeclarativeBase):
    metadata = MetaData(
        naming_convention={
            "pk": "pk_%(table_name)s",
            "fk": "fk_%(table_name)s_%(column_0_name)s",
            "uq": "uq_%(table_name)s_%(column_0_N_name)s",
            "ix": "ix_%(table_name)s_%(column_0_N_name)s",
        }
    )
    type_annotation_map: ClassVar = {int: _BIG, str: Text, datetime: UtcDateTime, dict[str, Any]: JSON}


class Person(Base):
    __tablename__ = "people"
    __table_args__ = NO_ID_REUSE

    id: Mapped[Id]
    name: Mapped[str]
    language: Mapped[str] = mapped_column(InstalledLanguage)
    created_at: Mapped[datetime]
    gender: Mapped[str | None]
    """Is "masculine" or "feminine". None until they have said."""
    zone: Mapped[str] = mapped_column(server_default=DEFAULT_ZONE)
    streak: Mapped[int] = mapped_column(server_default="0")
    """As it stood on `practised_on`."""
    practised_on: Mapped[date | None]
    erased_at: Mapped[datetime | None] = mapped_column(index=True)
    """Set on the blank row that stands in for an erased person until their farewell is sent."""
    admitted: Mapped[bool] = mapped_column(server_default=true())
    """False for a stranger to an invite-only bot."""


class Alias(Base):
    """One id by which a channel knows a person, and where to write to them."""

    __tablename__ = "aliases"
    __table_args__ = (Index(None, "person_id"),)

    channel: Mapped[str] = mapped_column(primary_key=True)
    alias: Mapped[str] = mapped_column(primary_key=True)
    person_id: Mapped[Owner]
    chat: Mapped[str]
    blocked_at: Mapped[datetime | None]
    retired_at: Mapped[datetime | None]
    """When the person gave up this phone number. Anything sent from it later is someone else's."""


class Blob(Base):
    """A recording or a picture."""

    __tablename__ = "blobs"
    __table_args__ = (Index(None, "person_id"), NO_ID_REUSE)

    id: Mapped[Id]
    person_id: Mapped[Owner]
    expires_at: Mapped[datetime] = mapped_column(index=True)
    data: Mapped[bytes]


class TakeCopy(Base):
    """A voice note holds a take, and must not outlive it."""

    __tablename__ = "take_copies"

    id: Mapped[Id]
    blob_id: Mapped[int] = mapped_column(ForeignKey("blobs.id", ondelete="CASCADE"), index=True)
    take_id: Mapped[BlobId]
    """Null once the take is deleted, for whatever reason."""
    without_take: Mapped[bytes | None]
    """What the note then becomes. With none it is deleted."""


class InboxRow(Base):
    __tablename__ = "inbox"
    __table_args__ = (
        UniqueConstraint("channel", "chat", "message_id"),
        Index(None, "person_id"),
        _unfinished("ix_inbox_open"),
        NO_ID_REUSE,
    )

    id: Mapped[Id]
    person_id: Mapped[Owner]
    channel: Mapped[str]
    chat: Mapped[str]
    message_id: Mapped[str]
    kind: Mapped[str]
    message: Mapped[dict[str, Any]]
    blob_id: Mapped[BlobId]
    received_at: Mapped[datetime]
    done_at: Mapped[datetime | None]
    tries: Mapped[Count]
    """That failed."""
    not_before: Mapped[datetime | None]
    crashes: Mapped[Count]
    """How often a process died while answering it."""


class OutboxRow(Base):
    __tablename__ = "outbox"
    __table_args__ = (
        Index(None, "channel", "chat", "position"),
        Index(None, "channel", "chat", "message_id"),
        Index(None, "person_id"),
        _unfinished("ix_outbox_open"),
        NO_ID_REUSE,
    )

    id: Mapped[Id]
    person_id: Mapped[Owner]
    channel: Mapped[str]
    chat: Mapped[str]
    reply: Mapped[dict[str, Any]]
    """Without its media, which is a blob or a clip."""
    media_type: Mapped[str | None]
    blob_id: Mapped[BlobId]
    clip_id: Mapped[int | None] = mapped_column(ForeignKey("clips.id", ondelete="SET NULL"), index=True)
    opens_prompt: Mapped[bool]
    notice_kind: Mapped[str | None]
    created_at: Mapped[datetime]
    expires_at: Mapped[datetime]
    done_at: Mapped[datetime | None]
    failure: Mapped[str | None]
    """Why the reply was dropped, or `outbox.HELD`. None for one that was sent."""
    message_id: Mapped[str | None]
    position: Mapped[int | None]
    tries: Mapped[Count]
    """That failed."""
    not_before: Mapped[datetime | None]
    retry_at: Mapped[datetime | None] = mapped_column(index=True)
    """When to reopen it."""


class AlertDay(Base):
    """A day on which the operator has been told of this cause."""

    __tablename__ = "alert_days"

    cause: Mapped[str] = mapped_column(primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)


class Attempt(Base):
    """A recording that got a score."""

    __tablename__ = "attempts"
    __table_args__ = (
        Index(None, "person_id", "sentence_id"),
        Index(None, "person_id", "created_at"),
        NO_ID_REUSE,
    )

    id: Mapped[Id]
    person_id: Mapped[Owner]
    inbox_id: Mapped[int | None] = mapped_column(ForeignKey("inbox.id", ondelete="SET NULL"), unique=True)
    blob_id: Mapped[BlobId]
    channel: Mapped[str | None]
    """That the recording came by. None in an old attempt whose recording was already gone."""
    class_id: Mapped[int | None]
    """The person's current class then, which may have closed. No other class's teachers hear it unasked."""
    activity: Mapped[str]
    sentence_id: Mapped[str]
    model: Mapped[str]
    verdict: Mapped[str]
    score: Mapped[int]
    result: Mapped[dict[str, Any]]
    created_at: Mapped[datetime]
    best_before: Mapped[int | None]
    """None for the first at its sentence."""
    sounds: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """The scores of each consonant, so that a summary need not read the results."""
    lowered: Mapped[bool] = mapped_column(server_default=false(), default=False)
    """A teacher took down the score of a take that was not excellent."""
    overruled: Mapped[bool] = mapped_column(server_default=false(), default=False)
    """A teacher ruled against the verdict: right though it was not excellent, or wrong though it was."""


class ActivityState(Base):
    """Where a person is in one activity, in that activity's own terms."""

    __tablename__ = "activity_states"

    person_id: Mapped[Owner] = mapped_column(primary_key=True)
    activity: Mapped[str] = mapped_column(primary_key=True)
    state: Mapped[dict[str, Any]]


class StandingRow(Base):
    """A `Standing`, kept up with each attempt so that nothing has to read the attempts again."""

    __tablename__ = "standings"
    __table_args__ = (Index(None, "person_id", "due_on"),)

    person_id: Mapped[Owner] = mapped_column(primary_key=True)
    sentence_id: Mapped[str] = mapped_column(primary_key=True)
    best: Mapped[int]
    due_on: Mapped[date]
    tried_on: Mapped[date]
    mastered: Mapped[bool]
    reviewed_on: Mapped[date | None]
    failed_reviews: Mapped[int]
    rests_until: Mapped[date | None]
    blocker: Mapped[str | None]
    blocker_best: Mapped[int | None]
    stability: Mapped[float | None]
    difficulty: Mapped[float | None]
    echoed: Mapped[bool] = mapped_column(server_default=false())
    known: Mapped[bool] = mapped_column(server_default=false())


class SoundDayRow(Base):
    """How one consonant went in one person's attempts of one local day."""

    __tablename__ = "sound_days"

    person_id: Mapped[Owner] = mapped_column(primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)
    sound: Mapped[str] = mapped_column(primary_key=True)
    said: Mapped[int]
    flagged: Mapped[int]
    points: Mapped[float]


class Schedule(Base):
    """When an activity next writes to a person unasked. `kind` is the activity's name."""

    __tablename__ = "schedules"

    person_id: Mapped[Owner] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    at: Mapped[time]
    quiet_days: Mapped[list[int]] = mapped_column(JSON)
    shabbat: Mapped[bool]
    paused: Mapped[bool]
    ignored: Mapped[int]
    """Reminders sent since the person last wrote."""
    next_at: Mapped[datetime | None] = mapped_column(index=True)
    weekday: Mapped[int | None]
    """Makes it weekly. Monday is 0."""


class NoticeDay(Base):
    """A local day on which a schedule has had its one message."""

    __tablename__ = "notice_days"

    person_id: Mapped[Owner] = mapped_column(primary_key=True)
    kind: Mapped[str] = mapped_column(primary_key=True)
    day: Mapped[date] = mapped_column(primary_key=True)


class VoiceConsent(Base):
    """A speaker's agreement that the operator share their recordings of the course."""

    __tablename__ = "voice_consents"

    person_id: Mapped[Owner] = mapped_column(primary_key=True)
    key: Mapped[str] = mapped_column(unique=True)
    """Names their pack wherever it goes."""
    credit: Mapped[str]
    licence: Mapped[str]
    statement: Mapped[str]
    """The words that they agreed to."""
    given_on: Mapped[date]


class VoicePack(Base):
    """One speaker's recordings of the course, installed for every student."""

    __tablename__ = "voice_packs"
    __table_args__ = NO_ID_REUSE

    id: Mapped[Id]
    key: Mapped[str] = mapped_column(unique=True)
    credit: Mapped[str]
    licence: Mapped[str]
    consent: Mapped[str]
    person_id: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), index=True)
    """The speaker, if they recorded it with this bot."""


class Clip(Base):
    """What one voice made of some words. But for a teacher's or a pack's, it can be made again."""

    __tablename__ = "clips"
    __table_args__ = (UniqueConstraint("speech_key", "voice"), NO_ID_REUSE)

    id: Mapped[Id]
    speech_key: Mapped[str]
    voice: Mapped[str]
    data: Mapped[bytes]
    person_id: Mapped[int | None] = mapped_column(ForeignKey("people.id", ondelete="CASCADE"), index=True)
    """The teacher who recorded it."""
    pack_id: Mapped[int | None] = mapped_column(ForeignKey("voice_packs.id", ondelete="CASCADE"), index=True)


class ClipRef(Base):
    """A platform's id for a clip, which saves uploading it again."""

    __tablename__ = "clip_refs"

    clip_id: Mapped[ClipKey]
    channel: Mapped[str] = mapped_column(primary_key=True)
    ref: Mapped[str]


class ClipCheck(Base):
    """What the scorer made of a synthetic clip."""

    __tablename__ = "clip_checks"

    clip_id: Mapped[ClipKey]
    checker: Mapped[str] = mapped_column(primary_key=True)
    contrast: Mapped[str] = mapped_column(primary_key=True)
    faults: Mapped[list[str]] = mapped_column(JSON)
    """Empty if it passed."""


class BaselineRow(Base):
    __tablename__ = "baselines"

    clip_id: Mapped[ClipKey]
    model: Mapped[str] = mapped_column(primary_key=True)
    baseline: Mapped[dict[str, Any] | None] = mapped_column(JSON(none_as_null=True))
    """None where the model did not hear the clip well enough to trust it."""
