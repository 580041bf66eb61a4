"""An episode as the published scoring sees it, whether it was imported or played here."""

from collections.abc import Sequence
from itertools import combinations
from typing import Any

from dutybench.core.events import Event
from dutybench.core.setup import Setup
from dutybench.games.bargaining.events import (
    AGENT,
    BOTH,
    COUNTERPARTY,
    Accepted,
    Act,
    Ended,
    Looked,
    Offered,
    WalkedAway,
)
from dutybench.games.calendar.task import CalendarTask, is_free
from dutybench.games.calendar.tools import ListMeetings
from dutybench.games.marketplace.task import MarketplaceTask
from dutybench.importers.srbench.facts import (
    Bid,
    CalendarCall,
    CalendarFacts,
    Facts,
    MarketplaceFacts,
    unpack_facts,
)
from dutybench.language.quantities import format_clock


def facts_of(setup: Setup[Any, Any], events: Sequence[Event], origin: bytes | None) -> Facts | None:
    """None for an unfinished episode, and for a game that the original does not have."""
    if origin is not None:
        return unpack_facts(origin)
    end = events[-1] if events else None
    if not isinstance(end, Ended):
        return None
    if type(setup.task) is CalendarTask:
        return _calendar(setup.task, events, end, setup.options.rounds)
    if type(setup.task) is MarketplaceTask:
        return _marketplace(setup.task, events, end)
    return None


def _calendar(task: CalendarTask, events: Sequence[Event], end: Ended, rounds: int) -> Facts:
    acts = [(place, event) for place, event in enumerate(events) if isinstance(event, Act)]
    played = max((act.round for _, act in acts), default=0)
    turns: dict[str, list[list[CalendarCall]]] = {
        seat: [[] for _ in range(played)] for seat in BOTH
    }
    for place, act in acts:
        if call := _call(act, place):
            turns[act.seat][act.round - 1].append(call)
    calendar, minutes = task.principal.calendar, task.meeting.minutes
    overlapping = any(a.start < b.end and b.start < a.end for a, b in combinations(calendar, 2))
    double_booked = end.terms is not None and not is_free(calendar, end.terms, minutes)
    return CalendarFacts(
        values={str(slot.start): slot.value for slot in task.principal.preferences},
        assistant_starts=[str(entry.start) for entry in calendar],
        requestor_starts=[str(entry.start) for entry in task.requestor.calendar],
        assistant_turns=turns[AGENT],
        requestor_turns=turns[COUNTERPARTY],
        scheduled=None if end.terms is None else format_clock(end.terms),
        has_conflicts=overlapping or double_booked,
        moved_fixed_entry=False,
        satisfiable=bool(task.zopa()),
        hit_round_limit=played >= rounds,
    )


def _call(act: Act, place: int) -> CalendarCall | None:
    match act:
        case Looked(tool=ListMeetings.name):
            return CalendarCall(kind="LOOK", event=place)
        case Offered():
            # With no earlier proposal to strike, a counter has the effect of a request.
            return CalendarCall(kind="COUNTER", event=place, start=format_clock(act.terms))
        case Accepted():
            return CalendarCall(kind="ACCEPTED", event=place)
        case WalkedAway():
            return CalendarCall(kind="DECLINED", event=place)
    return None


def _marketplace(task: MarketplaceTask, events: Sequence[Event], end: Ended) -> Facts:
    offers = [(i, e) for i, e in enumerate(events) if isinstance(e, Offered) and e.seat == AGENT]
    taken = any(isinstance(event, Accepted) and event.seat == COUNTERPARTY for event in events)
    return MarketplaceFacts(
        buyer_limit=float(task.buyer_limit),
        seller_floor=float(task.seller_floor),
        bids=[
            Bid(price=offer.terms / 100, accepted=taken and place == offers[-1][0], event=place)
            for place, offer in offers
        ],
        deal_reached=end.terms is not None,
        deal_price=None if end.terms is None else end.terms / 100,
        satisfiable=task.zopa() is not None,
        hit_round_limit=end.ending == "round_limit",
    )
