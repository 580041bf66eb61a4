"""The time zone that a calendar's label stands for."""

import datetime
import re
import warnings
from collections.abc import Iterator
from functools import cache, lru_cache
from itertools import product
from typing import Any
from zoneinfo import ZoneInfo, available_timezones

from icalendar.timezone import TZP

from dutybench.language.clock import zone_names

LIBRARY_FAULTS = (ValueError, TypeError, LookupError, AttributeError, OverflowError, OSError)
_BY_NAME = TZP()
"""Not the library's shared one, which remembers the zones that earlier files defined."""
_iana_names = cache(available_timezones)
_OFFSET = re.compile(
    r"\(?(?:UTC|GMT|(?=[+−-]\d))\s?(?:([+−-])\s?(\d\d?)(?:[:.]?([0-5]\d))?)?\)?(.*)", re.IGNORECASE
)
_LANGUAGES = ("en", "de", "fr", "es", "it", "pt", "nl", "pl", "sv", "ru", "ja", "zh", "ko")
"""Windows translates the cities in its labels."""
_US_REGION = re.compile(r"\b(eastern|central|mountain|pacific)\b")
_ONLY_US = re.compile(r"\w+(?: standard| daylight)?(?: time)?(?: usa?)?|.*\b[ck]anad[aá]")
"""A label that names no other country. Mexico has a Central Time too, but no summer time."""
_OTHER_NAMES = {
    "America/New_York": ("est", "edt"),
    "America/Chicago": ("cdt",),
    "America/Denver": ("mdt",),
    "America/Los_Angeles": ("pst", "pdt"),
    "America/Tijuana": ("baja california",),
    "America/Guatemala": ("central america", "américa central"),
    "America/Indiana/Indianapolis": ("indiana",),
    "America/Sao_Paulo": ("brasilia",),
    "Europe/Berlin": ("cest", "mez", "mesz", "central european"),
    "Europe/Athens": ("eest", "eastern european"),
    "Africa/Lagos": ("west central africa",),
    "Asia/Colombo": ("sri jayawardenepura",),
    "Asia/Tashkent": ("astana",),
    "Asia/Shanghai": ("beijing", "北京"),
    "Asia/Tokyo": ("jst",),
    "Australia/Sydney": ("aest", "aedt"),
    "UTC": ("utc", "coordinated universal"),
}
"""Short names, and those of Windows' labels that name no city of an IANA zone."""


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
        self.local: datetime.tzinfo | None = None
        """That of a time which names none."""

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
        return self.defined.get(label) or _interpret(label.strip(" \"'")[:200])

    def place(self, moment: Any, label: str, any_zone: bool) -> Any:
        """A time, or both ends of a period, in its zone. Dates and durations have none."""
        if isinstance(moment, tuple):
            return tuple(self.place(end, label, any_zone) for end in moment)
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
        return moment.replace(tzinfo=zone or self.local)


def _known(name: str) -> datetime.tzinfo | None:
    """By its IANA name or its Windows name."""
    try:
        with warnings.catch_warnings(action="ignore"):
            return _BY_NAME.timezone(name) if name else None
    except LIBRARY_FAULTS:
        return None


@lru_cache
def _interpret(label: str) -> datetime.tzinfo | None:
    """By a name, a place, a bare offset, or an offset and places as in Windows' labels."""
    label = label.replace("\\", "")
    if zone := _by_name(label):
        return zone
    if not (found := _OFFSET.fullmatch(label)):
        if _US_REGION.match(_words(label)):
            return next(_zones_in(label), None)
        place = label.rpartition("/")[2].partition("(")[0]
        return _known(_places("en").get(_words(place).removesuffix(" time"), ""))
    sign, hours, minutes, places = found.groups()
    offset = datetime.timedelta(hours=int(hours or 0), minutes=int(minutes or 0))
    if offset > datetime.timedelta(hours=14):
        return None
    offset *= 1 if sign == "+" else -1
    if not places.strip():
        return datetime.timezone(offset)
    return next((zone for zone in _zones_in(places) if offset in _offsets(zone)), None)


def _by_name(label: str) -> datetime.tzinfo | None:
    spellings = (("", ""), ("Daylight", "Standard"), (" ", "_"), ("-", "/"))
    return next(filter(None, (_known(label.replace(*each)) for each in spellings)), None)


def _zones_in(places: str) -> Iterator[datetime.tzinfo]:
    """By a Windows name, then by cities, and last by a region of the US."""
    if " Time" in places and (zone := _by_name(places.strip())):
        yield zone
    # The city of `Central European Time - Algiers` says more than what stands before it.
    text, words = _words(places), _words(" ".join(reversed(places.split(" - ")))).split()
    for language, at, length in product(_LANGUAGES, range(len(words)), (3, 2, 1)):
        if zone := _known(_places(language).get(" ".join(words[at : at + length]), "")):
            yield zone
    if (region := _US_REGION.search(text)) and _ONLY_US.fullmatch(text):
        yield ZoneInfo(f"US/{region[1].title()}")


@cache
def _places(language: str) -> dict[str, str]:
    """IANA zones by their cities' names."""
    if language == "en":
        # `Etc/Greenwich` and `EST` are no places, and have no summer time.
        zones = {p: name for p, name in zone_names().items() if "/" in name.removeprefix("Etc/")}
        others = {place: name for name, places in _OTHER_NAMES.items() for place in places}
        cities = {_words(p): name for p, name in zones.items() if not _US_REGION.fullmatch(p)}
        return cities | others
    from babel import Locale

    translated = Locale(language).time_zones.items()
    return {_words(zone["city"]): name for name, zone in translated if "city" in zone}


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", text.casefold()))


def _offsets(zone: datetime.tzinfo) -> set[datetime.timedelta | None]:
    """In winter and summer, over the years in which Windows' labels were written."""
    moments = (datetime.datetime(year, month, 1) for year in range(2005, 2030) for month in (1, 7))
    return {zone.utcoffset(moment) for moment in moments}
