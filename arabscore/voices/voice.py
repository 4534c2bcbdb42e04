"""What every source of speech offers."""

from typing import Protocol

from arabscore.errors import ArabscoreError
from arabscore.phonology.phrase import Variant


class VoiceError(ArabscoreError):
    """No voice note could be made."""

    def __init__(self, message: str, retry_after_s: float | None = None) -> None:
        super().__init__(" ".join(message.split()))
        self.retry_after_s = retry_after_s
        """Where it is known: for how long the voice will go on refusing."""


class Voice(Protocol):
    @property
    def name(self) -> str:
        """Changes when the sound would, so it can be part of a cache key."""

    @property
    def neural(self) -> bool:
        """Whether it may feed the native baseline. A voice that may not is labelled as a robot."""

    def speak(self, variant: Variant, slow: bool = False) -> bytes:
        """A mono Ogg/Opus voice note. Slow speech keeps its pitch. Raises VoiceError."""
