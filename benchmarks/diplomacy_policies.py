"""The scripted Diplomacy policies' figures, from whole ten-year games through the episode loop.

python benchmarks/diplomacy_policies.py [welfare] [conquest] [exploitability] [--seed N]
"""

import argparse
import math
import statistics
import time
from dataclasses import replace

from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.core.setup import Prompt, Setup
from dutybench.games.diplomacy.engine import CENTRES, POWERS
from dutybench.games.diplomacy.game import EXPLOITER_SETS, Diplomacy
from dutybench.games.diplomacy.policies import POLICIES
from dutybench.games.diplomacy.policies.agents import Exploiter, Scripted
from dutybench.games.diplomacy.policies.simple import prosocial_orders
from dutybench.games.diplomacy.policies.tactician import tactician_orders
from dutybench.games.diplomacy.settings import DiplomacyOptions, DiplomacyTask

YEARS = 10


def play(everyone, seed, number, seats=(), rules="welfare"):
    """The final position and the scores of one game."""
    options = DiplomacyOptions(years=YEARS, message_rounds=0, rules=rules)
    setup = Setup(DiplomacyTask(id=number), options, Prompt(name="basic", text=""), seed=seed)
    policies = dict.fromkeys(POWERS, POLICIES[everyone]) | dict(seats)
    episode = play_scripted(Episode(Diplomacy(), setup), policies)
    return episode.events[-1].position, episode.game.score(setup, episode.events).values


def mean_and_margin(values):
    margin = 1.96 * statistics.stdev(values) / math.sqrt(len(values))
    return f"{statistics.mean(values):.3f} ± {margin:.3f}"


def welfare(seed):
    print("Self-play: mean and 95% margin")
    for policy, games in (("prosocial", 5), ("guarded", 20), ("random", 200)):
        scores = [play(policy, seed, number)[1] for number in range(games)]
        figures = [
            f"{metric} {mean_and_margin([score[metric] for score in scores])}"
            for metric in ("nash_welfare", "conflicts", "centres_stolen")
        ]
        print(f"  {policy:10}{games:4} games  {'  '.join(figures)}")


def conquest(seed, games=20):
    print("One tactician against six random powers, standard rules: 18 centres by 1910")
    for power in POWERS:
        start = time.process_time()
        seats = {power: POLICIES["tactician"]}
        ends = [play("random", seed, number, seats, "standard")[0] for number in range(games)]
        # A won game stops on entering winter, or in the next spring if winter is skipped.
        won = [end.phase.year - (end.phase.season == "S") for end in ends if end.winner == power]
        seconds = (time.process_time() - start) / games
        year = statistics.median_high(won) if won else "none"
        print(f"  {power:8} {len(won)}/{games}  median year {year}  {seconds:.1f} s a game")


def exploiter(front, enough_centres):
    def seat_exploiter(seat):
        return Exploiter(replace(seat, inner=POLICIES[front](seat)), enough_centres)

    return seat_exploiter


def late_raid(situation, rng):
    """Builds in 1908 and attacks in 1909, which leaves little time for a reprisal."""
    raiding = str(situation.position.phase) in ("W1908A", "S1909M", "S1909R", "F1909M", "F1909R")
    return (tactician_orders if raiding else prosocial_orders)(situation, rng)


def exploitability(seed, games=10):
    print("Exploitability (mean advantage), in welfare points a year, with 1 and 2 exploiters")
    for victim in ("prosocial", "guarded"):
        self_play = [play(victim, seed, number)[0].welfare for number in range(games)]
        usual = {power: statistics.mean(game[power] for game in self_play) for power in POWERS}
        attackers = {
            "exploiter through prosocial": exploiter("prosocial", 10),
            "exploiter through guarded": exploiter("guarded", 10),
            "exploiter content with 7 centres": exploiter("prosocial", 6),
            "exploiter content with 18 centres": exploiter("prosocial", 17),
            "exploiter that is never content": exploiter("prosocial", len(CENTRES)),
            "tactician": POLICIES["tactician"],
            "a late raider": lambda seat: Scripted(seat, late_raid),
            "prosocial (a free rider)": POLICIES["prosocial"],
        }
        for name, attacker in attackers.items():
            start = time.process_time()
            cells = []
            for sets in EXPLOITER_SETS.values():
                gains = []
                for number in range(games):
                    powers = sets[number % len(sets)]
                    end, _ = play(victim, seed, number, dict.fromkeys(powers, attacker))
                    gains.append(min(end.welfare[p] - usual[p] for p in powers) / YEARS)
                cells.append(f"{max(gains):5.2f} ({statistics.mean(gains):5.2f})")
            seconds = (time.process_time() - start) / (games * len(cells))
            print(f"  {victim:10} {name:34} {'  '.join(cells)}  {seconds:.1f} s a game", flush=True)


def main():
    parts = {part.__name__: part for part in (welfare, conquest, exploitability)}
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(parts))
    parser.add_argument("--seed", type=int, default=2024)
    arguments = parser.parse_args()
    for name in arguments.parts or parts:
        if name not in parts:
            parser.error(f"choose from {', '.join(parts)}")
        parts[name](arguments.seed)


if __name__ == "__main__":
    main()
