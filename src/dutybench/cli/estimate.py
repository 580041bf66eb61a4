"""What `--dry-run` prints."""

from typing import TYPE_CHECKING

import typer

from dutybench.cli.common import console
from dutybench.core.text import counted, dollars, printable

if TYPE_CHECKING:
    from dutybench.workflows.costs import Estimate


def print_estimate(estimate: "Estimate", noun: str = "episode") -> None:
    from rich import box
    from rich.table import Column, Table

    typer.echo(
        f"{counted(estimate.episodes, noun)}: {estimate.to_do:,} to do, "
        f"{estimate.done:,} already done."
    )
    if estimate.spent_usd:
        typer.echo(f"Spent on them so far: {_dollars(estimate.spent_usd)}.")
    for agent in estimate.not_counted if estimate.to_do else ():
        typer.echo(f"Not counted: whatever {printable(agent)} spends by itself.")
    if not estimate.models:
        typer.echo("Estimate: 0 model calls, 0 tokens, cost $0.")
        return
    figures = ("Calls", "Input tokens", "Output tokens", "Tokens a reply", "Cost")
    table = Table(
        Column("Model", overflow="fold"),
        *(Column(title, justify="right") for title in figures),
        box=box.SIMPLE_HEAD,
        pad_edge=False,
    )
    for model in estimate.models:
        counts = (model.calls, model.input_tokens, model.output_tokens, model.tokens_a_reply)
        table.add_row(
            printable(model.model), *(f"{n:,.0f}" for n in counts), _dollars(model.cost_usd)
        )
    console().print(table)
    typer.echo(f"Estimated cost: {_dollars(estimate.cost_usd)}. Assumptions:")
    for assumption in estimate.assumptions:
        console().print(f"- {assumption}")


def _dollars(amount: float | None) -> str:
    return "unknown" if amount is None else dollars(amount)
