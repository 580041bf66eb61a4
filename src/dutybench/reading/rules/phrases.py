"""Finds the days and the zones in a sentence, in any language, and gives them in English."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache

from dutybench.language.clock import MONTHS, WEEKDAYS, city, zone_names
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.sentences import either
from dutybench.language.times import ALIASES
from dutybench.reading.rules.mentions import Mention

ABBREVIATION = re.compile(r"\b(?:[A-Z]{1,3}[SD]T|[CEW][AE]T|[ECMP]T|UTC|SGT|HKT|BRT|MSK|ME[S]?Z)\b")
_OFFSET = (
    r"(?<![a-z])(?:utc|gmt)(?: ?[+-]\d\d?(?::?\d\d)?)?"
    r"|(?<=:\d\d)(?:z|\+\d\d:?\d\d)|(?<=:\d\d:\d\d)-\d\d:?\d\d"
)


def days_in(sentence: str, language: Language) -> Iterator[Mention[str]]:
    """A weekday, a date with its month in words, or both: "Tue 9 Mar". Or an ISO date."""
    pattern, english = _days(language)
    for found in pattern.finditer(sentence):
        weekday = found["weekday"] or found["weekday2"]
        month = found["month"] or found["month2"]
        date = (found["day"] or found["day2"], english.get(month), found["year"], found["iso"])
        if text := " ".join(filter(None, (english.get(weekday), *date))):
            yield Mention(text, *found.span())


def weekdays_in(sentence: str, language: Language) -> list[str]:
    """In the order of the week."""
    named = {day.value[:3] for day in days_in(sentence, language)}
    return [day for day in WEEKDAYS if day[:3] in named]


def zones_in(sentence: str, language: Language, zones: tuple[str, ...]) -> Iterator[Mention[str]]:
    """`zones` are those of the meeting's people, whose cities need no "time" beside them."""
    pattern, known = _zones(language, zones)
    for found in pattern.finditer(sentence):
        name = found["place"] or found["bare"]
        yield Mention(known[name] if name else found[0], *found.span())


def as_a_zone(place: str, language: Language) -> str:
    """The pattern for a place in the language's way to name a zone, as in "London time"."""
    before, _, after = language.plain(language.data("formats")["zone"]).partition("{city}")
    return f"{re.escape(before)}{place}{re.escape(after)}"


@cache
def _days(language: Language) -> tuple[re.Pattern[str], dict[str, str]]:
    """With the English for each weekday and month."""
    weekdays = {language.plain(language.weekday(n)): day for n, day in enumerate(WEEKDAYS)}
    months = {month.lower(): month for month in MONTHS}
    end = ""
    if language is ENGLISH:
        weekdays |= {name[:n]: day for name, day in weekdays.items() for n in (3, 4)}
        months |= {name[:n]: month for name, month in months.items() for n in (3, 4)}
        end = r"s?\b"
    else:
        from babel.dates import get_month_names

        names = get_month_names("wide", locale=language.data("formats")["locale"])
        months = {language.plain(name): MONTHS[number - 1] for number, name in names.items()}
    weekday, month, ordinal = either(weekdays), either(months), "(?:st|nd|rd|th|[.日])?"
    date = (
        rf"(?:(?<![\d:.])(?P<day>\d\d?){ordinal} (?:of |de )?(?P<month>{month})\b"
        rf"|(?P<month2>{month}) ?(?P<day2>\d\d?){ordinal}(?![:.]?\d| ?[ap]\.?m\b))"
        r"(?:,? (?P<year>20\d\d)\b)?|(?P<iso>\d{4}-\d\d-\d\d)t?"
    )
    pattern = (
        rf"(?<![a-z\d])(?:(?P<weekday>{weekday}){end})?"
        rf"(?:(?(weekday),? ?(?:the )?)(?:{date})(?: ?\((?P<weekday2>{weekday})\))?)?"
    )
    return re.compile(pattern), {name: own[:3] for name, own in (weekdays | months).items()}


@lru_cache(maxsize=64)
def _zones(language: Language, zones: tuple[str, ...]) -> tuple[re.Pattern[str], dict[str, str]]:
    """With each name as `read_time` takes it. Outside an episode, any city may stand bare."""
    glossary = language.optional("glossary")
    translated = (zone for name in glossary if (zone := zone_names().get(name.lower())))
    own = {
        language.plain(name): zone
        for zone in zones or translated
        for name in (zone, city(zone), language.translate(city(zone)))
    }
    aliases = {name: name for name in ALIASES if language is ENGLISH or name.endswith(("et", "st"))}
    known = zone_names() | aliases | own
    bare = either(own | aliases if zones else known)
    named = as_a_zone(f"(?P<place>{either(known)})", language)
    return re.compile(rf"(?:{_OFFSET}|(?<![a-z])(?:{named}|(?P<bare>{bare})))(?![a-z])"), known
