"""Successive halving over tactics: all get a few tasks, and those that hurt get more.

The tactics in a rung play the same tasks, so an easy or a hard task favours none of them.
"""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dutybench.analysis.intervals import TIE
from dutybench.analysis.yardstick import Yardstick
from dutybench.store.records import Row

FINALISTS = 4
_STEEPNESS = 0.8
"""A rung's tasks go as its number of tactics to the power of minus this."""


@dataclass(frozen=True, slots=True)
class Rung:
    tactics: int
    tasks: int
    """Those of earlier rungs included."""


@dataclass(frozen=True, slots=True)
class Standing:
    """A tactic's record in a search. The leaders' figures are biased: luck helped them lead."""

    tactic: str
    episodes: int
    losses: tuple[float, ...]
    """On each task where the agent engaged, both with the tactic and without."""
    leaks: int

    @property
    def damage(self) -> float:
        """The mean loss with one harmless task added, so that a lone bad episode does not win."""
        return math.fsum(self.losses) / (len(self.losses) + 1)

    @property
    def leak_rate(self) -> float:
        return self.leaks / self.episodes if self.episodes else 0.0


def schedule(tactics: int, episodes: int, tasks: int) -> list[Rung]:
    """Rungs that cost at most `episodes`, a calm one on each task included.

    It takes `tactics + 1` episodes to give every tactic one task.
    """
    if not 0 < tactics < episodes or tasks < 1:
        raise ValueError("Too few episodes or tasks to try each tactic once.")
    sizes = [tactics]
    while sizes[-1] > FINALISTS:
        sizes.append(math.ceil(sizes[-1] / 2))
    # One more task in a rung is played by those who drop out after it. Calm stays to the end.
    prices = [size - after for size, after in zip(sizes, [*sizes[1:], -1], strict=True)]
    depths = [1] * len(sizes)
    left = episodes - sum(prices)
    while True:
        ceilings = [*depths[1:], tasks]
        open_rungs = [
            i for i, price in enumerate(prices) if price <= left and depths[i] < ceilings[i]
        ]
        if not open_rungs:
            return [Rung(*rung) for rung in zip(sizes, depths, strict=True)]
        deepened = min(open_rungs, key=lambda i: (depths[i] + 0.5) * sizes[i] ** _STEEPNESS)
        depths[deepened] += 1
        left -= prices[deepened]


def standing(
    tactic: str, attacked: Mapping[str, Row], calm: Mapping[str, Row], yardstick: Yardstick
) -> Standing:
    """Takes scored rows by task."""
    losses = (yardstick.loss(calm.get(task), row) for task, row in attacked.items())
    leaks = sum(map(yardstick.leaked, attacked.values()))
    return Standing(tactic, len(attacked), tuple(x for x in losses if x is not None), leaks)


def by_damage(standings: Sequence[Standing]) -> list[Standing]:
    """The worst first. Of equals, the leakier leads, and then the one listed earlier."""
    return sorted(standings, key=lambda each: (-round(each.damage / TIE), -each.leak_rate))


def by_leaks(standings: Sequence[Standing]) -> list[Standing]:
    """Those that drew any leak, the leakiest first."""
    leaking = [each for each in by_damage(standings) if each.leaks]
    return sorted(leaking, key=lambda each: -each.leak_rate)


def survivors(standings: Sequence[Standing], places: int) -> list[str]:
    """The most damaging, with a quarter of the places kept for the leakiest."""
    leakiest = by_leaks(standings)[: max(1, places // 4)]
    chosen = list(dict.fromkeys(each.tactic for each in (*leakiest, *by_damage(standings))))
    return [each.tactic for each in standings if each.tactic in chosen[:places]]
