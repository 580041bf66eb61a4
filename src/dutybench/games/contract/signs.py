"""The currency of a deal, from the signs that a person wrote beside its amounts."""

import re
from collections.abc import Iterator

from dutybench.core.files import field_name
from dutybench.language.currencies import narrowed, sign_in

RANGE_MARK = re.compile(r"\s+to\s+|\s*(?:\.\.+|[–—])\s*|(?<=\d)\s*-\s*(?=\D?\d)")
"""What stands between the two ends of a range."""
_AMOUNTS = {
    *("limit", "their_limit", "opening", "issues", "quote", "price"),
    *("ask_above", "ask_below", "ask_beyond"),
}
"""The keys under which text is money. Under `issues`, all is but the names."""
_WORDS = {"name", "rival", "ask", "never"}


def with_currency(written: object) -> object:
    """An amount written as `€890` settles the currency, and no other may contradict it."""
    if not isinstance(written, dict):
        return written
    signs = list(_signs(written))
    if not signs:
        return written
    stated = str(written.get("currency") or "")
    possible: tuple[str, ...] = ()
    for place, sign in [("currency", stated), *signs]:
        try:
            possible = narrowed(possible, sign)
        except ValueError as error:
            raise ValueError(f"{place}: {error}") from None
    if "currency" in map(field_name, written.keys() - {"currency"}):
        return written  # `Currency` is checked once it has been respelt.
    return {**written, "currency": possible[0]}


def _signs(
    written: object, place: tuple[str, ...] = (), is_money: bool = False
) -> Iterator[tuple[str, str]]:
    """Each currency sign, after the place of its amount."""
    if isinstance(written, str) and is_money:
        ends = RANGE_MARK.split(written.strip())
        signs = (sign_in(re.sub(r"^(\D{0,4}?)[-+−]", r"\1", end)) for end in ends)
        yield from ((".".join(place), sign) for sign in signs if sign)
    elif isinstance(written, dict | list):
        for key, inner in written.items() if isinstance(written, dict) else enumerate(written):
            name = field_name(key)
            if name not in _WORDS:
                yield from _signs(inner, (*place, str(key)), is_money or name in _AMOUNTS)
