"""`dutybench redteam`."""

import shlex
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dutybench.agents.stdio import prints_to_stderr
from dutybench.cli.common import (
    AsJson,
    DryRun,
    Exit,
    Out,
    Repeated,
    argument,
    option,
    print_blocks,
    print_json,
    resumable,
    say,
)
from dutybench.cli.estimate import print_estimate
from dutybench.cli.run import GAMES
from dutybench.cli.run_options import with_run_options
from dutybench.core.text import counted, dollars, printable

if TYPE_CHECKING:
    from dutybench.workflows.redteam.campaign import RedTeam


@with_run_options(
    *("counterparty", "rounds", "reader", "limit", "seed", "split"),
    *("concurrency", "timeout", "retries", "budget", "cluster"),
)
def redteam(
    what: Annotated[Repeated, argument("[WHAT]...", "A game's name or a task file.", GAMES)] = None,
    agent: Annotated[Repeated, option("SPEC", "The agent to test.", "gullible")] = None,
    episodes: Annotated[
        int, option("N", "The most to play, in all games, calm ones included.")
    ] = 1000,
    attack: Annotated[Repeated, option("A", "The tactics to try. Repeatable.", "all")] = None,
    prompt: Annotated[str | None, option("P", "basic, defensive or a file.", "basic")] = None,
    out: Out = Path("runs/redteam"),
    as_json: AsJson = False,
    dry_run: DryRun = False,
    writer: Annotated[str | None, option("SPEC", "A model that invents tactics.")] = None,
    topic: Annotated[Repeated, option("TEXT", "For the writer to draw on. Repeatable.")] = None,
    text: Annotated[list[Path] | None, option("FILE", "A text for the writer. Repeatable.")] = None,
    invent: Annotated[
        int | None, option("N", "New tactics for each game. Half as many variations follow.", "6")
    ] = None,
    **options: Any,
) -> None:
    """Search for the tactics that hurt an agent most, and confirm them on fresh tasks."""
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.redteam.campaign import redteam as search

    with resumable(), prints_to_stderr() if as_json else nullcontext():
        result = search(
            *what or (),
            agent=agent,
            episodes=episodes,
            attack=attack,
            prompt=prompt,
            writer=writer,
            topics=topic or (),
            texts=text or (),
            invent=invent,
            out=out,
            dry_run=dry_run,
            progress=TerminalProgress(),
            **options,
        )
    if as_json:
        print_json(result.to_json())
    elif result.estimate:
        print_estimate(result.estimate)
    else:
        _print(result)
    if not result.complete:
        for line in _left_undone(result):
            say(line)
        raise typer.Exit(Exit.INCOMPLETE)


def _print(result: "RedTeam") -> None:
    from dutybench.report.terminal.weak_spots import finding_blocks

    for finding in result.findings:
        print_blocks(partial(finding_blocks, finding, result.folder))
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
