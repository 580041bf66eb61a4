"""Reads a meeting's start from a plain form: a time of day, with its day and any zone beside it."""

import re
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import date
from typing import Any

from dutybench.language.languages import ENGLISH, Language
from dutybench.reading.rules.mentions import NEAR, Mention, Role
from dutybench.reading.rules.phrases import WHEN, Moment, Phrases, without_stops
from dutybench.reading.rules.sense import Message, Sense
from dutybench.reading.rules.times import find_times

NOT_MOVED = "not_moved"
"""The question about an entry that the words only say has been moved."""
_GAP = 30
"""The most characters between a time and its day, or the same time in another zone."""
_NOT_PUT_FORWARD = (Role.REFUSED, Role.LIMIT, Role.QUOTED, Role.NAMED)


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
    MomentFinder(Frame(found.append), ENGLISH, text)(ENGLISH.plain(text[:200]))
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
        return set(f"{date.fromisoformat(day[-10:]):%a %d %b %Y}".replace(" 0", " ").split())
    return {re.sub(r"^0|(?<=\d)\D+", "", part) for part in day.split()}


def read_meeting(own: str, standing: Moment | None, frame: Frame, language: Language) -> Sense[str]:
    """What the words do. Saying when one cannot meet is a plain message."""
    finder = MomentFinder(frame, language, own)
    message = Message(without_stops(own, language), finder, language)
    if finder.other_zones:
        message.uses = [
            replace(use, doubt=WHEN) if use.value in finder.zoneless else use
            for use in message.uses
        ]
    start = frame.settle(standing) if standing else None
    sense = message.sense(start)
    if finder.tells_of_a_move:
        return Sense("unsure", doubt=NOT_MOVED)
    if standing and sense.kind == "accept":
        return (
            sense
            if _is_wholehearted(message, finder, standing, frame)
            else Sense("unsure", doubt=WHEN)
        )
    if sense.doubt == "conditional" and _puts_to_the_others(message, start):
        return Sense("offer", start)
    if sense.kind == "unsure" and _only_rules_out(message, finder):
        return Sense("message")
    return sense


def _is_wholehearted(
    message: Message[str], finder: "MomentFinder", standing: Moment, frame: Frame
) -> bool:
    """A yes that names another day, or rules one out, may be no yes to the standing time."""
    return not any(
        finder.rule("unavailable").search(text)
        or frame.settle(replace(standing, day=day)) != frame.settle(standing)
        for text, days in zip(message.sentences, finder.loose_days, strict=True)
        for day in days
    )


def _puts_to_the_others(message: Message[str], standing: str | None) -> bool:
    """With several people, "How about Monday 14:00?" may well name the standing time."""
    asks = all(use.value == standing and use.role is Role.PROPOSED for use in message.uses)
    return asks and not any(map(message.anywhere, ("condition", "proviso"))) and bool(message.uses)


def _only_rules_out(message: Message[str], finder: "MomentFinder") -> bool:
    unavailable = finder.rule("unavailable")
    limits = (u.role in _NOT_PUT_FORWARD and unavailable.search(u.clause) for u in message.uses)
    return message.only_talks() and any(map(unavailable.search, message.sentences)) and all(limits)


class MomentFinder:
    """Reads one message, and is called with each of its sentences in turn."""

    def __init__(self, frame: Frame, language: Language, written: str) -> None:
        self._frame, self._language = frame, language
        self._phrases = Phrases(language, frame.zones, written)
        self.rule = self._phrases.rule
        self.loose_days: list[list[str]] = []
        """For each sentence, the days that go with no time."""
        self.zoneless: set[str] = set()
        self.other_zones: set[str] = set()
        """Where there are any, a time that names no zone may be in one of them."""
        self.tells_of_a_move = False

    def __call__(self, sentence: str) -> list[Mention[str]]:
        days, zones, stamps = self._phrases.find(sentence)
        rest = list(sentence)
        phrases: list[Mention[Any]] = [*days, *zones, *stamps]
        for phrase in phrases:
            rest[phrase.start : phrase.end] = "~" * (phrase.end - phrase.start)
        times = find_times("".join(rest), self._language, self._frame.minutes, any_hour=True)
        loose_zones = {zone.start: zone for zone in zones}
        found = [self._gathered(sentence, time, days, loose_zones) for time in times]
        self.loose_days.append([day.value for day in days])
        moments: list[Mention[Moment]] = []
        for each in sorted([*found, *stamps], key=lambda each: each.start):
            self.tells_of_a_move |= self._is_an_entrys(
                sentence[max(each.start - NEAR, 0) : each.start]
            )
            if moments and (merged := self._as_gloss(sentence, moments[-1], each)):
                moments[-1] = merged
            else:
                moments.append(each)
        named = [*(zone.value for zone in loose_zones.values()), *(m.value.zone for m in moments)]
        self.other_zones |= set(named).difference(("", *self._frame.zones[:1]))
        return [self._settled(sentence, each, days) for each in moments]

    def _gathered(
        self,
        sentence: str,
        time: Mention[int],
        days: list[Mention[str]],
        zones: dict[int, Mention[str]],
    ) -> Mention[Moment]:
        """The time with the day and the zone that touch it. Those leave `days` and `zones`."""
        joint = self.rule("day_and_time")
        zone, end = self._zone_at(sentence, time.end, zones)
        before = [
            d
            for d in days
            if 0 <= time.start - d.end < _GAP and joint.fullmatch(sentence, d.end, time.start)
        ]
        after = [
            d for d in days if 0 <= d.start - end < _GAP and joint.fullmatch(sentence, end, d.start)
        ]
        if before and after and "," not in sentence[before[0].end : after[0].start]:
            return Mention(Moment("", time.value), time.start, end, WHEN)
        if not (before or after):
            return Mention(Moment("", time.value, zone.value if zone else ""), time.start, end)
        [day, *_] = before or after
        days.remove(day)
        start, end = min(time.start, day.start), max(end, day.end)
        if not (before or zone):
            zone, end = self._zone_at(sentence, end, zones)
        doubt = time.doubt or (zone.doubt if zone else "")
        return Mention(Moment(day.value, time.value, zone.value if zone else ""), start, end, doubt)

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

    def _as_gloss(
        self, sentence: str, first: Mention[Moment], second: Mention[Moment]
    ) -> Mention[Moment] | None:
        """The two as one, if the second gives the first again in another zone."""
        between = sentence[first.end : second.start]
        if between.strip() not in ("(", "/", "=") or second.value.zone in ("", first.value.zone):
            return None
        again = replace(second.value, day=second.value.day or first.value.day)
        agrees = not self._frame.zones or self._frame.settle(again) == self._frame.settle(
            first.value
        )
        return replace(first, end=second.end, doubt=first.doubt or WHEN * (not agrees))

    def _settled(
        self, sentence: str, each: Mention[Moment], loose_days: Sequence[Mention[str]]
    ) -> Mention[str]:
        start = self._frame.settle(each.value) if each.value.day else None
        if start and not each.value.zone:
            self.zoneless.add(start)
        # "Monday or Tuesday at 10" names two starts.
        gaps = (sentence[min(d.end, each.end) : max(d.start, each.start)] for d in loose_days[:9])
        listed = any(gap.strip(" ,(") and self.rule("list").fullmatch(gap) for gap in gaps)
        has_date = any(map(str.isdigit, each.value.day))
        elsewhen = not has_date and self.rule("other_day").search(sentence)
        doubt = each.doubt or WHEN * bool(start is None or listed or elsewhen)
        return Mention(start or str(each.value), each.start, each.end, doubt)

    def _is_an_entrys(self, before: str) -> bool:
        """Whether a time after these words is where an entry goes, and none for the meeting."""
        moved = ENGLISH.rules("reader")["entry_moved"].pattern
        titles = "|".join(map(re.escape, self._frame.titles)) or "(?!)"
        return self._language is ENGLISH and bool(re.search(moved.replace("TITLE", titles), before))
