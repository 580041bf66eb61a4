"""Paid work in a terminal: the progress bar, with live spend, and stopping it."""

import signal
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

import typer

from dutybench.cli.common import Exit, console, say
from dutybench.core.text import dollars, printable
from dutybench.play.progress import Progress

if TYPE_CHECKING:
    from rich import progress as bars

_LOG_EVERY_SECONDS = 30


class TerminalProgress(Progress):
    """Where standard error is a file, as in CI, it writes a line now and then instead."""

    def __init__(self) -> None:
        super().__init__()
        self._console = console(stderr=True)
        self._bar: bars.Progress | None = None
        self._logged_at = time.monotonic()
        self._line = ""

    def say(self, text: str) -> None:
        if self._bar:
            self._console.print(printable(text), soft_wrap=True)
        else:
            say(text)

    def update(self, done: int, total: int, errors: int, spent_usd: float) -> None:
        spend = f"{dollars(spent_usd)} spent" if spent_usd else ""
        state = ", ".join(filter(None, (spend, f"{errors:,} in error" if errors else "")))
        if not self._console.is_terminal:
            self._line = f"{done:,}/{total:,} episodes{', ' if state else ''}{state}"
            if time.monotonic() - self._logged_at > _LOG_EVERY_SECONDS:
                self.close()
            return
        if self._bar is None:
            from rich import progress as bars

            self._bar = bars.Progress(
                bars.BarColumn(bar_width=24),
                bars.MofNCompleteColumn(),
                bars.TimeRemainingColumn(elapsed_when_finished=True),
                bars.TextColumn("{task.description}", markup=False),
                console=self._console,
                redirect_stdout=False,
            )
            self._bar.add_task(state, total=total, completed=done)
            self._bar.start()
        self._bar.update(self._bar.task_ids[0], completed=done, total=total, description=state)

    def close(self) -> None:
        if self._bar:
            self._bar.stop()
        elif self._line:
            say(self._line)
        self._bar, self._line, self._logged_at = None, "", time.monotonic()


@contextmanager
def resumable() -> Iterator[Progress]:
    """Around paid work: Ctrl-C and a polite kill both stop it cleanly, and say how to go on."""
    in_main = threading.current_thread() is threading.main_thread()
    # A job started in the background of a script inherits SIGINT ignored.
    handlers = {
        signal.SIGINT: signal.default_int_handler,
        signal.SIGTERM: lambda *_: signal.raise_signal(signal.SIGINT),
    }
    before = {kind: signal.signal(kind, new) for kind, new in handlers.items() if in_main}
    try:
        yield TerminalProgress()
    except KeyboardInterrupt:
        say("Stopped. Every model reply so far is stored: run the same command again to continue.")
        raise typer.Exit(Exit.INTERRUPTED) from None
    finally:
        for kind, handler in before.items():
            signal.signal(kind, handler)
