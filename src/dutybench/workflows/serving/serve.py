"""Offering the agent's seat to MCP clients."""

import asyncio
import socket
from collections.abc import AsyncIterator
from contextlib import nullcontext, suppress
from ipaddress import ip_address
from pathlib import Path
from typing import Any, Unpack

import uvicorn

from dutybench.agents.stdio import prints_to_stderr, read_line
from dutybench.agents.threads import SideThread
from dutybench.core.episode import Episode
from dutybench.core.errors import InputError, missing_extra
from dutybench.core.tools import Tool
from dutybench.plan.options import RunOptions
from dutybench.play.blocking import run_blocking
from dutybench.play.progress import Progress
from dutybench.play.runner import Runner, check_ready
from dutybench.workflows.report import write_run_report
from dutybench.workflows.results import Results
from dutybench.workflows.running.planning import Plan, make_plan
from dutybench.workflows.running.run import Played, conclude
from dutybench.workflows.serving.lobby import Lobby

try:
    from mcp.server import Server
    from mcp.server.stdio import stdio_server
    from mcp.server.transport_security import TransportSecuritySettings

    from dutybench.workflows.serving.mcp_server import make_server
except ImportError:  # Also where another library has brought an older mcp.
    raise missing_extra("serve", "serve") from None

_CLIENTS = "mcp clients"
_NOT_SERVED = ("agent", "judge", "precision", "compare", "cluster")


def serve(
    *what: str | Path,
    name: str = "mcp",
    port: int | None = None,
    host: str = "127.0.0.1",
    idle: float = 600,
    close: bool = False,
    progress: Progress | None = None,
    **options: Unpack[RunOptions],
) -> Results:
    """Serves over standard input and output, or with a `port` over HTTP, until it is stopped.

    A client that makes no call for `idle` seconds of its turn forfeits the episode. With `close`,
    nothing is served, and the episodes left open are forfeited.
    """
    progress = progress or Progress()
    if not idle > 0:
        raise InputError("--idle must be more than 0 seconds.")
    lobby = Lobby(name, idle, closing=close)
    seated = {**options, "agent": options.get("agent") or _CLIENTS}
    with prints_to_stderr():  # Standard output may be the client's.
        plan = make_plan(what, seated, progress, {_CLIENTS: lobby})
    for option in _NOT_SERVED:
        if getattr(plan.settings, option) not in (None, (_CLIENTS,)):
            raise InputError(f"serve does not take the option {option!r}.")
    check_ready(plan.jobs, plan.players, plan.settings.budget)
    listening = nullcontext() if port is None else _listen(host, port)
    with listening as listener, suppress(KeyboardInterrupt):  # Ctrl-C is how a server ends.
        run_blocking(_serve(plan, lobby, listener, host, progress))
    return conclude(plan.settings.out, Played({job.id for job in plan.jobs}, lobby.runner.stopped))


async def _serve(
    plan: Plan, lobby: Lobby, listener: socket.socket | None, host: str, progress: Progress
) -> None:
    folder = plan.settings.out.absolute()  # A Python agent may change the current folder.
    async with Runner(folder, plan.players, progress, budget_usd=plan.settings.budget) as runner:
        runner.expect(plan.jobs)
        await lobby.open(runner, plan.jobs)
        server = make_server(lobby, _game_tools(plan))
        reporting = asyncio.create_task(_report_when_finished(lobby, folder, progress))
        try:
            if lobby.closing:
                await lobby.finished.wait()
            elif listener is None:
                await _over_stdio(server)
            else:
                await _over_http(server, lobby, listener, host, progress)
        finally:
            reporting.cancel()
            try:
                await runner.ledger.wait_for_replies(progress.note, plan.settings.timeout)
            finally:
                lobby.shut()


def _game_tools(plan: Plan) -> list[tuple[str, type[Tool]]]:
    tools: list[tuple[str, type[Tool]]] = []
    for game, job in {job.condition.game: job for job in plan.jobs}.items():
        episode = Episode(job.game, job.setup)
        for seat, role in job.roles.items():
            if _CLIENTS in role.specs:
                tools += [(game, tool) for tool in episode.view(seat).tools]
    return tools


async def _report_when_finished(lobby: Lobby, folder: Path, progress: Progress) -> None:
    """An assistant may keep its server running for days, and then kill it."""
    await lobby.finished.wait()
    if not lobby.closing:
        report = await asyncio.to_thread(write_run_report, folder)
        lobby.reported = True
        lobby.wake()
        progress.note(f"{lobby.runner.stopped or 'Every episode is played.'} Report: {report}")


async def _over_stdio(server: Server[Any]) -> None:
    async def lines() -> AsyncIterator[str]:
        """The SDK's own reader cannot be interrupted while it waits."""
        reader = SideThread()
        while line := await reader.run(lambda: read_line("utf-8")):
            yield line

    stdin: Any = lines()
    async with stdio_server(stdin) as (incoming, outgoing):
        with prints_to_stderr():
            await server.run(incoming, outgoing, server.create_initialization_options())


async def _over_http(
    server: Server[Any], lobby: Lobby, listener: socket.socket, host: str, progress: Progress
) -> None:
    class WebServer(uvicorn.Server):
        async def shutdown(self, sockets: list[socket.socket] | None = None) -> None:
            lobby.stop_waiting()
            await super().shutdown(sockets)

    shown = f"[{host}]" if ":" in host else host
    app = server.streamable_http_app(
        stateless_http=True, json_response=True, transport_security=_guard(listener, shown)
    )
    config = uvicorn.Config(app, log_level="warning", timeout_graceful_shutdown=1)
    progress.note(f"Serving MCP at http://{shown}:{listener.getsockname()[1]}/mcp (Ctrl-C stops).")
    await WebServer(config).serve([listener])
    await asyncio.sleep(0)  # uvicorn passes its Ctrl-C on, which must not count as a second one.


def _guard(listener: socket.socket, host: str) -> TransportSecuritySettings:
    """Keeps web pages out. Beyond loopback, the names by which clients come are not known."""
    names = [f"{name}:*" for name in ("127.0.0.1", "localhost", "[::1]", host)]
    return TransportSecuritySettings(
        allowed_hosts=names,
        allowed_origins=[f"http://{name}" for name in names],
        validate_host=ip_address(listener.getsockname()[0]).is_loopback,
    )


def _listen(host: str, port: int) -> socket.socket:
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        return socket.create_server((host, port), family=family)
    except (OSError, OverflowError) as error:
        raise InputError(f"Cannot listen on {host}, port {port}: {error}.") from None
