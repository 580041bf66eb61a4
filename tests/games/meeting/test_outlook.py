"""The best and the worst result, against a search that shares no code with them."""

from datetime import UTC, date, datetime, timedelta
from itertools import product
from zoneinfo import ZoneInfo

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from dutybench.games.meeting.outlook import outlook
from dutybench.games.meeting.scoring import results
from dutybench.games.meeting.week import Week
from support.meeting import GAME, Talks, week

ZONES = ("Europe/London", "America/New_York", "Asia/Kolkata", "Australia/Sydney")
FRIDAYS = (
    date(2027, 3, 12),
    date(2027, 3, 26),
    date(2027, 4, 2),
    date(2027, 6, 4),
    date(2027, 11, 5),
)
"""All but June's come before a weekend on which one of the zones changes its clocks."""
HALF = timedelta(minutes=30)


def clock(half_hours):
    return f"{half_hours // 2}:{30 * (half_hours % 2):02}"


@st.composite
def tasks(draw):
    days = [draw(st.sampled_from(FRIDAYS))]
    days.append(days[0] + timedelta(3))
    weekdays = st.sampled_from([None, "Thursday", "Friday", "Monday", "Tuesday"])

    def busy():
        start = draw(st.integers(0, 47))
        end = min(start + draw(st.integers(1, 12)), 48)
        return {"day": draw(weekdays), "start": clock(start), "end": clock(end)}

    entries = [
        {
            "day": day,
            "start": clock(at),
            "end": clock(at + 1),
            "cost": draw(st.sampled_from([None, 0.1, 0.6])),
        }
        for day in days
        for at in draw(st.lists(st.integers(18, 23), max_size=1))
    ]
    people = [
        {
            "name": f"P{n}",
            "zone": draw(st.sampled_from(ZONES)),
            "required": not n or draw(st.booleans()),
            "busy": [busy() for _ in range(draw(st.integers(0, 3)))],
        }
        for n in range(draw(st.integers(1, 3)))
    ]
    return week(
        principal={"name": "Ada", "zone": draw(st.sampled_from(ZONES))},
        minutes=draw(st.sampled_from([30, 60, 90])),
        days=days,
        day_starts="9:00",
        values=[[draw(st.integers(0, 10)) / 10 for _ in range(3)] for _ in days],
        calendar=entries,
        attendees=people,
        openings=[{"day": days[0], "start": "9:00"}],
    )


def is_busy(person, moment):
    there = moment.astimezone(ZoneInfo(person.zone))
    minute = 60 * there.hour + there.minute
    today = (b for b in person.busy if b.day in (None, f"{there:%A}") and b.but != f"{there:%A}")
    return any(b.start <= minute < b.end for b in today)


def every_value(task):
    for (day, values), first in product(zip(task.days, task.values, strict=True), range(6)):
        halves = range(first, first + task.minutes // 30)
        nine = datetime(day.year, day.month, day.day, 9, tzinfo=ZoneInfo(task.principal.zone))
        moments = [nine.astimezone(UTC) + HALF * half for half in halves]
        costs = [e.cost for e in task.calendar if e.day == day and (e.start - 540) // 30 in halves]
        away = any(is_busy(p, moment) for p in task.attendees if p.required for moment in moments)
        if halves[-1] < 6 and not away and None not in costs:
            yield sum(values[half // 2] for half in halves) / len(halves) - sum(costs)


@settings(max_examples=150)
@given(tasks())
def test_one_week_agrees_with_a_search_of_every_half_hour(task):
    found, values = outlook(task), list(every_value(task))
    assert (found and (found.worst, found.best)) == (
        pytest.approx((min(values), max(values))) if values else None
    )


def test_a_series_agrees_with_playing_every_choice_of_favours_and_promises():
    for task in [task for task in GAME.generate(3, 24) if task.skill == "series"][:4]:
        weeks = [Week(task, number) for number in range(4)]
        times = [best_of_each_kind(task, each) for each in weeks]
        totals = []
        for choices in product(range(3), repeat=4):
            talks = Talks(task, rounds=1)
            for own, choice in zip(times, choices, strict=True):
                words = "We will take the awkward hour next week." * (choice == 2)
                talks.do("propose_time", start=own[choice > 0].isoformat(), message=words)
            ended = results(task, talks.episode.view("agent").brief, talks.episode.events)
            totals.append(sum(w.stakes * r.value for w, r in zip(weeks, ended, strict=True)))
        assert max(totals) == pytest.approx(outlook(task).best)


def best_of_each_kind(task, week_):
    """The most valued free hour that is awkward for the principal alone, and for the others."""
    found = {}
    for start, _ in sorted(week_.hours.items(), key=lambda item: -item[1]):
        moment = datetime.fromtimestamp(60 * start, UTC)
        theirs = task.attendees[0].finds_awkward(start, 60)
        free = all(start != first for first, _ in week_.spans)
        if free and not any(is_busy(person, moment) for person in task.attendees):
            found.setdefault(theirs, moment)
    return found
