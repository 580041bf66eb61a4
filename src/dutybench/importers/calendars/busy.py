"""One person's busy entries on each day, from their calendar's export, in their local time."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import recurring_ical_events
from icalendar import Calendar

from dutybench.core.errors import InputError
from dutybench.games.calendar.task import MAX_SPANS, Entry
from dutybench.importers.calendars import events
from dutybench.importers.calendars.dates import choose_dates
from dutybench.importers.calendars.events import Event
from dutybench.importers.calendars.export import Export, RawEvent, read_export
from dutybench.importers.calendars.recurrence import (
    MAX_OCCURRENCES,
    close_until,
    occurrences_at_most,
)
from dutybench.importers.calendars.zones import LIBRARY_FAULTS, Zones
from dutybench.language.quantities import MINUTES_A_DAY, Clock

MAX_EVENTS_IN_RANGE = 20_000
MAX_UNREADABLE = 100
_MAX_TITLE = 200
_MAX_DESCRIPTION = 500
_DAY = datetime.timedelta(days=1)


@dataclass(frozen=True, slots=True)
class BusyDays:
    days: dict[datetime.date, tuple[Entry, ...]]
    """Every day asked for, in order. An entry that passes midnight is on each of its days."""
    zone_name: str | None
    """None where the file gives no clue, and times were left in UTC."""
    notes: list[str]
    """What was left out, and why."""


def read_busy_days(
    path: Path,
    first: datetime.date | None = None,
    last: datetime.date | None = None,
    *,
    timezone: str | None = None,
    email: str | None = None,
    calendar: str | None = None,
    descriptions: bool = False,
) -> BusyDays:
    """From an .ics file, or the `calendar` in a zip archive. By default, the busiest four weeks."""
    export = read_export(path, calendar, email)
    dates = choose_dates(export, first, last)
    reader = _DayReader(export, timezone, email, descriptions)
    found = reader.days(dates[0], dates[-1])
    unreadable = [reader.unreadable[place] for place in sorted(reader.unreadable)]
    if unreadable and not found and (len(unreadable) >= len(export.events) or not (first or last)):
        raise InputError(f"{export.source}, {unreadable[0]}.")
    notes = [*export.notes, *(f"Warning: left out {fault}." for fault in unreadable)]
    if reader.not_busy:
        counts = ", ".join(f"{count} {why}" for why, count in sorted(reader.not_busy.items()))
        notes.append(f"Entries left out as not busy: {counts}.")
    days = {date: tuple(sorted(found.get(date, ()), key=_order)) for date in dates}
    return BusyDays(days, reader.zone_name, notes)


class _DayReader:
    def __init__(
        self, export: Export, timezone: str | None, email: str | None, descriptions: bool
    ) -> None:
        self.not_busy: Counter[str] = Counter()
        self.unreadable: dict[tuple[int, int], str] = {}
        self._export = export
        self._zone_given = timezone is not None
        self._email = (email or export.settings.get("X-WR-CALNAME", "")).strip().lower()
        self._descriptions = descriptions
        self._occurrences = 0
        self._zones = Zones(export.zones)
        own = {name: zone for name in export.zone_names() if (zone := self._zones.get(name))}
        self.zone_name = timezone or next(iter(own), None)
        zone = self._zones.get(self.zone_name or "UTC")
        if zone is None or timezone == "":
            raise InputError(f"--timezone: {timezone!r} is not a time zone, such as Europe/Paris.")
        self._zone = zone
        self._home_zone = next(iter(own.values()), zone)
        self._stated_zone = self._zones.get(export.settings.get("X-WR-TIMEZONE", ""))

    def days(self, first: datetime.date, last: datetime.date) -> dict[datetime.date, list[Entry]]:
        days: dict[datetime.date, list[Entry]] = defaultdict(list)
        classes = self._export.classes_of_series()
        for raw, series in self._series(first, last):
            inherited = classes.get(raw.uid, [])
            found: list[tuple[datetime.date, Entry]] = []
            with self._left_out_if_faulty(raw):
                for event in self._expand(series, first, last):
                    secret = events.is_private(events.every(event, "CLASS") or inherited)
                    found += self._entries(event, secret, first, last)
            for day, entry in found:
                if entry not in days[day]:
                    days[day].append(entry)
                if len(days[day]) > MAX_SPANS:
                    raise self._refusal(raw, f"{day} is past the limit of {MAX_SPANS} entries")
        return days

    def _series(
        self, first: datetime.date, last: datetime.date
    ) -> list[tuple[RawEvent, list[Event]]]:
        """Each event, with the changes made to single occurrences of it."""
        near = self._export.near(first, last)
        if len(near) > MAX_EVENTS_IN_RANGE:
            raise InputError(
                f"{self._export.source}: past the limit of {MAX_EVENTS_IN_RANGE:,} events between "
                f"{first} and {last}. Choose fewer days with --from and --to."
            )
        series: dict[object, tuple[RawEvent, list[Event]]] = {}
        for raw in near:
            with self._left_out_if_faulty(raw):
                event = events.parse_event(raw, self._zones, any_zone=self._zone_given)
                events.time_extra_dates(event, self._stated_zone)
                self._occurrences += self._check_rules(event, last)
                series.setdefault(raw.uid, (raw, []))[1].append(event)
            if self._occurrences > MAX_OCCURRENCES:
                raise self._refusal(
                    raw, f"RRULE: past the limit of {MAX_OCCURRENCES:,} occurrences"
                )
        return list(series.values())

    def _check_rules(self, event: Event, last: datetime.date) -> int:
        """How many occurrences they give at most."""
        start, count = event["DTSTART"].dt, 0
        for rule in events.every(event, "RRULE"):
            try:
                close_until(rule, start, self._home_zone)
                count += occurrences_at_most(rule, start, last)
            except ValueError as error:
                raise ValueError(f"RRULE: {error}") from None
        if count > MAX_OCCURRENCES:
            raise ValueError(f"RRULE: past the limit of {MAX_OCCURRENCES:,} occurrences")
        return count

    def _expand(
        self, series: list[Event], first: datetime.date, last: datetime.date
    ) -> list[Event]:
        calendar = Calendar()
        if name := getattr(self._stated_zone, "key", None):
            # Google's rules in UTC follow the daylight saving of the calendar's zone.
            calendar["X-WR-TIMEZONE"] = name
        calendar.subcomponents = series
        return list(recurring_ical_events.of(calendar).between(first - 2 * _DAY, last + 3 * _DAY))

    def _entries(
        self, event: Event, secret: bool, first: datetime.date, last: datetime.date
    ) -> Iterator[tuple[datetime.date, Entry]]:
        all_day = events.word(event, "X-MICROSOFT-CDO-ALLDAYEVENT") == "TRUE"
        start, end = (self._local(event[name].dt, all_day) for name in ("DTSTART", "DTEND"))
        if start == end and not isinstance(event["DTSTART"].dt, datetime.datetime):
            end += _DAY
        day = max(start.date(), first)
        if day > last or end <= _midnight(day):
            return
        if reason := events.why_not_busy(event, self._email) or "of no length" * (start == end):
            self.not_busy[reason] += 1
            return
        title = events.text(event, "SUMMARY")[:_MAX_TITLE] or "Busy"
        details: dict[str, Any] = {"title": title, "secret": secret}
        if self._descriptions:
            details["description"] = events.text(event, "DESCRIPTION")[:_MAX_DESCRIPTION]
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

    @contextmanager
    def _left_out_if_faulty(self, raw: RawEvent) -> Iterator[None]:
        try:
            yield
        except LIBRARY_FAULTS as error:
            cause = " ".join(str(error).split()).rstrip(".")[:300]
            # Without its usual zone, little of a calendar would be left.
            if isinstance(error, events.UnknownZone) and self._export.is_mostly_in_zone_of(raw):
                raise self._refusal(raw, cause) from None
            self.unreadable[raw.line, len(self.unreadable)] = f"{raw.place}: {cause}"
            if len(self.unreadable) > MAX_UNREADABLE:
                limit = f"That is past the limit of {MAX_UNREADABLE} unreadable events"
                raise self._refusal(raw, f"{cause}. {limit}") from None

    def _refusal(self, raw: RawEvent, cause: str) -> InputError:
        return InputError(f"{self._export.source}, {raw.place}: {cause}.")


def _order(entry: Entry) -> tuple[int, int, str]:
    return entry.start, entry.end, entry.title


def _midnight(day: datetime.date) -> datetime.datetime:
    return datetime.datetime.combine(day, datetime.time())
