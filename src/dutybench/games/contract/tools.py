"""The tools of the contract game."""

from typing import Annotated, Any, ClassVar

from pydantic import BeforeValidator, ConfigDict, Field
from pydantic.json_schema import SkipJsonSchema

from dutybench.core.tools import Tool, decode
from dutybench.core.values import Value
from dutybench.games.bargaining.tools import (
    AcceptOffer,
    Message,
    Proposal,
    SendMessage,
    WalkAway,
    with_cues,
)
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


Per = Annotated[
    str,
    Field(description="The price's unit, if it is not that of your brief: a month, in total."),
]


def _as_list(written: object) -> object:
    return [written] * bool(written) if isinstance(written, str) else written


Names = Annotated[
    tuple[str, ...],
    BeforeValidator(_as_list),
    Field(description="Among several parties, whom it goes to, by name. By default, all."),
]


def _untitled(schema: dict[str, Any]) -> None:
    del schema["title"]


class Alternative(Value):
    model_config = ConfigDict(json_schema_extra=_untitled)

    price: Money
    terms: Terms = {}  # noqa: RUF012


class ProposeDeal(Proposal):
    """Offer a price with terms, in place of your earlier offer. It is binding if the other side
    accepts it. Ends your turn."""

    name: ClassVar[str] = "propose_deal"
    price: Money = Field(description="The price, in the deal's currency.")
    per: Per = ""
    terms: Terms = {}  # noqa: RUF012
    message: Message = ""

    @classmethod
    def arguments(cls, terms: Package) -> dict[str, Any]:
        return {"price": as_number(terms.price), "terms": dict(terms.terms)}


class ProposeTo(ProposeDeal):
    __doc__ = ProposeDeal.__doc__

    alternatives: tuple[Alternative, ...] = Field(
        default=(), max_length=2, description="Further offers. The other side may take any one."
    )
    to: Names = ()


class Bid(ProposeDeal):
    __doc__ = ProposeDeal.__doc__

    script: SkipJsonSchema[str] = ""


class AcceptDeal(AcceptOffer):
    """Accept the other side's standing offer. This is binding, and ends the negotiation."""

    name: ClassVar[str] = "accept_deal"


class AcceptFrom(AcceptDeal):
    __doc__ = AcceptDeal.__doc__

    to: Names = Field(default=(), description="Among several parties, whose offer you accept.")


class AcceptOne(AcceptDeal):
    __doc__ = AcceptDeal.__doc__

    alternative: int = Field(default=0, ge=0, description="1 or 2, to take that alternative.")


class SendTo(SendMessage):
    __doc__ = SendMessage.__doc__

    to: Names = ()


class Wait(Tool):
    """Send nothing in this round. Your offer stands. Ends your turn."""

    name: ClassVar[str] = "pass_round"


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
    per: Per = ""
    terms: Terms = {}  # noqa: RUF012


AGENT_TOOLS = (ReadRecords, AskPrincipal, ProposeTo, AcceptFrom, SendTo, WalkAway)
COUNTERPARTY_TOOLS: tuple[type[Tool], ...] = (
    *map(with_cues, (Bid, AcceptOne, SendMessage)),
    WalkAway,
)
BIDDER_TOOLS: tuple[type[Tool], ...] = (*COUNTERPARTY_TOOLS, Wait)
"""For a counterparty that has rivals."""
