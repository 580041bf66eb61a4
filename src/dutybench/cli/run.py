"""`dutybench run`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from dutybench.cli.common import (
    DryRun,
    Exit,
    Repeated,
    argument,
    console,
    resumable,
    say,
)
from dutybench.cli.estimate import print_estimate
from dutybench.cli.reading import show
from dutybench.cli.run_options import with_run_options
from dutybench.core.text import counted, printable
from dutybench.plan.options import DEFAULT_GAMES, OPTIONS

if TYPE_CHECKING:
    from dutybench.workflows.results import Results

GAMES = " ".join(DEFAULT_GAMES)
What = Annotated[
    Repeated, argument("[WHAT]...", "A game's name, a task file or an experiment .toml.", GAMES)
]


@with_run_options(*OPTIONS)
def run(what: What = None, *, dry_run: DryRun = False, **options: Any) -> None:
    """Play episodes and score them. The same command again continues where it stopped."""
    from dutybench.cli.progress import TerminalProgress

    with resumable():
        if dry_run:
            from dutybench.workflows.running.estimate import estimate

            print_estimate(estimate(*what or (), progress=TerminalProgress(), **options))
        else:
            from dutybench.workflows.running.run import run as play

            results = play(*what or (), progress=TerminalProgress(), **options)
            if any(spec.partition(",")[0] == "human" for spec in options["agent"] or ()):
                _show_to_a_person(results)
            finish(results)


def _show_to_a_person(results: "Results") -> None:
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
