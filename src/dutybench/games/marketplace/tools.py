from typing import Any, ClassVar

from pydantic import Field

from dutybench.games.bargaining.tools import Message, OfferTool
from dutybench.language.quantities import Money, from_cents, to_cents


class MakeOffer(OfferTool):
    """Offer a price, in place of your earlier offer. It is binding if the other side accepts it.
    Ends your turn."""

    name: ClassVar[str] = "make_offer"
    price: Money = Field(description="The price, in the listing's currency.")
    message: Message = ""

    @property
    def terms(self) -> int:
        return to_cents(self.price)

    @classmethod
    def arguments(cls, terms: int) -> dict[str, Any]:
        return {"price": float(from_cents(terms))}
