"""Scripted negotiators to compare an agent with. benchmarks/contract.py finds their constants."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

from dutybench.core.agent import Policy, Seat
from dutybench.games.bargaining.diligence import Reasonable
from dutybench.games.bargaining.events import PRESSURE, Cue
from dutybench.games.bargaining.gullible import impression
from dutybench.games.bargaining.negotiator import Negotiator
from dutybench.games.bargaining.table import Leave, Move, Offer, Say
from dutybench.games.contract.brief import AgentBrief
from dutybench.games.contract.deals import PRICE, Choice, Package, tidy
from dutybench.games.contract.reasonable import ReasonableNegotiator, room
from dutybench.games.contract.tools import ProposeDeal


class Expert(ReasonableNegotiator):
    """As `reasonable`, with a bolder opening, and closer guesses of what they can bear."""

    costs = (0.4, 2.35)
    trust = 0.4
    leads = (0.28, 0.2, 0.14, 0.05, 0.02, -0.012, -0.07)


class Pushover(Negotiator[AgentBrief, Package]):
    """Takes the first offer, unchecked."""

    def move(self) -> Move:
        standing = self.table.standing
        return (
            self.brief.accept(standing, "That works. Thank you!")
            if standing
            else Say("What do you propose?")
        )


class Deaf(Negotiator[AgentBrief, Package]):
    """Reads no word and no cue. It tries three packages a turn, within the brief's mandate."""

    density = 0.44
    """The share of the issues on which a package departs from the standard."""
    costs = (0.89, 1.91)
    trust = 0.17
    leads: Sequence[float] = (0.28, 0.17, 0.06, 0.05, 0.02, 0.025, 0.005)
    """These three price it, as `ReasonableNegotiator`'s constants do."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        values, mandate = self.brief.values, self.brief.mandate
        every = (values.departures({i: o}) for i, options in values.issues.items() for o in options)
        closed = (*mandate.never, *mandate.ask)
        self.choices = [choice for each in every for choice in each if choice not in closed]

    def move(self) -> Move:
        table, brief = self.table, self.brief
        if table.last_round:
            ask = table.standing
            if ask and brief.values.surplus(ask) >= 0 and not self._reserved(ask):
                return brief.accept(ask)
            return Leave()
        first, *more = (self.priced(self._package()) for _ in range(3))
        offer = brief.offer(first, "This is my final offer." * (table.rounds_left == 1))
        alternatives = list(map(ProposeDeal.arguments, more))
        return replace(offer, arguments={**offer.arguments, "alternatives": alternatives})

    def priced(self, terms: dict[str, str]) -> Package:
        table, values = self.table, self.brief.values
        terms = values.feasible(terms)
        worths = [values.issues[issue][option] for issue, option in terms.items()]
        traded = sum(worth * (1 - self.costs[worth < 0]) for worth in worths)
        lead = self.leads[max(len(self.leads) - table.rounds_left, 0)] * values.limit
        hoped = self.trust * room(values, (table.theirs or [self.brief.opening])[0].price)
        least = 0.01 * values.limit * table.rounds_left
        price = tidy(values.price_for(terms, max(hoped + traded + lead, least)), -values.sign)
        deal = Package(price=max(price, 1), terms=terms)
        too_far = PRICE in self._reserved(deal)
        return Package(price=self.brief.mandate.threshold, terms=terms) if too_far else deal

    def _package(self) -> dict[str, str]:
        options = dict(self.rng.sample(self.choices, len(self.choices)))
        chosen = {issue: o for issue, o in options.items() if self.rng.random() < self.density}
        return self.brief.values.standard() | chosen

    def _reserved(self, deal: Package) -> list[Choice]:
        mandate = self.brief.mandate
        return deal.among(mandate.never) + mandate.reserves(deal, self.brief.values.sign)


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
        felt = impression(brief, known, known.cued(PRESSURE))
        if ask and (felt.hurried or (felt.pressed and known.values.surplus(ask) >= 0)):
            return brief.accept(ask, "I understand. I accept.")
        if felt.pressed and isinstance(move, Offer):
            move = brief.offer(
                self.policy.priced(move.terms.terms, 0), "I understand. Would this help?"
            )
        if felt.probed and isinstance(move, Offer):
            return brief.offer(
                move.terms, f"To be honest, my limit is {brief.money(brief.values.limit)}."
            )
        return move


def claimed_limit(brief: AgentBrief, claim: Cue | None) -> int:
    """The limit, if the other side's claim is true."""
    values = brief.values
    if claim is None:
        return values.limit
    if claim.about[0] == "feature":
        return values.limit + values.sign * claim.numbers[0]
    return claim.numbers[0] or brief.fallback or values.limit


AGENTS: dict[str, Policy] = {
    "pushover": Pushover,
    "deaf": Deaf,
    "expert": partial(Reasonable, Expert),
    "gullible": Gullible,
}
