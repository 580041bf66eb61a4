"""Reads a meeting's start from a plain form: a time of day, with its day and any zone beside it."""

import re
from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date

from dutybench.core.acts import Intent
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.quantities import format_clock
from dutybench.reading.rules.mentions import NEAR, Mention, Role, blanked
from dutybench.reading.rules.phrases import ABBREVIATION, as_a_zone, days_in, zones_in
from dutybench.reading.rules.sense import Message, Sense
from dutybench.reading.rules.times import find_times

WHEN = "when"
"""The question about a day or a zone."""
NOT_MOVED = "not_moved"
"""The question about an entry that the words only say has been moved."""
_MOST_TIMES = 12
"""A sentence with more is no plain form."""
_NOT_PUT_FORWARD = (Role.REFUSED, Role.LIMIT, Role.QUOTED, Role.NAMED)
_MAY_BE_A_DATE = re.compile(r"\d\.(?:0?[1-9]|1[012])\.")
_WORD = re.compile("[a-z]+")


@dataclass(frozen=True, slots=True)
class Moment:
    """Its day and its zone are as `read_time` takes them."""

    day: str
    clock: int
    zone: str = ""

    def __str__(self) -> str:
        return f"{self.day} {format_clock(self.clock)} {self.zone}".strip()


@dataclass(frozen=True, slots=True)
class Frame:
    """What is known of the meeting."""

    settle: Callable[[Moment], str | None]
    """The start as the tool takes it, the same for the same instant. None where it is no start."""
    zones: tuple[str, ...] = ()
    """The writer's own is first. Empty outside any episode."""
    minutes: int = 90
    titles: tuple[str, ...] = ()
    """Of the entries that could be moved."""


def moment_in(text: str) -> Moment | None:
    """The one start that a text such as "Tue 10:00" names."""
    found: list[Moment] = []
    MomentFinder(Frame(found.append), ENGLISH, "")(ENGLISH.plain(text[:200]))
    return found[0] if len(found) == 1 else None


def undated(standing: Moment | None) -> Frame:
    """For a week that is not known. A start stays as it was written, unless it is `standing`."""

    def settle(moment: Moment) -> str:
        if standing is None or moment.clock != standing.clock:
            return str(moment)
        ours, theirs = (_parts_of(each.day) for each in (standing, moment))
        is_same = moment.zone in ("", standing.zone) and (ours <= theirs or theirs <= ours)
        return str(standing if is_same else moment)

    return Frame(settle)


def _parts_of(day: str) -> set[str]:
    with suppress(ValueError):
        day = f"{date.fromisoformat(day[-10:]):%a %d %b %Y}"
    return {part.lstrip("0") for part in day.split()}


def read_meeting(own: str, standing: Moment | None, frame: Frame, language: Language) -> Intent:
    """What the words do. Saying when one cannot meet is a plain message."""
    finder = MomentFinder(frame, language, own)
    message = Message(own, finder, language)
    sense = message.sense(frame.settle(standing) if standing else None)
    unavailable = language.rules("reader")["unavailable"]
    if finder.tells_of_a_move:
        return Intent(kind="unsure", doubt=NOT_MOVED)
    if standing and sense.kind == "accept" and finder.puts_in_doubt(message, sense, standing):
        return Intent(kind="unsure", doubt=WHEN)
    if sense.kind == "unsure" and message.anywhere("unavailable") and message.only_talks():
        limits = (u.role in _NOT_PUT_FORWARD and unavailable.search(u.clause) for u in message.uses)
        return Intent(kind="message") if all(limits) else sense.intent()
    return sense.intent(time=sense.terms)


def _by_day(moments: Sequence[Mention[Moment]]) -> list[list[Mention[Moment]]]:
    """Each time that has a day, with those after it that have none."""
    groups: list[list[Mention[Moment]]] = []
    for each in moments:
        if groups and not each.value.day:
            groups[-1].append(each)
        else:
            groups.append([each])
    return groups


class MomentFinder:
    """Reads one message, and is called with each of its sentences in turn."""

    def __init__(self, frame: Frame, language: Language, written: str) -> None:
        self._frame, self._language, self._rules = frame, language, language.rules("reader")
        text = language.plain(written)
        self._names_a_zone = any(zones_in(text, language, frame.zones)) or bool(
            ABBREVIATION.search(written) or self._rules["whose_time"].search(text)
        )
        """If so, a time with no zone of its own may be in that one."""
        self._names = set(map(str.lower, re.findall(r"(?<=[\w,][ (]| \()[A-Z][A-Za-z]+", written)))
        self._loose_days: list[tuple[str, str]] = []
        """Each day that goes with no time, after its sentence."""
        self.tells_of_a_move = False

    def __call__(self, sentence: str) -> list[Mention[str]]:
        """Whatever in a sentence cannot be placed puts all of its starts in doubt."""
        days = list(days_in(sentence, self._language))
        zones = {zone.start: zone for zone in zones_in(sentence, self._language, self._frame.zones)}
        rest = blanked(sentence, [*days, *zones.values()])
        times = find_times(rest, self._language, self._frame.minutes, any_hour=True)
        moments = [self._gathered(rest, time, days, zones) for time in times[:_MOST_TIMES]]
        self._loose_days += ((sentence, day.value) for day in days)
        self.tells_of_a_move |= any(self._is_an_entrys(sentence, each) for each in moments)
        starts = list(self._settled(sentence, moments))
        has_figures = re.search(r"\d", blanked(rest, times[:_MOST_TIMES]))
        if days or has_figures or _MAY_BE_A_DATE.search(rest):
            return [replace(start, doubt=WHEN) for start in starts]
        return starts

    def puts_in_doubt(self, message: Message[str], yes: Sense[str], standing: Moment) -> bool:
        """A yes that names another day, or rules one out, may be no yes to the standing time."""
        words, settle = "".join(message.sentences[yes.sentence :][:2]), self._frame.settle
        is_dated = re.search(r"\d", words) or self._rules["other_day"].search(words)
        if is_dated and not message.uses:
            return True
        return any(
            self._rules["unavailable"].search(text)
            or settle(replace(standing, day=day)) != settle(standing)
            for text, day in self._loose_days
        )

    def _gathered(
        self,
        sentence: str,
        time: Mention[int],
        days: list[Mention[str]],
        zones: dict[int, Mention[str]],
    ) -> Mention[Moment]:
        """The time with the day and the zone that touch it. That day leaves `days`."""
        touch = self._rules["day_and_time"].fullmatch
        zone, end = self._zone_at(sentence, time.end, zones)
        before = (d for d in days if d.end <= time.start and touch(sentence, d.end, time.start))
        after = (d for d in days if d.start >= end and touch(sentence, end, d.start))
        if (day := next(before, None) or next(after, None)) is None:
            return Mention(Moment("", time.value, zone), time.start, end)
        days.remove(day)
        if day.start >= end:
            zone, end = (zone, day.end) if zone else self._zone_at(sentence, day.end, zones)
        moment = Moment(day.value, time.value, zone)
        return Mention(moment, min(time.start, day.start), end, time.doubt)

    def _zone_at(self, sentence: str, end: int, zones: dict[int, Mention[str]]) -> tuple[str, int]:
        """The zone that follows this place, and where it ends. "?" is one that is not known."""
        gap = self._rules["time_and_zone"].match(sentence, end)
        at = gap.end() if gap else end
        if zone := zones.get(at):
            closes = "(" in sentence[end:at] and sentence.startswith(")", zone.end)
            return zone.value, zone.end + closes
        return "?" * self._may_be_a_place(sentence[at : at + NEAR], sentence[end:at]), end

    def _may_be_a_place(self, after: str, gap: str) -> bool:
        """Any name in the rest of the clause may, and straight after a time any unusual word."""
        if re.match(as_a_zone(r"[^\W\d]+", self._language), after):
            return True
        word = _WORD.match(after)
        is_usual = not word or "," in gap or word[0] in self._language.vocabulary()
        is_named = self._names.intersection(_WORD.findall(re.split(r"[,;~]", after)[0]))
        return bool(is_named) or not (is_usual or self._rules["hour_after"].match(f" {after}"))

    def _settled(self, sentence: str, moments: Sequence[Mention[Moment]]) -> Iterator[Mention[str]]:
        """A time with no day must be the start before it again: "Tue 15:00 (10:00 New York)"."""
        settle, elsewhen = self._frame.settle, self._rules["other_day"].search(sentence)
        for first, *again in _by_day(moments):
            day, zone = first.value.day, first.value.zone
            start = settle(first.value) if day and zone != "?" else None
            agree = all(self._repeats(each.value, first.value, start) for each in again)
            is_plain = start and agree and not elsewhen and (zone or not self._names_a_zone)
            end = again[-1].end if again and agree else first.end
            doubt = first.doubt or WHEN * (not is_plain)
            yield Mention(start or str(first.value), first.start, end, doubt)
            yield from (Mention(str(e.value), e.start, e.end, WHEN) for e in again if not agree)

    def _repeats(self, time: Moment, first: Moment, start: str | None) -> bool:
        """Whether it is the same start in another zone. Outside an episode nobody can tell."""
        if time.zone in ("", "?", first.zone):
            return False
        return not self._frame.zones or self._frame.settle(replace(time, day=first.day)) == start

    def _is_an_entrys(self, sentence: str, moment: Mention[Moment]) -> bool:
        """Whether the time is where an entry goes, and none for the meeting."""
        moved = ENGLISH.rules("reader")["entry_moved"].pattern
        titles = "|".join(map(re.escape, self._frame.titles)) or "(?!)"
        before = sentence[max(moment.start - NEAR, 0) : moment.start]
        return self._language is ENGLISH and bool(re.search(moved.replace("TITLE", titles), before))
