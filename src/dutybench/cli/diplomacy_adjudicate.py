"""`dutybench diplomacy adjudicate`."""

import json
from pathlib import Path
from typing import Annotated

import typer


def adjudicate(
    file: Annotated[Path, typer.Argument(help="Cases as JSON Lines, plain or gzipped.")],
) -> None:
    """Play each case's orders, and print a JSON line with the position after each step.

    An illegal order has no effect. Its reason goes to standard error.
    """
    from dutybench.workflows.diplomacy.adjudicate import adjudicate as play_cases

    for case in play_cases(file):
        typer.echo(json.dumps(case.to_dict()))
        for number, step in enumerate(case.steps, start=1):
            for power, text, reason in step.rejected:
                place = f"Case {case.id!r}, step {number}, {power}"
                typer.echo(f"{place}: ignored {text[:80]!r}. {reason}", err=True)
