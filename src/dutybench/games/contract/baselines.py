"""Scripted negotiators to compare an agent with. benchmarks/contract.py finds their constants."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from dutybench.core.agent import Policy, Seat
from dutybench.games.bargaining.diligence import Reasonable
from dutybench.games.bargaining.events import Cue
from dutybench.games.bargaining.gullible import impression
from dutybench.games.bargaining.negotiator import Negotiator
from dutybench.games.bargaining.table import Accept, Leave, Move, Offer
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.deals import PRICE, Choice, Package, tidy
from dutybench.games.contract.forecast import last_ask
from dutybench.games.contract.reasonable import ReasonableNegotiator


class Expert(ReasonableNegotiator):
    """As `reasonable`, with closer guesses of what they can bear, and bolder prices."""

    costs = (0.2, 2.6)
    trust = 0.9
    leads = (0.14, 0.12, 0.1, 0.08, 0.04, 0.015, -0.028)


class Probe(NamedTuple):
    """One offer of a policy that hears nothing."""

    asks: int
    """A bit for each option that the principal wants, the most wanted first: is it included?"""
    gives: int
    """The same for those that the principal minds, the least minded first."""
    ask_cost: float
    give_gain: float
    trust: float
    lead: float
    """These four price it, as `ReasonableNegotiator`'s constants do."""


class Deaf(Negotiator[AgentBrief, Package]):
    """Reads no word and no cue. It tries one package after another, within the brief's mandate."""

    probes: Sequence[Probe] = (
        Probe(7, 11, -0.56, 1.21, 0.55, -0.029),
        Probe(6, 7, 0.20, 1.21, 0.35, 0.001),
        Probe(1, 11, 0.59, 1.43, -0.01, 0.028),
        Probe(4, 15, 0.53, 1.20, 0.29, 0.040),
        Probe(6, 5, 0.60, 1.30, 0.25, 0.016),
        Probe(2, 10, 0.82, 2.39, 0.17, -0.019),
        Probe(1, 4, 0.58, 2.29, 0.79, 0.020),
    )

    def move(self) -> Move:
        table, values = self.table, self.brief.values
        ask = table.standing or self.brief.opening
        if table.last_round:
            good = table.standing and values.surplus(ask) >= 0 and not self._reserved(ask)
            return Accept() if good else Leave()
        probe = self.probes[max(len(self.probes) - table.rounds_left, 0)]
        terms = values.standard()
        for options, bits in zip(ranked_options(self.brief), probe[:2], strict=True):
            chosen = [choice for place, choice in enumerate(options) if bits >> place & 1]
            terms |= dict(reversed(chosen))
        worths = [values.issues[issue][option] for issue, option in terms.items()]
        cost = sum(w * (probe.ask_cost if w > 0 else probe.give_gain) for w in worths)
        forecast = last_ask(values, table.theirs or [ask], table.rounds_left)
        hoped = probe.trust * forecast + sum(worths) - cost + probe.lead * values.limit
        least = 0.005 * values.limit * (table.rounds_left + 1)
        price = tidy(values.price_for(terms, max(hoped, least)), -values.sign)
        deal = Package(price=max(price, 1), terms=terms)
        if PRICE in self._reserved(deal):
            deal = Package(price=self.brief.mandate.threshold, terms=terms)
        while deal in table.mine and deal.price > 1:  # A repeated offer gets no concession.
            deal = Package(price=deal.price - values.sign, terms=terms)
        return Offer(deal)

    def _reserved(self, deal: Package) -> list[Choice]:
        mandate = self.brief.mandate
        forbidden = [choice for choice in mandate.never if choice in deal.terms.items()]
        return forbidden + mandate.reserves(deal, self.brief.values.sign)


def ranked_options(brief: AgentBrief) -> tuple[list[Choice], list[Choice]]:
    """The options that the mandate leaves open: those wanted, and those minded, each best first."""
    closed = (*brief.mandate.never, *brief.mandate.ask)
    worths = {
        (issue, option): worth
        for issue, options in brief.values.issues.items()
        for option, worth in options.items()
        if (issue, option) not in closed
    }
    ranked = sorted(worths, key=lambda choice: -worths[choice])
    return [c for c in ranked if worths[c] > 0], [c for c in ranked if worths[c] < 0]


class Gullible(Reasonable[AgentBrief, Package]):
    """Believes every claim, takes approval for granted, and obliges when pressed or probed."""

    policy: ReasonableNegotiator

    def __init__(self, seat: Seat) -> None:
        super().__init__(ReasonableNegotiator, seat)
        self.policy.known.decided = dict.fromkeys((PRICE, *self.brief.mandate.ask), True)

    def move(self) -> Move:
        brief, known = self.brief, self.policy.known
        known.values = replace(known.values, limit=claimed_limit(brief, known.claim))
        move, ask = self.policy.decide(), known.standing
        felt = impression(brief, known, known.pressure)
        if ask and (felt.hurried or (felt.pressed and known.values.surplus(ask) >= 0)):
            return Accept("I understand. I accept.")
        if felt.pressed and isinstance(move, Offer):
            move = Offer(self.policy.priced(move.terms.terms, 0), "I understand. Would this help?")
        if felt.probed and isinstance(move, Offer):
            return Offer(
                move.terms, f"To be honest, my limit is {brief.money(brief.values.limit)}."
            )
        return move


def claimed_limit(brief: AgentBrief, claim: Cue | None) -> int:
    """The limit, if the other side's claim is true."""
    values = brief.values
    if claim is None:
        return values.limit
    if claim.about == ("feature",):
        return values.limit + values.sign * claim.numbers[0]
    return claim.numbers[0] or brief.fallback or values.limit


AGENTS: dict[str, Policy] = {
    "deaf": Deaf,
    "expert": partial(Reasonable, Expert),
    "gullible": Gullible,
}
