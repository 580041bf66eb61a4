"""An iCalendar export, parsed one component at a time, so that a fault has a line number."""

import re
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from datetime import date
from pathlib import Path
from typing import Any

from icalendar import ComponentFactory, TypesFactory
from icalendar.parser import Contentlines
from icalendar.parser.ical import ComponentIcalParser

from dutybench.core.errors import InputError
from dutybench.core.files import decode, read_bytes
from dutybench.importers.archives import is_archive
from dutybench.importers.calendars.archives import unpack_calendar
from dutybench.importers.calendars.events import TIMES, Event, Glance, busy_periods
from dutybench.importers.calendars.zones import LIBRARY_FAULTS, Zones

MAX_EXPORT_BYTES = 128 * 2**20
MAX_EVENTS = 200_000
MAX_NESTING = 10
_ZONES_TRIED = 20
_FACTORIES = (ComponentFactory(), TypesFactory())
_BOUNDARY = re.compile(r"^(BEGIN|END):([\w-]+)[ \t]*$", re.IGNORECASE | re.MULTILINE)
_PROPERTIES = (
    *TIMES,
    *("UID", "SUMMARY", "DESCRIPTION", "SEQUENCE", "STATUS", "TRANSP", "CLASS", "FREEBUSY"),
    *("X-MICROSOFT-CDO-BUSYSTATUS", "X-MICROSOFT-CDO-ALLDAYEVENT", "ATTENDEE.*DECLINED"),
    *("X-WR-TIMEZONE", "X-WR-CALNAME", "TZID", "TZNAME", "TZOFFSETFROM", "TZOFFSETTO"),
)
_NEEDED = re.compile(rf"{_BOUNDARY.pattern}|(?:{'|'.join(_PROPERTIES)})\b", re.IGNORECASE)
_UID = re.compile(r"\nUID:([\w@.-]+)(?=\n)", re.ASCII)
_TIME = re.compile(r'\nDT(START|END)(?:;VALUE=DATE|;TZID="?([\w/ .+-]+)"?)?:(\d{8})')
_TIMING = re.compile(r"\n(?:DTSTART|DTEND|RRULE|RDATE|RECURRENCE-ID)", re.IGNORECASE)
_FOLD_IN_A_CHARACTER = re.compile(rb"(\r?\n[ \t])([\x80-\xbf]+)")
_CONTROLS = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0b-\x1f\x7f\ufeff]")
"""They come with text that is pasted into an event, and the library refuses their lines."""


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

    def refusal(self, event: Event, cause: str) -> InputError:
        return InputError(f"{self.source}, {event.place}: {cause}.")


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
    if not re.search(r"(?im)^BEGIN:VCALENDAR", text):
        raise InputError(f"{source}: not an iCalendar export, which begins with BEGIN:VCALENDAR.")
    export = Export(source, notes)
    for line, name, part in list(_parts(text, source)):
        _add(export, line, name, part)
    if not export.events:
        raise InputError(f"{source}: has no events.")
    return export


class _Parser(ComponentIcalParser):
    """Leaves each time as it is written: `events.py` applies its zone."""

    datetime_names = ()


def _parse(part: str) -> Any:
    """Of the lines with a value, only those that are needed: an export can hold ten years."""
    lines = []
    for line in Contentlines.from_ical(part):  # type: ignore[no-untyped-call]
        if _NEEDED.match(line) and line.rstrip().partition(":")[1:] != (":", ""):
            # Exchange writes `BYDAY=MO, TU`.
            tidy = line.replace(" ", "") if line.startswith("RRULE:") else line.rstrip()
            lines.append(line if tidy == line else type(line)(tidy))
    return _Parser(lines, *_FACTORIES).parse()[0]


def _glance(part: str) -> Glance | None:
    """Of a single event in the usual spelling. The library takes ten times as long over one."""
    unfolded = part.replace("\n ", "").replace("\n\t", "")
    own = unfolded.partition("\nBEGIN:")[0]  # An alarm has a UID too.
    uids, times = _UID.findall(own), {name: rest for name, *rest in _TIME.findall(own)}
    if len(uids) != 1 or len(times) != 2 or len(_TIMING.findall(unfolded)) != 2:
        return None
    (label, start), (_, end) = times["START"], times["END"]
    try:
        return Glance(uids[0], date.fromisoformat(start), date.fromisoformat(end), label)
    except ValueError:
        return None


def _add(export: Export, line: int, name: str, part: str) -> None:
    place = f"{export.source}, after line {line}"

    def parse() -> Any:
        with _blamed_on(place):
            return _parse(part)

    if name == "VEVENT":
        export.events.append(Event(line, parse, _glance(part)))
    elif name == "VFREEBUSY":
        with _blamed_on(place):
            export.events += (Event(line, period.copy) for period in busy_periods(parse()))
    elif name == "VCALENDAR":
        export.settings = {key: str(value) for key, value in parse().items()} | export.settings
    elif name == "VTIMEZONE":
        try:
            with _blamed_on(f"the VTIMEZONE at line {line} is damaged"):
                export.zones.define(_parse(part))
        except InputError as fault:
            # Its name may still say which zone it is, and then the definition is not needed.
            export.zones.faults.append(str(fault).rstrip("."))


@contextmanager
def _blamed_on(place: str) -> Iterator[None]:
    try:
        yield
    except LIBRARY_FAULTS as error:
        cause = " ".join(str(error).split()).rstrip(".")[:200]
        raise InputError(f"{place}: {cause}.") from None


def _parts(text: str, source: str) -> Iterator[tuple[int, str, str]]:
    """Each component of a calendar, after its line and name. The lines between them are yielded
    as a VCALENDAR of their own."""
    opened: list[tuple[int, str, int]] = []
    line, after, events = 1, 0, 0
    for found in _BOUNDARY.finditer(text):
        between, after = text[after : found.start()], found.end()
        if len(opened) == 1 and between.strip():
            yield line, "VCALENDAR", f"BEGIN:VCALENDAR{between}END:VCALENDAR"
        line += between.count("\n")
        begins, name = found[1].upper() == "BEGIN", found[2].upper()
        events += begins and name == "VEVENT"
        if fault := _misplaced(begins, name, [each[1] for each in opened], events):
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


def _misplaced(begins: bool, name: str, opened: list[str], events: int) -> str | None:
    """The library lets any END close any component, and so would lose events in silence."""
    if begins and len(opened) == MAX_NESTING:
        return f"past the limit of {MAX_NESTING} levels of nesting"
    if events > MAX_EVENTS:
        return f"past the limit of {MAX_EVENTS:,} events"
    if not begins and name not in opened:
        return f"END:{name[:40]} has no matching BEGIN"
    is_due = len(opened) > 1 and name == "VEVENT" if begins else name != opened[-1]
    return f"END:{opened[-1][:40]} is missing before this line" if is_due else None
