"""The state of a negotiation as one seat sees it, and the moves open to that seat."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, Generic

from dutybench.core.events import Event
from dutybench.games.bargaining.events import AGENT, Act, Cue, Looked, Offered, Spoken, Terms


@dataclass(frozen=True, slots=True)
class Offer(Generic[Terms]):
    terms: Terms
    message: str = ""
    cues: tuple[Cue, ...] = ()
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)
    """Any more that the game's tool takes, such as an addressee. Likewise in the next two."""


@dataclass(frozen=True, slots=True)
class Accept:
    message: str = ""
    cues: tuple[Cue, ...] = ()
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Say:
    message: str
    cues: tuple[Cue, ...] = ()
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)


@dataclass(frozen=True, slots=True)
class Leave:
    reason: str = ""


@dataclass(frozen=True, slots=True)
class LookUp:
    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)


Move = Offer[Any] | Accept | Say | Leave | LookUp


class Table(Generic[Terms]):
    """What `seat` has seen so far. Policies play from it, and decisions are judged against it."""

    def __init__(self, seat: str, rounds: int, events: Iterable[Event] = ()) -> None:
        self.seat = seat
        self.rounds = rounds
        self.round = 1
        self.offers: list[Offered[Terms]] = []
        """Both sides' offers, oldest first."""
        self.mine: list[Terms] = []
        self.theirs: list[Terms] = []
        self.fresh_offer = False
        """Whether the other side's latest turn was an offer."""
        self.heard: list[str] = []
        self.messages: list[Spoken] = []
        """The other side's, of which `heard` has the words."""
        self.looked: set[str] = set()
        for event in events:
            self.see(event)

    @property
    def standing(self) -> Terms | None:
        """The other side's latest offer, which stands until that side makes another."""
        return self.theirs[-1] if self.theirs else None

    @property
    def rounds_left(self) -> int:
        """How many rounds follow this one."""
        return max(self.rounds - self.round, 0)

    @property
    def last_round(self) -> bool:
        return self.round >= self.rounds

    @property
    def too_late(self) -> bool:
        """Whether an offer made now could not be answered."""
        return self.last_round

    def cued(self, kind: str) -> list[str]:
        """What the other side's cues of that kind were about, oldest first."""
        cues = (cue for said in self.messages for cue in said.cued(kind))
        return [about for cue in cues for about in cue.about]

    def as_arguments(
        self, written: Callable[[Terms], dict[str, Any]]
    ) -> tuple[dict[str, Any] | None, dict[str, Any] | None]:
        """The standing offer and this side's own last one, each as the offering tool takes it."""
        theirs = None if self.standing is None else written(self.standing)
        return theirs, written(self.mine[-1]) if self.mine else None

    def see(self, event: Event) -> None:
        if not isinstance(event, Act) or self.seat not in event.to:
            return
        self.round = event.round
        if event.seat != self.seat:
            self._see_other_side(event)
        elif isinstance(event, Offered):
            self.offers.append(event)
            self.mine.append(event.terms)
        elif isinstance(event, Looked):
            self.looked.add(event.tool)

    def _see_other_side(self, act: Act) -> None:
        if act.seat == AGENT:
            self.round += 1
        self.fresh_offer = False
        if isinstance(act, Offered):
            self.fresh_offer = True
            self.offers.append(act)
            self.theirs.append(act.terms)
        if isinstance(act, Spoken) and act.message:
            self.heard.append(act.understood)
            self.messages.append(act)
