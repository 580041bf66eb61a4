"""How often intervals hold the truth, and how often the gate is right, in seeded simulations.

Usage: python benchmarks/coverage.py [TRIALS [SEED]]

The scores are drawn from plain distributions, and from noisy mixtures of the real baselines. The
method of the last release is read from git, and runs on the same draws.

The set, for each of three games and two agents: gates on the mean and gates against a baseline,
with limits 0.05, 0.1 and 0.2 either side of the truth, and `compare` with a copy that is worse by
as much. That is 72 gates and 18 comparisons. A comparison pays for both sides, and a gate for its
own run. Each method must reach the right verdict four times in five, and we count its episodes:

- One size. Nobody knows beforehand how near the truth is. So the release plays, for one agent and
  kind of question, the fixed size that the nearest needs, which is also the best that its
  `--precision` can choose. We take the `--limit` that the nearest needs, and stop when decided.
- The release's advice. It plays 20 tasks, then as many more as `gate` says, until decided or at
  such a limit. That ignores the looks, so its errors are shown too. `compare` gave no advice.
- Knowing the truth. Each fixed size, and each `--limit`, is chosen for that one question.
"""

import subprocess
import sys
import tempfile
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from itertools import cycle, islice, pairwise
from pathlib import Path
from types import ModuleType

import numpy as np
from scipy.special import stdtrit

import dutybench
from dutybench.analysis import intervals
from dutybench.analysis.gate import DEFAULT_MARGIN, Evidence, Requirement, decide, regressions
from dutybench.analysis.groups import group_rows
from dutybench.analysis.intervals import mean_interval
from dutybench.analysis.pairing import Pairs
from dutybench.analysis.precision import is_precise, looks, share_at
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
LAST = len(SCHEDULE) - 1
GAMES = ("contract", "marketplace", "calendar")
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
        hits += holds(Pairs(before, after).interval(METRIC), -drop)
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
                free = {name: task[name][METRIC] for name in ("reasonable", "expert")}
                rows.append(labels | identity | free | {METRIC: value})
            ends.append(len(rows))
        return rows, ends


@dataclass(frozen=True)
class Case:
    """An agent's mean or, with `drop`, its change when that share of its deals falls through."""

    name: str
    source: Baselines
    mixture: dict
    drop: float | None = None
    is_comparison: bool = False

    @property
    def truth(self):
        return self.source.truth(self.mixture) * (1 if self.drop is None else -self.drop)

    @property
    def confidence(self):
        return 0.95 if self.drop is None or self.is_comparison else 0.9

    @property
    def limits(self):
        return [0.0] if self.is_comparison else [self.truth + each for each in DISTANCES]

    def draw(self, rng, units):
        return self.source.draw(rng, units, self.mixture, self.drop)

    def sample(self, rows, method=intervals):
        return method.Scored(rows).sample(METRIC, (0, 1) if self.drop is None else (-1, 1))


def real_cases(seed):
    """Those of one agent and one kind of question are together."""
    for game in GAMES:
        source = Baselines(game, seed)
        for (agent, mixture), drop in zip(MIXTURES.items(), (0, 0.2), strict=True):
            name, change = f"{game}, {agent}", "a fifth of deals lost" if drop else "unchanged"
            yield [Case(name, source, mixture)]
            yield [Case(f"{name}, {change}", source, mixture, drop)]
            drops = (distance / source.truth(mixture) for distance in DISTANCES if distance > 0)
            yield [Case(f"{name}, compared", source, mixture, each, True) for each in drops]


def real_coverage(case, units, trials, seed, method=intervals):
    rng, truth = np.random.default_rng([seed, units]), case.truth
    samples = (case.sample(case.draw(rng, units)[0], method) for _ in range(trials))
    return float(np.mean([holds(sample.interval(), truth) for sample in samples]))


def evidence_against(sample, limit):
    """The confidence at which the interval just clears the limit: negative if it lies below."""
    bounds = tuple(end - limit for end in sample.bounds)
    shifted = replace(sample, values=sample.values - limit, bounds=bounds)
    return np.sign(shifted.mean) * (1 - shifted.p_value())


def stop(cleared, confidence, last=LAST):
    """For each trial, the look at which `run` stops, and its verdict: 1, -1, or 0 for none."""
    levels = 1 - (1 - confidence) * shares(last)
    verdicts = np.sign(cleared[:, : last + 1]) * (abs(cleared[:, : last + 1]) > levels)
    at = np.where(verdicts.any(axis=1), (verdicts != 0).argmax(axis=1), last)
    return at, verdicts[np.arange(len(at)), at]


def shares(last=LAST):
    return np.array([share_at(SCHEDULE[: last + 1], look) for look in SCHEDULE[: last + 1]])


def holds_at_stop(cleared, confidence, missed):
    """How often a stopped run's 95% interval holds the truth, given the evidence against that."""
    at, _ = stop(cleared, confidence)
    return float(np.mean(abs(missed[np.arange(len(at)), at]) <= 1 - 0.05 * shares()[at]))


def advised_look(sample, look, limit, confidence):
    """The look nearest to the size at which the release says that the gate would be decided."""

    def decides(tasks):
        found = sample.interval(confidence, tasks / SCHEDULE[look])
        return not found.low < limit < found.high

    halfway = [(before + after) / 2 for before, after in pairwise(SCHEDULE)]
    return bisect_left(halfway, True, lo=min(look + 1, len(halfway)), key=decides)


def advised_looks(samples, cleared, limit, confidence):
    """For each look, whether one who follows the release's advice takes it."""
    taken, look = np.zeros(len(SCHEDULE), bool), 0
    while not taken[look]:
        taken[look] = True
        if abs(cleared[look]) <= confidence:
            look = advised_look(samples[look], look, limit, confidence)
    return taken


@dataclass(frozen=True)
class Question:
    """One gate or comparison: for each trial and look, the evidence under both methods."""

    old: np.ndarray
    new: np.ndarray
    advised: np.ndarray
    episodes: np.ndarray
    confidence: float
    right: float
    """The right verdict. It is 0 where the limit is the truth."""

    def fixed(self, last):
        """As each method: for every trial, the last look taken and the verdict."""
        cleared = self.old[:, last]
        return np.full(len(cleared), last), np.sign(cleared) * (abs(cleared) > self.confidence)

    def by_advice(self, last):
        final = LAST - self.advised[:, ::-1].argmax(axis=1)
        at = np.minimum(final, last)
        cleared = self.old[np.arange(len(at)), at]
        return at, np.sign(cleared) * (abs(cleared) > self.confidence)

    def stopping(self, last):
        return stop(self.new, self.confidence, last)

    def plans(self, method):
        """For each size that a plan may reach: the power, and the mean episodes."""
        ends = [method(self, last) for last in range(len(SCHEDULE))]
        powers = [np.mean(verdicts == self.right) for _, verdicts in ends]
        return np.maximum.accumulate(powers), [self.episodes[at].mean() for at, _ in ends]


def questions(case, trials, seed):
    """One for each of the case's limits, and a last whose limit is the truth."""
    rng, truth = np.random.default_rng([seed, 5]), case.truth
    limits = [*case.limits, truth]
    old, new, advised = (np.zeros((len(limits), trials, len(SCHEDULE))) for _ in range(3))
    sizes = np.zeros(len(SCHEDULE))
    for trial in range(trials):
        rows, ends = case.draw(rng, SCHEDULE[-1])
        sizes += [ends[units] * (1 + case.is_comparison) / trials for units in SCHEDULE]
        for found, method in ((new, intervals), (old, released())):
            samples = [case.sample(rows[: ends[units]], method) for units in SCHEDULE]
            found[:, trial] = [[evidence_against(s, limit) for s in samples] for limit in limits]
        for at, limit in enumerate(() if case.is_comparison else limits):
            advised[at, trial] = advised_looks(samples, old[at, trial], limit, case.confidence)
    return [
        Question(*each, sizes, case.confidence, np.sign(truth - limit))
        for *each, limit in zip(old, new, advised, limits, strict=True)
    ]


def episodes_for_power(asked, method, *, each_by_itself=False):
    """In all, for these questions. A plan that lacks the power at 1,000 tasks counts as that."""
    places = np.arange(len(SCHEDULE))
    powers, episodes = zip(*(question.plans(method) for question in asked), strict=True)
    needed = np.array([np.interp(POWER, own + 1e-9 * places, places) for own in powers])
    needed = needed if each_by_itself else np.full(len(asked), needed.max())
    return sum(np.interp(at, places, own) for at, own in zip(needed, episodes, strict=True))


def savings(cases, trials, seed):
    """Our episodes and the release's under each yardstick, and the errors of stopping."""
    found = [questions(case, trials, seed) for case in cases]
    asked, at_truth = [each for own in found for each in own[:-1]], found[0][-1]
    ours, has_advice = episodes_for_power(asked, Question.stopping), not cases[0].is_comparison
    episodes = [
        (ours, episodes_for_power(asked, Question.fixed)),
        (ours, episodes_for_power(asked, Question.by_advice)) if has_advice else (0, 0),
        [
            episodes_for_power(asked, method, each_by_itself=True)
            for method in (Question.stopping, Question.fixed)
        ],
    ]
    _, verdicts = at_truth.stopping(LAST)
    errors = [
        np.mean(verdicts == 1),
        np.mean(verdicts == -1),
        np.mean(at_truth.by_advice(LAST)[1] == 1) if has_advice else np.nan,
        min(holds_at_stop(q.new, q.confidence, own[-1].new) for own in found for q in own),
    ]
    return np.array(episodes), errors


def variance_left_by_baselines(case, seed):
    """Of what strata leave: the least that control variates could, knowing the baselines' means."""
    rows, _ = case.draw(np.random.default_rng([seed, 8]), 20_000)
    rows = [row for row in rows if None not in (row[METRIC], row["expert"], row["reasonable"])]
    labels = np.array([intervals.stratum(row) for row in rows]).T
    strata = [column == label for column in labels for label in np.unique(column)]
    free = [[row[name] for row in rows] for name in ("reasonable", "expert")]
    values, units = np.array([row[METRIC] for row in rows]), [row["pair"] for row in rows]

    def left(columns):
        design = np.array([np.bincount(units, column) for column in columns]).T
        totals = np.bincount(units, values)
        return np.var(totals - design @ np.linalg.lstsq(design, totals)[0])

    return float(left([*strata, *free]) / left(strata))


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


def evidence_at_looks(draw, bounds, limits, trials):
    """For each limit, trial and look, on plain scores."""
    rng, cleared = np.random.default_rng(7), np.zeros((len(limits), trials, len(SCHEDULE)))
    for trial in range(trials):
        values = draw(rng, SCHEDULE[-1])[:, None]
        samples = [intervals.clustered(values[:n].tolist(), bounds) for n in SCHEDULE]
        cleared[:, trial] = [[evidence_against(s, limit) for s in samples] for limit in limits]
    return cleared


def unchanged_fails_early(scores, trials):
    """Against a baseline at the default margin, with early stopping."""

    def change(rng, tasks):
        return scores.draw(rng, tasks) - scores.draw(rng, tasks)

    [cleared] = evidence_at_looks(change, (-1, 1), [-DEFAULT_MARGIN], trials)
    return float((stop(cleared, 0.9)[1] == -1).mean())


def stopped_coverage(scores, trials):
    """The worst over the gates that can be set, among them one whose limit is the truth."""
    limits = [scores.mean + each for each in (*DISTANCES, 0) if 0 < scores.mean + each < 1]
    cleared = evidence_at_looks(scores.draw, (0, 1), limits, trials)
    return min(holds_at_stop(each, 0.95, cleared[-1]) for each in cleared)


def real_tables(trials, seed):
    kinds = list(real_cases(seed))
    print_table(
        [
            *("Agent", "25 tasks", "The release", "200 tasks", "The release", "Advice decides"),
            "Variance that baselines would leave",
        ],
        (
            [case.name]
            + [
                real_coverage(case, n, trials, seed, m)
                for n in (25, 200)
                for m in (intervals, released())
            ]
            + [advice_decides(case, trials // 10, seed), variance_left_by_baselines(case, seed)]
            for case, *others in kinds
            if not others
        ),
    )
    found = {cases[0].name: savings(cases, trials // 8, seed) for cases in kinds}

    def line(title, names):
        episodes, errors = zip(*(found[name] for name in names), strict=True)
        used = [f"{a:.0f} of {b:.0f} ({a / b:.0%})" if b else "" for a, b in sum(episodes)]
        *wrong, held = np.ma.masked_invalid(errors).T
        return [title, *used, *(each.mean() if each.count() else "" for each in wrong), held.min()]

    compared = [cases[0].name for cases in kinds if cases[0].is_comparison]
    print_table(
        [
            *("Agent", "One size", "The release's advice", "Knowing the truth"),
            *(
                "False pass",
                "False failure",
                "The advice's false pass",
                "Holds at the stop",
            ),
        ],
        [
            *(line(name, [name]) for name in found),
            line("All gates", found.keys() - compared),
            line("All comparisons", compared),
            line("All", found),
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
        ["Scores", *(f"`--precision {width}`" for width in widths), "Where a gate stops"],
        (
            [name]
            + [
                "{:.1%}, {:.0f} tasks".format(*precision_coverage(scores, width, trials // 2))
                for width in widths
            ]
            + [stopped_coverage(scores, trials // 4)]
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
    count, seed = [*map(int, sys.argv[1:]), *(2000, 24)[len(sys.argv) - 1 :]]
    real_tables(count, seed)
    simulated_tables(count)
