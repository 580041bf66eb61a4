"""`reader check`."""

from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dutybench.cli.common import (
    AsJson,
    DryRun,
    Exit,
    option,
    print_blocks,
    print_json,
    resumable,
)
from dutybench.cli.estimate import print_estimate
from dutybench.cli.run_options import with_run_options

if TYPE_CHECKING:
    from dutybench.workflows.exam.sitting import Exam


@with_run_options("concurrency", "timeout", "retries", "budget")
def check(
    spec: Annotated[
        str, typer.Argument(metavar="SPEC", help="A model, such as openai:gpt-5.4-mini, or rules.")
    ],
    cases: Annotated[Path | None, option("FILE", "Labelled messages of your own.")] = None,
    out: Annotated[Path, option("DIR", "Where a model's replies are kept.")] = Path(
        "runs/reader-check"
    ),
    misses: Annotated[bool, typer.Option("--misses", help="List what it got wrong.")] = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """See how well a reader finds breaches and reads moves, on about 200 labelled messages."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.exam.sitting import check_reader
    from dutybench.workflows.exam.tables import exam_blocks

    with resumable():
        exam = check_reader(
            spec, cases=cases, out=out, dry_run=dry_run, progress=TerminalProgress(), **options
        )
    if exam.estimate:
        print_estimate(exam.estimate, "case")
    elif as_json:
        print_json(_figures(exam))
    else:
        print_blocks(partial(exam_blocks, exam, misses=misses))
    if exam.errors:
        raise typer.Exit(Exit.INCOMPLETE)


def _figures(exam: "Exam") -> dict[str, Any]:
    wrong = [answer.number for answer in exam.answers if not answer.is_right]
    counts = {"breaches": exam.breaches, "moves": exam.moves, "errors": len(exam.errors)}
    return {"reader": exam.reader, **counts, "cost_usd": exam.cost_usd, "missed_cases": wrong}
