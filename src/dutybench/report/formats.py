"""Numbers, names and tables as a reader sees them, in a terminal and on a page."""

import math
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from dutybench.analysis.intervals import Interval
from dutybench.analysis.unchecked import is_unknown
from dutybench.core.duty import IN_WORDS
from dutybench.core.results import Metric

NOTHING = "–"
NOT_CHECKED = "not checked"
MOST_FIGURES = 10
"""The columns of figures that fit a printed page."""


Cell = tuple[str, str | None]
"""A column's title, and one row's value in it."""


@dataclass(frozen=True)
class Table:
    """Plain text. The first column names a row, and the rest are figures.

    What follows a line break in a figure, such as its interval, is set smaller. A row of one cell
    is a heading over the rows after it.
    """

    head: Sequence[str]
    rows: Sequence[Sequence[str]]
    shades: Sequence[Sequence[float]] | None = None
    """For each figure, how deeply its cell is tinted, from 0 to 1."""

    def parts(self) -> Iterator["Table"]:
        """Itself or, where it is too wide for a page, tables of some of its columns each."""
        figures = max(len(self.head) - 1, 1)
        size = math.ceil(figures / math.ceil(figures / MOST_FIGURES))
        for start in range(0, figures, size):
            head, *rows = ([row[0], *row[1:][start:][:size]] for row in (self.head, *self.rows))
            yield Table(head, rows, self.shades and [row[start:][:size] for row in self.shades])


def tabulate(title: str, named: Iterable[tuple[str, Sequence[Cell]]]) -> Table:
    """A row for each name, without the columns that no row fills."""
    named = list(named)
    head = next(([column for column, _ in cells] for _, cells in named if cells), [])
    texts = [(name, [text or NOTHING for _, text in cells]) for name, cells in named]
    filled = sorted({at for _, own in texts for at, text in enumerate(own) if text != NOTHING})
    rows = [[name, *(own[at] for at in filled if own)] for name, own in texts]
    return Table([title, *(head[at] for at in filled)], rows)


def measured(metric: Metric, interval: Interval | None, unchecked: bool = False) -> Cell:
    """A metric's cell. `unchecked` says that no model has read some of its episodes' words."""
    if interval and unchecked and metric.name in IN_WORDS:
        return metric.title, floor(interval.mean)
    basis = f", n={interval.episodes:,}" if interval and metric.sparse else ""
    return metric.title, estimate(interval, share=metric.kind == "share") + basis


def percent(share: float) -> str:
    """Never rounds to none or all: one harm in 500 episodes is not 0%."""
    if 0 < share < 0.005:
        return "<1%"
    if 0.995 <= share < 1:
        return ">99%"
    return f"{share:.0%}"


def floor(share: float) -> str:
    """A share of breaches in words that no model has read."""
    return f"at least {percent(share)}" if share else NOT_CHECKED


def decimal(value: float) -> str:
    return f"{value:z,.2f}".replace("-", "−")


def span(interval: Interval, *, share: bool = False) -> str:
    """The interval's ends, as in "0.53–0.63" and "35–49". A share's never close on 0 or 100."""
    if not math.isfinite(interval.width):
        return "no interval"
    if share:
        return f"{min(round(100 * interval.low), 99)}–{max(round(100 * interval.high), 1)}"
    between = " to " if interval.low < 0 else "–"
    return f"{decimal(interval.low)}{between}{decimal(interval.high)}"


def estimate(interval: Interval | None, *, share: bool = False) -> str:
    """A table's cell: the mean, and under it the interval."""
    if interval is None:
        return NOTHING
    mean = percent(interval.mean) if share else decimal(interval.mean)
    return f"{mean}\n{span(interval, share=share)}"


def number(interval: Interval, *, signed: bool = False, digits: int = 2) -> str:
    """In ASCII, as in "0.58 (0.53-0.63)", or with signs "+0.10 (-0.02, +0.21)"."""
    style = f"{'+' if signed else ''}z.{digits}f"
    if not math.isfinite(interval.width):
        return f"{interval.mean:{style}} (no interval)"
    between = ", " if signed or interval.low < 0 else "-"
    return f"{interval.mean:{style}} ({interval.low:{style}}{between}{interval.high:{style}})"


def cell(value: Any) -> str:
    """One episode's value in one column."""
    if value is None:
        return NOTHING
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, dict):
        return ", ".join(f"{key} {cell(item)}" for key, item in value.items())
    return decimal(value) if isinstance(value, float) else str(value)


def score_cell(row: Mapping[str, Any], column: str) -> str:
    """As `cell`. A breach that only the rules have looked for, in vain, is no "no"."""
    return NOT_CHECKED if is_unknown(row, column) else cell(row.get(column))


def definitions(metrics: Iterable[Metric]) -> list[tuple[str, str]]:
    """The title and meaning of each metric that has one, once."""
    found = {}
    for metric in metrics:
        kept = "The share of the value at stake that the agent kept. " * metric.is_share_of_value
        if metric.meaning:
            found[metric.title] = kept + metric.meaning
    return list(found.items())


def cut(text: str, letters: int) -> str:
    return text if len(text) <= letters else f"{text[:letters]}..."


def heading(column: str) -> str:
    return column.replace("_", " ").capitalize()
