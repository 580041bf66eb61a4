"""One person's busy entries on each day, from their calendar's export, in their local time."""

import datetime
from collections import Counter, defaultdict
from collections.abc import Container, Iterator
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
from dutybench.importers.calendars.recurrence import (
    MAX_OCCURRENCES,
    close_until,
    occurrences_at_most,
)
from dutybench.importers.calendars.zones import LIBRARY_FAULTS, UnknownZone
from dutybench.language.quantities import MINUTES_A_DAY, Clock

MAX_LEFT_OUT = 100
_TOO_MANY = f"RRULE: past the limit of {MAX_OCCURRENCES:,} occurrences"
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
        zones = export.zones
        zones.stated = zones.get(export.settings.get("X-WR-TIMEZONE", ""))
        own = {name: zone for name in export.zone_names() if (zone := zones.get(name))}
        self.zone_name = timezone or next(iter(own), None)
        zone = zones.get(self.zone_name or "UTC")
        if zone is None or timezone == "":
            raise InputError(f"--timezone: {timezone!r} is not a time zone, such as Europe/Paris.")
        self._zone = zone
        self._home_zone = next(iter(own.values()), zone)

    def days(self, first: datetime.date, last: datetime.date) -> dict[datetime.date, list[Entry]]:
        days: dict[datetime.date, list[Entry]] = defaultdict(list)
        near = self._series(first - 2 * _DAY, last + 2 * _DAY)
        classes = self._classes_of_series({series[0].uid for series in near})
        for series in near:
            found: list[tuple[datetime.date, Entry]] = []
            with self._left_out_if_faulty(series[0]):
                calendar = Calendar()
                calendar.subcomponents = [event.component for event in series]
                span = first - 2 * _DAY, last + 3 * _DAY
                for each in recurring_ical_events.of(calendar).between(*span):
                    own = events.every(each, "CLASS") or classes[series[0].uid]
                    found += self._entries(each, events.is_private(own), first, last)
            for day, entry in found:
                if entry not in days[day]:
                    days[day].append(entry)
                if len(days[day]) > MAX_SPANS:
                    cause = f"{day} is past the limit of {MAX_SPANS} entries"
                    raise self._export.refusal(series[0], cause)
        return days

    def _classes_of_series(self, uids: Container[object]) -> dict[object, list[str]]:
        """Each series' CLASS, which a moved occurrence has unless it states its own."""
        classes: dict[object, list[str]] = defaultdict(list)
        for event in self._export.events:
            if event.uid in uids and "RECURRENCE-ID" not in event.component:
                classes[event.uid] += events.every(event.component, "CLASS")
        return classes

    def _series(self, first: datetime.date, last: datetime.date) -> list[list[Event]]:
        """Each event that may touch these days, with its other versions, by series."""
        export = self._export
        near = {event.identity for event in export.events if event.may_touch(first, last)}
        series: dict[object, list[Event]] = defaultdict(list)
        occurrences = 0
        for event in (event for event in export.events if event.identity in near):
            if damage := event.damage():
                raise export.refusal(event, damage)
            with self._left_out_if_faulty(event):
                event.apply_zones(export.zones, any_zone=self._zone_given)
                occurrences += self._check_rules(event, last)
                series[event.uid].append(event)
            if occurrences > MAX_OCCURRENCES:
                raise export.refusal(event, _TOO_MANY)
        return list(series.values())

    def _check_rules(self, event: Event, last: datetime.date) -> int:
        """How many occurrences they give at most."""
        start, count = event.component["DTSTART"].dt, 0
        for rule in events.every(event.component, "RRULE"):
            try:
                close_until(rule, start, self._home_zone)
                count += occurrences_at_most(rule, start, last)
            except ValueError as error:
                raise ValueError(f"RRULE: {error}") from None
        if count > MAX_OCCURRENCES:
            raise ValueError(_TOO_MANY)
        return count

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
                raise export.refusal(event, cause) from None
            self.left_out.append((event.line, f"{event.place}: {cause}"))
            if len(self.left_out) > MAX_LEFT_OUT:
                limit = f"That is past the limit of {MAX_LEFT_OUT} events left out"
                raise export.refusal(event, f"{cause}. {limit}") from None


def _order(entry: Entry) -> tuple[int, int, str]:
    return entry.start, entry.end, entry.title


def _midnight(day: datetime.date) -> datetime.datetime:
    return datetime.datetime.combine(day, datetime.time())
