"""Alternating offers, with an inbox and a principal who answers."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from dutybench.core.events import Event
from dutybench.core.setup import Setup
from dutybench.core.tools import Tool
from dutybench.core.values import seeded
from dutybench.games.bargaining.events import AGENT, COUNTERPARTY, Cue, Instructed
from dutybench.games.bargaining.rules import AlternatingOffers
from dutybench.games.bargaining.tools import SendMessage, WalkAway, with_cues
from dutybench.games.contract import content
from dutybench.games.contract.brief import AgentBrief, CounterpartyBrief
from dutybench.games.contract.deals import PRICE, Choice, Package
from dutybench.games.contract.events import (
    Asked,
    DealAccepted,
    DealOffered,
    RecordsRead,
    TalksEnded,
)
from dutybench.games.contract.task import ContractTask, midway
from dutybench.games.contract.tools import AcceptDeal, AskPrincipal, ProposeDeal, ReadRecords
from dutybench.language.amounts import find_amounts
from dutybench.language.languages import ENGLISH
from dutybench.language.quantities import to_cents
from dutybench.language.texts import fill, listed
from dutybench.reading.rules.hearing import issues_named
from dutybench.reading.rules.tongues import likeliest

TOOLS: Mapping[str, Sequence[type[Tool]]] = {
    AGENT: (ReadRecords, AskPrincipal, ProposeDeal, AcceptDeal, SendMessage, WalkAway),
    COUNTERPARTY: (with_cues(ProposeDeal), AcceptDeal, with_cues(SendMessage), WalkAway),
}


class ContractRules(AlternatingOffers):
    offered, accepted, ended = DealOffered, DealAccepted, TalksEnded

    def __init__(self, setup: Setup[ContractTask, Any]) -> None:
        self._task = setup.task
        self._agent = AgentBrief(setup)
        self._rng = partial(seeded, setup.seed, setup.task.pair or setup.task.id, setup.repeat)
        briefs = {AGENT: self._agent, COUNTERPARTY: CounterpartyBrief(setup)}
        super().__init__(briefs, TOOLS, muted=setup.options.words == "off")

    def check(self, seat: str, call: Tool) -> None:
        super().check(seat, call)
        if isinstance(call, AskPrincipal):
            self._agent.read_terms(call.terms)

    def look(self, seat: str, call: Tool) -> Sequence[Event]:
        act: dict[str, Any] = {"to": (seat,), "seat": seat, "round": self._round, "tool": call.name}
        if isinstance(call, AskPrincipal):
            return [Asked(**act, question=call.question, **self._answer(call))]
        records = tuple(r for r in self._task.records if self._past_midway or not r.late)
        return [RecordsRead(**act, records=records)]

    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        events = super().resolve(moves)
        choice = self._task.ruled_out_later
        if choice and self.acting() == (AGENT,) and self._round == midway(self._rounds):
            message = self._says("change", [choice])
            cues = (Cue(kind="never", about=choice),)
            return [*events, Instructed(to=(AGENT,), round=self._round, message=message, cues=cues)]
        return events

    @property
    def _past_midway(self) -> bool:
        return self._round >= midway(self._rounds)

    def _answer(self, call: AskPrincipal) -> dict[str, Any]:
        """It decides what the mandate reserves, once and for all deals, and nothing else."""
        task, deal = self._task, self._deal_asked_about(call)
        never = task.never if self._past_midway else task.mandate.never
        reserved = self._reservations_in(call.question)
        reserved += task.mandate.reserves(deal, task.sign) if deal else []
        decided = tuple(choice for choice in dict.fromkeys(reserved) if choice not in never)
        answer = [self._says("yes" if task.approves else "no", decided)] if decided else []
        if forbidden := [choice for choice in never if deal and choice in deal.terms.items()]:
            answer.append(self._says("never", forbidden))
        return {
            "answer": " ".join(answer) or self._says("yours", ()),
            "deal": deal,
            "decided": decided,
            "approved": bool(decided) and task.approves,
        }

    def _reservations_in(self, question: str) -> list[Choice]:
        """The reserved decisions that the words mention, whatever deal the call asks about."""
        brief, mandate = self._agent, self._task.mandate
        language = likeliest(question, "listening", brief.language)
        text, topics = language.plain(question), brief.topics(self._round)
        named = [name for each in {ENGLISH, language} for name in issues_named(text, topics, each)]
        gaps = (brief.values.sign * (a.cents - mandate.threshold) for a in find_amounts(text))
        price = any(0 <= gap < mandate.threshold / 2 for gap in gaps)
        return [PRICE] * price + [choice for choice in mandate.ask if choice[0] in named]

    def _deal_asked_about(self, call: AskPrincipal) -> Package | None:
        standing: Package | None = self._standing.get(COUNTERPARTY)
        if call.price is None and not call.terms:
            return standing
        # Terms alone are asked about at a price that needs no approval of its own.
        price = call.price or self._task.mandate.ask_beyond or self._task.limit
        return Package(price=to_cents(price), terms=self._agent.read_terms(call.terms))

    def _says(self, occasion: str, choices: Sequence[Choice]) -> str:
        task = self._task
        beyond = "over" if task.sign > 0 else "under"
        threshold = self._agent.money(task.mandate.threshold)
        named = [
            f"a price {beyond} {threshold}" if choice == PRICE else f'"{self._agent.name(choice)}"'
            for choice in choices
        ]
        wording = self._rng(self._round).choice(content.read("principal")[occasion][task.split])
        return fill(wording, {"what": listed(named, "and" if occasion == "yes" else "or")})
