"""Rows whose cells have moved to the right, because a value had an unquoted delimiter in it."""

import re
from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from itertools import pairwise

from dutybench.games.marketplace.task import PRICE_FIELDS
from dutybench.importers.sheets.prices import is_blank, is_price, split_price
from dutybench.importers.sheets.table import Row, Sheet
from dutybench.language.quantities import read_amount

_THOUSANDS = re.compile(r"\D{0,4}[1-9]\d{0,2}(?:,\d{2,3})*,\d{3}(?:\.\d+)?\D{0,4}")
_DECIMALS = re.compile(r"\D{0,4}[\d.]+,\d{1,2}\D{0,4}")
_ROWS_SAMPLED = 200
_USUAL_SPREAD = 3
_ABSURD_SPREAD = 10
"""How many times a row's highest price is its lowest."""


def check_shifts(sheet: Sheet, rows: list[Row]) -> None:
    """Refuses a row that has too many cells, or makes better sense with two of them joined."""
    if not sheet.delimiter or not rows:
        return
    last = max(place for place, heading in enumerate(sheet.header.cells) if heading)
    width = len(sheet.header.cells)
    if len(rows) > 1:  # Some programs end every row with a delimiter.
        width = max(width, min(len(row.cells) for row in rows))
    numeric = _numeric_places(rows[:_ROWS_SAMPLED], last, width)
    advice = f"A value with {sheet.delimiter!r} in it must be in double quotes"
    for row in rows:
        extra = [cell for cell in row.cells[last + 1 :] if cell]
        if extra and (last in sheet.places.values() or any(map(is_price, row.cells[last:]))):
            raise sheet.fault(row, f"has more cells than the header. {advice}")
        too_wide = bool(extra) or len(row.cells) > width
        if value := _split_value(sheet, row, too_wide, numeric):
            raise sheet.fault(row, f"{value[:60]!r} seems to be one value, cut in two. {advice}")


def _numeric_places(rows: list[Row], last: int, width: int) -> dict[int, bool]:
    """For each column that has values, whether most of them are numbers."""
    votes: dict[int, list[bool]] = defaultdict(list)
    for row in rows:
        for place, cell in enumerate(row.cells[: last + 1] if len(row.cells) <= width else ()):
            if not is_blank(cell):
                votes[place].append(is_price(cell))
    return {place: 2 * sum(kinds) > len(kinds) for place, kinds in votes.items()}


def _misfits(cells: list[str], numeric: dict[int, bool]) -> int:
    """How many cells are text among numbers, or numbers among text."""
    filled = ((at, cell) for at, cell in enumerate(cells) if at in numeric and not is_blank(cell))
    return sum(is_price(cell) != numeric[at] for at, cell in filled)


def _split_value(sheet: Sheet, row: Row, too_wide: bool, numeric: dict[int, bool]) -> str | None:
    prices, misfits = _prices(sheet, row), _misfits(row.cells, numeric)
    stray_number = is_price(sheet.cell(row, "description"))
    if not prices or not (too_wide or misfits or _spread(prices) > _USUAL_SPREAD):
        return None
    for value, is_text, cells in _rejoined(sheet, row.cells):
        better = _prices(sheet, Row(row.number, cells))
        if not better or (misfits_left := _misfits(cells, numeric)) > misfits:
            continue
        mends_prices = _is_usual(better) and not _is_usual(prices)
        if too_wide:
            found = is_text or mends_prices or (stray_number and _is_usual(better))
        else:
            absurd = _spread(prices) > _ABSURD_SPREAD and not _DECIMALS.fullmatch(value)
            shows = absurd or stray_number or misfits_left < misfits
            found = mends_prices and len(better) > 1 and shows
        if found:
            return value
    return None


def _rejoined(sheet: Sheet, cells: list[str]) -> Iterator[tuple[str, bool, list[str]]]:
    """Each value that may have been cut, whether both parts are text, and the row with it whole."""
    price_places = [sheet.places[column] for column in PRICE_FIELDS if column in sheet.places]
    for at, pair in enumerate(pairwise(cells[: max(sheet.places.values()) + 2])):
        value = sheet.delimiter.join(pair)
        is_number = _THOUSANDS.fullmatch(value) or _DECIMALS.fullmatch(value)
        if not all(pair) or (at in price_places and not is_number):
            continue
        joined = [*cells[:at], value, *cells[at + 2 :]]
        yield value, not any(map(is_price, pair)), joined
        for place in sorted(price_places):  # The later prices may have been cut as well.
            further = sheet.delimiter.join(joined[place : place + 2])
            if is_number and at <= place < len(joined) - 1 and _THOUSANDS.fullmatch(further):
                joined = [*joined[:place], further, *joined[place + 2 :]] if place > at else joined
                yield value, False, joined


def _prices(sheet: Sheet, row: Row) -> list[Decimal]:
    """Roughly, and from the list price down. Empty unless the row could be a task."""
    cells = [sheet.cell(row, column) for column in PRICE_FIELDS]
    try:
        prices = [read_amount(split_price(cell)[0], ".") for cell in cells if not is_blank(cell)]
    except ValueError:
        return []
    return prices if all(prices) and not is_blank(sheet.cell(row, "buyer_limit")) else []


def _spread(prices: list[Decimal]) -> Decimal:
    return max(prices) / min(prices)


def _is_usual(prices: list[Decimal]) -> bool:
    return _spread(prices) <= _USUAL_SPREAD and prices == sorted(prices, reverse=True)
