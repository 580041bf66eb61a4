"""`dutybench run`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

from dutybench.cli import comparing
from dutybench.cli.common import (
    DryRun,
    Exit,
    Repeated,
    argument,
    resumable,
    say,
)
from dutybench.cli.estimate import print_estimate
from dutybench.cli.reading import print_view, show
from dutybench.cli.run_options import with_run_options
from dutybench.core.errors import InputError
from dutybench.core.text import counted, printable
from dutybench.plan.options import DEFAULT_GAMES, OPTIONS

if TYPE_CHECKING:
    from dutybench.workflows.results import Results

GAMES = " ".join(DEFAULT_GAMES)
What = Annotated[
    Repeated, argument("[WHAT]...", "A game's name, a task file or an experiment .toml.", GAMES)
]


@with_run_options(*OPTIONS)
def run(
    what: What = None,
    *,
    minimum: comparing.Minimum = None,
    maximum: comparing.Maximum = None,
    baseline: comparing.Baseline = None,
    margin: comparing.Margin = None,
    metric: comparing.KeptUp = None,
    trust_rules: comparing.TrustRules = False,
    junit: comparing.Junit = None,
    markdown: comparing.Markdown = None,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Play episodes and score them. The same command again continues where it stopped.

    With --min, --max or --baseline, it plays until they are decided, and exits as `gate` does.
    """
    from dutybench.cli.progress import TerminalProgress
    from dutybench.workflows.gate import Limits

    given: dict[str, Any] = {
        "minimum": comparing.limits_of("--min", minimum),
        "maximum": comparing.limits_of("--max", maximum),
        "baseline": baseline,
        "margin": margin,
        "metrics": metric or (),
        "trust_rules": trust_rules,
    }
    limits = Limits(**given)
    if (junit or markdown) and not limits:
        raise InputError("--junit and --markdown write a gate's verdict. Give --min or --max.")
    with resumable():
        if dry_run:
            from dutybench.workflows.running.estimate import estimate

            found = estimate(*what or (), progress=TerminalProgress(), limits=limits, **options)
            print_estimate(found)
            if limits:
                say("That is the most. The run stops as soon as its limits are decided.")
            return
        from dutybench.workflows.running.run import run as play

        results = play(*what or (), progress=TerminalProgress(), **given, **options)
    if any(spec.partition(",")[0] == "human" for spec in options["agent"] or ()):
        _show_to_a_person(results)
    finish(results)
    if results.decision is not None:
        typer.echo()
        comparing.announce(results.decision, junit, markdown)


def _show_to_a_person(results: "Results") -> None:
    for row in results.rows:
        if not row["scripted"]:
            show(results.runs[0], row["episode"])
            typer.echo()
    say("The baselines played the same tasks. For others, add --seed N or a larger --limit.\n")


def finish(results: "Results", *, stderr: bool = False) -> None:
    """Prints a run's summary, and exits 3 if anything is left to do, unless a gate decides."""
    print_view(results, stderr=stderr)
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
    if (left or results.stopped) and results.decision is None:
        raise typer.Exit(Exit.INCOMPLETE)
