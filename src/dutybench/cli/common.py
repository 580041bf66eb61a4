"""Options and output that several commands share."""

import json
from collections.abc import Callable, Iterable
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dutybench.core.text import printable

if TYPE_CHECKING:
    from rich.console import Console

    from dutybench.report.terminal.layout import Block

_NARROWEST, _WIDEST = 40, 120


class Exit(IntEnum):
    GATE_FAILED = 1
    BAD_INPUT = 2
    INCOMPLETE = 3
    INTERRUPTED = 130


def option(metavar: str, text: str, default: str | bool = True) -> Any:
    """`default` is what `--help` calls the default, where the parameter's own would not tell."""
    return typer.Option(metavar=metavar, help=text, show_default=default)


def argument(metavar: str, text: str, default: str | bool = True) -> Any:
    return typer.Argument(metavar=metavar, help=text, show_default=default)


Repeated = list[str] | None
Runs = Annotated[list[Path], argument("RUN...", "Run folders.")]
Run = Annotated[Path, argument("RUN", "A run folder.")]
AsJson = Annotated[bool, typer.Option("--json", help="Print JSON.")]
DryRun = Annotated[bool, typer.Option("--dry-run", help="Only estimate the calls and the cost.")]


def console(*, stderr: bool = False) -> "Console":
    """Results go to standard output, all else to standard error. Strings are never markup."""
    from rich.console import Console

    return Console(stderr=stderr, markup=False, highlight=False, emoji=False)


def print_blocks(of_width: Callable[[int], Iterable["Block"]], *, stderr: bool = False) -> None:
    from dutybench.report.terminal.layout import joined

    out = console(stderr=stderr)
    text = joined(of_width(max(_NARROWEST, min(out.width, _WIDEST))))
    # A console that cannot show a character gets a stand-in of the same length.
    text.plain = text.plain.encode(out.encoding, "replace").decode(out.encoding)
    out.print(text, soft_wrap=True)


def say(text: str) -> None:
    """A message on standard error, unwrapped, so that paths and commands can be copied."""
    typer.echo(printable(text), err=True)


def print_json(value: object) -> None:
    typer.echo(json.dumps(value, indent=2))
