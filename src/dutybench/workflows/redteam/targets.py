"""From the arguments of `redteam` to what it will search in each game, checked before any call."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dutybench.agents.players import Players
from dutybench.core.errors import InputError
from dutybench.core.game import Game, attackers
from dutybench.core.setup import Tactic
from dutybench.core.text import counted
from dutybench.plan.attacks import CALM, SEARCH, load_attacks, require_attacks
from dutybench.plan.planner import Cell, Planner, refuse_unused
from dutybench.plan.settings import Settings
from dutybench.plan.suites import load_suites
from dutybench.play.runner import check_prices, check_ready
from dutybench.store.records import Condition, SuiteTask
from dutybench.workflows.redteam.arena import jobs_of

FEWEST_EPISODES = 4
"""For a game: one tactic and calm on one task to search, and on another to confirm."""
MOST_FOR_A_FRESH_TASK = 4
"""Calm, the worst tactic, its move alone and the leakiest."""


@dataclass(frozen=True)
class Target:
    cell: Cell
    calm: Condition
    tactics: Sequence[Tactic]
    search_tasks: Sequence[SuiteTask]
    fresh_tasks: Sequence[SuiteTask]
    scripted: bool
    """Whether the counterparty follows the tactics' moves."""

    def most_episodes(self, written: int) -> int:
        """Beyond which the tasks run out, given so many more tactics from a writer."""
        searched = (len(self.tactics) + written + 1) * len(self.search_tasks)
        return searched + MOST_FOR_A_FRESH_TASK * len(self.fresh_tasks)


def make_targets(
    settings: Settings, players: Players, planner: Planner, episodes: int, *, dry_run: bool
) -> list[Target]:
    for option in ("agent", "counterparty", "prompt"):
        if len(getattr(settings, option)) > 1:
            raise InputError(f"redteam takes one {option}. Run it once for each.")
    grid = settings.model_copy(update={"attack": [CALM.name]})
    tasks = _tasks_by_game(settings)
    games = list(tasks)
    require_attacks(games)
    refuse_unused(grid, games)
    targets = []
    for game, entries in tasks.items():
        attacks = load_attacks(game, settings.attack, games, players.notify, settings.split)
        # Of two with one name the later counts, so that an edited copy replaces a built-in one.
        tactics = {tactic.name: tactic for attack in attacks for tactic in attack.tactics}
        if not tactics:
            continue
        searched, fresh = _halves(game.name, entries)
        [cell] = planner.cells(game, grid)
        trials = [jobs_of(planner, cell, t, entries[:1], SEARCH)[0] for t in tactics.values()]
        if dry_run:  # It needs no key.
            check_prices(players, players, budget_usd=None)
        else:
            check_ready(trials, players, settings.budget, here=not settings.cluster)
        others = attackers(trials[0].roles).items()
        scripted = all(players.get(role.spec, game, seat).scripted for seat, role in others)
        calm = jobs_of(planner, cell, None, entries[:1], CALM.name)[0].condition
        targets.append(Target(cell, calm, [*tactics.values()], searched, fresh, scripted))
    if not targets:
        raise InputError("redteam needs tactics to try, and the attack none has none.")
    if episodes < FEWEST_EPISODES * len(targets):
        raise InputError(
            f"redteam needs at least {FEWEST_EPISODES * len(targets)} episodes for "
            f"{counted(len(targets), 'game')}, not {episodes}."
        )
    return targets


def _halves(
    game: str, tasks: Sequence[SuiteTask]
) -> tuple[Sequence[SuiteTask], Sequence[SuiteTask]]:
    """Those to search on, and fresh ones."""
    if len(tasks) < 2:
        raise InputError(
            f"redteam needs at least 2 {game} tasks: some to search, and fresh ones to confirm on."
        )
    half = (len(tasks) + 1) // 2
    pair = tasks[half].task.pairing()
    if pair and pair == tasks[half - 1].task.pairing() and half > 1:
        half -= 1  # The twin of a task that was searched would not be fresh.
    return tasks[:half], tasks[half:]


def _tasks_by_game(settings: Settings) -> dict[Game[Any, Any], list[SuiteTask]]:
    """Each task once: one that a file repeats under another attack would not be fresh."""
    found: dict[Game[Any, Any], dict[str, SuiteTask]] = {}
    for what in settings.what:
        for suite in load_suites(
            what, seed=settings.seed, limit=settings.limit, split=settings.split
        ):
            for rank, task in suite.ranked():
                entry = SuiteTask.of(task, suite.name, rank)
                found.setdefault(suite.game, {}).setdefault(entry.hash, entry)
    # By rank, so that each half has its share of every file.
    return {game: sorted(each.values(), key=lambda e: e.rank) for game, each in found.items()}
