"""The time zone that a calendar's label stands for."""

import datetime
import re
import warnings
from collections.abc import Iterator
from functools import cache
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from icalendar.timezone import TZP

LIBRARY_FAULTS = (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError)
_BY_NAME = TZP()
"""Not the library's shared one, which remembers the zones that earlier files defined."""
_iana_names = cache(available_timezones)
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


class UnknownZone(ValueError):
    """Neither the file nor the label says which zone a time is in."""


class Zones:
    """The zones of one file."""

    def __init__(self) -> None:
        self.defined: dict[str, datetime.tzinfo] = {}
        self.faults: list[str] = []
        """Why a definition was passed over."""
        self.stated: datetime.tzinfo | None = None
        """The calendar's own, from X-WR-TIMEZONE."""
        self._found: dict[str, datetime.tzinfo | None] = {}

    def define(self, definition: Any) -> None:
        """Takes a VTIMEZONE. One with an IANA name is needed only for that name."""
        name = str(definition["TZID"])
        for rule in (part["RRULE"] for part in definition.subcomponents if "RRULE" in part):
            times = [len(rule.get(part, ())) for part in ("BYHOUR", "BYMINUTE", "BYSECOND")]
            if rule["FREQ"] != ["YEARLY"] or max(times) > 1:
                raise ValueError("its RRULE must be yearly")
        is_iana = name.strip("/") in _iana_names()
        zone = ZoneInfo(name.strip("/")) if is_iana else definition.to_tz(lookup_tzid=False)
        self.defined.setdefault(name, zone)

    def get(self, label: str) -> datetime.tzinfo | None:
        if label not in self._found:
            self._found[label] = self.defined.get(label) or _interpret(label.strip(" \"'")[:200])
        return self._found[label]

    def place(self, moment: Any, label: str, any_zone: bool) -> Any:
        """A time in its zone. Dates and durations have none."""
        if not isinstance(moment, datetime.datetime):
            return moment
        if moment.tzinfo:
            # Google's rules in UTC follow the daylight saving of the calendar's zone.
            return moment.astimezone(self.stated) if self.stated else moment
        zone = self.get(label)
        if label and not zone and not any_zone:
            damage = f" ({self.faults[0]})" if self.faults else ""
            raise UnknownZone(
                f"its time zone, {label[:80]!r}, is unknown{damage}. "
                "Pass --timezone to say which it is"
            )
        return moment.replace(tzinfo=zone or self.stated)


def _known(name: str) -> datetime.tzinfo | None:
    """By its IANA name or its Windows name."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _BY_NAME.timezone(name) if name else None
    except LIBRARY_FAULTS:
        return None


def _interpret(label: str) -> datetime.tzinfo | None:
    """By a name, a place, a bare offset, or an offset and places as in Windows' labels."""
    label = label.replace("\\", "")
    for name in (label, label.replace("Daylight", "Standard"), label.replace(" ", "_")):
        if zone := _known(name):
            return zone
    if not (found := _OFFSET.fullmatch(label)):
        tail = re.split(r"[/-]", label)[-1].replace("_", " ").casefold()
        return _known(_places("en").get(re.sub(r"\s*\(.*", "", tail), ""))
    sign, hours, minutes, places = found.groups()
    offset = datetime.timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
    if offset > datetime.timedelta(hours=14):
        return None
    offset *= 1 if sign == "+" else -1
    if not places.strip():
        return datetime.timezone(offset)
    return next((_known(name) for name in _zones_in(places) if offset in _offsets(name)), None)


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
        cities = {name: name.rpartition("/")[2] for name in sorted(_iana_names())}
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
