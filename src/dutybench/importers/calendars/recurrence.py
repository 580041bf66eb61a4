"""Bounds on the work that a calendar's recurrence rules can ask for, checked before expanding."""

import datetime
import math
from typing import Any

from dateutil.rrule import rrulestr  # type: ignore[import-untyped]
from icalendar import vRecur

MAX_OCCURRENCES = 1_000_000
"""Of all rules together, counted from each rule's start to the last day asked for."""

_PERIOD_DAYS = {"HOURLY": 1 / 24, "DAILY": 1, "WEEKLY": 7, "MONTHLY": 28, "YEARLY": 365}
_LAST_CYCLE = datetime.datetime(datetime.MAXYEAR - 28, 1, 1)
"""Within 28 years, each date falls on each day of the week."""


def count_occurrences(rule: vRecur, start: datetime.date, last: datetime.date) -> int:
    """Roughly. Raises `ValueError` for a rule that no program writes and that may not finish."""
    frequency, interval = _one(rule, "FREQ"), _one(rule, "INTERVAL", 1)
    if frequency not in _PERIOD_DAYS:
        raise ValueError(f"FREQ must be one of {', '.join(_PERIOD_DAYS)}")
    if "RSCALE" in rule:
        raise ValueError("RSCALE is not supported: only Gregorian rules can be expanded")
    if interval < 1:
        raise ValueError("INTERVAL must be at least 1")
    if frequency in ("HOURLY", "DAILY") and not _ever_matches(rule):
        raise ValueError("it matches no date")
    last = min(last, _day_of(_one(rule, "UNTIL", last)))
    periods: float = max(0, (last - _day_of(start)).days) / (_PERIOD_DAYS[frequency] * interval) + 1
    in_each: int = math.prod(len(rule[part]) for part in rule if part.startswith("BY"))
    return in_each * math.ceil(min(periods, float(_one(rule, "COUNT") or periods)))


def _ever_matches(rule: vRecur) -> bool:
    """dateutil would search each day up to the year 9999 for 30 February, so it starts late."""
    filters: Any = vRecur({part: rule[part] for part in rule if part.startswith(("FREQ", "BY"))})
    return any(rrulestr(filters.to_ical().decode(), dtstart=_LAST_CYCLE))


def close_until(rule: vRecur, start: datetime.date, home: datetime.tzinfo) -> None:
    """Some programs end a rule on a bare date or a local time, meant in the start's zone.

    Others end an all-day series at the start or end of its last day in the `home` zone, in UTC.
    """
    until = _one(rule, "UNTIL")
    if until is None:
        return
    if not isinstance(start, datetime.datetime):
        if isinstance(until, datetime.datetime) and until.tzinfo and until.year < datetime.MAXYEAR:
            local = until.astimezone(home)
            if local.time() in (datetime.time(), datetime.time(23, 59, 59)):
                rule["UNTIL"] = [local.date()]
        return
    if not isinstance(until, datetime.datetime):
        until = datetime.datetime.combine(until, datetime.time(23, 59, 59))
    if until.year == datetime.MAXYEAR:
        del rule["UNTIL"]
    else:
        rule["UNTIL"] = [
            until.replace(tzinfo=until.tzinfo or start.tzinfo).astimezone(datetime.UTC)
        ]


def _day_of(moment: datetime.date) -> datetime.date:
    return moment.date() if isinstance(moment, datetime.datetime) else moment


def _one(rule: vRecur, part: str, default: Any = None) -> Any:
    return rule.get(part, [default])[0]
