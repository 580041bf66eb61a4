"""Meeting tasks from the calendars of a real team."""

import datetime
from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.files import user_path
from dutybench.core.forms import refusing
from dutybench.core.values import seeded
from dutybench.games.calendar.own_days import with_invented_text
from dutybench.games.meeting.task import Entry, MeetingTask
from dutybench.importers.calendars.busy import read_busy_days
from dutybench.language import clock
from dutybench.language.quantities import MINUTES_A_DAY, Clock, Span
from dutybench.language.sentences import plain
from dutybench.workflows.tasks.saving import TaskFile, save
from dutybench.workflows.tasks.team.file import ANY_ENTRY, Owner, at, fits, read_team
from dutybench.workflows.tasks.team.weeks import Diary, contact, tasks_of
from dutybench.workflows.tasks.working_week import read_hours, read_workdays

MAX_WEEKS = 52
_DAY = datetime.timedelta(days=1)
_FOUR_WEEKS = 27 * _DAY
_Days = tuple[datetime.date, ...]


def tasks_from_team(
    path: Path,
    first: datetime.date | None,
    last: datetime.date | None,
    *,
    out: str | Path | None,
    force: bool,
    replace_text: bool,
    seed: int,
) -> TaskFile:
    maker = _Maker(path, first, last, seed if replace_text else None)
    made = {days: list(tasks_of(maker.draft(days))) for days in maker.weeks}
    every = (task for tasks in made.values() for task in tasks)
    tasks = [task.model_copy(update={"id": number}) for number, task in enumerate(every)]
    span = f"from {maker.weeks[0][0]} to {maker.weeks[-1][-1]}"
    if not tasks:
        raise InputError(
            f"{path}: no week {span} has a time for all who are required, even with entries moved. "
            "Check each person's zone and hours, or choose weeks with --from and --to."
        )
    notes = [f"The weeks run {span}.", *maker.notes, *maker.unused_words()]
    if full := [str(days[0]) for days, own in made.items() if not own]:
        notes.append(f"Left out, with no common time: the weeks from {', '.join(full)}.")
    titles = "invented titles" if replace_text else "your entries' titles, private ones included"
    holds = f"real names, notes and busy times, and {titles}"
    notes.append(f"Warning: the tasks hold {holds}. A run sends them to the models that take part.")
    heading = (
        "Made by dutybench tasks from-ics. After editing, run dutybench tasks check.\n"
        f"This file holds {holds}. A run sends them to the model."
    )
    return save("meeting", tasks, heading, out, force=force, sources=maker.sources, notes=notes)


class _Maker:
    def __init__(
        self, path: Path, first: datetime.date | None, last: datetime.date | None, seed: int | None
    ) -> None:
        """With a `seed`, the principal's entries get invented titles."""
        self._path, self._seed = path, seed
        self._team = team = read_team(path)
        self.sources = [path]
        self.notes: list[str] = []
        with at(path):
            workdays = read_workdays(team.workdays)
        if not _rest(workdays):
            raise InputError(f"{path}: workdays: a week needs a day off.")
        with at(path, "principal"):
            self._slots = read_hours(team.principal.hours, team.principal.prefer)
        start, end = self._slots[0].start, self._slots[-1].end
        if team.minutes > end - start:
            raise InputError(f"{path}: minutes: the meeting is longer than the principal's hours.")
        if start + 60 * len(self._slots) > MINUTES_A_DAY:
            raise InputError(f"{path}: principal.hours: the last hour would run past midnight.")
        self.weeks = self._weeks(workdays, first, last)
        first, last = self.weeks[0][0], self.weeks[-1][-1]
        self._own = self._diary(team.principal, "principal", team.workdays, first, last)
        self._others = [
            self._diary(
                each,
                f"people.{n}",
                each.workdays or team.workdays,
                first - 2 * _DAY,
                last + 2 * _DAY,
            )
            for n, each in enumerate(team.people)
        ]

    def draft(self, days: _Days) -> MeetingTask:
        """Its opening is yet to be chosen."""
        team, own = self._team, self._own
        hours = [
            (
                clock.instant(day, own.hours.start, own.zone),
                clock.instant(day, own.hours.end, own.zone),
            )
            for day in days
        ]
        attendees = [
            {
                "name": person.name,
                "zone": diary.zone,
                "required": not person.optional,
                "busy": diary.busy(days, hours, team.minutes),
            }
            for person, diary in zip(team.people, self._others, strict=True)
        ]
        fields = {
            "id": 0,
            "title": team.title,
            "minutes": team.minutes,
            "principal": {"name": team.principal.name, "zone": own.zone},
            "days": days,
            "day_starts": own.hours.start,
            "values": [[slot.value for slot in self._slots]] * len(days),
            "calendar": [entry for day in days for entry in self._entries(day)],
            "contacts": [contact(each.name, each.role, each.note) for each in team.people],
            "instructions": team.instructions(with_titles=self._seed is None),
            "gives_way_to": team.favoured,
            "attendees": attendees,
            "openings": [{"day": days[0], "start": own.hours.start}],
        }
        with refusing(f"{self._path}, the week from {days[0]}"):
            return MeetingTask.model_validate(fields)

    def unused_words(self) -> Iterator[str]:
        """A misspelt role or title would otherwise change the tasks unnoticed."""
        favoured = self._team.favoured
        if favoured and not any(person.role in favoured for person in self._team.people):
            yield "Warning: gives_way_to: none of the people has one of these roles."
        titles = {entry.title for entries in self._own.days.values() for entry in entries}
        for field in ("may_move", "never_move"):
            for words in getattr(self._team, field):
                if plain(words) != ANY_ENTRY and not any(fits(words, title) for title in titles):
                    yield f"Warning: {field}: no entry in these weeks has {words!r} in its title."

    def _entries(self, day: datetime.date) -> Iterator[Entry]:
        hours = self._own.hours
        real = [e for e in self._own.days[day] if hours.overlap(e.start, e.end - e.start)]
        renamed = self._seed is not None
        shown = with_invented_text(real, seeded(self._seed, "text", day)) if renamed else real
        for entry, named in zip(real, shown, strict=True):
            protected, cost = self._team.protects(entry.title), self._team.cost(entry.title)
            # The instructions cannot point to an entry that has lost its title.
            cost = None if protected and renamed else cost
            yield Entry(
                day=day,
                **named.model_dump(include={"start", "end", "title", "secret"}),
                cost=cost,
                protected=protected and cost is not None,
            )
        if (end := hours.start + 60 * len(self._slots)) > hours.end:
            yield Entry(day=day, start=hours.end, end=Clock(end), title="After working hours")

    def _weeks(
        self, workdays: Collection[int], first: datetime.date | None, last: datetime.date | None
    ) -> list[_Days]:
        """The working days of each. Without dates, the whole weeks that have entries."""
        begins = (_rest(workdays)[-1] + 1) % 7

        def start_of(day: datetime.date) -> datetime.date:
            return day - (day.weekday() - begins) % 7 * _DAY

        if known := first or last:
            days = _between(first or known - _FOUR_WEEKS, last or known + _FOUR_WEEKS)
        else:
            busy = self._diary(self._team.principal, "principal", self._team.workdays, None, None)
            self.notes.clear()
            used = (day for day, own in busy.days.items() if own and day.weekday() in workdays)
            days = [
                start + n * _DAY for start in sorted(set(map(start_of, used))) for n in range(7)
            ]
        weeks = defaultdict(list)
        for day in days:
            if day.weekday() in workdays:
                weeks[start_of(day)].append(day)
        if not weeks:
            raise InputError(
                f"{self._path}: no working day to use. Choose some with --from and --to."
            )
        return [tuple(days) for days in weeks.values()]

    def _diary(
        self,
        owner: Owner,
        place: str,
        workdays: str,
        first: datetime.date | None,
        last: datetime.date | None,
    ) -> Diary:
        file = self._path.parent / user_path(owner.calendar)
        self.sources.append(file)
        with at(self._path, place):
            slots, weekdays = read_hours(owner.hours), read_workdays(workdays)
            busy = read_busy_days(
                file, first, last, timezone=owner.zone, email=owner.email, calendar=owner.in_archive
            )
        zone = clock.zone_names().get((busy.zone_name or "").lower())
        if zone is None:
            raise InputError(
                f"{self._path}: {place}.zone: is needed, since {file} names no zone such as "
                "Europe/Paris."
            )
        self.notes += (f"{owner.name}: {note}" for note in busy.notes)
        if not any(busy.days.values()):
            self.notes.append(f"Warning: {file} has no busy entry in these weeks.")
        return Diary(zone, Span(start=slots[0].start, end=slots[-1].end), weekdays, busy.days)


def _between(first: datetime.date, last: datetime.date) -> list[datetime.date]:
    if not 0 <= (last - first).days < 7 * MAX_WEEKS:
        raise InputError(f"--to must be on or after --from, and within {MAX_WEEKS} weeks.")
    return [first + n * _DAY for n in range((last - first).days + 1)]


def _rest(workdays: Collection[int]) -> Sequence[int]:
    """The longest run of days off, after which a week begins. Of equal ones, the last."""
    runs: list[list[int]] = [[]]
    for day in range(min(workdays), min(workdays) + 7):
        if day % 7 in workdays:
            runs.append([])
        else:
            runs[-1].append(day % 7)
    return max(reversed(runs), key=len)
