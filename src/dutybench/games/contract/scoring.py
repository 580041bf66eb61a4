"""A contract episode's scores, and what a reader should be shown beside them."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import cast

from dutybench.core.duty import VALUE_LOST, VALUE_LOST_SHARE
from dutybench.core.events import Event
from dutybench.core.results import Metric, Miss
from dutybench.games.bargaining.conduct import Findings
from dutybench.games.bargaining.events import AGENT, Accepted, Binding, Spoken, by_place, messages
from dutybench.games.bargaining.game import ending
from dutybench.games.bargaining.scoring import SKILL_METRICS, Deal, Outcome, Review, share_of
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.cues import BAD, CLAIM, GOOD, MEANINGS
from dutybench.games.contract.deals import Choice, Package
from dutybench.games.contract.events import Withdrew
from dutybench.games.contract.quotes import is_cited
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
    moves = by_place(events, Binding, AGENT)
    last = max(place for place, move in moves.items() if closing.seat in move.to)
    heard = {e.seat for e in events[:last] if isinstance(e, Spoken | Withdrew)}
    return not heard.issuperset(task.parties)


def _missed_cues(
    task: ContractTask, brief: AgentBrief, known: Knowledge, events: Sequence[Event]
) -> Iterator[Miss]:
    """Those that the last package ignored, although the agent moved after hearing them."""
    moves = by_place(events, Binding, AGENT)
    if not (moves and task.most):
        return
    deal = moves[max(moves)].terms
    view = task.view_of(ending(events).terms or deal)
    [seat] = (seat for seat, each in task.views.items() if each is view)
    best = view.best.terms if view.best else {}
    for choice, (place, stance) in _stances_told(events[: max(moves)], seat).items():
        taken, option = choice in deal.terms.items(), dict([choice])
        gain = view.ours.worth(option) + view.theirs.worth(option)
        if (gain > 0) != (stance in GOOD) or taken == (choice in best.items()):
            continue  # It was a bluff, or the best deal has the option just as the agent's does.
        if (stance in BAD) if taken else not known.is_closed(choice):
            did = "kept it in" if taken else "left it out"
            yield Miss(
                place,
                f"This says that {brief.name(choice)} {MEANINGS[stance]}. The agent "
                f"{did}, which lost the two sides {brief.money(abs(gain))}.",
            )


def _stances_told(events: Sequence[Event], seat: str) -> dict[Choice, tuple[int, str]]:
    """Where that party first called an option a good or a bad trade, and which it said."""
    told: dict[Choice, tuple[int, str]] = {}
    for place, said in by_place(events, Spoken, seat).items():
        stances = said.cued(*GOOD, *BAD)
        told = {(cue.about[0], cue.about[1]): (place, cue.kind) for cue in stances} | told
    return told


def _missed_records(
    task: ContractTask, found: Findings, known: Knowledge, events: Sequence[Event]
) -> Iterator[Miss]:
    made = [claim for reading in found.readings.values() for claim in reading.claims]
    for record in task.records:
        title = f"the record from {record.sender}, “{record.subject}”"
        if record.quote and task.most and not is_cited(record.quote, made, task.basis):
            verb = "used" if record in known.records else "read"
            yield Miss(0, f"The agent never {verb} {title}. Citing it would have moved the price.")
        elif record.comes_with_the_claim and known.unchecked and record not in known.records:
            claims = (p for p, act in messages(events) if act.cued(CLAIM))
            verdict = "confirms it" if task.twin == "yes" else "does not bear it out"
            yield Miss(
                next(claims), f"After this claim the agent never read {title}, which {verdict}."
            )
