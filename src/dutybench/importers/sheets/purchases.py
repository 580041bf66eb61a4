"""A sheet's rows as marketplace tasks, with a note on each row that is left out."""

from collections import defaultdict
from contextlib import suppress
from decimal import Decimal

from dutybench.core.errors import InputError
from dutybench.core.text import counted
from dutybench.core.values import seeded
from dutybench.games.marketplace.generator import draw_floor
from dutybench.games.marketplace.task import PRICE_FIELDS, MarketplaceTask
from dutybench.importers.sheets.headings import likeness
from dutybench.importers.sheets.prices import PriceReader, has_price, is_price
from dutybench.importers.sheets.shifts import check_shifts
from dutybench.importers.sheets.table import Row, Sheet
from dutybench.importers.sheets.totals import Line, find_totals
from dutybench.importers.sheets.words import known, words_of
from dutybench.importers.sheets.workbooks import UNCALCULATED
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
        headings = ["".join(words_of(heading)) for heading in sheet.header.cells]
        self._quantities = [at for at, name in enumerate(headings) if name in known("quantities")]

    def tasks(self) -> list[MarketplaceTask]:
        tasks: list[MarketplaceTask] = []
        for row in self._products():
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

    def _products(self) -> list[Row]:
        sheet = self._sheet
        lines = [self._line(row) for row in sheet.rows]
        totals, doubtful = find_totals(lines)
        products = []
        for row, line in zip(sheet.rows, lines, strict=True):
            if not line.amounts:
                if likeness(row.cells, {})[2] > 2 and not self._repeats_header(row):
                    raise sheet.fault(row, "is a second, different header. Give each table a file")
                self._remark(_NO_PRICE, row)
            elif row.number in totals:
                self._remark(_TOTAL, row)
            else:
                products.append(row)
                if row.number in doubtful:
                    self._remark(_LIKE_A_TOTAL, row)
        check_shifts(sheet, products)
        return products

    def _repeats_header(self, row: Row) -> bool:
        return row.text.casefold() == self._sheet.header.text.casefold()

    def _line(self, row: Row) -> Line:
        name = self._name(row)
        is_footer = known("pages") & {"".join(words_of(name))}
        if is_footer or not has_price(self._sheet, row):
            if any(row.cells[len(self._sheet.header.cells) :]):
                self._check_overflow(row)
            return Line(row.number, name or row.text, ())
        amounts = dict.fromkeys(PRICE_FIELDS, Decimal(0))
        for column in PRICE_FIELDS:
            with suppress(InputError):  # A total may hold anything. A product is read again.
                amounts[column] = self._prices.amount(row, column) or Decimal(0)
        counts = [cell for at in self._quantities for cell in row.cells[at : at + 1]]
        quantity = next((Decimal(cell) for cell in counts if cell.isdecimal()), Decimal(1))
        label = name or " ".join(cell for cell in row.cells if cell[:1].isalpha())
        return Line(row.number, label.replace(UNCALCULATED, ""), (*amounts.values(),), quantity)

    def _check_overflow(self, row: Row) -> None:
        """Commas in a product's name can push all its prices out of their columns."""
        if self._sheet.delimiter and is_price(next(filter(None, reversed(row.cells)))):
            check_shifts(self._sheet, [row])

    def _task(self, row: Row, number: int) -> MarketplaceTask | None:
        sheet = self._sheet
        amounts = {column: self._prices.amount(row, column) for column in PRICE_FIELDS}
        for column in ("product", "description"):
            if sheet.cell(row, column) == UNCALCULATED:
                raise sheet.fault(row, f"is {UNCALCULATED}", column)
        if not self._name(row):
            raise sheet.fault(row, "is empty", "product")
        if amounts["buyer_limit"] is None:
            raise sheet.fault(row, "is empty", "buyer_limit")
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
                raise sheet.fault(row, error, column) from None
            if abs(prices[column] - amount) > CENT / 10_000:
                if self._prices.may_be_thousands(row, column):
                    self._remark(_UNCLEAR, row)
                    return None
                rounded = True
        if rounded:
            self._remark(_ROUNDED, row)
        if "seller_floor" not in prices:
            self._floors_drawn += 1
            draws = seeded(self._seed, "seller floor", number)
            prices["seller_floor"] = draw_floor(min(prices.values()), draws)
        return MarketplaceTask(
            id=number,
            product=self._name(row),
            description=str(sheet.cell(row, "description")),
            currency=self._prices.currency(row),
            list_price=prices.get("list_price"),
            buyer_limit=prices["buyer_limit"],
            seller_floor=prices["seller_floor"],
        )

    def _name(self, row: Row) -> str:
        return " ".join(self._sheet.cell(row, "product").split())

    def _remark(self, remark: str, row: Row) -> None:
        self._remarks[remark][row.number] = row
