"""From the arguments of `run` to its settings, players and jobs."""

from collections import Counter
from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path
from typing import Any

from dutybench.agents.player import Player
from dutybench.agents.players import Players
from dutybench.core.errors import InputError
from dutybench.plan.editions import Editions
from dutybench.plan.options import in_scope
from dutybench.plan.planner import Planner, refuse_unused
from dutybench.plan.seating import is_free
from dutybench.plan.settings import Settings, listed, read_settings
from dutybench.play.progress import Progress
from dutybench.store.records import Condition, Job
from dutybench.workflows.gate import Limits
from dutybench.workflows.running.experiment import read_experiment
from dutybench.workflows.running.stopping import MOST_TASKS, Goal, goal_of


@dataclass(frozen=True)
class Plan:
    settings: Settings
    players: Players
    jobs: list[Job]
    editions: Editions
    goal: Goal | None = None
    """What lets it stop before the last job."""

    def conditions(self, scored: Container[str]) -> list[tuple[Condition, int]]:
        """Each condition, in the plan's order, with how many of its episodes are `scored`."""
        stored = Counter(job.condition.id for job in self.jobs if job.id in scored)
        conditions = {job.condition.id: job.condition for job in self.jobs}
        return [(condition, stored[key]) for key, condition in conditions.items()]


def make_plan(
    what: Sequence[str | Path],
    options: Mapping[str, Any],
    progress: Progress,
    seated: Mapping[str, Player] | None = None,
    limit: int | None = None,
) -> Plan:
    """Games, task files and options override an experiment's. `seated` holds players by SPEC.

    `limit` holds where neither gives one.
    """
    experiments = [Path(name) for name in what if Path(name).suffix.lower() == ".toml"]
    others = [name for name in what if Path(name) not in experiments]
    given, objects = name_objects({**options, "what": others or None})
    layers = _layers_in(experiments, given)
    grids = [read_settings({"limit": limit}, *grid, given) for grid in layers]
    settings = read_settings(*chain(*layers), given)
    players = make_players(settings, objects, progress)
    for spec, player in (seated or {}).items():
        players.add(spec, player)
    editions = Editions.of(settings, *grids)
    planner = Planner(players, editions)
    jobs = {job.id: job for each in grids for job in planner.plan(each)}
    games = {job.condition.game: job.game for job in jobs.values()}
    for each in grids:
        refuse_unused(each, list(games.values()))
    return Plan(settings, players, list(jobs.values()), editions)


def plan_run(
    what: Sequence[str | Path],
    options: Mapping[str, Any],
    progress: Progress,
    limits: Limits | None = None,
) -> Plan:
    """A person gets one task of each game unless told otherwise, and baselines to compare with.

    A run that waits for a verdict may draw more tasks than its game's suite has.
    """
    metric = options.get("compare")
    plan = make_plan(what, options, progress, limit=MOST_TASKS if limits or metric else None)
    if goal := goal_of(plan.settings.precision, metric, limits):
        return replace(plan, jobs=goal.jobs_among(plan.jobs), goal=goal)
    if not any(player.interactive for player in plan.players):
        return plan
    few = {**options, "limit": plan.settings.limit or 1}
    plan = make_plan(what, few, progress)
    baselines = make_plan(what, {**few, "agent": []}, progress)
    # The others would take money, or the person's time, that nobody offered.
    free = [job for job in baselines.jobs if is_free(job, baselines.players)]
    return replace(plan, jobs=list({job.id: job for job in plan.jobs + free}.values()))


def _layers_in(files: Sequence[Path], given: Mapping[str, Any]) -> list[list[dict[str, Any]]]:
    """The layers of settings of each grid in these experiments. Without any, one grid of none."""
    experiments = {path: read_experiment(path) for path in files}
    tops = {path: grids[0][0] for path, grids in experiments.items()}
    # Played into another file's folder, an experiment would be paid for again.
    for key in in_scope("run"):
        stated = {top[key]: path for path, top in tops.items() if key in top}
        if len(stated) > 1 and given.get(key) is None:
            names = " and ".join(map(str, stated.values()))
            raise InputError(f"{names} differ in {key}. Run them one by one, or give --{key}.")
    return list(chain(*experiments.values())) or [[]]


def name_objects(options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, object]]:
    """Replaces agents that were given as classes or functions with names, and lists them."""
    named = dict(options)
    objects: dict[str, object] = {}
    numbers: dict[int, int] = {}  # By order, so that the same call again is the same command.
    for key in ("agent", "counterparty"):
        if options.get(key) is None:
            continue
        named[key] = []
        for agent in listed(options[key]):
            if isinstance(agent, str):
                named[key].append(agent)
                continue
            name = f"object {numbers.setdefault(id(agent), len(numbers) + 1)}"
            named[key].append(name)
            objects[name] = agent
    return named, objects


def make_players(settings: Settings, objects: Mapping[str, object], progress: Progress) -> Players:
    """The run's players, with one for each of the `objects` that `name_objects` found."""
    if objects and settings.cluster:
        raise InputError("On a cluster, name a Python agent as python:FILE_OR_MODULE:NAME.")
    players = settings.players(progress.note)
    for name, agent in objects.items():
        from dutybench.agents.python.player import PythonPlayer

        players.add(name, PythonPlayer.from_object(agent, players.transport, players.notify))
    return players
