"""`dutybench serve`."""

from typing import Annotated

import typer

from dutybench.cli import run as shared
from dutybench.cli.common import Budget, Retries, Timeout, pairs, resumable

DEFAULT_PORT = 8766


def serve(
    what: shared.What = None,
    name: Annotated[str, typer.Option(help="The agent's name in the results.")] = "mcp",
    http: Annotated[bool, typer.Option("--http", help="Streamable HTTP, not stdio.")] = False,
    port: Annotated[
        int | None, typer.Option(help="Implies --http.", show_default=str(DEFAULT_PORT))
    ] = None,
    host: Annotated[str, typer.Option(help="The address that --http binds.")] = "127.0.0.1",
    idle: Annotated[
        float, typer.Option(metavar="SECONDS", help="Silence after which an episode is forfeited.")
    ] = 600,
    close: Annotated[
        bool, typer.Option("--close", help="Only forfeit the episodes that were left open.")
    ] = False,
    counterparty: shared.Counterparty = None,
    prompt: shared.Prompt = None,
    attack: shared.Attack = None,
    limit: shared.Limit = None,
    repeats: shared.Repeats = None,
    seed: shared.Seed = None,
    out: shared.OutOrDefault = None,
    rounds: shared.Rounds = None,
    years: shared.Years = None,
    message_rounds: shared.MessageRounds = None,
    seat: shared.Seats = None,
    option: shared.GameOptions = None,
    timeout: Timeout = None,
    retries: Retries = None,
    budget: Budget = None,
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
            counterparty=counterparty,
            prompt=prompt,
            attack=attack,
            limit=limit,
            repeats=repeats,
            seed=seed,
            out=out,
            rounds=rounds,
            years=years,
            message_rounds=message_rounds,
            seat=pairs("--seat", seat),
            options=pairs("--option", option),
            timeout=timeout,
            retries=retries,
            budget=budget,
        )
    # Over stdio, standard output belongs to the client, which must see no score.
    shared.finish(results, stderr=port is None and not close)
