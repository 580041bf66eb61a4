"""The rows of cells in a file, before anything is known of what they mean."""

import csv
import io
import re
import unicodedata
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from functools import partial
from itertools import islice
from pathlib import Path

from dutybench.core.errors import InputError

MAX_ROWS = 50_000
MAX_ROWS_ABOVE_HEADER = 50
_DELIMITERS = ",;\t|"
_INVISIBLE = dict.fromkeys(map(ord, "\ufeff\u200b\u200e\u200f\u2060\x1a"))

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

    top: list[list[str]]
    """The rows among which the header must be."""
    records: Callable[[], Records]
    delimiter: str = ""
    name: str = ""


def clean(text: str) -> str:
    return unicodedata.normalize("NFC", text.translate(_INVISIBLE))


def text_grids(text: str, path: Path) -> list[Grid]:
    text = clean(text)
    return [
        Grid(
            list(islice(_records(text, delimiter, path, strict=False), MAX_ROWS_ABOVE_HEADER + 1)),
            partial(_records, text, delimiter, path),
            delimiter,
        )
        for delimiter in _DELIMITERS
    ]


def _records(text: str, delimiter: str, path: Path, *, strict: bool = True) -> Records:
    if strict:
        # People pad a quoted value with spaces, which a strict reader would refuse.
        text = re.sub(rf'(?<=") +(?={re.escape(delimiter)}|$)', "", text, flags=re.MULTILINE)
    reader = csv.reader(
        io.StringIO(text), delimiter=delimiter, skipinitialspace=True, strict=strict
    )
    number = 1
    try:
        for cells in reader:
            yield [cell.strip() for cell in cells]
            number += 1
    except csv.Error as error:
        if not strict:
            return
        cause = "a double quote is unclosed or out of place"
        if "limit" in str(error):
            cause = f"a cell is past the limit of {csv.field_size_limit():,} characters"
        raise InputError(f"{path}, row {number}: {cause}.") from None
