"""The rows of cells in a text file or a workbook, before anything is known of what they mean."""

import csv
import io
import re
import unicodedata
import warnings
from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import dataclass
from decimal import Decimal
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError
from dutybench.importers.archives import check_unpacked_size, opened_archive
from dutybench.language.currencies import is_currency

MAX_ROWS_ABOVE_HEADER = 50
MAX_UNPACKED_BYTES = 32 * 2**20
MAX_COLUMNS = 256
UNCALCULATED = "a formula with no stored result"
OTHER_FORMAT = "is an .xls, .ods, Numbers or locked workbook. Save the sheet as CSV or .xlsx."
_EXCELS_ROWS = 2**20
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))
_LITERAL = re.compile(r'\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|"([^"]*)"|[_*].|\\?([^#0?.,\s()@-])')

Records = Iterator[list[str]]


class Figure(str):
    """A workbook's number. Unlike typed text, it leaves no doubt of its decimal mark."""

    value: Decimal
    sign: str
    """The currency that its format shows, if any."""
    shown_scaled: bool
    """Whether its format shows it in thousands, so that a heading's scale is already in it."""


@dataclass(frozen=True, slots=True)
class Grid:
    """One way to read a file: with a certain delimiter, or a certain sheet of a workbook."""

    records: Callable[[], Records]
    delimiter: str = ""
    name: str = ""

    def top(self) -> Records:
        """The rows among which the header must be. With a wrong delimiter, quotes make no sense."""
        with suppress(InputError) if self.delimiter else nullcontext():
            yield from islice(self.records(), MAX_ROWS_ABOVE_HEADER + 1)


def text_grids(text: str, path: Path) -> list[Grid]:
    text = _clean(text)
    return [Grid(partial(_lines, text, delimiter, path), delimiter) for delimiter in ",;\t|"]


def _clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_INVISIBLE))


def _lines(text: str, delimiter: str, path: Path) -> Records:
    # People pad a quoted value with spaces, which a strict reader would refuse.
    text = re.sub(rf'(?<=") +(?={re.escape(delimiter)}|$)', "", text, flags=re.MULTILINE)
    reader = csv.reader(io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=True)
    number = 1
    try:
        for row in reader:
            yield [cell.strip() for cell in row]
            number += 1
    except csv.Error as error:
        cause = f"a double quote is unclosed or out of place ({error})"
        raise InputError(f"{path}, row {number}: {cause}.") from None


def workbook_grids(data: bytes, path: Path) -> list[Grid]:
    """The visible sheets. The one that was open comes first, as it is the one saved as CSV."""
    import openpyxl

    with opened_archive(data, path) as archive:
        check_unpacked_size(archive.infolist(), MAX_UNPACKED_BYTES, path)
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(f"{path}: {OTHER_FORMAT}")
    warnings.filterwarnings("ignore", module="openpyxl")  # Of features that it would not save.
    with _blamed_on(path):
        results = openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True)
        formulas = openpyxl.load_workbook(io.BytesIO(data), read_only=True)
        sheets = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
        sheets.sort(key=lambda sheet: sheet is not results.active)
    return [
        Grid(partial(_rows, each, formulas[each.title], path), name=each.title) for each in sheets
    ]


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        yield
    except Exception as error:  # openpyxl raises whatever the damage happens to cause.
        cause = " ".join(str(error).split())[:100]
        raise InputError(f"{path}: the workbook is damaged ({cause}). Save it again.") from None


def _rows(results: Any, formulas: Any, path: Path) -> Records:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # Some programs state a size that cuts rows off.
    with _blamed_on(path):
        rows = zip(results.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
        for cells, written in islice(rows, _EXCELS_ROWS):
            yield list(map(_text, cells[:MAX_COLUMNS], written))


def _text(cell: Any, formula: object) -> str:
    value = cell.value
    if value is None:
        return UNCALCULATED if formula is not None and cell.data_type == "n" else ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return _clean(str(value)).replace("\r\n", "\n").strip()
    shown_as = cell.number_format.partition(";")[0]
    if "%" in _LITERAL.sub(r"\3", shown_as):
        return f"{value:.2%}"
    number = Decimal(f"{value:.15g}")  # Excel's own precision.
    figure = Figure(f"{number:f}")
    figure.value, figure.sign = number, _sign(shown_as)
    figure.shown_scaled = bool(re.search(r"[0#],+(?![0#,])", shown_as))
    return figure


@lru_cache
def _sign(number_format: str) -> str:
    """`€` for `#,##0.00 [$€-407]`."""
    literal = "".join(map("".join, _LITERAL.findall(number_format))).replace("\\", "")
    return next((word for word in literal.split() if is_currency(word)), "")
