"""One event of an export, parsed and checked."""

import datetime
import re
import unicodedata
from collections.abc import Sequence
from typing import Any

from dutybench.importers.calendars.components import TIME_PROPERTIES
from dutybench.importers.calendars.export import TZID, RawEvent
from dutybench.importers.calendars.recurrence import day_of
from dutybench.importers.calendars.zones import Zones, parse

Event = Any  # icalendar's properties are untyped.


class UnknownZone(ValueError):
    pass


def parse_event(raw: RawEvent, zones: Zones, *, any_zone: bool) -> Event:
    """Raises one of `LIBRARY_FAULTS`. With `any_zone`, a time in an unknown zone is local."""

    def known_zone(found: re.Match[str]) -> str:
        label = found[1] or found[2]
        if name := zones.name_for(label or ""):
            return f';TZID="{name}"'
        if label and not any_zone and not found.string.endswith("Z") and "T" in found.string[-7:]:
            damage = f" (a VTIMEZONE is damaged: {zones.faults[0]})" if zones.faults else ""
            raise UnknownZone(
                f"its time zone, {label[:80]!r}, is unknown{damage}. "
                "Pass --timezone to say which it is"
            )
        return ""

    properties = dict(raw.properties)
    if "DTSTART" not in properties and "RECURRENCE-ID" in properties:
        # A cancelled occurrence need not repeat its time.
        properties["DTSTART"] = ["DTSTART" + raw.first("RECURRENCE-ID")[13:]]
    lines = [
        TZID.sub(known_zone, line) if name in TIME_PROPERTIES else line
        for name, written in properties.items()
        for line in written
    ]
    (event,) = parse(["BEGIN:VEVENT", *lines, "END:VEVENT"]).events
    _check_times(event)
    return event


def time_extra_dates(event: Event, zone: datetime.tzinfo | None) -> None:
    """An extra date with no time takes the event's own. A start in UTC is meant in `zone`."""
    start = event["DTSTART"].dt
    if not isinstance(start, datetime.datetime) or "RDATE" not in event:
        return
    if zone and start.tzname() == "UTC":
        start = start.astimezone(zone)
    extras = [extra.dt for listed in every(event, "RDATE") for extra in listed.dts]
    if any(type(extra) is datetime.date for extra in extras):
        del event["RDATE"]
        for extra in extras:
            is_date = type(extra) is datetime.date
            event.add(
                "RDATE", [datetime.datetime.combine(extra, start.timetz()) if is_date else extra]
            )


def why_not_busy(event: Event, email: str) -> str | None:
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


def every(event: Event, name: str) -> list[Any]:
    found = event.get(name, [])
    return found if isinstance(found, list) else [found]


def text(event: Event, name: str) -> str:
    written = str(next(iter(every(event, name)), ""))
    return unicodedata.normalize("NFC", " ".join(written.split()))


def word(event: Event, name: str) -> str:
    return text(event, name).upper()


def _check_times(event: Event) -> None:
    for name, cause in event.errors:
        if name in TIME_PROPERTIES:
            raise ValueError(f"{name}: {cause[:100]}")
    if "DTSTART" not in event:
        raise ValueError("DTSTART is missing or unreadable")
    for name in ("DTSTART", "DTEND", "RECURRENCE-ID"):
        if isinstance(event.get(name), list):
            raise ValueError(f"{name} is given twice")
        if name in event and not isinstance(event[name].dt, datetime.date):
            raise ValueError(f"{name} must be a date, with or without a time")
    for name in ("RDATE", "EXDATE"):
        if any(isinstance(at.dt, datetime.time) for row in every(event, name) for at in row.dts):
            raise ValueError(f"{name} must be a date, with or without a time")
    if "RECURRENCE-ID" in event and "RANGE" in event["RECURRENCE-ID"].params:
        moved = day_of(event["DTSTART"].dt) - day_of(event["RECURRENCE-ID"].dt)
        if abs(moved.days) > 366:
            raise ValueError("it moves the rest of its series past the limit of a year")
