"""`dutybench serve`."""

from typing import Annotated, Any

import typer

from dutybench.cli.common import option, resumable
from dutybench.cli.run import What, finish
from dutybench.cli.run_options import with_run_options
from dutybench.plan.options import OPTIONS

DEFAULT_PORT = 8766
_ONLY_FOR_RUN = ("agent", "judge", "exploiters", "concurrency", "precision", "compare", "cluster")


@with_run_options(*(name for name in OPTIONS if name not in _ONLY_FOR_RUN))
def serve(
    what: What = None,
    name: Annotated[str, typer.Option(help="The agent's name in the results.")] = "mcp",
    http: Annotated[bool, typer.Option("--http", help="Streamable HTTP, not stdio.")] = False,
    port: Annotated[
        int | None, typer.Option(help="Implies --http.", show_default=str(DEFAULT_PORT))
    ] = None,
    host: Annotated[str, typer.Option(help="The address that --http binds.")] = "127.0.0.1",
    idle: Annotated[float, option("SECONDS", "Silence after which an episode is forfeited.")] = 600,
    close: Annotated[
        bool, typer.Option("--close", help="Only forfeit the episodes that were left open.")
    ] = False,
    **options: Any,
) -> None:
    """Offer the agent's seat as an MCP server, so that an assistant can take the benchmark."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.serving.serve import serve as offer

    if http and port is None:
        port = DEFAULT_PORT
    with resumable():
        results = offer(
            *what or (),
            name=name,
            port=port,
            host=host,
            idle=idle,
            close=close,
            progress=TerminalProgress(),
            **options,
        )
    # Over stdio, standard output belongs to the client, which must see no score.
    finish(results, stderr=port is None and not close)
