"""Logging that holds no secrets."""

import logging
from collections.abc import Sequence


class RedactingFormatter(logging.Formatter):
    """Works on the finished text, since a library's traceback can quote a URL with the token in it."""

    def __init__(self, secrets: Sequence[str]) -> None:
        super().__init__("%(asctime)s %(levelname)s %(name)s: %(message)s")
        self._secrets = secrets

    def format(self, record: logging.LogRecord) -> str:
        text = super().format(record)
        for secret in self._secrets:
            text = text.replace(secret, "***")
        return text


def configure_logging(secrets: Sequence[str]) -> None:
    handler = logging.StreamHandler()
    handler.setFormatter(RedactingFormatter(secrets))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.captureWarnings(True)
    logging.getLogger("bot").setLevel(logging.INFO)
    # DBOS installs a handler of its own, which would not redact, unless it finds one.
    logging.getLogger("dbos").addHandler(logging.NullHandler())
