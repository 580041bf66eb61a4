"""When a run has measured enough."""

from collections.abc import Sequence
from functools import cache
from math import ceil, sqrt
from typing import Any

import numpy as np
from scipy.special import ndtr

from dutybench.analysis.groups import primary_metric
from dutybench.analysis.intervals import mean_interval
from dutybench.analysis.loading import add_derived
from dutybench.core.game import Game
from dutybench.store.records import Row

_FIRST_LOOK = 20
_GROWTH = 1.2
_EARLY_SHARE = 0.4
"""Of the chance of a wrong verdict, what all looks before the last may use together."""
_GRID = 160
_HALVINGS = 14


def looks(total_tasks: int) -> list[int]:
    """The task counts at which to look, ending with the total.

    Few looks leave few chances to stop on a lucky streak, and overshoot by at most a fifth.
    """
    counts = []
    count = _FIRST_LOOK
    while count < total_tasks:
        counts.append(count)
        count = ceil(count * _GROWTH)
    return [*counts, total_tasks]


def is_precise(rows: Sequence[Row], game: Game[Any, Any], width: float) -> bool:
    """Whether one group's interval on the game's primary metric is at most `width` wide."""
    add_derived(rows)
    metric = primary_metric(game, rows[0].get("counterparty") if rows else None)
    interval = mean_interval(rows, metric.name, metric.bounds)
    return interval is not None and interval.width <= width


def confidence_at(schedule: tuple[int, ...], look: int, confidence: float) -> float:
    """The level for one look, such that all of them together err as rarely as `confidence` says.

    This is a group sequential test. The early looks share one boundary, as Pocock's do, and the
    last has what they leave, so that it is nearly as sharp as a single look.
    """
    if len(schedule) == 1:
        return confidence
    early, last = _boundaries(schedule, (1 - confidence) / 2)
    return 1 - 2 * float(ndtr(-(last if look == schedule[-1] else early)))


@cache
def _boundaries(schedule: tuple[int, ...], tail: float) -> tuple[float, float]:
    """In standard errors: that of each early look, and that of the last."""

    def next_boundary(before: list[float], looks: int, chance: float) -> float:
        low, high = 1.0, 7.0
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            is_too_low = _crossing(schedule, before + [middle] * looks) > chance
            low, high = (middle, high) if is_too_low else (low, middle)
        return high

    early = next_boundary([], len(schedule) - 1, _EARLY_SHARE * tail)
    return early, next_boundary([early] * (len(schedule) - 1), 1, tail)


def _crossing(schedule: Sequence[int], boundaries: Sequence[float]) -> float:
    """The chance that a sum of standard normal scores passes a boundary at some look.

    By the recursion of Armitage, McPherson and Rowe, over the sums that have not passed one yet.
    """
    sums, chances, seen, crossed = np.zeros(1), np.ones(1), 0, 0.0
    for count, boundary in zip(schedule, boundaries, strict=False):
        edges = np.linspace(-5, boundary, _GRID) * sqrt(count)
        below = ndtr((edges[:, None] - sums) / sqrt(count - seen)) @ chances
        crossed += float(chances.sum() - below[-1])
        sums, chances, seen = (edges[1:] + edges[:-1]) / 2, np.diff(below), count
    return crossed
