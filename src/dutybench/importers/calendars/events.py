"""One event of an export: whether it is sound, when it is, and whether it makes its owner busy."""

import datetime
import unicodedata
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

import icalendar

from dutybench.importers.calendars.recurrence import day_of
from dutybench.importers.calendars.zones import LIBRARY_FAULTS, Zones

Component = Any  # icalendar's properties are untyped.

_MOMENTS = ("DTSTART", "DTEND", "RECURRENCE-ID")
_LISTS = ("RDATE", "EXDATE")
TIMES = (*_MOMENTS, *_LISTS, "DURATION", "RRULE")


class Glance(NamedTuple):
    """What says whether an event is near the days asked for."""

    uid: str
    start: datetime.date | None
    end: datetime.date | None
    zone_label: str


class Event:
    """With a `glance`, it happens once, and is parsed only if it turns out to be needed."""

    def __init__(
        self, line: int, parse: Callable[[], Component], glance: Glance | None = None
    ) -> None:
        self.line, self._parse, self._is_single = line, parse, glance is not None
        uid, self.start, self._end, self.zone_label = glance or self._glance()
        self.uid = uid or id(self)
        """What the events of one series share."""
        self.replaces = None if glance else self.date("RECURRENCE-ID")
        self.identity = self.uid, self.replaces
        """What the versions of one event share."""

    @cached_property
    def component(self) -> Component:
        component = self._parse()
        if "DTSTART" not in component and "RECURRENCE-ID" in component:
            # A cancelled occurrence need not repeat its time.
            component["DTSTART"] = component["RECURRENCE-ID"]
        return component

    def _glance(self) -> Glance:
        starts = every(self.component, "DTSTART")
        label = str(starts[0].params.get("TZID", "")) if starts else ""
        return Glance(text(self.component, "UID"), self.date("DTSTART"), self.date("DTEND"), label)

    @property
    def place(self) -> str:
        title = text(self.component, "SUMMARY")
        return f"the event at line {self.line}" + (f" ({title[:60]!r})" if title else "")

    def date(self, name: str) -> datetime.date | None:
        """As it is written, in its own zone. None if it is missing or unreadable."""
        try:
            moment = self.component[name].dt
        except LIBRARY_FAULTS:
            return None
        return day_of(moment) if isinstance(moment, datetime.date) else None

    def may_touch(self, first: datetime.date, last: datetime.date) -> bool:
        """False only when it surely does not. The days need a margin for time zones."""
        start, end = self.start, self._end
        if self._is_single and start and end:
            return min(start, end) <= last and first <= max(start, end)
        component = self.component
        if start is None or "RDATE" in component or self._changes_the_rest():
            return True
        if self.replaces and first <= self.replaces <= last:
            return True
        if end is None or any(name == "RRULE" for name, _ in component.errors):
            return start <= last
        start, end = sorted((start, end))
        untils = [rule.get("UNTIL", [last])[0] for rule in every(component, "RRULE")]
        return start <= last and first - max([start, *map(day_of, untils)]) <= end - start

    def _changes_the_rest(self) -> bool:
        return any("RANGE" in each.params for each in every(self.component, "RECURRENCE-ID"))

    def damage(self) -> str | None:
        """What keeps its times from being read."""
        component = self.component
        for name, cause in component.errors:
            if name in TIMES:
                return f"{name}: {cause[:100].rstrip('.')}"
            if name is None:  # The library could not split the line.
                return str(cause[:150].rstrip("."))
        if "DTSTART" not in component:
            return "DTSTART is missing or unreadable"
        for name in _MOMENTS:
            if len(every(component, name)) > 1:
                return f"{name} is given twice"
        for name, _, moment in self._moments():
            if not isinstance(moment.dt, datetime.date | tuple):
                return f"{name} must be a date, with or without a time"
        if self._changes_the_rest() and (moved := self.date("DTSTART")):
            days = (moved - (self.date("RECURRENCE-ID") or moved)).days
            return "it moves its series past the limit of a year" if abs(days) > 366 else None
        return None

    def apply_zones(self, zones: Zones, *, any_zone: bool) -> None:
        """Gives each time its zone. With `any_zone`, a time in an unknown zone is local."""
        for name, label, moment in self._moments():
            if isinstance(moment.dt, tuple):
                moment.dt = tuple(zones.place(end, label, any_zone) for end in moment.dt)
                continue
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


def busy_periods(free_busy: Component) -> Iterator[Component]:
    """An event for each period of a VFREEBUSY that is not marked free."""
    for period in every(free_busy, "FREEBUSY"):
        if str(period.params.get("FBTYPE", "")).upper() != "FREE":
            event = icalendar.Event()
            zone = {"TZID": period.params["TZID"]} if "TZID" in period.params else {}
            event.add("DTSTART", period.start, zone)
            event.add("DTEND", period.end, zone)
            yield event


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


def is_private(classes: Sequence[object]) -> bool:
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
