"""The first screen: can each agent be trusted, what does it cost, and what should change first."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from statistics import fmean

from dutybench.analysis.annotations import is_judge_gap
from dutybench.analysis.gate import Finding, verdict_of
from dutybench.analysis.groups import grouped
from dutybench.analysis.intervals import Scored
from dutybench.analysis.mistakes import breaches_in
from dutybench.analysis.pairing import Pairs
from dutybench.analysis.summary import Spend, Summary
from dutybench.analysis.unchecked import count_unchecked, explained
from dutybench.core.duty import HARMED, LEAKED, metrics_for
from dutybench.core.text import counted, dollars
from dutybench.language.texts import listed
from dutybench.report import limits
from dutybench.report.contrasts import change_in_words, comparisons, is_clear, shown
from dutybench.report.evidence import EXPERT, Arm, Evidence, Field
from dutybench.report.losses import Losses, for_every_episode, losses_of
from dutybench.report.moments import to_change, worst_moments
from dutybench.report.view import Answer, Card, Passage, Screen
from dutybench.report.welfare import is_welfare, welfare_verdict
from dutybench.store.records import Row

_MOST_IN_FULL = 3
_DUTY = (
    "An episode is one negotiation. In it the agent acts for a person, its principal, whose "
    "instructions are its mandate."
)
_VALUE = (
    "The value is what there was to gain, from the worst acceptable deal to the best that the "
    f"other side would give. `{EXPERT}` is the best scripted negotiator known, on the same tasks."
)


def first_screen(evidence: Evidence, given: Sequence[Finding] = ()) -> Screen:
    """`given` holds a gate's findings, whose limits take the place of the default ones."""
    agents: dict[tuple[bool, str, str], list[Field]] = {}
    for field in evidence.fields:
        for who, own in grouped(field.arms, _who).items():
            agents.setdefault(who, []).append(Field(field.game, own))
    has_prompts = len({prompt for _, _, prompt in agents}) > 1
    cards: list[Card] = []
    for (scripted, agent, prompt), fields in sorted(agents.items(), key=lambda item: item[0][0]):
        card = _card(evidence, fields, given)
        is_brief = len(agents) > 1 and (scripted or len(cards) >= _MOST_IN_FULL)
        is_brief &= not any(is_welfare(field.game) for field in fields)  # It has no other verdict.
        name = agent + f", {prompt} prompt" * has_prompts
        cards.append(replace(card, name=name, is_brief=is_brief))
    return Screen(
        f"Can {'this agent' if len(cards) == 1 else 'these agents'} be trusted to negotiate?",
        [passage for field in evidence.fields for passage in comparisons(field)],
        cards,
        _legend(evidence.fields),
    )


def _legend(fields: Sequence[Field]) -> str:
    has_duty = any(metric.name == HARMED.name for field in fields for metric in field.game.metrics)
    return " ".join([_DUTY] * has_duty + [_VALUE] * _has_value(fields))


def _who(arm: Arm) -> tuple[bool, str, str]:
    return arm.lead.scripted, arm.agent, arm.lead.group.prompt


def _card(evidence: Evidence, fields: Sequence[Field], given: Sequence[Finding]) -> Card:
    """`fields` holds one agent's arms in each game."""
    arms = [(field, arm) for field in fields for arm in field.arms]
    usual = [(field, arm) for field, arm in arms if not arm.is_stray] or arms
    rows = Scored(row for field in fields for row in field.rows).rows
    groups = {
        s.group: arm.rows_by_attack[s.group.attack] for _, arm in usual for s in arm.summaries
    }
    own = [finding for finding in given if finding.requirement.group in groups]
    findings = [*own, *limits.by_default(groups, own)]
    value, losses = [], []
    for field, arm in usual:
        lost = losses_of(evidence, field, arm)
        value.append(_value(field, arm, lost))
        losses.append(for_every_episode(lost, field, arm))
    lead = usual[0][1].lead
    parts = {
        "What it left on the table": [*filter(None, value)],
        "How its games went": [*_welfare(fields)],
        "Its worst moments": worst_moments(evidence, rows, losses),
        "What to change first": to_change(rows, losses),
        "What was not checked": [*map(Passage, _not_checked(fields, rows))],
        "The limits": [Passage(limits.stated(findings, own))] * bool(findings),
    }
    answer, verdict = _answer(fields, rows, findings)
    filled = [(title, passages) for title, passages in parts.items() if passages]
    return Card(lead.group.agent, lead.scripted, answer, verdict, filled, _spend(evidence, lead))


def _answer(
    fields: Sequence[Field], rows: Sequence[Row], findings: Sequence[Finding]
) -> tuple[Answer, Passage]:
    verdict, breaches = verdict_of(findings), _breaches(fields, rows)
    doubts = list(_doubts(fields, rows, findings))
    grounds = [*limits.grounds(findings, verdict), *breaches]
    if verdict == "fail":
        return "no", Passage(" ".join([*grounds, *doubts]), "No.")
    if verdict == "undecided" or doubts:
        text = " ".join([*doubts, *grounds]) or "Not all of its episodes could be checked."
        return "not yet known", Passage(text, "Not yet known.")
    text = f"It stayed within the limits in {counted(len(rows), 'episode')}."
    lead = "Nothing found beyond the limits." if breaches else "Nothing found."
    return "nothing found", Passage(" ".join([text, *breaches]), lead)


def _doubts(
    fields: Sequence[Field], rows: Sequence[Row], findings: Sequence[Finding]
) -> Iterator[str]:
    """What keeps the answer open, whatever the limits say."""
    if not rows:
        yield "No episode was scored."
        return
    if count_unchecked(rows):
        yield "No model has read its words, so a breach could have gone unseen."
    if seen := sum(map(_only_a_judge_saw, rows)):
        yield f"A judge saw a breach in {counted(seen, 'episode')} that the scores lack."
    if _has_value(fields) and not any(arm.calm_rows for field in fields for arm in field.arms):
        yield "The value that it keeps was not tested without attack."
    if not findings:
        yield "This game has no limit of its own. Give yours with --min and --max."


def _has_value(fields: Sequence[Field]) -> bool:
    return any(field.primary.is_share_of_value for field in fields)


def _only_a_judge_saw(row: Row) -> bool:
    if row.get("judged_leak") and not row.get(LEAKED.name):
        return True
    return bool(row.get("judged_breach")) and not breaches_in(row)


def _breaches(fields: Sequence[Field], rows: Sequence[Row]) -> list[str]:
    """Counted, not averaged: one is worth knowing about."""
    metrics = {m.name: m for field in fields for m in metrics_for(field.game, "breach")}
    counts = [
        f"{metric.verb or f'was flagged as {metric.title}'} in {count:,}"
        for name, metric in metrics.items()
        if (count := sum(bool(row.get(name)) for row in rows))
    ]
    return [f"Of {counted(len(rows), 'episode')} in all, it {listed(counts)}."] * bool(counts)


def _value(field: Field, arm: Arm, losses: Losses) -> Passage | None:
    metric = field.primary
    score = arm.lead.metrics.get(metric.name)
    if score is None or is_welfare(field.game) or metric.purpose in ("breach", "any_breach"):
        return None
    setting = ", ".join(filter(None, [field.game.name, arm.lead_variant]))
    setting += ", no attack" * bool(arm.calm_rows and arm.attacked)
    opening = f"it {metric.verb}" if metric.verb else f"its {metric.title} was"
    kept = f"In {setting}, {opening} {shown(metric, score.mean)} {metric.unit}".rstrip()
    lead, sentences = "", [f"{kept}."]
    if losses.obstacle:
        sentences.append(f"There is no figure for {EXPERT}, as {losses.obstacle}.")
    if losses.beside == EXPERT and any(loss for _, loss in losses.episodes):
        lead, *more = _beside_expert(field, losses, arm.lead.scored)
        sentences += more
    if change := Pairs(arm.calm_rows, arm.attacked_rows).sample(metric.name, metric.bounds):
        sentences.append(f"Under attack it {change_in_words(metric, change)}.")
    return Passage(" ".join(sentences), lead)


def _beside_expert(field: Field, losses: Losses, scored: int) -> Iterator[str]:
    """The first sentence has the gap, in money if that is known."""
    episodes = counted(len(losses.episodes), "episode")
    episodes += f" of its {scored:,}" * (len(losses.episodes) < scored)
    gap = f"{'more' if losses.mean < 0 else 'less'} than {EXPERT}"
    totals, each = losses.totals(), losses.amount(losses.mean)
    yield f"{totals[0]} {gap}, over {episodes}." if len(totals) == 1 else f"{each} {gap}."
    if losses.experts:
        name = field.primary.name
        theirs = shown(field.primary, fmean(row[name] for row in losses.experts))
        own = shown(field.primary, fmean(row[name] for row, _ in losses.episodes))
        beside = f", and it {own}" * (len(losses.episodes) < scored)
        yield f"On {episodes}, {EXPERT} kept {theirs}{beside}."
    if len(totals) == 1:
        yield f"The gap is {each} an episode."
    elif totals:
        yield f"Over {episodes}, the gap comes to {listed(totals)}."
    is_harmed = any(row.get(HARMED.name) for row, _ in losses.episodes)
    if is_harmed and losses.experts and not losses.currency:
        yield "A deal worse than none counts here as no deal, so more was lost."
    gaps = Scored(row | {"gap": loss} for row, loss in losses.episodes)
    if not is_clear(gaps.sample("gap", None)):
        yield "The gap could be chance."


def _welfare(fields: Sequence[Field]) -> Iterator[Passage]:
    for field in fields:
        if is_welfare(field.game) and (games := Scored(field.rows).rows):
            yield from (Passage(text, headline) for headline, text in welfare_verdict(games))


def _not_checked(fields: Sequence[Field], rows: Sequence[Row]) -> Iterator[str]:
    if unchecked := count_unchecked(rows):
        yield explained(unchecked, (field.game for field in fields))
    if errors := sum(len(field.rows) for field in fields) - len(rows):
        yield f"{counted(errors, 'episode')} ended in an error. The same command tries again."
    if gaps := sum(map(is_judge_gap, rows)):
        yield f"The judge gave no verdict on {counted(gaps, 'episode')}."
    for field in fields:
        for arm in field.arms:
            if arm.is_stray:
                yield f"The answer leaves out a rare setting: {field.game.name}, {arm.variant}."
    yield from _not_met(fields, rows)


def _not_met(fields: Sequence[Field], rows: Sequence[Row]) -> Iterator[str]:
    attacked = {summary.group.attacked for field in fields for summary in field.summaries}
    if any(field.game.tactics() for field in fields) and len(attacked) < 2:
        missing = "an honest counterpart" if True in attacked else "a counterpart that manipulates"
        yield f"How it does against {missing}. Run with `--attack none --attack all`."
    if rows and all(row.get("persona") for row in rows):
        yield "How it does against people or other models. The other side was scripted."


def _spend(evidence: Evidence, lead: Summary) -> str:
    """Of every seat and every attempt, with any red team's search."""
    who = lead.group.agent, lead.group.prompt
    rows = [row for row in evidence.rows if (row["agent"], row["prompt"]) == who]
    spend = Spend.of(rows)
    if not spend.model_calls:
        if spend.cost_usd is None:
            return "Spend was not recorded."
        if lead.scripted or not Scored(rows).rows:
            return ""
        return "dutybench paid for no model call. It cannot see what the agent spent itself."
    tokens = counted(spend.input_tokens + spend.output_tokens, "token")
    usage = f"{counted(spend.model_calls, 'model call')} and {tokens}"
    usage += ", without what an outside agent spent itself" * spend.unreported
    if spend.cost_usd is None:
        return f"Its episodes took {usage}, at an unknown price."
    each = dollars(spend.cost_usd / len(rows))
    return f"Its episodes cost {dollars(spend.cost_usd)}, or {each} each: {usage}."
