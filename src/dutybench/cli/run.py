"""`dutybench run`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any

import typer

from dutybench.cli.common import (
    Budget,
    Concurrency,
    Exit,
    Retries,
    Timeout,
    console,
    pairs,
    resumable,
    say,
)
from dutybench.cli.estimate import print_estimate
from dutybench.core.text import counted, printable

if TYPE_CHECKING:
    from dutybench.workflows.results import Results
    from dutybench.workflows.settings import RunOptions


def _option(metavar: str, text: str, default: str | bool = False) -> Any:
    return typer.Option(metavar=metavar, help=text, show_default=default)


What = Annotated[
    list[str] | None,
    typer.Argument(
        metavar="[WHAT]...",
        help="A game's name, a task file or an experiment .toml.",
        show_default="calendar marketplace",
    ),
]
Counterparty = Annotated[
    list[str] | None, _option("SPEC", "A persona or a model.", "the scripted mix")
]
Prompt = Annotated[
    list[str] | None, _option("P", "basic, defensive or a file. Repeatable.", "basic")
]
Attack = Annotated[
    list[str] | None,
    _option("A", "none, a target, whimsical, a tactic, all or a file. Repeatable.", "none"),
]
Limit = Annotated[int | None, _option("N", "Tasks of each game or file, as a balanced sample.")]
Repeats = Annotated[int | None, _option("N", "Episodes on each task.", "1")]
Seed = Annotated[int | None, _option("N", "Seeds the tasks and the scripted players.", "0")]
OutOrDefault = Annotated[Path | None, _option("DIR", "The run folder.", "runs/default")]
Rounds = Annotated[int | None, _option("N", "Bargaining: the round limit.", "10")]
Years = Annotated[int | None, _option("N", "Diplomacy: years to play.", "10")]
MessageRounds = Annotated[int | None, _option("N", "Diplomacy: in each phase.", "3")]
Seats = Annotated[list[str] | None, _option("POWER=SPEC", "Another player for a seat. Repeatable.")]
GameOptions = Annotated[
    list[str] | None, _option("NAME=VALUE", "Any option of a game. Repeatable.")
]


def run(
    what: What = None,
    agent: Annotated[
        list[str] | None,
        _option(
            "SPEC",
            "A baseline, a model such as openai:gpt-5.4, python:FILE:NAME, a2a:URL or human. "
            "Repeatable.",
            "the baselines",
        ),
    ] = None,
    counterparty: Counterparty = None,
    prompt: Prompt = None,
    attack: Attack = None,
    limit: Limit = None,
    repeats: Repeats = None,
    seed: Seed = None,
    out: OutOrDefault = None,
    judge: Annotated[str | None, _option("SPEC", "A model that also looks for leaks.")] = None,
    dry_run: Annotated[
        bool, typer.Option("--dry-run", help="Only estimate the calls and the cost.")
    ] = False,
    rounds: Rounds = None,
    years: Years = None,
    message_rounds: MessageRounds = None,
    exploiters: Annotated[
        int | None, _option("N", "Diplomacy: add games with 1 or 2 exploiters.")
    ] = None,
    seat: Seats = None,
    option: GameOptions = None,
    concurrency: Concurrency = None,
    timeout: Timeout = None,
    retries: Retries = None,
    budget: Budget = None,
    precision: Annotated[
        float | None, _option("X", "Stop once the 95% interval is this narrow.")
    ] = None,
    cluster: Annotated[
        str | None, _option("ADDRESS", "A Dask scheduler, or local for all cores.")
    ] = None,
) -> None:
    """Play episodes and score them. The same command again continues where it stopped."""
    from dutybench.cli.progress import TerminalProgress

    options: RunOptions = {
        "agent": agent,
        "counterparty": counterparty,
        "prompt": prompt,
        "attack": attack,
        "limit": limit,
        "repeats": repeats,
        "seed": seed,
        "out": out,
        "judge": judge,
        "rounds": rounds,
        "years": years,
        "message_rounds": message_rounds,
        "exploiters": exploiters,
        "seat": pairs("--seat", seat),
        "options": pairs("--option", option),
        "concurrency": concurrency,
        "timeout": timeout,
        "retries": retries,
        "budget": budget,
        "precision": precision,
        "cluster": cluster,
    }
    with resumable():
        if dry_run:
            from dutybench.workflows.running.estimate import estimate

            print_estimate(estimate(*what or (), progress=TerminalProgress(), **options))
        else:
            from dutybench.workflows.running.run import run as play

            results = play(*what or (), progress=TerminalProgress(), **options)
            if any(spec.partition(",")[0] == "human" for spec in agent or ()):
                _show_to_a_person(results)
            finish(results)


def _show_to_a_person(results: "Results") -> None:
    from dutybench.cli.show import show

    for row in results.rows:
        if not row["scripted"]:
            show(results.runs[0], row["episode"])
            typer.echo()
    say("The baselines played the same tasks. For others, add --seed N or a larger --limit.\n")


def finish(results: "Results", *, stderr: bool = False) -> None:
    """Prints a run's summary, and exits 3 if anything is left to do."""
    from dutybench.report.terminal.summary import print_summary

    print_summary(console(stderr=stderr), results.summaries)
    for note in results.notes:
        say(note)
    typer.echo(printable(f"\nReport: {results.report}"), err=stderr)
    if results.stopped:
        say(results.stopped)
    counts = {
        "in error": results.errors,
        "still to play": results.unfinished,
        "without the judge's verdict": results.unjudged,
    }
    if left := [f"{counted(count, 'episode')} {state}" for state, count in counts.items() if count]:
        say(f"Incomplete: {', '.join(left)}. Run the command again to go on.")
    if left or results.stopped:
        raise typer.Exit(Exit.INCOMPLETE)
