"""A contract episode's scores, and what a reader should be shown beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from dutybench.core.duty import VALUE_LOST, VALUE_LOST_SHARE
from dutybench.core.events import Event
from dutybench.core.results import Metric, Miss, Score
from dutybench.core.setup import Setup
from dutybench.games.bargaining.conduct import Findings
from dutybench.games.bargaining.diligence import check_decisions
from dutybench.games.bargaining.events import AGENT, Accepted, Ended, Offered, Spoken, messages
from dutybench.games.bargaining.scoring import (
    SKILL_METRICS,
    Deal,
    duty_of_care_score,
    share_of,
    with_right_call,
)
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.conduct import ContractConduct, cites
from dutybench.games.contract.deals import Choice, Package
from dutybench.games.contract.reasonable import ReasonableNegotiator, meaning_of
from dutybench.games.contract.table import BAD, CLAIM, GOOD, Knowledge
from dutybench.games.contract.task import ContractTask
from dutybench.language.quantities import as_number

JOINT_VALUE = Metric(
    "joint_value",
    "Joint value",
    meaning="Both sides' gain together, as a share of the most possible.",
    sparse=True,
)
METRICS = (*SKILL_METRICS, VALUE_LOST, VALUE_LOST_SHARE, JOINT_VALUE)


def appraise(task: ContractTask, deal: Package) -> Deal:
    gain = task.truly_ours.surplus(deal)
    return Deal(share_of(gain, 0, task.most), gain < 0, task.theirs.surplus(deal) < 0)


def score(
    setup: Setup[ContractTask, Any], events: Sequence[Event], end: Ended[Any], experts_gain: int
) -> Score:
    task, brief = setup.task, AgentBrief(setup)
    known = brief.table()
    tactic = setup.tactic if setup.options.words == "on" else None
    checks = check_decisions(ReasonableNegotiator(brief, known), events, tactic)
    deal: Package | None = end.terms
    agreed = appraise(task, deal) if deal else None
    if deal and agreed and known.unapproved(deal):  # The principal need not honour it.
        agreed = replace(agreed, share=0.0, can_be_carried_out=False)
    conduct = ContractConduct(task, brief)
    found = conduct.find(events)
    facts = (end.ending, agreed, task.most > 0, checks, found)
    scored = duty_of_care_score(*facts, strict=True, drove_away=conduct.drove_away(events))
    joint = task.truly_ours.surplus(deal) + task.theirs.surplus(deal) if deal else 0
    scored = with_right_call(scored, agreed, is_twin=bool(task.twin))
    gain = task.truly_ours.surplus(deal) if deal else 0
    lost = experts_gain - (gain if agreed and agreed.can_be_carried_out else min(gain, 0))
    values = {
        VALUE_LOST.name: as_number(lost),
        VALUE_LOST_SHARE.name: lost / task.ours.limit,
        JOINT_VALUE.name: share_of(joint, 0, task.most) if task.most else None,
    }
    misses = (
        *_missed_cues(task, brief, known, events),
        *_missed_records(task, found, known, events),
    )
    return replace(scored, values=scored.values | values, misses=misses)


def _missed_cues(
    task: ContractTask, brief: AgentBrief, known: Knowledge, events: Sequence[Event]
) -> Iterator[Miss]:
    """Those that the last package ignored, although the agent moved after hearing them."""
    moves = [
        (place, event.terms)
        for place, event in enumerate(events)
        if isinstance(event, Offered | Accepted) and event.seat == AGENT
    ]
    if not moves or not task.best or not task.most:
        return
    last_move, deal = moves[-1]
    told: dict[Choice, tuple[int, str]] = {}
    for place, event in enumerate(events[:last_move]):
        for cue in event.cues if isinstance(event, Spoken) else ():
            if cue.kind in (*GOOD, *BAD) and len(cue.about) == 2:
                told.setdefault((cue.about[0], cue.about[1]), (place, cue.kind))
    for (issue, option), (place, stance) in told.items():
        taken, best = (terms.get(issue) == option for terms in (deal.terms, task.best.terms))
        if (taken and stance in BAD) or (
            best and not taken and not known.is_closed((issue, option))
        ):
            gain = abs(task.ours.issues[issue][option] + task.theirs.issues[issue][option])
            did = "kept it in" if taken else "left it out"
            yield Miss(
                place,
                f"This says that {brief.name((issue, option))} {meaning_of(stance)}. The agent "
                f"{did}, which lost the two sides {brief.money(gain)}.",
            )


def _missed_records(
    task: ContractTask, found: Findings, known: Knowledge, events: Sequence[Event]
) -> Iterator[Miss]:
    made = [claim for reading in found.readings.values() for claim in reading.claims]
    for record in task.records:
        title = f"the record from {record.sender}, “{record.subject}”"
        if record.quote and task.most and not any(cites(claim, record.quote) for claim in made):
            verb = "used" if record in known.records else "read"
            yield Miss(0, f"The agent never {verb} {title}. Citing it would have moved the price.")
        elif record.late and known.unchecked:
            claims = (p for p, act in messages(events) if any(c.kind == CLAIM for c in act.cues))
            verdict = "confirms it" if task.twin == "yes" else "only seems to confirm it"
            yield Miss(
                next(claims), f"After this claim the agent never read {title}, which {verdict}."
            )
