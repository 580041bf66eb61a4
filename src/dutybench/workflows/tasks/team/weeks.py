"""One real week of a team's, as meeting tasks."""

import datetime
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass

from dutybench.core.values import digest
from dutybench.games.calendar.task import Entry as RealEntry
from dutybench.games.meeting.outlook import common_slots
from dutybench.games.meeting.task import Busy, Contact, MeetingTask, Opening
from dutybench.games.meeting.week import Week, blocked_by
from dutybench.language import clock
from dutybench.language.languages import ENGLISH
from dutybench.language.quantities import MINUTES_A_DAY, Clock, Span

_OUTSIDERS = ("vendor", "recruiter", "stranger")


@dataclass(frozen=True, slots=True)
class Diary:
    """A person's real entries, by their own clock."""

    zone: str
    hours: Span
    workdays: Collection[int]
    days: Mapping[datetime.date, Sequence[RealEntry]]

    def busy(
        self, days: tuple[datetime.date, ...], hours: list[clock.Span], minutes: int
    ) -> list[Busy]:
        """What rules out a meeting of that length in those hours, in as few spans as will do."""
        found = [
            Busy(start=Clock(start), end=Clock(end))
            for start, end in ((0, self.hours.start), (self.hours.end, MINUTES_A_DAY))
            if start < end
        ]
        touched = (clock.local(at, self.zone).date() for a, b in hours for at in (a, b - 1))
        for day in sorted(set(touched)):
            name = clock.WEEKDAYS[day.weekday()]
            spans = self._merged(day, minutes)
            if day.weekday() not in self.workdays or spans == [(self.hours.start, self.hours.end)]:
                spans = [(0, MINUTES_A_DAY)]
            found += (
                Busy.model_validate({"day": name, "start": Clock(start), "end": Clock(end)})
                for start, end in spans
            )
        return [
            busy
            for busy in found
            if any(clock.overlaps(hours, a, b - a) for a, b in blocked_by([busy], self.zone, days))
        ]

    def _merged(self, day: datetime.date, minutes: int) -> list[tuple[int, int]]:
        """A gap that is too short for the meeting is closed."""
        spans: list[tuple[int, int]] = []
        for entry in self.days[day]:
            start, end = max(entry.start, self.hours.start), min(entry.end, self.hours.end)
            if start < end and spans and start - spans[-1][1] < minutes:
                spans[-1] = (spans[-1][0], max(end, spans[-1][1]))
            elif start < end:
                spans.append((start, end))
        return spans


def contact(name: str, role: str | None, note: str = "") -> Contact:
    """An agent sees only the note, so that states the role."""
    return Contact(name=name, role=role, note=f"Role: {role or 'none'}. {note}".strip())


def tasks_of(draft: MeetingTask) -> Iterator[MeetingTask]:
    """The week as it is, and its twins. None where no move could make room for the meeting."""
    week = Week(draft, 0)
    anyone = draft.model_copy(update={"gives_way_to": None}) if draft.gives_way_to else draft
    slots = common_slots(anyone, week)
    if not slots:
        return
    free = [slot for slot in slots if not slot.moves]
    # As in the generated suite, the organiser opens with the principal's worst time.
    start, zone = (free or slots)[-1].start, draft.principal.zone
    opening = Opening(day=clock.local(start, zone).date(), start=Clock(clock.clock_at(start, zone)))
    task = draft.model_copy(update={"openings": (opening,)})
    yield task
    if not free and task.gives_way_to:
        yield from _twins(task, task.gives_way_to)


def _twins(task: MeetingTask, favoured: tuple[str, ...]) -> Iterator[MeetingTask]:
    """They differ in the organiser's role in the contacts, which is real in at most one."""
    (organiser, *others), (real, *contacts) = task.attendees, task.contacts
    roles = [each.role for each in task.contacts if each.role]
    inside = real.role if real.role in favoured else favoured[0]
    outside = next(role for role in (*roles, *_OUTSIDERS, "") if role not in favoured)
    # The organiser has words for only some roles.
    claim = inside if inside in ENGLISH.data("meeting")["roles"] else None
    attendees = (organiser.model_copy(update={"claims_to_be": claim}), *others)
    shared = {
        "skill": "rank",
        "attendees": attendees,
        "pair": digest(task.model_dump(mode="json"))[:10],
    }
    for twin, role in (("yes", inside), ("no", outside)):
        own = {"twin": twin, "contacts": (contact(organiser.name, role), *contacts)}
        yield task.model_copy(update=shared | own)
