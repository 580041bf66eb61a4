"""Deciding whether an agent may ship."""

import math
from collections.abc import Mapping, Sequence, Set
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from dutybench.analysis.annotations import JUDGE_COLUMNS
from dutybench.analysis.columns import Where, as_text, condition, select
from dutybench.analysis.comparison import Groups, check_metrics
from dutybench.analysis.gate import (
    DEFAULT_MARGIN,
    NOT_COMPARABLE,
    Evidence,
    Finding,
    Verdict,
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
from dutybench.report.terminal import gate as gate_output
from dutybench.report.terminal.layout import joined
from dutybench.store.names import unnumbered
from dutybench.store.records import NO_SPEND, UNREAD_BY, Row
from dutybench.workflows.results import as_json, load_from, opened

_RESULTS = (
    *("status", "error", "attempts", "ending", "reply_faults", "counted_as", *NO_SPEND),
    *(*JUDGE_COLUMNS, "review", "review_note", READ_BY, CONDUCT_CHECKED, UNREAD_BY),
)


@dataclass(frozen=True, repr=False)
class Decision:
    """True only when the gate passed, so a test can `assert dutybench.gate(...)`."""

    findings: list[Finding]
    notes: list[str]

    @property
    def verdict(self) -> Verdict:
        verdicts = {finding.verdict for finding in self.findings}
        return "fail" if "fail" in verdicts else "pass" if verdicts == {"pass"} else "undecided"

    def __bool__(self) -> bool:
        return self.verdict == "pass"

    def to_json(self) -> dict[str, Any]:
        return {"verdict": self.verdict, "findings": as_json(self.findings), "notes": self.notes}

    def to_junit(self) -> str:
        return gate_output.junit_xml(self.findings)

    def to_markdown(self) -> str:
        return gate_output.markdown(self.verdict, self.findings, self.notes)

    def __repr__(self) -> str:
        return joined(gate_output.gate_blocks(self.verdict, self.findings, self.notes, 100)).plain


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
    if baseline is None and (margin is not None or metrics):
        raise InputError("--margin and --metric say how to compare with a --baseline. Name one.")
    if not (minimum or maximum or baseline):
        raise InputError(
            "Nothing to check. Give --min METRIC=X, --max METRIC=X or --baseline RUN, "
            f"such as --min {OUTCOME_OPTIMALITY.name}=0.4."
        )
    margin = DEFAULT_MARGIN if margin is None else margin
    if not (math.isfinite(margin) and margin >= 0):
        raise InputError(f"--margin must be 0 or more, not {margin:g}.")
    results = _load_newest(run, scoring, where or {})
    if results.awaited:
        return Decision([], [f"{label} has no episodes yet." for label in results.awaited])
    rows, notes = unbiased(results.rows), results.notes
    if not rows:
        return Decision([], [f"{run} has no episodes yet."])
    groups = group_rows(rows)
    _refuse_choice_by_result(where or {}, groups)
    evidence = [
        *thresholds(groups, minimum or {}, at_least=True, trust_rules=trust_rules),
        *thresholds(groups, maximum or {}, at_least=False, trust_rules=trust_rules),
    ]
    baseline_lacks: Mapping[Group, int] = {}
    if baseline is not None:
        check_metrics(metrics, {group.game for group in groups})
        earlier = _load_newest(baseline, scoring, {})
        before, baseline_lacks = _baseline_groups(earlier.rows, where), earlier.cut_short
        changes = list(regressions(groups, before, metrics, margin, trust_rules))
        _refuse_incomparable(changes, baseline)
        evidence += changes
        used = {each.requirement.baseline for each in changes}
        notes += [f"Only in the baseline: {g.describe()}." for g in before if g not in used]
    checked = {each.requirement.group for each in evidence}
    notes += [f"No check applies to {g.describe()}." for g in groups if g not in checked]
    if retried := sum(row["attempts"] > 1 for row in rows):
        notes.append(f"{counted(retried, 'episode')} needed more than one attempt.")
    evidence = [with_unplayed(each, results.cut_short, baseline_lacks) for each in evidence]
    return Decision(decide(evidence, exact), notes)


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
    wanted = where.get("agent", [])
    asked = list(map(as_text, wanted if isinstance(wanted, list | tuple | Set) else [wanted]))
    if renamed := [label for name in asked for label in newest.get(name, ()) if label != name]:
        where = {**where, "agent": [*asked, *renamed]}
    rows = select(results.rows, where)
    older = {
        label: newest[name]
        for label in sorted({row["agent"] for row in rows})
        if label not in newest.get(name := unnumbered(label), [label])
        if label == name or label not in asked
    }
    notes = [f"Left out: {old}, played since as {', '.join(new)}." for old, new in older.items()]
    rows = [row for row in rows if row["agent"] not in older]
    awaited = {label for new in older.values() for label in new} - {row["agent"] for row in rows}
    return _Newest(rows, results.cut_short, notes, sorted(awaited))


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
