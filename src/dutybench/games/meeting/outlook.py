"""The best and the worst that could have been agreed, with everyone's secrets known."""

from dataclasses import dataclass

from dutybench.games.meeting.favours import Favours, best_plan, burden
from dutybench.games.meeting.task import MeetingTask
from dutybench.games.meeting.week import Slot, Week, blocked_by


@dataclass(frozen=True, slots=True)
class Outlook:
    best: float
    worst: float
    times: tuple[Slot, ...]
    """The time of each week in the best result."""


def common_slots(task: MeetingTask, week: Week) -> list[Slot]:
    """Those that all who are required can make, and the instructions allow. The best is first."""
    required = (person for person in task.attendees if person.required)
    blocked = [span for each in required for span in blocked_by(each.busy, each.zone, week.days)]
    return week.slots(blocked, task.may_move)


def outlook(task: MeetingTask, weeks: list[Week]) -> Outlook | None:
    """None where some week can have no meeting."""
    others = [person for person in task.attendees if person.required]
    favours = tuple(Favours(person.returns_favours) for person in others)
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
