"""Finds the days and the zones in a sentence, in any language, and gives them in English."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

from dutybench.language.clock import MONTHS, WEEKDAYS, city, zone_names
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.quantities import format_clock
from dutybench.language.times import ALIASES
from dutybench.reading.rules.mentions import Mention

WHEN = "when"
"""The question about a day or a zone."""
_STAMP = re.compile(
    r"\b(\d{4}-\d\d-\d\d)t([01]\d|2[0-3]):([0-5]\d)(?::00(?:\.0+)?)?(z\b|[+-]\d\d:?\d\d)?"
)
_OFFSET = r"(?:utc|gmt)(?: ?[+-]\d\d?(?::?\d\d)?)?"
ABBREVIATION = re.compile(r"\b(?:[A-Z]{1,3}[SD]T|[CEW][AE]T|[ECMP]T|UTC|SGT|HKT|BRT|MSK|ME[S]?Z)\b")
_LATIN_WORDS = re.compile(r"([a-z]+)(?: ([a-z]+))?")
# "08.06." is a date, where the sentence goes on. At its end it may be six past eight.
_DOTTED_DATE = re.compile(
    r"(?<![\w.,:])([012]?\d|3[01])\.(0?[1-9]|1[012])\.(20\d\d\b|(?=[,)?]| [a-z\d(]))"
)
_NO_ZONES = {"best", "last", "just", "must", "cost", "most", "post", "test", "fast", "eat"}


@dataclass(frozen=True, slots=True)
class Moment:
    """Its day and its zone are as `read_time` takes them."""

    day: str
    clock: int
    zone: str = ""

    def __str__(self) -> str:
        return f"{self.day} {format_clock(self.clock)} {self.zone}".strip()


class Phrases:
    def __init__(self, language: Language, zones: tuple[str, ...], written: str) -> None:
        """`written` is the whole message, whose capitals tell an abbreviation from a word."""
        self._language, self._own = language, "".join(zones[:1])
        self._cities = {
            language.plain(name): zone
            for zone in zones or _translated_zones(language)
            for name in (city(zone), language.translate(city(zone)))
        }
        self._shouted = {word.lower() for word in ABBREVIATION.findall(written)} - _NO_ZONES
        self._capitalised = {word.lower() for word in re.findall(r"\b[A-Z]\w*", written)}
        self._zones = _zone_pattern(language, tuple(self._cities), tuple(sorted(self._shouted)))

    def rule(self, name: str) -> re.Pattern[str]:
        """English stands in for a rule that the language lacks."""
        has = name in self._language.data("reader")["patterns"]
        return (self._language if has else ENGLISH).rules("reader")[name]

    def find(
        self, sentence: str
    ) -> tuple[list[Mention[str]], list[Mention[str]], list[Mention[Moment]]]:
        """Its days, its zones, and its moments in RFC 3339."""
        stamps = [
            Mention(Moment(at[1], 60 * int(at[2]) + int(at[3]), at[4] or ""), *at.span())
            for at in _STAMP.finditer(sentence)
        ]
        rest = _STAMP.sub(lambda found: "~" * len(found[0]), sentence)
        return list(self._days(rest)), list(self._named_zones(rest)), stamps

    def zone_after_a_time(self, sentence: str, at: int) -> Mention[str] | None:
        """A bare city or a short name. Any other word that may be a place is an unknown zone."""
        if words := _LATIN_WORDS.match(sentence, at):
            for name in (words[0], words[1]):
                if name in self._cities or (self._language is ENGLISH and name in ALIASES):
                    return Mention(self._cities.get(name, name), at, at + len(name))
                if "/" in zone_names().get(name, "") and "," not in sentence[at - 2 : at]:
                    return Mention(zone_names()[name], at, at + len(name), WHEN * bool(self._own))
        found = _any_zone(self._language).match(sentence, at)
        if words and not found and self._may_be_a_place(words[1], sentence[at - 2 : at]):
            return Mention("?", at, words.end(1), WHEN)
        return Mention("?", at, found.end(), WHEN) if found else None

    def _may_be_a_place(self, word: str, gap: str) -> bool:
        """Right after a time, a word with a capital may, or a short one, or one after "in"."""
        is_usual = word in self._language.marks()[1] or self.rule("hour_after").match(f" {word}")
        is_day = _day_pattern(self._language)[0].match(word)
        looks_so = word in self._capitalised or len(word) <= 3 or gap == "n "
        return looks_so and not (is_usual or is_day or "," in gap)

    def _days(self, sentence: str) -> Iterator[Mention[str]]:
        """A weekday and a date that touch are one day."""
        pattern, weekdays, months = _day_pattern(self._language)
        held: Mention[str] | None = None
        held_is_weekday = False
        for found in pattern.finditer(sentence):
            if found["weekday"]:
                text = weekdays[found["weekday"]]
            elif month := found["month"] or found["month2"]:
                parts = (found["day"] or found["day2"], months[month], found["year"])
                text = " ".join(filter(None, parts))
            else:
                text = found["ordinal"] or found[0]
            day = Mention(text, *found.span())
            touches = held and not sentence[held.end : day.start].strip(" ,(")
            if held and touches and held_is_weekday != bool(found["weekday"]):
                closes = "(" in sentence[held.end : day.start] and sentence.startswith(")", day.end)
                first, second = (held.value, text) if held_is_weekday else (text, held.value)
                yield Mention(f"{first} {second}", held.start, day.end + closes)
                held = None
                continue
            if held:
                yield held
            held, held_is_weekday = day, bool(found["weekday"])
        if held:
            yield held

    def _named_zones(self, sentence: str) -> Iterator[Mention[str]]:
        for found in self._zones.finditer(sentence):
            name = found["place"] or found["short"]
            if name in self._cities:
                yield Mention(self._cities[name], *found.span())
            elif name in ALIASES or re.fullmatch(_OFFSET, name):
                yield Mention(name, *found.span())
            elif name in self._shouted:
                yield Mention("?", *found.span(), WHEN)
            elif zone := zone_names().get(name):
                yield Mention(zone, *found.span())
        for found in self.rule("whose_time").finditer(sentence):
            own = found.groupdict().get("own")
            yield Mention(self._own, *found.span()) if own else Mention("?", *found.span(), WHEN)


def without_stops(words: str, language: Language) -> str:
    """Drops the full stops that end no sentence: "Tue. 10:00", "11. März"."""
    _, weekdays, months = _day_pattern(language)
    if language.data("formats").get("decimal_mark") == ",":  # Such languages put the day first.
        name = dict(enumerate(months, start=1))
        words = _DOTTED_DATE.sub(
            lambda at: f"{int(at[1])} {name[int(at[2])]} {at[3]}".rstrip(), words
        )

    def mended(found: re.Match[str]) -> str:
        before, after = language.plain(found[1]), language.plain(found[2])
        is_short = len(before) <= 4 and before in (*weekdays, *months) and after[0].isdigit()
        is_date = before.isdigit() and after in months and language is not ENGLISH
        return f"{found[1]} " if is_short or is_date else found[0]

    return re.sub(r"(?<![\w:])(\w{1,4})\. (?=(\w{1,12}))", mended, words)


def _translated_zones(language: Language) -> list[str]:
    """Outside an episode, the cities of its glossary are the only ones that it can name."""
    names = language.data("glossary") if language.has("glossary") else ()
    return [zone for name in names if (zone := zone_names().get(name.lower()))]


def _either(names: Iterable[str]) -> str:
    return "|".join(map(re.escape, sorted(names, key=len, reverse=True))) or "(?!)"


@cache
def _day_pattern(language: Language) -> tuple[re.Pattern[str], dict[str, str], dict[str, str]]:
    """With the English for each weekday and month."""
    weekdays = dict(zip(language.data("reader")["weekdays"], WEEKDAYS, strict=True))
    months = {name.lower(): name for name in MONTHS}
    end = ""
    if language is ENGLISH:
        weekdays |= {name[:n]: day for name, day in weekdays.items() for n in (3, 4, 5)}
        months |= {name[:n]: month for name, month in months.items() for n in (3, 4)}
        end = r"\b"
    else:
        from babel.dates import get_month_names

        names = get_month_names("wide", locale=language.data("formats")["locale"])
        months = {
            language.plain(name): MONTHS[number - 1] for number, name in sorted(names.items())
        }
    month, ordinal = _either(months), "(?:st|nd|rd|th)"
    pattern = (
        rf"(?<![a-z])(?P<weekday>{_either(weekdays)}){end}"
        r"|\b\d{4}-\d\d-\d\d\b|(?<![\d:/])\d\d?/\d\d?(?:/\d{4})?(?![\d:/]| ?[ap]\.?m\b)"
        rf"|(?:(?:\bthe )?(?<![\d:.])(?P<day>\d\d?)(?:{ordinal}|\.)? (?:of |de )?"
        rf"(?P<month>{month})\b"
        rf"|(?<![a-z\d])(?P<month2>{month}) ?(?P<day2>\d\d?)(?:{ordinal}|日)?"
        r"(?![:.]?\d| ?[ap]\.?m\b))(?:,? (?P<year>20\d\d)\b)?"
        rf"|\bthe (?P<ordinal>\d\d?{ordinal})\b(?! (?:week|time|round|option))"
        rf"|(?<=day )\d\d?{ordinal}\b"
    )
    short = {name: day[:3] for name, day in weekdays.items()}
    return re.compile(pattern), short, {name: each[:3] for name, each in months.items()}


def _in_the_format(language: Language, place: str) -> str:
    before, _, after = language.plain(language.data("formats")["zone"]).partition("{city}")
    return f"{re.escape(before)}{place}{re.escape(after)}"


@cache
def _any_zone(language: Language) -> re.Pattern[str]:
    return re.compile(_in_the_format(language, r"[^\W\d]+"))


@lru_cache(maxsize=256)
def _zone_pattern(
    language: Language, cities: tuple[str, ...], shouted: tuple[str, ...]
) -> re.Pattern[str]:
    """What is a zone wherever it stands."""
    several_words = [name for name in (*ALIASES, *zone_names()) if " " in name]
    place = rf"(?P<place>{_either([*cities, *several_words])}|[a-z]+)"
    short = rf"{_OFFSET}|{_either(shouted)}|(?:africa|america|asia|australia|europe)/[a-z_/]+"
    return re.compile(
        rf"(?<![a-z])(?:(?P<short>{short})(?![a-z])|{_in_the_format(language, place)})"
    )
