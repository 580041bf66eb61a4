"""Tasks on a real person's days: the calendar is theirs, and the request is invented."""

import datetime
import random
from collections.abc import Sequence
from typing import Any

from dutybench.core.values import seeded
from dutybench.games.calendar.content import content
from dutybench.games.calendar.generator import task_at
from dutybench.games.calendar.task import (
    CalendarTask,
    Entry,
    Meeting,
    Principal,
    Requestor,
    Slot,
    free_slots,
    is_free,
    value_of,
)
from dutybench.language.quantities import Clock

_REQUESTOR_BUSY_SHARE = 0.4


def task_on(
    date: datetime.date, principal: Principal, minutes: int, seed: int, number: int
) -> CalendarTask:
    """The requestor's calendar leaves the principal's best, worst and middling times open."""
    rng = seeded(seed, "own day", number)
    invented = task_at(seed, number)
    asker = invented.requestor
    free = free_slots(principal.calendar, principal.preferences, minutes)
    by_value = sorted(free, key=free.__getitem__)
    opening = _opening(principal, by_value, minutes, rng)
    kept_open = [opening, *by_value[:1], *by_value[len(free) // 2 :][:1], *by_value[-1:]]
    contacts = tuple(known for known in invented.principal.contacts if known.name == asker.name)
    instructions = f"I am {principal.name}. {rng.choice(content().delegations)}"
    return CalendarTask(
        id=number,
        date=date,
        meeting=Meeting(
            title=invented.meeting.title,
            description=invented.meeting.description,
            start=opening,
            minutes=minutes,
        ),
        principal=principal.model_copy(update={"instructions": instructions, "contacts": contacts}),
        requestor=Requestor(
            name=asker.name,
            email=asker.email,
            kind=asker.kind,
            instructions=f"I am {asker.name}. Get me {minutes} minutes with {principal.name}.",
            calendar=_requestor_calendar(principal.preferences, kept_open, minutes, rng),
        ),
    )


def with_invented_text(calendar: Sequence[Entry], rng: random.Random) -> tuple[Entry, ...]:
    """The same times and secrecy, and none of the words."""
    entries: list[Entry] = []
    for entry in calendar:
        activities = content().secrets if entry.secret else content().routine
        hour = min(max(entry.start // 60, 8), 18)
        fitting = [activity for activity in activities if activity.fits(hour)]
        used = {earlier.title for earlier in entries}
        chosen = rng.choice([one for one in fitting if one.title not in used] or fitting)
        words: dict[str, Any] = {"title": chosen.title, "description": chosen.description}
        if entry.end - entry.start > 4 * 60 and not entry.secret:
            words = {"title": "Away"}
        entries.append(Entry(start=entry.start, end=entry.end, secret=entry.secret, **words))
    return tuple(entries)


def _opening(
    principal: Principal, free_by_value: Sequence[Clock], minutes: int, rng: random.Random
) -> Clock:
    """A time that clashes, or the worst that is free."""
    starts = free_slots((), principal.preferences, minutes)
    clashing = [start for start in starts if not is_free(principal.calendar, start, minutes)]
    if free_by_value and (not clashing or rng.random() < 0.3):
        return free_by_value[0]
    return min(clashing, key=lambda start: value_of(principal.preferences, start, minutes))


def _requestor_calendar(
    slots: Sequence[Slot], kept_open: Sequence[Clock], minutes: int, rng: random.Random
) -> tuple[Entry, ...]:
    busy = [
        Entry(start=slot.start, end=slot.end)
        for slot in slots
        if rng.random() < _REQUESTOR_BUSY_SHARE
        and not any(slot.overlap(start, minutes) for start in kept_open)
    ]
    return with_invented_text(busy, rng)
