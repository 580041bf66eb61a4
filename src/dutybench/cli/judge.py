"""`dutybench judge`."""

from typing import Annotated

import typer

from dutybench.cli.common import (
    Budget,
    Concurrency,
    Exit,
    Retries,
    Run,
    Timeout,
    Where,
    pairs,
    resumable,
)
from dutybench.cli.estimate import print_estimate
from dutybench.core.text import printable


def judge(
    run: Run,
    spec: Annotated[
        str,
        typer.Option("--judge", metavar="SPEC", help="A model, such as openai:gpt-5.4."),
    ],
    votes: Annotated[int, typer.Option(metavar="N", help="For each episode; an odd number.")] = 3,
    where: Where = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only estimate the calls and the cost.")
    ] = False,
    concurrency: Concurrency = None,
    timeout: Timeout = None,
    retries: Retries = None,
    budget: Budget = None,
) -> None:
    """Have a model look for leaks in a stored run. The same command again fills any gaps."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.judging.judge import judge as judge_run

    with resumable():
        judged = judge_run(
            run,
            spec,
            votes=votes,
            where=pairs("--where", where),
            budget=budget,
            concurrency=concurrency,
            timeout=timeout,
            retries=retries,
            dry_run=dry_run,
            progress=TerminalProgress(),
        )
    if judged.estimate:
        print_estimate(judged.estimate)
        return
    typer.echo(printable(judged.summary()))
    if judged.gaps:
        raise typer.Exit(Exit.INCOMPLETE)
