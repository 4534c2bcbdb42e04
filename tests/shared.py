"""Recordings and platform specs that live beside the checkout, in `../shared`."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"

# What every file of voice-notes/same-take says.
SAME_TAKE_ARABIC = "هل يوجد متجر هنا"
SAME_TAKE_IPA = "h a l | j uː ʒ a d u | m a t ʒ a r u n | h u n aː"


def shared(relative):
    """The path of a shared file. Where it is absent the test skips, or in CI fails."""
    path = SHARED / relative
    if not path.exists():
        stop = pytest.fail if os.environ.get("CI") else pytest.skip
        stop(f"needs ../shared/{relative}, which is not part of the repository")
    return path
