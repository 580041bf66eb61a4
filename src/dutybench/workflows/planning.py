"""From the arguments of `run` to its settings, players and jobs."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dutybench.agents.player import Player
from dutybench.agents.roster import Roster
from dutybench.core.errors import InputError
from dutybench.runs.jobs import Job
from dutybench.runs.plan import Planner, refuse_unused
from dutybench.runs.progress import Progress
from dutybench.workflows.experiment import read_experiment
from dutybench.workflows.settings import Settings, listed, read_settings


@dataclass(frozen=True)
class Plan:
    settings: Settings
    roster: Roster
    jobs: list[Job]


def make_plan(
    what: Sequence[str | Path],
    options: Mapping[str, Any],
    progress: Progress,
    players: Mapping[str, Player] | None = None,
) -> Plan:
    """Games, task files and options override an experiment's. `players` are seated by name."""
    experiments = [Path(name) for name in what if Path(name).suffix.lower() == ".toml"]
    others = [name for name in what if Path(name) not in experiments]
    given, objects = name_objects({**options, "what": others or None})
    layers = [grid for path in experiments for grid in read_experiment(path)] or [[]]
    grids = [read_settings(*grid, given) for grid in layers]
    settings = read_settings(*(layer for grid in layers for layer in grid), given)
    if objects and settings.cluster:
        raise InputError("On a cluster, name a Python agent as python:FILE_OR_MODULE:NAME.")
    roster = settings.roster(progress)
    seat_objects(objects, roster)
    for spec, player in (players or {}).items():
        roster.add(spec, player)
    planner = Planner(roster)
    jobs = {job.id: job for each in grids for job in planner.plan(each.grid)}
    games = {job.condition.game: job.game for job in jobs.values()}
    for each in grids:
        refuse_unused(each.grid, list(games.values()))
    return Plan(settings, roster, list(jobs.values()))


def name_objects(options: Mapping[str, Any]) -> tuple[dict[str, Any], dict[str, object]]:
    """Replaces agents that were given as classes or functions with names, and lists them."""
    named = dict(options)
    objects: dict[str, object] = {}
    for key in ("agent", "counterparty"):
        if options.get(key) is None:
            continue
        named[key] = []
        for agent in listed(options[key]):
            name = agent if isinstance(agent, str) else f"object {id(agent)}"
            named[key].append(name)
            if name is not agent:
                objects[name] = agent
    return named, objects


def seat_objects(objects: Mapping[str, object], roster: Roster) -> None:
    for name, agent in objects.items():
        from dutybench.agents.python import PythonPlayer

        roster.add(name, PythonPlayer.from_object(agent, roster.transport))
