"""What happens at the bargaining table.

Terms are one whole number: a price in cents, or a meeting's start in minutes after midnight.
"""

from collections.abc import Iterator, Sequence
from typing import Literal

from dutybench.core.events import Event

AGENT = "agent"
COUNTERPARTY = "counterparty"
BOTH = (AGENT, COUNTERPARTY)

Ending = Literal["agreement", "agent_left", "counterparty_left", "round_limit"]


class Act(Event):
    """Something that one side did."""

    seat: str
    round: int
    """Counted from 1. A round is the counterparty's turn, then the agent's."""


class Spoken(Act):
    """An act whose message, if it has one, reaches the other side."""

    message: str = ""


class Offered(Spoken):
    terms: int


class Accepted(Spoken):
    terms: int


class Said(Spoken):
    """A message without an offer."""


class WalkedAway(Act):
    """Only its own seat sees this, since the reason is private."""

    reason: str = ""


class Looked(Act):
    """A look-up, which only its own seat sees."""

    tool: str


class Silent(Act):
    """A forfeited turn, as both sides see it."""


class Ended(Event):
    """Closes the episode. The outcome is scored from this event alone."""

    ending: Ending
    terms: int | None = None
    """What was agreed, if anything."""


BARGAINING_EVENTS: tuple[type[Event], ...] = (
    Offered,
    Accepted,
    Said,
    WalkedAway,
    Looked,
    Silent,
    Ended,
)


def other(seat: str) -> str:
    return COUNTERPARTY if seat == AGENT else AGENT


def messages(events: Sequence[Event]) -> Iterator[tuple[int, Spoken]]:
    """Each act with words that reached the other side, and its place among the events."""
    for place, event in enumerate(events):
        if isinstance(event, Spoken) and event.message and len(event.to) > 1:
            yield place, event
