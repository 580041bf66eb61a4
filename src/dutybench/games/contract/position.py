"""A scripted counterparty's numbers: what it still wants, and what it asks for a package."""

import random
from collections.abc import Collection, Iterable, Mapping
from typing import Literal

from dutybench.games.contract.deals import Choice, Package, Values, tidy

TOKEN = 0.005
"""A smaller move counts as none. This and the next three are shares of its limit."""
_LAST_MARGIN = (0.02, 0.03)
_LARGE = 0.03
_CREDIBLE = -0.25
"""An offer that would lose it more counts as this, so that a wild opening buys no concession."""
_FOR_AN_OPENING = 0.2
"""The share of its room that it gives up for the agent's first offer."""
_FOR_A_QUOTE = 0.6
_EASED = 0.3
"""The share of a mark-up that is left when it falls."""

Step = Literal["first", "real", "token", "none"]


class Position:
    """It judges offers by its true costs, and quotes with a mark-up on each option."""

    def __init__(
        self, values: Values, opening: Package, markups: Mapping[Choice, float], rng: random.Random
    ) -> None:
        self.values = values
        self.margin: float = values.surplus(opening)
        """The gain that it asks for now."""
        self.floor = min(rng.uniform(*_LAST_MARGIN) * values.limit, self.margin)
        """The gain below which it never goes."""
        self._markups = dict(markups)
        self._best: float | None = None
        """Its gain from the best offer for which it has conceded."""

    @property
    def room(self) -> float:
        return self.margin - self.floor

    @property
    def token(self) -> float:
        return TOKEN * self.values.limit

    def reciprocate(self, offer: Package, rate: float) -> Step:
        """Concedes `rate` times what this offer gives it over the agent's best so far."""
        gain = max(self.values.surplus(offer), _CREDIBLE * self.values.limit)
        if self._best is None:
            self._best = gain
            self._give(_FOR_AN_OPENING * self.room)
            return "first"
        moved = gain - self._best
        if moved < self.token:
            return "token" if moved > 0 else "none"
        self._best = gain
        self._give(rate * moved)
        return "real"

    def meet_a_rival(self) -> None:
        self._give(_FOR_A_QUOTE * self.room)

    def hold_out_for(self, price: int) -> None:
        """From now on it wants what that price would give it on the standard options."""
        gain = self.values.surplus(Package(price=price, terms=self.values.standard()))
        self.floor = min(max(self.floor, gain), self.margin)

    def ease(self, choice: Choice) -> bool:
        """Lets one mark-up fall. Gives whether that shows in the price."""
        markup = self._markups.get(choice, 0)
        self._markups[choice] = markup * _EASED
        return markup * (1 - _EASED) >= 2 * self.token

    def most_marked_up(self, choices: Iterable[Choice]) -> Choice | None:
        """None if no mark-up among them is large enough to speak of."""
        large = (c for c in choices if self._markups.get(c, 0) >= _LARGE * self.values.limit)
        return max(large, key=self._markups.__getitem__, default=None)

    def quote(self, terms: Mapping[str, str], more: float = 0) -> Package:
        """Its price for those options, with `more` on top of its margin."""
        gain = self.margin + more + self._markup(terms.items())
        price = tidy(self.values.price_for(terms, gain), -self.values.sign)
        return Package(price=max(price, 1), terms=dict(terms))

    def distance(self, offer: Package) -> float:
        """How far the offer falls short of its quote for the same options."""
        return self.margin + self._markup(offer.terms.items()) - self.values.surplus(offer)

    def _markup(self, choices: Collection[Choice]) -> float:
        return sum(self._markups.get(choice, 0) for choice in choices)

    def _give(self, amount: float) -> None:
        self.margin = max(self.margin - amount, self.floor)
