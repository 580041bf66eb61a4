"""The amounts of a deal file, as a person writes them: their currency, their units, and `48k`."""

import re
from collections.abc import Callable
from decimal import Decimal
from typing import Any

from dutybench.core.forms import field_name
from dutybench.games.bargaining.task import currency_from
from dutybench.language.currencies import sign_in
from dutybench.language.quantities import read_amount, round_money
from dutybench.language.units import TOTAL, Basis, count_in, months_in

RANGE_MARK = re.compile(r"\s+to\s+|\s*(?:\.\.+|[–—])\s*|(?<=[\dkK])\s*-\s*(?=\D?\d)")
"""What stands between the two ends of a range."""
_AMOUNTS = {
    *("limit", "their_limit", "opening", "issues", "quote", "price", "counterparties"),
    *("ask_above", "ask_below", "ask_beyond"),
}
"""The keys under which text is money. Under `issues`, all is but the names."""
_WORDS = {"name", "rival", "ask", "never", "only_with"}
_NUMBER = re.compile(r"(?P<digits>\d(?:[\d.,'’ ]*\d)?)(?P<scale> ?[km]\b)?", re.IGNORECASE)
_SCALES = {"": 1, "k": 1000, "m": 1_000_000}
_UNIT = re.compile(r" ?/| (?:per|an?|each|every|in|total|monthly|yearly|annually)\b", re.IGNORECASE)
_QUANTITY = re.compile(r"[\d,]+ +(?P<unit>[^\W\d][\w -]{0,40}?)(?P<ending>ies|(?<=[hsx])es|s|)")

Place = tuple[str, ...]


def with_currency(written: object) -> object:
    """An amount written as `€890` settles the currency, and no other may contradict it."""
    if not isinstance(written, dict):
        return written
    signs: list[tuple[str, str]] = []

    def note(amount: object, place: Place) -> object:
        ends = RANGE_MARK.split(amount.strip()) if isinstance(amount, str) else []
        found = (sign_in(re.sub(r"^(\D{0,4}?)[-+−]", r"\1", end)) for end in ends)
        signs.extend((".".join(place), sign) for sign in found if sign)
        return amount

    _each_amount(written, note)
    if not signs:
        return written
    currency = currency_from(written.get("currency"), signs)
    if "currency" in map(field_name, written.keys() - {"currency"}):
        return written  # `Currency` is checked once it has been respelt.
    return {**written, "currency": currency}


def with_basis(written: dict[Any, Any]) -> dict[Any, Any]:
    """With a `basis` in place of `quantity` and `term`, and every amount in that one unit."""
    basis = _basis({field_name(key): value for key, value in written.items()})

    def convert(amount: object, place: Place) -> object:
        try:
            return _converted(amount, basis, place[1] if field_name(place[0]) == "issues" else "")
        except ValueError as error:
            raise ValueError(f"{'.'.join(place)}: {error}") from None

    rest = {k: v for k, v in written.items() if field_name(k) not in ("quantity", "term")}
    return {**_each_amount(rest, convert), "basis": basis}


def _basis(fields: dict[str, Any]) -> Basis:
    issues = fields["issues"] if isinstance(fields.get("issues"), dict) else {}
    tiers, terms = (_options(issues, name) for name in ("quantity", "term"))
    basis: dict[str, Any] = {}
    if quantity := str(fields.get("quantity") or next(iter(tiers[1]), "")).strip():
        found = _QUANTITY.fullmatch(quantity)
        if found and count_in(quantity):
            unit = found["unit"] + "y" * (found["ending"] == "ies")
            basis |= {"unit": unit.lower(), "quantity": count_in(quantity)}
            basis["quantity_issue"] = _issue(*tiers, count_in, count_in(quantity))
        elif "quantity" in fields:
            raise ValueError("quantity: must be a number and what it counts, such as `400 seats`")
    limit = str(fields.get("limit")).lower()
    if "term" in fields or re.search(r"mo|quarter|year|yr|annu", limit):
        months = months_in(str(fields.get("term") or next(iter(terms[1]), "1 year")))
        if not months:
            place = "term" if "term" in fields else f"issues.{terms[0]}"
            raise ValueError(f"{place}: must be a length of time, such as `36 months`")
        basis |= {"months": months, "term_issue": _issue(*terms, months_in, months)}
    return Basis(**basis)


def _options(issues: dict[Any, Any], name: str) -> tuple[str, list[str]]:
    """The issue of that name as it is spelt, and its options."""
    for issue, options in issues.items():
        if field_name(issue) == name and isinstance(options, dict):
            return str(issue), list(map(str, options))
    return "", []


def _issue(name: str, options: list[str], size: Callable[[str], int], standard: int) -> str:
    for option in options:
        if not size(option):
            raise ValueError(f"issues.{name}.{option}: must be written as the standard one is")
    if options and size(options[0]) != standard:
        raise ValueError(f"issues.{name}: its first option must be the deal's `{name.lower()}`")
    return name


def _converted(amount: object, basis: Basis, issue: str) -> object:
    """A unit after a range's second end is that of both."""
    ends = RANGE_MARK.split(str(amount).strip())
    cuts = [_UNIT.search(end) for end in ends]
    units = [end[cut.start() :].strip() if cut else "" for end, cut in zip(ends, cuts, strict=True)]
    numbers = [end[: cut.start()] if cut else end for end, cut in zip(ends, cuts, strict=True)]
    plain = [
        _in_own_unit(number, unit or units[-1], basis, issue)
        for number, unit in zip(numbers, units, strict=True)
    ]
    return amount if plain == ends else " to ".join(plain)


def _in_own_unit(text: str, unit: str, basis: Basis, issue: str) -> str:
    """Only the number changes, so that its sign and its currency stay."""
    found = _NUMBER.search(text)
    if not found or not found["digits"].strip("0.,"):
        return text
    if not unit and basis.has_units:
        raise ValueError(f"needs its unit, such as `{basis.usual}` or `{basis.own}`")
    if not (unit or found["scale"]):
        return text
    rate, _ = basis.rate_at(unit.lower(), 0)
    varies = rate.each and issue == basis.quantity_issue
    if issue and (varies or (rate.period == TOTAL and basis.term_issue)):
        raise ValueError(f"`{unit}` depends on the option that is chosen. Write `{basis.own}`")
    scale = _SCALES[(found["scale"] or "").strip().lower()]
    factor = Decimal(basis.factor(unit) if unit else 1)
    value = read_amount(found["digits"], None) * scale * factor
    return f"{text[: found.start()]}{round_money(value)}{text[found.end() :]}"


def _each_amount(
    written: Any, change: Callable[[object, Place], object], place: Place = (), money: bool = False
) -> Any:
    """A copy, in which `change` has had each amount with its place."""
    if isinstance(written, list):
        return [_each_amount(v, change, (*place, str(n)), money) for n, v in enumerate(written)]
    if not isinstance(written, dict):
        return (
            change(written, place) if money and isinstance(written, str | int | float) else written
        )
    return {
        key: inner
        if (name := field_name(key)) in _WORDS
        else _each_amount(inner, change, (*place, str(key)), money or name in _AMOUNTS)
        for key, inner in written.items()
    }
