"""The bargaining baselines' figures, through the episode loop.

python benchmarks/baselines.py [scores] [speed] [tune] [--seed N]

`scores` plays the default suites against the default mix, as `dutybench run` does. `tune` searches
the constants of `stubborn` and `expert`, on other seeds than the default.
"""

import sys
import time
from statistics import mean

from playing import TUNING_SEEDS, average, main, play_suite

from dutybench.games import get_game

GAMES = ("calendar", "marketplace")
CONSTANTS = {
    ("calendar", "stubborn"): {"place": (0.0, 0.2, 0.4, 0.6, 0.8, 1.0)},
    ("calendar", "expert"): {
        "worth_asking": (0.25, 0.5, 0.75, 1.0),
        "worth_keeping": (0.0, 0.25, 0.5, 0.75),
        "few_offers": (1, 2, 3),
    },
    ("marketplace", "stubborn"): {"share_of_limit": (0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9)},
    ("marketplace", "expert"): {
        "opening": (0.4, 0.45, 0.5, 0.55),
        "closing": (0.7, 0.74, 0.78, 0.82, 0.9),
        "firmness": (1.0, 2.0, 4.0, 8.0),
        "least_step": (0.02, 0.03, 0.04, 0.05),
    },
}


def scores(seed):
    for game in map(get_game, GAMES):
        tasks = game.generate(seed, game.suite_size)
        print(f"{game.name}: Due Diligence, then Outcome Optimality by counterparty")
        print(" " * 12 + "".join(f"{name:>12}" for name in ("diligence", "mix", *game.personas)))
        for name in (*game.baselines, *{"fixed-step"} & game.agents.keys()):
            policy = game.policies("agent")[name]
            played = [play_suite(game, tasks, policy, seed, p) for p in (None, *game.personas)]
            figures = [average(played[0], "due_diligence"), *map(average, played)]
            print(f"{name:12}" + "".join(f"{figure:12.2f}" for figure in figures))


def speed(seed):
    for game in map(get_game, GAMES):
        tasks = game.generate(seed, game.suite_size)
        times = []
        for _ in range(5):
            start = time.process_time()
            for name in game.baselines:
                play_suite(game, tasks, game.policies("agent")[name], seed)
            times.append((time.process_time() - start) / len(tasks) / len(game.baselines))
        print(f"{game.name}: {1000 * min(times):.2f} ms of CPU to play and score, best of 5")


def tune(_):
    """Varies one constant at a time around those shipped, which are marked."""
    for (name, agent), constants in CONSTANTS.items():
        game = get_game(name)
        suites = {seed: game.generate(seed, game.suite_size) for seed in TUNING_SEEDS}
        shipped = game.policies("agent")[agent]
        for constant, values in constants.items():
            figures = []
            for value in values:
                policy = type("Variant", (shipped,), {constant: value})
                played = [play_suite(game, suites[seed], policy, seed) for seed in suites]
                mark = "*" * (value == getattr(shipped, constant))
                figures.append(f"{value}{mark}: {mean(map(average, played)):.3f}")
            print(f"{name} {agent} {constant}  {'  '.join(figures)}", flush=True)


if __name__ == "__main__":
    sys.exit(main(__doc__, scores, speed, tune))
