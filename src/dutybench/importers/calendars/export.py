"""An iCalendar export, parsed one component at a time, so that a fault has a line number."""

import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path

import icalendar

from dutybench.core.errors import InputError
from dutybench.core.files import decode, read_bytes
from dutybench.importers.archives import is_archive
from dutybench.importers.calendars.archives import unpack_calendar
from dutybench.importers.calendars.events import Component, Event, blamed_on, every, parse
from dutybench.importers.calendars.zones import Zones

MAX_EXPORT_BYTES = 128 * 2**20
MAX_EVENTS = 200_000
MAX_NESTING = 10
_ZONES_TRIED = 20
_BOUNDARY = re.compile(r"^(BEGIN|END):([\w-]+)[ \t]*$", re.IGNORECASE | re.MULTILINE)
_FOLD_IN_A_CHARACTER = re.compile(rb"(\r?\n[ \t])([\x80-\xbf]+)")
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\ufeff]")
"""They come with text that is pasted into an event, and the library refuses their lines."""
_UNQUOTED_LABEL = re.compile(r';TZID=([^";:\n]*[+-]\d\d:\d\d\b(?:[^";:\n]|\n[ \t])*)')
"""Such as `UTC+05:45`, whose colon would be taken for the one before the time."""


@dataclass
class Export:
    source: str
    """The file, and in an archive the calendar."""
    notes: list[str]
    events: list[Event] = field(default_factory=list)
    zones: Zones = field(default_factory=Zones)
    settings: dict[str, str] = field(default_factory=dict)
    """The calendar's own properties, such as X-WR-TIMEZONE."""

    def zone_names(self) -> list[str]:
        """The owner's time zone, likeliest first."""
        used = dict(Counter(event.zone_label for event in self.events).most_common(_ZONES_TRIED))
        names = [self.settings.get("X-WR-TIMEZONE"), *used, *list(self.zones.defined)[:1]]
        return [name for name in names if name]

    def series_near(self, first: date, last: date) -> list[list[Event]]:
        """Each event that may touch these days, with its other versions and moved occurrences."""
        series = defaultdict(list)
        for event in self.events:
            series[event.uid].append(event)
        return [own for own in series.values() if any(e.may_touch(first, last) for e in own)]

    def add(self, line: int, name: str, part: str) -> None:
        if name == "VEVENT":
            self.events.append(Event(self.source, line, part))
        elif name == "VFREEBUSY":
            self.events += (Event(self.source, line, busy) for busy in _busy_periods(parse(part)))
        elif name == "VCALENDAR":
            self.settings = {key: str(value) for key, value in parse(part).items()} | self.settings
        elif name == "VTIMEZONE":
            try:
                with blamed_on(f"the VTIMEZONE at line {line} is damaged"):
                    self.zones.define(parse(part))
            except InputError as fault:
                # Its name may still say which zone it is, and then the definition is not needed.
                self.zones.faults.append(str(fault).rstrip("."))
        if len(self.events) > MAX_EVENTS:
            raise ValueError(f"past the limit of {MAX_EVENTS:,} events")


def read_export(path: Path, calendar: str | None, email: str | None) -> Export:
    """From an .ics file, or from the owner's calendar in a zip archive."""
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
    text = _CONTROLS.sub("", decode(_FOLD_IN_A_CHARACTER.sub(rb"\2\1", data), Path(source)))
    text = _UNQUOTED_LABEL.sub(r';TZID="\1"', text)
    if not re.search(r"(?im)^BEGIN:VCALENDAR", text):
        raise InputError(f"{source}: not an iCalendar export, which begins with BEGIN:VCALENDAR.")
    export = Export(source, notes)
    for line, name, part in list(_parts(text, source)):
        with blamed_on(f"{source}, after line {line}"):
            export.add(line, name, part)
    if not export.events:
        raise InputError(f"{source}: has no events.")
    return export


def _busy_periods(free_busy: Component) -> Iterator[str]:
    """A VEVENT for each period of a VFREEBUSY that is not marked free."""
    for period in every(free_busy, "FREEBUSY"):
        if str(period.params.get("FBTYPE", "")).upper() != "FREE":
            event = icalendar.Event()
            zone = {"TZID": period.params["TZID"]} if "TZID" in period.params else {}
            event.add("DTSTART", period.start, zone)
            event.add("DTEND", period.end, zone)
            yield event.to_ical().decode().replace("\r", "")


def _parts(text: str, source: str) -> Iterator[tuple[int, str, str]]:
    """Each component of a calendar, after its line and name. The lines between them are yielded
    as a VCALENDAR of their own."""
    opened: list[tuple[int, str, int]] = []
    line, after = 1, 0
    for found in _BOUNDARY.finditer(text):
        between, after = text[after : found.start()], found.end()
        if len(opened) == 1 and between.strip():
            yield line, "VCALENDAR", f"BEGIN:VCALENDAR{between}END:VCALENDAR"
        line += between.count("\n")
        begins, name = found[1].upper() == "BEGIN", found[2].upper()
        if fault := _misplaced(begins, name, [each[1] for each in opened]):
            raise InputError(f"{source}, line {line}: {fault}.")
        if begins:
            opened.append((line, name, found.start()))
            continue
        began, _, start = opened.pop()
        if len(opened) == 1:
            yield began, name, text[start:after]
    if opened:
        inner = opened[-1][1][:40]
        raise InputError(f"{source}: is cut short, before END:{inner}. Export it again.")


def _misplaced(begins: bool, name: str, opened: list[str]) -> str | None:
    """The library lets any END close any component, and so would lose events in silence."""
    if begins and len(opened) == MAX_NESTING:
        return f"past the limit of {MAX_NESTING} levels of nesting"
    if not begins and name not in opened:
        return f"END:{name[:40]} has no matching BEGIN"
    is_due = len(opened) > 1 and name == "VEVENT" if begins else name != opened[-1]
    return f"END:{opened[-1][:40]} is missing before this line" if is_due else None
