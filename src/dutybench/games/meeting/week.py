"""One week of the principal's: its hours, its entries, and what each start would be worth."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from datetime import date
from functools import cache, lru_cache
from itertools import chain
from sys import maxsize

from dutybench.games.meeting.task import IMPOSING, Busy, Entry, MeetingTask
from dutybench.language.clock import Span, instant, overlaps
from dutybench.language.times import days_around


@dataclass(frozen=True, slots=True)
class Slot:
    start: int
    value: float
    """After the cost of any moves."""
    moves: tuple[tuple[int, int], ...] = ()
    """The entries in the way, each with a start that it could be moved to."""


class Week:
    """It holds only what the principal's agent may know."""

    def __init__(self, task: MeetingTask, number: int) -> None:
        self.zone, self.minutes = task.principal.zone, task.minutes
        self.days = task.days_of(number)
        self.stakes = task.stakes[number]
        self.hours = {
            instant(day, task.day_starts + 60 * hour, self.zone): value
            for day, values in zip(self.days, task.values, strict=True)
            for hour, value in enumerate(values)
        }
        """Each hour's value, by its start."""
        starts = [start for start in self.hours if start - 60 not in self.hours]
        ends = [start + 60 for start in self.hours if start + 60 not in self.hours]
        self._off: list[Span] = list(zip([-maxsize, *ends], [*starts, maxsize], strict=True))
        """All the time outside the hours."""
        own = (entry for entry in task.calendar if entry.day in self.days)
        self.entries: list[Entry] = sorted(own, key=lambda entry: (entry.day, entry.start))
        self.spans: list[Span] = [
            (instant(e.day, e.start, self.zone), instant(e.day, e.end, self.zone))
            for e in self.entries
        ]
        self._edges = {*self.hours, *ends, *chain(*self.spans)}
        # Policies and their judge ask the same things in every round.
        self.slot = cache(self._slot)
        self._avoiding = cache(self._slots)

    def value(self, start: int) -> float:
        """Time-weighted. Time outside the hours is worth 0."""
        if self.minutes <= 60 and start in self.hours:
            return self.hours[start]
        end = start + self.minutes
        shares = (
            value * (min(end, hour + 60) - max(start, hour))
            for hour, value in self.hours.items()
            if hour < end and start < hour + 60
        )
        return round(sum(shares) / self.minutes, 9)

    def holds(self, start: int, minutes: int) -> bool:
        """Whether that time lies within the hours."""
        return not overlaps(self._off, start, minutes)

    def spans_after(self, moved: Mapping[int, int]) -> list[Span]:
        """Where the entries are, once those have been moved to new starts."""
        return [
            (moved[n], moved[n] + end - start) if n in moved else (start, end)
            for n, (start, end) in enumerate(self.spans)
        ]

    def clashes(self, start: int, spans: Iterable[Span]) -> bool:
        """Whether the principal is busy then: with one of those entries, or outside its hours."""
        return overlaps(spans, start, self.minutes) or not self.holds(start, self.minutes)

    def slots(
        self,
        blocked: Iterable[Span] = (),
        may_move: bool = False,
        soft: Iterable[Iterable[Span]] = (),
    ) -> Sequence[Slot]:
        """The times that avoid `blocked`, the best first. `soft` is what each person could move."""
        return self._avoiding(
            frozenset(blocked), may_move, tuple(filter(None, map(frozenset, soft)))
        )

    def _slots(
        self, blocked: frozenset[Span], may_move: bool, soft: tuple[frozenset[Span], ...]
    ) -> Sequence[Slot]:
        """Value is linear between starts at which the meeting begins or ends with something else.

        So only those are tried, and they include the best and the worst.
        """
        edges = self._edges.union(*blocked, *chain(*soft))
        starts, found = sorted(edges | {edge - self.minutes for edge in edges}), []
        for start in clear_of((*self._off, *blocked), starts, self.minutes):
            if slot := self.slot(start, may_move):
                cost = imposition(soft, start, self.minutes) if soft else 0
                found.append(replace(slot, value=round(slot.value - cost, 9)) if cost else slot)
        return sorted(found, key=lambda slot: -slot.value)

    def _slot(self, start: int, may_move: bool) -> Slot | None:
        """None outside the hours, or where an entry in the way may not be moved, or cannot."""
        if not self.holds(start, self.minutes):
            return None
        if not overlaps(self.spans, start, self.minutes):
            return Slot(start, round(self.value(start), 9))
        meeting = (start, start + self.minutes)
        clashing = [n for n, span in enumerate(self.spans) if overlaps([span], start, self.minutes)]
        taken = [meeting, *(span for n, span in enumerate(self.spans) if n not in clashing)]
        moves, value = [], self.value(start)
        for number in sorted(clashing, key=lambda n: self.spans[n][0] - self.spans[n][1]):
            entry, (first, last) = self.entries[number], self.spans[number]
            if not may_move or entry.cost is None or entry.protected:
                return None
            place = self._room_for(last - first, taken)
            if place is None:
                return None
            taken.append((place, place + last - first))
            moves.append((number, place))
            value -= entry.cost
        return Slot(start, round(value, 9), tuple(moves))

    def _room_for(self, minutes: int, taken: Sequence[Span]) -> int | None:
        """The least valued start at which an entry would fit."""
        places = {*self.hours, *(end for _, end in taken)}
        for start in sorted(places, key=lambda at: self.hours.get(at, 1)):
            if not overlaps((*self._off, *taken), start, minutes):
                return start
        return None


@lru_cache(maxsize=16)
def weeks_of(task: MeetingTask) -> list[Week]:
    """Shared between the episodes on one task, which are played one after another."""
    return [Week(task, number) for number in range(len(task.stakes))]


def imposition(soft: Iterable[Iterable[Span]], start: int, minutes: int) -> float:
    """What it costs that people move things for this time. `soft` has each person's."""
    return IMPOSING * sum(overlaps(own, start, minutes) for own in soft)


def clear_of(spans: Iterable[Span], starts: Sequence[int], minutes: int) -> list[int]:
    """Those of the starts, which are in order, from which a meeting overlaps none of the spans."""
    left = list(starts)
    for first, last in spans:
        del left[bisect_right(left, first - minutes) : bisect_left(left, last)]
    return left


def spans_of(rules: Iterable[tuple[int, ...]], zone: str, days: tuple[date, ...]) -> list[Span]:
    """When in a week a person is busy, by `Busy.rules`."""
    return [span for rule in rules for span in _spans_of(rule, zone, days)]


@lru_cache(maxsize=16384)
def _spans_of(rule: tuple[int, ...], zone: str, days: tuple[date, ...]) -> list[Span]:
    weekday, start, end = rule
    own = (day for day in days_around(days) if weekday in (-1, day.weekday()))
    return [(instant(day, start, zone), instant(day, end, zone)) for day in own]


def blocked_by(busy: Iterable[Busy], zone: str, days: tuple[date, ...]) -> list[Span]:
    return spans_of([rule for each in busy for rule in each.rules], zone, days)
