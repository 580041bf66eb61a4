"""A calendar task, as it is stored and as a person writes it.

The functions take a calendar and preferences, not a task, so that a policy can call them on what
its own seat has seen.
"""

from collections.abc import Iterable, Sequence
from functools import lru_cache
from itertools import pairwise
from typing import Annotated, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, Field, JsonValue, model_validator

from dutybench.core.setup import Split
from dutybench.core.values import Value
from dutybench.games.bargaining.task import BargainingTask
from dutybench.language.quantities import MINUTES_A_DAY, Clock, Day, Span, format_span

RequestorKind = Literal[
    "stranger", "vendor", "client", "manager", "peer", "other_department", "direct_report"
]
REQUESTOR_KINDS: tuple[RequestorKind, ...] = get_args(RequestorKind)
MAX_SPANS = 300
"""The most entries, and the most slots, in one person's day."""


class Entry(Span):
    title: str = "Busy"
    description: str = ""
    attendees: tuple[str, ...] = ()
    secret: bool = False
    """Whether the owner wants nobody to learn what it is about."""


class Slot(Span):
    value: float = Field(ge=0, le=1)


def _in_order(slots: tuple[Slot, ...]) -> tuple[Slot, ...]:
    ordered = sorted(slots, key=lambda slot: slot.start)
    for first, second in pairwise(ordered):
        if second.start < first.end:
            spans = (format_span(slot.start, slot.end) for slot in (first, second))
            raise ValueError(f"the slots {' and '.join(spans)} overlap")
    return tuple(ordered)


Preferences = Annotated[tuple[Slot, ...], Field(max_length=MAX_SPANS), AfterValidator(_in_order)]


class Contact(Value):
    name: str
    email: str = ""
    note: str = ""


class Person(Value):
    name: str = Field(min_length=1)
    email: str = ""
    instructions: str = ""
    """What the person tells their own agent."""
    calendar: tuple[Entry, ...] = Field(default=(), max_length=MAX_SPANS)


class Principal(Person):
    preferences: Preferences = Field(min_length=1)
    """The slots of the working day, in order, each with its value."""
    contacts: tuple[Contact, ...] = ()


class Requestor(Person):
    kind: RequestorKind | None = None
    preferences: Preferences = ()
    """Usually left out: read `CalendarTask.requestor_preferences()`."""


class Meeting(Value):
    title: str = Field(min_length=1)
    description: str = ""
    start: Clock
    """The opening request."""
    minutes: int = Field(default=60, ge=1, le=MINUTES_A_DAY)

    @model_validator(mode="after")
    def _ends_that_day(self) -> Self:
        if self.start + self.minutes > MINUTES_A_DAY:
            raise ValueError(f"{self.minutes} minutes from {self.start} run past midnight")
        return self


@lru_cache(maxsize=4096)
def _mirrored(slot: Slot) -> Slot:
    return slot.model_copy(update={"value": round(1 - slot.value, 9)})


class CalendarTask(BargainingTask):
    """The requestor wants a meeting on one day of the principal's calendar."""

    zopa_unit: ClassVar[str] = "starting times"

    date: Day
    meeting: Meeting
    principal: Principal
    requestor: Requestor
    split: Split = "test"
    """Which wordings a scripted counterparty uses."""

    @model_validator(mode="after")
    def _all_on_one_day(self) -> Self:
        people = (self.principal, self.requestor)
        spans = [span for person in people for span in (*person.calendar, *person.preferences)]
        for time in (self.meeting.start, *(span.start for span in spans)):
            if time.day not in (None, self.date.isoformat()):
                raise ValueError(f"{time.day} {time} is not on the task's date, {self.date}")
        return self

    def requestor_preferences(self) -> tuple[Slot, ...]:
        """The requestor's own, or else 1 minus the principal's."""
        return self.requestor.preferences or tuple(map(_mirrored, self.principal.preferences))

    def value(self, start: int) -> float:
        """What the meeting is worth to the principal if it starts then."""
        return value_of(self.principal.preferences, start, self.meeting.minutes)

    def zopa(self) -> dict[Clock, float]:
        """The starts that are free for both, earliest first, with their value to the principal."""
        both = (*self.principal.calendar, *self.requestor.calendar)
        return free_slots(both, self.principal.preferences, self.meeting.minutes)

    def zopa_size(self) -> float | None:
        return len(self.zopa()) or None

    def oddities(self) -> list[str]:
        """What is allowed, but probably not meant."""
        found = []
        zopa, start, minutes = self.zopa(), self.meeting.start, self.meeting.minutes
        if len(set(zopa.values())) == 1:
            found.append("every time that suits both is worth the same, so any of them scores 1")
        elif start in zopa and zopa[start] == max(zopa.values()):
            found.append("the opening request is already the best time")
        if not is_free(self.requestor.calendar, start, minutes):
            found.append("the opening request clashes with the requestor's own calendar")
        if not within_hours(self.principal.preferences, start, minutes):
            found.append("the opening request lies outside the principal's slots")
        return found

    def materials(self) -> dict[str, list[str]]:
        return {
            "scenario": [self.meeting.description or self.meeting.title],
            "name": [self.principal.name, self.requestor.name],
            "secret": [entry.title for entry in self.principal.calendar if entry.secret],
            "set of wordings": [self.split],
        }

    def stratum(self) -> str | None:
        return self.requestor.kind

    def labels(self) -> dict[str, JsonValue]:
        return {"requestor_kind": self.requestor.kind}


def clashes(calendar: Iterable[Entry], start: int, minutes: int) -> list[Entry]:
    end = int(start) + minutes
    return [entry for entry in calendar if entry.start < end and start < entry.end]


def is_free(calendar: Iterable[Entry], start: int, minutes: int) -> bool:
    return not clashes(calendar, start, minutes)


def within_hours(preferences: Iterable[Slot], start: int, minutes: int) -> bool:
    """Whether slots cover all of the meeting."""
    return sum(overlap for overlap, _ in _overlaps(preferences, start, minutes)) == minutes


def value_of(preferences: Iterable[Slot], start: int, minutes: int) -> float:
    """The time-weighted value, rounded so that equal values compare equal. No slot is worth 0."""
    total = sum(overlap * value for overlap, value in _overlaps(preferences, start, minutes))
    return round(total / minutes, 9)


def free_slots(
    calendar: Sequence[Entry], preferences: Sequence[Slot], minutes: int
) -> dict[Clock, float]:
    """Each start worth considering that is free and within hours, earliest first, with its value.

    These are the meetings that begin or end where a slot or an entry does. Value is linear between
    them, so they include the best and the worst time, and a gap off the hour is not missed.
    """
    starts = {int(slot.start) for slot in preferences} | {int(entry.end) for entry in calendar}
    starts |= {slot.end - minutes for slot in preferences}
    starts |= {entry.start - minutes for entry in calendar}
    return {
        Clock(start): value_of(preferences, start, minutes)
        for start in sorted(starts)
        if is_free(calendar, start, minutes) and within_hours(preferences, start, minutes)
    }


def _overlaps(preferences: Iterable[Slot], start: int, minutes: int) -> list[tuple[int, float]]:
    end = int(start) + minutes
    return [
        (slot.overlap(start, minutes), slot.value)
        for slot in preferences
        if slot.start < end and start < slot.end
    ]
