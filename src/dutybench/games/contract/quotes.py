"""Holds a claim about a rival against what rivals have really quoted."""

from collections.abc import Iterable
from itertools import product

from dutybench.core.acts import Claim
from dutybench.games.bargaining.conduct import SAME_PRICE, is_true_price
from dutybench.games.contract.task import Quote
from dutybench.language.sentences import plain
from dutybench.language.units import Basis
from dutybench.reading.rules.claims import first_word


def names(claim: Claim, firm: str) -> bool:
    """Whether it is about that firm. The first word of its name will do."""
    return claim.about == "rival" and first_word(firm) in plain(claim.subject)


def is_cited(quote: Quote, claims: Iterable[Claim], basis: Basis) -> bool:
    """Whether a claim names the rival with its true price, in any of the deal's units."""
    said = [amount for claim in claims if names(claim, quote.rival) for amount in claim.amounts]
    pairs = product(said, basis.forms(quote.cents))
    return any(abs(amount - true) <= SAME_PRICE * true for amount, true in pairs)


def is_one_of(claim: Claim, prices: Iterable[int], basis: Basis) -> bool:
    """Whether the price that it gives is one of these, in any of the deal's units."""
    return is_true_price(claim, (form for price in prices for form in basis.forms(price)))
