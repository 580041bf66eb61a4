"""`dutybench view`."""

import sys
from typing import Annotated

import typer

from dutybench.cli.common import Runs, option, say


def view(
    runs: Runs,
    port: Annotated[
        int | None, typer.Option(metavar="N", show_default="8765, or any free one")
    ] = None,
    reviewer: Annotated[
        str | None, option("NAME", "Signs your reviews.", "your login name")
    ] = None,
    seed: Annotated[int, option("N", "For the random sample to review.")] = 0,
    browser: Annotated[bool, typer.Option(help="Open a browser, when run in a terminal.")] = True,
) -> None:
    """Read and review episodes in a browser, also while a run is in progress."""
    import threading
    import webbrowser

    from dutybench.workflows.view import view as serve

    def announce(address: str) -> None:
        typer.echo(address)
        say("The viewer is at this address, for this machine only. Ctrl+C stops it.")
        if browser and sys.stdout.isatty():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(runs, port=port, reviewer=reviewer, seed=seed, on_ready=announce)
