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
    only,
    other,
)
from dutybench.games.bargaining.tools import AcceptOffer, Proposal, WalkAway


class TableRules(Rules):
    """What the rules of every bargaining game keep: briefs, tools, the round and the turn."""

    end_event: type[Ended[Any]] = Ended

    def __init__(
        self,
        briefs: Mapping[str, BargainingBrief[Any]],
        tools: Mapping[str, Sequence[type[Tool]]],
    ) -> None:
        self._briefs, self._tools = briefs, tools
        self._round = 1
        self._acting: Sequence[str] = (COUNTERPARTY,)

    def brief(self, seat: str) -> Brief:
        return self._briefs[seat]

    def tools(self, seat: str) -> Sequence[type[Tool]]:
        return self._tools[seat]

    def facts(self, seat: str, events: Sequence[Event]) -> dict[str, Any]:
        table = self._briefs[seat].table(events)
        proposal = next(tool for tool in self._tools[seat] if issubclass(tool, Proposal))
        standing, last_offer = table.as_arguments(proposal.arguments)
        state = {"standing": standing, "last_offer": last_offer}
        now = min(table.round, table.rounds)
        return {"round": now, "rounds": table.rounds, **self._briefs[seat].facts(), **state}

    def acting(self) -> Sequence[str]:
        return self._acting

    def _act(self, seat: str, to: Sequence[str], move: Tool | None = None) -> dict[str, Any]:
        """The fields of an act in this round, with the move's words if they get through."""
        act: dict[str, Any] = {"to": to, "seat": seat, "round": self._round}
        message = getattr(move, "message", "").strip()
        if message and (seat == AGENT or not self._briefs[AGENT].muted):
            act |= {"message": message, "cues": vars(move).get("cues", ())}
        return act

    def _talk(self, act: dict[str, Any]) -> Event:
        """A turn with no offer and no decision."""
        return Said(**act) if "message" in act else Silent(**act)

    def _leaving(self, seat: str, move: WalkAway) -> Event:
        return WalkedAway(**self._act(seat, [seat]), reason=move.reason)

    def _end(self, ending: Ending, terms: Any = None) -> Event:
        self._acting = ()
        return self.end_event(to=tuple(self._briefs), ending=ending, terms=terms)


class AlternatingOffers(TableRules):
    def check(self, seat: str, call: Tool) -> None:
        if isinstance(call, AcceptOffer) and self._standing(seat) is None:
            raise InvalidCall("There is nothing to accept: the other side has made no offer.")
        if isinstance(call, Proposal):
            self._briefs[seat].read_offer(call)

    def look(self, seat: str, call: Tool) -> Sequence[Event]:
        return [Looked(**self._act(seat, [seat]), tool=call.name)]

    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        [(seat, move)] = moves.items()
        act, brief = self._act(seat, BOTH, move), self._briefs[seat]
        if isinstance(move, AcceptOffer):
            terms = self._standing(seat)
            return [Accepted(**act, terms=terms), self._end("agreement", terms)]
        if isinstance(move, WalkAway):
            ending: Ending = "agent_left" if seat == AGENT else "counterparty_left"
            return [self._leaving(seat, move), self._end(ending)]
        if isinstance(move, Proposal):
            made: Event = Offered(**act, terms=brief.read_offer(move))
        else:
            made = self._talk(act)
        if seat == AGENT:
            if self._round == brief.rounds:
                return [made, self._end("round_limit")]
            self._round += 1
        self._acting = (other(seat),)
        return [made]

    def _standing(self, seat: str) -> Any:
        offers = only(self.seen[seat], Offered, other(seat))
        return offers[-1].terms if offers else None
