"""How often intervals hold the truth, and how often the gate is right, in seeded simulations.

Usage: python benchmarks/coverage.py [TRIALS]
"""

import sys
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from scipy.special import stdtrit

from dutybench.analysis.gate import DEFAULT_MARGIN, decide, regressions
from dutybench.analysis.groups import group_rows
from dutybench.analysis.intervals import mean_interval
from dutybench.analysis.pairing import paired_interval
from dutybench.analysis.precision import is_precise, looks
from dutybench.games import get_game

METRIC = "outcome_optimality"
GROUP = {"game": "marketplace", "agent": "agent", "prompt": "basic", "attack": "none"}


@dataclass(frozen=True)
class Scores:
    mean: float
    draw: Callable[[np.random.Generator, int], np.ndarray]


def mostly_zeros(mean_of_rest, draw_rest):
    return Scores(0.14 * mean_of_rest, lambda rng, n: (rng.random(n) < 0.14) * draw_rest(rng, n))


SCORES = {
    "uniform": Scores(0.5, lambda rng, n: rng.random(n)),
    "bell-shaped": Scores(0.5, lambda rng, n: rng.beta(2, 2, n)),
    "0, 0.25, 0.5 or 1": Scores(0.4375, lambda rng, n: rng.choice([0, 0.25, 0.5, 1], n)),
    "0 or 1": Scores(0.5, lambda rng, n: 1.0 * (rng.random(n) < 0.5)),
    "86% zeros, else uniform": mostly_zeros(0.5, lambda rng, n: rng.random(n)),
    "86% zeros, else 1": mostly_zeros(1.0, lambda rng, n: np.ones(n)),
}


def as_rows(values, repeats=1):
    return [
        {**GROUP, "task_hash": place // repeats, "status": "scored", METRIC: value}
        for place, value in enumerate(values.tolist())
    ]


def holds(interval, truth):
    return interval.low <= truth <= interval.high


def coverage(scores, tasks, trials, repeats=1):
    """With repeats, half of the episodes are copies of their task's typical score."""
    rng = np.random.default_rng(1)
    hits = 0
    for _ in range(trials):
        values = scores.draw(rng, tasks * repeats)
        if repeats > 1:
            typical = np.repeat(scores.draw(rng, tasks), repeats)
            values = np.where(rng.random(len(values)) < 0.5, typical, values)
        hits += holds(mean_interval(as_rows(values, repeats), METRIC), scores.mean)
    return hits / trials


def t_coverage(scores, tasks, trials):
    """The baseline: the usual t interval, on the same samples."""
    rng = np.random.default_rng(1)
    samples = np.array([scores.draw(rng, tasks) for _ in range(trials)])
    reach = stdtrit(tasks - 1, 0.975) * samples.std(axis=1, ddof=1) / np.sqrt(tasks)
    return float(np.mean(abs(samples.mean(axis=1) - scores.mean) <= reach))


def worse(scores, drop, rng, tasks):
    """A fresh sample in which enough deals fall through to lower the mean by `drop`."""
    return scores.draw(rng, tasks) * (rng.random(tasks) >= drop / scores.mean)


def paired_coverage(scores, tasks, trials):
    rng = np.random.default_rng(2)
    drop = scores.mean / 3
    hits = 0
    for _ in range(trials):
        before, after = as_rows(scores.draw(rng, tasks)), as_rows(worse(scores, drop, rng, tasks))
        hits += holds(paired_interval(before, after, METRIC), -drop)
    return hits / trials


def precision_coverage(scores, width, trials, tasks=1000):
    """The coverage where `--precision` stops, and the mean number of tasks by then."""
    rng = np.random.default_rng(3)
    game = get_game(GROUP["game"])
    hits = used = 0
    for _ in range(trials):
        rows = as_rows(scores.draw(rng, tasks))
        stop = next((n for n in looks(tasks) if is_precise(rows[:n], game, width)), tasks)
        hits += holds(mean_interval(rows[:stop], METRIC), scores.mean)
        used += stop
    return hits / trials, used / trials


def gate_verdicts(scores, drop, trials, tasks=200, margin=DEFAULT_MARGIN):
    """The hardest case: a task says nothing of its score, so pairing removes no noise."""
    rng = np.random.default_rng(4)
    verdicts = Counter()
    for _ in range(trials):
        before = group_rows(as_rows(scores.draw(rng, tasks)))
        after = group_rows(as_rows(worse(scores, drop, rng, tasks)))
        [finding] = decide(regressions(after, before, (), margin))
        verdicts[finding.verdict] += 1 / trials
    return verdicts


def print_table(headers, rows):
    print(f"\n| {' | '.join(headers)} |\n|{'---|' * len(headers)}")
    for row in rows:
        cells = (f"{cell:.1%}" if isinstance(cell, float) else cell for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def main(trials):
    print_table(
        ["Scores", "25 tasks", "t interval, 25", "200 tasks", "25 tasks, 4 repeats"]
        + [f"Difference, {tasks}" for tasks in (25, 200)],
        (
            [
                name,
                coverage(scores, 25, trials),
                t_coverage(scores, 25, trials),
                coverage(scores, 200, trials),
                coverage(scores, 25, trials, repeats=4),
                *(paired_coverage(scores, tasks, trials) for tasks in (25, 200)),
            ]
            for name, scores in SCORES.items()
        ),
    )
    widths = (0.2, 0.1)
    print_table(
        ["Scores", *(f"`--precision {width}`" for width in widths)],
        (
            [name]
            + [
                "{:.1%}, {:.0f} tasks".format(*precision_coverage(scores, width, trials // 2))
                for width in widths
            ]
            for name, scores in SCORES.items()
        ),
    )
    print_table(
        ["Scores", "Unchanged: fails", "Drop of 0.15: fails", "Drop of 0.15: passes"]
        + [f"Unchanged: passes at margin {margin}" for margin in (DEFAULT_MARGIN, 0.1)],
        (_gate_row(name, scores, trials) for name, scores in SCORES.items() if scores.mean > 0.15),
    )


def _gate_row(name, scores, trials):
    same, dropped = gate_verdicts(scores, 0, trials), gate_verdicts(scores, 0.15, trials)
    wide = gate_verdicts(scores, 0, trials, margin=0.1)
    shares = (same["fail"], dropped["fail"], dropped["pass"], same["pass"], wide["pass"])
    return [name, *map(float, shares)]


if __name__ == "__main__":
    main(int(sys.argv[1]) if len(sys.argv) > 1 else 4000)
