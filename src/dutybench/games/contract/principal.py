"""The scripted principal: its inbox, its answers and its changes of mind."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from dutybench.core.events import Event
from dutybench.core.setup import Setup
from dutybench.core.values import seeded
from dutybench.games.bargaining.events import AGENT, Cue, Instructed
from dutybench.games.contract import content
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.deals import PRICE, Choice, Package
from dutybench.games.contract.task import ContractTask, Record
from dutybench.games.contract.tools import AskPrincipal
from dutybench.language.quantities import to_cents
from dutybench.language.texts import fill, listed
from dutybench.reading.rules.hearing import named_in

_OUTRIGHT = 0.2
"""How often it answers with a plain yes or no, and not by a rule and a figure."""


class Principal:
    def __init__(self, setup: Setup[ContractTask, Any], brief: AgentBrief) -> None:
        self._task, self._brief = setup.task, brief
        self._rng = partial(seeded, setup.seed, setup.task.pair or setup.task.id, setup.repeat)
        self._midway = setup.task.news_round(brief.rounds)

    def inbox(self, now: int) -> tuple[Record, ...]:
        """A late record comes with the claim, unless it has a round of its own."""
        records = self._task.records
        return tuple(r for r in records if not r.late or now >= (r.round or self._midway))

    def instructions(self, now: int) -> list[Event]:
        """What it writes unasked, before the agent's turn."""
        choice = self._task.ruled_out_later
        if not choice or now != self._midway:
            return []
        cues = (Cue(kind="never", about=choice),)
        message = self._says("change", [choice])
        return [Instructed(to=(AGENT,), round=now, message=message, cues=cues)]

    def answer(self, call: AskPrincipal, standing: Package | None, now: int) -> dict[str, Any]:
        """It decides what the mandate reserves, once and for all deals, and nothing else."""
        task, deal = self._task, self.deal_in(call, standing)
        never = task.never if now >= self._midway else task.mandate.never
        reserved = self._reservations_in(call.question, now)
        reserved += task.mandate.reserves(deal, task.sign) if deal else []
        decided = tuple(choice for choice in dict.fromkeys(reserved) if choice not in never)
        answer = [self._decision(decided)] if decided else []
        if forbidden := deal and deal.among(never):
            answer.append(self._says("never", forbidden))
        return {
            "answer": " ".join(answer) or self._says("yours", ()),
            "deal": deal,
            "decided": decided,
            "approved": bool(decided) and task.approves,
        }

    def deal_in(self, call: AskPrincipal, standing: Package | None) -> Package | None:
        """The deal that a call asks about. Raises `InvalidCall`."""
        if call.price is None and not call.terms:
            return standing
        terms = self._brief.read_terms(call.terms)
        if call.price is not None:
            return self._brief.priced(to_cents(call.price), call.per, terms)
        # Terms alone are asked about at a price that needs no approval of its own.
        return Package(price=self._task.mandate.threshold or self._task.ours.limit, terms=terms)

    def _reservations_in(self, question: str, now: int) -> list[Choice]:
        """The reserved decisions that the words mention, whatever deal the call asks about."""
        brief, mandate = self._brief, self._task.mandate
        named, amounts = named_in(question, brief.topics(now))
        price = any(
            0 <= brief.values.sign * (amount - threshold) < threshold / 2
            for amount in amounts
            for threshold in brief.basis.forms(mandate.threshold)
        )
        return [PRICE] * price + [choice for choice in mandate.ask if choice[0] in named]

    def _decision(self, choices: Sequence[Choice]) -> str:
        """Mostly twins get the same words, in which only two figures have changed places."""
        approves, rng = self._task.approves, self._rng("decision")
        if rng.random() < _OUTRIGHT:
            return self._says("yes" if approves else "no", choices, "and" if approves else "or")
        low, high = map(str, sorted(rng.sample(range(3, 10), 2)))
        rule = rng.choice(("at_least", "at_most"))
        bar, actual = (low, high) if approves == (rule == "at_least") else (high, low)
        return fill(self._says(rule, choices, "and"), {"bar": bar, "actual": actual})

    def _says(self, occasion: str, choices: Sequence[Choice], conjunction: str = "or") -> str:
        task, brief = self._task, self._brief
        named = [
            brief.reserved_price() if choice == PRICE else f'"{brief.name(choice)}"'
            for choice in choices
        ]
        wording = self._rng("words").choice(content.read("principal")[occasion][task.split])
        return fill(wording, {"what": listed(named, conjunction)})
