"""Plain-text tables and figures. All is ASCII but the users' own names, and nothing is cut off."""

import math
import textwrap
from collections.abc import Iterator, Sequence

from rich.cells import cell_len
from rich.text import Text

from dutybench.analysis.intervals import Interval
from dutybench.core.text import printable
from dutybench.report import formats

MISSING = "-"
_GAP = 2
_NARROWEST_LABEL = 12


def number(interval: Interval | None, *, signed: bool = False, digits: int = 2) -> str:
    """As in "0.58 (0.53-0.63)", or with signs "+0.10 (-0.02, +0.21)"."""
    if interval is None:
        return MISSING
    style = f"{'+' if signed else ''}z.{digits}f"
    if not math.isfinite(interval.width):
        return f"{interval.mean:{style}} (no interval)"
    between = ", " if signed or interval.low < 0 else "-"
    return f"{interval.mean:{style}} ({interval.low:{style}}{between}{interval.high:{style}})"


def percent(interval: Interval | None) -> str:
    """As in "42% (35-49)"."""
    if interval is None:
        return MISSING
    low, high = min(round(100 * interval.low), 99), max(round(100 * interval.high), 1)
    return f"{formats.percent(interval.mean):>4} ({low}-{high})"


def one_line(text: str) -> str:
    return " ".join(printable(text).split())


def paragraph(text: str, width: int, first: str = "", rest: str = "", style: str = "") -> Text:
    """Wrapped between words only, so that paths and names can be copied."""
    lines = [
        textwrap.fill(
            line,
            width,
            initial_indent=rest if place else first,
            subsequent_indent=rest,
            break_long_words=False,
            break_on_hyphens=False,
        )
        or (rest if place else first).rstrip()
        for place, line in enumerate(printable(text).split("\n"))
    ]
    return Text("\n".join(lines), style)


def table(headers: Sequence[str], rows: Sequence[Sequence[str]], width: int) -> Iterator[Text]:
    """The first cell names the row, and may stand alone. Columns that do not fit go on below."""
    full = [row for row in rows if len(row) > 1]
    shown = [i for i in range(1, len(headers)) if any(row[i] != MISSING for row in full)]
    sizes = {i: max(cell_len(row[i]) for row in (headers, *full)) for i in shown}
    longest = max(cell_len(row[0]) for row in (headers, *full))
    parts = _fitted(sizes, width - max(min(longest, _NARROWEST_LABEL), cell_len(headers[0])))
    for place, part in enumerate(parts):
        room = width - sum(sizes[i] + _GAP for i in part)
        label_size = max(min(longest, room), cell_len(headers[0]))
        if place:
            yield Text()
        yield Text(_line(headers[0], label_size, [(headers[i], sizes[i]) for i in part]), "bold")
        for row in rows:
            fits = len(row) > 1 and cell_len(row[0]) <= label_size
            if not fits:
                yield Text(row[0])
            if len(row) > 1:
                yield Text(_line(row[0] * fits, label_size, [(row[i], sizes[i]) for i in part]))


def _fitted(sizes: dict[int, int], room: int) -> list[list[int]]:
    parts: list[list[int]] = []
    used = 0
    for column, size in sizes.items():
        if not parts or used + size + _GAP > room:
            parts.append([])
            used = 0
        parts[-1].append(column)
        used += size + _GAP
    return parts


def _line(label: str, label_size: int, cells: Sequence[tuple[str, int]]) -> str:
    padded = (text + " " * (size - cell_len(text)) for text, size in [(label, label_size), *cells])
    return (" " * _GAP).join(padded).rstrip()
