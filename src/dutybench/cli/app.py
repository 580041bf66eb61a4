"""The commands, and how each kind of failure ends."""

import atexit
import gc
import io
import os
import sys
from collections.abc import Sequence
from typing import Annotated

import typer

from dutybench.cli import (
    comparing,
    conduct,
    diplomacy,
    importing,
    listing,
    reading,
    redteam,
    run,
    tasks,
)
from dutybench.cli.common import Exit, say
from dutybench.core.errors import InputError, RunStopped

app = typer.Typer(
    help="Tells whether an AI agent can be trusted to negotiate for a person.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    rich_markup_mode=None,  # Loading rich would triple the time that --help takes.
    context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 110},
)
app.command()(run.run)
app.command(short_help="Find breaches in real conversations.")(conduct.audit)
app.command()(reading.report)
app.command(short_help="Read and review episodes in a browser.")(reading.view)
app.command()(reading.show)
app.command()(reading.export)
app.command()(comparing.compare)
app.command(short_help="Pass or fail a run, for CI.")(comparing.gate)
app.command(short_help="Find the tactics that hurt an agent most.")(redteam.redteam)
app.command()(conduct.judge)
app.command(short_help="List, check or copy tactics for --attack.")(listing.tactics)
app.command(short_help="List the languages, or check one of your own.")(listing.languages)
app.command(short_help="Offer the agent's seat as an MCP server.")(run.serve)
app.command("import", short_help="Read SocialReasoning-Bench's result files into a run.")(
    importing.import_results
)

_tasks = typer.Typer(help="Make and check task files.", no_args_is_help=True)
for _command in (tasks.generate, tasks.check, tasks.from_ics, tasks.from_csv, tasks.from_audit):
    _tasks.command()(_command)
app.add_typer(_tasks, name="tasks")

_reader = typer.Typer(help="Choose the reader of an agent's words.", no_args_is_help=True)
_reader.command(short_help="Examine a reader on labelled messages.")(conduct.check)
app.add_typer(_reader, name="reader")

_diplomacy = typer.Typer(help="Tools for Welfare Diplomacy.", no_args_is_help=True)
_diplomacy.command(short_help="Resolve the orders in a file of cases.")(diplomacy.adjudicate)
_diplomacy.command(short_help="Print a game as saved-game JSON.")(diplomacy.export)
app.add_typer(_diplomacy, name="diplomacy")


def _print_version(asked: bool) -> None:
    if asked:
        from importlib.metadata import version

        typer.echo(f"dutybench {version('dutybench')}")
        raise typer.Exit


@app.callback()
def _options(
    version: Annotated[
        bool,
        typer.Option(
            "--version", help="Print the version.", callback=_print_version, is_eager=True
        ),
    ] = False,
) -> None:
    pass


def main(arguments: Sequence[str] | None = None) -> None:
    # Loading libraries makes many objects and no garbage, and nothing needs collecting at the end.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_THREAD_TIMEOUT", "4")  # Or NumPy's idle threads spin at first.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A file gets UTF-8; a console that cannot show a character gets a stand-in.
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors="replace")
    try:
        app(arguments, prog_name="dutybench")
    except InputError as error:
        say(f"Error: {error}")
        sys.exit(Exit.BAD_INPUT)
    except RunStopped as reason:
        say(str(reason))
        sys.exit(Exit.INCOMPLETE)
    except OSError as error:
        say(f"Error: {error.filename or 'cannot go on'}: {error.strerror or error}.")
        sys.exit(Exit.BAD_INPUT)
