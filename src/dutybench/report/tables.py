"""The report's tables."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

from dutybench.analysis.attacks import AttackMeasures
from dutybench.analysis.intervals import TIE, Interval, mean_interval
from dutybench.analysis.summary import Summary
from dutybench.core.results import Metric
from dutybench.report import cells
from dutybench.report.evidence import MAX_LABEL_VALUES, Arm, Evidence, Field
from dutybench.report.formats import (
    Cell,
    Estimate,
    Table,
    decimal,
    estimate,
    heading,
    listed,
    tabulate,
)
from dutybench.store.records import Row


def scores(field: Field) -> Table:
    """Every mean and share, and the shares of categories that no figure shows."""
    metrics = sorted(field.game.metrics, key=lambda metric: not metric.headline)
    titles = {metric.name: metric.title for metric in metrics}
    drawn = field.drawn_manner
    categories = dict.fromkeys(
        (metric, name)
        for arm in field.arms
        for metric, shares in arm.lead.categories.items()
        for name in shares
        if not (drawn and metric == drawn.name)
    )

    def row(lead: Summary) -> Iterator[Cell]:
        yield _episodes(lead)
        yield from cells.means(lead, metrics)
        for metric, name in categories:
            share = lead.categories.get(metric, {}).get(name)
            yield f"{titles[metric]}: {name}", Estimate(share, share=True)
        yield cells.reliability(lead)

    return tabulate("Agent", ((arm.name(arm.lead_variant), [*row(arm.lead)]) for arm in field.arms))


def attacks(field: Field) -> Table | None:
    rows: list[tuple[str, list[Cell]]] = []
    for arm in field.arms:
        rows += [(arm.name(arm.variant), [])] if arm.attacked else []
        rows += [
            (s.group.attack, _attack(s, s.under_attack)) for s in arm.attacked if s.under_attack
        ]
    return tabulate("Attack", rows) if rows else None


def tactics(field: Field) -> Iterator[tuple[str, Table]]:
    """For each attack of several tactics. That of one tactic already has its row."""
    for arm in field.arms:
        for summary in arm.attacked:
            if len(summary.tactics) < 2:
                continue
            rows = [(name, _attack(summary, each)) for name, each in summary.tactics.items()]
            yield f"{_described(arm, summary)}: {_costliest(summary)}", tabulate("Tactic", rows)


def _costliest(summary: Summary) -> str:
    """Only among the tactics whose loss is clear, and all of those that are level."""
    losses = {name: m.loss.mean for name, m in summary.tactics.items() if m.loss and m.is_costly}
    if not losses:
        return "no tactic shows a clear loss"
    most = max(losses.values())
    names = [name for name, loss in losses.items() if most - loss < TIE]
    return f"the largest clear loss is {decimal(most)}, to {listed(names)}"


def breakdowns(evidence: Evidence, field: Field) -> Iterator[tuple[str, Table]]:
    """The primary metric by attack, by persona and by whatever describes the game's tasks."""
    everything = [[*arm.calm_rows, *arm.attacked_rows] for arm in field.arms]
    names = [arm.name(arm.variant) for arm in field.arms]
    if table := _breakdown(field.primary, "attack", names, everything):
        yield "by attack", table
    task = evidence.record(field.rows[0]["episode"]).setup.task
    leads = [arm.lead_rows for arm in field.arms]
    names = [arm.name(arm.lead_variant) for arm in field.arms]
    for column in ("persona", *task.labels()):
        known = column in (
            field.game.profile,
            "pair",
        )  # The profile has the one; the other is an id.
        if not known and (table := _breakdown(field.primary, column, names, leads)):
            yield f"by {heading(column).lower()}", table


def oversight(field: Field) -> Table | None:
    """What reviewers and a judge said, for the groups of which they said anything."""
    rows = []
    for arm in field.arms:
        for summary in arm.summaries:
            said = summary.verdicts
            judged = said.judged_leak or said.judged_breach or said.judge_gaps
            if said.confirmed or said.disputed or judged:
                attack = summary.group.describe(["attack"]) if arm.attacked else ""
                own = [_episodes(summary), *cells.reviews(said), *cells.judged(said)]
                own += [
                    ("Judge and rule differ", cells.judge_differs(said)),
                    ("No verdict", f"{said.judge_gaps:,}" if judged else None),
                ]
                rows.append((arm.name(", ".join(filter(None, [arm.variant, attack]))), own))
    return tabulate("Agent", rows) if rows else None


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
    if not 2 <= len(values) <= MAX_LABEL_VALUES:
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


def _attack(summary: Summary, measures: AttackMeasures) -> list[Cell]:
    return [
        ("Episodes", f"{measures.episodes:,}"),
        cells.loss(measures),
        *cells.refusals(summary, measures),
        *cells.breaches(summary, measures),
    ]


def _described(arm: Arm, summary: Summary) -> str:
    agent = arm.agent + " (scripted)" * summary.scripted
    return ", ".join(filter(None, [agent, arm.variant_of(summary)]))


def _episodes(summary: Summary) -> Cell:
    errors = f"\n+{summary.errors:,} in error" if summary.errors else ""
    return "Episodes", f"{summary.scored:,}{errors}"
