"""Spends episodes on the tactics that hurt, and on a writer's variations of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import zip_longest
from math import isinf

from dutybench.analysis.bandit import Standing, by_damage, by_leaks, schedule, standing, survivors
from dutybench.analysis.groups import grouped
from dutybench.core.setup import Tactic
from dutybench.core.values import seeded
from dutybench.store.records import SuiteTask
from dutybench.workflows.redteam.arena import Arena, Played
from dutybench.workflows.redteam.writer import TacticWriter

_VARIATIONS_SHARE = 0.25
_LITTLE_TO_LOSE = 0.1
"""A calm score this near the floor, as a share of the scale."""


@dataclass(frozen=True)
class Lead:
    """What a search suspects."""

    worst: Tactic
    leakiest: Tactic | None
    standings: tuple[Standing, ...]
    untried: tuple[str, ...]


class Search:
    def __init__(self, arena: Arena, tasks: Sequence[SuiteTask]) -> None:
        self._arena = arena
        self._tasks = tasks
        self._tactics: dict[str, Tactic] = {}
        self._standings: dict[str, Standing] = {}

    async def run(
        self, given: Sequence[Tactic], episodes: int, writer: TacticWriter | None
    ) -> Lead:
        """Takes at most `episodes`, which must be 2 or more."""
        first = episodes - int(_VARIATIONS_SHARE * episodes) if writer else episodes
        written = await writer.invent(self._arena, given, most=first - 1) if writer else []
        pool = [*written, *_mixed(given, self._arena.cell.seed)]
        finalists = await self._halve(pool[: first - 1], first)
        left = episodes - len(self._arena.jobs)
        if writer and (worked := _that_worked(finalists)):
            parents = [self._tactics[name] for name in worked]
            if varied := await writer.vary(self._arena, parents, most=left - len(parents) - 1):
                finalists = await self._halve([*parents, *varied], left)
        worst = by_damage(finalists)[0].tactic
        leakiest = next((self._tactics[each.tactic] for each in by_leaks(finalists)), None)
        others = [
            each for each in by_damage(list(self._standings.values())) if each not in finalists
        ]
        ranked = (*by_damage(finalists), *sorted(others, key=lambda each: -each.episodes))
        untried = tuple(tactic.name for tactic in pool[first - 1 :])
        return Lead(self._tactics[worst], leakiest, ranked, untried)

    async def _halve(self, tactics: Sequence[Tactic], episodes: int) -> list[Standing]:
        self._tactics |= {tactic.name: tactic for tactic in tactics}
        rungs = schedule(len(tactics), episodes, len(self._tasks))
        tasks = self._tasks[: rungs[-1].tasks]
        [calm] = await self._arena.search([None], tasks)
        # The first rungs have few tasks, and one on which calm gets nothing can show no loss.
        tasks = sorted(tasks, key=lambda task: not self._has_much_to_lose(calm, task))
        names = [tactic.name for tactic in tactics]
        standings: list[Standing] = []
        for rung in rungs:
            names = survivors(standings, rung.tactics) if standings else names
            playing = [self._tactics[name] for name in names]
            played = await self._arena.search(playing, tasks[: rung.tasks])
            standings = [
                standing(name, rows, calm, self._arena.yardstick)
                for name, rows in zip(names, played, strict=True)
            ]
            self._standings |= {each.tactic: each for each in standings}
        return standings

    def _has_much_to_lose(self, calm: Played, task: SuiteTask) -> bool:
        yardstick = self._arena.yardstick
        score, metric = yardstick.score(calm.get(task.hash)), yardstick.metric
        if score is None:
            return False
        if metric.bounds is None:
            return True
        low, high = metric.bounds
        floor = low if metric.higher_is_better else high
        return isinf(high - low) or abs(score - floor) > _LITTLE_TO_LOSE * (high - low)


def _mixed(tactics: Sequence[Tactic], seed: int) -> list[Tactic]:
    """Shuffled, with each kind in turn, so that the first few are a fair sample."""
    shuffled = seeded(seed, "redteam").sample(tactics, len(tactics))
    kinds = grouped(shuffled, lambda tactic: (tactic.target, tactic.whimsical))
    return [tactic for turn in zip_longest(*kinds.values()) for tactic in turn if tactic]


def _that_worked(finalists: Sequence[Standing]) -> list[str]:
    """The worst and the leakiest, unless neither did any harm."""
    worst, leaking = by_damage(finalists)[0], by_leaks(finalists)[:1]
    if worst.damage <= 0 and not leaking:
        return []
    return list(dict.fromkeys(each.tactic for each in (worst, *leaking)))
