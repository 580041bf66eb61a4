"""Refusing a number that its own comma has split, as in an unquoted `1,150`.

In a row that leaves out its last cells, the halves fill the gap, and the count of cells is right.
But `400,300` is far more often two prices. So the halves must make sense as one number, and there
must be a sign that they are not two.
"""

import re
from collections.abc import Sequence
from decimal import Decimal
from itertools import pairwise

from dutybench.core.errors import InputError
from dutybench.games.marketplace.task import PRICE_FIELDS
from dutybench.importers.sheets.prices import PriceReader
from dutybench.importers.sheets.table import Row, Sheet

_SIGN = r"[^\d,.]{0,4}"
_THOUSANDS = re.compile(rf"{_SIGN}[1-9]\d{{0,2}},\d{{3}}(?:\.\d+)?{_SIGN}")
_CENTS = re.compile(rf"{_SIGN}\d+,\d\d{_SIGN}")
_FAR_APART = 10
"""One product's prices seldom differ by this factor."""


def refuse_split_numbers(sheet: Sheet, products: Sequence[Row], prices: PriceReader) -> None:
    if sheet.delimiter != ",":
        return
    # A spreadsheet writes every cell, and quotes what has a comma.
    is_typed = any(len(row.cells) < len(sheet.header.cells) for row in products)
    texts = {sheet.places.get("description"), sheet.places.get("currency")}
    for row in products:
        is_odd = _are_far_apart(row, prices)
        for at, (first, second) in enumerate(pairwise(row.cells)):
            number = f"{first},{second}"
            if _THOUSANDS.fullmatch(number):
                is_doubtful = is_odd or is_typed
            elif _CENTS.fullmatch(number):
                is_doubtful = is_odd and is_typed
            else:
                continue
            is_misplaced = second.startswith("0") or at + 1 in texts
            if (is_doubtful or is_misplaced) and _may_be_one(sheet, row, at, prices):
                raise sheet.fault(
                    row,
                    f"{number} may be one number or two. If it is one, put it in double quotes. "
                    "If two, write the first with decimals, such as 12.00",
                )


def _may_be_one(sheet: Sheet, row: Row, at: int, prices: PriceReader) -> bool:
    """Whether the row makes sense with this pair joined, alone or with each later pair too."""
    if at == sheet.places["product"]:
        return False
    cells = list(row.cells)
    for place in range(at, len(cells) - 1):
        number = ",".join(cells[place : place + 2])
        if not (_THOUSANDS.fullmatch(number) or _CENTS.fullmatch(number)):
            continue
        cells[place : place + 2] = [number.replace(",", "." if _CENTS.fullmatch(number) else "")]
        joined = Row(row.number, cells)
        if sheet.cell(joined, "buyer_limit") and not _are_far_apart(joined, prices):
            return True
    return False


def _are_far_apart(row: Row, prices: PriceReader) -> bool:
    """Or cannot be read at all."""
    try:
        amounts: list[Decimal] = [*filter(None, (prices.amount(row, c) for c in PRICE_FIELDS))]
    except InputError:
        return True
    return max(amounts, default=0) > _FAR_APART * min(amounts, default=0)
