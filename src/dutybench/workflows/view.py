"""Serves the viewer on this machine."""

import getpass
import os
import socket
import sys
import threading
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager, suppress
from functools import partial
from pathlib import Path

import uvicorn

from dutybench.core.errors import InputError
from dutybench.core.values import well_formed
from dutybench.play.blocking import run_blocking
from dutybench.report.viewer.app import Viewer
from dutybench.report.viewer.catalogue import Catalogue
from dutybench.workflows.report import REPORT_NAME, report_html, write_run_report
from dutybench.workflows.results import Runs, opened

HOST = "127.0.0.1"
DEFAULT_PORT = 8765
REPORT_DELAY = 5.0
"""Seconds from a review to the rewriting of its run's report, in which more may come."""


def view(
    runs: Runs,
    *,
    port: int | None = None,
    reviewer: str | None = None,
    seed: int = 0,
    on_ready: Callable[[str], object] | None = None,
) -> None:
    """Serves until interrupted. `on_ready` is given the address, which by default is printed."""
    with open_viewer(runs, port=port, reviewer=reviewer, seed=seed) as (server, listener):
        (on_ready or print)(f"http://{HOST}:{listener.getsockname()[1]}/")
        with suppress(KeyboardInterrupt):
            run_blocking(server.serve([listener]))


@contextmanager
def open_viewer(
    runs: Runs,
    *,
    port: int | None = None,
    reviewer: str | None = None,
    seed: int = 0,
) -> Iterator[tuple[uvicorn.Server, socket.socket]]:
    """A server that has read the runs, and the socket on which it can be run."""
    name = _login_name() if reviewer is None else well_formed(reviewer.strip())
    if not name:
        raise InputError("--reviewer needs a name.")
    with opened(runs) as stores:
        folders = [store.folder for store in stores]
    with (
        _listen(port) as listener,
        closing(Catalogue(folders)) as catalogue,
        closing(_Reports()) as reports,
    ):
        app = Viewer(catalogue, name, partial(report_html, folders), reports.outdate, seed).app()
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", proxy_headers=False
        )
        yield uvicorn.Server(config), listener


class _Reports:
    """Keeps the reports in the runs' folders up to date with their reviews."""

    def __init__(self) -> None:
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._outdated: set[Path] = set()
        self._closing = threading.Event()

    def outdate(self, folder: Path) -> None:
        """Has the run's own report, if it has one, written again."""
        if folder not in self._outdated and (folder / REPORT_NAME).exists():
            self._outdated.add(folder)
            self._thread.submit(self._rewrite, folder)

    def close(self) -> None:
        self._closing.set()
        self._thread.shutdown()

    def _rewrite(self, folder: Path) -> None:
        self._closing.wait(REPORT_DELAY)
        self._outdated.discard(folder)
        try:
            write_run_report(folder)
        except InputError as error:
            sys.stderr.write(f"The review is saved, but the report is out of date. {error}\n")


def _listen(port: int | None) -> socket.socket:
    """Without a port, the usual one keeps addresses the same from day to day, if it is free."""
    if port is not None and not 0 <= port <= 65535:
        raise InputError(f"--port must be from 0 to 65535, not {port}.")
    try:
        listener = socket.create_server((HOST, DEFAULT_PORT if port is None else port))
    except OSError as error:
        if port is None:
            return _listen(0)
        cause = os.strerror(error.errno or 0)
        raise InputError(f"Cannot listen on port {port}: {cause}. Choose another --port.") from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def _login_name() -> str:
    try:
        return getpass.getuser()
    except (KeyError, OSError):  # A container's user may have no name.
        return "reviewer"
