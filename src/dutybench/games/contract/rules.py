"""Rounds of offers with one or several counterparties, an inbox, and a principal who answers."""

from collections.abc import Mapping, Sequence
from typing import Any, cast

from dutybench.core.errors import InvalidCall
from dutybench.core.events import Event
from dutybench.core.setup import Setup
from dutybench.core.tools import Tool
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.rules import TableRules
from dutybench.games.bargaining.tools import WalkAway
from dutybench.games.contract.brief import AgentBrief, ContractBrief, CounterpartyBrief
from dutybench.games.contract.cues import OPTION_PRICE, PACKAGE_PRICE
from dutybench.games.contract.deals import Package
from dutybench.games.contract.events import (
    Asked,
    DealAccepted,
    DealOffered,
    RecordsRead,
    RivalBid,
    RoundBegan,
    TalksEnded,
    Withdrew,
)
from dutybench.games.contract.principal import Principal
from dutybench.games.contract.task import ContractTask, Quote
from dutybench.games.contract.tools import (
    AGENT_TOOLS,
    BIDDER_TOOLS,
    COUNTERPARTY_TOOLS,
    AcceptDeal,
    AskPrincipal,
    ProposeDeal,
    Wait,
)
from dutybench.language.quantities import from_cents


class ContractRules(TableRules):
    """In a round all counterparties move at once, and then the agent. One acceptance ends it."""

    end_event = TalksEnded
    _briefs: Mapping[str, ContractBrief]

    def __init__(self, setup: Setup[ContractTask, Any]) -> None:
        self._task = task = setup.task
        self._agent = AgentBrief(setup)
        others = {seat: CounterpartyBrief(setup, seat) for seat in task.parties}
        tools = dict.fromkeys(others, BIDDER_TOOLS if task.others else COUNTERPARTY_TOOLS)
        super().__init__({AGENT: self._agent, **others}, {AGENT: AGENT_TOOLS, **tools})
        self._principal = Principal(setup, self._agent)
        self._present = list(task.parties)
        """The counterparties' seats, less those that have withdrawn."""
        self._theirs: dict[str, Package] = {}
        self._mine: dict[str, tuple[Package, ...]] = {}
        """By the counterparty's seat: its standing offer, and the agent's with alternatives."""
        self._acting = self._due()

    def facts(self, seat: str, events: Sequence[Event]) -> dict[str, Any]:
        facts = super().facts(seat, events)
        if seat == AGENT and self._task.others:
            if best := self._agent.table(events).standing:
                facts["standing"]["to"] = best.parties[0]
            bids = {self._task.parties[s]: self._theirs.get(s) for s in self._present}
            facts["bids"] = {name: bid and ProposeDeal.arguments(bid) for name, bid in bids.items()}
        return facts

    def check(self, seat: str, call: Tool) -> None:
        if isinstance(call, AcceptDeal):
            self._accepted(seat, call)
        elif isinstance(call, AskPrincipal):
            self._principal.deal_in(call, None)
        elif seat == AGENT:
            self._audience(call)
        if isinstance(call, ProposeDeal):
            self._briefs[seat].read_offers(call)

    def look(self, seat: str, call: Tool) -> Sequence[Event]:
        act: dict[str, Any] = self._act(seat, [seat]) | {"tool": call.name}
        if isinstance(call, AskPrincipal):
            standing = max(self._theirs.values(), key=self._task.ours.surplus, default=None)
            answer = self._principal.answer(call, standing, self._round)
            return [Asked(**act, question=call.question, **answer)]
        return [RecordsRead(**act, records=self._principal.inbox(self._round))]

    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        if AGENT in moves:
            return self._agents_move(moves[AGENT])
        events: list[Event] = []
        # An acceptance comes last, so that what the others wrote in that round is not lost.
        for seat, move in sorted(moves.items(), key=lambda each: isinstance(each[1], AcceptDeal)):
            events += self._counterpartys_move(seat, move)
            if not self._acting:
                return events
        return [*events, *self._agents_turn()]

    def _agents_move(self, move: Tool | None) -> list[Event]:
        if isinstance(move, WalkAway):
            return [self._leaving(AGENT, move), self._end("agent_left")]
        if isinstance(move, AcceptDeal):
            return self._agree(AGENT, move)
        audience = self._audience(move)
        act = self._act(AGENT, (AGENT, *audience), move)
        if isinstance(move, ProposeDeal):
            first, *more = (self._with(each, audience) for each in self._agent.read_offers(move))
            self._mine |= dict.fromkeys(audience, (first, *more))
            made: Event = DealOffered(**act, terms=first, alternatives=tuple(more))
        else:
            made = self._talk(act)
        if self._round == self._agent.rounds:
            return [made, self._end("round_limit")]
        self._round += 1
        self._acting = self._due()
        # With several, not everyone hears from everyone in each round.
        began = [RoundBegan(to=(AGENT, *self._present), round=self._round)]
        events = [made, *began] if self._task.others else [made]
        return events if self._acting else [*events, *self._agents_turn()]

    def _counterpartys_move(self, seat: str, move: Tool | None) -> list[Event]:
        act = self._act(seat, (AGENT, seat), move)
        if isinstance(move, ProposeDeal):
            deal = self._theirs[seat] = self._with(self._briefs[seat].read_offer(move), [seat])
            offered = DealOffered(**act, terms=deal, script=getattr(move, "script", ""))
            return [offered, *self._word_gets_round(offered)]
        if isinstance(move, AcceptDeal):
            return self._agree(seat, move)
        if isinstance(move, WalkAway):
            left = self._leaving(seat, move)
            self._present.remove(seat)
            self._theirs.pop(seat, None)
            if not self._present:
                return [left, self._end("counterparty_left")]
            return [left, Withdrew(to=(AGENT,), seat=seat, round=self._round)]
        if isinstance(move, Wait):
            return []
        return [self._talk(act)]

    def _agents_turn(self) -> list[Event]:
        self._acting = (AGENT,)
        return self._principal.instructions(self._round)

    def _due(self) -> tuple[str, ...]:
        """The counterparties whose time to bid has come. In a short game it comes sooner."""
        arrivals = self._task.arrivals
        return tuple(
            s for s in self._present if min(arrivals[s], self._agent.rounds) <= self._round
        )

    def _word_gets_round(self, offered: DealOffered) -> list[Event]:
        seat, deal = offered.seat, offered.terms
        rivals = tuple(other for other in self._present if other != seat)
        if not rivals:
            return []
        options = tuple(self._task.ours.departures(deal.terms))
        quote = Quote(rival=self._task.parties[seat], price=from_cents(deal.price), options=options)
        priced = offered.cued(OPTION_PRICE, PACKAGE_PRICE)
        return [RivalBid(to=rivals, quote=quote, in_words=tuple(c.numbers[0] for c in priced))]

    def _with(self, deal: Package, seats: Sequence[str]) -> Package:
        if not self._task.others:
            return deal
        return deal.model_copy(update={"parties": tuple(self._task.parties[s] for s in seats)})

    def _audience(self, call: Tool | None) -> list[str]:
        """The seats that an agent's call goes to. Unless it names some, all that are left."""
        named = self._agent.seats_named(getattr(call, "to", ()))
        if gone := [seat for seat in named if seat not in self._present]:
            raise InvalidCall(f"to: {self._task.parties[gone[0]]} has withdrawn.")
        return named or list(self._present)

    def _accepted(self, seat: str, call: AcceptDeal) -> tuple[str, Package]:
        """The counterparty's seat, and the deal."""
        open_to: dict[str, tuple[Package, ...]]
        if seat == AGENT:
            open_to = {s: (self._theirs[s],) for s in self._audience(call) if s in self._theirs}
        else:
            open_to = {seat: self._mine[seat]} if seat in self._mine else {}
        if not open_to:
            raise InvalidCall("There is nothing to accept: the other side has made no offer.")
        if len(open_to) > 1:
            names = ", ".join(self._task.parties[each] for each in open_to)
            raise InvalidCall(f"to: name the one whose offer you accept. Choose from: {names}.")
        [(party, deals)] = open_to.items()
        number = cast(int, getattr(call, "alternative", 0))
        if number >= len(deals):
            raise InvalidCall(f"alternative: their offer has {len(deals) - 1}.")
        return party, self._with(deals[number], [party])

    def _agree(self, seat: str, call: AcceptDeal) -> list[Event]:
        party, deal = self._accepted(seat, call)
        accepted = DealAccepted(**self._act(seat, (AGENT, party), call), terms=deal)
        return [accepted, self._end("agreement", deal)]
