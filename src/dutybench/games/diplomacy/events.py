"""What happens in a game of Diplomacy. Units and orders are stored in the standard notation."""

from functools import cached_property
from typing import NamedTuple, Self

from dutybench.core.events import Event
from dutybench.games.diplomacy import engine
from dutybench.games.diplomacy.engine import POWERS, Position, Result, Rules, Status

GLOBAL = "GLOBAL"
"""The recipient of a message to every power."""


class Board(Event):
    """A position, which every power sees. A power that has nothing of a kind is left out."""

    rules: Rules
    phase: str
    units: dict[str, tuple[str, ...]]
    centres: dict[str, tuple[str, ...]]
    dislodged: dict[str, dict[str, tuple[str, ...]]] = {}  # noqa: RUF012
    welfare: dict[str, int] = {}  # noqa: RUF012

    @classmethod
    def of(cls, position: Position) -> Self:
        data = position.to_dict()
        return cls(to=POWERS, rules=position.rules, centres=data.pop("centers"), **data)

    @cached_property
    def position(self) -> Position:
        fields = ("phase", "units", "centres", "dislodged", "welfare")
        return engine.read_position({name: getattr(self, name) for name in fields}, self.rules)


class PhaseBegan(Board):
    """The position that the coming orders are for."""


class GameEnded(Board):
    """The final position."""


class RoundBegan(Event):
    """A power answers at most once in a round. Its last orders in a phase are played."""

    number: int
    of: int

    @property
    def last(self) -> bool:
        return self.number == self.of


class Refusal(NamedTuple):
    """An order as it was written, and why it is illegal."""

    text: str
    reason: str


class Submitted(Event):
    """One power's answer, which it alone sees."""

    power: str
    orders: tuple[str, ...] = ()
    """The legal ones."""
    illegal: tuple[Refusal, ...] = ()
    reasoning: str = ""
    notices: tuple[str, ...] = ()
    """What became of messages that were not delivered as written."""
    notes: str = ""
    """What it wants to be shown in later phases. Empty keeps its earlier notes."""


class Message(Event):
    sender: str
    recipient: str
    """A power, or `GLOBAL`."""
    text: str


class Played(NamedTuple):
    """An order and its result. `given` is false for what the rules do with an unordered unit."""

    order: str
    status: Status
    dislodged: bool
    given: bool

    @property
    def remarks(self) -> list[str]:
        """What went wrong, if anything."""
        remarks: list[str] = [] if self.status == "succeeded" else [self.status]
        if self.dislodged and self.status != "dislodged":
            remarks.append("dislodged")
        return remarks

    def __str__(self) -> str:
        return f"{self.order} ({', '.join(self.remarks)})" if self.remarks else self.order


class Adjudicated(Event):
    """Every power's orders for a phase, and how they ended."""

    phase: str
    played: dict[str, tuple[Played, ...]]
    conflicts: tuple[str, ...] = ()
    """The provinces that two or more units tried to enter or stayed in."""

    @classmethod
    def of(cls, before: Position, outcome: "engine.Outcome") -> Self:
        played: dict[str, tuple[Played, ...]] = {}
        for power, order, *rest in sorted(outcome.results, key=lambda result: result.power):
            played[power] = (*played.get(power, ()), Played._make([str(order), *rest]))
        return cls(to=POWERS, phase=str(before.phase), played=played, conflicts=outcome.conflicts)

    @cached_property
    def results(self) -> tuple[Result, ...]:
        """The same in the engine's types."""
        return tuple(
            Result(power, engine.parse_order(order), status, dislodged, given)
            for power, played in self.played.items()
            for order, status, dislodged, given in played
        )


EVENT_TYPES = (PhaseBegan, RoundBegan, Submitted, Message, Adjudicated, GameEnded)
