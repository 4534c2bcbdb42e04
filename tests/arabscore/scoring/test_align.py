"""The CTC algorithms against brute force over every path."""

from itertools import groupby, pairwise, product

import numpy as np
import pytest

from arabscore.scoring.align import viterbi
from arabscore.scoring.comparison import edit_distance
from arabscore.scoring.likelihood import Lattice

COLUMNS = 4


def random_posteriors(random, frames):
    return np.log(random.dirichlet(np.full(COLUMNS, 0.4), size=frames) + 1e-12)


def all_paths(posteriors):
    """Every label sequence, with the (log-probability, path) of each path that spells it."""
    spelled, paths = {}, list(product(range(COLUMNS), repeat=len(posteriors)))
    log_probs = posteriors[np.arange(len(posteriors)), paths].sum(axis=1)
    for log_prob, path in zip(log_probs, paths, strict=True):
        labels = tuple(label for label, _ in groupby(path) if label)
        spelled.setdefault(labels, []).append((log_prob, path))
    return spelled


@pytest.mark.parametrize("seed", range(60))
def test_viterbi_finds_the_best_path_of_the_best_candidate(seed):
    random = np.random.default_rng(seed)
    posteriors = random_posteriors(random, random.integers(1, 7))
    candidates = [
        tuple(random.integers(1, COLUMNS, random.integers(1, 5))) for _ in range(random.integers(1, 5))
    ]
    paths = all_paths(posteriors)
    best = [max(paths.get(labels, [(-np.inf, ())])) for labels in candidates]

    alignment = viterbi(posteriors, candidates)

    if not any(path for _, path in best):
        assert alignment is None
        return
    assert alignment.log_probs == pytest.approx([log_prob for log_prob, _ in best])
    path = [0] * len(posteriors)
    for label, (start, end) in zip(candidates[alignment.index], alignment.spans, strict=True):
        path[start:end] = [label] * (end - start)
    assert tuple(path) == max(best)[1]


def test_viterbi_takes_impossible_frames():
    with np.errstate(divide="ignore"):
        posteriors = np.log(np.eye(3)[[0, 1, 0, 2]])
    assert viterbi(posteriors, [[2, 1], [1, 2]]).spans == ((1, 2), (3, 4))


@pytest.mark.parametrize("seed", range(25))
def test_swap_ratios_are_ratios_of_whole_likelihoods(seed):
    random = np.random.default_rng(seed)
    posteriors = random_posteriors(random, 6)
    labels = tuple(random.integers(1, COLUMNS, random.integers(1, 4)))
    likelihood = {
        key: np.logaddexp.reduce([p for p, _ in found]) for key, found in all_paths(posteriors).items()
    }

    ratios = Lattice(posteriors, labels).swap_ratios([(0, 6)] * len(labels), COLUMNS)

    for index, column in product(range(len(labels)), range(COLUMNS)):
        neighbours = [*labels[max(0, index - 1) : index], *labels[index + 1 : index + 2]]
        if column in neighbours or (column == 0 and len(set(neighbours)) < len(neighbours)):
            continue
        swapped = (*labels[:index], *([column] if column else []), *labels[index + 1 :])
        assert ratios[index, column] == pytest.approx(likelihood[swapped] - likelihood[labels], abs=1e-6)


@pytest.mark.parametrize("seed", range(40))
def test_edit_distance_matches_its_recursive_definition(seed):
    random = np.random.default_rng(seed)
    expected = [set(random.integers(0, 5, 2)) for _ in range(random.integers(0, 6))]
    heard = list(random.integers(1, 5, random.integers(0, 6)))

    def distance(places, sounds):
        if not places:
            return len(sounds)
        dropped = (0 not in places[0]) + distance(places[1:], sounds)
        if not sounds:
            return dropped
        swapped = (sounds[0] not in places[0]) + distance(places[1:], sounds[1:])
        return min(dropped, swapped, 1 + distance(places, sounds[1:]))

    assert edit_distance(expected, heard) == distance(expected, heard)


@pytest.mark.parametrize("seed", range(20))
def test_swap_ratios_are_the_same_by_either_arithmetic(seed, monkeypatch):
    random = np.random.default_rng(seed)
    posteriors = random_posteriors(random, 60) * random.choice([1, 10, 100])
    labels = random.integers(1, COLUMNS, 10).tolist()
    spans = viterbi(posteriors, [labels]).spans
    reach = list(zip([0, *(start for start, _ in spans)], [*(end for _, end in spans[1:]), 60], strict=False))

    quick = Lattice(posteriors, labels).swap_ratios(reach, COLUMNS)
    monkeypatch.setattr("arabscore.scoring.likelihood._SHORT_REACH", 0)
    assert quick == pytest.approx(Lattice(posteriors, labels).swap_ratios(reach, COLUMNS), abs=1e-6)


@pytest.mark.parametrize("seed", range(25))
def test_the_ratio_of_any_stretch_replaced_is_one_of_whole_likelihoods(seed):
    random = np.random.default_rng(seed)
    posteriors = random_posteriors(random, 6)
    likelihood = {
        key: np.logaddexp.reduce([p for p, _ in found]) for key, found in all_paths(posteriors).items()
    }
    labels = tuple(random.permutation([1, 2, 3]).tolist())
    lattice = Lattice(posteriors, labels)
    for start, end, new in product(range(4), range(4), [(), (1,), (2,), (3, 1), (1, 2)]):
        changed = (*labels[:start], *new, *labels[end:])
        if start <= end and changed and all(one != other for one, other in pairwise(changed)):
            ratio = lattice.replaced(start, end, [posteriors[:, column] for column in new], (0, 6))
            assert ratio == pytest.approx(likelihood[changed] - likelihood[labels])
