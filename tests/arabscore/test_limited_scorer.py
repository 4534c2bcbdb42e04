"""A scorer whose model runs in only so many threads."""

import threading
from concurrent.futures import ThreadPoolExecutor

import numpy as np
import pytest

from arabscore import Scorer
from tests.arabscore.scoring.synthetic import SYMBOLS

SAMPLES = np.sin(np.arange(16_000) / 8).astype(np.float32)


class HeldEmitter:
    """Each call stays in the model until it is let go."""

    name, symbols, blank = "held", SYMBOLS, 0

    def __init__(self):
        self.knobs = {}
        self.entered, self.let_go = threading.Semaphore(0), threading.Semaphore(0)

    def __call__(self, samples):
        self.entered.release()
        assert self.let_go.acquire(timeout=60)
        return np.zeros((50, len(SYMBOLS)), np.float32)


@pytest.mark.parametrize("at_once", [1, 2])
def test_one_more_thread_waits_until_another_leaves_the_model(at_once):
    emitter = HeldEmitter()
    scorer = Scorer(emitter).limited(at_once)
    with ThreadPoolExecutor(at_once + 1) as pool:
        heard = [pool.submit(scorer.hear, SAMPLES) for _ in range(at_once + 1)]
        assert all(emitter.entered.acquire(timeout=60) for _ in range(at_once))
        came_in_early = emitter.entered.acquire(timeout=0.2)
        emitter.let_go.release(at_once + 1)
    assert not came_in_early
    assert [each.result().problem for each in heard] == [None] * (at_once + 1)
