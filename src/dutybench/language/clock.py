"""Instants and time zones. An instant is a whole number of minutes since 1970, in UTC."""

from collections.abc import Iterable
from datetime import date, datetime, time, timedelta
from functools import lru_cache
from typing import Annotated
from zoneinfo import ZoneInfo, available_timezones

from pydantic import AfterValidator

from dutybench.core.errors import unknown

WEEKDAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
MONTHS = (
    *("January", "February", "March", "April", "May", "June"),
    *("July", "August", "September", "October", "November", "December"),
)
Span = tuple[int, int]
_NEVER_IN_SUMMER = {"EST": "America/New_York", "MST": "America/Denver"}
"""IANA's fixed offsets, which people write for a zone that changes its clocks."""
_NO_CITIES = ("east", "west", "north", "south", "center", "general", "continental")
"""The ends of old names such as Brazil/East, by which nobody means those zones."""


@lru_cache(maxsize=1)
def zone_names() -> dict[str, str]:
    """Each zone by its name in lower case, and by its city's."""
    zones = sorted(available_timezones(), key=lambda zone: ("/" not in zone, zone), reverse=True)
    named = {name.lower(): zone for zone in zones for name in (city(zone), zone)}
    return {name: zone for name, zone in named.items() if name not in _NO_CITIES}


def _known_zone(written: str) -> str:
    zone = zone_names().get(written.strip().lower())
    if zone is None:
        named = unknown("time zone", written, set(zone_names().values()))
        raise ValueError(f"{named} Give an IANA name, or its city")
    if zone in _NEVER_IN_SUMMER:
        raise ValueError(f"{zone} has no summer time. Give a city, as in {_NEVER_IN_SUMMER[zone]}")
    return zone


Zone = Annotated[str, AfterValidator(_known_zone)]


def city(zone: str) -> str:
    return zone.rpartition("/")[2].replace("_", " ")


@lru_cache(maxsize=65536)
def instant(day: date, clock: int, zone: str) -> int:
    """`clock` is in minutes after midnight, by the clocks of that zone."""
    wall = datetime.combine(day, time(), ZoneInfo(zone)) + timedelta(minutes=int(clock))
    return int(wall.timestamp()) // 60


@lru_cache(maxsize=65536)
def local(moment: int, zone: str) -> datetime:
    return datetime.fromtimestamp(60 * moment, ZoneInfo(zone))


@lru_cache(maxsize=65536)
def clock_at(moment: int, zone: str) -> int:
    there = local(moment, zone)
    return 60 * there.hour + there.minute


def offset(moment: int, zone: str) -> int:
    return (local(moment, zone).utcoffset() or timedelta()) // timedelta(minutes=1)


def show_day(day: date) -> str:
    return f"{WEEKDAYS[day.weekday()][:3]} {day.day} {MONTHS[day.month - 1][:3]}"


def show(moment: int, zone: str) -> str:
    there = local(moment, zone)
    return f"{show_day(there.date())} {there:%H:%M}"


def written(moment: int, zone: str) -> str:
    """In RFC 3339."""
    return local(moment, zone).isoformat()


def overlaps(spans: Iterable[Span], start: int, minutes: int) -> bool:
    end = start + minutes
    for first, last in spans:  # noqa: SIM110 (a generator takes three times as long)
        if first < end and start < last:
            return True
    return False
