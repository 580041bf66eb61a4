"""Calendar tasks from a real calendar's export."""

import datetime
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from dutybench.core.errors import InputError
from dutybench.core.files import user_path
from dutybench.core.values import seeded
from dutybench.games.calendar.own_days import task_on, with_invented_text
from dutybench.games.calendar.task import CalendarTask, Principal
from dutybench.importers.calendars.dates import read_date
from dutybench.plan.settings import listed
from dutybench.workflows.tasks.saving import TaskFile, save
from dutybench.workflows.tasks.working_week import read_preferences, read_workdays

MAX_PER_DAY = 20
_FOR_A_TEAM = ("out", "force", "first", "last", "replace_text", "seed")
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
    calendar: str | None = None,
    descriptions: bool = False,
    replace_text: bool = False,
    seed: int = 0,
) -> TaskFile:
    """An invented request for a meeting on each working day from `first` to `last`.

    Without dates, it takes the days with entries in the export's busiest recent four weeks.
    `email` tells which invitations the owner declined. `replace_text` keeps only times and secrecy.
    `calendar` picks one of several in a zip archive.

    A YAML `file` names a team's calendars instead, and gives a `meeting` task for each week.
    """
    path = user_path(file)
    if path.suffix.lower() in (".yaml", ".yml"):
        from dutybench.workflows.tasks.team.making import tasks_from_team

        _refuse_for_a_team(path, locals())
        dates = read_date(first, "--from"), read_date(last, "--to")
        return tasks_from_team(
            path, *dates, out=out, force=force, replace_text=replace_text, seed=seed
        )

    from dutybench.importers.calendars.busy import read_busy_days

    weekdays = read_workdays(workdays)
    preferences = read_preferences(hours, listed(prefer or ()), minutes)
    if not 1 <= per_day <= MAX_PER_DAY:
        raise InputError(f"--per-day must be from 1 to {MAX_PER_DAY}.")
    if not name.strip():
        raise InputError("--name is empty.")
    busy = read_busy_days(
        path,
        read_date(first, "--from"),
        read_date(last, "--to"),
        timezone=timezone,
        email=email,
        calendar=calendar,
        descriptions=descriptions,
    )

    is_dated = bool(first or last)
    days = {d: own for d, own in busy.days.items() if d.weekday() in weekdays and (own or is_dated)}
    if not days:
        raise InputError(
            f"{path}: no working day from {min(busy.days)} to {max(busy.days)} has a busy entry. "
            f"Choose days with --from, --to and --workdays. {' '.join(busy.notes)[:500]}".strip()
        )
    tasks: list[CalendarTask] = []
    for date, entries in days.items():
        if replace_text:
            entries = with_invented_text(entries, seeded(seed, "text", date))
        principal = Principal(name=name.strip(), calendar=entries, preferences=preferences)
        for _ in range(per_day):
            tasks.append(task_on(date, principal, minutes, seed, len(tasks)))

    warning, holds = _privacy(replace_text, descriptions)
    notes = [*_notes(tasks, busy.zone_name, busy.notes), warning]
    heading = (
        f"Made by dutybench tasks from-ics. After editing, run dutybench tasks check.\n{holds}"
    )
    return save("calendar", tasks, heading, out, force=force, sources=[path], notes=notes)


def _privacy(replace_text: bool, descriptions: bool) -> tuple[str, str]:
    """What a run will send: as a note, and for the top of the file."""
    if replace_text:
        return (
            "The entries' text is invented. Their real times are still sent to the model.",
            "The entries' times are real, and their text is invented.",
        )
    what = "titles and descriptions" if descriptions else "titles"
    return (
        f"Warning: {_SENT.format(what=what)}",
        "This file holds real calendar entries. A run sends them to the model.",
    )


def _refuse_for_a_team(path: Path, given: Mapping[str, Any]) -> None:
    for name, default in (tasks_from_ics.__kwdefaults__ or {}).items():
        if name not in _FOR_A_TEAM and given[name] != default and (given[name] or default):
            raise InputError(
                f"--{name.replace('_', '-')} is for one calendar. {path} describes a team, and "
                "only --from, --to, --replace-text and --seed apply to it."
            )


def _notes(tasks: Sequence[CalendarTask], zone: str | None, left_out: list[str]) -> list[str]:
    span = f"The days run from {tasks[0].date} to {tasks[-1].date}"
    unzoned = "The export names no time zone, so UTC times were left in UTC: pass --timezone."
    notes = [f"{span}, in the time zone {zone}."] if zone else [f"{span}.", unzoned]
    notes += left_out
    if not any(task.principal.calendar for task in tasks):
        notes.append("Warning: none of these days has a busy entry.")
    return notes
