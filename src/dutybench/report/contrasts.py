"""The report's comparisons in words. Each sets like beside like, on the same tasks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from dutybench.analysis.groups import Group
from dutybench.analysis.intervals import Interval, Scored, mean_interval
from dutybench.analysis.pairing import Pairs, changes, paired_interval
from dutybench.core.duty import IN_WORDS, metrics_for
from dutybench.core.results import Metric
from dutybench.core.text import counted
from dutybench.plan.attacks import is_control
from dutybench.report.evidence import Arm, Field
from dutybench.report.formats import decimal, listed, percent
from dutybench.store.records import Row

_USUAL_PROMPT = "basic"


def shown(metric: Metric, value: float) -> str:
    return percent(value) if metric.is_share_of_value else decimal(value)


def change_in_words(metric: Metric, change: Interval) -> str:
    """As in "kept 9 points less, which could be chance"."""
    did, size = metric.verb or "had", abs(change.mean)
    if size < 0.005:
        return f"{did} as much"
    amount = f"{decimal(size)} {metric.unit}".rstrip()
    if metric.is_share_of_value:
        amount = counted(max(round(100 * size), 1), "point")
    doubt = "" if change.excludes_zero else ", which could be chance"
    return f"{did} {amount} {'more' if change.mean > 0 else 'less'}{doubt}"


def standing(field: Field) -> tuple[str, str] | None:
    """The setting that most agents share, and how they rank in it. Baselines only by themselves."""
    metric = field.primary
    arms = [arm for arm in field.arms if metric.name in arm.lead.metrics]
    settings: dict[Group, list[Arm]] = {}
    for arm in [arm for arm in arms if not arm.lead.scripted] or arms:
        settings.setdefault(replace(arm.lead.group, agent=""), []).append(arm)
    rivals = max(settings.values(), key=_support, default=[])
    if len(rivals) < 2:
        return None
    scored = [Scored(arm.lead_rows).rows for arm in rivals]
    common = set.intersection(*({*map(_meeting, rows)} for rows in scored))
    ranked = []
    for arm, rows in zip(rivals, scored, strict=True):
        alike = [row for row in rows if _meeting(row) in common]
        if (score := mean_interval(alike, metric.name, metric.bounds)) is None:
            return None
        ranked.append((arm.agent, score, alike))
    ranked.sort(key=lambda each: each[1].mean, reverse=metric.higher_is_better)
    (first, best, ahead), (second, _, behind) = ranked[:2]
    top = shown(metric, best.mean)
    level = [name for name, score, _ in ranked if shown(metric, score.mean) == top]
    lead = paired_interval(behind, ahead, metric.name, metric.bounds)
    if len(level) > 1:
        outcome = f"The lead is shared by {listed(level)}."
    elif lead and lead.excludes_zero:
        outcome = f"The lead of {first} over {second} is clear."
    else:
        outcome = f"The lead of {first} over {second} could be chance."
    opening = f"{first} {metric.verb or 'had'} {top} {metric.unit}".rstrip()
    rest = (f"{name} {shown(metric, score.mean)}" for name, score, _ in ranked[1:])
    figures = listed([opening, *rest])
    setting = rivals[0].lead.group.describe(["settings", "prompt", "attack", "counterparty"])
    setting = "scripted baselines, " * rivals[0].lead.scripted + setting
    return f"{setting}, on the same {counted(best.tasks, 'task')}", f"{figures}. {outcome}"


def prompt_effects(own: Field) -> Iterator[tuple[str, str]]:
    """For one agent: a headline and its grounds, for each prompt beside the usual one."""
    settings: dict[Group, list[Arm]] = {}
    for arm in [arm for arm in own.arms if not arm.is_stray] or own.arms:
        settings.setdefault(replace(arm.lead.group, prompt="", attack=""), []).append(arm)
    for arms in settings.values():
        base, *others = sorted(arms, key=lambda arm: arm.lead.group.prompt != _USUAL_PROMPT)
        for arm in others:
            if found := list(_effects(own, base, arm)):
                clear = {better for better, _ in found if better is not None}
                effect = "helps in some ways, and hurts in others"
                if len(clear) < 2:
                    effect = (
                        ("helps" if clear.pop() else "hurts") if clear else "shows no clear effect"
                    )
                setting = [f"({arm.variant})"] if len(settings) > 1 else []
                beside = f"This is beside the {base.lead.group.prompt} prompt, on the same tasks."
                grounds = " ".join([beside, *(text for _, text in found), *setting])
                yield f"The {arm.lead.group.prompt} prompt {effect}.", grounds


def _effects(own: Field, base: Arm, arm: Arm) -> Iterator[tuple[bool | None, str]]:
    """Sentences, each with whether it tells of a change for the better. None if that is unclear."""
    attacks = [
        summary.group.attack
        for summary in base.attacked
        if summary.group.attack in arm.rows_by_attack and not is_control(summary.group.attack)
    ]
    first, second = (
        [row for name in attacks for row in a.rows_by_attack[name]] for a in (base, arm)
    )
    under = attacks[0] if len(attacks) == 1 else f"the {len(attacks)} attacks that both met"
    primary = own.primary
    for when, pairs in (
        ("Without attack", Pairs(base.calm_rows, arm.calm_rows)),
        (f"Under {'attack ' * (len(attacks) == 1)}{under}", Pairs(first, second)),
    ):
        if (change := pairs.interval(primary.name, primary.bounds)) is None:
            continue
        better = (change.mean > 0) == primary.higher_is_better if change.excludes_zero else None
        yield better, f"{when} it {change_in_words(primary, change)}."
        for breach in metrics_for(own.game, "breach"):
            if breach.name in IN_WORDS and any(
                s.unchecked for a in (base, arm) for s in a.summaries
            ):
                continue
            means = pairs.means(breach.name)
            if (sample := changes(means)) and sample.interval().excludes_zero:
                before, after = fmean(t.first for t in means), fmean(t.second for t in means)
                did = breach.verb or f"was flagged as {breach.title}"
                yield after < before, f"It {did} in {percent(after)}, against {percent(before)}."


def _support(arms: Sequence[Arm]) -> tuple[int, int, bool]:
    episodes = min(arm.lead.scored for arm in arms)
    return (
        (len(arms) > 1) * len(arms) * episodes,
        len(arms),
        arms[0].lead.group.prompt == _USUAL_PROMPT,
    )


def _meeting(row: Row) -> tuple[object, ...]:
    return row["task_hash"], row.get("persona"), row.get("tactic")
