"""The commands that hold one result against another: `compare` and `gate`."""

import os
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

import dutybench
from dutybench.cli.common import AsJson, Exit, Run, argument, option, print_blocks, print_json
from dutybench.cli.flags import LIMITS, Flag, forwards, switch
from dutybench.core.filters import filters

if TYPE_CHECKING:
    from dutybench.workflows.decision import Decision

Junit = Annotated[Path | None, option("FILE", "Write the gate's checks as JUnit XML.")]
Markdown = Annotated[
    Path | None, option("FILE", "Write the gate's summary as Markdown.", "$GITHUB_STEP_SUMMARY")
]


@forwards(
    "scoring",
    "where",
    a=Flag("COLUMN=VALUE", "Side A's episodes. Repeatable.", read=filters),
    b=Flag("COLUMN=VALUE", "Side B's episodes. Repeatable.", read=filters),
    metrics=Flag("METRIC", "Repeatable.", "the headline metrics", list, "--metric"),
)
def compare(
    run_a: Annotated[Path, argument("RUN_A", "A run folder.")],
    run_b: Annotated[Path | None, argument("[RUN_B]", "Another. Without it, RUN_A again.")] = None,
    *,
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """Tell whether B is better than A, on the same tasks."""
    from dutybench.report.terminal.comparison import comparison_blocks

    found = dutybench.compare(run_a, run_b, **options)
    if as_json:
        print_json(found.to_json())
    else:
        print_blocks(partial(comparison_blocks, found.pairs, found.notes, found.runs))


@forwards(
    *LIMITS, "scoring", "where", exact=switch("Take the observed figure, for a fixed set of cases.")
)
def gate(
    run: Run,
    *,
    junit: Junit = None,
    markdown: Markdown = None,
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """Check a run for CI: exit 0 on a pass, 1 on a failure, 3 without enough evidence."""
    announce(dutybench.gate(run, **options), junit, markdown, as_json=as_json)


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
