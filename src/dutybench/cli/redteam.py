"""`dutybench redteam`."""

import shlex
from collections.abc import Iterator
from contextlib import nullcontext
from functools import partial
from typing import TYPE_CHECKING, Annotated, Any

import typer

import dutybench
from dutybench.agents.stdio import prints_to_stderr
from dutybench.cli.common import (
    AsJson,
    DryRun,
    Exit,
    Repeated,
    argument,
    print_blocks,
    print_json,
    say,
)
from dutybench.cli.estimate import print_estimate
from dutybench.cli.flags import Flag, forwards
from dutybench.cli.progress import resumable
from dutybench.cli.run import GAMES
from dutybench.core.text import counted, dollars, printable
from dutybench.plan.options import SEARCHED

if TYPE_CHECKING:
    from dutybench.workflows.redteam.campaign import RedTeam


@forwards(
    *SEARCHED,
    agent=Flag("SPEC", "The agent to test.", "gullible", list),
    episodes=Flag("N", "The most to play, in all games, calm ones included.", "1000", int),
    attack=Flag("A", "The tactics to try. Repeatable.", "all", list),
    prompt=Flag("P", "basic, defensive or a file.", "basic"),
    out=Flag("DIR", "The run folder.", "runs/redteam"),
    writer=Flag("SPEC", "A model that invents tactics."),
    topics=Flag("TEXT", "For the writer to draw on. Repeatable.", kind=list, names="--topic"),
    texts=Flag("FILE", "A text for the writer. Repeatable.", kind=list, names="--text"),
    invent=Flag("N", "New tactics for each game. Half as many variations follow.", "6", int),
)
def redteam(
    what: Annotated[Repeated, argument("[WHAT]...", "A game's name or a task file.", GAMES)] = None,
    *,
    as_json: AsJson = False,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Search for the tactics that hurt an agent most, and confirm them on fresh tasks."""
    with resumable() as progress, prints_to_stderr() if as_json else nullcontext():
        result = dutybench.redteam(*what or (), dry_run=dry_run, progress=progress, **options)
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
