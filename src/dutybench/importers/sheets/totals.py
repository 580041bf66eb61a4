"""Telling a sheet's totals from its products, by their names and by their sums."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import cached_property

from dutybench.importers.sheets.words import known, mentions, words_of
from dutybench.language.currencies import is_currency

_ROUNDING = Decimal("0.011")
_RUNS_TRIED = 30
_LONGEST_RUN_BELOW = 200


@dataclass(frozen=True)
class Line:
    number: int
    name: str
    amounts: tuple[Decimal, ...]
    """One for each price column: zero if it is blank or unreadable. Empty for a row of text."""
    quantity: Decimal = Decimal(1)

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.name)

    @cached_property
    def hints_at_total(self) -> bool:
        return mentions(self.words, "totals") or mentions(self.words, "subtotals")


def find_totals(lines: Sequence[Line]) -> tuple[set[int], set[int]]:
    """The numbers of the rows that are totals, and of products that could be taken for one."""
    totals: set[int] = set()
    doubtful = set()
    sections: set[str] = set()
    sums = _RunningSums()
    has_totals = any(_is_named_total(line, set()) for line in lines if line.amounts)
    for at, line in enumerate(lines):
        if not line.amounts or (at and lines[at - 1].number < line.number - 1):
            sums.begin_run()
        if not line.amounts:
            sections.add(" ".join(line.words))
            continue
        summed = sums.rows_summed_by(line)
        if not line.words:
            is_total = summed > 1
        elif line.hints_at_total or " ".join(line.words) in sections:
            below = lines[at + 1 : at + _LONGEST_RUN_BELOW]
            is_total = _is_named_total(line, sections) or bool(summed) or _heads(line, below)
        else:
            # Prices of 10, 20 and 30 add up by chance, so a sum alone must be a telling one.
            is_total = summed >= (2 if has_totals else 3) and sums.is_telling(line, summed)
        if is_total or (at and lines[at - 1].number in totals and _is_charge(line)):
            totals.add(line.number)
            sums.begin_run()
            continue
        if line.hints_at_total or (summed > 1 and sums.is_telling(line, summed)):
            doubtful.add(line.number)
        sums.add(line)
    return totals, doubtful


class _RunningSums:
    """The products so far. A run of them begins after a total, a heading or a blank row."""

    def __init__(self) -> None:
        self._products: list[Line] = []
        self._sums: list[list[Decimal]] = [[Decimal(0)] * 6]
        """Before each product: the three columns' sums, then the same weighted by quantity."""
        self._starts = [0]

    def begin_run(self) -> None:
        if self._starts[-1] < len(self._products):
            self._starts.append(len(self._products))

    def add(self, line: Line) -> None:
        added = [*line.amounts, *(amount * line.quantity for amount in line.amounts)]
        self._sums.append([a + b for a, b in zip(self._sums[-1], added, strict=True)])
        self._products.append(line)

    def rows_summed_by(self, line: Line) -> int:
        for start in (0, *self._starts[-_RUNS_TRIED:]):
            run = [now - then for now, then in zip(self._sums[-1], self._sums[start], strict=True)]
            if _equals(line, run[:3]) or _equals(line, run[3:]):
                return len(self._products) - start
        return 0

    def is_telling(self, line: Line, count: int) -> bool:
        """Whether two columns add up, neither being a fixed share of the other."""
        shares = {round(share, 2) for each in self._products[-count:] for share in _share(each)}
        return all(line.amounts[:2]) and len(shares) > 1


def _share(line: Line) -> Iterator[Decimal]:
    with suppress(ArithmeticError):
        yield min(line.amounts[1] / line.amounts[0], Decimal(1000))


def _equals(line: Line, sums: Sequence[Decimal]) -> bool:
    pairs = [pair for pair in zip(line.amounts, sums, strict=True) if pair[0]]
    return bool(pairs) and all(abs(amount - total) < _ROUNDING for amount, total in pairs)


def _heads(line: Line, below: Sequence[Line]) -> bool:
    """Whether it is the sum of the rows under it, as in a pivot table."""
    sums = [Decimal(0)] * 3
    products = (other for other in below if other.amounts and not other.hints_at_total)
    for count, other in enumerate(products, start=1):
        sums = [a + b for a, b in zip(sums, other.amounts, strict=True)]
        if count > 1 and _equals(line, sums):
            return True
    return False


def _is_named_total(line: Line, sections: set[str]) -> bool:
    if not line.hints_at_total:
        return False
    if mentions(line.words, "subtotals") or line.name.endswith(":"):
        return True
    if line.words[0] in known("totals") and line.words[1:2] in (["for"], ["of"]):
        return True
    fillers = known("totals") | known("beside_totals") | known("qualifiers")
    rest = [word for word in line.words if not (word in fillers or word.isdigit())]
    return all(map(is_currency, rest)) or " ".join(rest) in sections


def _is_charge(line: Line) -> bool:
    return " ".join(word for word in line.words if not word.isdigit()) in known("charges")
