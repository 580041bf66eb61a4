"""`dutybench diplomacy export`."""

import json
from typing import Annotated

import typer

from dutybench.cli.common import Run


def export(
    run: Run,
    episode: Annotated[
        str, typer.Argument(metavar="EPISODE", help="An episode's id, or the start of it.")
    ],
) -> None:
    """Print a game as the saved-game JSON of the `diplomacy` package."""
    from dutybench.workflows.diplomacy.saved_games import saved_game

    typer.echo(json.dumps(saved_game(run, episode)))
