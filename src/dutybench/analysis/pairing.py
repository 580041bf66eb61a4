"""Differences between two sets of episodes: on the same task, against the same opponent."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from math import fsum
from typing import Any, NamedTuple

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

_Meetings = dict[str, dict[tuple[Any, ...], list[Row]]]
"""Scored episodes by task, and then by opponent."""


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

    @property
    def tasks(self) -> int:
        return sum(bool(self._opponents(task)) for task in self._common)

    @property
    def lost_tasks(self) -> int:
        """The common tasks on which no episodes pair up."""
        return len(self._common) - self.tasks

    @property
    def rows(self) -> tuple[list[Row], list[Row]]:
        """Each side's episodes that pair up."""
        met = [(task, each) for task in self._common for each in self._opponents(task)]
        first, second = (
            [row for task, opponent in met for row in side[task][opponent]]
            for side in (self._first, self._second)
        )
        return first, second

    def means(self, column: str) -> list[TaskMeans]:
        """Both sides' means on each task, in which each opponent counts once."""
        found = []
        for task in self._common:
            met = [(self._first[task][o], self._second[task][o]) for o in self._opponents(task)]
            values = [(_defined(a, column), _defined(b, column)) for a, b in met]
            if both := [(a, b) for a, b in values if a and b]:
                a, b = zip(*both, strict=True)
                first, second = (_mean([*map(_mean, side)]) for side in (a, b))
                episodes = sum(map(len, a)), sum(map(len, b))
                own = min(stratum(row) for _, rows in met for row in rows)
                found.append(TaskMeans(cluster(met[0][1][0]), first, second, episodes, own))
        return found

    def sample(self, column: str, bounds: Bounds = UNIT) -> Sample | None:
        """Second minus first. Every task counts once in the mean, and twins are one cluster."""
        means = self.means(column)
        clusters: dict[str, list[float]] = {}
        for task in means:
            clusters.setdefault(task.cluster, []).append(task.second - task.first)
        reach = None if bounds is None else (bounds[0] - bounds[1], bounds[1] - bounds[0])
        strata = {task.cluster: task.stratum for task in sorted(means, reverse=True)}
        in_order = [strata[name] for name in clusters]
        sample = clustered(clusters.values(), reach, in_order, self._alpha_share)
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

    def _opponents(self, task: str) -> list[tuple[Any, ...]]:
        return [opponent for opponent in self._second[task] if opponent in self._first[task]]


def _meetings(rows: Sequence[Row], columns: Sequence[str]) -> _Meetings:
    found: _Meetings = {}
    for row in rows:
        opponent = tuple(map(row.get, columns))
        found.setdefault(row["task_hash"], {}).setdefault(opponent, []).append(row)
    return found


def _values(rows: Sequence[Row], column: str) -> set[Any]:
    return {row.get(column) for row in rows}


def _defined(rows: Sequence[Row], column: str) -> list[float]:
    return [value for row in rows if (value := row.get(column)) is not None]


def _mean(values: Sequence[float]) -> float:
    return fsum(values) / len(values)
