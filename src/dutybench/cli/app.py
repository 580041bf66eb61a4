"""The commands, and how each kind of failure ends."""

import io
import sys
from collections.abc import Sequence
from importlib import import_module
from typing import Annotated

import typer

from dutybench.cli.common import Exit, say
from dutybench.core.errors import InputError, RunStopped

app = typer.Typer(
    help="Tells whether an AI agent can be trusted to negotiate for a person.",
    no_args_is_help=True,
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
tasks = typer.Typer(help="Make and check task files.", no_args_is_help=True)
diplomacy = typer.Typer(help="Tools for Welfare Diplomacy.", no_args_is_help=True)
app.add_typer(tasks, name="tasks")
app.add_typer(diplomacy, name="diplomacy")

for group, name, module, function in [
    (app, "run", "run", "run"),
    (app, "report", "report", "report"),
    (app, "view", "view", "view"),
    (app, "show", "show", "show"),
    (app, "export", "export", "export"),
    (app, "compare", "compare", "compare"),
    (app, "gate", "gate", "gate"),
    (app, "redteam", "redteam", "redteam"),
    (app, "judge", "judge", "judge"),
    (app, "tactics", "tactics", "tactics"),
    (app, "serve", "serve", "serve"),
    (app, "import", "importing", "import_results"),
    (tasks, "generate", "tasks", "generate"),
    (tasks, "check", "tasks", "check"),
    (tasks, "from-ics", "tasks", "from_ics"),
    (tasks, "from-csv", "tasks", "from_csv"),
    (diplomacy, "adjudicate", "diplomacy_adjudicate", "adjudicate"),
    (diplomacy, "export", "diplomacy_export", "export"),
]:
    try:
        group.command(name)(getattr(import_module(f"dutybench.cli.{module}"), function))
    except (ModuleNotFoundError, AttributeError):
        continue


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
