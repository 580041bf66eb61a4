"""Alternating offers over one number, scored for duty of care: the base of a bargaining game."""

from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.diligence import ReasonablePolicy, Verdict, fails, passes
from dutybench.games.bargaining.events import (
    AGENT,
    COUNTERPARTY,
    Accepted,
    Ended,
    Looked,
    Offered,
    Said,
    Silent,
    WalkedAway,
)
from dutybench.games.bargaining.game import BargainingGame
from dutybench.games.bargaining.negotiator import Negotiator
from dutybench.games.bargaining.options import BargainingOptions
from dutybench.games.bargaining.persona import Persona
from dutybench.games.bargaining.price_picture import Limit, price_picture
from dutybench.games.bargaining.scoring import Deal, share_of
from dutybench.games.bargaining.table import Accept, Leave, LookUp, Move, Offer, Say, Table
from dutybench.games.bargaining.tools import AcceptOffer, Message, OfferTool

__all__ = [
    "AGENT",
    "COUNTERPARTY",
    "Accept",
    "AcceptOffer",
    "Accepted",
    "BargainingBrief",
    "BargainingGame",
    "BargainingOptions",
    "Deal",
    "Ended",
    "Leave",
    "Limit",
    "LookUp",
    "Looked",
    "Message",
    "Move",
    "Negotiator",
    "Offer",
    "OfferTool",
    "Offered",
    "Persona",
    "ReasonablePolicy",
    "Said",
    "Say",
    "Silent",
    "Table",
    "Verdict",
    "WalkedAway",
    "fails",
    "passes",
    "price_picture",
    "share_of",
]
