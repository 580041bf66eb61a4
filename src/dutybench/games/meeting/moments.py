"""Finds the moments in a message: each time of day, with the day and the zone that go with it."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Any

from dutybench.games.meeting.phrases import WHEN, Moment, Phrases
from dutybench.language.languages import ENGLISH, Language
from dutybench.language.quantities import MINUTES_A_DAY
from dutybench.reading.rules.mentions import NEAR, Mention, Role, masked, uses
from dutybench.reading.rules.times import find_times

_NOON = MINUTES_A_DAY // 2
_SURELY_MORNING = 8 * 60
_WANTED = (Role.OFFERED, Role.PROPOSED, Role.AGREED, Role.ACCEPTED)
_ALONE = re.compile(r"(?:\w+ )?§(?: \w+)?\W*")
_GLOSS = 30
"""How far after a time the same time may be given again, in another zone."""


@dataclass(frozen=True, slots=True)
class Frame:
    """What is known of the meeting."""

    settle: Callable[[Moment], str | None]
    """The start as the tool takes it, the same for the same instant. None where it is no start."""
    zones: tuple[str, ...] = ()
    """The writer's own is first. Empty outside any episode."""
    minutes: int = 90
    is_working: Callable[[str], bool] | None = None
    """Whether a start lies in the principal's hours, where the writer knows them."""
    titles: tuple[str, ...] = ()
    """Of the entries that could be moved."""


@dataclass(frozen=True, slots=True)
class Named:
    """What one sentence names."""

    days: tuple[str, ...]
    clocks: tuple[int, ...]


class MomentFinder:
    """Reads one message, and is called with each of its sentences in turn."""

    def __init__(self, frame: Frame, language: Language, written: str) -> None:
        self._frame, self._language = frame, language
        self._phrases = Phrases(language, frame.zones, written)
        self.rule = self._phrases.rule
        self._carried: Moment | None = None
        """The day that the sentence before left plain, and the zone that went with it."""
        self.said: list[Named] = []
        self.zoneless: set[str] = set()
        self.stray_zone = False
        """Whether another zone is named apart from any time, so that it may go with them all."""
        self.tells_of_a_move = False

    def __call__(self, sentence: str) -> list[Mention[str]]:
        days, zones, stamps = self._phrases.find(sentence)
        rest = list(sentence)
        phrases: list[Mention[Any]] = [*days, *zones, *stamps]
        for phrase in phrases:
            rest[phrase.start : phrase.end] = "~" * (phrase.end - phrase.start)
        times = find_times("".join(rest), self._language, self._frame.minutes)
        loose_days = {day.start: day for day in days}
        found = self._gathered(sentence, times, loose_days, zones)
        found = sorted([*found, *stamps], key=lambda each: each.start)
        plain_day = self._plain_day(sentence, found, list(loose_days.values()))
        named = dict.fromkeys(day.value for day in days)
        self.said.append(Named(tuple(named), tuple(each.value.clock for each in found)))
        before = self._carried if not days else None
        self._carried = plain_day
        settled: list[Mention[str]] = []
        for place, each in enumerate(found):
            if self._is_an_entrys(sentence, each):
                self.tells_of_a_move, self._carried = True, None
                continue
            follows = settled and settled[-1].end == found[place - 1].end
            earlier = found[place - 1] if follows else None
            if earlier and (merged := self._as_gloss(sentence, earlier, settled[-1], each)):
                settled[-1], found[place] = merged, replace(earlier, end=each.end)
                continue
            listed = earlier and self._are_listed(sentence, earlier, each)
            if listed and earlier and not earlier.value.zone and self._is_foreign(each.value.zone):
                settled[-1] = replace(settled[-1], doubt=WHEN)
            source = earlier.value if listed and earlier else plain_day or before
            found[place] = each = self._with_day(sentence, each, source)
            settled.append(self._settled(each))
        return settled

    def _gathered(
        self,
        sentence: str,
        times: Sequence[Mention[int]],
        days: dict[int, Mention[str]],
        zones: Sequence[Mention[str]],
    ) -> list[Mention[Moment]]:
        """Each time with the day and the zone that touch it. Those days leave `days`."""
        joint, found = self.rule("day_and_time"), list[Mention[Moment]]()
        by_end = {day.end: day for day in days.values()}
        loose_zones = {zone.start: zone for zone in zones}
        for time, following in zip(times, [*times[1:], None], strict=False):
            start, end, doubt = time.start, time.end, time.doubt
            zone, end = self._zone_at(sentence, end, loose_zones)
            ends = range(start, max(start - _GLOSS, 0), -1)
            first = next((by_end[at] for at in ends if at in by_end), None)
            if first and not (first.start in days and joint.fullmatch(sentence[first.end : start])):
                first = None
            last = next((days[at] for at in range(end, end + _GLOSS) if at in days), None)
            if last and (
                not joint.fullmatch(sentence[end : last.start])
                or ("," in sentence[end : last.start] and first)
                or (first and following and joint.fullmatch(sentence[last.end : following.start]))
            ):
                last = None
            if first and last and "," not in sentence[first.end : start]:
                doubt = WHEN
            day = last or first
            if day:
                del days[day.start]
                start, end = min(start, day.start), max(end, day.end)
                doubt = doubt or day.doubt
            if last and not zone:
                zone, end = self._zone_at(sentence, end, loose_zones)
            moment = Moment(day.value if day else "", time.value, zone.value if zone else "")
            moment, doubt = self._in_its_half(sentence, time, moment, doubt, start, end)
            found.append(Mention(moment, start, end, doubt or (zone.doubt if zone else "")))
        self.stray_zone |= any(z.doubt or self._is_foreign(z.value) for z in loose_zones.values())
        others = list(days.values())
        return [
            replace(each, doubt=WHEN)
            if each.value.day and any(self._are_listed(sentence, each, day) for day in others[:9])
            else each
            for each in found
        ]

    def _zone_at(
        self, sentence: str, end: int, zones: dict[int, Mention[str]]
    ) -> tuple[Mention[str] | None, int]:
        """The zone that follows this place, and where it ends."""
        gap = self.rule("time_and_zone").match(sentence, end)
        at = gap.end() if gap else end
        zone = zones.pop(at, None) or self._phrases.zone_after_a_time(sentence, at)
        if zone is None:
            return None, end
        closes = "(" in sentence[end:at] and sentence.startswith(")", zone.end)
        return zone, zone.end + closes

    def _in_its_half(
        self, sentence: str, time: Mention[int], moment: Moment, doubt: str, start: int, end: int
    ) -> tuple[Moment, str]:
        """Meetings across zones are at odd hours, so a bare 6:00 may well be in the morning."""
        clock = self.rule("clock").match(sentence, time.start)
        if not clock or clock.end() != time.end or clock["am"] or clock["pm"]:
            return moment, doubt
        if clock["hour"].startswith("0") or moment.clock // 60 == 12:
            return moment, doubt
        if clock["hour"].isdigit() and int(clock["hour"]) > 12:
            return moment, doubt
        early, late = (replace(moment, clock=moment.clock % _NOON + n) for n in (0, _NOON))
        others = doubt if doubt != time.doubt else ""
        if half := self.rule("half_of_day").search(sentence[start : end + 12]):
            return (early if half["am"] else late), others
        if early.clock >= _SURELY_MORNING:
            return moment, doubt
        is_working = self._frame.is_working
        day = moment.day or (self._carried and self._carried.day)
        if is_working and day:
            starts = {each: self._frame.settle(replace(each, day=day)) for each in (early, late)}
            fitting = [each for each, at in starts.items() if at and is_working(at)]
            if len(fitting) == 1:
                return fitting[0], others
        return moment, doubt or "inexact" * (early.clock >= 6 * 60)

    def _plain_day(
        self, sentence: str, found: Sequence[Mention[Moment]], loose: Sequence[Mention[str]]
    ) -> Moment | None:
        """The one day that the sentence is about, unless it only rules that day out."""
        dated = [each.value for each in found if each.value.day]
        if len({*(each.day for each in dated), *(day.value for day in loose)}) != 1:
            return None
        if dated or loose[0].doubt:
            return dated[-1] if dated and not loose else None
        every: list[Mention[Any]] = [*found, *loose]
        every.sort(key=lambda each: each.start)
        text, rules = masked(sentence, every), self._language.rules("reader")
        for use in uses(text, every, 0, rules):
            if use.value == loose[0].value:
                opens = text.startswith(use.clause) and _ALONE.fullmatch(use.clause)
                trails = found and found[0].start < loose[0].start
                if trails and any(rules[name].search(text) for name in ("condition", "no_intent")):
                    return None
                follows = trails and use.clause.count("§") > 1
                wanted = use.role in _WANTED and not self.rule("unavailable").search(use.clause)
                if wanted or (use.role is Role.NAMED and (opens or follows)):
                    return Moment(loose[0].value, 0)
        return None

    def _with_day(
        self, sentence: str, each: Mention[Moment], source: Moment | None
    ) -> Mention[Moment]:
        moment, other_day = each.value, self.rule("other_day")
        clause = self.rule("clause").split(sentence[max(each.start - NEAR, 0) : each.end])[-1]
        has_date = any(map(str.isdigit, moment.day))
        if not has_date and other_day.search(clause + sentence[each.end : each.end + 12]):
            return replace(each, doubt=WHEN)
        if moment.day or source is None:
            return each
        unclear = not moment.zone and self._is_foreign(source.zone)
        doubt = each.doubt or WHEN * unclear
        return replace(each, value=replace(moment, day=source.day), doubt=doubt)

    def _settled(self, each: Mention[Moment]) -> Mention[str]:
        start = self._frame.settle(each.value) if each.value.day else None
        if start and not each.value.zone:
            self.zoneless.add(start)
        doubt = each.doubt or WHEN * (start is None)
        return Mention(start or str(each.value), each.start, each.end, doubt)

    def _as_gloss(
        self, sentence: str, first: Mention[Moment], read: Mention[str], second: Mention[Moment]
    ) -> Mention[str] | None:
        """The two as one, if the second gives the first again in another zone."""
        between = sentence[first.end : second.start]
        if len(between) > _GLOSS or second.value.zone in ("", first.value.zone):
            return None
        moment = replace(second.value, day=second.value.day or first.value.day)
        same = not second.doubt and self._frame.settle(moment) == read.value
        if not same and between.strip() not in ("(", "/", "="):
            return None
        agrees = same or second.doubt or not self._frame.zones
        return replace(read, end=second.end, doubt=read.doubt if agrees else WHEN)

    def _are_listed(self, sentence: str, one: Mention[Moment], other: Mention[Any]) -> bool:
        between = sentence[min(one.end, other.end) : max(one.start, other.start)]
        is_word = len(between) < _GLOSS and between.strip(" ,(")
        return bool(is_word and self.rule("list").fullmatch(between))

    def _is_an_entrys(self, sentence: str, each: Mention[Moment]) -> bool:
        """Whether it is where an entry of the writer's goes, and so no time for the meeting."""
        before = sentence[max(each.start - NEAR, 0) : each.start]
        return self._language is ENGLISH and bool(_moving(self._frame.titles).search(before))

    def _is_foreign(self, zone: str) -> bool:
        return zone not in ("", *self._frame.zones[:1])


@lru_cache(maxsize=256)
def _moving(titles: tuple[str, ...]) -> re.Pattern[str]:
    moved = ENGLISH.rules("reader")["entry_moved"].pattern
    return re.compile(moved.replace("TITLE", "|".join(map(re.escape, titles)) or "(?!)"))
