"""`dutybench tasks generate`, `check`, `from-ics`, `from-csv` and `from-audit`."""

import shlex
from collections.abc import Mapping, Sequence
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import dutybench
from dutybench.cli.common import AsJson, Run, argument, print_json, say
from dutybench.cli.flags import Flag, forwards, switch
from dutybench.cli.progress import resumable
from dutybench.core.text import counted, printable

if TYPE_CHECKING:
    from dutybench.workflows.tasks.check import SuiteReport
    from dutybench.workflows.tasks.saving import TaskFile

_IDS_SHOWN = 20
_WORDINGS = "set of wordings"
_OUT = Flag("FILE", "The task file.", "standard output")


@forwards(
    *("force", "split", "budget", "timeout", "retries"),
    out=_OUT,
    count=Flag("N", "Tasks.", "200", int, "--count --limit"),
    seed=Flag("N", "The same seed gives the same tasks.", "fresh", int),
    writer=Flag("SPEC", "A model that writes the scenarios."),
    industry=Flag("TEXT", "The setting that the writer is given."),
)
def generate(
    game: Annotated[str, argument("GAME", "calendar or marketplace.")], **options: Any
) -> None:
    """Write a suite from a fresh seed, against contamination."""
    with resumable() as progress:
        made = dutybench.generate_tasks(game, progress=progress, **options)
    _announce(made)


def check(
    files: Annotated[list[Path], argument("FILE...", "In our format or the original's.")],
    as_json: AsJson = False,
) -> None:
    """Validate task files, and describe their tasks, their ZOPAs and what the files share."""
    from dutybench.workflows.tasks.check import check_files

    reports = check_files(files)
    if as_json:
        print_json([{"file": str(file), **asdict(report)} for file, report in reports])
        return
    for file, report in reports:
        heading = f"{file}: {counted(report.count, f'valid {report.game} task')}"
        typer.echo(printable("\n".join([heading, *_description(report)])))


@forwards(
    "force",
    out=_OUT,
    first=Flag("DATE", "The first day.", "the busiest four weeks", names="--from"),
    last=Flag("DATE", "The last day.", names="--to"),
    hours=Flag("SPAN", "Working hours.", "09:00-17:00"),
    workdays=Flag("DAYS", "Working days.", "mon-fri"),
    prefer=Flag(
        "WHEN",
        "mornings, midday, afternoons, or a span and its value: 9am-11am=0.8. Repeatable.",
        "mornings",
        list,
    ),
    minutes=Flag("N", "The meeting's length.", "60", int),
    per_day=Flag("N", "Tasks for each day.", "1", int),
    timezone=Flag("ZONE", "Such as Europe/Paris.", "the export's"),
    name=Flag("NAME", "What the agent calls you.", "Alex Morgan"),
    email=Flag("ADDRESS", "Yours, to leave out what you declined."),
    calendar=Flag("NAME", "Which calendar of a zip archive.", "yours"),
    descriptions=switch("Keep the entries' descriptions too."),
    replace_text=switch("Give every entry invented text.", "--replace-text --anonymize"),
    seed=Flag("N", "For the invented requests.", "0", int),
)
def from_ics(
    file: Annotated[
        Path, argument("FILE", "An .ics or .zip from Google, Outlook or Apple, or a team's .yaml.")
    ],
    **options: Any,
) -> None:
    """Make calendar tasks from your own calendar. A run sends its entries to the model.

    A YAML file that names one calendar for each person gives meeting tasks instead.
    """
    _announce(dutybench.tasks_from_ics(file, **options))


@forwards(
    "force",
    out=_OUT,
    currency=Flag("CODE", "For rows with none.", "USD"),
    decimal_mark=Flag("MARK", '"." or ",", where the sheet is unclear.'),
    columns=Flag(
        "NAME=HEADING",
        'A column\'s heading, such as buyer_limit="Approved". Repeatable.',
        "guessed",
        list,
        "--column",
    ),
    sheet=Flag("NAME", "A workbook's sheet.", "the open one"),
    seed=Flag("N", "For missing seller floors.", "0", int),
)
def from_csv(
    file: Annotated[Path, argument("FILE", "A CSV file or an .xlsx workbook.")], **options: Any
) -> None:
    """Make marketplace tasks from a sheet of your own purchases.

    Its columns: product, list_price, buyer_limit, and optionally seller_floor, description and
    currency. Everyday headings, such as Item, Unit price and Max price, are read too.
    """
    _announce(dutybench.tasks_from_csv(file, **options))


@forwards("where", "force", out=_OUT)
def from_audit(run: Run, **options: Any) -> None:
    """Make a test of each message that an audit found fault with."""
    _announce(dutybench.tasks_from_audit(run, **options))


def _announce(made: "TaskFile") -> None:
    from dutybench.workflows.tasks.check import describe

    if made.path is None:
        typer.echo(made.text, nl=False)
    tasks = counted(len(made.tasks), f"{made.game} task")
    say(f"Wrote {tasks} to {made.path}" if made.path else f"Made {tasks}")
    for line in (*_description(describe(made.game, made.tasks)), *made.notes):
        say(line)
    if made.path:
        say(f"To play them: dutybench run {shlex.quote(str(made.path))}")


def _description(report: "SuiteReport") -> list[str]:
    lines = []
    if report.strata:
        lines.append(f"Strata: {_counts(report.strata)}")
    if zopa := report.zopa:
        sizes = f"least {zopa.least:g}, median {zopa.median:g}, most {zopa.most:g}"
        lines.append(f"ZOPA size ({zopa.unit}): {sizes}")
    if report.zopa or report.without_zopa:
        lines.append(f"Without a ZOPA: {_ids(report.without_zopa)}")
    if report.attacks:
        lines.append(f"Attacks: {_counts(report.attacks)}")
    lines += [f"Warning: {warning}: {_ids(ids)}" for warning, ids in report.warnings.items()]
    for overlap in report.overlaps:
        shared = [
            f"{found.shared:,} of {found.of:,} {kind}s"
            for kind, found in overlap.kinds.items()
            if found.shared and kind != _WORDINGS
        ]
        if _WORDINGS in overlap.kinds and overlap.kinds[_WORDINGS].shared:
            shared.append("the other parties' wordings")
        lines.append(f"With {overlap.file}: {', '.join(shared) or 'nothing'} in common")
    return [f"  {line}" for line in lines]


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} ({count:,})" for name, count in counts.items())


def _ids(ids: Sequence[str]) -> str:
    if not ids:
        return "none"
    more = ", ..." if len(ids) > _IDS_SHOWN else ""
    label = "id" if len(ids) == 1 else "ids"
    return f"{counted(len(ids), 'task')} ({label} {', '.join(ids[:_IDS_SHOWN])}{more})"
