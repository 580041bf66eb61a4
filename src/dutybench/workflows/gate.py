"""Deciding whether an agent may ship."""

import math
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property
from itertools import chain
from pathlib import Path

from dutybench.analysis.annotations import JUDGE_COLUMNS
from dutybench.analysis.columns import Where, choices, condition, select
from dutybench.analysis.comparison import Groups, check_metrics
from dutybench.analysis.gate import (
    DEFAULT_MARGIN,
    NOT_COMPARABLE,
    Evidence,
    Finding,
    check_limits,
    decide,
    regressions,
    thresholds,
    with_unplayed,
)
from dutybench.analysis.groups import Group, group_rows, unbiased
from dutybench.core.duty import CONDUCT_CHECKED, OUTCOME_OPTIMALITY, READ_BY
from dutybench.core.errors import InputError
from dutybench.core.text import counted
from dutybench.games import get_game
from dutybench.plan.editions import newest_labels
from dutybench.report.limits import by_default, grounds
from dutybench.store.names import unnumbered
from dutybench.store.records import NO_SPEND, UNREAD_BY, Row
from dutybench.workflows.decision import Decision
from dutybench.workflows.report import with_view
from dutybench.workflows.results import load_from, opened

_RESULTS = (
    *("status", "error", "attempts", "ending", "reply_faults", "counted_as", *NO_SPEND),
    *(*JUDGE_COLUMNS, "review", "review_note", READ_BY, CONDUCT_CHECKED, UNREAD_BY),
)


def gate(
    run: str | Path,
    *,
    minimum: Mapping[str, float] | None = None,
    maximum: Mapping[str, float] | None = None,
    baseline: str | Path | None = None,
    margin: float | None = None,
    metrics: Sequence[str] = (),
    scoring: str = "standard",
    where: Where | None = None,
    trust_rules: bool = False,
    exact: bool = False,
) -> Decision:
    """Holds every group of the run to the limits, and to the baseline run less the margin.

    `metrics` are those that must not regress; the default is the game's primary one. A check
    that rests on words which no model has read can fail but not pass, unless `trust_rules` is set.
    `exact` takes the observed figure in place of its interval, for a fixed set of cases.
    """
    limits = Limits(
        minimum or {}, maximum or {}, baseline, margin, metrics, trust_rules, exact, scoring
    )
    if not limits:
        raise InputError(
            "Nothing to check. Give --min METRIC=X, --max METRIC=X or --baseline RUN, "
            f"such as --min {OUTCOME_OPTIMALITY.name}=0.4."
        )
    results = _load_newest(run, scoring, where or {})
    if results.awaited:
        return Decision([], [f"{label} has no episodes yet." for label in results.awaited])
    if not results.rows:
        return Decision([], [f"{run} has no episodes yet."])
    decision = limits.hold(results.rows, results.cut_short, where)
    findings, episodes = decision.findings, {row["episode"] for row in results.rows}
    return Decision(
        findings,
        [*results.notes, *decision.notes],
        lambda: with_view(run, episodes, findings, scoring).screen,
    )


@dataclass(frozen=True)
class Limits:
    """What `gate` and `run` hold episodes to. It is false if nothing is asked."""

    minimum: Mapping[str, float] = field(default_factory=dict)
    maximum: Mapping[str, float] = field(default_factory=dict)
    baseline: str | Path | None = None
    margin: float | None = None
    metrics: Sequence[str] = ()
    trust_rules: bool = False
    exact: bool = False
    scoring: str = "standard"

    def __post_init__(self) -> None:
        if self.baseline is None and (self.margin is not None or self.metrics):
            raise InputError(
                "--margin and --metric say how to compare with a --baseline. Name one."
            )
        if self.margin is not None and not (math.isfinite(self.margin) and self.margin >= 0):
            raise InputError(f"--margin must be 0 or more, not {self.margin:g}.")

    def __bool__(self) -> bool:
        return bool(self.minimum or self.maximum or self.baseline)

    @cached_property
    def earlier(self) -> "_Newest":
        """The baseline's episodes."""
        if self.baseline is None:
            return _Newest([], {}, [], [])
        return _load_newest(self.baseline, self.scoring, {})

    def check(self, games: Collection[str]) -> None:
        check_limits([*self.minimum.items(), *self.maximum.items()], games)
        check_metrics(self.metrics, games)

    def hold(
        self, rows: Sequence[Row], cut_short: Mapping[Group, int], where: Where | None = None
    ) -> Decision:
        """The verdict on these rows, which `where` has chosen."""
        rows = unbiased(rows)
        groups, notes = group_rows(rows), []
        _refuse_choice_by_result(where or {}, groups)
        self.check({group.game for group in groups})
        evidence = [
            *thresholds(groups, self.minimum, at_least=True, trust_rules=self.trust_rules),
            *thresholds(groups, self.maximum, at_least=False, trust_rules=self.trust_rules),
        ]
        if self.baseline is not None:
            before = _baseline_groups(self.earlier.rows, where)
            margin = DEFAULT_MARGIN if self.margin is None else self.margin
            changes = list(regressions(groups, before, self.metrics, margin, self.trust_rules))
            _refuse_incomparable(changes, self.baseline)
            evidence += changes
            used = {each.requirement.baseline for each in changes}
            notes += [f"Only in the baseline: {g.describe()}." for g in before if g not in used]
        checked = {each.requirement.group for each in evidence}
        notes += [f"No check applies to {g.describe()}." for g in groups if g not in checked]
        if retried := sum(row["attempts"] > 1 for row in rows):
            notes.append(f"{counted(retried, 'episode')} needed more than one attempt.")
        evidence = [with_unplayed(each, cut_short, self.earlier.cut_short) for each in evidence]
        findings = decide(evidence, self.exact)
        notes += (f"Not gated: {fact}" for fact in grounds(_failed(groups, findings), "fail"))
        return Decision(findings, notes)


def _failed(groups: Groups, asked: Sequence[Finding]) -> list[Finding]:
    """The first screen's default limits that fail, and of which a pass would say nothing."""
    return [finding for finding in by_default(groups, asked) if finding.verdict == "fail"]


@dataclass(frozen=True)
class _Newest:
    """A run's episodes, without those of an outside agent's earlier names."""

    rows: list[Row]
    cut_short: Mapping[Group, int]
    notes: list[str]
    awaited: list[str]
    """The newest names that have replaced others, and have no episode yet."""


def _load_newest(run: str | Path, scoring: str, where: Where) -> _Newest:
    """In `where`, `agent=mine` means its newest name, and `agent=mine #2` means just that one."""
    with opened(run) as stores:
        newest = newest_labels(stores[0])
        results = load_from(stores, scoring=scoring)
    asked = choices(where.get("agent", []))
    if renamed := [label for name in asked for label in newest.get(name, ()) if label != name]:
        where = {**where, "agent": [*asked, *renamed]}
    rows = select(results.rows, where)
    labels = {row["agent"] for row in rows}
    older = dict(_replaced(sorted(labels), newest, asked))
    notes = [f"Left out: {old}, played since as {', '.join(new)}." for old, new in older.items()]
    awaited = set(chain(*older.values())) - (labels - older.keys())
    rows = [row for row in rows if row["agent"] not in older]
    return _Newest(rows, results.cut_short, notes, sorted(awaited))


def _replaced(
    labels: Iterable[str], newest: Mapping[str, Sequence[str]], asked: Collection[str]
) -> Iterator[tuple[str, Sequence[str]]]:
    """Each label with those that took its place, unless it was asked for by its number."""
    for label in labels:
        name = unnumbered(label)
        is_pinned = label != name and label in asked
        if label not in newest.get(name, [label]) and not is_pinned:
            yield label, newest[name]


def _refuse_choice_by_result(where: Where, groups: Groups) -> None:
    """Such a filter would drop the episodes in error, and so could turn them into a pass."""
    scores = (metric.name for group in groups for metric in get_game(group.game).metrics)
    if columns := {*_RESULTS, "reward", *scores} & {condition(key)[0] for key in where}:
        raise InputError(
            f"--where {min(columns)}: a gate cannot choose episodes by how they went. "
            "Choose by game, agent, prompt, attack or the like."
        )


def _baseline_groups(rows: list[Row], where: Where | None) -> Groups:
    for column, value in (where or {}).items():
        # The filter may name the new agent or prompt, which the baseline cannot have.
        with suppress(InputError):
            rows = select(rows, {column: value})
    return group_rows(unbiased(rows))


def _refuse_incomparable(changes: Sequence[Evidence], baseline: str | Path) -> None:
    reasons = [gap for each in changes for gap in each.gaps if gap.startswith(NOT_COMPARABLE)]
    if len(reasons) == len(changes):
        why = "".join(reason.removeprefix(NOT_COMPARABLE) for reason in dict.fromkeys(reasons))
        raise InputError(f"{baseline}: the baseline is not comparable with the run.{why}")
