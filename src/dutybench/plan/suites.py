"""The tasks that a run plays: a game's generated suite, or a task file, in balanced order."""

from collections import Counter, defaultdict, deque
from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError, unknown
from dutybench.core.files import names_a_file, user_path
from dutybench.core.game import Game
from dutybench.core.setup import Split, Task
from dutybench.games import game_names, get_game

DEFAULT_SUITE = "default"
TRAIN_SUITE = "train"


@dataclass(frozen=True, slots=True)
class Suite:
    name: str
    game: Game[Any, Any]
    tasks: tuple[Task, ...]
    ranks: tuple[int, ...] = ()
    """Each task's, where they do not simply count up."""

    def ranked(self) -> Iterator[tuple[int, Task]]:
        """Twins share a rank, so that they meet the same tactic and are played together."""
        if self.ranks:
            yield from zip(self.ranks, self.tasks, strict=True)
            return
        for rank, twins in enumerate(_units(self.tasks)):
            for task in twins:
                yield rank, task


def load_suites(
    what: str | Path, *, seed: int, limit: int | None, split: Split = "test"
) -> list[Suite]:
    """A game's own suite, or one suite for each game in a task file.

    Any limit takes a balanced sample, and a larger limit gives the same tasks first. A limit above
    the size of a game's own suite, or of an outline's, generates more tasks.
    """
    if limit is not None and limit < 1:
        raise InputError(f"The limit must be at least 1, not {limit}.")
    if isinstance(what, str) and what in game_names():
        return [(_train if split == "train" else _default)(get_game(what), seed, limit)]
    path = user_path(what)
    if isinstance(what, str) and not names_a_file(what):
        raise InputError(f"{unknown('game', what, game_names())} A task file can be named too.")
    from dutybench.plan.task_files import read_task_file

    file, suites = read_task_file(path), []
    for game, tasks in file.by_game.items():
        more = file.outline.extended(limit) if file.outline and limit and limit > len(tasks) else ()
        ordered = (*balanced(tasks), *more[len(tasks) :])
        suites.append(Suite(path.name, get_game(game), _first(ordered, limit)))
    return suites


def _default(game: Game[Any, Any], seed: int, limit: int | None) -> Suite:
    size = game.suite_size
    tasks = game.generate(seed, max(size, (limit or 0) + 1))
    # Only the standard suite is reordered, so that the order does not depend on the limit.
    ordered = (*balanced(tasks[:size]), *tasks[size:])
    return Suite(DEFAULT_SUITE, game, _first(ordered, limit or size))


def generated(game: Game[Any, Any], seed: int, count: int, split: Split) -> list[Task]:
    """In the order of their numbers."""
    if split == "train":
        return [game.train_task(seed, number) for number in range(count)]
    return game.generate(seed, count)


def ranked_train_task(game: Game[Any, Any], seed: int, number: int) -> tuple[int, Task]:
    """Found without the tasks before it, so that any number costs the same."""
    task: Task = game.train_task(seed, number)
    pair = task.pairing()
    second = bool(pair and number and pair == game.train_task(seed, number - 1).pairing())
    return number - second, task


def _train(game: Game[Any, Any], seed: int, limit: int | None) -> Suite:
    count = limit or game.suite_size
    ranks, tasks = zip(*(ranked_train_task(game, seed, n) for n in range(count + 1)), strict=True)
    chosen = _first(tasks, count)
    return Suite(TRAIN_SUITE, game, chosen, ranks[: len(chosen)])


def _first(tasks: tuple[Task, ...], limit: int | None) -> tuple[Task, ...]:
    """One more than the limit, where it would part twins."""
    if limit is None or limit >= len(tasks):
        return tasks
    pair = tasks[limit - 1].pairing()
    return tasks[: limit + (pair is not None and pair == tasks[limit].pairing())]


def _units(tasks: Iterable[Task]) -> list[list[Task]]:
    """Each task alone, or with its twin."""
    units: dict[Hashable, list[Task]] = {}
    for place, task in enumerate(tasks):
        pair = task.pairing()
        units.setdefault(place if pair is None else (pair, task.variant), []).append(task)
    return list(units.values())


def balanced(tasks: Iterable[Task]) -> Iterator[Task]:
    """Takes the tasks' own attacks in turn, and for each the stratum that has had least so far."""
    units = _units(tasks)
    # Where there are twins, all tasks go in twos, so that any even limit is met exactly.
    size = max(map(len, units), default=1)
    groups: dict[str | None, dict[Hashable, deque[list[Task]]]] = defaultdict(dict)
    unfilled: dict[Hashable, list[Task]] = {}
    for unit in units:
        attack, stratum = unit[0].tactic.name if unit[0].tactic else None, unit[0].stratum()
        if len(unit) < size and (attack, stratum) in unfilled:
            unfilled.pop((attack, stratum)).extend(unit)
            continue
        groups[attack].setdefault(stratum, deque()).append(unit)
        if len(unit) < size:
            unfilled[attack, stratum] = unit
    taken: Counter[Hashable] = Counter()
    turns = deque(deque(strata.items()) for strata in groups.values())
    while turns:
        strata = turns.popleft()
        counts = [taken[stratum] for stratum, _ in strata]
        # Rotating breaks ties, so that each attack also meets every stratum in turn.
        strata.rotate(-counts.index(min(counts)))
        stratum, waiting = strata.popleft()
        taken[stratum] += 1
        yield from waiting.popleft()
        if waiting:
            strata.append((stratum, waiting))
        if strata:
            turns.append(strata)
