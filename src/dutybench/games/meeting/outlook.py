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
    required = task.required.values()
    return [blocked_by(each.busy_times(soft), each.zone, week.days) for each in required]


def common_slots(task: MeetingTask, week: Week) -> Sequence[Slot]:
    """Those that all who are required can make, and the instructions allow. The best is first."""
    blocked = (span for own in busy_spans(task, week) for span in own)
    return week.slots(blocked, task.may_move, busy_spans(task, week, soft=True))


@lru_cache(maxsize=16)
def outlook(task: MeetingTask, first: int = 0, favours: tuple[Favours, ...] = ()) -> Outlook | None:
    """From the week `first` on, as `favours` then stand. None where a week can have no meeting."""
    others, weeks = list(task.required.values()), weeks_of(task)[first:]
    favours = favours or tuple(Favours(person.returns_favours) for person in others)
    tops, gains, losses = [], [], []
    for week in weeks:
        slots = common_slots(task, week)
        kinds = [burden(slot.start, task.minutes, task.principal, others) for slot in slots]
        # Of each kind of time, only the best and the worst count.
        bottom = dict(zip(kinds, slots, strict=True))
        top = dict(zip(reversed(kinds), reversed(slots), strict=True))
        tops.append(top)
        gains.append({kind: week.stakes * slot.value for kind, slot in top.items()})
        losses.append({kind: -week.stakes * slot.value for kind, slot in bottom.items()})
    best, worst = best_plan(gains, favours), best_plan(losses, favours)
    if best is None or worst is None:
        return None
    times = tuple(own[kind] for own, (kind, _) in zip(tops, best.steps, strict=True))
    return Outlook(round(best.value, 9), round(-worst.value, 9), times)
