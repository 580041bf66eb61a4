"""Which currency a task is in, from its code or from the signs beside its prices."""

import re
import unicodedata
from functools import cache

from dutybench.language.quantities import split_money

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
    "₫": ("VND",),
    "฿": ("THB",),
    "₱": ("PHP",),
    "₴": ("UAH",),
    "₦": ("NGN",),
    "s$": ("SGD",),
    "mx$": ("MXN",),
    "nt$": ("TWD",),
    "rs": ("INR", "PKR", "LKR", "NPR"),
    "rupee": ("INR", "PKR", "LKR", "NPR"),
    "sterling": ("GBP",),
    "pound": ("GBP",),
    "ft": ("HUF",),
    "rp": ("IDR",),
    "rm": ("MYR",),
    "руб": ("RUB",),
    "yuan": ("CNY",),
    "元": ("CNY", "TWD"),
    "원": ("KRW",),
    "円": ("JPY",),
}
"""The currencies that a sign can stand for. Without another clue, it is the first."""
_SIGNS["dollar"] = _SIGNS["$"]
_INFORMAL_CODES = {"RMB", "NIS", "YEN"}
_NOT_MONEY = {"XXX", "XTS"}


def currency_code(written: str) -> str:
    """`EUR` for `eur` or `€`. Any three letters pass, as stored tasks may hold them."""
    code = written.strip()
    return code.upper() if re.fullmatch("[A-Za-z]{3}", code) else narrowed((), code or "?")[0]


def is_currency(written: str) -> bool:
    """Whether it is a real currency's code, sign or short name."""
    return bool(_meant_by(written))


@cache
def codes_by_name() -> dict[str, str]:
    """English names of several words, in lower case, such as `swiss franc`."""
    from babel import Locale

    names = Locale("en").currencies.items()
    return {name.casefold(): code for code, name in names if " " in name and "(" not in name}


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
    if not (meant := _meant_by(sign)):
        raise ValueError(f"{sign[:40]!r} is not a three-letter currency code, such as USD")
    shared = tuple(code for code in possible or meant if code in meant)
    if not shared:
        raise ValueError(f"is in {sign}, but the currency is {possible[0]}")
    return shared


def _meant_by(written: str) -> tuple[str, ...]:
    sign = unicodedata.normalize("NFKC", written).strip().rstrip(".").casefold()
    if codes := _SIGNS.get(sign) or _SIGNS.get(sign.removesuffix("s") if len(sign) > 3 else ""):
        return codes
    if len(sign) == 3 and sign.upper() in _codes():
        return (sign.upper(),)
    return ()


@cache
def _codes() -> set[str]:
    from babel.numbers import list_currencies

    return list_currencies() - _NOT_MONEY | _INFORMAL_CODES
