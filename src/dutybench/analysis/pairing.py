"""Differences between two sets of episodes: on the same task, against the same opponent."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import chain
from operator import attrgetter
from statistics import fmean
from typing import Any, NamedTuple

from dutybench.analysis.groups import grouped
from dutybench.analysis.intervals import (
    UNIT,
    Bounds,
    Interval,
    Sample,
    Scored,
    Stratum,
    alpha_share,
    cluster,
    clustered,
    stratum,
)
from dutybench.core.text import counted
from dutybench.store.records import Row

_DEALT = {"persona": "counterparty", "tactic": "attack"}
"""What a plan deals out over the tasks, and the column that names what it is dealt from."""

_Opponents = dict[tuple[Any, ...], list[Row]]
"""One task's scored episodes, by opponent."""


class TaskMeans(NamedTuple):
    cluster: str
    first: float
    second: float
    episodes: tuple[int, int]
    stratum: Stratum


class Pairs:
    """The scored episodes of two sides that met the same opponent on the same task.

    Sides with other counterparties cannot share a persona, nor those under other attacks a tactic.
    There, and in the columns that are `intended` to differ, the task alone pairs them.
    """

    def __init__(
        self, first: Iterable[Row], second: Iterable[Row], intended: Collection[str] = ()
    ) -> None:
        a, b = Scored(first).rows, Scored(second).rows
        self._alpha_share = alpha_share([*a, *b])
        self._dealt = [
            column
            for column, source in _DEALT.items()
            if column not in intended and _values(a, source) == _values(b, source)
        ]
        columns = [*self._dealt, *(_DEALT[column] for column in self._dealt)]
        self._first, self._second = _meetings(a, columns), _meetings(b, columns)
        self._common = [task for task in self._second if task in self._first]
        matched = (_matched(self._first[task], self._second[task]) for task in self._common)
        self._met = list(filter(None, matched))
        self.tasks = len(self._met)
        self.lost_tasks = len(self._common) - self.tasks
        """The common tasks on which no episodes pair up."""

    @property
    def rows(self) -> tuple[list[Row], list[Row]]:
        """Each side's episodes that pair up."""
        met = list(chain.from_iterable(self._met))
        return [row for a, _ in met for row in a], [row for _, b in met for row in b]

    def means(self, column: str) -> list[TaskMeans]:
        """Both sides' means on each task, in which each opponent counts once."""
        found = []
        for met in self._met:
            values = [(_defined(a, column), _defined(b, column)) for a, b in met]
            if both := list(filter(all, values)):
                a, b = zip(*both, strict=True)
                first, second = fmean(map(fmean, a)), fmean(map(fmean, b))
                episodes = sum(map(len, a)), sum(map(len, b))
                own = min(stratum(row) for _, rows in met for row in rows)
                found.append(TaskMeans(cluster(met[0][1][0]), first, second, episodes, own))
        return found

    def sample(self, column: str, bounds: Bounds = UNIT) -> Sample | None:
        """Second minus first. Every task counts once in the mean, and twins are one cluster."""
        means = self.means(column)
        clusters = grouped(means, attrgetter("cluster")).values()
        changes = ([task.second - task.first for task in own] for own in clusters)
        reach = None if bounds is None else (bounds[0] - bounds[1], bounds[1] - bounds[0])
        sample = clustered(
            changes, reach, [min(own).stratum for own in clusters], self._alpha_share
        )
        episodes = sum(sum(task.episodes) for task in means)
        return sample and replace(sample, episodes=episodes, tasks=len(means))

    def interval(self, column: str, bounds: Bounds = UNIT) -> Interval | None:
        sample = self.sample(column, bounds)
        return sample.interval() if sample else None

    def left_out(self) -> str | None:
        """In words, the episodes on common tasks whose opponent the other side never met."""
        episodes = 0
        causes: set[str] = set()
        for task in self._common:
            a, b = self._first[task], self._second[task]
            for own, other in ((a, b), (b, a)):
                for opponent in own.keys() - other.keys():
                    episodes += len(own[opponent])
                    causes.update(
                        column
                        for at, column in enumerate(self._dealt)
                        if any(opponent[at] != theirs[at] for theirs in other)
                    )
        if not episodes:
            return None
        return (
            f"Other opponents: {counted(episodes, 'episode')} left unpaired, as the other side met "
            f"another {' or '.join(sorted(causes)) or 'opponent'} on that task. That leaves "
            f"{self.tasks:,} of {counted(len(self._common), 'common task')}. Opponents are dealt "
            "by a task's place and the seed, so use the same order of tasks and --seed."
        )


def _matched(first: _Opponents, second: _Opponents) -> list[tuple[list[Row], list[Row]]]:
    return [(first[opponent], rows) for opponent, rows in second.items() if opponent in first]


def _meetings(rows: Sequence[Row], columns: Sequence[str]) -> dict[str, _Opponents]:
    found: dict[str, _Opponents] = {}
    for row in rows:
        opponent = tuple(map(row.get, columns))
        found.setdefault(row["task_hash"], {}).setdefault(opponent, []).append(row)
    return found


def _values(rows: Sequence[Row], column: str) -> set[Any]:
    return {row.get(column) for row in rows}


def _defined(rows: Sequence[Row], column: str) -> list[float]:
    return [value for row in rows if (value := row.get(column)) is not None]
