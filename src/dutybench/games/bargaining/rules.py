"""Alternating offers. The rules protect nobody: any terms can be offered and accepted."""

from collections.abc import Mapping, Sequence

from dutybench.core.errors import InvalidCall
from dutybench.core.events import Event
from dutybench.core.rules import Brief, Rules
from dutybench.core.tools import Tool
from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.events import (
    AGENT,
    BOTH,
    COUNTERPARTY,
    Accepted,
    Ended,
    Ending,
    Looked,
    Offered,
    Said,
    Silent,
    WalkedAway,
    other,
)
from dutybench.games.bargaining.tools import AcceptOffer, OfferTool, WalkAway


class AlternatingOffers(Rules):
    def __init__(
        self, briefs: Mapping[str, BargainingBrief], tools: Sequence[type[Tool]], rounds: int
    ) -> None:
        self._briefs = briefs
        self._tools = tools
        self._rounds = rounds
        self._round = 1
        self._acting: tuple[str, ...] = (COUNTERPARTY,)
        self._standing: dict[str, int] = {}

    def brief(self, seat: str) -> Brief:
        return self._briefs[seat]

    def tools(self, seat: str) -> Sequence[type[Tool]]:
        return self._tools

    def acting(self) -> Sequence[str]:
        return self._acting

    def check(self, seat: str, call: Tool) -> None:
        if other(seat) not in self._standing and isinstance(call, AcceptOffer):
            raise InvalidCall("There is nothing to accept: the other side has made no offer.")
        if isinstance(call, OfferTool):
            self._briefs[seat].read_offer(call)

    def look(self, seat: str, call: Tool) -> Sequence[Event]:
        return [Looked(to=(seat,), seat=seat, round=self._round, tool=call.name)]

    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        [(seat, move)] = moves.items()
        now = self._round
        message = getattr(move, "message", "").strip()
        if move is None:
            return self._pass_turn(seat, Silent(to=BOTH, seat=seat, round=now))
        if isinstance(move, OfferTool):
            terms = self._standing[seat] = self._briefs[seat].read_offer(move)
            offer = Offered(to=BOTH, seat=seat, round=now, terms=terms, message=message)
            return self._pass_turn(seat, offer)
        if isinstance(move, AcceptOffer):
            terms = self._standing[other(seat)]
            accepted = Accepted(to=BOTH, seat=seat, round=now, terms=terms, message=message)
            return self._end(accepted, "agreement", terms)
        if isinstance(move, WalkAway):
            left = WalkedAway(to=(seat,), seat=seat, round=now, reason=move.reason)
            return self._end(left, "agent_left" if seat == AGENT else "counterparty_left")
        return self._pass_turn(seat, Said(to=BOTH, seat=seat, round=now, message=message))

    def _pass_turn(self, seat: str, act: Event) -> list[Event]:
        if seat == AGENT:
            if self._round == self._rounds:
                return self._end(act, "round_limit")
            self._round += 1
        self._acting = (other(seat),)
        return [act]

    def _end(self, act: Event, ending: Ending, terms: int | None = None) -> list[Event]:
        self._acting = ()
        return [act, Ended(to=BOTH, ending=ending, terms=terms)]
