"""A graph is built once for each model, and never taken for another's."""

import os
import shutil
import time
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import numpy as np
import pytest

from arabscore.acoustic import graph_cache
from arabscore.acoustic.folder import DEFAULT_FOLDER, WEIGHTS_FILE, Description
from arabscore.acoustic.graph_cache import model_graph
from arabscore.acoustic.own import OwnEmitter

SHIPPED = Description.read(DEFAULT_FOLDER)


@pytest.fixture
def folder(tmp_path, monkeypatch):
    monkeypatch.setattr(graph_cache, "cache_folder", lambda: tmp_path / "cache")
    return shutil.copytree(DEFAULT_FOLDER, tmp_path / "model")


@pytest.fixture
def builds(monkeypatch):
    built = []

    def build(description, _stored):
        built.append(description)
        time.sleep(0.05)
        return b"graph"

    monkeypatch.setattr("arabscore.acoustic.graph.build_graph", build)  # By name: onnx is slow to import.
    return built


def test_loads_that_start_together_build_once(folder, builds):
    with ThreadPoolExecutor(4) as pool:
        loaded = list(pool.map(lambda _: model_graph(SHIPPED, folder).read_bytes(), range(4)))
    assert (loaded, len(builds)) == ([b"graph"] * 4, 1)


def test_other_thresholds_share_the_graph(folder, builds):
    assert model_graph(replace(SHIPPED, knobs={}), folder) == model_graph(SHIPPED, DEFAULT_FOLDER)
    assert len(builds) == 1


def test_another_description_weights_encoder_or_code_build_again(folder, builds, monkeypatch):
    model_graph(SHIPPED, folder)
    model_graph(replace(SHIPPED, blank_nats=9), folder)
    model_graph(replace(SHIPPED, encoder_revision="a" * 40), folder)
    weights = (folder / WEIGHTS_FILE).read_bytes()
    (folder / WEIGHTS_FILE).write_bytes(weights[:-1] + bytes([weights[-1] ^ 1]))
    model_graph(SHIPPED, folder)
    (folder / "config.json").write_text("{}")
    for checkpoint in (b"one", b"another"):
        (folder / "model.safetensors").write_bytes(checkpoint)
        model_graph(replace(SHIPPED, encoder=str(folder)), folder)
    (folder / "graph.py").write_text("edited")
    monkeypatch.setattr(graph_cache, "_CODE", (folder / "graph.py", *graph_cache._CODE[1:]))
    model_graph(SHIPPED, folder)
    assert len(builds) == 7


def test_a_cache_that_cannot_be_written_only_costs_the_build(folder, builds):
    graph_cache.cache_folder().write_text("not a folder")
    assert (model_graph(SHIPPED, folder), len(builds)) == (b"graph", 1)


@pytest.mark.usefixtures("builds")
def test_a_build_deletes_the_graphs_that_are_long_unused(folder):
    unused, used = (model_graph(replace(SHIPPED, blank_nats=nats), folder) for nats in (1, 2))
    for path in (unused, used):
        os.utime(path, (0, 0))
    model_graph(replace(SHIPPED, blank_nats=2), folder)
    model_graph(SHIPPED, folder)
    assert (unused.exists(), used.exists()) == (False, True)


def test_a_damaged_graph_is_built_again(folder):
    shallow = replace(SHIPPED, taps=(1, 2, 3, 4))  # A third of the layers to build.
    shallow.write(folder)
    samples = np.sin(np.arange(8000, dtype=np.float32) / 8)
    expected = OwnEmitter(folder)(samples)
    os.truncate(model_graph(shallow, folder), 1000)
    assert np.array_equal(OwnEmitter(folder)(samples), expected)
