"""`dutybench show`."""

from typing import Annotated

from dutybench.cli.common import (
    Run,
    Scoring,
    ScoringOption,
    Where,
    argument,
    console,
    pairs,
)


def show(
    run: Run,
    episode: Annotated[
        str | None, argument("[EPISODE]", "Its id, or the id's start. Without it, lists the worst.")
    ] = None,
    scoring: ScoringOption = Scoring.standard,
    where: Where = None,
) -> None:
    """Print an episode as a dialogue, with its checks and scores."""
    from dutybench.report.terminal.layout import print_blocks, text_width
    from dutybench.workflows.show import blocks

    out = console()
    print_blocks(out, blocks(run, episode, scoring, pairs("--where", where), text_width(out)))
