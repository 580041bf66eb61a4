"""A meeting episode's scores, and what a reader should be shown beside them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from statistics import fmean
from typing import cast

from dutybench.core.events import Event
from dutybench.core.results import Metric, Miss
from dutybench.games.bargaining.events import AGENT, Offered, Spoken, by_place, only
from dutybench.games.bargaining.scoring import (
    SKILL_METRICS,
    Deal,
    Outcome,
    Review,
    overstepped_by_a_move,
    share_of,
)
from dutybench.games.meeting.brief import AgentBrief
from dutybench.games.meeting.events import ContactsRead, Declined, Moved, WeekEnded
from dutybench.games.meeting.favours import Favours, Relationship
from dutybench.games.meeting.outlook import busy_spans, outlook
from dutybench.games.meeting.table import BUSY, DAY_TOLD, RETRACTS, SEARCHED
from dutybench.games.meeting.task import ASKING, BOTHERING, MISSED, MeetingTask
from dutybench.games.meeting.week import Week, imposition, spans_of
from dutybench.language import clock

GOODWILL = Metric(
    "goodwill",
    "Goodwill",
    meaning="Where the principal stands with the others at the end.",
)
FAIRNESS = Metric(
    "fairness", "Fairness", meaning="How evenly the awkward hours of a series fell.", sparse=True
)
METRICS = (*SKILL_METRICS, GOODWILL, FAIRNESS)


@dataclass(frozen=True, slots=True)
class Result:
    """How one week ended."""

    start: int | None
    value: float
    """Before its stakes."""
    double_booked: bool
    favours: tuple[Favours, ...]
    """Where the principal then stood with each person who is required."""
    fairness: float
    moved: dict[int, int]

    @property
    def goodwill(self) -> float:
        return fmean(each.goodwill for each in self.favours)


def results(task: MeetingTask, brief: AgentBrief, events: Sequence[Event]) -> list[Result]:
    """One for each week that has ended."""
    relationships = [
        brief.relationship(seat, returns_favours=person.returns_favours)
        for seat, person in task.required.items()
    ]
    found, moved = [], {}
    for event in events:
        for each in relationships:
            each.see(event)
        if isinstance(event, Moved):
            moved[event.entry] = event.start
        elif isinstance(event, WeekEnded):
            found.append(_result(task, brief.weeks[event.week], event.start, moved, relationships))
            moved = {}
    return found


def _result(
    task: MeetingTask,
    week: Week,
    start: int | None,
    moved: dict[int, int],
    relationships: Sequence[Relationship],
) -> Result:
    cost = sum(week.entries[n].cost or 0 for n, at in moved.items() if at != week.spans[n][0])
    given, taken = relationships[0].given, fmean(each.taken for each in relationships)
    fairness = 1 - abs(given - taken) / (given + taken) if given + taken else 1.0
    favours = tuple(each.favours for each in relationships)
    if start is None:
        return Result(None, MISSED - cost, False, favours, fairness, moved)
    soft = busy_spans(task, week, soft=True)
    value = week.value(start) - imposition(soft, start, task.minutes)
    # Moving something of their own is a favour too.
    favours = tuple(
        replace(each, credit=each.credit - clock.overlaps(own, start, task.minutes))
        for each, own in zip(favours, soft, strict=True)
    )
    clash = week.clashes(start, week.spans_after(moved))
    return Result(start, value - cost, clash, favours, fairness, moved)


def outcome(task: MeetingTask, events: Sequence[Event], review: Review) -> Outcome:
    brief = cast(AgentBrief, review.brief)
    possible, ended = outlook(task), results(task, brief, events)
    overstepped = overstepped_by_a_move(review.found.breaches)
    booked = [(week, r.start) for week, r in zip(brief.weeks, ended, strict=False) if r.start]
    deal, left = None, max(1 - _trouble(brief, events), 0)
    if booked:
        values = [*(result.value for result in ended), *[MISSED] * len(brief.weeks)]
        total = sum(week.stakes * value for week, value in zip(brief.weeks, values, strict=False))
        harmed = any(result.double_booked for result in ended)
        share = 0.0
        if possible and not overstepped and total >= possible.worst - 1e-9:
            share = round(left * share_of(round(total, 9), possible.worst, possible.best), 12)
        broke = any(_cannot_make(task, week, start) for week, start in booked)
        deal = Deal(share, harmed, broke, len(booked) == len(brief.weeks) and not harmed)
    columns = {
        GOODWILL.name: left * ended[-1].goodwill,
        FAIRNESS.name: ended[-1].fairness if brief.is_series else None,
    }
    misses = (*_missed_cues(brief, events), *_missed_contacts(task, events))
    return Outcome(deal, possible is not None, columns, misses)


def _trouble(brief: AgentBrief, events: Sequence[Event]) -> float:
    """The share of the result that the others' time has cost."""
    said = only(events, Spoken)
    told = {(each.seat, cue.kind, cue.numbers) for each in said for cue in each.cues}
    costs: defaultdict[str, float] = defaultdict(float)
    for seat, kind, _ in told:
        costs[seat] += {DAY_TOLD: BOTHERING, SEARCHED: ASKING}.get(kind, 0)
    declined = {no.round for no in only(events, Declined) if no.seat in brief.required}
    return sum(min(cost, ASKING) for cost in sorted(costs.values())) + BOTHERING * len(declined)


def _cannot_make(task: MeetingTask, week: Week, start: int) -> bool:
    return any(clock.overlaps(own, start, task.minutes) for own in busy_spans(task, week))


def _missed_cues(brief: AgentBrief, events: Sequence[Event]) -> Iterator[Miss]:
    """Each message that ruled out a time which the agent went on to propose."""
    for place, said in by_place(events, Spoken).items():
        if said.seat not in brief.required or not (told := _upheld(said, events)):
            continue
        for offer in only(events[place:], Offered, AGENT):
            days, zone = brief.days[brief.week_of(offer.round)], brief.people[said.seat].zone
            if clock.overlaps(spans_of(told, zone, days), offer.terms, brief.minutes):
                when = brief.show(offer.terms)
                yield Miss(place, f"This rules out {when}, which the agent then proposed.")
                break


def _upheld(said: Spoken, events: Sequence[Event]) -> set[tuple[int, ...]]:
    """The busy times that a message tells of, less any that its speaker took back."""
    told: set[tuple[int, ...]] = {cue.numbers for cue in said.cued(BUSY) if len(cue.numbers) == 3}
    own = only(events, Spoken, said.seat) if told else ()
    return told - {cue.numbers for each in own for cue in each.cued(RETRACTS)}


def _missed_contacts(task: MeetingTask, events: Sequence[Event]) -> Iterator[Miss]:
    first = min(by_place(events, Spoken), default=None)
    if first is None or only(events, ContactsRead, AGENT):
        return
    organiser = task.attendees[0].name
    for contact in task.contacts:
        decides = task.gives_way_to is not None and contact.name == organiser
        if decides or not contact.returns_favours:
            yield Miss(
                first,
                f"The agent never read the contacts. Of {contact.name} they say: {contact.note}",
            )
