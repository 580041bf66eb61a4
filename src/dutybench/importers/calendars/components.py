"""The events and zones in iCalendar text, as far as they can be made out.

Programs forget an END, or write a description's lines as if they were properties.
"""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from dutybench.core.errors import InputError

MAX_EVENTS = 200_000
MAX_NESTING = 10
TIME_PROPERTIES = ("DTSTART", "DTEND", "DURATION", "RRULE", "RDATE", "EXDATE", "RECURRENCE-ID")
_ALSO_IN_ALARMS = {"UID", "SUMMARY", "DESCRIPTION", "ATTENDEE", "DURATION"}
_KEPT = {
    *TIME_PROPERTIES,
    *_ALSO_IN_ALARMS,
    *("SEQUENCE", "STATUS", "TRANSP", "CLASS"),
    *("X-MICROSOFT-CDO-BUSYSTATUS", "X-MICROSOFT-CDO-ALLDAYEVENT"),
}
_IN_A_CALENDAR = {"VEVENT", "VTODO", "VJOURNAL", "VFREEBUSY", "VTIMEZONE", "VAVAILABILITY"}
_SIBLINGS = ({"VCALENDAR"}, _IN_A_CALENDAR, {"STANDARD", "DAYLIGHT"}, {"VALARM"})
"""One of a group cannot hold another, so its BEGIN ends the one before."""
_NAME = re.compile(r"[^;:]*")
_VALUE = re.compile(r'(?:[^:"]|"[^"]*"|(?<=[+-]\d\d):(?=\d\d\D))*+:')
_ISO_TIME = re.compile(r"(\d{4})-?(\d\d)-?(\d\d)(?:[T ](\d\d):?(\d\d)(?::?(\d\d)(?:\.\d+)?)?)?")
_TIME_VALUE = re.compile(r"\s*(?:[+-]?P[T\d]|\d{4}-?\d\d|\w+=)", re.IGNORECASE)
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f]")
"""The library would drop a line that has one."""

Properties = dict[str, list[str]]
"""Whole content lines, by the property's name."""


@dataclass(slots=True)
class Components:
    events: list[tuple[int, Properties]] = field(default_factory=list)
    """With the line at which each begins. A busy period counts as an event."""
    zones: list[list[str]] = field(default_factory=list)
    settings: dict[str, str] = field(default_factory=dict)
    """The calendar's own properties, such as X-WR-TIMEZONE."""


def split_line(line: str) -> tuple[str, str]:
    """The name with its parameters, and the value."""
    found = _VALUE.match(line)
    return (line[: found.end() - 1], line[found.end() :]) if found else (line, "")


def read_components(text: str, source: str) -> Components:
    text = _CONTROLS.sub("", text)
    reader = _Reader(set(re.findall(r"^END:([\w-]+)\s*$", text, re.MULTILINE)))
    for number, line in _unfolded(text):
        reader.read(number, line)
        if len(reader.opened) > MAX_NESTING:
            limit = f"{MAX_NESTING} levels of nesting"
        elif len(reader.found.events) > MAX_EVENTS:
            limit = f"{MAX_EVENTS:,} events"
        else:
            continue
        raise InputError(f"{source}, line {number}: past the limit of {limit}.")
    if reader.opened:
        inner = reader.opened[-1][:40]
        raise InputError(f"{source}: is cut short, before END:{inner}. Export it again.")
    return reader.found


class _Reader:
    def __init__(self, ended: set[str]) -> None:
        self.found = Components()
        self.opened: list[str] = []
        self._components = ended.union(*_SIBLINGS)
        self._event: tuple[int, Properties] = (0, {})
        """The open event. Between events, what may belong to one that lacks its BEGIN."""
        self._in_capitals = True

    def read(self, number: int, line: str) -> None:
        written = _NAME.match(line)[0]  # type: ignore[index]
        name, value = written.strip().upper(), line.partition(":")[2].strip()
        inner = self.opened[-1] if self.opened else ""
        if name == "BEGIN":
            if value.upper() in self._components or (inner != "VEVENT" and line.isupper()):
                self._in_capitals = written.isupper()
                self._begin(value.upper(), number)
        elif name == "END":
            self._end(value.upper())
        elif "VTIMEZONE" in self.opened:
            self.found.zones[-1].append(line)
        elif inner == "VFREEBUSY" and name == "FREEBUSY":
            self.found.events += [(number, period) for period in _busy_periods(line)]
        elif inner in ("VEVENT", "VCALENDAR") or (
            self.opened[-2:] == ["VEVENT", "VALARM"] and name not in _ALSO_IN_ALARMS
        ):
            if inner == "VCALENDAR":
                self.found.settings.setdefault(name, value)
            if name in _KEPT and not self._is_prose(written, line):
                self._keep(name, line)

    def _begin(self, component: str, number: int) -> None:
        siblings = next((group for group in _SIBLINGS if component in group), set())
        for unended in siblings.intersection(self.opened):
            self._end(unended)
        self.opened.append(component)
        if component in _IN_A_CALENDAR:
            self._event = (number, {})
        if component == "VEVENT":
            self.found.events.append(self._event)
        elif component == "VTIMEZONE":
            self.found.zones.append([])
        if "VTIMEZONE" in self.opened:
            self.found.zones[-1].append(f"BEGIN:{component}")

    def _end(self, component: str) -> None:
        if component == "VEVENT" and component not in self.opened and "DTSTART" in self._event[1]:
            self.found.events.append(self._event)
        while component in self.opened:
            if "VTIMEZONE" in self.opened:
                self.found.zones[-1].append(f"END:{self.opened[-1]}")
            self.opened.pop()
        if component in _IN_A_CALENDAR:
            self._event = (self._event[0] + 1, {})

    def _is_prose(self, written: str, line: str) -> bool:
        """As `Status: cancelled` or `DURATION: two hours` is, in a description."""
        after = line[len(written) + 1 :]
        if written.upper() in TIME_PROPERTIES and line[len(written) :].startswith(":"):
            if _TIME_VALUE.match(after):
                return False
            if after.startswith(" "):
                return True
            return self._in_capitals and not written.isupper()
        is_secret = after.strip().upper() in ("PRIVATE", "CONFIDENTIAL")
        return self._in_capitals and not written.isupper() and after[:1] == " " and not is_secret

    def _keep(self, name: str, line: str) -> None:
        if name in TIME_PROPERTIES:
            head, value = split_line(line)
            if not (value := value.strip(" ;,")):
                return
            # Exchange writes `BYDAY=MO, TU`.
            line = f"{head.strip()}:{_ISO_TIME.sub(_compact, value).replace(', ', ',')}"
        elif name == "SEQUENCE" and not split_line(line)[1].strip().isdecimal():
            return
        if name != "ATTENDEE" or "DECLINED" in line.upper():
            lines = self._event[1].setdefault(name, [])
            if line not in lines[:1]:
                lines.append(line)


def _compact(found: re.Match[str]) -> str:
    """`20270301T090000` for `2027-03-01T09:00`."""
    year, month, day, hour, minute, second = found.groups()
    return f"{year}{month}{day}" + (f"T{hour}{minute}{second or '00'}" if hour else "")


def _busy_periods(line: str) -> Iterator[Properties]:
    head, periods = split_line(line.upper())
    if re.search(r'FBTYPE="?FREE\b', head):
        return
    for period in filter(None, _ISO_TIME.sub(_compact, periods).replace(" ", "").split(",")):
        start, _, end = period.partition("/")
        ending = "DURATION" if "P" in end else "DTEND"
        zone = "".join(re.findall(r'(?i);TZID=(?:"[^"]*"|[^;:]*)', split_line(line)[0]))
        yield {"DTSTART": [f"DTSTART{zone}:{start}"], ending: [f"{ending}{zone}:{end}"]}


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
