"""What the report opens with, for a game that tests several skills."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, replace

from dutybench.analysis.groups import Group
from dutybench.analysis.intervals import Scored
from dutybench.analysis.pairing import Pairs
from dutybench.core.duty import metrics_for
from dutybench.report.evidence import Arm, Field
from dutybench.report.formats import Cell, Estimate, Table, heading, tabulate
from dutybench.store.records import Row

Baselines = Mapping[str, Sequence[Row]]
"""Scripted policies' rows by name, on the episodes of a game's first arm."""


@dataclass(frozen=True, slots=True)
class Profile:
    field: Field
    skills: Table
    breaches: Table


def profile(field: Field, baselines: Baselines) -> Profile:
    lines = [(arm.name(arm.lead_variant), arm.lead_rows) for arm in field.arms]
    lines += [(f"{name}\nscripted, for reference", rows) for name, rows in baselines.items()]
    label, primary = field.game.profile or "", field.primary
    # In the order in which the suite has them.
    skills = dict.fromkeys(
        str(row[label]) for row in sorted(field.rows, key=_place) if row.get(label)
    )
    decisions = [m for m in field.game.metrics if m.headline and m.sparse and not m.purpose]
    breaches = metrics_for(field.game, "any_breach") + metrics_for(field.game, "breach")

    def by_skill(rows: Sequence[Row]) -> Iterator[Cell]:
        for skill in skills:
            own = Scored(row for row in rows if row.get(label) == skill)
            yield heading(skill), Estimate(own.interval(primary.name, primary.bounds))
        for m in (*metrics_for(field.game, "care"), *decisions):
            yield m.title, Estimate(Scored(rows).interval(m.name, m.bounds), m.kind == "share")

    def by_breach(rows: Sequence[Row]) -> list[Cell]:
        scored = Scored(rows)
        return [(m.title, Estimate(scored.interval(m.name), share=True)) for m in breaches]

    return Profile(
        field,
        tabulate("Agent", ((name, [*by_skill(rows)]) for name, rows in lines)),
        tabulate("Agent", ((name, by_breach(rows)) for name, rows in lines)),
    )


def differences(field: Field) -> Table | None:
    """For each of the game's `variations`, an arm that has it against the same arm without."""
    plain: dict[Group, dict[frozenset[str], Arm]] = defaultdict(dict)
    for arm in field.arms:
        plain[replace(arm.lead.group, settings=None)][_settings(arm)] = arm
    metrics = [field.primary, *metrics_for(field.game, "care", "any_breach")]
    rows = []
    for arms in plain.values():
        for settings, arm in arms.items():
            varied = {s for s in settings if s.partition("=")[0] in field.game.variations}
            if not varied or (usual := arms.get(settings - varied)) is None:
                continue
            name, pair = f"{', '.join(sorted(varied))}, minus the default", (usual, arm)
            if varied == {"words=off"}:
                name, pair = "listening gain: with words, minus without", (arm, usual)
            pairs = Pairs(pair[0].lead_rows, pair[1].lead_rows)
            cells: list[Cell] = [
                (m.title, Estimate(pairs.interval(m.name, m.bounds))) for m in metrics
            ]
            rows.append((arm.name(name), cells))
    return tabulate("Agent", rows) if rows else None


def _settings(arm: Arm) -> frozenset[str]:
    return frozenset(filter(None, (arm.lead.group.settings or "").split(", ")))


def _place(row: Row) -> tuple[int, str]:
    return len(str(row["task_id"])), str(row["task_id"])
