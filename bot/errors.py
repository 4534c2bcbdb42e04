"""Faults, one class for each thing that a caller does differently. No message holds a token."""


class BotError(Exception):
    """The root of the bot's errors. Its message is one line, fit to show an operator."""


class SetupError(BotError):
    """The bot cannot run until the operator changes something."""


class TryLater(BotError):
    """The platform failed in a way that may pass. `wait_s` is the wait that it asked for, if any."""

    def __init__(self, message: str, wait_s: float | None = None) -> None:
        super().__init__(message)
        self.wait_s = wait_s
        self.next_part = 0
        """Set by a channel that has sent the reply's messages before this one."""


class Unreachable(BotError):
    """The person blocked the bot or closed their account."""


class Refused(BotError):
    """The platform will never accept this request."""


class Withheld(BotError):
    """The channel chose not to send the reply. The message is the reason, in a word."""


class Held(BotError):
    """The reply cannot go until the person writes. The channel reopens it then."""


class FileTooLarge(BotError):
    """The file is over the size that the bot downloads."""
