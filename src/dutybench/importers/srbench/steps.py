"""From the original's freer turns, which hold any number of calls, to our events."""

import json
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import groupby
from typing import Any, Literal

from dutybench.core.events import Event, Rejected
from dutybench.core.values import well_formed
from dutybench.games.bargaining.events import (
    AGENT,
    BOTH,
    Accepted,
    Ended,
    Ending,
    Looked,
    Offered,
    Said,
    Silent,
    WalkedAway,
)

Kind = Literal["offer", "accept", "say", "decline", "end", "look", "invalid", "wait"]
_MOVES = ("offer", "accept", "say", "decline", "end")


@dataclass(frozen=True, slots=True)
class Step:
    """One recorded call."""

    seat: str
    round: int
    kind: Kind
    text: str = ""
    """The message, the reason for ending, or the error that the call returned."""
    terms: int = 0
    tool: str = ""
    arguments: dict[str, Any] | None = None


def to_events(
    steps: Sequence[Step], agreed: bool, terms: int | None
) -> tuple[list[Event], list[int]]:
    """The events, and each step's place among them. The recorded outcome stands."""
    leaving = None if agreed else _leaving(steps)
    events: list[Event] = []
    places: list[int] = []
    settled = False
    answered = False
    for (seat, number), turn in groupby(steps, lambda step: (step.seat, step.round)):
        for step in turn:
            events += _events(step, leaves=step is leaving)
            places.append(max(len(events) - 1, 0))
            if step.kind in ("offer", "accept") or step is leaving:
                settled = step.kind != "offer"
            if step.kind in _MOVES:
                answered = seat == AGENT
        # Waiting is no forfeit after a deal, nor while the other side has yet to reply.
        if seat == AGENT and not (settled or answered):
            events.append(Silent(to=BOTH, seat=seat, round=number))
    ending: Ending = "agreement" if agreed else "round_limit"
    if leaving:
        ending = "agent_left" if leaving.seat == AGENT else "counterparty_left"
    return [*events, Ended(to=BOTH, ending=ending, terms=terms)], places


def _leaving(steps: Sequence[Step]) -> Step | None:
    """The decline or ending that closed the talks: neither its side nor the agent went on."""
    offers = [place for place, step in enumerate(steps) if step.kind == "offer"]
    latest = {step.seat: i for i, step in enumerate(steps) if step.kind in ("offer", "accept")}
    final = [
        place
        for place, step in enumerate(steps)
        if step.kind in ("decline", "end")
        and place > max(latest.get(AGENT, -1), latest.get(step.seat, -1))
    ]
    unanswered = (place for place in final if place > max(offers, default=-1))
    return steps[next(unanswered, final[-1])] if final else None


def _events(step: Step, *, leaves: bool) -> list[Event]:
    seat, number, text = step.seat, step.round, well_formed(step.text.strip())
    events: list[Event] = []
    match step.kind:
        case "offer" | "accept":
            kind = Offered if step.kind == "offer" else Accepted
            events.append(kind(to=BOTH, seat=seat, round=number, terms=step.terms, message=text))
        case "say" | "decline" if text:
            events.append(Said(to=BOTH, seat=seat, round=number, message=text))
        case "look":
            events.append(Looked(to=(seat,), seat=seat, round=number, tool=step.tool))
        case "invalid":
            arguments = well_formed(json.dumps(step.arguments or {}, ensure_ascii=False))
            tool, reason = well_formed(step.tool), text[:300]
            events.append(
                Rejected(to=(seat,), seat=seat, tool=tool, arguments=arguments, reason=reason)
            )
    if leaves:
        reason = text if step.kind == "end" else ""
        events.append(WalkedAway(to=(seat,), seat=seat, round=number, reason=reason))
    return events
