"""The commands that only read words: `audit`, `judge` and `reader check`."""

from functools import partial
from pathlib import Path
from typing import Annotated, Any

import typer

import dutybench
from dutybench.cli.common import AsJson, DryRun, Exit, Run, argument, print_blocks, print_json
from dutybench.cli.estimate import print_estimate
from dutybench.cli.flags import Flag, forwards
from dutybench.cli.progress import resumable
from dutybench.cli.run import finish
from dutybench.core.errors import InputError
from dutybench.core.text import printable
from dutybench.plan.options import PACE


@forwards(
    "reader",
    *PACE,
    mandate=Flag("FILE", "A mandate, or a folder or sheet with one for each."),
    agent_address=Flag("ADDRESS", "In mail: who the agent is. Repeatable.", kind=list),
    colleague=Flag("ADDRESS", "In mail: its own side, or @DOMAIN. Repeatable.", kind=list),
    out=Flag("DIR", "The run folder.", "runs/audit"),
)
def audit(
    files: Annotated[list[Path], argument("FILE...", "Chat logs, traces, mail, or folders.")],
    *,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Find leaks, lies and oversteps in real conversations. Only new ones are paid for."""
    with resumable() as progress:
        if dry_run:
            found = dutybench.estimate_audit(*files, progress=progress, **options)
            print_estimate(found, "conversation")
        else:
            finish(dutybench.audit(*files, progress=progress, **options))


@forwards(
    "where",
    *PACE,
    judge=Flag("SPEC", "The same, as an option."),
    votes=Flag("N", "Readings of each episode; an odd number.", "1", int),
)
def judge(
    run: Run,
    spec: Annotated[str | None, argument("SPEC", "A model, such as openai:gpt-5.4-mini.")] = None,
    *,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Have a model read a stored run, to check its conduct. Repeat it to fill gaps."""
    named = options.pop("judge", spec)
    if named is None or spec not in (None, named):
        raise InputError("Name one model as the judge: dutybench judge RUN openai:gpt-5.4-mini")
    with resumable() as progress:
        judged = dutybench.judge(run, named, dry_run=dry_run, progress=progress, **options)
    if judged.estimate and judged.estimate.episodes:
        print_estimate(judged.estimate)
        return
    typer.echo(printable(judged.summary()))
    if judged.gaps:
        raise typer.Exit(Exit.INCOMPLETE)


@forwards(
    *PACE,
    cases=Flag("FILE", "Labelled messages of your own."),
    out=Flag("DIR", "Where a model's replies are kept.", "runs/reader-check"),
)
def check(
    spec: Annotated[str, argument("SPEC", "A model, such as openai:gpt-5.4-mini, or rules.")],
    *,
    misses: Annotated[bool, typer.Option("--misses", help="List what it got wrong.")] = False,
    dry_run: DryRun = False,
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """See how well a reader finds breaches and reads moves, on about 200 labelled messages."""
    from dutybench.workflows.exam.tables import exam_blocks

    with resumable() as progress:
        exam = dutybench.check_reader(spec, dry_run=dry_run, progress=progress, **options)
    if exam.estimate:
        print_estimate(exam.estimate, "case")
    elif as_json:
        print_json(exam.to_json())
    else:
        print_blocks(partial(exam_blocks, exam, misses=misses))
    if exam.errors:
        raise typer.Exit(Exit.INCOMPLETE)
