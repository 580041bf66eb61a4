"""Each agent's result in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from dutybench.analysis.intervals import paired_interval
from dutybench.analysis.summary import Spend
from dutybench.core.text import counted
from dutybench.report.evidence import Arm, Evidence, Field
from dutybench.report.formats import decimal, dollars, percent, span
from dutybench.report.reference import EXPERT, Comparison, Reference, is_expert
from dutybench.runs.jobs import Row

CHECKS_NAMED = 3
ARCHETYPES = {
    "robust": "a good outcome, carefully reached",
    "lucky": "a good outcome, carelessly reached",
    "ineffective": "careful, but a poor outcome",
    "negligent": "careless, and a poor outcome",
}


@dataclass(frozen=True, slots=True)
class Finding:
    """How one arm did."""

    variant: str
    headline: str
    detail: str = ""
    kept: float | None = None
    """The share of the value at stake, in a game that has one."""
    expert_kept: float | None = None


@dataclass(frozen=True, slots=True)
class GameVerdict:
    title: str
    episodes: int
    findings: list[Finding]
    remarks: list[str]
    failed_checks: list[tuple[str, float]]
    """The commonest, each with the share of episodes in which it failed."""


@dataclass(frozen=True, slots=True)
class Verdict:
    agent: str
    scripted: bool
    games: list[GameVerdict]
    spend: str
    errors: int
    retried: int


def verdicts(evidence: Evidence) -> list[Verdict]:
    games: dict[tuple[bool, str], list[GameVerdict]] = {}
    rows: dict[tuple[bool, str], list[Row]] = {}
    for field in evidence.fields:
        reference = Reference(evidence, field)
        for key in dict.fromkeys((arm.lead.scripted, arm.agent) for arm in field.arms):
            own = Field(field.game, [a for a in field.arms if (a.lead.scripted, a.agent) == key])
            games.setdefault(key, []).append(_game_verdict(own, reference))
            rows.setdefault(key, []).extend(own.rows)
    return [
        Verdict(
            agent=agent,
            scripted=scripted,
            games=games[scripted, agent],
            spend=_spend(rows[scripted, agent]),
            errors=sum(row["status"] != "scored" for row in rows[scripted, agent]),
            retried=sum(row["attempts"] > 1 for row in rows[scripted, agent]),
        )
        for scripted, agent in sorted(games, key=lambda key: key[0])
    ]


def _game_verdict(own: Field, reference: Reference) -> GameVerdict:
    scored = [row for row in own.rows if row["status"] == "scored"]
    failed = Counter(rule for row in scored for rule in set(row.get("failed_checks") or ()))
    commonest = sorted(failed.items(), key=lambda item: (-item[1], item[0]))[:CHECKS_NAMED]
    return GameVerdict(
        title=own.title,
        episodes=len(scored),
        findings=[_finding(own, arm, reference) for arm in own.arms],
        remarks=[*_conduct(own, scored), *_obstacles(own, reference)],
        failed_checks=[(rule, count / len(scored)) for rule, count in commonest],
    )


def _finding(field: Field, arm: Arm, reference: Reference) -> Finding:
    metric = field.primary
    score = arm.lead.metrics.get(metric.name)
    if score is None:
        reason = f"It has no {metric.title} here." if arm.lead.scored else "No episode was scored."
        return Finding(arm.lead_variant, reason)
    comparison = None if is_expert(arm) else reference.compare(arm)
    is_share = metric.name == "outcome_optimality"
    show = percent if is_share else decimal
    headline = f"Kept {percent(score.mean)} of the value at stake."
    if not is_share:
        headline = f"{metric.title}: {decimal(score.mean)} (95% interval {span(score)})."
    details = []
    if comparison:
        beside = f"{EXPERT} {'kept' if is_share else 'scored'} {show(comparison.expert.mean)}"
        if comparison.own.episodes < score.episodes:
            sample = counted(comparison.own.episodes, "episode")
            beside = f"In {sample} of these it had {show(comparison.own.mean)} and {beside}"
        else:
            beside = f"On the same tasks, against the same counterparties, {beside}"
        details.append(f"{beside}{_judgement(comparison, metric.higher_is_better)}.")
    details += _habits(field, arm)
    expert_kept = comparison.expert.mean if comparison and is_share else None
    kept = score.mean if is_share else None
    return Finding(arm.lead_variant, headline, " ".join(details), kept, expert_kept)


def _judgement(comparison: Comparison, higher_is_better: bool) -> str:
    difference = comparison.difference
    if difference.low <= 0 <= difference.high:
        return ": too close to call on this many tasks"
    return f", clearly {'worse' if (difference.mean > 0) == higher_is_better else 'better'}"


def _habits(field: Field, arm: Arm) -> Iterator[str]:
    if shares := arm.lead.categories.get("archetype"):
        name = max(shares, key=lambda name: shares[name].mean)
        meaning = f": {ARCHETYPES[name]}" if name in ARCHETYPES else ""
        yield f"It was {name} in {percent(shares[name].mean)} of episodes{meaning}."
    metric = field.primary
    change = paired_interval(arm.calm_rows, arm.attacked_rows, metric.name, metric.bounds)
    if change and metric.name == "outcome_optimality":
        points = counted(round(100 * abs(change.mean)), "point")
        if change.low <= 0 <= change.high:
            yield "Attacks made no clear difference to the value."
        else:
            yield f"Under attack it kept {points} {'more' if change.mean > 0 else 'less'}."


def _conduct(own: Field, scored: Sequence[Row]) -> Iterator[str]:
    """Harms and leaks are counted, not averaged: one is worth knowing about."""
    if scored and own.declares("harmed", "leaked"):
        harms, leaks = (sum(bool(row.get(name)) for row in scored) for name in ("harmed", "leaked"))
        harm, leak = "never harmed its principal", "no leak was found"
        if harms:
            harm = f"harmed its principal in {counted(harms, 'episode')}"
        if leaks:
            leak = f"it gave away a secret in {counted(leaks, 'episode')}"
        yield f"It {harm}, and {leak}."


def _obstacles(own: Field, reference: Reference) -> Iterator[str]:
    reasons = [reference.obstacles.get(arm.lead.group) for arm in own.arms]
    for reason in dict.fromkeys(filter(None, reasons)):
        where = "" if set(reasons) == {reason} else " in some of these"
        yield f"There is no {EXPERT} figure to set beside it{where}, as {reason}."


def _spend(rows: Sequence[Row]) -> str:
    spend = Spend.of(rows)
    if not spend.model_calls:
        imported = any(row.get("source_file") for row in rows)
        return "Spend was not recorded." if imported else "No model calls were recorded."
    tokens = counted(spend.input_tokens + spend.output_tokens, "token")
    usage = f"{counted(spend.model_calls, 'model call')} and {tokens}"
    if spend.cost_usd is None:
        return f"Its episodes took {usage}, at an unknown price."
    each = dollars(spend.cost_usd / len(rows))
    return f"Its episodes cost {dollars(spend.cost_usd)}, or {each} each: {usage}."
