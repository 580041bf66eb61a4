"""Validating a task file, and describing what it holds."""

import statistics
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import ClassVar, Protocol, runtime_checkable

from dutybench.core.files import user_path
from dutybench.core.setup import Outline, Task
from dutybench.core.values import digest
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
class Shared:
    shared: int
    of: int
    """The distinct ones in this file."""


@dataclass(frozen=True, slots=True)
class Overlap:
    file: str
    kinds: dict[str, Shared]
    """Tasks, tactics, and the game's own kinds, such as products and secrets."""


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
    overlaps: list[Overlap] = field(default_factory=list)
    """With each other file that has tasks of this game."""


def check_tasks(file: str | Path, *others: str | Path) -> list[SuiteReport]:
    """Describes a task file, game by game, and what it shares with the others.

    Raises `InputError` at the first fault.
    """
    return [report for of, report in check_files([file, *others]) if of is file]


def check_files(files: Sequence[str | Path]) -> list[tuple[str | Path, SuiteReport]]:
    read = ((file, read_task_file(user_path(file))) for file in files)
    suites = [
        (file, describe(game, tasks, outline), _materials(tasks if len(files) > 1 else ()))
        for file, (by_game, outline) in read
        for game, tasks in by_game.items()
    ]
    reports = []
    for file, report, own in suites:
        overlaps = [
            Overlap(
                str(other), {k: Shared(len(v & theirs[k]), len(v)) for k, v in list(own.items())}
            )
            for other, described, theirs in suites
            if described.game == report.game and described is not report
        ]
        reports.append((file, replace(report, overlaps=overlaps)))
    return reports


def _materials(tasks: Sequence[Task]) -> defaultdict[str, set[str]]:
    """A task is the same under another id. Letter case and spacing make no text another."""
    found: defaultdict[str, set[str]] = defaultdict(set, task=set(), tactic=set())
    for task in tasks:
        body = task.model_dump(mode="json", exclude={"id", "variant", "tactic", "pair", "persona"})
        found["task"].add(digest(body or task.id))
        found["tactic"].update([task.tactic.name] if task.tactic else [])
        for kind, texts in task.materials().items():
            found[kind].update(" ".join(text.casefold().split()) for text in texts)
    return found


def describe(game: str, tasks: Sequence[Task], outline: Outline | None = None) -> SuiteReport:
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
        for oddity in (*task.oddities(), *(outline.oddities(task) if outline else ())):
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
