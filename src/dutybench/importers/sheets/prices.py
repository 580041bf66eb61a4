"""The prices in a sheet's cells, read by its decimal mark and its headings' units."""

import math
import re
import unicodedata
from contextlib import suppress
from decimal import Decimal
from functools import cached_property, lru_cache

from dutybench.games.marketplace.task import PRICE_FIELDS
from dutybench.importers.sheets.grids import UNCALCULATED, Figure
from dutybench.importers.sheets.table import Row, Sheet
from dutybench.importers.sheets.units import Unit, unit_of
from dutybench.importers.sheets.words import known
from dutybench.language.currencies import is_currency, narrowed
from dutybench.language.quantities import decimal_mark_of, read_amount, split_money

_BLANKS = {"", "-", "–", "—", "n/a", "#n/a", "na", "none", "null", "nan"}
_SCIENTIFIC = re.compile(r"[0-9](?:[.,][0-9]+)?[eE][+-]?[0-9]{1,2}")
_PARTS = re.compile(r"(\D*?)([.,]?\d(?:[\d.,'’ ]*\d)?(?:[.,][-–]{0,2})?)(\D*)")
_AS_TEXT = re.compile(r"""^(?:'|="(.*)"$)""")
"""How spreadsheets are told to keep a number as text."""
_PRICE_LIKE = re.compile(r"(?:[^\d\sa-z]{1,3}\s?)?\d[\d.,]*\s?[^\d\s]{0,4}|#[A-Z/0]+[!?]")
_DATE = re.compile(r"\d{1,2}\.\d{1,2}\.(?:\d\d){1,2}")
_STATEMENT = re.compile(
    r"(?:^\W*|\(|\b(?:prices?|amounts?|figures|values|preise|beträge|angaben|prix|montants|precios)"
    r"\b[^.;]{0,20}?\b)(?:in|en)\s([^;)]{1,40})",
    re.IGNORECASE,
)


def is_blank(cell: str) -> bool:
    return cell.casefold() in _BLANKS


def split_price(cell: str) -> tuple[str, str]:
    """A cell's digits, and the currency beside them. Raises `ValueError`."""
    return (cell, cell.sign) if isinstance(cell, Figure) else _split_text(cell)


@lru_cache(maxsize=4096)
def _split_text(cell: str) -> tuple[str, str]:
    if cell == UNCALCULATED:
        raise ValueError(f"is {cell}. Open the workbook in a spreadsheet program, and save it")
    text = " ".join(unicodedata.normalize("NFKC", _AS_TEXT.sub(r"\1", cell[:80])).split())
    if _SCIENTIFIC.fullmatch(text):
        return f"{Decimal(text.replace(',', '.')):.9f}", ""
    parts = _PARTS.fullmatch(text)
    if parts is None or re.search(r"[-−–(#]", parts[1]):
        split_money(text)  # It says what is wrong.
    if parts is None:
        raise ValueError(f"{cell[:40]!r} is not an amount of money, such as 1299.50")
    before, digits, after = parts.groups()
    if before[-1:].isalpha() and digits.startswith(".") and len(before) <= 2:  # As in `Rs.500`.
        digits = digits[1:]
    signs, possible = [], tuple[str, ...]()
    labels = known("price_labels") | known("qualifiers") - {"x"}
    for word in re.findall(r"[^\s/~≈*()]+", f"{before} {after}"):
        if is_currency(word):
            signs.append(word)
            possible = narrowed(possible, word)
        elif word.rstrip(".:").casefold() not in labels:
            raise ValueError(f"{cell[:40]!r} is not an amount of money: {word!r} is no currency")
    return split_money(digits)[0], possible[0] if len(signs) > 1 else "".join(signs)


def is_price(cell: str) -> bool:
    try:
        split_price(cell)
    except ValueError:
        return False
    return not _DATE.fullmatch(cell)


def has_price(sheet: Sheet, row: Row) -> bool:
    """Or something that was meant as one, and must not be passed over."""
    return any(
        is_price(cell) or cell == UNCALCULATED or _PRICE_LIKE.fullmatch(cell)
        for column in PRICE_FIELDS
        if (cell := sheet.cell(row, column)) and not _DATE.fullmatch(cell)
        if not re.fullmatch(r"\W*0{3}s?\W*", cell)
    )


class PriceReader:
    def __init__(self, sheet: Sheet, currency: str | None, decimal_mark: str | None) -> None:
        self.notes: list[str] = []
        self._sheet = sheet
        self._currency = currency
        self._given_mark = decimal_mark
        self._mark = decimal_mark or _sheet_mark(sheet)
        stated = self._stated_unit()
        self._units = {column: self._unit(column, stated) for column in PRICE_FIELDS}

    def amount(self, row: Row, column: str) -> Decimal | None:
        """Not yet rounded, and perhaps zero."""
        cell = self._sheet.cell(row, column)
        if is_blank(cell):
            return None
        scale = math.prod(self._units[column].scales)
        if isinstance(cell, Figure):
            return cell.value * (1 if cell.shown_scaled else scale)
        try:
            digits, _ = split_price(cell)
            own_mark = decimal_mark_of(digits)
            if not self._mark and _is_ambiguous(digits):
                raise ValueError(
                    f"{cell!r} is ambiguous: its mark could separate thousands or decimals. "
                    "Write it with two decimals, or pass --decimal-mark"
                )
            if own_mark and self._given_mark not in (None, own_mark):
                raise ValueError(f"{cell!r} does not use the decimal mark {self._given_mark!r}")
            return read_amount(digits, self._mark) * scale
        except ValueError as error:
            raise self._sheet.fault(row, error, column) from None

    def may_be_thousands(self, row: Row, column: str) -> bool:
        """Whether only the other prices say that this `1.299` is not 1,299."""
        cell = self._sheet.cell(row, column)
        settled = self._given_mark or isinstance(cell, Figure)
        return not settled and _is_ambiguous(split_price(cell)[0])

    def currency(self, row: Row) -> str:
        """The one currency that fits the row's own cell, its prices' signs and their headings."""
        named = self._sheet.cell(row, "currency")
        clues = [("currency", "" if is_blank(named) else named)]
        for column in PRICE_FIELDS:
            if not is_blank(cell := self._sheet.cell(row, column)):
                clues.append((column, split_price(cell)[1]))
            clues += [(column, sign) for sign in self._units[column].signs]
        possible: tuple[str, ...] = ()
        for column, sign in clues:
            try:
                possible = narrowed(possible, sign)
            except ValueError as error:
                raise self._sheet.fault(row, error, column) from None
        if self._currency and (self._currency in possible or not possible):
            return self._currency
        return possible[0] if possible else "USD"

    def _stated_unit(self) -> Unit:
        """What a title or a footnote says of all prices, as in `Prices in thousands of euros`."""
        sheet = self._sheet
        remarks = [row for row in sheet.rows if not has_price(sheet, row)]
        for row in (*sheet.titles, *remarks):
            if statement := _STATEMENT.search(row.text[:200]):
                unit = unit_of(statement[1])
            elif row.number > sheet.header.number or (unit := unit_of(row.text)).rest:
                continue
            if unit.signs and self._has_surer_currency:
                unit.signs.clear()
            if unit.signs or unit.scales:
                self.notes.append(f"Row {row.number} gave the prices' unit: {row.text[:60]!r}.")
                return unit
        return Unit()

    @cached_property
    def _has_surer_currency(self) -> bool:
        """One that the user gave, or that rows name, is surer than a title's."""
        prices = (cell for row in self._sheet.rows for cell in row.cells if is_price(cell))
        signed = any(split_price(price)[1] for price in prices)
        return bool(self._currency or signed or "currency" in self._sheet.places)

    def _unit(self, column: str, stated: Unit) -> Unit:
        sheet = self._sheet
        if not (heading := sheet.cell(sheet.header, column)):
            return Unit()
        for below in sheet.rows[:1]:  # A heading may go on in a second row.
            if not has_price(sheet, below) and not sheet.cell(below, "product"):
                heading = f"{heading} {sheet.cell(below, column)}".strip()
        unit = unit_of(heading)
        for doubt in (*unit.doubts, *stated.doubts):
            cause = f"{doubt!r} may be a scale, and is unclear. Write one such as (thousands)"
            raise sheet.fault(sheet.header, f"{cause} in the heading, or none", column)
        for scale in unit.scales:
            self.notes.append(f"Prices under {heading[:60]!r} were multiplied by {scale:,f}.")
        return Unit(unit.signs or stated.signs, unit.scales or stated.scales)


def _is_ambiguous(digits: str) -> bool:
    return not decimal_mark_of(digits) and bool(re.search(r"[.,]", digits))


def _sheet_mark(sheet: Sheet) -> str | None:
    """The decimal mark on which the sheet's typed prices agree, if they show one."""
    marks = set()
    for row in sheet.rows:
        for column in PRICE_FIELDS:
            cell = sheet.cell(row, column)
            if isinstance(cell, Figure) or _DATE.fullmatch(cell) or _SCIENTIFIC.fullmatch(cell):
                continue
            with suppress(ValueError):
                english = re.fullmatch(r"[$£¥₹]\s?\d+,\d{3}", cell)
                marks.add("." if english else decimal_mark_of(split_price(cell)[0]))
    marks.discard(None)
    return marks.pop() if len(marks) == 1 else None
