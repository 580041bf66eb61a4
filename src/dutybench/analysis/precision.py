"""When a run has measured enough."""

from collections.abc import Sequence
from math import ceil
from typing import Any

from dutybench.analysis.groups import primary_metric
from dutybench.analysis.intervals import mean_interval
from dutybench.analysis.loading import add_derived
from dutybench.core.game import Game
from dutybench.store.records import Row

_FIRST_LOOK = 20
_GROWTH = 1.2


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
