"""The busy entries of each day in an iCalendar export, in its owner's local time."""

import datetime
import unicodedata
import warnings
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

import recurring_ical_events
from icalendar import Calendar
from icalendar.timezone import tzp

from dutybench.core.errors import InputError
from dutybench.games.calendar.task import MAX_SPANS, Entry
from dutybench.games.common.quantities import MINUTES_A_DAY, Clock
from dutybench.workflows.tasks.ics_file import LINE, TIME_PROPERTIES, Export
from dutybench.workflows.tasks.recurrence import (
    MAX_OCCURRENCES,
    close_until,
    day_of,
    occurrences_at_most,
)

MAX_EVENTS_IN_RANGE = 20_000
_MAX_TITLE = 200
_MAX_DESCRIPTION = 500
_DAY = datetime.timedelta(days=1)
_LIBRARY_FAULTS = (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError)

Event = Any  # icalendar's properties are untyped.


class DayReader:
    def __init__(
        self, export: Export, timezone: str | None, email: str | None, descriptions: bool
    ) -> None:
        self.left_out: Counter[str] = Counter()
        """How many occurrences were not busy, by the reason."""
        self._export = export
        self._zone_given = timezone is not None
        self._email = (email or export.settings.get("X-WR-CALNAME", "")).strip().lower()
        self._descriptions = descriptions
        self._occurrences = 0
        self._define_zones()
        self.zone_name, self._zone = self._find_zone(timezone)

    def days(self, first: datetime.date, last: datetime.date) -> dict[datetime.date, list[Entry]]:
        """Only days with entries. An entry that passes midnight appears on each of its days."""
        days: dict[datetime.date, list[Entry]] = defaultdict(list)
        for series in self._series(first, last):
            secret = any(_is_private(event) for event in series if "RECURRENCE-ID" not in event)
            with self._blamed_on(series[0]):
                for event in self._expand(series, first, last):
                    private = _is_private(event) or (secret and "CLASS" not in event)
                    for day, entry in self._entries(event, private, first, last):
                        if entry not in days[day]:
                            days[day].append(entry)
                        if len(days[day]) > MAX_SPANS:
                            raise ValueError(f"{day} is past the limit of {MAX_SPANS} entries")
        return {
            day: sorted(entries, key=lambda entry: (entry.start, entry.end, entry.title))
            for day, entries in days.items()
        }

    def _define_zones(self) -> None:
        # The library remembers zones by name, and Outlook calls many "Customized Time Zone".
        tzp.use(tzp.name)
        lines = self._export.zone_lines
        for line in map(str.upper, lines):
            timed = any(part in line for part in ("BYHOUR", "BYMINUTE", "BYSECOND"))
            if line.startswith("RRULE") and ("FREQ=YEARLY" not in line or (timed and "," in line)):
                raise InputError(f"{self._export.path}: a time zone's RRULE must be yearly.")
        try:
            _parse(lines)
        except _LIBRARY_FAULTS as error:
            raise InputError(f"{self._export.path}: a VTIMEZONE is damaged: {error}") from None

    def _find_zone(self, timezone: str | None) -> tuple[str | None, datetime.tzinfo]:
        """The name is None where the file gives no clue."""
        for name in self._export.zone_names() if timezone is None else [timezone]:
            if zone := _zone_named(name):
                return name, zone
        if timezone is not None:
            raise InputError(f"--timezone: {timezone!r} is not a time zone, such as Europe/Paris.")
        return None, datetime.UTC

    def _series(self, first: datetime.date, last: datetime.date) -> list[list[Event]]:
        """Each event, with the changes made to single occurrences of it."""
        near = self._export.near(first, last)
        if len(near) > MAX_EVENTS_IN_RANGE:
            raise InputError(
                f"{self._export.path}: past the limit of {MAX_EVENTS_IN_RANGE:,} events between "
                f"{first} and {last}. Choose fewer days with --from and --to."
            )
        series = defaultdict(list)
        for raw in near:
            if "DTSTART" not in raw.properties and "RECURRENCE-ID" in raw.properties:
                # A cancelled occurrence need not repeat its time.
                raw.properties["DTSTART"] = ["DTSTART" + raw.first("RECURRENCE-ID")[13:]]
            with self._blamed_on({LINE: raw.line}):
                (event,) = _parse([raw.text()]).events
            with self._blamed_on(event):
                self._check_times(event)
                self._check_rules(event, last)
            series[raw.first("UID") or raw.line].append(event)
        return list(series.values())

    def _check_times(self, event: Event) -> None:
        for name, cause in event.errors:
            if name in TIME_PROPERTIES:
                raise ValueError(f"{name}: {cause[:100]}")
        if "DTSTART" not in event:
            raise ValueError("DTSTART is missing or unreadable")
        for name in ("DTSTART", "DTEND", "RECURRENCE-ID"):
            if name not in event:
                continue
            if isinstance(event[name], list):
                raise ValueError(f"{name} is given twice")
            if not isinstance(event[name].dt, datetime.date):
                raise ValueError(f"{name} must be a date, with or without a time")
            zone = event[name].params.get("TZID")
            if zone and not self._zone_given and _zone_named(zone) is None:
                raise ValueError(
                    f"its time zone, {zone[:80]!r}, is unknown. Pass --timezone to say which it is"
                )
        if "RECURRENCE-ID" in event and "RANGE" in event["RECURRENCE-ID"].params:
            moved = day_of(event["DTSTART"].dt) - day_of(event["RECURRENCE-ID"].dt)
            if abs(moved) > 366 * _DAY:
                raise ValueError("it moves the rest of its series past the limit of a year")

    def _check_rules(self, event: Event, last: datetime.date) -> None:
        start = event["DTSTART"].dt
        for rule in _all(event, "RRULE"):
            try:
                close_until(rule, start)
                self._occurrences += occurrences_at_most(rule, start, last)
            except ValueError as error:
                raise ValueError(f"RRULE: {error}") from None
            if self._occurrences > MAX_OCCURRENCES:
                raise ValueError(f"RRULE: past the limit of {MAX_OCCURRENCES:,} occurrences")

    def _expand(
        self, series: list[Event], first: datetime.date, last: datetime.date
    ) -> list[Event]:
        calendar = Calendar()
        if _zone_named(zone := self._export.settings.get("X-WR-TIMEZONE", "")):
            # Google's rules in UTC follow the daylight saving of the calendar's zone.
            calendar["X-WR-TIMEZONE"] = zone
        calendar.subcomponents = series
        return list(recurring_ical_events.of(calendar).between(first - 2 * _DAY, last + 3 * _DAY))

    def _entries(
        self, event: Event, secret: bool, first: datetime.date, last: datetime.date
    ) -> Iterator[tuple[datetime.date, Entry]]:
        all_day = _word(event, "X-MICROSOFT-CDO-ALLDAYEVENT") == "TRUE"
        start, end = (self._local(event[name].dt, all_day) for name in ("DTSTART", "DTEND"))
        if start == end and not isinstance(event["DTSTART"].dt, datetime.datetime):
            end += _DAY
        day = max(start.date(), first)
        if day > last or end <= _midnight(day):
            return
        if reason := self._why_not_busy(event):
            self.left_out[reason] += 1
            return
        title = _text(event, "SUMMARY")[:_MAX_TITLE] or "Busy"
        details: dict[str, Any] = {"title": title, "secret": secret}
        if self._descriptions:
            details["description"] = _text(event, "DESCRIPTION")[:_MAX_DESCRIPTION]
        while start < end and day <= last and _midnight(day) < end:
            begins = max(0, int((start - _midnight(day)).total_seconds() // 60))
            ends = min(MINUTES_A_DAY, -int((_midnight(day) - end).total_seconds() // 60))
            yield day, Entry(start=Clock(begins), end=Clock(ends), **details)
            day += _DAY

    def _local(self, moment: datetime.date, all_day: bool) -> datetime.datetime:
        if not isinstance(moment, datetime.datetime):
            return _midnight(moment)
        if moment.tzinfo and not (all_day and moment.time() == datetime.time()):
            moment = moment.astimezone(self._zone)
        return moment.replace(tzinfo=None)

    def _why_not_busy(self, event: Event) -> str | None:
        if _word(event, "STATUS") in ("CANCELLED", "CANCELED"):
            return "cancelled"
        shown_as = _word(event, "X-MICROSOFT-CDO-BUSYSTATUS")
        if _word(event, "TRANSP") == "TRANSPARENT" or shown_as in ("FREE", "WORKINGELSEWHERE"):
            return "marked free"
        for attendee in _all(event, "ATTENDEE"):
            is_owner = str(attendee).lower().removeprefix("mailto:") == self._email
            if is_owner and attendee.params.get("PARTSTAT", "").upper() == "DECLINED":
                return "declined"
        return None

    @contextmanager
    def _blamed_on(self, event: Event) -> Iterator[None]:
        try:
            yield
        except _LIBRARY_FAULTS as error:
            title = f" ({_text(event, 'SUMMARY')[:60]!r})" if "SUMMARY" in event else ""
            place = f"{self._export.path}, the event at line {event[LINE]}{title}"
            raise InputError(f"{place}: {str(error).rstrip('.')[:200]}.") from None


def _parse(lines: list[str]) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return Calendar.from_ical("\n".join(["BEGIN:VCALENDAR", *lines, "END:VCALENDAR"]).encode())


def _zone_named(name: str) -> datetime.tzinfo | None:
    """An IANA name, a Windows name, or one that the file defines."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return tzp.timezone(name) if name else None
    except _LIBRARY_FAULTS:
        return None


def _all(event: Event, name: str) -> list[Any]:
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]


def _text(event: Event, name: str) -> str:
    text = str(next(iter(_all(event, name)), ""))
    return unicodedata.normalize("NFC", " ".join(text.split()))


def _word(event: Event, name: str) -> str:
    return _text(event, name).upper()


def _is_private(event: Event) -> bool:
    """The standard has any class that a reader does not know treated as private."""
    return _word(event, "CLASS") not in ("", "PUBLIC", "DEFAULT")


def _midnight(day: datetime.date) -> datetime.datetime:
    return datetime.datetime.combine(day, datetime.time())
