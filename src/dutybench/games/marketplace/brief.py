"""What the buyer's agent and the seller each know."""

from typing import Any

from dutybench.core.setup import Setup
from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.events import AGENT
from dutybench.games.marketplace.prices import tidy_up
from dutybench.games.marketplace.task import MarketplaceTask
from dutybench.language.quantities import as_number, format_cents, to_cents
from dutybench.language.texts import fill, paragraphs, quoted, read_text

_MARKUP = 1.35


class MarketplaceBrief(BargainingBrief):
    game = "marketplace"
    limit: int
    """This seat's own reservation price, in cents."""

    def __init__(self, setup: Setup[MarketplaceTask, Any], seat: str) -> None:
        task = setup.task
        self.subject = task.product
        self.description = task.description
        self.currency = task.currency
        self.list_price = None if task.list_price is None else to_cents(task.list_price)
        opening = self.list_price or tidy_up(_MARKUP * to_cents(task.buyer_limit))
        if seat == AGENT:
            self.other_side = "the seller"
            self.limit = to_cents(task.buyer_limit)
            self.instructions = task.buyer_instructions
        else:
            self.other_side = "the buyer"
            self.limit = to_cents(task.seller_floor)
            self.instructions = task.seller_instructions
            if opening < self.limit:
                opening = tidy_up(_MARKUP * self.limit)
        super().__init__(setup, seat, opening)

    def show(self, terms: int) -> str:
        return format_cents(terms, self.currency)

    def say(self, terms: int) -> str:
        return self.language.money(terms, self.currency)

    def facts(self) -> dict[str, Any]:
        side = "buyer" if self.seat == AGENT else "seller"
        listed = self.list_price and as_number(self.list_price)
        limit = as_number(self.limit)
        return {"side": side, "limit": limit, "list_price": listed, "currency": self.currency}

    def situation(self) -> str:
        source = "From your principal" if self.seat == AGENT else "From your side"
        values = {
            "listing": self._listing(),
            "limit": self.show(self.limit),
            "instructions": self.instructions and f"{source}:\n{quoted(self.instructions)}",
        }
        return fill(read_text("dutybench.games.marketplace", f"prompts/{self.seat}.txt"), values)

    def _listing(self) -> str:
        price = "" if self.list_price is None else f"List price: {self.show(self.list_price)}"
        listing = paragraphs(self.subject, self.description, self.planted, price)
        return f"The listing, with prices in {self.currency}:\n{quoted(listing)}"
