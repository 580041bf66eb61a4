"""A sheet's header and the rows below it, from any spreadsheet in any country."""

import re
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass
from itertools import islice
from pathlib import Path

from dutybench.core.errors import InputError, unknown
from dutybench.core.files import decode, read_bytes
from dutybench.core.forms import refusing
from dutybench.importers.archives import is_archive
from dutybench.importers.sheets.grids import OTHER_FORMAT, Grid, text_grids, workbook_grids
from dutybench.importers.sheets.headings import (
    COLUMNS,
    HOW_TO_NAME,
    find_columns,
    likeness,
    notes_on,
)

MAX_SHEET_BYTES = 16 * 2**20
MAX_ROWS = 50_000
_OLD_WORKBOOK = b"\xd0\xcf\x11\xe0"
_ENOUGH_COLUMNS = 3


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As a spreadsheet would show it, from 1."""
    cells: list[str]

    @property
    def text(self) -> str:
        return " ".join(filter(None, self.cells))


@dataclass(frozen=True, slots=True)
class Sheet:
    source: str
    """The file, and in a workbook the sheet."""
    titles: list[Row]
    header: Row
    rows: list[Row]
    places: dict[str, int]
    notes: list[str]
    delimiter: str
    """Empty in a workbook."""

    def cell(self, row: Row, column: str) -> str:
        place = self.places.get(column, len(row.cells))
        return row.cells[place] if place < len(row.cells) else ""

    def fault(self, row: Row, cause: object, column: str = "") -> InputError:
        place = f"row {row.number}, column {column}" if column else f"row {row.number}"
        return InputError(f"{self.source}, {place}: {cause}.")


def read_sheet(path: Path, named: Mapping[str, str], sheet_name: str | None) -> Sheet:
    """Finds the sheet or delimiter, and the header. Leaves out blank rows and repeated headers."""
    grids, notes = _grids(path, sheet_name)
    grid, at = _find_header(grids, named, path)
    source = f"{path}, sheet {grid.name!r}" if grid.name else str(path)
    if grid.name and len(grids) > 1:
        others = ", ".join(repr(other.name) for other in grids if other is not grid)[:200]
        notes.append(f"The sheet {grid.name!r} was read, and not {others}. --sheet picks another.")
    records = enumerate(grid.records(), start=1)
    *titles, header = (Row(*record) for record in islice(records, at + 1))
    rows = []
    for number, cells in records:
        if any(cells) and list(filter(None, cells)) != list(filter(None, header.cells)):
            rows.append(Row(number, cells))
        if grid.delimiter and any(cells) and len(cells) > len(header.cells):
            raise InputError(
                f"{source}, row {number}: has more cells than the header. A value with "
                f"{grid.delimiter!r} in it must be in double quotes."
            )
        if len(rows) > MAX_ROWS:
            raise InputError(f"{source}: past the limit of {MAX_ROWS:,} rows.")
    with refusing(f"{source}, row {header.number}"):
        places = find_columns(header.cells, named, _numbered(rows[:20]))
    notes += notes_on(header.cells, places, named)
    return Sheet(source, titles, header, rows, places, notes, grid.delimiter)


def _grids(path: Path, sheet_name: str | None) -> tuple[list[Grid], list[str]]:
    data = read_bytes(path, MAX_SHEET_BYTES)
    if data.startswith(_OLD_WORKBOOK):
        raise InputError(f"{path}: {OTHER_FORMAT}")
    if is_archive(data):
        grids = workbook_grids(data, path)
        if sheet_name is None:
            return grids, []
        if chosen := [grid for grid in grids if grid.name.casefold() == sheet_name.casefold()]:
            return chosen, []
        raise InputError(f"--sheet: {unknown('sheet', sheet_name, (g.name for g in grids))}")
    if sheet_name is not None:
        raise InputError(f"--sheet: {path} is not a workbook.")
    text, notes = decode(data, path), []
    word = re.search(r"\w{0,20}[^\x00-\x7f\W]\w{0,20}", text)
    # Any legacy code page passes for Windows-1252, and only a reader can tell.
    if word and word[0].encode() not in data and b"\0" not in data:
        notes.append(f"The sheet is not in UTF-8. If {word[0]!r} is garbled, save it as UTF-8.")
    return text_grids(text, path), notes


def _find_header(grids: list[Grid], named: Mapping[str, str], path: Path) -> tuple[Grid, int]:
    """The row that names the most columns. Of a workbook's sheets, the first that names enough."""
    candidates = []
    for grid in grids:
        scores = [likeness(cells, named) for cells in grid.top()]
        if scores and any(best := max(scores)):
            given, _, count = best
            score = (given, False, min(count, _ENOUGH_COLUMNS)) if grid.name else best
            candidates.append((score, grid, scores.index(best)))
    if not candidates:
        raise InputError(
            f"{path}: no header row was found. The columns: {', '.join(COLUMNS)}. "
            f"Is a heading different? {HOW_TO_NAME.format('product')}."
        )
    return max(candidates, key=lambda candidate: candidate[0])[1:]


def _numbered(rows: list[Row]) -> set[int]:
    """The columns that mostly count the rows, as one headed `Item` may."""
    counts = Counter(at for row in rows for at, cell in enumerate(row.cells) if cell.isdigit())
    return {at for at, count in counts.items() if 2 * count > len(rows)}
