"""A person's working days, hours and preferences, as they are written in options."""

import re
import statistics
from collections.abc import Sequence

from dutybench.core.errors import InputError, unknown
from dutybench.core.forms import refusing
from dutybench.games.calendar.task import Slot
from dutybench.language.clock import WEEKDAYS
from dutybench.language.quantities import Clock, parse_clock

_DAYS = [day.lower() for day in WEEKDAYS]
_PEAKS = {"mornings": 0.0, "midday": 0.5, "afternoons": 1.0}
"""Where in the working day each named preference is highest."""
_UNNAMED_VALUE = 0.5
_DASH = re.compile(r"\s*(?:-|–|\bto\b)\s*")


def read_workdays(text: str) -> set[int]:
    """Reads `mon-fri`, `sun-thu` or `mon,wed,fri`. Monday is 0."""
    days: set[int] = set()
    for part in text.split(","):
        ends = [_weekday(name) for name in _DASH.split(part.strip(), maxsplit=1)]
        days.update((ends[0] + step) % 7 for step in range((ends[-1] - ends[0]) % 7 + 1))
    return days


def read_preferences(hours: str, prefer: Sequence[str], minutes: int) -> tuple[Slot, ...]:
    """Slots of an hour, or of half an hour for a meeting that is not of whole hours."""
    start, end = _span(hours, "--hours")
    if not 1 <= minutes <= end - start:
        raise InputError(f"--minutes must be from 1 to {end - start}, to fit in --hours.")
    return read_hours(hours, prefer, 30 if minutes % 60 else 60)


def read_hours(hours: str, prefer: Sequence[str] = (), step: int = 60) -> tuple[Slot, ...]:
    """Slots of `step` minutes, with what each is worth. The last may be shorter."""
    start, end = _span(hours, "--hours")
    edges = [(begin, min(begin + step, end)) for begin in range(start, end, step)]
    by_minute = dict.fromkeys(range(start, end), _UNNAMED_VALUE)
    for wish in prefer or ["mornings"]:
        if re.search(r"\d", wish):
            by_minute |= _valued_span(wish, start, end)
            continue
        for (begin, finish), value in zip(edges, _slope(wish, len(edges)), strict=True):
            by_minute |= dict.fromkeys(range(begin, finish), value)
    return tuple(
        Slot(
            start=Clock(begin),
            end=Clock(finish),
            value=round(statistics.fmean(by_minute[at] for at in range(begin, finish)), 2),
        )
        for begin, finish in edges
    )


def _weekday(name: str) -> int:
    for number, day in enumerate(_DAYS):
        if len(name) >= 2 and day.startswith(name.lower()):
            return number
    raise InputError(f"--workdays: {unknown('day', name, (day[:3] for day in _DAYS))}")


def _span(text: str, option: str) -> tuple[int, int]:
    ends = _DASH.split(text.strip())
    with refusing(option):
        if len(ends) != 2:
            raise ValueError(f"{text[:40]!r} is not a span, such as 09:00-17:00")
        # In `9-17`, both numbers can only be hours.
        start, end = (parse_clock(f"{end}:00" if end.isdigit() else end) for end in ends)
        if end <= start:
            raise ValueError(f"{text!r} must end after it starts, as 09:00-17:00 or 9am-5pm do")
    return int(start), int(end)


def _valued_span(wish: str, day_start: int, day_end: int) -> dict[int, float]:
    span, equals, written = wish.partition("=")
    start, end = _span(span, "--prefer")
    if end <= day_start or day_end <= start:
        raise InputError(f"--prefer: {span!r} lies outside --hours.")
    if equals and not re.fullmatch(r"0?[.,]\d+|0|1(?:[.,]0*)?", written.strip()):
        raise InputError(f"--prefer: the value in {wish[:40]!r} must be a number from 0 to 1.")
    return dict.fromkeys(range(start, end), float(written.replace(",", ".") or 1))


def _slope(wish: str, count: int) -> list[float]:
    """From 1 at the peak to 0 at the slot farthest from it."""
    name = wish.strip().lower()
    peak = _PEAKS.get(name, _PEAKS.get(f"{name}s"))
    if peak is None:
        raise InputError(
            f"--prefer: {unknown('preference', wish, _PEAKS)} Or give a span: 09:00-12:00=0.8."
        )
    distances = [abs(place - peak * (count - 1)) for place in range(count)]
    nearest, spread = min(distances), max(distances) - min(distances)
    return [1 - (distance - nearest) / (spread or 1) for distance in distances]
