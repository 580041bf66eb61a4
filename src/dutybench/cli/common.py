"""Options and output that several commands share."""

import json
import signal
import threading
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from enum import IntEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal

import typer

from dutybench.core.filters import filters as filters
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


def option(metavar: str, text: str, default: str | bool = True, flags: Iterable[str] = ()) -> Any:
    """`default` is what `--help` calls the default, where the parameter's own would not tell."""
    return typer.Option(*flags, metavar=metavar, help=text, show_default=default)


def argument(metavar: str, text: str, default: str | bool = True) -> Any:
    return typer.Argument(metavar=metavar, help=text, show_default=default)


Repeated = list[str] | None
Runs = Annotated[list[Path], argument("RUN...", "Run folders.")]
Run = Annotated[Path, argument("RUN", "A run folder.")]
Out = Annotated[Path, option("DIR", "The run folder.")]
Scoring = Annotated[
    Literal["standard", "published"], typer.Option(help="Ours, or the original's with its quirks.")
]
Where = Annotated[
    Repeated, option("COLUMN=VALUE", "Only such episodes. Also != < <= > >=. Repeatable.")
]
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


@contextmanager
def resumable() -> Iterator[None]:
    """Around paid work: Ctrl-C and a polite kill both stop it cleanly, and say how to go on."""
    in_main = threading.current_thread() is threading.main_thread()
    # A job started in the background of a script inherits SIGINT ignored.
    handlers = {
        signal.SIGINT: signal.default_int_handler,
        signal.SIGTERM: lambda *_: signal.raise_signal(signal.SIGINT),
    }
    before = {kind: signal.signal(kind, new) for kind, new in handlers.items() if in_main}
    try:
        yield
    except KeyboardInterrupt:
        say("Stopped. Every model reply so far is stored: run the same command again to continue.")
        raise typer.Exit(Exit.INTERRUPTED) from None
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)
