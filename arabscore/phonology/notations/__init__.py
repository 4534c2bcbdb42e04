"""Reads a pronunciation as a person types it: in pointed Hebrew letters, Arabizi or IPA."""

from arabscore.phonology.notations.sentence import Fault, NotationError, read_pronunciation

__all__ = ["Fault", "NotationError", "read_pronunciation"]
