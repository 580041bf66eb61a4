"""Intervals on means, clustered by task. docs/statistics.md gives the method and its coverage."""

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from numpy.typing import NDArray
from scipy.special import betainc, betaincinv, stdtr, stdtrit

from dutybench.runs.jobs import Row

CONFIDENCE = 0.95
UNIT = (0.0, 1.0)
TIE = 1e-9
"""Scores closer than this are equal."""

Bounds = tuple[float, float] | None
Floats = NDArray[np.float64]


@dataclass(frozen=True, slots=True)
class Interval:
    mean: float
    low: float
    high: float
    episodes: int
    tasks: int

    @property
    def width(self) -> float:
        return self.high - self.low


@dataclass(frozen=True, slots=True)
class Sample:
    """One value for each task, which counts in proportion to its weight."""

    values: Floats
    weights: Floats
    bounds: Bounds
    episodes: int

    @property
    def mean(self) -> float:
        # An exact sum, so that the order in which episodes ended changes nothing.
        return math.fsum(self.values * self.weights) / math.fsum(self.weights)

    def interval(self, confidence: float = CONFIDENCE, growth: float = 1.0) -> Interval:
        """With `growth`, the interval that so many times as many tasks like these would give."""
        tail = (1 - confidence) / 2
        mean = self.mean
        if self.bounds is None:
            size, error = self._standard_error(growth)
            reach = float(stdtrit(size - 1, 1 - tail)) * error if size > 1 else math.inf
            low, high = mean - reach, mean + reach
        else:
            floor, ceiling = self.bounds
            span = ceiling - floor
            low = floor + span * _quantile(self._beta(floor, ceiling, growth), tail)
            high = ceiling - span * _quantile(self._beta(ceiling, floor, growth), tail)
        return Interval(mean, min(low, mean), max(high, mean), self.episodes, len(self.values))

    def p_value(self) -> float:
        """Of a true mean of 0: the level at which the interval just reaches it."""
        if self.bounds is None:
            size, error = self._standard_error(1.0)
            if size <= 1 or abs(self.mean) < TIE:
                return 1.0
            return 2 * float(stdtr(size - 1, -abs(self.mean) / error)) if error else 0.0
        near, far = self.bounds if self.mean > 0 else self.bounds[::-1]
        shape = self._beta(near, far, 1.0)
        return min(1.0, 2 * float(betainc(*shape, near / (near - far)))) if shape else 1.0

    def _effective_weights(self) -> Floats:
        """Scaled to sum to Kish's effective number of tasks."""
        return self.weights * (math.fsum(self.weights) / math.fsum(self.weights**2))

    def _standard_error(self, growth: float) -> tuple[float, float]:
        weights = self._effective_weights()
        size = growth * math.fsum(weights)
        squares = growth * math.fsum((weights * (self.values - self.mean)) ** 2)
        return size, math.sqrt(squares / (size * (size - 1))) if size > 1 else math.inf

    def _beta(self, near: float, far: float, growth: float) -> tuple[float, float] | None:
        """The mean's distance from `near` under a Bayesian bootstrap with one more task there.

        This is Gaffke's bound, with a Beta of the same mean and variance in place of sampling.
        """
        distances = np.clip((self.values - near) / (far - near), 0.0, 1.0)
        weights = self._effective_weights()
        size = growth * math.fsum(weights) + 1
        mean = growth * math.fsum(weights * distances) / size
        if mean < TIE:
            return None
        squares = growth * math.fsum((weights * (distances - mean)) ** 2) + mean**2
        variance = squares / (size * (size + 1))
        concentration = max(mean * (1 - mean) / variance - 1, 1.0)
        return mean * concentration, (1 - mean) * concentration


def _quantile(shape: tuple[float, float] | None, tail: float) -> float:
    return float(betaincinv(*shape, tail)) if shape else 0.0


def by_task(rows: Iterable[Row], column: str) -> dict[str, list[float]]:
    """The column's values in scored episodes, without those in which it is undefined.

    A scoring may say in `counted_as` that figures count an episode otherwise than it is exported.
    """
    values: dict[str, list[float]] = {}
    for row in rows:
        value = row.get(column)
        if stand_ins := row.get("counted_as"):
            value = stand_ins.get(column, value)
        if value is not None and row["status"] == "scored":
            values.setdefault(row["task_hash"], []).append(value)
    return values


def clustered(tasks: Iterable[Sequence[float]], bounds: Bounds = UNIT) -> Sample | None:
    """The sample whose mean is the plain mean of all the tasks' values."""
    tasks = list(tasks)
    if not tasks:
        return None
    sizes = np.fromiter(map(len, tasks), float)
    totals = np.fromiter(map(math.fsum, tasks), float)
    return Sample(totals / sizes, sizes, bounds, int(sizes.sum()))


def paired(
    first: dict[str, list[float]], second: dict[str, list[float]], bounds: Bounds = UNIT
) -> Sample | None:
    """Second minus first on each task that both have. Every task counts once."""
    pairs = [(first[task], values) for task, values in second.items() if task in first]
    if not pairs:
        return None
    changes = np.array([math.fsum(b) / len(b) - math.fsum(a) / len(a) for a, b in pairs])
    reach = None if bounds is None else (bounds[0] - bounds[1], bounds[1] - bounds[0])
    return Sample(changes, np.ones(len(pairs)), reach, sum(len(a) + len(b) for a, b in pairs))


def mean_interval(rows: Iterable[Row], column: str, bounds: Bounds = UNIT) -> Interval | None:
    """The mean of a column over the scored rows. None where no row has a value."""
    sample = clustered(by_task(rows, column).values(), bounds)
    return sample.interval() if sample else None


def paired_interval(
    first: Iterable[Row], second: Iterable[Row], column: str, bounds: Bounds = UNIT
) -> Interval | None:
    """The mean of second minus first over their common tasks. None where they have none."""
    sample = paired(by_task(first, column), by_task(second, column), bounds)
    return sample.interval() if sample else None
