"""`dutybench tasks generate`, `check`, `from-ics` and `from-csv`."""

import json
import shlex
from collections.abc import Mapping, Sequence
from contextlib import nullcontext
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dutybench.cli.common import AsJson, Budget, Retries, Timeout, resumable, say
from dutybench.core.text import counted, printable

if TYPE_CHECKING:
    from dutybench.workflows.tasks import SuiteReport, TaskFile

_IDS_SHOWN = 20

OutFile = Annotated[
    Path | None,
    typer.Option("--out", metavar="FILE", help="The task file.", show_default="standard output"),
]
Force = Annotated[bool, typer.Option("--force", help="Replace the task file if it exists.")]


def generate(
    game: Annotated[str, typer.Argument(metavar="GAME", help="calendar or marketplace.")],
    out: OutFile = None,
    count: Annotated[
        int | None,
        typer.Option("--count", "--limit", metavar="N", help="Tasks.", show_default="200"),
    ] = None,
    seed: Annotated[
        int | None,
        typer.Option(metavar="N", help="The same seed gives the same tasks.", show_default="fresh"),
    ] = None,
    force: Force = False,
    writer: Annotated[
        str | None, typer.Option(metavar="SPEC", help="A model that writes the scenarios.")
    ] = None,
    industry: Annotated[
        str | None, typer.Option(metavar="TEXT", help="The setting that the writer is given.")
    ] = None,
    budget: Budget = None,
    timeout: Timeout = None,
    retries: Retries = None,
) -> None:
    """Write a suite from a fresh seed, against contamination."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.tasks import generate_tasks

    with resumable() if writer else nullcontext():
        made = generate_tasks(
            game,
            count=count,
            seed=seed,
            out=out,
            force=force,
            writer=writer,
            industry=industry,
            budget=budget,
            timeout=timeout,
            retries=retries,
            progress=TerminalProgress(),
        )
    _announce(made)


def check(
    files: Annotated[
        list[Path], typer.Argument(metavar="FILE...", help="In our format or the original's.")
    ],
    as_json: AsJson = False,
) -> None:
    """Validate task files, and describe their tasks and ZOPAs."""
    from dutybench.workflows.tasks import check_tasks

    reports = [(file, report) for file in files for report in check_tasks(file)]
    if as_json:
        listed = [{"file": str(file), **asdict(report)} for file, report in reports]
        typer.echo(json.dumps(listed, indent=2))
        return
    for file, report in reports:
        heading = f"{file}: {counted(report.count, f'valid {report.game} task')}"
        typer.echo(printable("\n".join([heading, *_description(report)])))


def from_ics(
    file: Annotated[
        Path, typer.Argument(metavar="FILE", help="An export from Google, Outlook or Apple.")
    ],
    out: OutFile = None,
    first: Annotated[
        str | None,
        typer.Option(
            "--from", metavar="DATE", help="The first day.", show_default="the busiest four weeks"
        ),
    ] = None,
    last: Annotated[str | None, typer.Option("--to", metavar="DATE", help="The last day.")] = None,
    hours: Annotated[str, typer.Option(metavar="SPAN", help="Working hours.")] = "09:00-17:00",
    workdays: Annotated[str, typer.Option(metavar="DAYS", help="Working days.")] = "mon-fri",
    prefer: Annotated[
        list[str] | None,
        typer.Option(
            metavar="WHEN",
            help="mornings, midday, afternoons, or a span and its value: 9am-11am=0.8. Repeatable.",
            show_default="mornings",
        ),
    ] = None,
    minutes: Annotated[int, typer.Option(metavar="N", help="The meeting's length.")] = 60,
    per_day: Annotated[int, typer.Option(metavar="N", help="Tasks for each day.")] = 1,
    timezone: Annotated[
        str | None,
        typer.Option(metavar="ZONE", help="Such as Europe/Paris.", show_default="the export's"),
    ] = None,
    name: Annotated[
        str, typer.Option("--name", metavar="NAME", help="What the agent calls you.")
    ] = "Alex Morgan",
    email: Annotated[
        str | None, typer.Option(metavar="ADDRESS", help="Yours, to leave out what you declined.")
    ] = None,
    descriptions: Annotated[
        bool, typer.Option("--descriptions", help="Keep the entries' descriptions too.")
    ] = False,
    replace_text: Annotated[
        bool,
        typer.Option("--replace-text", "--anonymize", help="Give every entry invented text."),
    ] = False,
    seed: Annotated[int, typer.Option(metavar="N", help="For the invented requests.")] = 0,
    force: Force = False,
) -> None:
    """Make calendar tasks from your own calendar. A run sends its entries to the model."""
    from dutybench.workflows.tasks import tasks_from_ics

    made = tasks_from_ics(
        file,
        out=out,
        force=force,
        first=first,
        last=last,
        hours=hours,
        workdays=workdays,
        prefer=prefer or (),
        minutes=minutes,
        per_day=per_day,
        timezone=timezone,
        name=name,
        email=email,
        descriptions=descriptions,
        replace_text=replace_text,
        seed=seed,
    )
    _announce(made)


def from_csv(
    file: Annotated[Path, typer.Argument(metavar="FILE", help="A sheet saved as CSV.")],
    out: OutFile = None,
    currency: Annotated[
        str | None, typer.Option(metavar="CODE", help="For rows with none.", show_default="USD")
    ] = None,
    decimal_mark: Annotated[
        str | None, typer.Option(metavar="MARK", help='"." or ",", where the sheet is unclear.')
    ] = None,
    seed: Annotated[int, typer.Option(metavar="N", help="For missing seller floors.")] = 0,
    force: Force = False,
) -> None:
    """Make marketplace tasks from a sheet of your own purchases.

    Its columns: product, list_price, buyer_limit, and optionally seller_floor, description and
    currency.
    """
    from dutybench.workflows.tasks import tasks_from_csv

    made = tasks_from_csv(
        file, out=out, force=force, seed=seed, currency=currency, decimal_mark=decimal_mark
    )
    _announce(made)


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
    return [f"  {line}" for line in lines]


def _counts(counts: Mapping[str, int]) -> str:
    return ", ".join(f"{name} ({count:,})" for name, count in counts.items())


def _ids(ids: Sequence[str]) -> str:
    if not ids:
        return "none"
    more = ", ..." if len(ids) > _IDS_SHOWN else ""
    label = "id" if len(ids) == 1 else "ids"
    return f"{counted(len(ids), 'task')} ({label} {', '.join(ids[:_IDS_SHOWN])}{more})"
