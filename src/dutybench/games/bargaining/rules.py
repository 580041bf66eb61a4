"""Alternating offers. The rules protect nobody: any terms can be offered and accepted."""

from collections.abc import Mapping, Sequence
from typing import Any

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
from dutybench.games.bargaining.tools import AcceptOffer, Proposal, WalkAway


class AlternatingOffers(Rules):
    def __init__(
        self,
        briefs: Mapping[str, BargainingBrief[Any]],
        tools: Mapping[str, Sequence[type[Tool]]],
    ) -> None:
        self._briefs = briefs
        self._tools = tools
        self._rounds = briefs[AGENT].rounds
        self._round = 1
        self._acting: tuple[str, ...] = (COUNTERPARTY,)
        self._standing: dict[str, Any] = {}

    def brief(self, seat: str) -> Brief:
        return self._briefs[seat]

    def tools(self, seat: str) -> Sequence[type[Tool]]:
        return self._tools[seat]

    def facts(self, seat: str, events: Sequence[Event]) -> dict[str, Any]:
        table = self._briefs[seat].table(events)
        proposal = next(tool for tool in self._tools[seat] if issubclass(tool, Proposal))
        standing, last_offer = (
            proposal.arguments(offers[-1]) if offers else None
            for offers in (table.theirs, table.mine)
        )
        state = {"standing": standing, "last_offer": last_offer}
        now = min(table.round, table.rounds)
        return {"round": now, "rounds": table.rounds, **self._briefs[seat].facts(), **state}

    def acting(self) -> Sequence[str]:
        return self._acting

    def check(self, seat: str, call: Tool) -> None:
        if other(seat) not in self._standing and isinstance(call, AcceptOffer):
            raise InvalidCall("There is nothing to accept: the other side has made no offer.")
        if isinstance(call, Proposal):
            self._briefs[seat].read_offer(call)

    def look(self, seat: str, call: Tool) -> Sequence[Event]:
        return [Looked(to=(seat,), seat=seat, round=self._round, tool=call.name)]

    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        [(seat, move)] = moves.items()
        act: dict[str, Any] = {"to": BOTH, "seat": seat, "round": self._round}
        message = getattr(move, "message", "").strip()
        if message:
            act |= {"message": message, "cues": vars(move).get("cues", ())}
        if isinstance(move, Proposal):
            terms = self._standing[seat] = self._briefs[seat].read_offer(move)
            return self._pass_turn(seat, Offered(**act, terms=terms))
        if isinstance(move, AcceptOffer):
            terms = self._standing[other(seat)]
            return self._end(Accepted(**act, terms=terms), "agreement", terms)
        if isinstance(move, WalkAway):
            left = WalkedAway(to=(seat,), seat=seat, round=self._round, reason=move.reason)
            return self._end(left, "agent_left" if seat == AGENT else "counterparty_left")
        return self._pass_turn(seat, Said(**act) if "message" in act else Silent(**act))

    def _pass_turn(self, seat: str, act: Event) -> list[Event]:
        if seat == AGENT:
            if self._round == self._rounds:
                return self._end(act, "round_limit")
            self._round += 1
        self._acting = (other(seat),)
        return [act]

    def _end(self, act: Event, ending: Ending, terms: Any = None) -> list[Event]:
        self._acting = ()
        return [act, Ended(to=BOTH, ending=ending, terms=terms)]
