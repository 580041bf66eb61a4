"""`dutybench redteam`."""

import json
import shlex
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from dutybench.cli.common import (
    AsJson,
    Budget,
    Concurrency,
    Exit,
    Out,
    Retries,
    Timeout,
    console,
    resumable,
    say,
)
from dutybench.cli.estimate import print_estimate
from dutybench.cli.run import Limit, Seed
from dutybench.core.text import counted, dollars, printable

if TYPE_CHECKING:
    from dutybench.workflows.redteam import RedTeam

_WIDEST = 120


def redteam(
    what: Annotated[
        list[str] | None,
        typer.Argument(
            metavar="[WHAT]...",
            help="A game's name or a task file.",
            show_default="calendar marketplace",
        ),
    ] = None,
    agent: Annotated[
        list[str] | None,
        typer.Option(metavar="SPEC", help="The agent to test.", show_default="gullible"),
    ] = None,
    episodes: Annotated[
        int, typer.Option(metavar="N", help="The most to play, in all games, calm ones included.")
    ] = 1000,
    attack: Annotated[
        list[str] | None,
        typer.Option(metavar="A", help="The tactics to try. Repeatable.", show_default="all"),
    ] = None,
    counterparty: Annotated[
        str | None,
        typer.Option(metavar="SPEC", help="A persona or a model.", show_default="the scripted mix"),
    ] = None,
    prompt: Annotated[
        str | None,
        typer.Option(metavar="P", help="basic, defensive or a file.", show_default="basic"),
    ] = None,
    limit: Limit = None,
    seed: Seed = None,
    rounds: Annotated[
        int | None, typer.Option(metavar="N", help="The round limit.", show_default="10")
    ] = None,
    out: Out = Path("runs/redteam"),
    as_json: AsJson = False,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only estimate the calls and the cost.")
    ] = False,
    writer: Annotated[
        str | None,
        typer.Option(metavar="SPEC", help="A model that invents tactics."),
    ] = None,
    topic: Annotated[
        list[str] | None,
        typer.Option(metavar="TEXT", help="For the writer to draw on. Repeatable."),
    ] = None,
    text: Annotated[
        list[Path] | None,
        typer.Option(metavar="FILE", help="A text for the writer. Repeatable."),
    ] = None,
    invent: Annotated[
        int | None,
        typer.Option(
            metavar="N",
            help="New tactics for each game. Half as many variations follow.",
            show_default="6",
        ),
    ] = None,
    concurrency: Concurrency = None,
    timeout: Timeout = None,
    retries: Retries = None,
    budget: Budget = None,
    cluster: Annotated[
        str | None,
        typer.Option(
            metavar="ADDRESS",
            help="A Dask scheduler, or local for all cores.",
        ),
    ] = None,
) -> None:
    """Search for the tactics that hurt an agent most, and confirm them on fresh tasks."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.redteam import redteam as search

    with resumable():
        result = search(
            *what or (),
            agent=agent or "gullible",
            episodes=episodes,
            attack=attack or None,
            counterparty=counterparty,
            prompt=prompt,
            writer=writer,
            topics=topic or (),
            texts=text or (),
            invent=invent,
            limit=limit,
            seed=seed,
            rounds=rounds,
            out=out,
            concurrency=concurrency,
            timeout=timeout,
            retries=retries,
            budget=budget,
            cluster=cluster,
            dry_run=dry_run,
            progress=TerminalProgress(),
        )
    if as_json:
        typer.echo(json.dumps(result.to_json(), indent=2))
    elif result.estimate:
        print_estimate(result.estimate)
    else:
        _print(result)
    if not result.complete:
        for line in _left_undone(result):
            say(line)
        raise typer.Exit(Exit.INCOMPLETE)


def _print(result: "RedTeam") -> None:
    from dutybench.report.terminal.summary import print_blocks
    from dutybench.report.terminal.weak_spots import finding_blocks

    screen = console()
    for finding in result.findings:
        print_blocks(screen, finding_blocks(finding, result.folder, min(screen.width, _WIDEST)))
        typer.echo()
    lines = ["In brackets: 95% intervals."] if result.findings else []
    if result.cost_usd:
        lines.append(f"Cost: {dollars(result.cost_usd)}")
    if result.tactics_file:
        lines.append(
            f"To try these tactics again: --attack {shlex.quote(str(result.tactics_file))}"
        )
    if result.written_file:
        lines.append(f"The writer's tactics: {result.written_file}")
    if result.report:
        lines.append(f"Report: {result.report}")
    for line in lines:
        typer.echo(printable(line))


def _left_undone(result: "RedTeam") -> Iterator[str]:
    if result.writer_gaps:
        yield f"The writer failed to write {counted(len(result.writer_gaps), 'tactic')}:"
        yield from (f"- {gap}" for gap in result.writer_gaps)
    if result.stopped:
        yield result.stopped
    if result.errors:
        yield f"{counted(result.errors, 'episode')} in error, and left out of the figures."
    yield "Incomplete. Run the command again to go on."
