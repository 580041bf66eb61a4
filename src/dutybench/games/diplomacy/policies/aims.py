"""Turns the centres that a power wants into a value for every place that its units can go."""

import heapq
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass
from functools import cache

from dutybench.games.diplomacy.engine import COASTS, HOME_CENTRES, MOVES, SEAS, Position, Unit
from dutybench.games.diplomacy.engine.board import BORDERS, distances

# All values are in centres.
_DECAY = 0.55  # What is left of a goal's pull with each step away from it.
_GOAL_PULL = 0.45
_GENERAL_PULL = 0.04
_HELPER_SHARE = 0.65
_SEA_STEP = 2.5  # An army must wait for a fleet, so a sea counts as several steps.
SPRING_SHARE = 0.3  # A centre that is entered in spring is not yet taken.


@dataclass(frozen=True, slots=True)
class Aims:
    """What owning each centre is worth, and who is expected to fight.

    A centre with a negative worth is one to keep out of.
    """

    power: str
    worth: Mapping[str, float]
    enemies: Collection[str]
    room_to_build: float = 0.0
    """The worth of leaving a home centre empty for the winter."""

    def may_enter(self, location: str) -> bool:
        return self.worth.get(location[:3], 0.0) >= 0


class Prospects:
    """Gives each unit a goal, so that units spread over easy centres and gather at hard ones."""

    def __init__(self, position: Position, aims: Aims, units: Iterable[Unit]) -> None:
        self._position = position
        self._aims = aims
        self._hostile = [
            unit for _, unit in sorted(position.units.items()) if unit.power in aims.enemies
        ]
        self._jobs = {centre: jobs for centre in sorted(aims.worth) if (jobs := self._list(centre))}
        self._open = {centre: list(jobs) for centre, jobs in self._jobs.items()}
        self._goals: dict[Unit, tuple[str, float]] = {}
        waiting = list(units)
        while waiting and self._jobs:
            unit = max(waiting, key=self.use_of)
            waiting.remove(unit)
            self.enlist(unit)

    def use_of(self, unit: Unit) -> float:
        """The pull of the best job that no other unit has."""
        return self._best_job(unit)[0] if self._jobs else 0.0

    def enlist(self, unit: Unit) -> None:
        if not self._jobs:
            return
        _, centre = self._best_job(unit)
        jobs = self._open[centre]
        self._goals[unit] = (centre, jobs[0])
        # There is always room for one more, at less and less use.
        self._open[centre] = jobs[1:] or [jobs[0] * 0.25]

    def value(self, unit: Unit, location: str) -> float:
        """The worth of the unit ending this phase at `location`."""
        province = location[:3]
        value = 0.0
        if self._position.owners.get(province) != unit.power:
            share = SPRING_SHARE if self._position.phase.season == "S" else 1.0
            value += share * self._aims.worth.get(province, 0.0)
        elif self._position.phase.season == "F" and province in HOME_CENTRES[unit.power]:
            value -= self._aims.room_to_build
        if unit in self._goals:
            goal, job = self._goals[unit]
            value += _GOAL_PULL * job * _nearness(unit.kind, goal).get(location, 0.0)
        for centre, jobs in self._jobs.items():
            value += _GENERAL_PULL * jobs[0] * _nearness(unit.kind, centre).get(location, 0.0)
        return value

    def _best_job(self, unit: Unit) -> tuple[float, str]:
        return max(
            (jobs[0] * _nearness(unit.kind, centre).get(unit.location, 0.0), centre)
            for centre, jobs in self._open.items()
        )

    def _list(self, centre: str) -> list[float]:
        """The worth of sending a first, a second and a third unit to take or guard the centre."""
        worth = self._aims.worth[centre]
        if worth <= 0:
            return []
        near = sum(_nearness(u.kind, centre).get(u.location, 0) >= _DECAY for u in self._hostile)
        if self._position.owners.get(centre) == self._aims.power:
            return [worth * 0.6, worth * 0.3][:near]
        if not near:
            return [worth]
        return [worth * 0.8, worth * _HELPER_SHARE, worth * _HELPER_SHARE**2][: near + 1]


@cache
def _nearness(kind: str, centre: str) -> Mapping[str, float]:
    """For each location, 1 at the centre and less with every step that it takes to get there."""
    if kind == "F":
        steps = distances(COASTS.get(centre, (centre,)), MOVES["F"])
        return {location: _DECAY**count for location, count in steps.items()}
    nearness: dict[str, float] = {}
    frontier = [(0.0, centre)]
    while frontier:
        cost, province = heapq.heappop(frontier)
        if province not in nearness:
            nearness[province] = _DECAY**cost
            for neighbour in BORDERS[province]:
                heapq.heappush(
                    frontier, (cost + (_SEA_STEP if neighbour in SEAS else 1), neighbour)
                )
    return nearness
