"""Intervals on means, clustered by task. docs/statistics.md gives the method and its coverage."""

import math
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from operator import itemgetter
from typing import Any

import numpy as np
from numpy.typing import NDArray
from scipy.special import bdtr, betainc, betaincinv, stdtr, stdtrit

from dutybench.store.records import Row

CONFIDENCE = 0.95
UNIT = (0.0, 1.0)
TIE = 1e-9
"""Scores closer than this are equal."""
ALPHA_SHARE = "alpha_share"
"""In a run that could stop at any of several looks, this look's share of the chance of error."""
_UNBOUNDED = (-math.inf, math.inf)
_FEW_TASKS = 20
_STRATA = ("persona", "skill", "requestor_kind")
"""What a plan takes in turn, and not by chance. How these differ is no part of a mean's error."""
_TASKS_A_STRATUM = 3

Bounds = tuple[float, float] | None
Floats = NDArray[np.float64]
Stratum = tuple[str, ...]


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

    @property
    def excludes_zero(self) -> bool:
        return self.low > 0 or self.high < 0


@dataclass(frozen=True, slots=True)
class Sample:
    """One value for each cluster, which counts in proportion to its weight."""

    values: Floats
    weights: Floats
    """They sum to Kish's effective number of clusters, and so do their squares."""
    bounds: Bounds
    episodes: int
    tasks: int
    scatter: float
    """The sum of the weighted values' squared deviations, from what their strata would predict."""
    alpha_share: float = 1.0

    @property
    def mean(self) -> float:
        return _total(self.values * self.weights) / _total(self.weights)

    @property
    def lead(self) -> int:
        """How many more of the clusters lie above 0 than below."""
        return int(np.sum(self.values > TIE)) - int(np.sum(self.values < -TIE))

    def interval(self, confidence: float = CONFIDENCE, growth: float = 1.0) -> Interval:
        """With `growth`, the interval that so many times as many tasks like these would give."""
        tail = self.alpha_share * (1 - confidence) / 2
        mean = self.mean
        floor, ceiling = self.bounds or _UNBOUNDED
        span = ceiling - floor
        if math.isinf(span):
            size, error = self.standard_error(growth)
            reach = error if math.isinf(error) else float(stdtrit(size - 1, 1 - tail)) * error
            low, high = max(mean - reach, floor), min(mean + reach, ceiling)
        else:
            low = floor + span * _quantile(self._beta(floor, ceiling, growth), tail)
            high = ceiling - span * _quantile(self._beta(ceiling, floor, growth), tail)
        return Interval(mean, min(low, mean), max(high, mean), self.episodes, self.tasks)

    def p_value(self) -> float:
        """Of a true mean of 0: the level at which the interval just reaches it."""
        floor, ceiling = self.bounds or _UNBOUNDED
        if math.isinf(ceiling - floor):
            size, error = self.standard_error()
            if math.isinf(error) or abs(self.mean) < TIE:
                return 1.0
            return self._two_sided(stdtr(size - 1, -abs(self.mean) / error)) if error else 0.0
        near, far = (floor, ceiling) if self.mean > 0 else (ceiling, floor)
        shape = self._beta(near, far, 1.0)
        return self._two_sided(betainc(*shape, near / (near - far))) if shape else 1.0

    def sign_test(self) -> float:
        """The p-value of a cluster's being as likely above 0 as below. Ties do not count."""
        above, below = int(np.sum(self.values > TIE)), int(np.sum(self.values < -TIE))
        return self._two_sided(bdtr(min(above, below), above + below, 0.5))

    def _two_sided(self, tail: float) -> float:
        return min(1.0, 2 * float(tail) / self.alpha_share)

    def standard_error(self, growth: float = 1.0) -> tuple[float, float]:
        """The effective number of clusters, and the standard error of their mean."""
        size, squares = growth * _total(self.weights), growth * self.scatter
        # With no bounds to fall back on, a few equal values say nothing of the spread.
        if size < 1 + TIE or (size < _FEW_TASKS and np.ptp(self.values) < TIE):
            return size, math.inf
        return size, math.sqrt(squares / (size * (size - 1)))

    def _beta(self, near: float, far: float, growth: float) -> tuple[float, float] | None:
        """The mean's distance from `near` under a Bayesian bootstrap with one more task there.

        This is Gaffke's bound, with a Beta of the same mean and variance in place of sampling.
        """
        distances = np.clip((self.values - near) / (far - near), 0.0, 1.0)
        weights = self.weights
        size = growth * _total(weights) + 1
        mean = growth * _total(weights * distances) / size
        if mean < TIE:
            return None
        # The clusters about their own mean; and that mean, and the added task, about the new one.
        squares = growth * self.scatter / (far - near) ** 2 + mean**2 * size / (size - 1)
        variance = squares / (size * (size + 1))
        concentration = max(mean * (1 - mean) / variance - 1, 1.0)
        return mean * concentration, (1 - mean) * concentration


def _total(values: Floats) -> float:
    """An exact sum, so that the order in which episodes ended changes nothing."""
    return math.fsum(values.tolist())


def _quantile(shape: tuple[float, float] | None, tail: float) -> float:
    return float(betaincinv(*shape, tail)) if shape else 0.0


def cluster(row: Row) -> str:
    """What counts as one piece of evidence: a task, together with its twin if it has one."""
    task: str = row["task_hash"]
    return task if row.get("pair") is None else f"pair {row['pair']}"


def stratum(row: Row) -> Stratum:
    return tuple(str(row.get(column)) for column in _STRATA)


def alpha_share(rows: Iterable[Row]) -> float:
    return min((row.get(ALPHA_SHARE, 1.0) for row in rows), default=1.0)


class Scored:
    """The scored episodes among some rows, read a column at a time."""

    def __init__(self, rows: Iterable[Row]) -> None:
        # In `counted_as`, a scoring gives the values that figures use in place of exported ones.
        self.rows = [
            row | row["counted_as"] if row.get("counted_as") else row
            for row in rows
            if row["status"] == "scored"
        ]

    @cached_property
    def _tasks(self) -> NDArray[np.intp]:
        return self._numbered(itemgetter("task_hash"))

    @cached_property
    def _clusters(self) -> NDArray[np.intp]:
        return self._numbered(cluster)

    @cached_property
    def _strata(self) -> list[Stratum]:
        """Each cluster's. One that has been in several counts in the first by name."""
        labels = ([row.get(column) for row in self.rows] for column in _STRATA)
        distinct = set(zip(self._clusters.tolist(), *labels, strict=True))
        named = sorted(((at, tuple(map(str, own))) for at, *own in distinct), reverse=True)
        return list(dict(named).values())[::-1]

    @cached_property
    def _alpha_share(self) -> float:
        return alpha_share(self.rows)

    def _numbered(self, name: Callable[[Row], str]) -> NDArray[np.intp]:
        numbers: dict[str, int] = {}
        found = [numbers.setdefault(name(row), len(numbers)) for row in self.rows]
        return np.array(found, dtype=np.intp)

    def values(self, column: str) -> list[float]:
        return [value for row in self.rows if (value := row.get(column)) is not None]

    def sample(self, column: str, bounds: Bounds = UNIT) -> Sample | None:
        return self._sample([row.get(column) for row in self.rows], bounds)

    def interval(self, column: str, bounds: Bounds = UNIT) -> Interval | None:
        sample = self.sample(column, bounds)
        return sample.interval() if sample else None

    def share(self, column: str, category: str) -> Sample | None:
        """Of the episodes that have a value in the column, those with this one."""
        values = [row.get(column) for row in self.rows]
        return self._sample(
            [None if value is None else value == category for value in values], UNIT
        )

    def _sample(self, found: list[Any], bounds: Bounds) -> Sample | None:
        values = np.array(found, dtype=float)
        # In order of value, so that the order in which episodes ended changes no sum.
        order = np.argsort(values)[: np.count_nonzero(~np.isnan(values))]
        clusters = self._clusters[order]
        sizes, totals = np.bincount(clusters), np.bincount(clusters, values[order])
        # A share keeps its exact interval, since a breach may be too rare to show in any stratum.
        is_share = not len(order) or isinstance(found[order[0]], bool)
        strata = [] if is_share else [self._strata[at] for at in np.flatnonzero(sizes).tolist()]
        sample = _weighted(totals[sizes > 0], sizes[sizes > 0], bounds, strata)
        tasks = int(np.count_nonzero(np.bincount(self._tasks[order])))
        return sample and replace(sample, tasks=tasks, alpha_share=self._alpha_share)


def _weighted(
    totals: NDArray[Any], sizes: NDArray[Any], bounds: Bounds, strata: Sequence[Stratum]
) -> Sample | None:
    """The sample whose mean is the plain mean of all the clusters' episodes."""
    if not len(sizes):
        return None
    values, weights = totals / sizes, sizes * sizes.sum() / (sizes**2).sum()
    scatter = _scatter_within(strata, values, weights)
    if scatter is None:
        scatter = _total((weights * (values - _total(totals) / sizes.sum())) ** 2)
    return Sample(values, weights, bounds, int(sizes.sum()), len(sizes), scatter)


def _scatter_within(strata: Sequence[Stratum], values: Floats, weights: Floats) -> float | None:
    """From the residuals of a regression on the strata, with the HC2 correction for its fit.

    None where there are no strata, or too few clusters to tell how they differ.
    """
    columns = [np.array(labels) for labels in zip(*strata, strict=True) if len(set(labels)) > 1]
    design = [labels == label for labels in columns for label in np.unique(labels)]
    if not design or len(values) < _TASKS_A_STRATUM * len(design):
        return None
    roots = np.sqrt(weights)
    basis, sizes, _ = np.linalg.svd((np.array(design) * roots).T, full_matrices=False)
    basis = basis[:, sizes > TIE]
    leverage = (basis**2).sum(axis=1)
    if leverage.max() > 1 - TIE:
        return None
    residuals = roots * values - basis @ (basis.T @ (roots * values))
    scatter = _total(weights * residuals**2 / (1 - leverage)) * (1 - 1 / len(values))
    return round(scatter, 9)  # So that the order of the clusters changes nothing.


def clustered(
    clusters: Iterable[Sequence[float]],
    bounds: Bounds = UNIT,
    strata: Sequence[Stratum] = (),
    share: float = 1.0,
) -> Sample | None:
    """From each cluster's values. `share` is the `alpha_share` of the rows that they come from."""
    clusters = list(clusters)
    totals = np.fromiter(map(math.fsum, clusters), float)
    sample = _weighted(totals, np.fromiter(map(len, clusters), float), bounds, strata)
    return sample and replace(sample, alpha_share=share)


def mean_interval(rows: Iterable[Row], column: str, bounds: Bounds = UNIT) -> Interval | None:
    """The mean of a column over the scored rows. None where no row has a value."""
    return Scored(rows).interval(column, bounds)
