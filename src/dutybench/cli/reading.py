"""The commands that read runs: `report`, `view`, `show` and `export`."""

import os
import sys
import threading
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Literal

import typer

from dutybench.cli.common import (
    AsJson,
    Run,
    Runs,
    Scoring,
    Where,
    argument,
    filters,
    option,
    print_blocks,
    print_json,
    say,
)

if TYPE_CHECKING:
    from dutybench.workflows.results import Results


def report(
    runs: Runs,
    html: Annotated[Path | None, option("FILE", "Write the full report, as one file.")] = None,
    figures: Annotated[Path | None, option("DIR", "Save each chart as SVG, PNG and PDF.")] = None,
    as_json: AsJson = False,
    scoring: Scoring = "standard",
    where: Where = None,
) -> None:
    """Summarise runs, and write their report and charts."""
    from dutybench.workflows.report import make_report

    chosen = filters("--where", where)
    results = make_report(runs, html=html, figures=figures, scoring=scoring, where=chosen)
    if as_json:
        print_json(results.to_json())
    else:
        print_view(results, whole=True)
    for note in results.notes:
        say(note)
    if figures is not None:
        say(f"Figures: {figures}")
    if html is not None:
        say(f"Report: {html}")
    elif not as_json and figures is None:
        say("For charts and transcripts, add --html report.html.")


def print_view(results: "Results", *, whole: bool = False, stderr: bool = False) -> None:
    from dutybench.report.terminal.summary import view_blocks

    assert results.view is not None
    print_blocks(partial(view_blocks, results.view, results.runs, whole=whole), stderr=stderr)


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
    import webbrowser

    from dutybench.workflows.view import view as serve

    def announce(address: str) -> None:
        typer.echo(address)
        say("The viewer is at this address, for this machine only. Ctrl+C stops it.")
        if browser and sys.stdout.isatty():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    serve(runs, port=port, reviewer=reviewer, seed=seed, on_ready=announce)


def show(
    run: Run,
    episode: Annotated[
        str | None, argument("[EPISODE]", "Its id, or the id's start. Without it, lists the worst.")
    ] = None,
    scoring: Scoring = "standard",
    where: Where = None,
) -> None:
    """Print an episode as a dialogue, with its checks and scores."""
    from dutybench.workflows.show import blocks

    print_blocks(partial(blocks, run, episode, scoring, filters("--where", where)))


def export(
    runs: Runs,
    format: Annotated[
        Literal["jsonl", "csv", "messages", "trl"],
        typer.Option(help="JSON Lines, CSV, or chats to fine-tune on: OpenAI's or TRL's."),
    ] = "jsonl",
    transcripts: Annotated[
        bool, typer.Option("--transcripts", help="Add each dialogue, with checks and breaches.")
    ] = False,
    breaches: Annotated[
        bool, typer.Option("--breaches", help="Keep the chats of episodes with a breach.")
    ] = False,
    scoring: Scoring = "standard",
    where: Where = None,
) -> None:
    """Write one row for each episode to standard output."""
    from dutybench.workflows.export import export as write

    chosen = filters("--where", where)
    try:
        results = write(
            runs,
            format=format,
            transcripts=transcripts,
            breaches=breaches,
            scoring=scoring,
            where=chosen,
        )
    except BrokenPipeError:
        # The reader, such as `head`, has what it wants. Python must not flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    for note in results.notes:
        say(note)
