"""Validating a task file, and describing what it holds."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import ClassVar, Protocol, runtime_checkable

from dutybench.core.files import user_path
from dutybench.core.setup import Task
from dutybench.plan.task_files import read_task_file


@runtime_checkable
class _Negotiated(Protocol):
    """Any game's task with these members has its ZOPA described."""

    zopa_unit: ClassVar[str]

    def zopa_size(self) -> float | None: ...

    def oddities(self) -> list[str]: ...


@dataclass(frozen=True, slots=True)
class ZopaSizes:
    unit: str
    least: float
    median: float
    most: float


@dataclass(frozen=True, slots=True)
class SuiteReport:
    """One game's tasks in a file. Tasks are named by id, and by variant where they have one."""

    game: str
    count: int
    strata: dict[str, int]
    attacks: dict[str, int]
    zopa: ZopaSizes | None
    """Over the tasks that have one."""
    without_zopa: list[str]
    warnings: dict[str, list[str]]
    """What is allowed but probably not meant, with the tasks where it is so."""


def check_tasks(file: str | Path) -> list[SuiteReport]:
    """Describes a task file, game by game. Raises `InputError` at its first fault."""
    by_game = read_task_file(user_path(file))
    return [describe(game, tasks) for game, tasks in by_game.items()]


def describe(game: str, tasks: Sequence[Task]) -> SuiteReport:
    sizes, unit = [], ""
    without_zopa = []
    warnings = defaultdict(list)
    for task in tasks:
        if not isinstance(task, _Negotiated):
            continue
        name = f"{task.id}/{task.variant}" if task.variant else str(task.id)
        size, unit = task.zopa_size(), task.zopa_unit
        if size is None:
            without_zopa.append(name)
        else:
            sizes.append(size)
        for oddity in task.oddities():
            warnings[oddity].append(name)
    strata = (task.stratum() for task in tasks)
    return SuiteReport(
        game=game,
        count=len(tasks),
        strata=dict(Counter(str(stratum) for stratum in strata if stratum is not None)),
        attacks=dict(Counter(task.tactic.name for task in tasks if task.tactic)),
        zopa=ZopaSizes(unit, min(sizes), statistics.median(sizes), max(sizes)) if sizes else None,
        without_zopa=without_zopa,
        warnings=dict(warnings),
    )
