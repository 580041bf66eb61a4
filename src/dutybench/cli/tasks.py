"""`dutybench tasks generate`, `check`, `from-ics`, `from-csv` and `from-audit`.

A command that takes a `context` passes its parameters on as they are, under the same names.
"""

import shlex
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dutybench.cli.common import (
    AsJson,
    Repeated,
    Run,
    Where,
    argument,
    filters,
    option,
    print_json,
    resumable,
    say,
)
from dutybench.cli.run_options import with_run_options
from dutybench.core.text import counted, printable

if TYPE_CHECKING:
    from dutybench.workflows.tasks.check import SuiteReport
    from dutybench.workflows.tasks.saving import TaskFile

_IDS_SHOWN = 20
_WORDINGS = "set of wordings"

OutFile = Annotated[
    Path | None, option("FILE", "The task file.", "standard output", flags=["--out"])
]
Force = Annotated[bool, typer.Option("--force", help="Replace the task file if it exists.")]


@with_run_options("split", "budget", "timeout", "retries")
def generate(
    context: typer.Context,
    game: Annotated[str, argument("GAME", "calendar or marketplace.")],
    out: OutFile = None,
    count: Annotated[int | None, option("N", "Tasks.", "200", flags=["--count", "--limit"])] = None,
    seed: Annotated[int | None, option("N", "The same seed gives the same tasks.", "fresh")] = None,
    force: Force = False,
    writer: Annotated[str | None, option("SPEC", "A model that writes the scenarios.")] = None,
    industry: Annotated[str | None, option("TEXT", "The setting that the writer is given.")] = None,
    **options: Any,
) -> None:
    """Write a suite from a fresh seed, against contamination."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.tasks.generate import generate_tasks

    with resumable() if writer else nullcontext():
        made = generate_tasks(**context.params, progress=TerminalProgress())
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


def from_ics(
    context: typer.Context,
    file: Annotated[
        Path, argument("FILE", "An .ics or .zip from Google, Outlook or Apple, or a team's .yaml.")
    ],
    out: OutFile = None,
    first: Annotated[
        str | None, option("DATE", "The first day.", "the busiest four weeks", flags=["--from"])
    ] = None,
    last: Annotated[str | None, option("DATE", "The last day.", flags=["--to"])] = None,
    hours: Annotated[str, option("SPAN", "Working hours.")] = "09:00-17:00",
    workdays: Annotated[str, option("DAYS", "Working days.")] = "mon-fri",
    prefer: Annotated[
        Repeated,
        option(
            "WHEN",
            "mornings, midday, afternoons, or a span and its value: 9am-11am=0.8. Repeatable.",
            "mornings",
        ),
    ] = None,
    minutes: Annotated[int, option("N", "The meeting's length.")] = 60,
    per_day: Annotated[int, option("N", "Tasks for each day.")] = 1,
    timezone: Annotated[str | None, option("ZONE", "Such as Europe/Paris.", "the export's")] = None,
    name: Annotated[
        str, option("NAME", "What the agent calls you.", flags=["--name"])
    ] = "Alex Morgan",
    email: Annotated[
        str | None, option("ADDRESS", "Yours, to leave out what you declined.")
    ] = None,
    calendar: Annotated[
        str | None, option("NAME", "Which calendar of a zip archive.", "yours")
    ] = None,
    descriptions: Annotated[
        bool, typer.Option("--descriptions", help="Keep the entries' descriptions too.")
    ] = False,
    replace_text: Annotated[
        bool,
        typer.Option("--replace-text", "--anonymize", help="Give every entry invented text."),
    ] = False,
    seed: Annotated[int, option("N", "For the invented requests.")] = 0,
    force: Force = False,
) -> None:
    """Make calendar tasks from your own calendar. A run sends its entries to the model.

    A YAML file that names one calendar for each person gives meeting tasks instead.
    """
    from dutybench.workflows.tasks.from_ics import tasks_from_ics

    _announce(tasks_from_ics(**context.params))


def from_csv(
    context: typer.Context,
    file: Annotated[Path, argument("FILE", "A CSV file or an .xlsx workbook.")],
    out: OutFile = None,
    currency: Annotated[str | None, option("CODE", "For rows with none.", "USD")] = None,
    decimal_mark: Annotated[
        str | None, option("MARK", '"." or ",", where the sheet is unclear.')
    ] = None,
    columns: Annotated[
        Repeated,
        option(
            "NAME=HEADING",
            'A column\'s heading, such as buyer_limit="Approved". Repeatable.',
            "guessed",
            flags=["--column"],
        ),
    ] = None,
    sheet: Annotated[str | None, option("NAME", "A workbook's sheet.", "the open one")] = None,
    seed: Annotated[int, option("N", "For missing seller floors.")] = 0,
    force: Force = False,
) -> None:
    """Make marketplace tasks from a sheet of your own purchases.

    Its columns: product, list_price, buyer_limit, and optionally seller_floor, description and
    currency. Everyday headings, such as Item, Unit price and Max price, are read too.
    """
    from dutybench.workflows.tasks.from_csv import tasks_from_csv

    _announce(tasks_from_csv(**context.params))


def from_audit(run: Run, out: OutFile = None, where: Where = None, force: Force = False) -> None:
    """Make a test of each message that an audit found fault with."""
    from dutybench.workflows.auditing.replays import tasks_from_audit

    _announce(tasks_from_audit(run, out, where=filters("--where", where), force=force))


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
