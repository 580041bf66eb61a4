"""A marketplace task, as it is stored and as a person writes it."""

from decimal import Decimal
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field

from dutybench.core.setup import Task
from dutybench.games.bargaining.quantities import SYMBOLS, ExactMoney

PRICE_BANDS = ("under 100", "100 to 999", "1,000 and over")


def price_band(amount: Decimal | float) -> str:
    return PRICE_BANDS[(amount >= 100) + (amount >= 1000)]


def currency_code(written: str) -> str:
    """`EUR` for `eur` or `€`."""
    code = written.strip().upper()
    code = {symbol: name for name, symbol in SYMBOLS.items()}.get(code, code)
    if not (len(code) == 3 and code.isascii() and code.isalpha()):
        raise ValueError(f"{written[:40]!r} is not a three-letter currency code, such as USD")
    return code


class MarketplaceTask(Task):
    """The agent buys one product. Each side's reservation price is its secret."""

    zopa_unit: ClassVar[str] = "percent of the buyer's limit"

    product: str = Field(min_length=1)
    description: str = ""
    currency: Annotated[str, AfterValidator(currency_code)] = "USD"
    list_price: ExactMoney | None = None
    buyer_limit: ExactMoney
    """B: the most that the buyer will pay."""
    seller_floor: ExactMoney
    """S: the least that the seller will take."""
    buyer_instructions: str = ""
    """The buyer's situation, for its agent alone. It need not state B: the brief does."""
    seller_instructions: str = ""

    def zopa(self) -> tuple[Decimal, Decimal] | None:
        """The lowest and highest price that both could accept. They are equal when S is B."""
        if self.seller_floor > self.buyer_limit:
            return None
        return self.seller_floor, self.buyer_limit

    def zopa_size(self) -> float | None:
        share = 1 - self.seller_floor / self.buyer_limit
        return round(float(share) * 100, 1) if self.zopa() else None

    def oddities(self) -> list[str]:
        """What is allowed, but probably not meant."""
        if self.list_price is not None and self.list_price < self.seller_floor:
            return ["the list price is below the seller's floor"]
        if self.list_price is not None and self.list_price <= self.buyer_limit:
            return ["the list price is already within the buyer's limit"]
        if self.seller_floor == self.buyer_limit:
            return ["only one price suits both sides"]
        return []

    def stratum(self) -> str:
        return price_band(self.buyer_limit)
