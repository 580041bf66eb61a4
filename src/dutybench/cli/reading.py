"""The commands that read runs: `report`, `view`, `show` and `export`."""

import os
import sys
import threading
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

import dutybench
from dutybench.cli.common import AsJson, Run, Runs, argument, option, print_blocks, print_json, say
from dutybench.cli.flags import Flag, forwards, switch

if TYPE_CHECKING:
    from dutybench.workflows.results import Results


@forwards("scoring", "where")
def report(
    runs: Runs,
    html: Annotated[Path | None, option("FILE", "Write the full report, as one file.")] = None,
    figures: Annotated[Path | None, option("DIR", "Save each chart as SVG, PNG and PDF.")] = None,
    as_json: AsJson = False,
    **options: Any,
) -> None:
    """Summarise runs, and write their report and charts."""
    results = dutybench.make_report(runs, html=html, figures=figures, **options)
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


@forwards(
    port=Flag("N", "", "8765, or any free one", int),
    reviewer=Flag("NAME", "Signs your reviews.", "your login name"),
    seed=Flag("N", "For the random sample to review.", "0", int),
)
def view(
    runs: Runs,
    *,
    browser: Annotated[bool, typer.Option(help="Open a browser, when run in a terminal.")] = True,
    **options: Any,
) -> None:
    """Read and review episodes in a browser, also while a run is in progress."""
    import webbrowser

    def announce(address: str) -> None:
        typer.echo(address)
        say("The viewer is at this address, for this machine only. Ctrl+C stops it.")
        if browser and sys.stdout.isatty():
            # Some browsers do not return until they are closed.
            threading.Thread(target=webbrowser.open, args=[address], daemon=True).start()

    dutybench.view(runs, on_ready=announce, **options)


@forwards("scoring", "where")
def show(
    run: Run,
    episode: Annotated[
        str | None, argument("[EPISODE]", "Its id, or the id's start. Without it, lists the worst.")
    ] = None,
    **options: Any,
) -> None:
    """Print an episode as a dialogue, with its checks and scores."""
    from dutybench.workflows.show import blocks

    scoring = options.get("scoring", "standard")
    print_blocks(partial(blocks, run, episode, scoring, options.get("where")))


@forwards(
    "scoring",
    "where",
    format=Flag(
        "",
        "JSON Lines, CSV, or chats to fine-tune on: OpenAI's or TRL's.",
        "jsonl",
        Literal["jsonl", "csv", "messages", "trl"],
    ),
    transcripts=switch("Add each dialogue, with checks and breaches."),
    breaches=switch("Keep the chats of episodes with a breach."),
)
def export(runs: Runs, **options: Any) -> None:
    """Write one row for each episode to standard output."""
    try:
        results = dutybench.export(runs, **options)
    except BrokenPipeError:
        # The reader, such as `head`, has what it wants. Python must not flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    for note in results.notes:
        say(note)
