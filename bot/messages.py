"""What passes between the channels and the tutor. Nothing here belongs to one platform."""

from collections.abc import Awaitable, Callable, Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import date, datetime
from enum import StrEnum
from typing import Protocol

from arabscore.phonology.phrase import Variant
from arabscore.pictures import Grid, SoundHistory

MAX_FILE_MB = 20
"""Telegram gives a bot no larger file."""
MAX_FILE_BYTES = MAX_FILE_MB * 1024 * 1024
DEFAULT_STORAGE_MB = 200
"""For each person."""
MAX_CAPTION = 1024
"""The longest text that shares one message with a picture, on Telegram and on WhatsApp alike."""
MAX_ACTION_BYTES = 64
MAX_CHOICES = 10
"""The rows of a list on WhatsApp, and about what a phone's screen holds."""

Clock = Callable[[], datetime]


class Kind(StrEnum):
    TEXT = "text"
    TAP = "tap"
    AUDIO = "audio"
    TABLE = "table"
    """A spreadsheet, a Word document or a text file."""
    OTHER = "other"
    """A sticker, a photo, any other document, and the like."""


@dataclass(frozen=True)
class Attachment:
    ref: str
    """What the channel needs to download the file."""
    size: int | None = None
    name: str | None = None
    mime: str | None = None

    @property
    def is_table(self) -> bool:
        """Formats that cannot be read count too, so that the sender is told how to save the file."""
        suffixes = (".csv", ".tsv", ".txt", ".xlsx", ".xlsm", ".xls", ".ods", ".numbers", ".docx", ".doc")
        types = ("text/csv", "text/comma", "text/tab", "application/vnd.ms-excel", "application/msword")
        mime = self.mime or ""
        is_office = "spreadsheet" in mime or "wordprocessingml" in mime
        return (self.name or "").lower().endswith(suffixes) or mime.startswith(types) or is_office

    @property
    def may_be_audio(self) -> bool:
        """The type and the name are only the sender's claims, so any doubt is left to the decoder."""
        suffixes = (".aac", ".amr", ".flac", ".m4a", ".mp3", ".mp4", ".oga", ".ogg", ".opus", ".wav", ".webm")
        types = ("audio/", "video/", "application/ogg", "application/octet-stream")
        return not self.mime or self.mime.startswith(types) or (self.name or "").lower().endswith(suffixes)


@dataclass(frozen=True)
class Incoming:
    channel: str
    chat: str
    message_id: str
    """Unique in its chat: a message that comes again with the same id is dropped."""
    aliases: tuple[str, ...]
    """Every id by which the channel knows the sender."""
    kind: Kind
    position: int
    """Orders the chat's messages, ours and theirs, as the sender's screen does."""
    name: str = ""
    text: str = ""
    """What was typed, or the action of the button that was tapped."""
    quotes: str | None = None
    attachment: Attachment | None = None
    sent_at: datetime | None = None
    """By the platform's clock. None where it gives no time, as for a tap on Telegram."""
    onward: str = ""
    """Set once its handler has run and led on to this action, which is still owed. See `Turn.follow`."""


@dataclass(frozen=True)
class Line:
    """Plain text, never markup. Emphasis is by whole lines, which every channel can show."""

    text: str = ""
    strong: bool = False


@dataclass(frozen=True)
class Choice:
    label: str
    action: str
    """Comes back as the text of a tap."""
    wide: bool = False
    """Takes a row of its own, where a channel has rows."""

    def __post_init__(self) -> None:
        if not 0 < len(self.action.encode()) <= MAX_ACTION_BYTES:
            raise ValueError(f"an action has 1 to {MAX_ACTION_BYTES} bytes: {self.action!r}")


@dataclass(frozen=True)
class Prompt:
    """Something that the student was asked: the activity that asked, and its own name for the item."""

    activity: str
    item: str
    aside: bool = False
    """Takes typed text only, and leaves recordings to the prompt before it."""


class MediaType(StrEnum):
    PICTURE = "image/png"
    VOICE = "audio/ogg"
    SHEET = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
    ARCHIVE = "application/zip"
    JSON = "application/json"


@dataclass(frozen=True)
class Media:
    type: MediaType
    data: bytes
    ref: str | None = None
    """The channel's id for the same file from an earlier send. It may have gone stale."""
    passing: bool = False
    """It is kept only while it may still be delivered."""
    takes: tuple[int | None, ...] = ()
    """The blobs of the recordings that it holds, and must not outlive."""
    without_take: bytes | None = None
    """What is kept in its place once its take is gone. The reply then loses its last line, on the take."""


@dataclass(frozen=True)
class Excerpt:
    """A stretch of one of the student's own recordings."""

    blob_id: int
    start_s: float
    end_s: float


@dataclass(frozen=True)
class Speech:
    """Words for the model voice to say."""

    arabic: str
    ipa: str
    slow: bool = False
    after: Excerpt | None = None
    """Played first, in the same voice note."""
    must_pass: bool = False
    """A synthetic clip that fails the check is left out. Otherwise it goes with a warning."""
    contrast: str = ""
    """The IPA of a near word that the clip must not be taken for."""
    by_ear: bool = False
    """Its words are not shown, so a warning points to the hint and not to the transliteration."""
    second_voice: bool = False
    """The other speaker of a dialogue, for whom a synthetic voice is pitched higher."""

    @property
    def contrasted(self) -> Variant | None:
        return Variant.parse(self.arabic, self.contrast) if self.contrast else None


Speeches = tuple[Speech, ...]
"""An example that needs a clip of each."""


@dataclass(frozen=True)
class Chart:
    sounds: tuple[SoundHistory, ...]
    today: date
    title: str = ""
    """For a chart of someone else's."""


@dataclass(frozen=True)
class Invitation:
    """Becomes the channel's link for joining with this code, and a QR picture of it."""

    code: str


@dataclass(frozen=True)
class Archive:
    """One part of an export: of the reader's own data, or of the recordings donated to a class."""

    spans: dict[str, tuple[int, int]]
    """For each table, the lowest and the highest id of the files in this part."""
    is_first: bool
    class_id: int | None = None

    def holds(self, table: str, id: int) -> bool:
        return table in self.spans and self.spans[table][0] <= id <= self.spans[table][1]


@dataclass(frozen=True)
class Replay:
    """One of the reader's own recordings, whole."""

    blob_id: int


Makeable = Speech | Chart | Grid | Invitation | Archive | Replay


@dataclass(frozen=True)
class Notice:
    """Marks a reply that nobody asked for. It waits behind answers, and is dropped once stale."""

    kind: str
    expires_at: datetime
    not_before: datetime | None = None
    """The end of the reader's quiet hours, if it was written during them."""
    announcement_id: int | None = None


@dataclass(frozen=True)
class Reply:
    lines: tuple[Line, ...]
    choices: tuple[Choice, ...] = ()
    media: Media | None = None
    asks: Prompt | None = None
    """The prompt that this message opens: later answers go to it."""
    about: Prompt | None = None
    """The prompt that this message comments on: only an answer that quotes the message goes to it."""
    notice: Notice | None = None
    make: Makeable | None = None
    """Media that takes time to make. Delivery turns it into `media`, outside the tutor's transaction."""
    file_name: str | None = None
    """For media that goes as a document."""
    mentions: tuple[int, ...] = ()
    """The other people whose names, results or voices it holds. Erasing one of them erases it."""
    outbox_id: int | None = None
    """Set by delivery, for a channel that has to follow a reply after it is sent."""
    next_part: int = 0
    """Where to go on, in a reply of several messages that broke off. See `TryLater.next_part`."""

    @property
    def text(self) -> str:
        return "\n".join(line.text for line in self.lines)

    def under(self, heading: list[Line]) -> "Reply":
        return replace(self, lines=(*heading, *self.lines))


@dataclass(frozen=True)
class Sent:
    message_id: str
    position: int
    media_ref: str | None = None
    """The id by which the channel can send the same media again."""


class Channel(Protocol):
    """The outgoing half of a platform. Its methods raise the errors of `bot.errors`."""

    name: str
    fetches_media_later: bool
    """`send` hands over no file: the reader fetches it from the store, so it must be kept there."""

    async def acknowledge(self, incoming: Incoming) -> float | None:
        """Show the sender that the message is being worked on. If the sign fades, says when to renew it."""

    async def download(self, attachment: Attachment) -> bytes: ...

    async def send(self, chat: str, reply: Reply) -> Sent: ...

    async def join_link(self, code: str) -> str | None:
        """A link that opens the chat and sends this code. None if the channel has no links."""


Receive = Callable[[Incoming, bytes | None], Awaitable[None]]
"""Takes a message, with its file if that came along. Once it returns, the message is stored."""


def position_at(time: datetime) -> int:
    """For a channel whose messages have times but no numbers."""
    return round(time.timestamp() * 1_000_000)


def text_length(text: str) -> int:
    """Length in UTF-16 units, the strictest way in which a platform counts."""
    return len(text.encode("utf-16-le", "surrogatepass")) // 2


def paginated(lines: Sequence[Line], most: int) -> list[list[Line]]:
    """The lines in the fewest messages of that length. Only a line too long for any is broken."""
    result: list[list[Line]] = []
    room = -1
    for line in (piece for whole in lines for piece in _pieces(whole, most)):
        length = text_length(line.text)
        if length > room:
            if not line.text.strip():
                continue
            result.append([])
            room = most
        result[-1].append(line)
        room -= length + 1
    return result


def _pieces(line: Line, most: int) -> Iterator[Line]:
    if text_length(line.text) <= most:
        yield line
        return
    step = most // 2  # A character is at most two UTF-16 units.
    for start in range(0, len(line.text), step):
        yield Line(line.text[start : start + step], line.strong)
