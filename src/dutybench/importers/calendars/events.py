"""One event of an export: whether it is sound, when it is, and whether it makes its owner busy."""

import datetime
import re
import unicodedata
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cached_property
from typing import Any

from icalendar import ComponentFactory, TypesFactory
from icalendar.parser import Contentlines
from icalendar.parser.ical import ComponentIcalParser

from dutybench.core.errors import InputError
from dutybench.importers.calendars.zones import LIBRARY_FAULTS, Zones

Component = Any  # icalendar's properties are untyped.

_MOMENTS = ("DTSTART", "DTEND", "RECURRENCE-ID")
_LISTS = ("RDATE", "EXDATE")
_TIMES = (*_MOMENTS, *_LISTS, "DURATION", "RRULE")
_PROPERTIES = (
    *_TIMES,
    *("UID", "SUMMARY", "DESCRIPTION", "SEQUENCE", "STATUS", "TRANSP", "CLASS", "FREEBUSY"),
    *("X-MICROSOFT-CDO-BUSYSTATUS", "X-MICROSOFT-CDO-ALLDAYEVENT", "ATTENDEE.*DECLINED"),
    *("X-WR-TIMEZONE", "X-WR-CALNAME", "TZID", "TZNAME", "TZOFFSETFROM", "TZOFFSETTO"),
)
_NEEDED = re.compile(rf"(BEGIN|END):[\w-]+\s*$|({'|'.join(_PROPERTIES)})\b", re.IGNORECASE)
_ALARM = re.compile(r"\nBEGIN:([\w-]+).*?\nEND:\1", re.IGNORECASE | re.DOTALL)
_PLACING = re.compile(r"\n(UID|DTSTART|DTEND|RECURRENCE-ID|RRULE|RDATE)\b(.*)", re.IGNORECASE)
_FACTORIES = (ComponentFactory(), TypesFactory())


class _Parser(ComponentIcalParser):
    """Leaves each time as it is written, for `Event.apply_zones`."""

    datetime_names = ()


def parse(part: str) -> Component:
    """Only the lines that are needed, since programs write much else that the library refuses."""
    lines = []
    for line in Contentlines.from_ical(part):  # type: ignore[no-untyped-call]
        if _NEEDED.match(line) and line.rstrip().partition(":")[1:] != (":", ""):
            # Exchange writes `BYDAY=MO, TU`.
            tidy = line.replace(" ", "") if line.startswith("RRULE:") else line.rstrip()
            lines.append(type(line)(tidy))
    return _Parser(lines, *_FACTORIES).parse()[0]


@contextmanager
def blamed_on(place: str) -> Iterator[None]:
    try:
        yield
    except LIBRARY_FAULTS as error:
        cause = " ".join(str(error).split()).rstrip(".")[:200]
        raise InputError(f"{place}: {cause}.") from None


class Event:
    """An export can hold ten years, and the library is slow. So an event is placed roughly by its
    text, and parsed only if it may be near the days that are asked for."""

    def __init__(self, source: str, line: int, part: str) -> None:
        self._source, self.line, self._part = source, line, part
        unfolded = part.replace("\n ", "").replace("\n\t", "")
        self._written: dict[str, str] = {}
        for name, rest in _PLACING.findall(_ALARM.sub("", unfolded)):
            self._written[name.upper()] = rest.strip()
        self.uid = self._written.get("UID", "").partition(":")[2] or id(self)
        """What the events of one series share."""
        self.start = self._date("DTSTART")
        label = re.search(r'(?i:TZID)=("[^"]*"|[^:;]*)', self._written.get("DTSTART", ""))
        self.zone_label = label[1].strip('"').replace("\\", "") if label else ""

    def _date(self, name: str) -> datetime.date | None:
        """As it is written, in its own zone. That of a rule is its last. None if there is none."""
        with suppress(ValueError, IndexError):
            digits = re.findall(r"(?::|UNTIL=)(\d{8})", self._written.get(name, ""))
            return datetime.date.fromisoformat(digits[0])
        return None

    def may_touch(self, first: datetime.date, last: datetime.date) -> bool:
        """False only when it surely does not. The days need a margin for time zones."""
        start, end = self.start, self._date("DTEND")
        if start is None or "RDATE" in self._written or self._changes_the_rest():
            return True
        last_start = self._date("RRULE") if "RRULE" in self._written else start
        if end is None or last_start is None:
            return start <= last
        return min(start, end) <= last and first - max(start, last_start) <= abs(end - start)

    def _changes_the_rest(self) -> bool:
        return "RANGE=" in self._written.get("RECURRENCE-ID", "").upper()

    @cached_property
    def component(self) -> Component:
        with blamed_on(f"{self._source}, after line {self.line}"):
            component = parse(self._part)
        if "DTSTART" not in component and "RECURRENCE-ID" in component:
            # A cancelled occurrence need not repeat its time.
            component["DTSTART"] = component["RECURRENCE-ID"]
        return component

    @property
    def place(self) -> str:
        title = text(self.component, "SUMMARY")
        return f"the event at line {self.line}" + (f" ({title[:60]!r})" if title else "")

    def refusal(self, cause: str) -> InputError:
        return InputError(f"{self._source}, {self.place}: {cause.rstrip('.')}.")

    def check(self) -> None:
        """Raises `InputError` for what keeps its times from being read."""
        for name, cause in self.component.errors:
            if name in _TIMES:
                raise self.refusal(f"{name}: {cause[:100]}")
            if name is None:  # The library could not split the line.
                raise self.refusal(cause[:150])
        if "DTSTART" not in self.component:
            raise self.refusal("DTSTART is missing or unreadable")
        for name, _, moment in self._moments():
            if name in _MOMENTS and isinstance(self.component[name], list):
                raise self.refusal(f"{name} is given twice")
            if not isinstance(moment.dt, datetime.date | tuple):
                raise self.refusal(f"{name} must be a date, with or without a time")

    def apply_zones(self, zones: Zones, *, any_zone: bool) -> None:
        """Gives each time its zone. With `any_zone`, a time in an unknown zone is local."""
        for name, label, moment in self._moments():
            moment.dt = zones.place(moment.dt, label, any_zone)
            start = self.component["DTSTART"].dt
            is_bare = type(moment.dt) is datetime.date and isinstance(start, datetime.datetime)
            if name == "RDATE" and is_bare:  # An extra date takes the event's own time.
                moment.dt = datetime.datetime.combine(moment.dt, start.timetz())

    def _moments(self) -> Iterator[tuple[str, str, Any]]:
        """Each date or time, after the name of its property and the label of its zone."""
        for name in (*_MOMENTS, *_LISTS):
            for written in every(self.component, name):
                for moment in written.dts if name in _LISTS else [written]:
                    yield name, str(written.params.get("TZID", "")), moment


def why_not_busy(event: Component, email: str) -> str | None:
    if word(event, "STATUS") in ("CANCELLED", "CANCELED"):
        return "cancelled"
    shown_as = word(event, "X-MICROSOFT-CDO-BUSYSTATUS")
    if word(event, "TRANSP") == "TRANSPARENT" or shown_as in ("FREE", "WORKINGELSEWHERE"):
        return "marked free"
    for attendee in every(event, "ATTENDEE"):
        # iCloud puts a path in the value, and the address in a parameter.
        written = (attendee, attendee.params.get("EMAIL", ""))
        addresses = {str(each).strip().lower().removeprefix("mailto:") for each in written}
        declined = str(attendee.params.get("PARTSTAT", "")).upper() == "DECLINED"
        if declined and email and email in addresses:
            return "declined"
    return None


def is_private(classes: list[object]) -> bool:
    """The standard has any class that a reader does not know treated as private."""
    return any(str(each).strip().upper() not in ("", "PUBLIC", "DEFAULT") for each in classes)


def every(event: Component, name: str) -> list[Any]:
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]


def text(event: Component, name: str) -> str:
    written = str(next(iter(every(event, name)), ""))
    return unicodedata.normalize("NFC", " ".join(written.split()))


def word(event: Component, name: str) -> str:
    return text(event, name).upper()
