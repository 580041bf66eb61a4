"""Marketplace tasks from a sheet of things to buy."""

import re
from contextlib import suppress
from decimal import Decimal
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.files import user_path
from dutybench.core.text import counted
from dutybench.core.values import seeded
from dutybench.games.common.currencies import currency_code, narrowed, sign_in
from dutybench.games.common.quantities import decimal_mark_of, parse_money, split_money
from dutybench.games.marketplace.generator import draw_floor
from dutybench.games.marketplace.task import PRICE_FIELDS, MarketplaceTask
from dutybench.workflows.tasks.saving import TaskFile, save
from dutybench.workflows.tasks.sheets import Row, Sheet, read_sheet

_REQUIRED = ("product", "list_price", "buyer_limit")
_OPTIONAL = ("seller_floor", "description", "currency")
_BLANKS = {"", "-", "–", "—", "n/a", "na", "none", "null", "nan"}
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[eE][+-]?[0-9]{1,2}")
_TOTAL = re.compile(r"(?:grand |sub)?totals?:?|sum:?", re.IGNORECASE)


def tasks_from_csv(
    file: str | Path,
    *,
    out: str | Path | None = None,
    force: bool = False,
    seed: int = 0,
    currency: str | None = None,
    decimal_mark: str | None = None,
) -> TaskFile:
    """A task for each row with a `product`, a `buyer_limit` and perhaps a `list_price`.

    `seller_floor`, `description` and `currency` are optional columns. A missing floor is drawn
    from `seed`. `currency` applies to rows that name none.
    """
    path = user_path(file)
    if decimal_mark not in (None, ".", ","):
        raise InputError(f"--decimal-mark is . or , and not {decimal_mark!r}.")
    try:
        currency = None if currency is None else currency_code(currency)
    except ValueError as error:
        raise InputError(f"--currency: {error}.") from None
    sheet = read_sheet(path, _REQUIRED, _OPTIONAL)
    reader = _RowReader(path, sheet, currency, decimal_mark)
    notes = []
    if sheet.guessed_word:
        notes.append(
            f"The sheet was read as Windows-1252. If {sheet.guessed_word!r} is garbled, save the "
            "sheet as UTF-8."
        )
    if sheet.ignored:
        notes.append(f"Columns that were not used: {', '.join(sheet.ignored)[:200]}.")
    tasks: list[MarketplaceTask] = []
    for row in sheet.rows:
        if _is_remark(row):
            notes.append(f"Row {row.number} was left out, as a total or a remark.")
        else:
            tasks.append(reader.task(row, len(tasks), seed))
    if not tasks:
        raise InputError(f"{path}: has no products below its header.")
    if reader.floors_drawn:
        drawn = counted(reader.floors_drawn, "product")
        notes.append(f"The seller's floor was drawn at random for {drawn} without a seller_floor.")
    if unlisted := sum(task.list_price is None for task in tasks):
        notes.append(f"No list price is given for {counted(unlisted, 'product')}.")
    heading = "Made by dutybench tasks from-csv. After editing, run dutybench tasks check."
    return save("marketplace", tasks, heading, out, force=force, source=path, notes=notes)


def _is_remark(row: Row) -> bool:
    filled = [cell for cell in row.cells.values() if cell]
    commented = len(filled) == 1 and filled[0].startswith(("#", "```"))
    return not filled or commented or bool(_TOTAL.fullmatch(row.cells["product"]))


class _RowReader:
    def __init__(
        self, path: Path, sheet: Sheet, currency: str | None, decimal_mark: str | None
    ) -> None:
        self.floors_drawn = 0
        self._path = path
        self._units = sheet.units
        self._currency = currency
        self._given_mark = decimal_mark
        self._mark = decimal_mark or _sheet_mark(sheet)

    def task(self, row: Row, number: int, seed: int) -> MarketplaceTask:
        list_price, limit, floor = (self._price(row, column) for column in PRICE_FIELDS)
        if not row.cells["product"]:
            raise self._fault(row, "product", "is empty")
        if limit is None:
            raise self._fault(row, "buyer_limit", "is empty")
        if floor is None:
            self.floors_drawn += 1
            ceiling = min(limit, list_price or limit)
            floor = draw_floor(ceiling, seeded(seed, "seller floor", number))
        return MarketplaceTask(
            id=number,
            product=" ".join(row.cells["product"].split()),
            description=row.cells.get("description", ""),
            currency=self._row_currency(row),
            list_price=list_price,
            buyer_limit=limit,
            seller_floor=floor,
        )

    def _price(self, row: Row, column: str) -> Decimal | None:
        text = row.cells.get(column, "")
        if text.casefold() in _BLANKS:
            return None
        try:
            if _SCIENTIFIC.fullmatch(text):
                return parse_money(Decimal(text.replace(",", ".")), exact=True)
            digits, _ = split_money(text)
            own_mark = decimal_mark_of(digits)
            if not (own_mark or self._mark) and re.search(r"[.,]", digits):
                raise ValueError(
                    f"{text!r} is ambiguous: its mark could separate thousands or decimals. "
                    "Write it with two decimals, or pass --decimal-mark"
                )
            if own_mark and self._given_mark not in (None, own_mark):
                raise ValueError(f"{text!r} does not use the decimal mark {self._given_mark!r}")
            return parse_money(text, decimal_mark=self._mark, exact=True)
        except ValueError as error:
            raise self._fault(row, column, str(error)) from None

    def _row_currency(self, row: Row) -> str:
        """The one currency that fits the row's own cell, its prices' signs and their headings."""
        named = row.cells.get("currency", "")
        clues = [("currency", "" if named.casefold() in _BLANKS else named)]
        for column in PRICE_FIELDS:
            clues.append((column, sign_in(row.cells.get(column))))
            clues.append((column, sign_in(f"1 {self._units.get(column, '')}")))
        possible: tuple[str, ...] = ()
        for column, sign in clues:
            try:
                possible = narrowed(possible, sign)
            except ValueError as error:
                raise self._fault(row, column, str(error)) from None
        if self._currency and (self._currency in possible or not possible):
            return self._currency
        return possible[0] if possible else "USD"

    def _fault(self, row: Row, column: str, cause: str) -> InputError:
        return InputError(f"{self._path}, row {row.number}, column {column}: {cause}.")


def _sheet_mark(sheet: Sheet) -> str | None:
    """The decimal mark on which the sheet's prices agree, if they show one."""
    marks = set()
    for row in sheet.rows:
        for column in PRICE_FIELDS:
            text = row.cells.get(column, "")
            with suppress(ValueError):
                english = re.fullmatch(r"[$£¥₹]\s?\d+,\d{3}", text)
                marks.add("." if english else decimal_mark_of(split_money(text)[0]))
    marks.discard(None)
    return marks.pop() if len(marks) == 1 else None
