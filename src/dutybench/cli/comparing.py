"""The commands that hold one result against another: `compare` and `gate`."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dutybench.cli.common import (
    AsJson,
    Exit,
    Repeated,
    Run,
    Scoring,
    Where,
    argument,
    filters,
    option,
    print_blocks,
    print_json,
)
from dutybench.core.errors import InputError

if TYPE_CHECKING:
    from dutybench.workflows.decision import Decision

Minimum = Annotated[
    Repeated, option("METRIC=X", "The least mean that passes. Repeatable.", flags=["--min"])
]
Maximum = Annotated[
    Repeated, option("METRIC=X", "The highest that passes. Repeatable.", flags=["--max"])
]
Baseline = Annotated[Path | None, option("RUN", "A run on the same tasks to keep up with.")]
Margin = Annotated[float | None, option("X", "How far behind the baseline passes.", "0.015")]
KeptUp = Annotated[
    Repeated,
    option("METRIC", "What must keep up with the baseline. Repeatable.", "the primary metric"),
]
Junit = Annotated[Path | None, option("FILE", "Write the gate's checks as JUnit XML.")]
Markdown = Annotated[
    Path | None, option("FILE", "Write the gate's summary as Markdown.", "$GITHUB_STEP_SUMMARY")
]
TrustRules = Annotated[
    bool, typer.Option("--trust-rules", help="Let conduct pass that no model has checked.")
]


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
    scoring: Scoring = "standard",
    where: Where = None,
    as_json: AsJson = False,
) -> None:
    """Tell whether B is better than A, on the same tasks."""
    from dutybench.report.terminal.comparison import comparison_blocks
    from dutybench.workflows.compare import compare as side_by_side

    found = side_by_side(
        run_a,
        run_b,
        a=filters("--a", a),
        b=filters("--b", b),
        metrics=metric or (),
        scoring=scoring,
        where=filters("--where", where),
    )
    if as_json:
        print_json(found.to_json())
    else:
        print_blocks(partial(comparison_blocks, found.pairs, found.notes, found.runs))


def gate(
    run: Run,
    minimum: Minimum = None,
    maximum: Maximum = None,
    baseline: Baseline = None,
    margin: Margin = None,
    metric: KeptUp = None,
    junit: Junit = None,
    markdown: Markdown = None,
    scoring: Scoring = "standard",
    where: Where = None,
    trust_rules: TrustRules = False,
    exact: Annotated[
        bool, typer.Option("--exact", help="Take the observed figure, for a fixed set of cases.")
    ] = False,
    as_json: AsJson = False,
) -> None:
    """Check a run for CI: exit 0 on a pass, 1 on a failure, 3 without enough evidence."""
    from dutybench.workflows.gate import gate as decide

    decision = decide(
        run,
        minimum=limits_of("--min", minimum),
        maximum=limits_of("--max", maximum),
        baseline=baseline,
        margin=margin,
        metrics=metric or (),
        scoring=scoring,
        where=filters("--where", where),
        trust_rules=trust_rules,
        exact=exact,
    )
    announce(decision, junit, markdown, as_json=as_json)


def announce(
    decision: "Decision", junit: Path | None, markdown: Path | None, *, as_json: bool = False
) -> None:
    """Writes and prints a gate's verdict, and exits with its status unless it is a pass."""
    from dutybench.core.files import write_bytes
    from dutybench.report.terminal.gate import gate_blocks

    if junit:
        write_bytes(junit, decision.to_junit().encode())
    if markdown:
        write_bytes(markdown, decision.to_markdown().encode())
    elif step_summary := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(step_summary).open("a", encoding="utf-8") as file:
            file.write(decision.to_markdown())
    if as_json:
        print_json(decision.to_json())
    else:
        print_blocks(partial(gate_blocks, decision.verdict, decision.findings, decision.notes))
    if not decision:
        raise typer.Exit(Exit.GATE_FAILED if decision.verdict == "fail" else Exit.INCOMPLETE)


def limits_of(option: str, given: list[str] | None) -> dict[str, float]:
    limits = {}
    for metric, text in filters(option, given).items():
        try:
            limits[metric] = float(text[:-1]) / 100 if text.endswith("%") else float(text)
        except ValueError:
            raise InputError(
                f"{option} {metric[:60]}: {text[:40]!r} is not a number, such as 0.5 or 50%."
            ) from None
    return limits
