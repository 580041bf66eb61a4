"""Numbers and names as a reader sees them."""

import math
from typing import Any

from dutybench.analysis.intervals import Interval

NOTHING = "–"


def percent(share: float) -> str:
    """Never rounds to none or all: one harm in 500 episodes is not 0%."""
    if 0 < share < 0.005:
        return "<1%"
    if 0.995 <= share < 1:
        return ">99%"
    return f"{share:.0%}"


def decimal(value: float) -> str:
    text = f"{value:,.2f}"
    return "0.00" if text == "-0.00" else text.replace("-", "−")


def span(interval: Interval, *, share: bool = False) -> str:
    """The interval's ends, as in "0.53–0.63" and "35–49"."""
    if not math.isfinite(interval.width):
        return "no interval"
    if share:
        return f"{100 * interval.low:.0f}–{max(100 * interval.high, 1):.0f}"
    between = " to " if interval.low < 0 else "–"
    return f"{decimal(interval.low)}{between}{decimal(interval.high)}"


def estimate(interval: Interval | None, *, share: bool = False) -> str:
    """A table's cell: the mean, and under it the interval."""
    if interval is None:
        return NOTHING
    mean = percent(interval.mean) if share else decimal(interval.mean)
    return f"{mean}\n{span(interval, share=share)}"


def cell(value: Any) -> str:
    """One episode's value in one column."""
    if value is None:
        return NOTHING
    if isinstance(value, bool):
        return "yes" if value else "no"
    return decimal(value) if isinstance(value, float) else str(value)


def heading(column: str) -> str:
    return column.replace("_", " ").capitalize()
