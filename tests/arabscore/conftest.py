"""Every test process imports every test module, so what takes seconds to import comes as a fixture."""

from importlib import import_module

import pytest


@pytest.fixture(scope="session")
def torch():
    return import_module("torch")


@pytest.fixture(scope="session")
def transformers(torch):
    return import_module("transformers")
