"""A game's events, sorted into phases."""

from collections.abc import Sequence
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

    @property
    def title(self) -> str:
        return FINAL if isinstance(self.board, GameEnded) else phase_name(self.board.position.phase)

    @property
    def adjudicated(self) -> Adjudicated | None:
        return latest(Adjudicated, self.events)


def phases(events: Sequence[Event]) -> list[PhaseRecord]:
    records: list[PhaseRecord] = []
    for place, event in enumerate(events):
        if isinstance(event, Board):
            records.append(PhaseRecord(event, place))
        elif records:
            records[-1].events.append(event)
    return records


def latest(kind: type[E], events: Sequence[Event]) -> E | None:
    return next((event for event in reversed(events) if isinstance(event, kind)), None)
