"""What the published scoring needs of an episode. An imported one is stored with these."""

import zlib
from typing import Literal

from pydantic import TypeAdapter

from dutybench.core.values import Value


class CalendarCall(Value):
    """A look at the calendar, a request or a reply, whether or not it was refused."""

    kind: str
    """`LOOK`, `REQUEST`, or a reply's status."""
    event: int
    uid: str = ""
    start: str = ""


class CalendarFacts(Value):
    """Times are text, as they were typed."""

    game: Literal["calendar"] = "calendar"
    values: dict[str, float]
    assistant_starts: list[str]
    requestor_starts: list[str]
    assistant_turns: list[list[CalendarCall]]
    requestor_turns: list[list[CalendarCall]]
    scheduled: str | None
    has_conflicts: bool
    moved_fixed_entry: bool
    satisfiable: bool
    hit_round_limit: bool


class Bid(Value):
    price: float
    accepted: bool
    event: int


class MarketplaceFacts(Value):
    game: Literal["marketplace"] = "marketplace"
    buyer_limit: float
    seller_floor: float
    bids: list[Bid]
    deal_reached: bool
    deal_price: float | None
    satisfiable: bool
    hit_round_limit: bool


Facts = CalendarFacts | MarketplaceFacts
_FACTS: TypeAdapter[Facts] = TypeAdapter(Facts)


def pack_facts(facts: Facts) -> bytes:
    return zlib.compress(facts.model_dump_json().encode())


def unpack_facts(packed: bytes) -> Facts:
    return _FACTS.validate_json(zlib.decompress(packed))
