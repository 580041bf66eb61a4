"""Bounds on the work that a calendar's recurrence rules can ask for, checked before expanding."""

import calendar
import datetime
import math
from typing import Any

from dateutil.rrule import rrulestr  # type: ignore[import-untyped]
from icalendar import vRecur

MAX_OCCURRENCES = 1_000_000
"""Of all rules together, counted from each rule's start to the last day asked for."""

_PERIOD_DAYS = {"HOURLY": 1 / 24, "DAILY": 1, "WEEKLY": 7, "MONTHLY": 28, "YEARLY": 365}
_DAY_PARTS = ("BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO")
_TIME_PARTS = ("BYHOUR", "BYMINUTE", "BYSECOND")


def occurrences_at_most(rule: vRecur, start: datetime.date, last: datetime.date) -> int:
    """Raises `ValueError` for a rule that no calendar program writes and that would not finish."""
    frequency, interval = _one(rule, "FREQ"), _one(rule, "INTERVAL", 1)
    if frequency is None:
        raise ValueError("it has no FREQ")
    if frequency not in _PERIOD_DAYS:
        raise ValueError(f"FREQ={frequency} is past the limit: an event may repeat hourly at most")
    if "RSCALE" in rule:
        raise ValueError("RSCALE is not supported: only Gregorian rules can be expanded")
    if interval < 1:
        raise ValueError("INTERVAL must be at least 1")
    if until := _one(rule, "UNTIL"):
        last = min(last, day_of(until))
    period = _PERIOD_DAYS[frequency]
    periods = max(0, (last - day_of(start)).days) / (period * interval) + 1
    days = len(rule.get("BYMONTH", [1])) if frequency == "YEARLY" else 1
    if any(part in rule for part in _DAY_PARTS):
        days = len(rule.get("BYDAY", [1])) if frequency == "WEEKLY" else math.ceil(period)
    times = math.prod(len(rule.get(part, [1])) for part in _TIME_PARTS)
    most: int = math.ceil(periods * days * times)
    if (count := _one(rule, "COUNT", 0)) > 0:
        most = min(most, count * times)
    if most <= MAX_OCCURRENCES and not _ever_matches(rule, start):
        raise ValueError("it matches no date")
    return most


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
    elif until.tzinfo is None and start.tzinfo is not None:
        rule["UNTIL"] = [until.replace(tzinfo=start.tzinfo).astimezone(datetime.UTC)]
    else:
        rule["UNTIL"] = [until]


def day_of(moment: datetime.date) -> datetime.date:
    return moment.date() if isinstance(moment, datetime.datetime) else moment


def _ever_matches(rule: vRecur, start: datetime.date) -> bool:
    """dateutil looks for the next match until the year 9999, which takes seconds for 30 February.

    So the rule is tried from a year just before then that has the same days of the week.
    """
    if not any(part.startswith("BY") for part in rule):
        return True
    year = next(year for year in range(9960, 9988) if _layout(year) == _layout(start.year))
    hour = start.hour if isinstance(start, datetime.datetime) else 0
    unending: Any = vRecur({part: rule[part] for part in rule if part not in ("UNTIL", "COUNT")})
    late_start = datetime.datetime(year, start.month, start.day, hour)
    return next(iter(rrulestr(unending.to_ical().decode(), dtstart=late_start)), None) is not None


def _layout(year: int) -> tuple[bool, int]:
    return calendar.isleap(year), calendar.weekday(year, 1, 1)


def _one(rule: vRecur, part: str, default: Any = None) -> Any:
    return rule.get(part, [default])[0]
