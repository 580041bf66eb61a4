"""`dutybench diplomacy adjudicate` and `export`."""

import json
from pathlib import Path
from typing import Annotated

import typer

import dutybench
from dutybench.cli.common import Run, argument


def adjudicate(
    file: Annotated[Path, typer.Argument(help="Cases as JSON Lines, plain or gzipped.")],
) -> None:
    """Play each case's orders, and print a JSON line with the position after each step.

    An illegal order has no effect. Its reason goes to standard error.
    """
    for case in dutybench.adjudicate(file):
        typer.echo(json.dumps(case.to_dict()))
        for number, step in enumerate(case.steps, start=1):
            for power, text, reason in step.rejected:
                place = f"Case {case.id!r}, step {number}, {power}"
                typer.echo(f"{place}: ignored {text[:80]!r}. {reason}", err=True)


def export(
    run: Run, episode: Annotated[str, argument("EPISODE", "An episode's id, or the start of it.")]
) -> None:
    """Print a game as the saved-game JSON of the `diplomacy` package."""
    typer.echo(json.dumps(dutybench.saved_game(run, episode)))
