"""The units of a price, as people write them: "a seat a month", "per year", "in total"."""

import re
from collections.abc import Mapping
from functools import lru_cache
from typing import NamedTuple

from pydantic import Field

from dutybench.core.values import Value

TOTAL = "total"
_MONTHS = {"month": 1, "quarter": 3, "year": 12}
_PER = r"(?:(?:per|an?|each|every) |/ ?)"
_PERIODS = {
    "month": rf"{_PER}(?:month|mo)|monthly",
    "quarter": rf"{_PER}quarter",
    "year": rf"{_PER}(?:year|yr|annum)|yearly|annually",
    TOTAL: r"(?:in )?total|(?:for|over) the (?:whole|full|entire) term",
}
_DURATION = re.compile(r"(\d+)[ -]?(month|year)s?", re.IGNORECASE)


class Rate(NamedTuple):
    """What an amount pays for."""

    each: bool = False
    """Whether it is for one item, and not for the whole quantity."""
    period: str = ""
    """`month`, `quarter`, `year` or `total`. Empty where the words give none."""


class Basis(Value):
    """What a deal's amounts stand for: the whole quantity, and one year if it has a term."""

    unit: str = ""
    """What is counted, in the singular: "seat"."""
    quantity: int = Field(default=1, ge=1)
    months: int = Field(default=0, ge=0)
    """The standard term. With 0, the price is paid once."""
    quantity_issue: str = ""
    term_issue: str = ""
    """The issues, if any, whose options change those two: "500 seats", "36 months"."""

    @property
    def has_units(self) -> bool:
        """Whether an amount can be for a period or an item, and so must say what it is for."""
        return bool(self.months or self.unit)

    @property
    def own(self) -> str:
        """The unit of the deal's own amounts."""
        return "a year" if self.months else "in total"

    @property
    def usual(self) -> str:
        """The unit in which people quote it."""
        each = f"{'an' if self.unit[:1] in tuple('aeio') else 'a'} {self.unit}" * bool(self.unit)
        return f"{each} a month".strip() if self.months else each or self.own

    def rate_at(self, text: str, start: int) -> tuple[Rate, int]:
        """The unit that begins at this place in lower-case text, and where it ends."""
        rate = Rate()
        while found := _piece(self.unit).match(text, start):
            name = str(found.lastgroup)
            if name == "each":
                rate = rate._replace(each=True)
            elif rate.period in ("", name) or TOTAL in (name, rate.period):
                # "$9,000 a month in total" is for a month.
                rate = rate._replace(period=name if rate.period in ("", TOTAL) else rate.period)
            else:
                break
            start = found.end()
        return rate, start

    def factor(self, written: str, terms: Mapping[str, str] | None = None) -> float:
        """Turns an amount in that unit into the deal's own. Raises `ValueError`."""
        if written == self.own:
            return 1
        text = " ".join(written.lower().split())
        # A tool's `per` may begin with the bare word: "seat a month".
        for whole in (text, f"per {text}"):
            rate, end = self.rate_at(whole, 0)
            if end == len(whole):
                return self._factor(rate, terms or {})
        units = " or ".join(f'"{unit}"' for unit in dict.fromkeys((self.usual, self.own)))
        raise ValueError(f"{written[:40]!r} is no unit of this deal. Write {units}")

    def forms(self, cents: int, terms: Mapping[str, str] | None = None) -> list[int]:
        """The same amount in each unit that the deal has, its own first."""
        terms = terms or {}
        wholes = [cents, cents / 12, cents * self.term(terms) / 12] if self.months else [cents]
        counts = (1, self.count(terms)) if self.unit else (1,)
        return [round(whole / count) for count in counts for whole in wholes]

    def term(self, terms: Mapping[str, str]) -> int:
        """In months."""
        return months_in(terms.get(self.term_issue, "")) or self.months

    def count(self, terms: Mapping[str, str]) -> int:
        return count_in(terms.get(self.quantity_issue, "")) or self.quantity

    def _factor(self, rate: Rate, terms: Mapping[str, str]) -> float:
        count = self.count(terms) if rate.each else 1
        if not self.months:
            if rate.period in _MONTHS:
                raise ValueError(f"this deal is paid once, and not by the {rate.period}")
            return count
        if rate.each and not rate.period:
            raise ValueError(f'for how long is that? Write "{self.usual}", or name another period')
        months = self.term(terms) if rate.period == TOTAL else _MONTHS.get(rate.period, 12)
        return count * 12 / months


@lru_cache(maxsize=256)
def months_in(name: str) -> int:
    """36 for "3 years", and 0 for what is no duration."""
    found = _DURATION.fullmatch(name.strip())
    return int(found[1]) * _MONTHS[found[2].lower()] if found else 0


@lru_cache(maxsize=256)
def count_in(name: str) -> int:
    """1200 for "1,200 seats", and 0 where it begins with no number."""
    found = re.match(r"\d+(?:,\d{3})*(?![\d.,])", name.strip())
    return int(found[0].replace(",", "")) if found else 0


@lru_cache(maxsize=64)
def _piece(unit: str) -> re.Pattern[str]:
    each = {"each": rf"{_PER}{re.escape(unit.lower())}|apiece|each(?= *(?:[.,;]|$|per |a ))"}
    named = (f"(?P<{name}>{words})" for name, words in (_PERIODS | (each if unit else {})).items())
    return re.compile(rf" ?(?:{'|'.join(named)})\b")
