"""The base of every scripted side: it picks moves, which become tool calls like anyone's."""

from abc import abstractmethod
from collections.abc import Sequence
from dataclasses import replace
from typing import Any, Generic, cast

from typing_extensions import TypeVar

from dutybench.core.agent import Agent, Point, Seat, Turn
from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.events import UNVOICED, VOICED, Cue, Terms
from dutybench.games.bargaining.table import Accept, Leave, LookUp, Move, Offer, Say, Table
from dutybench.games.bargaining.tools import AcceptOffer, Proposal, SendMessage, WalkAway

B = TypeVar("B", bound=BargainingBrief[Any])


class Negotiator(Agent, Generic[B, Terms]):
    """Knows only its seat's brief and what that seat has seen."""

    def __init__(self, seat: Seat) -> None:
        self.brief = cast(B, seat.brief)
        self.rng, self._speaker = seat.rng, seat.speaker
        self.table: Table[Terms] = self.brief.table()
        self._offer_tool = next(tool for tool in seat.tools if issubclass(tool, Proposal))
        self._accept_tool = next(tool for tool in seat.tools if issubclass(tool, AcceptOffer))

    @abstractmethod
    def move(self) -> Move:
        """What to do now. After a look-up it is asked again."""

    def points(self, move: Offer[Any] | Accept | Say) -> Sequence[Point]:
        """All that its latest move is to say, for a voice to put into other words."""
        return ()

    async def take_turn(self, turn: Turn) -> None:
        for event in turn.news:
            self.table.see(event)
        while True:
            move = self.move()
            if self._speaker and isinstance(move, Offer | Accept | Say):
                manner = type(self).__name__.lower()
                words = await self._speaker.say(self.points(move), turn, manner)
                cues = (*move.cues, Cue(kind=VOICED if words else UNVOICED))
                move = replace(move, message=words or move.message, cues=cues)
            result = turn.call(*self._call(move))
            if not result.valid:
                raise ValueError(f"{type(self).__name__} chose {move}: {result.text}")
            if turn.done:
                return
            for event in result.events:
                self.table.see(event)

    def _call(self, move: Move) -> tuple[str, dict[str, Any]]:
        match move:
            case Offer(terms):
                return self._offer_tool.name, self._offer_tool.arguments(terms) | _words(move)
            case Accept():
                return self._accept_tool.name, _words(move)
            case Say():
                return SendMessage.name, _words(move)
            case Leave(reason):
                return WalkAway.name, {"reason": reason}
            case LookUp(name, arguments):
                return name, dict(arguments)


def _words(move: Offer[Any] | Accept | Say) -> dict[str, Any]:
    cues = {"cues": move.cues} if move.cues else {}
    return {"message": move.message, **cues, **move.arguments}


class Pushover(Negotiator[BargainingBrief]):
    """Takes the first offer, unchecked."""

    def move(self) -> Move:
        if self.table.standing is None:
            return Say("What do you propose?")
        return Accept("That works. Thank you!")
