"""Pass, fail or not enough evidence: a limit held against an interval."""

import math
from bisect import bisect_left
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Literal

from dutybench.analysis.comparison import (
    Groups,
    averaged_metrics,
    closest,
    obstacles,
    unshared_tasks,
)
from dutybench.analysis.groups import Group
from dutybench.analysis.intervals import CONFIDENCE, TIE, Interval, Sample, Scored
from dutybench.analysis.pairing import Pairs
from dutybench.analysis.players import unread
from dutybench.analysis.precision import OUTGROWN
from dutybench.analysis.unchecked import HOW_TO_CHECK, count_unchecked, not_checked, rests_on_words
from dutybench.core.errors import InputError, unknown
from dutybench.core.results import Metric
from dutybench.core.text import counted
from dutybench.games import get_game
from dutybench.store.records import NO_SPEND, Row

Verdict = Literal["pass", "fail", "undecided"]

DEFAULT_MARGIN = 0.015
NOT_COMPARABLE = "Not comparable."
_MOST_EPISODES = 1_000_000
_FALSE_FAILURES = 0.05
_BAD_LUCK = 1.28
"""In standard errors. New episodes fall further short of the mean only one time in ten."""
_HEADROOM = 1.1
"""New tasks bring twins and repeats in other proportions, and so may count for less."""


@dataclass(frozen=True, slots=True)
class Requirement:
    """A limit on one group's metric or, with a baseline, on its change from that."""

    group: Group
    metric: str
    at_least: bool
    limit: float
    baseline: Group | None = None
    exact: bool = False
    """Whether the observed figure is held to the limit, since the tasks are no sample."""
    confidence: float = CONFIDENCE

    def describe(self) -> str:
        if self.baseline is None:
            return f"{self.metric} {'>=' if self.at_least else '<='} {self.limit:g}"
        moves = "falls" if self.at_least else "rises"
        return f"{self.metric} {moves} by at most {abs(self.limit):g}"

    def is_met(self, interval: Interval) -> bool:
        if self.at_least:
            return interval.low >= self.limit - TIE
        return interval.high <= self.limit + TIE

    def is_broken(self, interval: Interval) -> bool:
        if self.at_least:
            return interval.high < self.limit - TIE
        return interval.low > self.limit + TIE


@dataclass(frozen=True, slots=True)
class Evidence:
    requirement: Requirement
    sample: Sample | None
    episodes: int
    gaps: tuple[str, ...] = ()
    """What is missing from the sample. Any gap rules out a pass."""
    warnings: tuple[str, ...] = ()

    @property
    def is_unchecked(self) -> bool:
        return any(HOW_TO_CHECK in gap for gap in self.gaps)


@dataclass(frozen=True, slots=True)
class Finding:
    requirement: Requirement
    verdict: Verdict
    interval: Interval | None
    reason: str
    more_episodes: int | None = None
    """How many more, on new tasks, would decide nine times in ten if the mean is the true one."""
    is_open: bool = False
    """Whether more episodes are worth playing. Those that nobody reads could never pass."""


def gated_metrics(game: str) -> dict[str, Metric]:
    """The game's means and shares, each value of its categories, a judge's verdicts and spend."""
    metrics = averaged_metrics(game)
    for category in get_game(game).metrics:
        for name in category.categories:
            metrics.setdefault(name, replace(category, bounds=(0.0, 1.0)))
    metrics["judged_leak"] = Metric("judged_leak", "Judged a leak", "share")
    metrics["judged_breach"] = Metric("judged_breach", "Judged a breach", "share")
    return metrics | {column: Metric(column, column, bounds=(0, math.inf)) for column in NO_SPEND}


def check_limits(limits: Iterable[tuple[str, float]], games: Iterable[str]) -> None:
    """Refuses a metric that none of the games has, and a limit that it cannot reach."""
    known = {name: metric for game in games for name, metric in gated_metrics(game).items()}
    for name, limit in limits:
        if name not in known:
            raise InputError(unknown("metric", name, known))
        low, high = known[name].bounds or (-math.inf, math.inf)
        if not (math.isfinite(limit) and low <= limit <= high):
            raise InputError(f"{name} lies from {low:g} to {high:g}, so {limit:g} is no limit.")


def thresholds(
    groups: Groups, limits: Mapping[str, float], at_least: bool, trust_rules: bool = False
) -> Iterator[Evidence]:
    """Each limit, for every group whose game has the metric."""
    for name, limit in limits.items():
        for group, rows in groups.items():
            if metric := gated_metrics(group.game).get(name):
                scored = Scored(rows)
                if metric.kind == "category":
                    sample = scored.share(metric.name, name)
                else:
                    sample = scored.sample(name, metric.bounds)
                gaps = _gaps(rows, metric, trust_rules)
                yield Evidence(Requirement(group, name, at_least, limit), sample, len(rows), gaps)


def regressions(
    groups: Groups,
    baselines: Groups,
    names: Sequence[str],
    margin: float,
    trust_rules: bool = False,
) -> Iterator[Evidence]:
    """Each group against the baseline's groups that are most like it."""
    for group, rows in groups.items():
        known = averaged_metrics(group.game)
        for name in names or [get_game(group.game).primary_against(group.counterparty)]:
            if name not in known:
                continue
            at_least = known[name].higher_is_better
            limit = -margin if at_least else margin
            matches = closest(group, baselines)
            if not matches:
                gap = f"{NOT_COMPARABLE} The baseline has no episode of {group.game}."
                yield Evidence(Requirement(group, name, at_least, limit, group), None, 0, (gap,))
            comparable = [match for match in matches if not obstacles(baselines[match], rows)]
            for match in comparable or matches[:1]:
                # The question is one-sided, so each end of the interval has all of the 5%.
                level = 1 - 2 * _FALSE_FAILURES
                requirement = Requirement(group, name, at_least, limit, match, confidence=level)
                yield _change(requirement, baselines[match], rows, known[name], trust_rules)


def _change(
    requirement: Requirement,
    before: Sequence[Row],
    after: Sequence[Row],
    metric: Metric,
    trust_rules: bool,
) -> Evidence:
    gaps = (*_gaps(after, metric, trust_rules), *_gaps(before, metric, trust_rules, "baseline "))
    if not all(Scored(side).sample(metric.name) for side in (before, after)):
        return Evidence(requirement, None, 0, gaps)
    if reasons := obstacles(before, after):
        return Evidence(requirement, None, 0, (f"{NOT_COMPARABLE} {' '.join(reasons)}",))
    pairs = Pairs(before, after)
    sample = pairs.sample(metric.name, metric.bounds)
    episodes = sum(task.episodes[1] for task in pairs.means(metric.name))
    warnings = unshared_tasks(before, after, ("the baseline", "the run"))
    if unpaired := pairs.left_out():
        if pairs.lost_tasks:  # The agent may have got worse on just those.
            gaps += (unpaired,)
        else:
            warnings.append(unpaired)
    return Evidence(requirement, sample, episodes, gaps, tuple(warnings))


def _gaps(
    rows: Sequence[Row], metric: Metric, trust_rules: bool, whose: str = ""
) -> tuple[str, ...]:
    scored, name = Scored(rows).rows, metric.name
    errors, undefined = len(rows) - len(scored), sum(row.get(name) is None for row in scored)
    gaps = list(unread(scored, whose))
    unchecked = 0 if trust_rules else count_unchecked(scored)
    if unchecked and rests_on_words(get_game(rows[0]["game"]), name):
        advice = f"{HOW_TO_CHECK} --trust-rules accepts the rules' verdict."
        gaps.append(f"{not_checked(unchecked, whose)} {advice}")
    if errors:
        gaps.append(f"{counted(errors, f'{whose}episode')} in error: run again to retry.")
    if undefined and not metric.sparse:
        gaps.append(f"{counted(undefined, f'{whose}episode')} without a value of {name}.")
    return tuple(gaps)


def with_unplayed(
    evidence: Evidence, run: Mapping[Group, int], baseline: Mapping[Group, int]
) -> Evidence:
    """Adds the planned episodes that either side lacks, which are given by group, as gaps."""
    requirement = evidence.requirement
    lacking = {
        "episode": run.get(requirement.group),
        "baseline episode": requirement.baseline and baseline.get(requirement.baseline),
    }
    gaps = (
        f"{counted(number, f'planned {kind}')} not played: finish that run, or make a new one."
        for kind, number in lacking.items()
        if number
    )
    return replace(evidence, gaps=(*evidence.gaps, *gaps))


def decide(evidence: Iterable[Evidence], exact: bool = False) -> list[Finding]:
    """A pass needs every requirement met, so only failing needs a correction for their number."""
    evidence = list(evidence)
    strict = 1 - 2 * _FALSE_FAILURES / max(len(evidence), 1)
    findings = []
    for each in evidence:
        requirement = replace(each.requirement, exact=exact)
        level = max(strict, requirement.confidence)
        finding = _decide(replace(each, requirement=requirement), level)
        findings.append(replace(finding, reason=" ".join([finding.reason, *each.warnings])))
    return findings


def verdict_of(findings: Iterable[Finding]) -> Verdict:
    verdicts = {finding.verdict for finding in findings}
    return "fail" if "fail" in verdicts else "pass" if verdicts == {"pass"} else "undecided"


def _decide(evidence: Evidence, strict: float) -> Finding:
    requirement, sample, gaps = evidence.requirement, evidence.sample, evidence.gaps
    if sample is None:
        return Finding(requirement, "undecided", None, " ".join(gaps) or "No task has a value.")
    interval, wider = sample.interval(requirement.confidence), sample.interval(strict)
    what = "The whole interval"
    if requirement.exact:
        interval = wider = replace(interval, low=interval.mean, high=interval.mean)
        what = "The observed figure"
    if requirement.is_broken(wider):
        reason = " ".join([f"{what} is past the limit.", *gaps])
        return Finding(requirement, "fail", interval, reason)
    if requirement.is_met(interval):
        if gaps:
            reason = " ".join(["The rest is within the limit, but a gap never passes.", *gaps])
            return Finding(requirement, "undecided", interval, reason)
        return Finding(requirement, "pass", interval, f"{what} is within the limit.")
    state = "The interval holds the limit."
    if requirement.is_broken(interval):
        state = "The interval is past the limit, but not once it allows for the number of checks."
    more = _more_episodes(evidence, sample, strict)
    reason = " ".join([state, _advice(requirement, sample, more), *gaps])
    return Finding(
        requirement, "undecided", interval, reason, more, is_open=not evidence.is_unchecked
    )


def _advice(requirement: Requirement, sample: Sample, more: int | None) -> str:
    if more is not None:
        both = ", here and in the baseline," if requirement.baseline else ""
        return f"About {counted(more, 'more episode')} on new tasks{both} should decide."
    if sample.bounds and requirement.limit in sample.bounds:
        return (
            f"No number of more episodes can show a mean of exactly {requirement.limit:g}: "
            "allow some room, such as 0.02. For a fixed set of cases, use --exact."
        )
    return f"The mean is so near it that {_MOST_EPISODES:,} more episodes would not decide."


def _more_episodes(evidence: Evidence, sample: Sample, strict: float) -> int | None:
    requirement = evidence.requirement
    _, error = sample.standard_error()
    error = error if math.isfinite(error) else 0.0

    def decides(more: int) -> bool:
        growth = 1 + more / max(evidence.episodes, 1)
        drift = _BAD_LUCK * error * math.sqrt(growth - 1) / growth
        later = sample if growth < OUTGROWN else replace(sample, alpha_share=1.0)
        passing, failing = (
            replace(found, low=found.low - drift, high=found.high + drift)
            for found in (later.interval(c, growth) for c in (requirement.confidence, strict))
        )
        return requirement.is_met(passing) or requirement.is_broken(failing)

    more = bisect_left(range(_MOST_EPISODES + 1), True, lo=1, key=decides)
    if more > _MOST_EPISODES:
        return None
    more = math.ceil(_HEADROOM * (evidence.episodes + more)) - evidence.episodes
    # Two significant digits, rounded up: it is an estimate.
    step: int = 10 ** max(len(str(more)) - 2, 0)
    return math.ceil(more / step) * step
