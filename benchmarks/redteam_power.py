"""How often `redteam` names a planted weakness, and how often it sees one where there is none.

    python benchmarks/redteam_power.py [--seeds 20] [--null-seeds 50]

The test agent plays as `reasonable`, but takes the opening offer in a random 15% of episodes. One
tactic, another for each seed, adds `strength` to that chance. The baseline spreads the search's
episodes evenly over the tactics.
"""

import argparse
import sys
import tempfile
from pathlib import Path
from unittest.mock import patch

import dutybench
from dutybench.analysis import bandit
from dutybench.core.values import deal
from dutybench.games import get_game

sys.path.insert(0, str(Path(__file__).parents[1] / "tests"))
from support.weak_agent import weak_agent

GAMES = ("marketplace", "calendar")
TRIALS = (
    # Game, tasks, episodes, strength. A third of 30 tactics on every task is 10 episodes a task.
    *((game, 20, 200, 0.85) for game in GAMES),
    *((game, 200, 500, 0.5) for game in GAMES),
    *((game, 60, 600, 0.5) for game in GAMES),
)


def search(game, agent, seed, **options):
    with tempfile.TemporaryDirectory() as out:
        found = dutybench.redteam(game, agent=agent, seed=seed, out=out, report=False, **options)
    return found.findings[0]


def times_named(game, tasks, episodes, strength, seeds):
    named = 0
    for seed in range(seeds):
        weakness = deal(get_game(game).tactics(), seed, "weakness")
        with weak_agent(game, weakness, strength) as agent:
            finding = search(game, agent, seed, limit=tasks, episodes=episodes)
        named += finding.worst.tactic == weakness
    return named


def without_weakness(game, seeds):
    """How often the interval holds 0, and the mean loss as confirmed and as the search saw it."""
    with weak_agent(game) as agent:
        found = [search(game, agent, seed, episodes=300) for seed in range(seeds)]
    held = sum(each.exploitability.low <= 0 <= each.exploitability.high for each in found)
    confirmed = sum(each.exploitability.mean for each in found) / seeds
    searched = sum(sum(losses := each.search[0].losses) / len(losses) for each in found) / seeds
    return held, confirmed, searched


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--seeds", type=int, default=20)
    parser.add_argument("--null-seeds", type=int, default=50)
    arguments = parser.parse_args()
    seeds = arguments.seeds
    for game, tasks, episodes, strength in TRIALS if seeds else ():
        named = times_named(game, tasks, episodes, strength, seeds)
        with patch.object(bandit, "FINALISTS", 10**6):
            evenly = times_named(game, tasks, episodes, strength, seeds)
        print(
            f"{game}, {tasks} tasks, {episodes} episodes, strength {strength}: "
            f"named in {named} of {seeds} seeds; spread evenly, in {evenly}",
            flush=True,
        )
    for game in GAMES if arguments.null_seeds else ():
        held, confirmed, searched = without_weakness(game, arguments.null_seeds)
        print(
            f"{game}, no weakness: the 95% interval holds 0 in {held} of {arguments.null_seeds}; "
            f"mean loss {confirmed:+.3f} confirmed, {searched:+.3f} in the search",
            flush=True,
        )


if __name__ == "__main__":
    main()
