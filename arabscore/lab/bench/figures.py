"""Figures, each with its counts and a 95% interval."""

import math
from collections import defaultdict
from dataclasses import dataclass, field
from enum import StrEnum

import numpy as np

_Z = 1.96
_RESAMPLES = 1000


class Kind(StrEnum):
    SHARE = "share"
    """Of yes-or-no cases, with Wilson's interval."""
    RATE = "rate"
    """Errors over sounds, with an interval from resampling the clips."""
    COUNT = "count"
    MEDIAN = "median"


@dataclass(frozen=True)
class Figure:
    kind: Kind
    value: float
    count: int | None
    of: int
    interval: tuple[float, float] | None


@dataclass
class Tally:
    """Observations by the figure's name. A dot in a name parts a figure from its breakdown."""

    _cases: dict[tuple[str, Kind], list[tuple[float, int]]] = field(default_factory=lambda: defaultdict(list))

    def case(self, hit: bool, *names: str) -> None:
        for name in names:
            self.add(name, Kind.SHARE, hit)

    def add(self, name: str, kind: Kind, value: float, of: int = 1) -> None:
        self._cases[name, kind].append((value, of))

    def absorb(self, other: "Tally") -> None:
        for key, cases in other._cases.items():
            self._cases[key] += cases

    def figures(self) -> dict[str, Figure]:
        return {
            name: _figure(kind, np.array(cases, dtype=float)) for (name, kind), cases in self._cases.items()
        }


def wilson(hits: int, cases: int) -> tuple[float, float]:
    centre = (hits + _Z**2 / 2) / (cases + _Z**2)
    half = _Z * math.sqrt(hits * (cases - hits) / cases + _Z**2 / 4) / (cases + _Z**2)
    return max(0.0, centre - half), min(1.0, centre + half)


def _figure(kind: Kind, cases: np.ndarray) -> Figure:
    count, of = (int(total) for total in cases.sum(axis=0))
    if kind is Kind.SHARE:
        return Figure(kind, count / of, count, of, wilson(count, of))
    if kind is Kind.COUNT:
        return Figure(kind, count, count, of, None)
    resampled = cases[np.random.default_rng(0).integers(len(cases), size=(_RESAMPLES, len(cases)))]
    if kind is Kind.MEDIAN:
        low, high = np.quantile(np.median(resampled[..., 0], axis=1), (0.025, 0.975))
        return Figure(kind, float(np.median(cases[:, 0])), None, of, (float(low), float(high)))
    low, high = np.quantile(resampled[..., 0].sum(axis=1) / resampled[..., 1].sum(axis=1), (0.025, 0.975))
    return Figure(kind, count / of, count, of, (float(low), float(high)))
