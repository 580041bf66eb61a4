"""Which days of an export to read."""

import datetime
from bisect import bisect_left

from dutybench.core.errors import InputError
from dutybench.importers.calendars.export import Export

MAX_DAYS = 366
_USUAL_SPAN = datetime.timedelta(days=27)
_ENOUGH_FOR_A_HISTORY = 100
_YEARS = range(1900, 2200)


def read_date(given: datetime.date | str | None, option: str) -> datetime.date | None:
    if given is None:
        return None
    try:
        date = datetime.date.fromisoformat(str(given).strip().partition(" ")[0])
    except ValueError:
        date = None
    if date is None or date.year not in _YEARS:
        raise InputError(f"{option}: {str(given)[:40]!r} is not a date, such as 2027-03-01.")
    return date


def choose_dates(
    export: Export, first: datetime.date | None, last: datetime.date | None
) -> list[datetime.date]:
    if first is None:
        first = last - _USUAL_SPAN if last else _start_of_busiest_weeks(export)
    count = ((last or first + _USUAL_SPAN) - first).days + 1
    if not 1 <= count <= MAX_DAYS:
        raise InputError(f"--to must be on or after --from, and within {MAX_DAYS} days of it.")
    return [first + datetime.timedelta(days=step) for step in range(count)]


def _start_of_busiest_weeks(export: Export) -> datetime.date:
    """It is a day early, since an event's written date can differ from its local one."""
    written = (event.start for event in export.events)
    starts = sorted(date for date in written if date and date.year in _YEARS)
    if not starts:
        raise export.events[0].refusal("DTSTART is missing or unreadable")

    def busyness(start: datetime.date) -> tuple[int, datetime.date]:
        return bisect_left(starts, start + _USUAL_SPAN) - bisect_left(starts, start), start

    # A few events lie years ahead, so the very last one does not show where the export ends.
    end = starts[len(starts) * 98 // 100]
    recent = {start for start in starts if (end - start).days <= 365}
    if len(starts) < _ENOUGH_FOR_A_HISTORY:
        recent = set(starts)
    return max(recent, key=busyness) - datetime.timedelta(days=1)
