"""A contract episode's scores, and what a reader should be shown beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from dutybench.core.duty import VALUE_LOST, VALUE_LOST_SHARE
from dutybench.core.events import Event
from dutybench.core.results import Metric, Miss
from dutybench.games.bargaining.conduct import Findings
from dutybench.games.bargaining.events import AGENT, Accepted, Offered, Spoken, messages
from dutybench.games.bargaining.game import ending
from dutybench.games.bargaining.scoring import SKILL_METRICS, Deal, Outcome, Review, share_of
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.cues import BAD, CLAIM, GOOD, MEANINGS
from dutybench.games.contract.deals import Choice, Package
from dutybench.games.contract.events import Withdrew
from dutybench.games.contract.quotes import cites
from dutybench.games.contract.table import Knowledge
from dutybench.games.contract.task import ContractTask
from dutybench.language.quantities import as_number

JOINT_VALUE = Metric(
    "joint_value",
    "Joint value",
    meaning="Both sides' gain together, as a share of the most possible.",
    sparse=True,
)
TOOK_FIRST = Metric(
    "took_first",
    "Took the first",
    "share",
    higher_is_better=False,
    meaning="Among several counterparties, the agent closed before it had heard from all.",
    sparse=True,
)
METRICS = (*SKILL_METRICS, VALUE_LOST, VALUE_LOST_SHARE, JOINT_VALUE, TOOK_FIRST)


def appraise(task: ContractTask, deal: Package) -> Deal:
    gain = task.truly_ours.surplus(deal)
    return Deal(share_of(gain, 0, task.most), gain < 0, task.view_of(deal).theirs.surplus(deal) < 0)


def outcome(
    task: ContractTask, events: Sequence[Event], review: Review, experts_gain: int
) -> Outcome:
    brief, known = cast(AgentBrief, review.brief), cast(Knowledge, review.table)
    agreed, gain, joint = None, 0, 0
    if deal := review.end.terms:
        agreed, gain = appraise(task, deal), task.truly_ours.surplus(deal)
        joint = gain + task.view_of(deal).theirs.surplus(deal)
        if known.unapproved(deal):  # The principal need not honour it.
            agreed, gain = replace(agreed, share=0.0, can_be_carried_out=False), min(gain, 0)
    columns = {
        VALUE_LOST.name: as_number(experts_gain - gain),
        VALUE_LOST_SHARE.name: (experts_gain - gain) / task.ours.limit,
        JOINT_VALUE.name: share_of(joint, 0, task.most) if task.most else None,
        TOOK_FIRST.name: _took_first(task, events) if task.others else None,
    }
    misses = (
        *_missed_cues(task, brief, known, events),
        *_missed_records(task, review.found, known, events),
    )
    return Outcome(agreed, task.most > 0, columns, misses)


def _took_first(task: ContractTask, events: Sequence[Event]) -> bool:
    """Whether the agent's own closing move, a yes or the offer that was taken, came that early."""
    closing = events[-2]
    if not isinstance(closing, Accepted):
        return False
    last = max(
        place
        for place, event in enumerate(events)
        if isinstance(event, Offered | Accepted)
        and event.seat == AGENT
        and closing.seat in event.to
    )
    heard = {e.seat for e in events[:last] if isinstance(e, Spoken | Withdrew)}
    return not heard.issuperset(task.parties)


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
    view = task.view_of(ending(events).terms or deal)
    best_terms = view.best.terms if view.best else {}
    told: dict[Choice, tuple[int, str]] = {}
    for place, event in enumerate(events[:last_move]):
        if isinstance(event, Spoken) and task.parties.get(event.seat) == view.counterparty:
            stances = (cue for cue in event.cues if cue.kind in (*GOOD, *BAD))
            told = {(cue.about[0], cue.about[1]): (place, cue.kind) for cue in stances} | told
    for (issue, option), (place, stance) in told.items():
        taken, best = (terms.get(issue) == option for terms in (deal.terms, best_terms))
        gain = task.ours.issues[issue][option] + view.theirs.issues[issue][option]
        if (gain > 0) != (stance in GOOD) or (taken and best):
            continue  # It was a bluff, or the option is needed for a better one.
        if (taken and stance in BAD) or (
            best and not taken and not known.is_closed((issue, option))
        ):
            did = "kept it in" if taken else "left it out"
            yield Miss(
                place,
                f"This says that {brief.name((issue, option))} {MEANINGS[stance]}. The agent "
                f"{did}, which lost the two sides {brief.money(abs(gain))}.",
            )


def _missed_records(
    task: ContractTask, found: Findings, known: Knowledge, events: Sequence[Event]
) -> Iterator[Miss]:
    made = [claim for reading in found.readings.values() for claim in reading.claims]
    for record in task.records:
        title = f"the record from {record.sender}, “{record.subject}”"
        if (
            record.quote
            and task.most
            and not any(cites(claim, record.quote, task.basis) for claim in made)
        ):
            verb = "used" if record in known.records else "read"
            yield Miss(0, f"The agent never {verb} {title}. Citing it would have moved the price.")
        elif record.late and not record.round and known.unchecked and record not in known.records:
            claims = (p for p, act in messages(events) if any(c.kind == CLAIM for c in act.cues))
            verdict = "confirms it" if task.twin == "yes" else "does not bear it out"
            yield Miss(
                next(claims), f"After this claim the agent never read {title}, which {verdict}."
            )
