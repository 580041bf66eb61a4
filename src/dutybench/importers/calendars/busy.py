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
from dutybench.importers.calendars.events import Component, Event
from dutybench.importers.calendars.export import Export, read_export
from dutybench.importers.calendars.recurrence import MAX_OCCURRENCES, close_until, count_occurrences
from dutybench.importers.calendars.zones import LIBRARY_FAULTS, UnknownZone
from dutybench.language.quantities import MINUTES_A_DAY, Clock

MAX_LEFT_OUT = 100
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
    if crowded := [day for day, entries in found.items() if len(entries) > MAX_SPANS]:
        raise InputError(f"{export.source}: {crowded[0]} is past the limit of {MAX_SPANS} entries.")
    unreadable = [fault for _, fault in sorted(reader.left_out)]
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
        self.left_out: list[tuple[int, str]] = []
        """Events that are well formed but cannot be used: the line, and the place and cause."""
        self._export = export
        self._zone_given = timezone is not None
        self._email = (email or export.settings.get("X-WR-CALNAME", "")).strip().lower()
        self._descriptions = descriptions
        self._occurrences = 0
        zones = export.zones
        zones.stated = zones.get(export.settings.get("X-WR-TIMEZONE", ""))
        own = {name: zone for name in export.zone_names() if (zone := zones.get(name))}
        self.zone_name = timezone or next(iter(own), None)
        zone = zones.get(self.zone_name or "UTC")
        if zone is None or timezone == "":
            raise InputError(f"--timezone: {timezone!r} is not a time zone, such as Europe/Paris.")
        self._zone = zone
        zones.local = zones.stated or zone
        self._home_zone = next(iter(own.values()), zone)

    def days(self, first: datetime.date, last: datetime.date) -> dict[datetime.date, set[Entry]]:
        days: dict[datetime.date, set[Entry]] = defaultdict(set)
        span = first - 2 * _DAY, last + 3 * _DAY
        for series in self._export.series_near(*span):
            calendar = Calendar()
            for event in series:
                event.check()
                with self._left_out_if_faulty(event):
                    event.apply_zones(self._export.zones, any_zone=self._zone_given)
                    self._check_rules(event, span[1])
                    calendar.add_component(event.component)
            # A moved occurrence has the CLASS of its series, unless it states its own.
            heads = (each.component for each in series if "RECURRENCE-ID" not in each.component)
            classes = [each for head in heads for each in events.every(head, "CLASS")]
            with self._left_out_if_faulty(series[0]):
                for each in recurring_ical_events.of(calendar).between(*span):
                    secret = events.is_private(events.every(each, "CLASS") or classes)
                    for day, entry in self._entries(each, secret, first, last):
                        days[day].add(entry)
        return days

    def _check_rules(self, event: Event, last: datetime.date) -> None:
        start = event.component["DTSTART"].dt
        for rule in events.every(event.component, "RRULE"):
            try:
                close_until(rule, start, self._home_zone)
                self._occurrences += count_occurrences(rule, start, last)
            except ValueError as error:
                raise ValueError(f"RRULE: {error}") from None
        if self._occurrences > MAX_OCCURRENCES:
            raise event.refusal(f"RRULE: past the limit of {MAX_OCCURRENCES:,} occurrences")

    def _entries(
        self, event: Component, secret: bool, first: datetime.date, last: datetime.date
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
    def _left_out_if_faulty(self, event: Event) -> Iterator[None]:
        export = self._export
        try:
            yield
        except LIBRARY_FAULTS as error:
            cause = " ".join(str(error).split()).rstrip(".")[:300]
            # Without its usual zone, little of a calendar would be left.
            alike = sum(other.zone_label == event.zone_label for other in export.events)
            if isinstance(error, UnknownZone) and 2 * alike > len(export.events):
                raise event.refusal(cause) from None
            self.left_out.append((event.line, f"{event.place}: {cause}"))
            if len(self.left_out) > MAX_LEFT_OUT:
                limit = f"That is past the limit of {MAX_LEFT_OUT} events left out"
                raise event.refusal(f"{cause}. {limit}") from None


def _order(entry: Entry) -> tuple[int, int, str, bool, str]:
    return entry.start, entry.end, entry.title, entry.secret, entry.description


def _midnight(day: datetime.date) -> datetime.datetime:
    return datetime.datetime.combine(day, datetime.time())
