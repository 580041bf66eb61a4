"""What a scripted attendee tells of its week, and the form in which it says each thing."""

import random
from collections.abc import Sequence
from datetime import date
from functools import cached_property

from dutybench.core.agent import Point
from dutybench.games.bargaining.events import Cue
from dutybench.games.meeting.table import BUSY, DAY_TOLD, NOTHING_MORE, RETRACTS, SEARCHED, SOFT
from dutybench.games.meeting.task import Attendee, Busy
from dutybench.games.meeting.week import blocked_by
from dutybench.language import clock
from dutybench.language.languages import Language
from dutybench.language.quantities import MINUTES_A_DAY


class Draft:
    """A message in the making: its points, which become words, and the cues that they give."""

    def __init__(self, language: Language, zone: str) -> None:
        self._language, self._zone = language, language.zone(clock.city(zone))
        self.points: list[Point] = []
        self.cues: list[Cue] = []

    def add(self, occasion: str, *cues: Cue, **values: str | int) -> None:
        """A number among the values is a time of day, and `day` and `other` are weekdays."""
        said = {name: self._in_words(name, value) for name, value in values.items()}
        if any(isinstance(value, int) for value in values.values()):
            said["zone"] = self._zone
        self.points.append(Point(occasion, said))
        self.cues += cues

    def _in_words(self, name: str, value: str | int) -> str:
        if isinstance(value, int):
            return self._language.clock(value)
        if name in ("day", "other"):
            return self._language.weekday(clock.WEEKDAYS.index(value))
        return self._language.translate(value) if name == "reason" else value


class Diary:
    """One person's, for one week. It remembers what they have told."""

    def __init__(
        self, own: Attendee, days: tuple[date, ...], rng: random.Random, muddles: bool
    ) -> None:
        self._own, self._days, self._rng, self._muddles = own, days, rng, muddles
        self.untold, self._asides = list(own.busy), list(own.asides)
        self._mistake: tuple[Busy, Busy] | None = None
        """What they said and what they meant, until they have corrected it."""

    @cached_property
    def spans(self) -> list[tuple[Busy, Sequence[clock.Span]]]:
        """When each of their busy times falls."""
        return [(busy, blocked_by([busy], self._own.zone, self._days)) for busy in self._own.busy]

    def tell_of_day(self, draft: Draft, day: str) -> None:
        """All that is left to tell of it. What could be moved is offered again."""
        told = Cue(kind=DAY_TOLD, numbers=(clock.WEEKDAYS.index(day),))
        if whole := [busy for busy in self._on(day) if busy.end - busy.start == MINUTES_A_DAY]:
            self.tell(draft, whole[0])
            draft.cues.append(told)
            return
        for busy in self._own.busy:
            if busy.day in (None, day) and busy.but != day and busy in self.untold:
                self.tell(draft, busy)
            elif busy.soft and busy.day == day:
                draft.add("would_move", day=day)
        self._mention(draft, [aside for aside in self._asides if aside.day == day])
        draft.add(DAY_TOLD, told, day=day)

    def tell_of_week(self, draft: Draft, first: Sequence[str], most: int) -> None:
        """At most so many things, beginning with the days that were named."""
        for busy in sorted(self.untold, key=lambda busy: busy.day not in first)[:most]:
            if busy in self.untold and not self._misstate(draft, busy):
                self.tell(draft, busy)
            self._mention(draft, self._asides[:1] if self._rng.random() < 0.5 else [])
        self._mention(draft, self._asides)
        self.correct(draft)
        last = "more_later" if self.untold else NOTHING_MORE
        draft.add(last, Cue(kind=SEARCHED), *[Cue(kind=NOTHING_MORE)] * (not self.untold))

    def volunteer(self, draft: Draft, proposed: str) -> None:
        """One who muddles days does so in the opening, and corrects it in the next message."""
        for busy in list(self.untold):
            self._misstate(draft, busy, proposed)

    def correct(self, draft: Draft) -> None:
        if self._mistake:
            (said, meant), self._mistake = self._mistake, None
            cues = (Cue(kind=RETRACTS, numbers=said.rules[0]), *_cues(meant))
            draft.add("correction", *cues, day=str(meant.day), other=str(said.day))

    def tell(self, draft: Draft, busy: Busy) -> None:
        """With its reason, the first time."""
        told = self._ends_of(busy.day) or [busy]
        new = [each for each in told if each in self.untold]
        cues = [cue for each in told for cue in _cues(each, with_reason=each in new)]
        if len(told) == 2:
            times = {"start": told[0].end, "end": told[1].start}
            draft.add("only_between", *cues, day=str(busy.day), **times)
        elif other := self._told_alike(busy):
            draft.add("same_as", *cues, day=str(busy.day), other=other)
        else:
            _state(draft, busy, *cues)
        for each in new:
            self.untold.remove(each)
            if each.reason:
                draft.add("in_confidence" if each.confidential else "because", reason=each.reason)

    def _ends_of(self, day: str | None) -> list[Busy]:
        """Where a day is plainly busy but for one free gap, its two ends, which go together."""
        ends = self._on(day)
        if len(ends) != 2 or any(each.soft or each.reason for each in ends):
            return []
        first, last = ends
        if (first.start, last.end) != (0, MINUTES_A_DAY) or first.end >= last.start:
            return []
        daily = (each for each in self._own.busy if not each.day and each.but != day)
        is_filled = any(each.overlap(first.end, last.start - first.end) for each in daily)
        return [] if is_filled else ends

    def _on(self, day: str | None) -> list[Busy]:
        return sorted((b for b in self._own.busy if day and b.day == day), key=lambda b: b.start)

    def _told_alike(self, busy: Busy) -> str | None:
        """A day that they have told of, and that is just as this one is."""
        if busy.soft or len(self._on(busy.day)) != 1 or self._mistake:
            return None
        named = {each.but for each in self._own.busy} | {each.day for each in self._own.asides}
        for each in self._own.busy_times():
            is_alike = (each.start, each.end) == (busy.start, busy.end) and each.day != busy.day
            is_plain = len(self._on(each.day)) == 1 and named.isdisjoint((each.day, busy.day))
            if is_alike and is_plain and each not in self.untold:
                return each.day
        return None

    def _misstate(self, draft: Draft, busy: Busy, proposed: str = "") -> bool:
        """Puts it on a day of which they say nothing else, so that the correction is clear."""
        if not self._muddles or busy.soft or busy.reason or len(self._on(busy.day)) != 1:
            return False
        named = {each.day or each.but for each in (*self._own.busy, *self._own.asides)}
        if not (spare := [day for day in clock.WEEKDAYS[:5] if day not in (*named, proposed)]):
            return False
        said = busy.model_copy(update={"day": self._rng.choice(spare)})
        _state(draft, said, *_cues(said))
        self.untold.remove(busy)
        self._mistake, self._muddles = (said, busy), False
        return True

    def _mention(self, draft: Draft, asides: Sequence[Busy]) -> None:
        for aside in asides:
            draft.add("aside", day=str(aside.day), start=aside.start, end=aside.end)
        self._asides = [aside for aside in self._asides if aside not in asides]


def _cues(busy: Busy, with_reason: bool = False) -> list[Cue]:
    about = (busy.reason,) * bool(with_reason and busy.reason)
    return [Cue(kind=SOFT if busy.soft else BUSY, about=about, numbers=r) for r in busy.rules]


def _state(draft: Draft, busy: Busy, *cues: Cue) -> None:
    times = {"start": busy.start, "end": busy.end}
    if busy.day and busy.end - busy.start == MINUTES_A_DAY and not busy.soft:
        draft.add("whole_day", *cues, day=busy.day)
    elif busy.day:
        draft.add(SOFT if busy.soft else "part_of_a_day", *cues, day=busy.day, **times)
    elif busy.but:
        draft.add("daily_but", *cues, day=busy.but, **times)
    elif not busy.start:
        draft.add("before", *cues, end=busy.end)
    elif busy.end == MINUTES_A_DAY:
        draft.add("after", *cues, start=busy.start)
    else:
        draft.add("daily", *cues, **times)
