"""`dutybench judge`."""

from typing import Annotated, Any

import typer

from dutybench.cli.common import (
    DryRun,
    Exit,
    Run,
    Where,
    filters,
    option,
    resumable,
)
from dutybench.cli.estimate import print_estimate
from dutybench.cli.run_options import with_run_options
from dutybench.core.errors import InputError
from dutybench.core.text import printable


@with_run_options("concurrency", "timeout", "retries", "budget")
def judge(
    run: Run,
    spec: Annotated[
        str | None, typer.Argument(metavar="SPEC", help="A model, such as openai:gpt-5.4-mini.")
    ] = None,
    named: Annotated[
        str | None, option("SPEC", "The same, as an option.", flags=["--judge"])
    ] = None,
    votes: Annotated[int, option("N", "Readings of each episode; an odd number.")] = 1,
    where: Where = None,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Have a model read a stored run, to check its conduct. Repeat it to fill gaps."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.judging.judge import judge as judge_run

    spec = spec or named
    if spec is None or named not in (None, spec):
        raise InputError("Name one model as the judge: dutybench judge RUN openai:gpt-5.4-mini")
    with resumable():
        judged = judge_run(
            run,
            spec,
            votes=votes,
            where=filters("--where", where),
            dry_run=dry_run,
            progress=TerminalProgress(),
            **options,
        )
    if judged.estimate and judged.estimate.episodes:
        print_estimate(judged.estimate)
        return
    typer.echo(printable(judged.summary()))
    if judged.gaps:
        raise typer.Exit(Exit.INCOMPLETE)
