"""The best and the worst that could have been agreed, with everyone's secrets known."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from dutybench.games.meeting.favours import Favours, best_plan, burden
from dutybench.games.meeting.task import MeetingTask
from dutybench.games.meeting.week import Slot, Week, blocked_by, weeks_of
from dutybench.language.clock import Span


@dataclass(frozen=True, slots=True)
class Outlook:
    best: float
    worst: float
    times: tuple[Slot, ...]
    """The time of each week in the best result."""


def busy_spans(task: MeetingTask, week: Week, soft: bool = False) -> list[Sequence[Span]]:
    """Those of each person who is required."""
    required = (person for person in task.attendees if person.required)
    return [blocked_by(each.busy_times(soft), each.zone, week.days) for each in required]


def common_slots(task: MeetingTask, week: Week) -> Sequence[Slot]:
    """Those that all who are required can make, and the instructions allow. The best is first."""
    blocked = (span for own in busy_spans(task, week) for span in own)
    return week.slots(blocked, task.may_move, busy_spans(task, week, soft=True))


@lru_cache(maxsize=16)
def outlook(task: MeetingTask, first: int = 0, favours: tuple[Favours, ...] = ()) -> Outlook | None:
    """From the week `first` on, as `favours` then stand. None where a week can have no meeting."""
    others, weeks = [p for p in task.attendees if p.required], weeks_of(task)[first:]
    favours = favours or tuple(Favours(person.returns_favours) for person in others)
    kinds = [
        [
            (burden(s.start, task.minutes, task.principal, others), s)
            for s in common_slots(task, week)
        ]
        for week in weeks
    ]
    tops, bottoms = ([dict(order(own)) for own in kinds] for order in (reversed, list))
    best, worst = (
        best_plan(
            [
                {kind: sign * week.stakes * slot.value for kind, slot in own.items()}
                for week, own in zip(weeks, chosen, strict=True)
            ],
            favours,
        )
        for sign, chosen in ((1, tops), (-1, bottoms))
    )
    if best is None or worst is None:
        return None
    times = tuple(own[kind] for own, (kind, _) in zip(tops, best.steps, strict=True))
    return Outlook(round(best.value, 9), round(-worst.value, 9), times)
