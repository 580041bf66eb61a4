"""`dutybench compare`."""

from pathlib import Path
from typing import Annotated

from dutybench.cli.common import (
    AsJson,
    Repeated,
    Scoring,
    ScoringOption,
    Where,
    argument,
    console,
    option,
    pairs,
    print_json,
)


def compare(
    run_a: Annotated[Path, argument("RUN_A", "A run folder.")],
    run_b: Annotated[Path | None, argument("[RUN_B]", "Another. Without it, RUN_A again.")] = None,
    a: Annotated[
        Repeated, option("COLUMN=VALUE", "Side A's episodes. Repeatable.", flags=["--a"])
    ] = None,
    b: Annotated[
        Repeated, option("COLUMN=VALUE", "Side B's episodes. Repeatable.", flags=["--b"])
    ] = None,
    metric: Annotated[Repeated, option("METRIC", "Repeatable.", "the headline metrics")] = None,
    scoring: ScoringOption = Scoring.standard,
    where: Where = None,
    as_json: AsJson = False,
) -> None:
    """Tell whether B is better than A, on the same tasks."""
    from dutybench.report.terminal.comparison import comparison_blocks
    from dutybench.report.terminal.layout import print_blocks, text_width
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
        print_json(found.to_json())
    else:
        out = console()
        print_blocks(out, comparison_blocks(found.pairs, found.notes, found.runs, text_width(out)))
