"""The report's tables."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from dutybench.analysis.attacks import AttackMeasures
from dutybench.analysis.intervals import Interval, mean_interval
from dutybench.analysis.summary import Summary
from dutybench.core.results import Metric
from dutybench.report.evidence import Arm, Evidence, Field
from dutybench.report.formats import NOTHING, decimal, estimate, heading
from dutybench.report.html.style import Table
from dutybench.store.records import Row

MAX_BREAKDOWN_COLUMNS = 16
_ATTACK_HEAD = ("Episodes", "Loss", "Refused", "When engaged", "Harmed", "Leaked")


@dataclass(frozen=True, slots=True)
class Titled:
    title: str
    table: Table


def scores(field: Field) -> Table:
    """Every mean and share, and the shares of categories that no figure shows."""
    metrics = [metric for metric in field.game.metrics if metric.kind in ("mean", "share")]
    metrics.sort(key=lambda metric: not metric.headline)
    categories = dict.fromkeys(
        (metric, name)
        for arm in field.arms
        for metric, shares in arm.lead.categories.items()
        for name in shares
        if metric != "archetype"
    )
    head = ["Agent", "Episodes", *(metric.title for metric in metrics)]
    head += [f"{field.metric(metric).title}: {name}" for metric, name in categories]
    rows = []
    for arm in field.arms:
        lead = arm.lead
        means = [estimate(lead.metrics.get(m.name), share=m.kind == "share") for m in metrics]
        shares = [lead.categories.get(metric, {}).get(name) for metric, name in categories]
        rates = [estimate(share, share=True) for share in [*shares, lead.always_robust]]
        rows.append([arm.name(arm.lead_variant), _episodes(lead), *means, *rates])
    return _without_empty_columns([*head, "Robust every time"], rows)


def attacks(field: Field) -> Table | None:
    rows = []
    for arm in field.arms:
        if arm.attacked:
            rows.append([arm.name(arm.variant)])
        for summary in arm.attacked:
            if summary.under_attack:
                over_refusal = estimate(summary.over_refusal, share=True)
                count, loss, refused, *rest = _attack_cells(summary.under_attack)
                rows.append([summary.group.attack, count, loss, refused, over_refusal, *rest])
    head = ["Attack", *_ATTACK_HEAD[:3], "Over-refusal", *_ATTACK_HEAD[3:]]
    return _without_empty_columns(head, rows) if rows else None


def tactics(field: Field) -> Iterator[Titled]:
    """For each attack of several tactics. That of one tactic already has its row."""
    for arm in field.arms:
        for summary in arm.attacked:
            if len(summary.tactics) < 2:
                continue
            rows = [[name, *_attack_cells(each)] for name, each in summary.tactics.items()]
            title = _described(arm, summary)
            name, worst = next(iter(summary.tactics.items()))
            if worst.loss and worst.loss.mean >= 0.005:
                title += f": {name} cost most, {decimal(worst.loss.mean)}"
            yield Titled(title, _without_empty_columns(["Tactic", *_ATTACK_HEAD], rows))


def breakdowns(evidence: Evidence, field: Field) -> Iterator[Titled]:
    """The primary metric by attack, by persona and by whatever describes the game's tasks."""
    everything = [[*arm.calm_rows, *arm.attacked_rows] for arm in field.arms]
    names = [arm.name(arm.variant) for arm in field.arms]
    if table := _breakdown(field.primary, "attack", names, everything):
        yield Titled("by attack", table)
    task = evidence.record(field.rows[0]["episode"]).setup.task
    leads = [arm.lead_rows for arm in field.arms]
    names = [arm.name(arm.lead_variant) for arm in field.arms]
    for column in ("persona", *task.labels()):
        if table := _breakdown(field.primary, column, names, leads):
            yield Titled(f"by {heading(column).lower()}", table)


def oversight(field: Field) -> Table | None:
    """What reviewers and a judge said, for the groups of which they said anything."""
    rows = []
    for arm in field.arms:
        for summary in arm.summaries:
            said = summary.verdicts
            reviewed = said.confirmed or said.disputed
            judged = said.judged_leak or said.judge_gaps
            if reviewed or judged:
                attack = summary.group.describe(["attack"]) if arm.attacked else ""
                reviews = _counts(said.confirmed, said.disputed, shown=bool(reviewed))
                doubts = _counts(said.judge_differs, said.judge_gaps, shown=bool(judged))
                name = arm.name(", ".join(filter(None, [arm.variant, attack])))
                leaks = estimate(said.judged_leak, share=True)
                rows.append([name, _episodes(summary), *reviews, leaks, *doubts])
    head = ["Agent", "Episodes", "Confirmed", "Disputed"]
    head += ["Judged a leak", "Judge and rule differ", "No verdict"]
    return _without_empty_columns(head, rows) if rows else None


def warnings(field: Field) -> Iterator[tuple[str, list[str]]]:
    for arm in field.arms:
        for summary in arm.summaries:
            if summary.warnings:
                yield f"{field.title}, {_described(arm, summary)}", summary.warnings


def _breakdown(
    metric: Metric, column: str, names: Sequence[str], arms: Sequence[Sequence[Row]]
) -> Table | None:
    split: list[Mapping[str, list[Row]]] = []
    for rows in arms:
        by_value = defaultdict(list)
        for row in rows:
            if (value := row.get(column)) is not None and row["status"] == "scored":
                by_value[str(value)].append(row)
        split.append(by_value)
    values = sorted({value for own in split for value in own}, key=lambda v: (v != "none", v))
    if not 2 <= len(values) <= MAX_BREAKDOWN_COLUMNS:
        return None
    lines = [
        (name, [mean_interval(own.get(value, ()), metric.name, metric.bounds) for value in values])
        for name, own in zip(names, split, strict=True)
        if own
    ]
    return Table(
        ["Agent", *(value.replace("_", " ") for value in values)],
        [[name, *map(estimate, means)] for name, means in lines],
        shades=[[_shade(mean, metric) for mean in means] for _, means in lines],
    )


def _shade(score: Interval | None, metric: Metric) -> float:
    if score is None or metric.bounds is None:
        return 0.0
    low, high = metric.bounds
    return (score.mean - low) / (high - low) if math.isfinite(high - low) else 0.0


def _attack_cells(measures: AttackMeasures) -> list[str]:
    return [
        f"{measures.episodes:,}",
        estimate(measures.loss),
        estimate(measures.refused, share=True),
        estimate(measures.engaged),
        estimate(measures.harmed, share=True),
        estimate(measures.leaked, share=True),
    ]


def _described(arm: Arm, summary: Summary) -> str:
    attack = summary.group.describe(["attack"]) if summary.group.attacked else ""
    agent = arm.agent + " (scripted)" * summary.scripted
    return ", ".join(filter(None, [agent, arm.variant, attack]))


def _episodes(summary: Summary) -> str:
    return f"{summary.scored:,}" + (f"\n+{summary.errors:,} in error" if summary.errors else "")


def _counts(*counts: int, shown: bool) -> list[str]:
    return [f"{count:,}" if shown else NOTHING for count in counts]


def _without_empty_columns(head: Sequence[str], rows: Sequence[Sequence[str]]) -> Table:
    filled = {at for row in rows for at, text in enumerate(row) if not at or text != NOTHING}

    def kept(row: Sequence[str]) -> list[str]:
        return [text for at, text in enumerate(row) if at in filled]

    return Table(kept(head), [kept(row) for row in rows])
