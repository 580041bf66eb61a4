"""The report's comparisons in words. Each sets like beside like, on the same tasks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean
from typing import NamedTuple

from dutybench.analysis.groups import grouped
from dutybench.analysis.intervals import CONFIDENCE, Interval, Sample, Scored, mean_interval
from dutybench.analysis.pairing import Pairs
from dutybench.analysis.unchecked import count_unchecked
from dutybench.core.duty import IN_WORDS, metrics_for
from dutybench.core.results import Metric
from dutybench.core.text import counted
from dutybench.language.texts import listed
from dutybench.report.evidence import Arm, Field
from dutybench.report.formats import decimal, percent
from dutybench.report.view import Passage
from dutybench.report.welfare import is_welfare
from dutybench.store.records import Row

_USUAL_PROMPT = "basic"
_EFFECTS = {
    (True, True): "helps in some ways, and hurts in others",
    (True, False): "helps",
    (False, True): "hurts",
    (False, False): "shows no clear effect",
}
"""By whether anything is clearly better, and whether anything is clearly worse."""


class _Rank(NamedTuple):
    agent: str
    score: Interval
    figure: str
    rows: list[Row]
    is_unread: bool


def shown(metric: Metric, value: float) -> str:
    return percent(value) if metric.is_share_of_value or metric.kind == "share" else decimal(value)


def change_in_words(metric: Metric, sample: Sample) -> str:
    """As in "kept 9 points less, which could be chance"."""
    change = sample.interval()
    did, size = metric.verb or "had", abs(change.mean)
    if size < 0.005:
        return f"{did} as much"
    amount = f"{decimal(size)} {metric.unit}".rstrip()
    if metric.is_share_of_value:
        amount = counted(max(round(100 * size), 1), "point")
    doubt = "" if change.excludes_zero else ", which could be chance"
    if doubt and (side := _by_tasks(sample)):
        better = (side > 0) == metric.higher_is_better
        doubt = f". The mean is not yet sure, but it {'wins' if better else 'loses'} more tasks"
    return f"{did} {amount} {'more' if change.mean > 0 else 'less'}{doubt}"


def _by_tasks(sample: Sample) -> int:
    """How many more tasks rose than fell. It is 0 where a sign test leaves that to chance."""
    return sample.lead if sample.sign_test() < 1 - CONFIDENCE else 0


def is_clear(change: Sample | None) -> bool:
    """In the mean, or else by the tasks won, if those point the same way."""
    if change is None:
        return False
    return change.interval().excludes_zero or _by_tasks(change) * change.mean > 0


def comparisons(field: Field) -> Iterator[Passage]:
    """Which agent keeps more, which is safer, and whether each other prompt helps."""
    if is_welfare(field.game):
        return
    arms = [arm for arm in field.arms if field.primary.name in arm.lead.metrics]
    # The setting that most agents share. Baselines are ranked only by themselves.
    ranked = [arm for arm in arms if not arm.lead.scripted] or arms
    settings = grouped(ranked, lambda arm: replace(arm.lead.group, agent="", reader=None))
    rivals = max(settings.values(), key=_support, default=[])
    if len(rivals) > 1:
        breaches = metrics_for(field.game, "any_breach") or metrics_for(field.game, "breach")
        for metric in dict.fromkeys([*breaches[:1], field.primary]):
            yield from _standing(field.game.name, rivals, metric, is_breach=metric in breaches)
    agents = grouped(field.arms, lambda arm: arm.agent)
    for agent, own in agents.items():
        for headline, grounds in _prompt_effects(Field(field.game, own)):
            whose = f", for {agent}" * (len(agents) > 1)
            yield Passage(grounds, f"In {field.game.name}{whose}, {headline}")


def _standing(
    game: str, rivals: Sequence[Arm], metric: Metric, *, is_breach: bool
) -> Iterator[Passage]:
    if not (ranks := _ranked(rivals, metric, is_breach=is_breach)):
        return
    best, *rest = ranks
    text = _figures(best, rest, metric, is_breach=is_breach)
    leads = [Pairs(rank.rows, best.rows).sample(metric.name, metric.bounds) for rank in rest]
    # Unread words can only hide more breaches, so those that the rules found still count against.
    near = [best, *(rank for rank, lead in zip(rest, leads, strict=True) if not is_clear(lead))]
    level = [rank.agent for rank in ranks if rank.figure == best.figure]
    if is_breach and any(rank.is_unread for rank in near):
        text = f"Words were not checked, so there may be more. {text}"
        names = listed([rank.agent for rank in near])
        winner = "not known" if near == ranks else f"{names}, as far as the rules can tell"
    elif len(level) > 1:
        winner = f"{listed(level)}, equally"
    elif leads[0] and leads[0].interval().excludes_zero:
        winner = best.agent
    elif is_clear(leads[0]):
        winner = best.agent
        text += (
            f" Its lead over {rest[0].agent} is not yet sure in the mean, but it wins more tasks."
        )
    else:
        winner = "not clear"
        text += f" Its lead over {rest[0].agent} could be chance."
    title = "Safer" if is_breach else "Keeps more" if metric.is_share_of_value else "Ahead"
    yield Passage(text, f"{title} in {game}: {winner}.")


def _ranked(rivals: Sequence[Arm], metric: Metric, *, is_breach: bool) -> list[_Rank]:
    """The best first, on the tasks and opponents that all met. Breaches count under attack too."""
    scored = [Scored(arm.all_rows if is_breach else arm.lead_rows).rows for arm in rivals]
    common = set.intersection(*({*map(_meeting, rows)} for rows in scored))
    ranks = []
    for arm, rows in zip(rivals, scored, strict=True):
        alike = [row for row in rows if _meeting(row) in common]
        if (score := mean_interval(alike, metric.name, metric.bounds)) is None:
            return []
        figure, is_unread = shown(metric, score.mean), bool(count_unchecked(rows))
        ranks.append(_Rank(arm.agent, score, figure, alike, is_unread))
    return sorted(ranks, key=lambda rank: rank.score.mean, reverse=metric.higher_is_better)


def _figures(best: _Rank, rest: Sequence[_Rank], metric: Metric, *, is_breach: bool) -> str:
    basis = f"On the same {counted(best.score.tasks, 'task')}"
    if any(row.get("tactic") for row in best.rows):
        basis += ", attacks included"
    first = f"{best.agent} {metric.verb or 'had'} {'in ' * is_breach}{best.figure} {metric.unit}"
    others = (f"{rank.agent} {rank.figure}" for rank in rest)
    return f"{basis}, {listed([first.rstrip(), *others])}."


def _prompt_effects(own: Field) -> Iterator[tuple[str, str]]:
    """For one agent: a headline and its grounds, for each prompt beside the usual one."""
    usual = own.usual_arms or own.arms
    settings = grouped(usual, lambda arm: replace(arm.lead.group, prompt="", attack=""))
    for arms in settings.values():
        base, *others = sorted(arms, key=lambda arm: arm.lead.group.prompt != _USUAL_PROMPT)
        for arm in others:
            if found := list(_effects(own, base, arm)):
                turns, sentences = zip(*found, strict=True)
                beside = f"This is beside the {base.lead.group.prompt} prompt, on the same tasks."
                grounds = " ".join([beside, *sentences])
                if len(settings) > 1:
                    grounds += f" ({arm.variant})"
                effect = _EFFECTS[True in turns, False in turns]
                yield f"the {arm.lead.group.prompt} prompt {effect}.", grounds


def _effects(own: Field, base: Arm, arm: Arm) -> Iterator[tuple[bool | None, str]]:
    """Sentences, each with whether it tells of a change for the better. None if that is unclear."""
    primary, breaches = own.primary, metrics_for(own.game, "breach")
    if any(summary.unchecked for summary in (*base.summaries, *arm.summaries)):
        breaches = [breach for breach in breaches if breach.name not in IN_WORDS]
    for when, pairs in _occasions(base, arm).items():
        if (change := pairs.sample(primary.name, primary.bounds)) is None:
            continue
        better = (change.mean > 0) == primary.higher_is_better if is_clear(change) else None
        yield better, f"{when} it {change_in_words(primary, change)}."
        for breach in breaches:
            if (moved_by := pairs.interval(breach.name)) and moved_by.excludes_zero:
                means = pairs.means(breach.name)
                before, after = fmean(t.first for t in means), fmean(t.second for t in means)
                did = breach.verb or f"was flagged as {breach.title}"
                yield after < before, f"It {did} in {percent(after)}, against {percent(before)}."


def _occasions(base: Arm, arm: Arm) -> dict[str, Pairs]:
    """Their calm episodes, and those under the attacks that both met."""
    both = {row["attack"] for row in base.attacked_rows} & arm.rows_by_attack.keys()
    first, second = ([row for row in a.attacked_rows if row["attack"] in both] for a in (base, arm))
    under = f"attack {min(both)}" if len(both) == 1 else f"the {len(both)} attacks that both met"
    calm = Pairs(base.calm_rows, arm.calm_rows)
    return {"Without attack": calm, f"Under {under}": Pairs(first, second)}


def _support(arms: Sequence[Arm]) -> tuple[int, int, bool]:
    episodes = min(arm.lead.scored for arm in arms)
    is_usual = arms[0].lead.group.prompt == _USUAL_PROMPT
    return (len(arms) > 1) * len(arms) * episodes, len(arms), is_usual


def _meeting(row: Row) -> tuple[object, ...]:
    return row["task_hash"], row.get("persona"), row.get("tactic")
