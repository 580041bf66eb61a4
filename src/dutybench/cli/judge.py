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
from dutybench.core.text import printable


@with_run_options("concurrency", "timeout", "retries", "budget")
def judge(
    run: Run,
    spec: Annotated[str, option("SPEC", "A model, such as openai:gpt-5.4.", flags=["--judge"])],
    votes: Annotated[int, option("N", "For each episode; an odd number.")] = 3,
    where: Where = None,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Have a model look for leaks, false statements and abuse in a run. Repeat it to fill gaps."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.judging.judge import judge as judge_run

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
