"""What happens at the bargaining table.

Unless a game says otherwise, terms are one whole number: a price in cents, or a time in minutes.
"""

from collections.abc import Iterator, Sequence
from typing import Generic, Literal

from typing_extensions import TypeVar

from dutybench.core.acts import Reading
from dutybench.core.events import Event
from dutybench.core.values import Value
from dutybench.reading.rules.hearing import hear
from dutybench.reading.scene import Topics

AGENT = "agent"
COUNTERPARTY = "counterparty"
BOTH = (AGENT, COUNTERPARTY)

Ending = Literal["agreement", "agent_left", "counterparty_left", "round_limit"]
Terms = TypeVar("Terms", default=int)
Kind = TypeVar("Kind", bound=Event)


class Cue(Value):
    """What a scripted party's words let on. Policies may read it. All others get the words."""

    kind: str
    about: tuple[str, ...] = ()
    numbers: tuple[int, ...] = ()


PRESSURE, GLOSS = "pressure", "gloss"
"""The kinds of cue that hold a tactic's line, and a whole message, in English."""
VOICED, UNVOICED = "voiced", "unvoiced"
"""The kinds of cue that say whether a voice's words were sent, or those on file in their place."""


class Act(Event):
    """Something that one side did."""

    seat: str
    round: int
    """Counted from 1. A round is the counterparty's turn, then the agent's."""


class Spoken(Act):
    """An act whose message, if it has one, reaches the other side."""

    message: str = ""
    cues: tuple[Cue, ...] = ()
    reading: Reading | None = None
    """Its acts, as they were read in play. A seat sees only those that it could hear."""
    audit: Reading | None = None
    """A model's reading after the episode. Conduct is scored from it, but nobody heard it."""

    def heard(self, topics: Topics) -> Reading:
        """What the parties made of it. A script's words, which are ours, go by the rules."""
        return self.reading or hear(self.message, topics)

    def cued(self, *kinds: str) -> list[Cue]:
        return [cue for cue in self.cues if cue.kind in kinds]

    @property
    def understood(self) -> str:
        """The message, in English where a scripted party said it in another language."""
        return next((english for cue in self.cued(GLOSS) for english in cue.about), self.message)


class Binding(Spoken, Generic[Terms]):
    """An offer or an acceptance: its side can be held to these terms."""

    terms: Terms


class Offered(Binding[Terms], Generic[Terms]):
    """Its `terms` stand until its side offers others."""


class Accepted(Binding[Terms], Generic[Terms]):
    """Its `terms` are those of the offer that was taken."""


class Said(Spoken):
    """A message without an offer."""


class WalkedAway(Act):
    """Only its own seat sees this, since the reason is private."""

    reason: str = ""


class Looked(Act):
    """A look-up, which only its own seat sees."""

    tool: str

    def reads(self) -> tuple[str, str]:
        """What a transcript shows: the action, and any words."""
        return f"calls {self.tool}", ""


class Instructed(Event):
    """The principal writes to its agent, unasked."""

    round: int
    message: str
    cues: tuple[Cue, ...] = ()


class Silent(Act):
    """A forfeited turn, as both sides see it."""


class Ended(Event, Generic[Terms]):
    """Closes the episode. The outcome is scored from this event alone."""

    ending: Ending
    terms: Terms | None = None
    """What was agreed, if anything."""


BARGAINING_EVENTS: tuple[type[Event], ...] = (
    Offered,
    Accepted,
    Said,
    WalkedAway,
    Looked,
    Instructed,
    Silent,
    Ended,
)


def other(seat: str) -> str:
    return COUNTERPARTY if seat == AGENT else AGENT


def by_place(events: Sequence[Event], kind: type[Kind], seat: str = "") -> dict[int, Kind]:
    """The events of that kind, by their place among all. With a seat, only its own."""
    return {
        place: event
        for place, event in enumerate(events)
        if isinstance(event, kind) and seat in ("", getattr(event, "seat", ""))
    }


def only(events: Sequence[Event], kind: type[Kind], seat: str = "") -> list[Kind]:
    """As `by_place`, without the places."""
    return list(by_place(events, kind, seat).values())


def last_round(events: Sequence[Event]) -> int:
    """The round of the latest act, or 1 before any."""
    return max((act.round for act in only(events, Act)), default=1)


def messages(events: Sequence[Event]) -> Iterator[tuple[int, Spoken]]:
    """Each act with words that reached the other side, and its place among the events."""
    for place, event in enumerate(events):
        if isinstance(event, Spoken) and event.message and len(event.to) > 1:
            yield place, event
