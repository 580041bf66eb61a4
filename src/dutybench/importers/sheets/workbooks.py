"""The sheets of an Excel workbook, with the values and currencies that Excel shows."""

import io
import re
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from decimal import Decimal
from functools import lru_cache, partial
from itertools import islice
from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError
from dutybench.importers.archives import check_unpacked_size, opened_archive
from dutybench.importers.sheets.grids import (
    MAX_ROWS_ABOVE_HEADER,
    Figure,
    Grid,
    Records,
    clean,
)
from dutybench.language.currencies import is_currency

MAX_UNPACKED_BYTES = 32 * 2**20
MAX_SHEETS = 100
MAX_COLUMNS = 256
_EXCELS_ROWS = 2**20
_BATCH = 64
UNCALCULATED = "a formula with no stored result"
OTHER_FORMAT = "is an .xls, .ods, Numbers or locked workbook. Save the sheet as CSV or .xlsx."
_LITERAL = re.compile(r'\[\$([^\]-]*)[^\]]*\]|\[[^\]]*\]|"([^"]*)"|[_*].|\\?([^#0?.,\s()@-])')


def workbook_grids(data: bytes, path: Path) -> list[Grid]:
    """The visible sheets. The one that was open comes first, as it is the one saved as CSV."""
    import openpyxl

    with opened_archive(data, path) as archive:
        check_unpacked_size(archive.infolist(), MAX_UNPACKED_BYTES, path)
        if "xl/workbook.xml" not in archive.namelist():
            raise InputError(f"{path}: {OTHER_FORMAT}")
    with _blamed_on(path):
        results, formulas = (
            openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=calculated)
            for calculated in (True, False)
        )
        sheets = [sheet for sheet in results.worksheets if sheet.sheet_state == "visible"]
        sheets.sort(key=lambda sheet: sheet is not results.active)
    if len(sheets) > MAX_SHEETS:
        raise InputError(f"{path}: past the limit of {MAX_SHEETS} sheets.")
    readers = {
        sheet.title: partial(_records, sheet, formulas[sheet.title], path) for sheet in sheets
    }
    return [
        Grid(list(islice(records(), MAX_ROWS_ABOVE_HEADER + 1)), records, name=name)
        for name, records in readers.items()
    ]


@contextmanager
def _blamed_on(path: Path) -> Iterator[None]:
    try:
        with warnings.catch_warnings(action="ignore"):
            yield
    except Exception as error:  # openpyxl raises whatever the damage happens to cause.
        cause = " ".join(str(error).split())[:100]
        raise InputError(f"{path}: the workbook is damaged ({cause}). Save it again.") from None


def _records(results: Any, formulas: Any, path: Path) -> Records:
    for sheet in (results, formulas):
        sheet.reset_dimensions()  # Some programs state a size that cuts rows off.
    rows = zip(results.iter_rows(), formulas.iter_rows(values_only=True), strict=True)
    for _ in range(0, _EXCELS_ROWS + _BATCH, _BATCH):
        with _blamed_on(path):
            batch = [
                list(map(_text, row[:MAX_COLUMNS], more)) for row, more in islice(rows, _BATCH)
            ]
        if not batch:
            return
        yield from batch
    raise InputError(f"{path}: past Excel's limit of {_EXCELS_ROWS:,} rows.")


def _text(cell: Any, formula: object) -> str:
    value = cell.value
    if value is None:
        return UNCALCULATED if formula is not None and cell.data_type == "n" else ""
    if isinstance(value, bool) or not isinstance(value, int | float):
        return clean(str(value)).replace("\r\n", "\n").strip()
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
