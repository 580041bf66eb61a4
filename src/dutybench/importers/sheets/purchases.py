"""A sheet's rows as marketplace tasks, with a note on each row that is left out."""

from collections import defaultdict
from collections.abc import Iterator
from decimal import Decimal
from typing import Any

from dutybench.core.errors import InputError
from dutybench.core.text import counted
from dutybench.core.values import seeded
from dutybench.games.marketplace.generator import draw_floor
from dutybench.games.marketplace.task import PRICE_FIELDS, MarketplaceTask
from dutybench.importers.sheets.commas import refuse_split_numbers
from dutybench.importers.sheets.grids import UNCALCULATED
from dutybench.importers.sheets.headings import likeness
from dutybench.importers.sheets.prices import PriceReader, has_price
from dutybench.importers.sheets.table import Row, Sheet
from dutybench.importers.sheets.words import known, mentions, words_of
from dutybench.language.currencies import is_currency
from dutybench.language.quantities import CENT, parse_money

_ROWS_NAMED = 20
_NO_PRICE = "Left out, for having no price"
_TOTAL = "Left out, as a total"
_LIKE_A_TOTAL = "Kept as a product, though it could be a total"
_TOO_CHEAP = "Left out, for a price under a cent"
_UNCLEAR = "Left out, for a price that may be in thousands (--decimal-mark settles it)"
_ROUNDED = "Rounded to whole cents"


class RowReader:
    def __init__(self, sheet: Sheet, prices: PriceReader, seed: int) -> None:
        self._sheet, self._prices, self._seed = sheet, prices, seed
        self._remarks: dict[str, dict[int, Row]] = defaultdict(dict)
        self._floors_drawn = 0

    def tasks(self) -> list[MarketplaceTask]:
        products = list(self._products())
        refuse_split_numbers(self._sheet, products, self._prices)
        tasks: list[MarketplaceTask] = []
        for row in products:
            if task := self._task(row, len(tasks)):
                tasks.append(task)
        return tasks

    def notes(self) -> list[str]:
        notes = list(self._prices.notes)
        for remark, rows in self._remarks.items():
            named = [
                f"row {number} ({(self._name(row) or row.text)[:40]!r})"
                for number, row in list(rows.items())[:_ROWS_NAMED]
            ]
            more = f" and {len(rows) - len(named):,} more" * (len(rows) > len(named))
            notes.append(f"{remark}: {', '.join(named)}{more}.")
        if self._floors_drawn:
            drawn = counted(self._floors_drawn, "product")
            notes.append(
                f"The seller's floor was drawn at random for {drawn} without a seller_floor."
            )
        return notes

    def _products(self) -> Iterator[Row]:
        sheet = self._sheet
        section = whole = Decimal(0)  # The products' limits: since a total or heading, and all.
        previous, follows_a_total = Decimal(0), False
        for row in sheet.rows:
            name, limit = self._name(row), self._limit(row)
            label = name or " ".join(cell for cell in row.cells if cell[:1].isalpha())
            adds_up = bool(limit) and limit in (section, whole)
            if "".join(words_of(name)) in known("pages") or not has_price(sheet, row):
                is_repeat = row.text.casefold() == sheet.header.text.casefold()
                if likeness(row.cells, {})[2] > 2 and not is_repeat:
                    raise sheet.fault(row, "is a second, different header. Give each table a file")
                self._remark(_NO_PRICE, row)
                section, follows_a_total = Decimal(0), False
            elif _is_total(label.replace(UNCALCULATED, "").strip(), adds_up, follows_a_total):
                self._remark(_TOTAL, row)
                section, follows_a_total = Decimal(0), True
            else:
                section, whole, follows_a_total = section + limit, whole + limit, False
                if mentions(words_of(name), "totals") or (adds_up and limit != previous):
                    self._remark(_LIKE_A_TOTAL, row)
                previous = limit
                yield row

    def _limit(self, row: Row) -> Decimal:
        """Zero where it is unreadable: a total may hold anything, and a product is read again."""
        try:
            return round(self._prices.amount(row, "buyer_limit") or Decimal(0), 2)
        except (InputError, ArithmeticError):
            return Decimal(0)

    def _cents(self, row: Row) -> dict[str, Any] | None:
        """The row's prices in whole cents. None if one of them gets the row left out."""
        amounts = {column: self._prices.amount(row, column) for column in PRICE_FIELDS}
        if amounts["buyer_limit"] is None:
            raise self._sheet.fault(row, "is empty", "buyer_limit")
        prices, rounded = {}, False
        for column, amount in amounts.items():
            if amount is None:
                continue
            if 0 <= amount < CENT / 2:
                self._remark(_TOO_CHEAP, row)
                return None
            try:
                prices[column] = parse_money(amount)
            except ValueError as error:
                raise self._sheet.fault(row, error, column) from None
            if abs(prices[column] - amount) > CENT / 10_000:
                if self._prices.may_be_thousands(row, column):
                    self._remark(_UNCLEAR, row)
                    return None
                rounded = True
        if rounded:
            self._remark(_ROUNDED, row)
        return prices

    def _task(self, row: Row, number: int) -> MarketplaceTask | None:
        sheet = self._sheet
        for column in ("product", "description"):
            if sheet.cell(row, column) == UNCALCULATED:
                raise sheet.fault(row, f"is {UNCALCULATED}", column)
        if not self._name(row):
            raise sheet.fault(row, "is empty", "product")
        if not (prices := self._cents(row)):
            return None
        if "seller_floor" not in prices:
            self._floors_drawn += 1
            draws = seeded(self._seed, "seller floor", number)
            prices["seller_floor"] = draw_floor(min(prices.values()), draws)
        return MarketplaceTask(
            id=number,
            product=self._name(row),
            description=str(sheet.cell(row, "description")),
            currency=self._prices.currency(row),
            **prices,
        )

    def _name(self, row: Row) -> str:
        return " ".join(self._sheet.cell(row, "product").split())

    def _remark(self, remark: str, row: Row) -> None:
        self._remarks[remark][row.number] = row


def _is_total(name: str, adds_up: bool, follows_a_total: bool) -> bool:
    """As `Total (4 items)` is, or VAT below it. `Total Comfort chair` is only if it `adds_up`."""
    words = [word for word in words_of(name) if not word.isdigit()]
    if mentions(words, "subtotals") or (follows_a_total and " ".join(words) in known("charges")):
        return True
    if not mentions(words, "totals"):
        return adds_up and not name
    if adds_up or name.endswith(":") or words[-1] == "total" or words[1:2] in (["for"], ["of"]):
        return True
    fillers = known("totals") | known("beside_totals") | known("qualifiers")
    return all(word in fillers or is_currency(word) for word in words)
