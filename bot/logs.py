"""Logging that holds no secrets, phone numbers or recordings."""

import logging
import re
from collections.abc import Sequence

# Our own lines name people and messages by our ids. These catch what a library's error may quote.
_PERSONAL = re.compile(
    "|".join(
        [
            r"""\bb'(?:[^'\\\n]|\\.){32,}'?|\bb"(?:[^"\\\n]|\\.){32,}"?""",  # A file, as Python shows it
            r"\\x[0-9a-f]{32,}",  # and as PostgreSQL does.
            r"wamid\.[\w+/=-]+",  # WhatsApp's id of a message spells out the number.
            r"\b[A-Z]{2}\.(?:ENT\.)?[0-9]\w{7,}",  # Its id of a person.
            r"\+[0-9][0-9 ()-]{6,}[0-9]",
            r"(?<![\w.])[1-9][0-9]{8,14}(?!\w)",  # A number in digits, or Telegram's id of a person.
        ]
    )
)


class RedactingFormatter(logging.Formatter):
    """Works on the finished text, since a library's traceback can quote a URL with the token in it."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        # The longest first, or one that begins another would leave the rest of it showing.
        self._secrets = sorted(secrets, key=len, reverse=True)

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return _PERSONAL.sub("***", text)


def configure_logging(secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(logging.INFO)
    # DBOS installs a handler of its own, which would not redact, unless it finds one.
    logging.getLogger("dbos").addHandler(logging.NullHandler())
