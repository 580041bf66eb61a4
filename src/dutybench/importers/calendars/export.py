"""An iCalendar export, cut into events without parsing them.

An export can hold ten years of events, and parsing takes milliseconds for each. So only those
that could touch the days asked for are handed to the parser.
"""

import datetime
import re
from collections import Counter, defaultdict
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.files import decode, read_bytes
from dutybench.importers.archives import is_archive
from dutybench.importers.calendars.archives import unpack_calendar
from dutybench.importers.calendars.components import Properties, read_components, split_line

MAX_EXPORT_BYTES = 128 * 2**20
_DATE = re.compile(r":(\d{8})[^:]*$")
_UNTIL = re.compile(r"UNTIL=(\d{8})", re.IGNORECASE)
_ZONES_TRIED = 20
_BEGIN = re.compile(r"^([ \t]{0,40})BEGIN: ?VCALENDAR", re.IGNORECASE | re.MULTILINE)
TZID = re.compile(r';TZID=(?:"([^"]*)"|((?:[^;:]|(?<=[+-]\d\d):(?=\d\d\D))*))', re.IGNORECASE)
_FOLD_IN_A_CHARACTER = re.compile(rb"(\r?\n[ \t])([\x80-\xbf]+)")


@dataclass(slots=True)
class RawEvent:
    line: int
    properties: Properties

    @property
    def uid(self) -> object:
        """What the events of one series share."""
        return split_line(self.first("UID"))[1].strip() or id(self)

    @property
    def place(self) -> str:
        title = split_line(self.first("SUMMARY"))[1].strip()
        return f"the event at line {self.line}" + (f" ({title[:60]!r})" if title else "")

    @property
    def zone_label(self) -> str:
        found = TZID.search(self.first("DTSTART"))
        return found[1] or found[2] or "" if found else ""

    def first(self, name: str) -> str:
        return self.properties.get(name, [""])[0]

    def date(self, name: str) -> datetime.date | None:
        return _date(_DATE.search(self.first(name)))

    def may_touch(self, first: datetime.date, last: datetime.date) -> bool:
        """False only when it surely does not. The days need a margin for time zones."""
        start, replaced = self.date("DTSTART"), self.date("RECURRENCE-ID")
        if start is None or "RDATE" in self.properties or "RANGE=" in self.first("RECURRENCE-ID"):
            return True
        if replaced and first <= replaced <= last:
            return True
        end = self.date("DTEND")
        if end is None and {"DTEND", "DURATION"} & self.properties.keys():
            return start <= last
        start, end = sorted((start, end or start))
        if rules := self.properties.get("RRULE"):
            untils = [_date(_UNTIL.search(rule)) for rule in rules]
            goes_on = any(until is None or first - until <= end - start for until in untils)
            return start <= last and (goes_on or first <= end)
        return start <= last and first <= end


@dataclass
class Export:
    source: str
    """The file, and in an archive the calendar."""
    events: list[RawEvent]
    zones: list[list[str]]
    """The file's own definitions of time zones."""
    settings: dict[str, str]
    notes: list[str]

    @cached_property
    def _zone_counts(self) -> Counter[str]:
        return Counter(event.zone_label for event in self.events)

    def zone_names(self) -> list[str]:
        """The owner's time zone, likeliest first."""
        lines = (line for zone in self.zones for line in zone)
        defined = [line[5:] for line in lines if line.upper().startswith("TZID:")]
        used = dict(self._zone_counts.most_common(_ZONES_TRIED))
        names = [self.settings.get("X-WR-TIMEZONE"), *used, *defined[:1]]
        return [name for name in names if name]

    def is_mostly_in_zone_of(self, event: RawEvent) -> bool:
        return 2 * self._zone_counts[event.zone_label] > len(self.events)

    def classes_of_series(self) -> dict[object, list[str]]:
        """Each series' CLASS, which a moved occurrence has unless it states its own."""
        classes = defaultdict(list)
        for event in self.events:
            changes_one = "RECURRENCE-ID" in event.properties
            for line in () if changes_one else event.properties.get("CLASS", ()):
                classes[event.uid].append(split_line(line)[1])
        return classes

    def near(self, first: datetime.date, last: datetime.date) -> list[RawEvent]:
        """The events that may touch these days, with any other versions of the same events."""
        margin = datetime.timedelta(days=2)
        touching = [
            event for event in self.events if event.may_touch(first - margin, last + margin)
        ]
        wanted = set(map(_identity, touching))
        return [event for event in self.events if _identity(event) in wanted]


def read_export(path: Path, calendar: str | None, email: str | None) -> Export:
    data = read_bytes(path, MAX_EXPORT_BYTES)
    source, notes = str(path), []
    if is_archive(data):
        data, name, others = unpack_calendar(data, path, MAX_EXPORT_BYTES, calendar, email)
        source = f"{path}, {name[:200]}"
        if others:
            listing = ", ".join(map(repr, others))[:300]
            notes.append(f"{name!r} was read, and not {listing}. --calendar picks another.")
    elif calendar is not None:
        raise InputError(f"--calendar: {path} is not a zip archive.")
    text = decode(_FOLD_IN_A_CHARACTER.sub(rb"\2\1", data), Path(source))
    if not (begin := _BEGIN.search(text)):
        raise InputError(f"{source}: not an iCalendar export, which begins with BEGIN:VCALENDAR.")
    if indent := begin[1]:  # As when it was pasted from a program's source.
        text = re.sub(f"(?m)^{indent}", "", text)
    found = read_components(text, source)
    if not found.events:
        raise InputError(f"{source}: has no events.")
    events = [RawEvent(*event) for event in found.events]
    return Export(source, events, found.zones, found.settings, notes)


def _identity(event: RawEvent) -> tuple[object, datetime.date | None]:
    return event.uid, event.date("RECURRENCE-ID")


def _date(found: re.Match[str] | None) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(found[1]) if found else None
    except ValueError:
        return None
