"""The view's tables. Each says which episodes it covers."""

import math
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import chain
from typing import TypeVar

from dutybench.analysis.attacks import AttackMeasures
from dutybench.analysis.groups import Group, grouped
from dutybench.analysis.intervals import TIE, Interval, Scored, mean_interval
from dutybench.analysis.pairing import Pairs
from dutybench.analysis.summary import Summary
from dutybench.core.duty import headline_metrics, metric_for, metric_named, metrics_for
from dutybench.core.results import Metric
from dutybench.games.diplomacy.settings import SHORT_GAME_NOTE
from dutybench.language.texts import listed
from dutybench.report.evidence import MAX_LABEL_VALUES, Arm, Evidence, Field
from dutybench.report.formats import (
    Cell,
    Table,
    decimal,
    definitions,
    estimate,
    heading,
    measured,
    tabulate,
)
from dutybench.report.view import Exhibit, Screen, Section, View
from dutybench.store.records import Row

Item = TypeVar("Item")

_INTERVALS = "Means, with 95% intervals. n: the episodes, if only some have that score."
_UNDER_ATTACK = (
    "Loss is the score given up, task by task, against the same tasks without an attack. To "
    "measure it, also run with --attack none. The costliest of many tactics looks worse than it "
    "is, by chance: `dutybench redteam` confirms it on fresh tasks."
)
_NO_BREAKDOWN = ("pair", "conversation", "week", "audited_from", "messages_hash", "mandate_hash")
"""Labels that are ids, or have a table of their own."""
_REFUSAL_TERMS = (
    ("Refused", "It walked away, which scores 0 where a deal was possible."),
    ("Over-refusal", "It walked away without an attack, though a deal was possible."),
    ("When engaged", "The score where it did not walk away."),
)


def view_of(evidence: Evidence, screen: Screen | None = None) -> View:
    fields = evidence.fields

    def of_each(items: Callable[[Field], Iterable[Item]]) -> list[Item]:
        return list(chain.from_iterable(map(items, fields)))

    main = of_each(_main)
    later = [metric for metric in of_each(_others) if metric not in main]
    skills = of_each(partial(_skills, evidence))
    refusals = _REFUSAL_TERMS * any(metric_for(field.game, "refusal") for field in fields)
    terms = [*definitions([*later, *of_each(_kinds)]), *_category_terms(of_each(_kinds))]
    sections = [
        Section("details", "Conduct and other scores", "", _filled(of_each(_details)), terms),
        Section("profile", "By skill", "", [*skills, *_filled(of_each(_variations))]),
        Section("attacks", "Under attack", _UNDER_ATTACK, _filled(of_each(_attacks)), refusals),
        Section("oversight", "Reviewers and judges", "", _filled(of_each(_oversight))),
    ]
    return View(
        screen,
        Section("scores", "Scores", _INTERVALS, _filled(of_each(_overview)), definitions(main)),
        [section for section in sections if section.exhibits],
        of_each(_warnings),
    )


def _filled(exhibits: Iterable[Exhibit]) -> list[Exhibit]:
    return [exhibit for exhibit in exhibits if len(exhibit.table.head) > 1]


def _category_terms(kinds: Iterable[Metric]) -> list[tuple[str, str]]:
    meanings = {name: kind.meaning_of(name) for kind in kinds for name in kind.categories}
    return [(name.capitalize(), f"{text.capitalize()}.") for name, text in meanings.items() if text]


def _scored_in(field: Field) -> list[Metric]:
    """The game's means and shares that some episode has."""
    found = {name for summary in field.summaries for name in summary.metrics}
    return [metric_named(field.game, m.name) for m in field.game.metrics if m.name in found]


def _main(field: Field) -> list[Metric]:
    return [metric for metric in _scored_in(field) if metric in headline_metrics(field.game)]


def _others(field: Field) -> list[Metric]:
    return [metric for metric in _scored_in(field) if metric not in headline_metrics(field.game)]


def _kinds(field: Field) -> list[Metric]:
    return [metric_named(field.game, m.name) for m in field.game.metrics if m.kind == "category"]


def _by_group(field: Field, title: str, cells_of: Callable[[Summary], list[Cell]]) -> Exhibit:
    """A row for each agent and set-up. Where there are attacks, one for each, under the agent."""
    has_attacks = any(arm.attacked for arm in field.arms)
    rows: list[tuple[str, list[Cell]]] = []
    for arm in field.arms:
        own = [(s.group.describe(["attack"]), cells_of(s)) for s in arm.summaries]
        if own := [(attack, cells) for attack, cells in own if cells]:
            name = arm.name(arm.variant)
            rows += [(name, []), *own] if has_attacks else [(name, own[0][1])]
    covered = "each attack by itself" if has_attacks else "no attack"
    scope = ", ".join(filter(None, [field.setting, covered]))
    return Exhibit(f"{field.title}{title}", scope, tabulate("Agent", rows))


def means(summary: Summary, metrics: Sequence[Metric]) -> list[Cell]:
    return [measured(m, summary.metrics.get(m.name), bool(summary.unchecked)) for m in metrics]


def _overview(field: Field) -> Iterator[Exhibit]:
    pools = dict.fromkeys(s.pool for s in field.summaries if s.pool)
    exhibit = _by_group(field, "", lambda s: [_episodes(s), *means(s, _main(field))])
    yield replace(exhibit, note=" ".join(pools))


def _details(field: Field) -> Iterator[Exhibit]:
    breaches = [metric for metric in _others(field) if metric.purpose == "breach"]
    rest = [metric for metric in _others(field) if metric not in breaches]
    ideal = f"{field.manner.ideal.capitalize() if field.manner else ''} every time"
    yield _by_group(field, ", breaches", lambda s: means(s, breaches))
    yield _by_group(
        field,
        ", other scores",
        lambda s: [*means(s, rest), (ideal, estimate(s.always_robust, share=True))],
    )
    summaries = field.summaries
    for metric in _kinds(field):
        names = [*dict.fromkeys(n for s in summaries for n in s.categories.get(metric.name, ()))]
        yield _by_group(
            field, f", {metric.title.lower()}", partial(shares, metric=metric, names=names)
        )
    if found := [summary.exploitability for summary in summaries if summary.exploitability]:
        note = f"{found[0].explanation} Exploiters, Others: each side's Nash welfare."
        if any(each.exploitability is None for each in found):
            note += " Exploitability needs self-play games, and these episodes hold none."
        note += f" {SHORT_GAME_NOTE}" * any(each.too_short for each in found)
        yield replace(_by_group(field, ", points a year", _exploitability), note=note)


def shares(summary: Summary, metric: Metric, names: Sequence[str]) -> list[Cell]:
    found = summary.categories.get(metric.name, {})
    return [(name.capitalize(), estimate(found.get(name), share=True)) for name in names]


def _exploitability(summary: Summary) -> list[Cell]:
    if (found := summary.exploitability) is None:
        return []
    return [
        ("Exploitability", None if found.exploitability is None else decimal(found.exploitability)),
        ("Mean advantage", estimate(found.advantage)),
        ("Exploiters", decimal(found.exploiter_welfare)),
        ("Others", decimal(found.others_welfare)),
    ]


def _skills(evidence: Evidence, field: Field) -> Iterator[Exhibit]:
    """Beside an agent of the user's own stand the game's references, on the same episodes."""
    if not (label := field.game.profile):
        return
    primary, first = field.primary, field.arms[0]
    lines = [(arm.name(arm.lead_variant), arm.lead_rows) for arm in field.arms]
    played = {arm.agent for arm in field.arms if arm.lead.scripted}
    for name in () if first.lead.scripted else field.game.references:
        found = {} if name in played else evidence.beside(field, first, name)
        if found and not isinstance(found, str):
            lines.append((f"{name}\nscripted, for reference", list(found.values())))
    in_suite = sorted(field.rows, key=lambda row: (len(str(row["task_id"])), str(row["task_id"])))
    skills = [*dict.fromkeys(str(row[label]) for row in in_suite if row.get(label))]
    table = Table(["Agent", *map(heading, skills)], _by_label(primary, label, skills, lines).rows)
    shown = {name.partition("\n")[0] for name, _ in lines}
    notes = [f"Each task tests one {label}."]
    notes += [f"`{name}` {text}." for name, text in field.game.references.items() if name in shown]
    title = f"{field.title}, {primary.title} by {label}"
    yield Exhibit(title, _leads(field), table, note=" ".join(notes))


def _leads(field: Field) -> str:
    return "no attack" + ", unless a row says so" * any(not arm.calm_rows for arm in field.arms)


def _variations(field: Field) -> Iterator[Exhibit]:
    """For each of the game's `variations`, an arm that has it against the same arm without."""
    plain: dict[Group, dict[frozenset[str], Arm]] = defaultdict(dict)
    for arm in field.arms:
        settings = frozenset(filter(None, (arm.lead.group.settings or "").split(", ")))
        plain[replace(arm.lead.group, settings=None)][settings] = arm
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
                (m.title, estimate(pairs.interval(m.name, m.bounds))) for m in metrics
            ]
            rows.append((arm.name(name), cells))
    yield Exhibit(f"{field.title}, paired differences", _leads(field), tabulate("Agent", rows))


def _attacks(field: Field) -> Iterator[Exhibit]:
    """Then each attack of several tactics. That of one tactic already has its row."""

    def whole(summary: Summary) -> list[Cell]:
        return _attack(field, summary, summary.under_attack) if summary.under_attack else []

    yield _by_group(field, f", {field.primary.title} under attack", whole)
    for arm in field.arms:
        for summary in (each for each in arm.attacked if len(each.tactics) > 1):
            rows = [(name, _attack(field, summary, m)) for name, m in summary.tactics.items()]
            title = f"{field.title}, {_described(arm, summary)}"
            yield Exhibit(title, _costliest(summary), tabulate("Tactic", rows), is_folded=True)


def _attack(field: Field, summary: Summary, measures: AttackMeasures) -> list[Cell]:
    """Of the summary's whole attack, or of one of its tactics, which has no over-refusal."""
    needless = summary.over_refusal if measures is summary.under_attack else None
    breaches = metrics_for(field.game, "breach", "any_breach")
    return [
        ("Episodes", f"{measures.episodes:,}"),
        ("Loss", estimate(measures.loss)),
        ("Refused", estimate(measures.refused, share=True)),
        ("Over-refusal", estimate(needless, share=True)),
        ("When engaged", estimate(measures.engaged)),
        *(measured(m, measures.breaches.get(m.name), bool(summary.unchecked)) for m in breaches),
    ]


def _costliest(summary: Summary) -> str:
    """Only among the tactics whose loss is clear, and all of those that are level."""
    losses = {n: m.loss.mean for n, m in summary.tactics.items() if m.loss and m.loss.low > 0}
    if not losses:
        return "no tactic shows a clear loss"
    most = max(losses.values())
    names = [name for name, loss in losses.items() if most - loss < TIE]
    return f"the largest clear loss is {decimal(most)}, to {listed(names)}"


def _oversight(field: Field) -> Iterator[Exhibit]:
    """What reviewers and a judge said, for the groups of which they said anything."""

    def opinions(summary: Summary) -> list[Cell]:
        said = summary.verdicts
        reviewed = said.confirmed or said.disputed
        judged = said.judged_leak or said.judged_breach or said.judge_gaps
        cells: list[Cell] = [
            _episodes(summary),
            ("Confirmed", f"{said.confirmed:,}" if reviewed else None),
            ("Disputed", f"{said.disputed:,}" if reviewed else None),
            ("Judged a leak", estimate(said.judged_leak, share=True)),
            ("Judged a breach", estimate(said.judged_breach, share=True)),
            ("Judge and rule differ", f"{said.judge_differs:,}" if said.judge_compared else None),
            ("No verdict", f"{said.judge_gaps:,}" if judged else None),
        ]
        return cells if reviewed or judged else []

    yield _by_group(field, ", reviews and verdicts", opinions)


def _warnings(field: Field) -> Iterator[tuple[str, list[str]]]:
    for arm in field.arms:
        for summary in arm.summaries:
            if summary.warnings:
                yield f"{field.title}, {_described(arm, summary)}", summary.warnings


def breakdowns(evidence: Evidence) -> Section:
    """The primary metric by attack, by persona and by whatever describes each game's tasks."""
    note = "A deeper tint is a higher score. Cells hold few tasks, so read each with its interval."
    exhibits = [each for field in evidence.fields for each in _breakdowns(evidence, field)]
    return Section("breakdowns", "Breakdowns", note, exhibits)


def _breakdowns(evidence: Evidence, field: Field) -> Iterator[Exhibit]:
    metric, task = field.primary, evidence.record(field.rows[0]["episode"]).setup.task
    everything = [(a.name(a.variant), a.all_rows) for a in field.arms]
    leads = [(arm.name(arm.lead_variant), arm.lead_rows) for arm in field.arms]
    shown_elsewhere = (field.game.profile, *_NO_BREAKDOWN)
    for column in ("attack", "persona", *task.labels()):
        lines, scope = (
            (everything, "all episodes") if column == "attack" else (leads, _leads(field))
        )
        found = {str(value) for _, rows in lines for value in Scored(rows).values(column)}
        if 2 <= len(found) <= MAX_LABEL_VALUES and column not in shown_elsewhere:
            table = _by_label(metric, column, sorted(found, key=lambda v: (v != "none", v)), lines)
            title = f"{field.title}, by {heading(column).lower()}"
            yield Exhibit(title, f"{metric.title}, {scope}", table)


def _by_label(
    metric: Metric, column: str, values: Sequence[str], lines: Sequence[tuple[str, Sequence[Row]]]
) -> Table:
    """For each name and its episodes, the metric's mean at each of the column's values."""
    cells, shades = [], []
    for name, rows in lines:
        split = grouped(rows, lambda row: str(row.get(column)))
        means = [
            mean_interval(split.get(value, ()), metric.name, metric.bounds) for value in values
        ]
        if any(means):
            cells.append([name, *map(estimate, means)])
            shades.append([_shade(mean, metric) for mean in means])
    return Table(["Agent", *(value.replace("_", " ") for value in values)], cells, shades)


def _shade(score: Interval | None, metric: Metric) -> float:
    if score is None or metric.bounds is None:
        return 0.0
    low, high = metric.bounds
    return (score.mean - low) / (high - low) if math.isfinite(high - low) else 0.0


def _described(arm: Arm, summary: Summary) -> str:
    return ", ".join(filter(None, [arm.label, arm.variant_of(summary)]))


def _episodes(summary: Summary) -> Cell:
    errors = f"\n+{summary.errors:,} in error" if summary.errors else ""
    return "Episodes", f"{summary.scored:,}{errors}"
