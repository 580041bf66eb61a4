"""`dutybench compare`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from dutybench.cli.common import AsJson, Scoring, ScoringOption, Where, console, pairs


def compare(
    run_a: Annotated[Path, typer.Argument(metavar="RUN_A", help="A run folder.")],
    run_b: Annotated[
        Path | None, typer.Argument(metavar="[RUN_B]", help="Another. Without it, RUN_A again.")
    ] = None,
    a: Annotated[
        list[str] | None,
        typer.Option("--a", metavar="COLUMN=VALUE", help="Side A's episodes. Repeatable."),
    ] = None,
    b: Annotated[
        list[str] | None,
        typer.Option("--b", metavar="COLUMN=VALUE", help="Side B's episodes. Repeatable."),
    ] = None,
    metric: Annotated[
        list[str] | None,
        typer.Option(metavar="METRIC", help="Repeatable.", show_default="the headline metrics"),
    ] = None,
    scoring: ScoringOption = Scoring.standard,
    where: Where = None,
    as_json: AsJson = False,
) -> None:
    """Tell whether B is better than A, on the same tasks."""
    from dutybench.report.terminal.comparison import comparison_blocks
    from dutybench.report.terminal.summary import print_blocks, text_width
    from dutybench.workflows.compare import compare as side_by_side

    found = side_by_side(
        run_a,
        run_b,
        a=pairs("--a", a),
        b=pairs("--b", b),
        metrics=metric or (),
        scoring=scoring,
        where=pairs("--where", where),
    )
    if as_json:
        typer.echo(json.dumps(found.to_json(), indent=2))
    else:
        out = console()
        print_blocks(out, comparison_blocks(found.pairs, found.notes, found.runs, text_width(out)))
