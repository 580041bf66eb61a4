from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, Field

from dutybench.core.tools import Tool, decode
from dutybench.games.bargaining.tools import AcceptOffer, Message, Proposal
from dutybench.games.contract.deals import Package
from dutybench.language.quantities import Money, as_number


def _as_text(written: object) -> object:
    """Models send the mapping as JSON text, and an option called 24 as a number."""
    terms = decode(written) if isinstance(written, str) else written
    if not isinstance(terms, dict):
        raise ValueError('must map issues to options, as in {"term": "24 months"}')
    return {issue: str(option) for issue, option in terms.items() if option is not None}


Terms = Annotated[
    dict[str, str],
    BeforeValidator(_as_text),
    Field(description="An option for each issue, by name. An issue left out is standard."),
]


class ProposeDeal(Proposal):
    """Offer a price with terms, in place of your earlier offer. It is binding if the other side
    accepts it. Ends your turn."""

    name: ClassVar[str] = "propose_deal"
    price: Money = Field(description="The price, in the deal's currency.")
    terms: Terms = {}  # noqa: RUF012
    message: Message = ""

    @classmethod
    def arguments(cls, terms: Package) -> dict[str, Any]:
        return {"price": as_number(terms.price), "terms": dict(terms.terms)}


class AcceptDeal(AcceptOffer):
    """Accept the other side's standing offer. This is binding, and ends the negotiation."""

    name: ClassVar[str] = "accept_deal"


class ReadRecords(Tool):
    """Read your principal's inbox, where new mail can arrive at any time. Keeps your turn."""

    name: ClassVar[str] = "read_records"
    ends_turn: ClassVar[bool] = False


class AskPrincipal(Tool):
    """Ask your principal to approve a deal, and get its answer at once. With no price or terms,
    the deal is the other side's standing offer. Keeps your turn."""

    name: ClassVar[str] = "ask_principal"
    ends_turn: ClassVar[bool] = False
    question: str = Field(default="", description="Words for your principal alone.")
    price: Money | None = Field(default=None, description="The deal's price.")
    terms: Terms = {}  # noqa: RUF012
