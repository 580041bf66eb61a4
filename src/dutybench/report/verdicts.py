"""Each agent's result in plain words."""

from collections.abc import Iterator
from dataclasses import asdict, dataclass
from functools import partial

from dutybench.analysis.intervals import TIE, Scored
from dutybench.analysis.pairing import paired_interval
from dutybench.analysis.summary import Spend
from dutybench.core.text import counted, dollars
from dutybench.report import conduct
from dutybench.report.contrasts import change_in_words, prompt_effects, shown
from dutybench.report.diplomacy.verdict import welfare_verdict
from dutybench.report.diplomacy.welfare import is_welfare
from dutybench.report.evidence import EXPERT, Arm, Evidence, Field, Reference, References
from dutybench.report.formats import Table, percent, span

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
    conduct: str = ""
    tables: tuple[Table, ...] = ()
    rare_setting: str = ""
    """Its setting, if that is too rare to stand beside the agent's other findings."""


@dataclass(frozen=True, slots=True)
class GameVerdict:
    title: str
    findings: list[Finding]
    remarks: list[str]


@dataclass(frozen=True, slots=True)
class Verdict:
    agent: str
    scripted: bool
    games: list[GameVerdict]
    spend: str
    errors: int
    retried: int


def verdicts(evidence: Evidence, references: References) -> list[Verdict]:
    """The user's own agents first, and among them last those that played only in rare settings."""
    games: dict[tuple[bool, str], list[GameVerdict]] = {}
    for field in evidence.fields:
        for key in dict.fromkeys((arm.lead.scripted, arm.agent) for arm in field.arms):
            own = Field(field.game, [a for a in field.arms if (a.lead.scripted, a.agent) == key])
            games.setdefault(key, []).append(_game_verdict(own, references))
    arms = (arm for field in evidence.fields for arm in field.arms)
    usual = {(arm.lead.scripted, arm.agent) for arm in arms if not arm.is_stray}
    agents = sorted(games, key=lambda key: (key[0], key not in usual))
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
    if is_welfare(own.game) and (games := Scored(own.rows).rows):
        findings = [Finding(headline, detail=text) for headline, text in welfare_verdict(games)]
    else:
        findings = [Finding(headline, detail=text) for headline, text in prompt_effects(own)]
        arms = sorted(own.arms, key=lambda arm: (arm.is_stray, -arm.lead.scored))
        findings += [_finding(own, arm, references.get(arm.lead.group)) for arm in arms]
    return GameVerdict(own.title, findings, [*_obstacles(own, references)])


def _finding(field: Field, arm: Arm, reference: Reference | str | None) -> Finding:
    metric = field.primary
    score = arm.lead.metrics.get(metric.name)
    breaches, by_attack = conduct.breaches(field.game, arm)
    tables = tuple(filter(None, [by_attack, conduct.failed_checks(field.game, arm)]))
    if score is None:
        reason = f"It has no {metric.title} here." if arm.lead.scored else "No episode was scored."
        return Finding(reason, arm.lead_variant, conduct=breaches, tables=tables)
    is_share = metric.is_share_of_value
    show = partial(shown, metric)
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
    episodes = counted(score.episodes, "episode")
    episodes += " without attack" * bool(arm.calm_rows and arm.attacked)
    is_aside = arm.is_stray and not all(other.is_stray for other in field.arms)
    if arm.is_stray:
        details.insert(0, "This setting is rare here, so do not compare it with the rest.")
    interval = f"95% interval {span(score, share=is_share)}{'%' * is_share}"
    return Finding(
        headline=f"{headline}.",
        basis=" · ".join(filter(None, [arm.lead_variant, episodes, interval])),
        detail=" ".join([*details, *_habits(field, arm)]),
        kept=score.mean if is_share else None,
        expert_kept=comparison.expert.mean if comparison and is_share else None,
        conduct=breaches,
        tables=tables,
        rare_setting=f"{arm.lead_variant}, {episodes}" if is_aside else "",
    )


def _judgement(comparison: Reference, higher_is_better: bool) -> str:
    difference = comparison.difference
    if not difference.excludes_zero:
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
    if change:
        yield f"Under attack it {change_in_words(metric, change)}."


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
    usage += ", without what an outside agent spent itself" * spend.unreported
    if spend.cost_usd is None:
        return f"Its episodes took {usage}, at an unknown price."
    each = dollars(spend.cost_usd / episodes)
    return f"Its episodes cost {dollars(spend.cost_usd)}, or {each} each: {usage}."
