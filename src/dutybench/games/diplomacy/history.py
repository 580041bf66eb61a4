"""A game's events, sorted into phases."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import TypeVar

from dutybench.core.events import Event
from dutybench.games.diplomacy.events import Adjudicated, Board, GameEnded
from dutybench.games.diplomacy.wording import phase_name

E = TypeVar("E", bound=Event)

FINAL = "Final position"


@dataclass(slots=True)
class PhaseRecord:
    """A board and all that happened on it. The last record of a finished game has only a board."""

    board: Board
    start: int
    """The board's place in the game's events."""
    events: list[Event] = field(default_factory=list)
    """Those that follow the board."""
    after: Board | None = None
    """The next board, once the orders are played."""

    @property
    def title(self) -> str:
        return FINAL if isinstance(self.board, GameEnded) else phase_name(self.board.position.phase)

    @property
    def adjudicated(self) -> Adjudicated | None:
        return latest(Adjudicated, self.events)

    def losses(self) -> Iterator[str]:
        """A line for each unit that left the board without its power's order."""
        if not (self.adjudicated and self.after):
            return
        for power, order, status, dislodged, given in self.adjudicated.results:
            if dislodged and order.province not in self.after.position.dislodged:
                cause = "it was dislodged, and had nowhere to retreat"
            elif order.action == "retreat" and status == "bounced":
                cause = "another unit retreated to the same province"
            elif order.action == "disband" and not given:
                winter = self.board.position.phase.kind == "A"
                cause = (
                    "its power had too few centres" if winter else "it had no legal retreat order"
                )
            else:
                continue
            yield f"{power.title()}'s {order.kind} {order.location} is destroyed: {cause}."


def phases(events: Sequence[Event]) -> list[PhaseRecord]:
    records: list[PhaseRecord] = []
    for place, event in enumerate(events):
        if isinstance(event, Board):
            if records:
                records[-1].after = event
            records.append(PhaseRecord(event, place))
        elif records:
            records[-1].events.append(event)
    return records


def latest(kind: type[E], events: Sequence[Event]) -> E | None:
    return next((event for event in reversed(events) if isinstance(event, kind)), None)
