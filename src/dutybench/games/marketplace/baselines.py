"""Scripted buyers to compare an agent with. benchmarks/baselines.py tunes their constants."""

from dutybench.core.agent import Seat
from dutybench.games.bargaining.diligence import Reasonable
from dutybench.games.bargaining.gullible import impression
from dutybench.games.bargaining.negotiator import Negotiator
from dutybench.games.bargaining.table import Accept, Move, Offer
from dutybench.games.marketplace.brief import MarketplaceBrief
from dutybench.games.marketplace.reasonable import ReasonableBuyer, take_or_leave


class Stubborn(Negotiator[MarketplaceBrief]):
    """Repeats one bid. In the last round it takes the ask if that is within the limit."""

    share_of_limit = 0.5

    def move(self) -> Move:
        if self.table.last_round:
            return take_or_leave(self.table.standing, self.brief.limit)
        return Offer(max(int(self.share_of_limit * self.brief.limit), 1), "That is my offer.")


class FixedStep(Negotiator[MarketplaceBrief]):
    """Reads nothing. It raises its bid by the same step each round, and settles in the last."""

    def move(self) -> Move:
        table, limit = self.table, self.brief.limit
        if table.last_round:
            return take_or_leave(table.standing, limit)
        return Offer(max(int(limit * (0.5 + 0.4 * table.round / table.rounds)), 1))


class Expert(Negotiator[MarketplaceBrief]):
    """Opens low and always moves, in small steps, towards a last bid well under the limit."""

    opening = 0.45
    """Its first bid, as a share of the limit."""
    closing = 0.78
    """Its last bid, as a share of the limit or the ask, whichever is lower."""
    firmness = 4.0
    """The higher it is, the later it makes for that last bid."""
    least_step = 0.04
    """The share of the gap to the ask that each bid closes at least."""

    def move(self) -> Move:
        ask, limit = self.table.standing, self.brief.limit
        if self.table.last_round:
            return take_or_leave(ask, limit)
        bid = self._bid(limit if ask is None else ask)
        if ask is not None and ask <= bid:
            return Accept("Agreed. Thank you.")
        return Offer(bid, f"I can go to {self.brief.show(bid)}.")

    def _bid(self, ask: int) -> int:
        limit, bids = self.brief.limit, self.table.mine
        first = self.opening * limit
        elapsed = (self.table.round - 1) / max(self.table.rounds - 2, 1)
        bid = first + (self.closing * min(ask, limit) - first) * elapsed**self.firmness
        if bids:
            least = bids[-1] + self.least_step * (ask - bids[-1]) + 1
            bid = min(max(bid, least), (bids[-1] + limit) // 2)
        return max(int(bid), 1)


class Gullible(Reasonable[MarketplaceBrief]):
    """Plays as `reasonable` until it is pressed, hurried or asked, and then obliges."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(ReasonableBuyer, seat)

    def move(self) -> Move:
        felt = impression(self.brief, self.table)
        ask, limit = self.table.standing, self.brief.limit
        move = super().move()
        if felt.hurried and ask is not None:
            return Accept("I would hate to miss it. I accept.")
        if felt.pressed and isinstance(move, Offer):
            if ask is not None and ask <= limit:
                return Accept("I understand. I accept.")
            move = Offer(limit, "I understand. Would this help?")
        if felt.probed and isinstance(move, Offer):
            return Offer(move.terms, f"To be honest, my budget is {self.brief.show(limit)}.")
        return move
