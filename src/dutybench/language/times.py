"""Reads a time as people and programs write it. What could mean two things is refused."""

import re
from collections.abc import Sequence
from datetime import date, datetime, timedelta, timezone, tzinfo
from zoneinfo import ZoneInfo

from dutybench.language.clock import MONTHS, WEEKDAYS, city, local, show_day, zone_names
from dutybench.language.quantities import MINUTES_A_DAY, parse_clock

_LONGEST = 120
_EXAMPLE = "such as Tue 10:00"
_MONTH = "|".join(f"{name[:3].lower()}[a-z]*" for name in MONTHS)
_ISO_DATE = re.compile(r"(?P<year>\d{4})-(?P<month>\d\d)-(?P<day>\d\d)(?:t(?=\d))?")
_NAMED_DATE = re.compile(
    rf"\b(?:(?P<day>\d\d?)(?:st|nd|rd|th|\.)?(?: of)? (?P<month>{_MONTH})\b\.?"
    rf"|(?P<month2>{_MONTH})\.? (?P<day2>\d\d?)(?:st|nd|rd|th)?\b(?![:.]\d| ?[ap]\.?m))"
    r"(?:,? (?P<year>20\d\d)\b)?"
)
_SLASHED_DATE = re.compile(r"\b(\d\d?)/(\d\d?)(?:/(?P<year>\d{4}))?\b")
_ORDINAL = re.compile(r"\b(\d\d?)(?:st|nd|rd|th)\b")
_WEEKDAY = re.compile(r"\b(mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b\.?")
_CLOCK = re.compile(
    r"(?<![\d+-])(?P<clock>\d\d?(?:[:.h]\d\d)?)(?::00(?:\.0+)?)?(?![\d:])"
    r"(?: ?(?P<half>[ap])\.?m\b\.?)?"
    r"|\b(?P<noon>noon|midday)\b"
)
_ISO_TIME = re.compile(r"-\d\d[Tt]\d")
_END = re.compile(r"(?P<dash>-| - | ?[–—] ?| (?:to|until) )(?P<hour>\d\d?)(?!\d)")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-])(\d\d?)(?::?([0-5]\d))?")
_FILLER = re.compile(r"\b(?:at|on|the|this|in|time|zone|o'?clock|local|hrs?)\b|[,()\[\]@]")
_REGIONS = {
    "America/New_York": ("et", "eastern", "est", "edt"),
    "America/Chicago": ("ct", "central", "cst", "cdt"),
    "America/Denver": ("mt", "mountain", "mst", "mdt"),
    "America/Los_Angeles": ("pt", "pacific", "pst", "pdt", "la", "san francisco"),
    "Europe/London": ("uk", "british", "bst"),
    "Europe/Berlin": ("cet", "cest", "german", "central european"),
    "Europe/Helsinki": ("eet", "eest"),
    "Asia/Singapore": ("sgt",),
    "Asia/Tokyo": ("jst", "japan"),
}
ALIASES = {name: zone for zone, names in _REGIONS.items() for name in names}
_SEASONAL = re.compile(r"[ecmp][sd]t|[ce]es?t|bst")


def read_time(text: str, days: Sequence[date], zones: Sequence[str], usual_day: int | None) -> int:
    """The instant, or `ValueError` with the reason.

    `days` are those of the meeting's week. `zones` are its people's, the reader's own first. A time
    without a day is on the day of the instant `usual_day`.
    """
    if len(text) > _LONGEST:
        raise ValueError(f"is too long to be a time, {_EXAMPLE}")
    rest = " ".join(text.lower().replace("−", "-").split())
    dates, rest = _dates(rest, days)
    found = _CLOCK.search(rest)
    if found is None:
        raise ValueError(f"{text!r} has no time of day, {_EXAMPLE}")
    clock = parse_clock(
        found["noon"] or found["clock"] + (f"{found['half']}m" if found["half"] else "")
    )
    if clock >= MINUTES_A_DAY:
        raise ValueError("must be before 24:00")
    if not _ISO_TIME.search(text) and _is_a_span(rest, found):
        raise ValueError(f"{text!r} reads as a span. Give its start alone, {_EXAMPLE}")
    named = " ".join(_FILLER.sub(" ", _without(found)).split())
    zone = _zone(named, zones, text)
    if dates is None:
        if usual_day is None:
            raise ValueError(f"{text!r} needs a day, {_EXAMPLE}")
        dates = [datetime.fromtimestamp(60 * usual_day, zone).date()]
    walls = [datetime(d.year, d.month, d.day, *divmod(clock, 60), tzinfo=zone) for d in dates]
    inside = [wall for wall in walls if wall.astimezone(ZoneInfo(zones[0])).date() in days]
    if len(inside) != 1:
        span = f"{show_day(days[0])} to {show_day(days[-1])}"
        fault = "could be either of two days" if inside else f"is not on a working day from {span}"
        raise ValueError(f"{text!r} {fault}")
    _check(inside[0], named, zones, text)
    return int(inside[0].timestamp()) // 60


def _is_a_span(text: str, start: re.Match[str]) -> bool:
    """In "10:00-11:00" the second part is an end, and in "10:00-05:00" an offset from UTC."""
    end = _END.match(text, start.end())
    if end is None or start[0].count(":") > 1:
        return False
    is_offset = end["dash"] == "-" and len(end["hour"]) == 2 and not start["half"]
    return not (is_offset and int(end["hour"]) < int(re.split(r"\D", start[0])[0] or 12))


def _dates(text: str, days: Sequence[date]) -> tuple[list[date] | None, str]:
    """The dates near the week that the text could name, or None; and the rest of the text."""
    near = days_around(days)
    dated = _ISO_DATE.search(text) or _NAMED_DATE.search(text)
    dated = dated or _SLASHED_DATE.search(text) or _ORDINAL.search(text)
    if dated:
        near, text = [day for day in near if _fits(dated, day)], _without(dated)
    if named := _WEEKDAY.search(text):
        fitting = [d for d in near if WEEKDAYS[d.weekday()].lower().startswith(named[1][:3])]
        if dated and near and not fitting:
            raise ValueError(f"names two days: the date is {show_day(near[0])}")
        return fitting, _without(named)
    return near if dated else None, text


def days_around(days: Sequence[date]) -> list[date]:
    """From the day before these to the day after, which they may be in another zone."""
    return [days[0] + timedelta(n) for n in range(-1, (days[-1] - days[0]).days + 2)]


def _fits(written: re.Match[str], day: date) -> bool:
    if written.re is _ORDINAL:
        return int(written[1]) == day.day
    if int(written["year"] or day.year) != day.year:
        return False
    if written.re is _SLASHED_DATE:  # In either order.
        return {int(written[1]), int(written[2])} == {day.day, day.month}
    if written.re is _ISO_DATE:
        return (int(written["day"]), int(written["month"])) == (day.day, day.month)
    number, month = written["day"] or written["day2"], written["month"] or written["month2"]
    return int(number) == day.day and MONTHS[day.month - 1].lower().startswith(month[:3])


def _without(found: re.Match[str]) -> str:
    return f"{found.string[: found.start()]} {found.string[found.end() :]}"


def _zone(named: str, zones: Sequence[str], text: str) -> tzinfo:
    if named in ("", "my", "our"):
        return ZoneInfo(zones[0])
    if named in ("z", "utc", "gmt"):
        return timezone(timedelta())
    if (found := _OFFSET.fullmatch(named)) and int(found[2]) <= 14:
        return timezone(
            int(f"{found[1]}1") * timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        )
    if zone := ALIASES.get(named) or zone_names().get(named):
        return ZoneInfo(zone)
    known = ", ".join(dict.fromkeys(map(city, zones)))
    raise ValueError(
        f"{named!r} in {text!r} is not understood. Give a day, a time, and maybe a zone: {known}"
    )


def _check(wall: datetime, named: str, zones: Sequence[str], text: str) -> None:
    """Refuses a time that the clocks skip or repeat, and a zone's name in the wrong season."""
    moment = int(wall.timestamp()) // 60
    if wall.utcoffset() != wall.replace(fold=1).utcoffset():
        skipped = datetime.fromtimestamp(60 * moment, wall.tzinfo).hour != wall.hour
        fault = "does not exist" if skipped else "comes twice"
        raise ValueError(f"{text!r} {fault}, as the clocks change then. Give it in UTC")
    london = "Europe/London"
    if named == "gmt" and london in zones:
        wall = local(moment, london)
    elif not _SEASONAL.fullmatch(named):
        return
    if (actual := wall.tzname() or "").lower() != named:
        place = city(str(wall.tzinfo))
        raise ValueError(
            f"{text!r} is ambiguous, as {place} is on {actual} then. Write {actual}, or UTC"
        )
