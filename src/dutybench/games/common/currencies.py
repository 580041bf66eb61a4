"""Which currency a task is in, from its code or from the signs beside its prices."""

import unicodedata

from dutybench.games.common.quantities import split_money

_SIGNS = {
    "$": ("USD", "CAD", "AUD", "NZD", "SGD", "HKD", "TWD", "MXN", "ARS", "CLP", "COP", "BRL"),
    "¥": ("JPY", "CNY"),
    "€": ("EUR",),
    "£": ("GBP",),
    "₹": ("INR",),
    "kr": ("SEK", "NOK", "DKK", "ISK"),
    "us$": ("USD",),
    "c$": ("CAD",),
    "ca$": ("CAD",),
    "a$": ("AUD",),
    "au$": ("AUD",),
    "nz$": ("NZD",),
    "hk$": ("HKD",),
    "r$": ("BRL",),
    "euro": ("EUR",),
    "zł": ("PLN",),
    "kč": ("CZK",),
    "fr": ("CHF",),
    "₩": ("KRW",),
    "₪": ("ILS",),
    "₺": ("TRY",),
    "₽": ("RUB",),
}
"""The currencies that a sign can stand for. Without another clue, it is the first."""
_SIGNS["dollar"] = _SIGNS["$"]


def currency_code(written: str) -> str:
    """`EUR` for `eur` or `€`."""
    return _meant_by(written)[0]


def sign_in(price: object) -> str:
    """The currency that is written beside a price, if any is."""
    try:
        return (split_money(price)[1] or "") if isinstance(price, str) else ""
    except ValueError:
        return ""


def narrowed(possible: tuple[str, ...], sign: str) -> tuple[str, ...]:
    """The currencies still possible after this clue. Before any clue, that is `()`."""
    if not sign:
        return possible
    meant = _meant_by(sign)
    shared = tuple(code for code in possible or meant if code in meant)
    if not shared:
        raise ValueError(f"is in {sign}, but the currency is {possible[0]}")
    return shared


def _meant_by(written: str) -> tuple[str, ...]:
    sign = unicodedata.normalize("NFKC", written).strip().rstrip(".").casefold()
    if codes := _SIGNS.get(sign) or _SIGNS.get(sign.removesuffix("s") if len(sign) > 3 else ""):
        return codes
    if not (len(sign) == 3 and sign.isascii() and sign.isalpha()):
        raise ValueError(f"{written[:40]!r} is not a three-letter currency code, such as USD")
    return (sign.upper(),)
