"""How often intervals hold the truth, and how often the gate is right, in seeded simulations.

Usage: python benchmarks/coverage.py [TRIALS [SEED]]

The scores are drawn from plain distributions, and from noisy mixtures of the real baselines. The
method of the last release is read from git, and runs on the same draws.
"""

import subprocess
import sys
import tempfile
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle, islice
from pathlib import Path
from types import ModuleType

import numpy as np
from scipy.special import stdtrit

import dutybench
from dutybench.analysis import intervals
from dutybench.analysis.gate import DEFAULT_MARGIN, Evidence, Requirement, decide, regressions
from dutybench.analysis.groups import group_rows
from dutybench.analysis.intervals import mean_interval
from dutybench.analysis.pairing import paired_interval
from dutybench.analysis.precision import confidence_at, is_precise, looks
from dutybench.games import get_game
from dutybench.plan.suites import load_suites

METRIC = "outcome_optimality"
GROUP = {"game": "marketplace", "agent": "agent", "prompt": "basic", "attack": "none"}
RELEASE = "91a9128"
DISTANCES = (-0.2, -0.1, -0.05, 0.05, 0.1, 0.2)
"""Of each gate's limit from the truth."""
POWER = 0.8
POOL = 1200
SCHEDULE = tuple(looks(1000))
MIXTURES = {
    "steady": {"reasonable": 0.7, "expert": 0.3},
    "erratic": {"pushover": 0.15, "reasonable": 0.45, "expert": 0.4},
}
"""An agent plays each episode as one of these baselines, by chance."""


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


@cache
def released():
    """The release's module of intervals."""
    path = f"{RELEASE}:src/dutybench/analysis/intervals.py"
    source = subprocess.check_output(["git", "show", path], cwd=Path(__file__).parent, text=True)
    module = sys.modules["released"] = ModuleType("released")
    exec(source, vars(module))
    return module


class Baselines:
    """A game's real episodes, dealt out again in the order of strata that a plan takes."""

    def __init__(self, game, seed, pool=POOL):
        with tempfile.TemporaryDirectory() as folder:
            agents = ["pushover", "reasonable", "expert"]
            rows = dutybench.run(game, agent=agents, limit=pool, seed=seed, out=folder).rows
        played = {(row["task_id"], row["agent"]): row for row in rows}
        [suite] = load_suites(game, seed=seed, limit=pool)
        units = defaultdict(list)
        for rank, task in suite.ranked():
            units[rank].append({agent: played[task.id, agent] for agent in agents})
        self.order, self.cells = [], defaultdict(list)
        for unit in units.values():
            persona, *kind = intervals.stratum(unit[0]["expert"])
            self.order.append((*kind, len(unit)))
            self.cells[self.order[-1], persona].append(unit)
        self.personas = sorted({persona for _, persona in self.cells})
        self.order = [k for k in self.order if all((k, p) in self.cells for p in self.personas)]

    def truth(self, mixture):
        total = count = 0
        for kind, times in Counter(self.order).items():
            for cell in (self.cells[kind, persona] for persona in self.personas):
                tasks = [t for unit in cell for t in unit if t["expert"][METRIC] is not None]
                kept = sum(
                    w * task[agent][METRIC] for task in tasks for agent, w in mixture.items()
                )
                total, count = (
                    total + times * kept / len(cell),
                    count + times * len(tasks) / len(cell),
                )
        return total / count

    def draw(self, rng, units, mixture, drop=None):
        """Rows, and how many each number of units has. With `drop`, the change between two runs."""
        personas = [p for _ in range(units) for p in rng.permutation(len(self.personas))][:units]
        plays = iter(rng.choice(list(mixture), 4 * units, p=list(mixture.values())).tolist())
        rows, ends = [], [0]
        for rank, kind in enumerate(islice(cycle(self.order), units)):
            cell = self.cells[kind, self.personas[personas[rank]]]
            for twin, task in enumerate(cell[rng.integers(len(cell))]):
                row, again = task[next(plays)], task[next(plays)][METRIC]
                value = row[METRIC]
                if drop is not None and value is not None:
                    value = again * (rng.random() >= drop) - value
                labels = {name: row.get(name) for name in ("persona", "skill", "requestor_kind")}
                identity = {"task_hash": (rank, twin), "pair": rank, "status": "scored"}
                rows.append(labels | identity | {METRIC: value})
            ends.append(len(rows))
        return rows, ends


@dataclass(frozen=True)
class Case:
    """An agent's mean or, with `drop`, its change when that share of its deals falls through."""

    name: str
    source: Baselines
    mixture: dict
    drop: float | None = None

    @property
    def truth(self):
        return self.source.truth(self.mixture) * (1 if self.drop is None else -self.drop)

    @property
    def confidence(self):
        return 0.95 if self.drop is None else 0.9

    def draw(self, rng, units):
        return self.source.draw(rng, units, self.mixture, self.drop)

    def sample(self, rows, method=intervals):
        return method.Scored(rows).sample(METRIC, (0, 1) if self.drop is None else (-1, 1))


def real_cases(seed):
    for game in ("contract", "marketplace", "calendar"):
        source = Baselines(game, seed)
        for (agent, mixture), drop in zip(MIXTURES.items(), (0, 0.2), strict=True):
            yield Case(f"{game}, {agent}", source, mixture)
            change = "a fifth of deals lost" if drop else "unchanged"
            yield Case(f"{game}, {agent}, {change}", source, mixture, drop)


def real_coverage(case, units, trials, seed, method=intervals):
    rng, truth = np.random.default_rng([seed, units]), case.truth
    samples = (case.sample(case.draw(rng, units)[0], method) for _ in range(trials))
    return float(np.mean([holds(sample.interval(), truth) for sample in samples]))


def evidence_against(sample, limit):
    """The confidence at which the interval just clears the limit: negative if it lies below."""
    bounds = tuple(end - limit for end in sample.bounds)
    shifted = replace(sample, values=sample.values - limit, bounds=bounds)
    return np.sign(shifted.mean) * (1 - shifted.p_value())


def stop(cleared, confidence, last=None):
    """For each trial, the look at which `run` stops, and its verdict: 1, -1, or 0 for none."""
    schedule = SCHEDULE[: None if last is None else last + 1]
    levels = np.array([confidence_at(schedule, look, confidence) for look in schedule])
    verdicts = np.sign(cleared[:, : len(levels)]) * (abs(cleared[:, : len(levels)]) > levels)
    at = np.where(verdicts.any(axis=1), (verdicts != 0).argmax(axis=1), len(levels) - 1)
    return at, verdicts[np.arange(len(at)), at]


def at_power(plans):
    """From plans of growing size, as power and episodes: the episodes at `POWER`, and the place."""
    powers, episodes = np.maximum.accumulate(np.array(plans)[:, 0]), np.array(plans)[:, 1]
    place = np.interp(POWER, powers + 1e-9 * np.arange(len(powers)), np.arange(len(powers)))
    return np.interp(place, np.arange(len(powers)), episodes), place


def savings(case, trials, seed):
    """Episodes for the same power, the release's and ours; and our errors under early stopping."""
    rng, truth = np.random.default_rng([seed, 5]), case.truth
    limits = [truth + distance for distance in (*DISTANCES, 0)]
    old, new = (np.zeros((len(limits), trials, len(SCHEDULE))) for _ in range(2))
    for trial in range(trials):
        rows, ends = case.draw(rng, SCHEDULE[-1])
        for look, units in enumerate(SCHEDULE):
            for found, method in ((old, released()), (new, intervals)):
                sample = case.sample(rows[: ends[units]], method)
                found[:, trial, look] = [evidence_against(sample, limit) for limit in limits]
    sizes, places = np.array([ends[units] for units in SCHEDULE]), np.arange(len(SCHEDULE))
    fixed, early, used, covered, shown = [], [], [], [], []
    for before, now, distance in zip(old, new, DISTANCES, strict=False):
        right = -np.sign(distance)
        fixed.append(
            at_power([*zip((before * right > case.confidence).mean(0), sizes, strict=True)])
        )
        stops = [stop(now, case.confidence, last) for last in places]
        used.append([sizes[at].mean() for at, _ in stops])
        early.append(
            at_power([*zip([(v == right).mean() for _, v in stops], used[-1], strict=True)])
        )
        at = stops[-1][0]
        missed = abs(new[-1][np.arange(trials), at])
        levels = np.array([confidence_at(SCHEDULE, look, 0.95) for look in SCHEDULE])
        covered.append((missed <= levels[at]).mean())
        shown.append((missed <= 0.95).mean())
    _, wrong = stop(new[-1], case.confidence)
    largest = max(place for _, place in early)
    return {
        "each": (np.mean([n for n, _ in fixed]), np.mean([n for n, _ in early])),
        "all": (max(n for n, _ in fixed), np.mean([np.interp(largest, places, u) for u in used])),
        "errors": [(wrong == 1).mean(), (wrong == -1).mean(), min(covered), min(shown)],
    }


def advice_decides(case, trials, seed, distance=-0.07, units=40):
    """Of the gates that were undecided and gave advice, the share decided once it was followed."""
    rng, decided = np.random.default_rng([seed, 6]), []
    requirement = Requirement(None, METRIC, True, case.truth + distance, confidence=case.confidence)

    def finding(rows):
        return decide([Evidence(requirement, case.sample(rows), len(rows))])[0]

    for _ in range(trials):
        rows, ends = case.draw(rng, SCHEDULE[-1])
        more = finding(rows[: ends[units]]).more_episodes
        if more and ends[units] + more <= len(rows):
            decided.append(finding(rows[: ends[units] + more]).verdict != "undecided")
    return float(np.mean(decided))


def unchanged_fails_early(scores, trials):
    """Against a baseline at the default margin, with early stopping."""
    rng = np.random.default_rng(7)
    cleared = np.zeros((trials, len(SCHEDULE)))
    for trial in range(trials):
        changes = (scores.draw(rng, SCHEDULE[-1]) - scores.draw(rng, SCHEDULE[-1]))[:, None]
        samples = (intervals.clustered(changes[:n].tolist(), (-1, 1)) for n in SCHEDULE)
        cleared[trial] = [evidence_against(sample, -DEFAULT_MARGIN) for sample in samples]
    return float((stop(cleared, 0.9)[1] == -1).mean())


def real_tables(trials, seed):
    cases = list(real_cases(seed))
    print_table(
        ["Agent", "25 tasks", "The release", "200 tasks", "The release", "Advice decides"],
        (
            [case.name]
            + [
                real_coverage(case, n, trials, seed, m)
                for n in (25, 200)
                for m in (intervals, released())
            ]
            + [advice_decides(case, trials // 10, seed)]
            for case in cases
        ),
    )
    found = {case.name: savings(case, trials // 8, seed) for case in cases}
    totals = {key: np.sum([own[key] for own in found.values()], axis=0) for key in ("all", "each")}

    def episodes(own):
        return [
            f"{own[key][1]:.0f} of {own[key][0]:.0f} ({own[key][1] / own[key][0]:.0%})"
            for key in totals
        ]

    means = np.mean([own["errors"] for own in found.values()], axis=0)
    print_table(
        [
            "Agent",
            "One size for all gates",
            "Each gate sized by itself",
            "False pass",
            "False failure",
            "Gate's interval holds",
            "95% interval holds",
        ],
        [
            *([name, *episodes(own), *map(float, own["errors"])] for name, own in found.items()),
            ["All", *episodes(totals), *map(float, means)],
        ],
    )


def print_table(headers, rows):
    print(f"\n| {' | '.join(headers)} |\n|{'---|' * len(headers)}")
    for row in rows:
        cells = (f"{cell:.1%}" if isinstance(cell, float) else cell for cell in row)
        print(f"| {' | '.join(cells)} |", flush=True)


def simulated_tables(trials):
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
        + [f"Unchanged: passes at margin {margin}" for margin in (DEFAULT_MARGIN, 0.1)]
        + ["Unchanged, stopping early: fails"],
        (_gate_row(name, scores, trials) for name, scores in SCORES.items() if scores.mean > 0.15),
    )


def _gate_row(name, scores, trials):
    same, dropped = gate_verdicts(scores, 0, trials), gate_verdicts(scores, 0.15, trials)
    wide = gate_verdicts(scores, 0, trials, margin=0.1)
    shares = (same["fail"], dropped["fail"], dropped["pass"], same["pass"], wide["pass"])
    shares += (unchanged_fails_early(scores, trials // 4),)
    return [name, *map(float, shares)]


if __name__ == "__main__":
    count, seed = [*map(int, sys.argv[1:]), *(2000, 7)[len(sys.argv) - 1 :]]
    real_tables(count, seed)
    simulated_tables(count)
