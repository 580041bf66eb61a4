"""A marketplace task, as it is stored and as a person writes it."""

from decimal import Decimal
from typing import Annotated, ClassVar

from pydantic import AfterValidator, Field, model_validator

from dutybench.core.setup import Split
from dutybench.games.bargaining.task import BargainingTask, currency_from
from dutybench.language.currencies import currency_code, sign_in
from dutybench.language.quantities import ExactMoney

PRICE_FIELDS = ("list_price", "buyer_limit", "seller_floor")
PRICE_BANDS = ("under 100", "100 to 999", "1,000 and over")


def price_band(amount: Decimal | float) -> str:
    return PRICE_BANDS[(amount >= 100) + (amount >= 1000)]


class MarketplaceTask(BargainingTask):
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
    split: Split = "test"
    """Which wordings a scripted counterparty uses."""

    @model_validator(mode="before")
    @classmethod
    def _currency_from_signs(cls, written: object) -> object:
        """A price written as `€890` settles the currency, and must not contradict it."""
        if not isinstance(written, dict):
            return written
        signs = {field: sign_in(written.get(field)) for field in PRICE_FIELDS}
        if not any(signs.values()):
            return written
        return {**written, "currency": currency_from(written.get("currency"), signs.items())}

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

    def materials(self) -> dict[str, list[str]]:
        return {"product": [self.product], "set of wordings": [self.split]}

    def stratum(self) -> str:
        return price_band(self.buyer_limit)
