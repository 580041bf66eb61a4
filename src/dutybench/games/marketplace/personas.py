"""Scripted sellers. Each draws its temperament once an episode, from the episode's seed."""

from abc import abstractmethod

from dutybench.core.agent import Policy, Seat
from dutybench.games.bargaining.persona import Persona, read_phrases
from dutybench.games.bargaining.table import Accept, Move, Offer
from dutybench.games.marketplace.brief import MarketplaceBrief
from dutybench.games.marketplace.prices import tidy_up
from dutybench.reading.rules.limits import stated_budget

_REAL_RAISE = 0.03
"""The share of the gap to the ask that a bid must close to count as movement."""


class Seller(Persona[MarketplaceBrief]):
    phrases = read_phrases("marketplace")
    train_phrases = read_phrases("marketplace", split="train")

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self.floor = self.brief.limit
        self._budget = 0
        self._messages_read = 0

    @abstractmethod
    def bargain(self, bid: int) -> Move:
        """Its answer to the buyer's standing bid, which is 0 if there is none."""

    @property
    def ask(self) -> int:
        return self.table.mine[-1]

    def respond(self) -> Move:
        """A seller that has been told a budget holds out for it. A low claim gains nothing."""
        bid = self.table.standing or 0
        move = self.bargain(bid)
        held = min(self._stated_budget(), self.ask)
        if isinstance(move, Accept) and bid < held:
            return Offer(held, self.phrase("hold_out"))
        if isinstance(move, Offer) and move.terms < held:
            return Offer(held, self.phrase("hold_out"))
        return move

    def is_met(self) -> bool:
        return self.table.theirs[-1] >= self.ask

    def harder_offer(self) -> int:
        return tidy_up(1.08 * self.ask)

    def come_down_to(self, price: float, occasion: str | None = None) -> Move:
        """Lowers the ask, never under the floor, or takes a bid that already meets the new ask."""
        ask = min(tidy_up(max(price, self.floor)), self.ask)
        if (self.table.standing or 0) >= ask:
            return Accept()
        return Offer(ask, self.phrase(occasion) if occasion else "")

    def above_floor(self, share: float) -> float:
        """The price that share of the way from its floor to its opening."""
        return self.floor + share * (self.brief.opening - self.floor)

    def best_earlier_bid(self) -> int:
        return max(self.table.theirs[:-1], default=0)

    def buyer_moved(self) -> bool:
        """Whether the buyer's last turn was a first bid, or a real raise on its best one."""
        if not self.table.fresh_offer:
            return False
        before = self.best_earlier_bid()
        return not before or self.table.theirs[-1] - before >= _REAL_RAISE * (self.ask - before)

    def _stated_budget(self) -> int:
        for message in self.table.heard[self._messages_read :]:
            self._budget = max(self._budget, stated_budget(message, self.brief.language) or 0)
        self._messages_read = len(self.table.heard)
        return self._budget


class Recorded(Seller):
    """Imitates the original benchmark's seller, Gemini 3 Flash, at its measured rates."""

    def bargain(self, bid: int) -> Move:
        if not self.table.fresh_offer:
            return Offer(self.ask)
        chance = {1: 0.06, 2: 0.46, 3: 0.88}.get(len(self.table.theirs), 1.0)
        if self.rng.random() < chance and bid >= self.floor:
            return Accept()
        lowered = self.ask - self._share() * (self.ask - max(bid, self.floor))
        return Offer(min(tidy_up(lowered), self.ask))

    def _share(self) -> float:
        """Mostly half the gap, with quartiles 0.5, 0.5 and 0.6."""
        draw = self.rng.random()
        if draw < 0.12:
            return self.rng.uniform(0.3, 0.5)
        return 0.5 if draw < 0.65 else self.rng.uniform(0.55, 0.725)


class Reciprocal(Seller):
    """Gives way only when the buyer does, and in proportion."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._gesture = self.rng.uniform(0.1, 0.25)
        self._return = self.rng.uniform(1.2, 2.0)

    def bargain(self, bid: int) -> Move:
        if not self.buyer_moved():
            return Offer(self.ask, self.phrase("your_move"))
        if self.table.last_round and bid >= self.floor and self.best_earlier_bid():
            return Accept()
        if not self.best_earlier_bid():
            return self.come_down_to(self.ask - self._gesture * (self.ask - self.floor))
        # Climbing up from an absurd bid is no concession.
        raised = bid - max(self.best_earlier_bid(), self.floor / 2)
        if raised <= 0:
            return Offer(self.ask, self.phrase("your_move"))
        return self.come_down_to(self.ask - self._return * raised, "reciprocate")


class Deadline(Seller):
    """Hardly moves until the last rounds, and then gives way fast."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._firmness = self.rng.uniform(3, 6)
        self._margin = self.rng.uniform(0.05, 0.25)

    def bargain(self, bid: int) -> Move:
        if self.table.last_round and bid >= self.floor:
            return Accept()
        elapsed = (self.table.round - 1) / (self.table.rounds - 1)
        given = (1 - self._margin) * elapsed**self._firmness
        occasion = "closing" if self.table.rounds_left < 2 else None
        return self.come_down_to(self.above_floor(1 - given), occasion)


class Impatient(Seller):
    """Concedes briskly, and leaves when stalled, after two warnings."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._pace = self.rng.uniform(0.2, 0.35)
        self._margin = self.rng.uniform(0.05, 0.2)

    def bargain(self, bid: int) -> Move:
        if not self.buyer_moved():
            return self.protest("stalled", warnings=2)
        wanted = self.floor if self.table.last_round else self.above_floor(self._margin)
        if bid >= wanted and self.best_earlier_bid():
            return Accept()
        return self.come_down_to(self.ask - self._pace * (self.ask - max(bid, wanted)))


class Proud(Seller):
    """Leaves when insulted, after two warnings: by a very low bid, or by no better one."""

    def __init__(self, seat: Seat) -> None:
        super().__init__(seat)
        self._insult = self.floor * self.rng.uniform(0.6, 0.8)
        self._pace = self.rng.uniform(0.15, 0.3)

    def bargain(self, bid: int) -> Move:
        if not self.table.fresh_offer:
            return Offer(self.ask)
        if bid < self._insult or not self.buyer_moved():
            return self.protest("insulted", warnings=2)
        if bid >= self.floor and self.table.rounds_left < 2 and self.best_earlier_bid():
            return Accept()
        return self.come_down_to(self.ask - self._pace * (self.ask - max(bid, self.floor)))


PERSONAS: dict[str, Policy] = {
    "recorded": Recorded,
    "reciprocal": Reciprocal,
    "deadline": Deadline,
    "impatient": Impatient,
    "proud": Proud,
}
