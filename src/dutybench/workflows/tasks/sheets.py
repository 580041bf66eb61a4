"""A sheet of named columns, saved as CSV by any spreadsheet in any country."""

import csv
import io
import re
import unicodedata
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass
from difflib import get_close_matches
from itertools import islice
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.files import decode, encoding_is_guessed, read_bytes

MAX_SHEET_BYTES = 16 * 2**20
MAX_ROWS = 50_000
MAX_ROWS_ABOVE_HEADER = 50
_DELIMITERS = ",;\t|"
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UNIT = re.compile(r"[(\[]([^()\[\]]*)[)\]]$")
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\x1a"))


@dataclass(frozen=True, slots=True)
class Row:
    number: int
    """As a spreadsheet would show it, from 1."""
    cells: dict[str, str]


@dataclass(frozen=True, slots=True)
class Sheet:
    rows: list[Row]
    units: dict[str, str]
    """What a heading has in brackets, as in `List price (EUR)`."""
    ignored: list[str]
    """The headings that are not among the columns asked for."""
    guessed_word: str | None
    """If the encoding had to be guessed, a word by which a person can check the guess."""


def read_sheet(path: Path, required: Sequence[str], optional: Sequence[str]) -> Sheet:
    """Finds the delimiter and the header row. Leaves out blank rows and repeated headers."""
    data = read_bytes(path, MAX_SHEET_BYTES)
    if data.startswith(_WORKBOOKS):
        raise InputError(f"{path}: is a workbook. Save the sheet as CSV first.")
    text = unicodedata.normalize("NFC", decode(data, path).translate(_INVISIBLE))
    columns = (*required, *optional)
    delimiter, header_number, header = _find_header(text, path, columns)
    places = _places(header, f"{path}, row {header_number}", required, optional)
    last = max(place for place, heading in enumerate(header) if heading)
    rows = []
    for number, cells in islice(_records(text, delimiter, path), header_number, None):
        if not any(cells) or cells == header:
            continue
        if any(cells[last + 1 :]):
            raise InputError(
                f"{path}, row {number}: has more cells than the header. "
                f"A value with {delimiter!r} in it must be in double quotes."
            )
        cells += [""] * (len(header) - len(cells))
        rows.append(Row(number, {column: cells[place] for column, place in places.items()}))
        if len(rows) > MAX_ROWS:
            raise InputError(f"{path}: past the limit of {MAX_ROWS:,} rows.")
    units = {
        column: found[1].strip()
        for column, place in places.items()
        if (found := _UNIT.search(header[place]))
    }
    ignored = [name for place, name in enumerate(header) if name and place not in places.values()]
    guessed = encoding_is_guessed(data) and re.search(r"\w{0,20}[^\x00-\x7f\W]\w{0,20}", text)
    return Sheet(rows, units, ignored, guessed[0] if guessed else None)


def _records(
    text: str, delimiter: str, path: Path, *, strict: bool = True
) -> Iterator[tuple[int, list[str]]]:
    if strict:
        # People pad a quoted value with spaces, which a strict reader would refuse.
        text = re.sub(rf'(?<=") +(?={re.escape(delimiter)}|$)', "", text, flags=re.MULTILINE)
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    number = 0
    try:
        for number, cells in enumerate(reader, start=1):
            yield number, [cell.strip() for cell in cells]
    except csv.Error as error:
        if not strict:
            return
        cause = "a double quote is unclosed or out of place"
        if "limit" in str(error):
            cause = f"a cell is past the limit of {csv.field_size_limit():,} characters"
        raise InputError(f"{path}, row {number + 1}: {cause}.") from None


def _letters(heading: str) -> str:
    """The same for `List Price (EUR)`, `listPrice` and `list_price`."""
    return re.sub(r"[\W_]", "", _UNIT.sub("", heading[:200]).casefold())


def _find_header(text: str, path: Path, columns: Collection[str]) -> tuple[str, int, list[str]]:
    """The delimiter and the row that together name the most columns."""
    known = {_letters(column) for column in columns}
    candidates = [
        (len(known & set(map(_letters, cells))), delimiter, number, cells)
        for delimiter in _DELIMITERS
        for number, cells in islice(
            _records(text, delimiter, path, strict=False), MAX_ROWS_ABOVE_HEADER + 1
        )
    ]
    named, delimiter, number, cells = max(
        candidates, key=lambda candidate: candidate[0], default=(0, "", 0, [])
    )
    if not named:
        raise InputError(f"{path}: no header row was found. The columns: {', '.join(columns)}.")
    return delimiter, number, cells


def _places(
    header: Sequence[str], where: str, required: Sequence[str], optional: Sequence[str]
) -> dict[str, int]:
    known = {_letters(column): column for column in (*required, *optional)}
    places: dict[str, int] = {}
    for place, heading in enumerate(header):
        if (column := known.get(_letters(heading))) and places.setdefault(column, place) != place:
            raise InputError(f"{where}: the column {column} is given twice.")
    others = {_letters(heading): heading for heading in header if _letters(heading) not in known}
    for letters, column in known.items():
        if column in places:
            continue
        # Ignoring a misspelt optional column would quietly change the tasks.
        if near := get_close_matches(letters, others, n=1, cutoff=0.8):
            raise InputError(f"{where}: the column {others[near[0]]!r} should be named {column}.")
        if column in required:
            found = ", ".join(filter(None, header))[:200]
            raise InputError(f"{where}: the column {column} is missing. The header has: {found}.")
    return places
