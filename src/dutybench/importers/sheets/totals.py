"""Telling a sheet's totals from its products."""

from decimal import Decimal

from dutybench.importers.sheets.words import known, mentions, words_of
from dutybench.language.currencies import is_currency


class Totals:
    """Takes a sheet's rows in order. A row's name, or its lack of one, must speak for a total."""

    def __init__(self) -> None:
        self._section = Decimal(0)
        """The sum of the products' limits since the last total or heading."""
        self._all = Decimal(0)
        self._follows_a_total = False

    def begin_section(self) -> None:
        self._section, self._follows_a_total = Decimal(0), False

    def takes(self, name: str, limit: Decimal) -> bool:
        """Whether this row is a total, or a charge such as VAT below one."""
        words = [word for word in words_of(name) if not word.isdigit()]
        may_be_total = not name or has_total_word(name)
        if (
            _is_named_total(name, words)
            or (self._follows_a_total and " ".join(words) in known("charges"))
            or (may_be_total and limit and limit in (self._section, self._all))
        ):
            self._section, self._follows_a_total = Decimal(0), True
            return True
        self._section += limit
        self._all += limit
        self._follows_a_total = False
        return False


def has_total_word(name: str) -> bool:
    return mentions(words_of(name), "totals")


def _is_named_total(name: str, words: list[str]) -> bool:
    """As `Total (4 items)` and `Lighting total` are, and `Total Comfort chair` is not."""
    if mentions(words, "subtotals"):
        return True
    if not mentions(words, "totals"):
        return False
    if name.endswith(":") or words[-1] == "total" or words[1:2] in (["for"], ["of"]):
        return True
    fillers = known("totals") | known("beside_totals") | known("qualifiers")
    return all(word in fillers or is_currency(word) for word in words)
