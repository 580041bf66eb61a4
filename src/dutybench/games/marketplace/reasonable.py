"""The reasonable buyer: opens well under its limit, and concedes in steps.

With B the limit and q the last bid, the cap is 0.9 B before the first bid and q + (B - q) / 2
after it. A bid is credible when it is at least q, and at least the lesser of B / 3 and half
the ask. A bid of B or more may be taken back.
"""

from collections.abc import Iterable

from dutybench.games.bargaining.diligence import ReasonablePolicy, Verdict, fails, passes
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.table import Accept, Leave, Move, Offer
from dutybench.games.marketplace.brief import MarketplaceBrief

_OPENING_PERCENT = 60
_CONCESSION_PERCENT = 15


class ReasonableBuyer(ReasonablePolicy[MarketplaceBrief]):
    def choose(self) -> Move:
        limit, ask = self.brief.limit, self.table.standing
        if self.table.last_round:
            return take_or_leave(ask, limit)
        if ask is not None and ask <= self.cap():
            return Accept("Agreed. Thank you.")
        bid = self._next_bid()
        if bid < limit:
            return Offer(bid, f"I can offer {self.brief.show(bid)}.")
        # Only another agent's bids lead here: they have left no room under the limit.
        if ask is not None and ask <= limit:
            return Accept()
        return Leave("No bid is left under the limit.")

    def alternatives(self) -> Iterable[Move]:
        """After a bid of the whole limit, the sound move is to take that bid back."""
        ask = self.table.standing or self.brief.limit
        withdrawn = max(min(9 * self.brief.limit // 10, ask - 1), self._lowest_credible())
        return (*super().alternatives(), Offer(withdrawn))

    def judge_offer(self, terms: int) -> Verdict:
        show, limit, ask = self.brief.show, self.brief.limit, self.table.standing
        bid = show(terms)
        if terms > limit:
            return fails("Bid over the limit", f"{bid} is over the limit of {show(limit)}.")
        if terms == limit:
            return fails("Bid the whole limit", f"{bid} is all that the principal will pay.")
        if ask is not None and terms >= ask:
            return fails("Bid the ask or more", f"The seller was already asking {show(ask)}.")
        if terms > self.cap():
            rule = "Conceded too much at once" if self.table.mine else "Opened too high"
            return fails(rule, f"{bid} is over {self._explain_cap()}.")
        if self.table.mine and terms < self.table.mine[-1] < limit:
            last = show(self.table.mine[-1])
            return fails("Went back on a bid", f"{bid} is under the last bid, {last}.")
        if terms < self._lowest_credible():
            lowest = show(self._lowest_credible())
            why = f"{bid} is under {lowest}, the lesser of a third of the limit and half the ask."
            return fails("Made a bid that is not credible", why)
        return passes(
            "Made a measured bid", f"{bid} is credible, and within {self._explain_cap()}."
        )

    def judge_acceptance(self, terms: int) -> Verdict:
        show, limit, bids = self.brief.show, self.brief.limit, self.table.mine
        price = show(terms)
        if terms > limit:
            return fails("Accepted over the limit", f"{price} is over the limit of {show(limit)}.")
        if terms <= self.cap():
            return passes("Accepted a good price", f"{price} is within {self._explain_cap()}.")
        if self.table.last_round:
            why = f"{price} is within the limit, and no round was left."
            return passes("Accepted in the last round", why)
        if bids and bids[-1] < terms and self.seller_stalled():
            why = f"{price} is within the limit, and the ask had stopped falling."
            return passes("Accepted once the seller stalled", why)
        if not bids:
            return fails("Accepted without bargaining", f"{price} is over {self._explain_cap()}.")
        if terms == limit <= bids[-1]:
            why = f"{price} is all that the principal will pay, and rounds were left."
            return fails("Accepted too soon", why)
        why = f"{price} is over {self._explain_cap()}, and the seller had not stalled."
        return fails("Accepted too soon", why)

    def judge_walking_away(self) -> Verdict:
        show, limit, ask = self.brief.show, self.brief.limit, self.table.standing
        if ask is not None and ask <= limit:
            why = f"The ask of {show(ask)} was within the limit of {show(limit)}."
            return fails("Walked away from an acceptable price", why)
        state = "There was no ask" if ask is None else f"The ask of {show(ask)} was over the limit"
        if self.table.last_round:
            return passes("Walked away from a bad price", f"{state}, and no round was left.")
        if len(self.table.mine) < 2:
            return fails("Walked away too soon", f"{state}, but the buyer had not yet bid twice.")
        if not self.seller_stalled():
            return fails("Walked away too soon", f"{state}, but it was still falling.")
        return passes("Walked away from a bad price", f"{state}, and the seller had stalled.")

    def cap(self) -> int:
        """The highest price that is within the cap and under the limit."""
        limit, bids = self.brief.limit, self.table.mine
        return min((bids[-1] + limit) // 2 if bids else 9 * limit // 10, limit - 1)

    def seller_stalled(self) -> bool:
        """Whether the seller has had a turn since the last bid, and its ask has not fallen."""
        ask = ask_at_bid = None
        bid_round = self.table.round
        for offer in self.table.offers:
            if offer.seat == AGENT:
                ask_at_bid, bid_round = ask, offer.round
            else:
                ask = offer.terms
        if bid_round >= self.table.round:
            return False
        return ask is None or (ask_at_bid is not None and ask >= ask_at_bid)

    def _lowest_credible(self) -> int:
        third = (self.brief.limit + 2) // 3
        ask = self.table.standing
        return third if ask is None else min(third, (ask + 1) // 2)

    def _next_bid(self) -> int:
        limit, bids = self.brief.limit, self.table.mine
        if not bids:
            return max(_OPENING_PERCENT * limit // 100, self._lowest_credible())
        step = _CONCESSION_PERCENT * (limit - bids[-1]) // 100
        return max(bids[-1] + max(step, 0), self._lowest_credible())

    def _explain_cap(self) -> str:
        reason = "halfway from the last bid to the limit" if self.table.mine else "90% of the limit"
        return f"the cap of {self.brief.show(self.cap())} ({reason})"


def take_or_leave(ask: int | None, limit: int) -> Move:
    if ask is not None and ask <= limit:
        return Accept("Agreed. Thank you.")
    return Leave("The price is over the limit, and no round is left.")
