"""When a run has measured enough, and what stopping there costs its intervals."""

from collections.abc import Iterable, Sequence
from functools import cache
from math import ceil, sqrt
from typing import Any

import numpy as np
from scipy.special import ndtr, ndtri

from dutybench.analysis.groups import Group, grouped, primary_metric
from dutybench.analysis.intervals import ALPHA_SHARE, mean_interval
from dutybench.core.game import Game
from dutybench.core.values import digest
from dutybench.store.annotator import Annotator
from dutybench.store.reader import Store
from dutybench.store.records import Row

_FIRST_LOOK = 20
_GROWTH = 1.2
_EARLY_SHARE = 0.6
"""Of the chance of a wrong verdict, what all looks before the last may use together."""
_TAIL = 0.0025
"""Shares are worked out for a gate of 20 checks. For a laxer test they err on the safe side."""
OUTGROWN = 2
"""With so many times the tasks of its last look, a run counts as one of fixed size."""
_LOOK = "look"
_GRID = 160
_HALVINGS = 10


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
    metric = primary_metric(game, rows[0].get("counterparty") if rows else None)
    interval = mean_interval(rows, metric.name, metric.bounds)
    return interval is not None and interval.width <= width


def share_at(schedule: tuple[int, ...], look: int) -> float:
    """One look's share of the chance of error, such that all of them err as rarely as one would.

    This is a group sequential test. An early look's share grows with its number of tasks, and the
    last has what they leave, so that it is nearly as sharp as a single look.
    """
    return _shares(schedule)[schedule.index(look)]


def note_look(store: Annotator, game: str, episodes: Iterable[str], share: float) -> None:
    """To be called before the episodes are played, since a run may be killed at any time."""
    ids = sorted(episodes)
    store.annotate(game, _LOOK, digest(ids, share), {"episodes": ids, "share": share})


def mark_looks(rows: Iterable[Row], stores: Iterable[Store]) -> bool:
    """Marks each seed's part of a group that ended at a look, until it has far more tasks."""
    noted = (note.body for store in stores for note in store.annotations(_LOOK))
    taken = [(set(look["episodes"]), look["share"]) for look in noted]
    taken.sort(key=lambda look: (len(look[0]), look[1]))
    parts = grouped(rows if taken else (), lambda row: (Group.of(row), row["seed"]))
    is_marked = False
    for own in parts.values():
        within = [len({r["task_hash"] for r in own if r["episode"] in ids}) for ids, _ in taken]
        share = taken[within.index(max(within))][1]
        if share < 1 and len({row["task_hash"] for row in own}) < OUTGROWN * max(within):
            is_marked = True
            for row in own:
                row[ALPHA_SHARE] = share
    return is_marked


@cache
def _shares(schedule: tuple[int, ...]) -> list[float]:
    def largest(before: list[float], weights: list[float], chance: float) -> list[float]:
        """Further shares in these proportions, with which all so far use up this much."""
        low, high = 0.0, 1.0
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            tails = _TAIL * np.array(before + [middle * weight for weight in weights])
            is_too_high = _crossing(schedule, -ndtri(tails)) > chance * _TAIL
            low, high = (low, middle) if is_too_high else (middle, high)
        return [low * weight for weight in weights]

    early = largest([], [count / schedule[-1] for count in schedule[:-1]], _EARLY_SHARE)
    return early + largest(early, [1.0], 1.0) if early else [1.0]


def _crossing(schedule: Sequence[int], boundaries: Iterable[float]) -> float:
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
