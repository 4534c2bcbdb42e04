"""Faults. A take that is too short, unclear or another sentence is a result, not an error."""


class ArabscoreError(Exception):
    """The root of this library's errors. Its message is one line, fit to show an operator."""


class AudioError(ArabscoreError):
    """The bytes are not audio that can be read."""


class PhraseError(ArabscoreError):
    """The Arabic and the IPA do not make a phrase."""


class ModelError(ArabscoreError):
    """The model cannot be found, downloaded or loaded."""


class DataError(ArabscoreError):
    """A manifest, a checkpoint or an option has a value that cannot be used."""
