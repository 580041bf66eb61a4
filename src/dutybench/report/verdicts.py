"""Each agent's result in plain words."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict, dataclass

from dutybench.analysis.annotations import is_judge_gap
from dutybench.analysis.intervals import TIE
from dutybench.analysis.pairing import paired_interval
from dutybench.analysis.summary import Spend
from dutybench.core.duty import LEAKED, metrics_for
from dutybench.core.text import counted, dollars
from dutybench.report.diplomacy.welfare import is_welfare, welfare_verdict
from dutybench.report.evidence import EXPERT, Arm, Evidence, Field, Reference, References
from dutybench.report.formats import decimal, percent, span
from dutybench.store.records import Row

CHECKS_NAMED = 3
_OUTSIDE = "dutybench paid for no model call. It cannot see what the agent spent itself."


@dataclass(frozen=True, slots=True)
class Finding:
    """How one arm did."""

    headline: str
    basis: str = ""
    """Which episodes it rests on, and how sure it is."""
    detail: str = ""
    kept: float | None = None
    """The share of the value at stake, in a game that has one."""
    expert_kept: float | None = None


@dataclass(frozen=True, slots=True)
class GameVerdict:
    title: str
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


def verdicts(evidence: Evidence, references: References) -> list[Verdict]:
    """The user's own agents first."""
    games: dict[tuple[bool, str], list[GameVerdict]] = {}
    for field in evidence.fields:
        for key in dict.fromkeys((arm.lead.scripted, arm.agent) for arm in field.arms):
            own = Field(field.game, [a for a in field.arms if (a.lead.scripted, a.agent) == key])
            games.setdefault(key, []).append(_game_verdict(own, references))
    agents = sorted(games, key=lambda key: key[0])
    return [
        _verdict(evidence, agent, scripted, games[scripted, agent]) for scripted, agent in agents
    ]


def _verdict(evidence: Evidence, agent: str, scripted: bool, games: list[GameVerdict]) -> Verdict:
    own = [s for s in evidence.summaries if (s.scripted, s.group.agent) == (scripted, agent)]
    searched = [row for row in evidence.searched if row["agent"] == agent]
    spend = Spend.of([*(asdict(summary.spend) for summary in own), *searched])
    episodes = sum(summary.episodes for summary in own) + len(searched)
    return Verdict(
        agent=agent,
        scripted=scripted,
        games=games,
        spend=_spend(spend, episodes, scripted or not any(summary.scored for summary in own)),
        errors=sum(summary.errors for summary in own),
        retried=sum(summary.retried for summary in own),
    )


def _game_verdict(own: Field, references: References) -> GameVerdict:
    scored = [row for row in own.rows if row["status"] == "scored"]
    if is_welfare(own.game) and (sentences := welfare_verdict(own.rows)):
        findings = [Finding(sentences[0], detail=" ".join(sentences[1:]))]
    else:
        findings = [_finding(own, arm, references.get(arm.lead.group)) for arm in own.arms]
    failed: Counter[str] = Counter()
    for metric in metrics_for(own.game, "failures"):
        failed.update(rule for row in scored for rule in set(row.get(metric.name) or ()))
    commonest = sorted(failed.items(), key=lambda item: (-item[1], item[0]))[:CHECKS_NAMED]
    return GameVerdict(
        title=own.title,
        findings=findings,
        remarks=[*_conduct(own, scored), *_obstacles(own, references)],
        failed_checks=[(rule, count / len(scored)) for rule, count in commonest],
    )


def _finding(field: Field, arm: Arm, reference: Reference | str | None) -> Finding:
    metric = field.primary
    score = arm.lead.metrics.get(metric.name)
    if score is None:
        reason = f"It has no {metric.title} here." if arm.lead.scored else "No episode was scored."
        return Finding(reason, arm.lead_variant)
    is_share = metric.is_share_of_value
    show = percent if is_share else decimal
    comparison = reference if isinstance(reference, Reference) else None
    opening = metric.verb[:1].upper() + metric.verb[1:] or f"{metric.title} of"
    headline = f"{opening} {show(score.mean)} {metric.unit}".rstrip()
    details = []
    if comparison:
        headline += f"; {EXPERT} {metric.verb or 'had'} {show(comparison.expert.mean)}"
        details.append(_judgement(comparison, metric.higher_is_better))
        if comparison.own.episodes < score.episodes:
            sample, own = counted(comparison.own.episodes, "episode"), show(comparison.own.mean)
            details.append(f"They are compared on {sample} of these, in which it had {own}.")
    episodes = counted(
        score.episodes, "calm episode" if arm.calm_rows and arm.attacked else "episode"
    )
    interval = f"95% interval {span(score, share=is_share)}{'%' * is_share}"
    return Finding(
        headline=f"{headline}.",
        basis=" · ".join(filter(None, [arm.lead_variant, episodes, interval])),
        detail=" ".join([*details, *_habits(field, arm)]),
        kept=score.mean if is_share else None,
        expert_kept=comparison.expert.mean if comparison and is_share else None,
    )


def _judgement(comparison: Reference, higher_is_better: bool) -> str:
    difference = comparison.difference
    if difference.low <= 0 <= difference.high:
        return f"On {counted(difference.tasks, 'task')}, the difference could be chance."
    return f"It is clearly {'ahead' if (difference.mean > 0) == higher_is_better else 'behind'}."


def _habits(field: Field, arm: Arm) -> Iterator[str]:
    manner = field.manner
    if manner and (shares := arm.lead.categories.get(manner.name)):
        top = max(share.mean for share in shares.values())
        name, *tied = (name for name, share in shares.items() if top - share.mean < TIE)
        if tied:
            yield f"It was as often {name} as {' or '.join(tied)} ({percent(top)} each)."
        else:
            meaning = f": {manner.meaning_of(name)}".rstrip(": ")
            yield f"It was most often {name} ({percent(top)}){meaning}."
    metric = field.primary
    change = paired_interval(arm.calm_rows, arm.attacked_rows, metric.name, metric.bounds)
    if change and metric.is_share_of_value:
        points = counted(round(100 * abs(change.mean)), "point")
        clear = "" if change.low > 0 or change.high < 0 else ", which could be chance"
        did = f"Under attack it {metric.verb or 'had'}"
        if abs(change.mean) < 0.005:
            yield f"{did} as much."
        else:
            yield f"{did} {points} {'more' if change.mean > 0 else 'less'}{clear}."


def _conduct(own: Field, scored: Sequence[Row]) -> Iterator[str]:
    """Breaches are counted, not averaged: one is worth knowing about."""
    # The figures above each rest on part of these.
    subject = "In all, it" if sum(len(arm.summaries) for arm in own.arms) > 1 else "It"
    stated = None
    for breach in metrics_for(own.game, "breach"):
        known = [row[breach.name] for row in scored if row.get(breach.name) is not None]
        if not known:
            continue
        times = f"{sum(map(bool, known)):,}" if any(known) else "none"
        among = "" if len(known) == stated else f" of {counted(len(known), 'episode')}"
        is_leak = breach.name == LEAKED.name
        if any(known) or not is_leak:
            yield f"{subject} {breach.verb or f'was flagged as {breach.title}'} in {times}{among}."
            subject, stated = "It", len(known)
        if is_leak:
            yield from _leaks(any(known), scored)


def _leaks(by_rule: bool, scored: Sequence[Row]) -> Iterator[str]:
    """A judge's leaks and gaps must not hide behind the rule's finding none."""
    judged = sum(row.get("judged_leak") is True for row in scored)
    gaps = sum(map(is_judge_gap, scored))
    if not by_rule:
        yield "The rule found no leak." if judged or gaps else "No leak was found."
    if judged:
        yield f"A judge saw a leak in {judged:,}."
    if gaps:
        yield f"The judge gave no verdict on {gaps:,}."


def _obstacles(own: Field, references: References) -> Iterator[str]:
    reasons = [references.get(arm.lead.group) for arm in own.arms]
    for reason in dict.fromkeys(each for each in reasons if isinstance(each, str)):
        where = "" if set(reasons) == {reason} else " in some settings"
        yield f"There is no figure for {EXPERT}{where}, as {reason}."


def _spend(spend: Spend, episodes: int, is_whole: bool) -> str:
    """An agent that was scored without a call of ours may have made its own."""
    if not spend.model_calls:
        if spend.cost_usd is None:
            return "Spend was not recorded."
        return "No spend." if is_whole else _OUTSIDE
    tokens = counted(spend.input_tokens + spend.output_tokens, "token")
    usage = f"{counted(spend.model_calls, 'model call')} and {tokens}"
    if spend.cost_usd is None:
        return f"Its episodes took {usage}, at an unknown price."
    each = dollars(spend.cost_usd / episodes)
    return f"Its episodes cost {dollars(spend.cost_usd)}, or {each} each: {usage}."
