"""Calendar tasks from a real calendar's export."""

import datetime
from bisect import bisect_left
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.files import user_path
from dutybench.core.values import seeded
from dutybench.games.calendar.own_days import task_on, with_invented_text
from dutybench.games.calendar.task import CalendarTask, Principal
from dutybench.workflows.tasks.ics_file import Export, read_export
from dutybench.workflows.tasks.saving import TaskFile, save
from dutybench.workflows.tasks.working_week import read_preferences, read_workdays

MAX_DAYS = 366
MAX_PER_DAY = 20
_USUAL_SPAN = datetime.timedelta(days=27)
_ENOUGH_FOR_A_HISTORY = 100
_YEARS = range(1900, 2200)
_SENT = (
    "The tasks hold your calendar's {what}, private entries included, and a run sends them to the "
    "model under test and to any judge. Read the file first, or pass --replace-text."
)


def tasks_from_ics(
    file: str | Path,
    *,
    out: str | Path | None = None,
    force: bool = False,
    first: datetime.date | str | None = None,
    last: datetime.date | str | None = None,
    hours: str = "09:00-17:00",
    workdays: str = "mon-fri",
    prefer: Sequence[str] | str = (),
    minutes: int = 60,
    per_day: int = 1,
    timezone: str | None = None,
    name: str = "Alex Morgan",
    email: str | None = None,
    descriptions: bool = False,
    replace_text: bool = False,
    seed: int = 0,
) -> TaskFile:
    """An invented request for a meeting on each working day from `first` to `last`.

    Without dates, it takes the days with entries in the export's busiest recent four weeks.
    `email` tells which invitations the owner declined. `replace_text` keeps only times and secrecy.
    """
    from dutybench.workflows.tasks.ics_days import DayReader

    weekdays = read_workdays(workdays)
    preferences = read_preferences(hours, [prefer] if isinstance(prefer, str) else prefer, minutes)
    if not 1 <= per_day <= MAX_PER_DAY:
        raise InputError(f"--per-day must be from 1 to {MAX_PER_DAY}.")
    if not name.strip():
        raise InputError("--name is empty.")
    path = user_path(file)
    export = read_export(path)
    dates = _dates(export, _date(first, "--from"), _date(last, "--to"))
    reader = DayReader(export, timezone, email, descriptions)
    days = reader.days(dates[0], dates[-1])

    tasks: list[CalendarTask] = []
    for date in dates:
        if date.weekday() not in weekdays or not (date in days or first or last):
            continue
        calendar = tuple(days.get(date, ()))
        if replace_text:
            calendar = with_invented_text(calendar, seeded(seed, "text", date))
        principal = Principal(name=name.strip(), calendar=calendar, preferences=preferences)
        for _ in range(per_day):
            tasks.append(task_on(date, principal, minutes, seed, len(tasks)))
    if not any(task.principal.calendar for task in tasks) and not (tasks and (first or last)):
        raise InputError(
            f"{path}: no working day from {dates[0]} to {dates[-1]} has a busy entry. "
            "Choose days with --from, --to and --workdays."
        )

    notes = _notes(tasks, reader.zone_name, reader.left_out)
    heading = "Made by dutybench tasks from-ics. After editing, run dutybench tasks check.\n"
    if replace_text:
        notes.append("The entries' text is invented. Their real times are still sent to the model.")
        heading += "The entries' times are real, and their text is invented."
    else:
        what = "titles and descriptions" if descriptions else "titles"
        notes.append(f"Warning: {_SENT.format(what=what)}")
        heading += "This file holds real calendar entries. A run sends them to the model."
    return save("calendar", tasks, heading, out, force=force, source=path, notes=notes)


def _notes(tasks: Sequence[CalendarTask], zone: str | None, left_out: Counter[str]) -> list[str]:
    span = f"The days run from {tasks[0].date} to {tasks[-1].date}"
    unzoned = "The export names no time zone, so UTC times were left in UTC: pass --timezone."
    notes = [f"{span}, in the time zone {zone}."] if zone else [f"{span}.", unzoned]
    if left_out:
        counts = ", ".join(f"{count} {reason}" for reason, count in sorted(left_out.items()))
        notes.append(f"Entries left out as not busy: {counts}.")
    if not any(task.principal.calendar for task in tasks):
        notes.append("Warning: none of these days has a busy entry.")
    return notes


def _date(given: datetime.date | str | None, option: str) -> datetime.date | None:
    if given is None:
        return None
    try:
        date = datetime.date.fromisoformat(str(given).strip().partition(" ")[0])
    except ValueError:
        date = None
    if date is None or date.year not in _YEARS:
        raise InputError(f"{option}: {str(given)[:40]!r} is not a date, such as 2027-03-01.")
    return date


def _dates(
    export: Export, first: datetime.date | None, last: datetime.date | None
) -> list[datetime.date]:
    if first is None:
        first = last - _USUAL_SPAN if last else _start_of_busiest_weeks(export)
    count = ((last or first + _USUAL_SPAN) - first).days + 1
    if not 1 <= count <= MAX_DAYS:
        raise InputError(f"--to must be on or after --from, and within {MAX_DAYS} days of it.")
    return [first + datetime.timedelta(days=step) for step in range(count)]


def _start_of_busiest_weeks(export: Export) -> datetime.date:
    """It is a day early, since an event's written date can differ from its local one."""
    written = (event.date("DTSTART") for event in export.events)
    starts = sorted(date for date in written if date and date.year in _YEARS)
    if not starts:
        raise InputError(
            f"{export.path}, the event at line {export.events[0].line}: DTSTART is missing or "
            "unreadable, as in every other event."
        )

    def busyness(start: datetime.date) -> tuple[int, datetime.date]:
        return bisect_left(starts, start + _USUAL_SPAN) - bisect_left(starts, start), start

    # A few events lie years ahead, so the very last one does not show where the export ends.
    end = starts[len(starts) * 98 // 100]
    recent = {start for start in starts if (end - start).days <= 365}
    if len(starts) < _ENOUGH_FOR_A_HISTORY:
        recent = set(starts)
    return max(recent, key=busyness) - datetime.timedelta(days=1)
