"""An iCalendar export, cut into events without parsing them.

An export can hold ten years of events, and parsing takes milliseconds for each. So only those
that could touch the days asked for are handed to the parser.
"""

import datetime
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.files import decode, read_bytes

MAX_EXPORT_BYTES = 128 * 2**20
MAX_EVENTS = 200_000
MAX_NESTING = 10
LINE = "X-DUTYBENCH-LINE"
"""A property added to each event, so that a message can say where it began."""

TIME_PROPERTIES = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID")
_KEPT = {
    *TIME_PROPERTIES,
    *("UID", "SEQUENCE", "SUMMARY", "DESCRIPTION", "STATUS", "TRANSP", "CLASS", "ATTENDEE"),
    *("X-MICROSOFT-CDO-BUSYSTATUS", "X-MICROSOFT-CDO-ALLDAYEVENT"),
}
_NAME_END = re.compile(r"[;:]")
_DATE = re.compile(r":(\d{8})[^:]*$")
_UNTIL = re.compile(r"UNTIL=(\d{8})", re.IGNORECASE)
_TZID = re.compile(r';TZID=(?:"([^"]*)"|([^;:]*))', re.IGNORECASE)
_FOLD_IN_A_CHARACTER = re.compile(rb"(\r?\n[ \t])([\x80-\xbf]+)")


@dataclass(slots=True)
class RawEvent:
    line: int
    properties: dict[str, list[str]] = field(default_factory=dict)
    """Whole content lines, by the property's name."""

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

    def text(self) -> str:
        lines = [line for lines in self.properties.values() for line in lines]
        return "\n".join(["BEGIN:VEVENT", f"{LINE}:{self.line}", *lines, "END:VEVENT"])


@dataclass(slots=True)
class Export:
    path: Path
    events: list[RawEvent] = field(default_factory=list)
    zone_lines: list[str] = field(default_factory=list)
    """The file's own definitions of time zones."""
    settings: dict[str, str] = field(default_factory=dict)
    """The calendar's own properties, such as X-WR-TIMEZONE."""

    def zone_names(self) -> list[str]:
        """The owner's time zone, likeliest first."""
        found = (_TZID.search(event.first("DTSTART")) for event in self.events)
        used = Counter(match[1] or match[2] for match in found if match)
        defined = [line[5:] for line in self.zone_lines if line.upper().startswith("TZID:")]
        names = [self.settings.get("X-WR-TIMEZONE"), *dict(used.most_common()), *defined[:1]]
        return [name for name in names if name]

    def near(self, first: datetime.date, last: datetime.date) -> list[RawEvent]:
        """The events that may touch these days, with any other versions of the same events."""
        margin = datetime.timedelta(days=2)
        touching = [
            event for event in self.events if event.may_touch(first - margin, last + margin)
        ]
        wanted = set(map(_identity, touching))
        return [event for event in self.events if _identity(event) in wanted]


def read_export(path: Path) -> Export:
    data = read_bytes(path, MAX_EXPORT_BYTES)
    if data.startswith(b"PK\x03\x04"):
        raise InputError(f"{path}: is a zip archive. Unpack it, and name the .ics file inside.")
    text = decode(_FOLD_IN_A_CHARACTER.sub(rb"\2\1", data), path)
    if not re.search(r"^\s?BEGIN:VCALENDAR", text, re.IGNORECASE | re.MULTILINE):
        raise InputError(f"{path}: not an iCalendar export, which begins with BEGIN:VCALENDAR.")
    export = Export(path)
    opened: list[str] = []
    for number, line in _unfolded(text):
        name = _NAME_END.split(line, maxsplit=1)[0].upper()
        value = line.partition(":")[2].strip()
        if name == "BEGIN":
            opened.append(value.upper())
            _begin(export, opened, number)
        if "VTIMEZONE" in opened:
            export.zone_lines.append(line)
        if name == "END":
            if opened[-1:] != [value.upper()]:
                raise InputError(f"{path}, line {number}: {line[:40]!r} has no matching BEGIN.")
            opened.pop()
        elif opened[-1:] == ["VEVENT"] and name in _KEPT:
            if name != "ATTENDEE" or "DECLINED" in line.upper():
                export.events[-1].properties.setdefault(name, []).append(line)
        elif opened == ["VCALENDAR"]:
            export.settings.setdefault(name, value)
    if opened:
        raise InputError(f"{path}: is cut short, before END:{opened[-1][:40]}. Export it again.")
    if not export.events:
        raise InputError(f"{path}: has no events.")
    return export


def _begin(export: Export, opened: list[str], number: int) -> None:
    place = f"{export.path}, line {number}"
    if len(opened) > MAX_NESTING:
        raise InputError(f"{place}: past the limit of {MAX_NESTING} levels of nesting.")
    if opened[-1] == "VEVENT":
        if "VEVENT" in opened[:-1]:
            raise InputError(f"{place}: an event begins before the last one's END:VEVENT.")
        if len(export.events) == MAX_EVENTS:
            raise InputError(f"{place}: past the limit of {MAX_EVENTS:,} events.")
        export.events.append(RawEvent(number))


def _unfolded(text: str) -> Iterator[tuple[int, str]]:
    """Content lines with their line numbers. A line that starts with a space continues the last."""
    began = 1
    parts: list[str] = []
    for number, line in enumerate(text.split("\n"), start=1):
        if parts and line.startswith((" ", "\t")):
            parts.append(line[1:])
        elif line.strip():
            if parts:
                yield began, "".join(parts).strip()
            began, parts = number, [line.lstrip("\ufeff")]
    yield began, "".join(parts).strip()


def _identity(event: RawEvent) -> tuple[object, datetime.date | None]:
    return event.first("UID") or event.line, event.date("RECURRENCE-ID")


def _date(found: re.Match[str] | None) -> datetime.date | None:
    try:
        return datetime.date.fromisoformat(found[1]) if found else None
    except ValueError:
        return None
