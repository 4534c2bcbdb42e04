"""What takes seconds to import comes as a fixture, so that a run of other tests does without it."""

from importlib import import_module

import pytest


@pytest.fixture(scope="session")
def torch():
    return import_module("torch")


@pytest.fixture(scope="session")
def transformers(torch):
    return import_module("transformers")
