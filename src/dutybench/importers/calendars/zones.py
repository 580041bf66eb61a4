"""The time zone that a calendar's label stands for."""

import datetime
import re
import warnings
import zoneinfo
from collections.abc import Iterator
from functools import cache
from typing import Any

from icalendar import Calendar
from icalendar.timezone import tzp

LIBRARY_FAULTS = (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError)
_OFFSET = re.compile(
    r"\(?(?:UTC|GMT|(?=[+−-]\d))\s?(?:([+−-])\s?(\d\d?)(?:[:.]?([0-5]\d))?)?\)?(.*)", re.IGNORECASE
)
_LANGUAGES = ("de", "fr", "es", "it", "pt", "nl", "pl", "sv", "ru", "ja", "zh", "ko")
_PLACES = {
    "America/New_York": "eastern, edt, est/edt",
    "America/Chicago": "central time, cdt",
    "America/Denver": "mountain, mdt",
    "America/Los_Angeles": "pacific time, pst, pdt",
    "America/Halifax": "atlantic time",
    "America/Anchorage": "alaska",
    "America/Phoenix": "arizona",
    "America/Regina": "saskatchewan",
    "America/Guatemala": "central america",
    "America/Indiana/Indianapolis": "indiana",
    "America/St_Johns": "newfoundland",
    "America/Tijuana": "baja california",
    "America/Sao_Paulo": "brasilia",
    "Pacific/Honolulu": "hawaii",
    "Europe/Berlin": "cest, mez, mesz, central european, bern",
    "Europe/Athens": "eest, eastern european",
    "Africa/Lagos": "west central africa",
    "Asia/Dubai": "abu dhabi",
    "Asia/Kolkata": "chennai, mumbai, new delhi",
    "Asia/Colombo": "sri jayawardenepura",
    "Asia/Tashkent": "astana",
    "Asia/Shanghai": "beijing, 北京",
    "Asia/Tokyo": "osaka, jst",
    "Australia/Sydney": "canberra, aest, aedt",
    "UTC": "coordinated universal time",
}
"""Names in Windows' labels, and short names, that are not the city of an IANA zone."""


def parse(lines: list[str]) -> Any:
    with warnings.catch_warnings(action="ignore"):
        return Calendar.from_ical("\n".join(["BEGIN:VCALENDAR", *lines, "END:VCALENDAR"]).encode())


class Zones:
    """One file's zones. The library keeps them globally, so only the latest `Zones` is valid."""

    def __init__(self, definitions: list[list[str]]) -> None:
        self.faults: list[str] = []
        """Why a definition was passed over. Its name may still say which zone it is."""
        self._names: dict[str, str | None] = {}
        # The library remembers zones by name, and Outlook calls many "Customized Time Zone".
        tzp.use(tzp.name)
        for lines in definitions:
            try:
                _check_rules(lines)
                _define(lines)
            except LIBRARY_FAULTS as error:
                self.faults.append(str(error).rstrip(".")[:100])

    def name_for(self, label: str) -> str | None:
        """A name by which the library knows the label's zone."""
        if label not in self._names:
            self._names[label] = label if _known(label) else _interpret(label.strip(" \"'")[:200])
        return self._names[label]

    def get(self, label: str) -> datetime.tzinfo | None:
        return _known(self.name_for(label) or "")


def _define(lines: list[str]) -> None:
    """Names every period: the library takes a time in a nameless one for the calendar's own."""
    named = []
    for line in lines:
        if not line.upper().startswith("TZNAME"):
            named.append(line)
        if line.strip().upper() in ("BEGIN:STANDARD", "BEGIN:DAYLIGHT"):
            named.append(f"TZNAME:{line[6:]}")
    parse(named)


def _check_rules(lines: list[str]) -> None:
    for line in map(str.upper, lines):
        timed = any(part in line for part in ("BYHOUR", "BYMINUTE", "BYSECOND"))
        if line.startswith("RRULE") and ("FREQ=YEARLY" not in line or (timed and "," in line)):
            raise ValueError("its RRULE must be yearly")


def _known(name: str) -> datetime.tzinfo | None:
    """An IANA name, a Windows name, or one that the file defines."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return tzp.timezone(name) if name else None
    except LIBRARY_FAULTS:
        return None


def _interpret(label: str) -> str | None:
    label = label.replace("\\", "")
    for name in (label, label.replace("Daylight", "Standard"), label.replace(" ", "_")):
        if _known(name):
            return name
    if not (found := _OFFSET.fullmatch(label)):
        tail = re.split(r"[/-]", label)[-1].replace("_", " ").casefold()
        return _places("en").get(re.sub(r"\s*\(.*", "", tail))
    sign, hours, minutes, places = found.groups()
    offset = datetime.timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
    if offset > datetime.timedelta(hours=14):
        return None
    if not places.strip():
        return _fixed(f"{'+' if sign in (None, '+') else '-'}{int(hours or 0):02}{minutes or '00'}")
    offset *= 1 if sign == "+" else -1
    return next((name for name in _zones_in(places) if offset in _offsets(name)), None)


def _fixed(offset: str) -> str:
    name = f"Fixed{offset}"
    rule = ["DTSTART:16010101T000000", f"TZOFFSETFROM:{offset}", f"TZOFFSETTO:{offset}"]
    _define(
        [
            "BEGIN:VTIMEZONE",
            f"TZID:{name}",
            "BEGIN:STANDARD",
            *rule,
            "END:STANDARD",
            "END:VTIMEZONE",
        ]
    )
    return name


def _zones_in(places: str) -> Iterator[str]:
    """In the order in which they are named. Windows translates its labels."""
    words = re.findall(r"\w+", places.casefold())
    for language in ("en", *_LANGUAGES):
        for at in range(len(words)):
            for length in (3, 2, 1):
                if zone := _places(language).get(" ".join(words[at : at + length])):
                    yield zone


@cache
def _places(language: str) -> dict[str, str]:
    if language == "en":
        cities = {name: name.rpartition("/")[2] for name in sorted(zoneinfo.available_timezones())}
        named = {place: zone for zone, places in _PLACES.items() for place in places.split(", ")}
    else:
        from babel import Locale

        zones = Locale(language).time_zones.items()
        cities, named = {name: zone["city"] for name, zone in zones if "city" in zone}, {}
    return {
        " ".join(re.findall(r"[^\W_]+", city.casefold())): name
        for name, city in cities.items()
        if not name.startswith(("Etc/", "Canada/", "Brazil/", "Australia/N", "Australia/W"))
    } | named


def _offsets(name: str) -> set[datetime.timedelta | None]:
    """In winter and summer, over the years in which Windows' labels were written."""
    zone = _known(name)
    moments = (datetime.datetime(year, month, 1) for year in range(2005, 2030) for month in (1, 7))
    return {zone.utcoffset(moment) for moment in moments} if zone else set()
