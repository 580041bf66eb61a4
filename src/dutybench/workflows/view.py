"""Serves the viewer on this machine."""

import getpass
import os
import socket
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial

import uvicorn

from dutybench.core.errors import InputError
from dutybench.core.values import well_formed
from dutybench.play.blocking import run_blocking
from dutybench.report.viewer.app import build_app
from dutybench.workflows.report import report_html
from dutybench.workflows.results import Runs, opened

HOST = "127.0.0.1"
DEFAULT_PORT = 8765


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
    with opened(runs) as stores, _listen(port) as listener:
        write_report = partial(report_html, [store.folder for store in stores])
        app = build_app(stores, name, write_report, seed)
        config = uvicorn.Config(
            app, log_level="error", lifespan="off", ws="none", proxy_headers=False
        )
        yield uvicorn.Server(config), listener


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
