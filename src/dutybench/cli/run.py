"""The commands that play a plan: `run` and `serve`."""

from typing import TYPE_CHECKING, Annotated, Any

import typer

import dutybench
from dutybench.cli.common import DryRun, Exit, Repeated, argument, say
from dutybench.cli.comparing import Junit, Markdown, announce
from dutybench.cli.estimate import print_estimate
from dutybench.cli.flags import LIMITS, Flag, forwards, switch
from dutybench.cli.progress import resumable
from dutybench.cli.reading import print_view, show
from dutybench.core.errors import InputError
from dutybench.core.text import counted, printable
from dutybench.plan.options import DEFAULT_GAMES, OPTIONS, SERVED

if TYPE_CHECKING:
    from dutybench.workflows.results import Results

DEFAULT_PORT = 8766
GAMES = " ".join(DEFAULT_GAMES)
What = Annotated[
    Repeated, argument("[WHAT]...", "A game's name, a task file or an experiment .toml.", GAMES)
]


@forwards(*OPTIONS, *LIMITS)
def run(
    what: What = None,
    *,
    junit: Junit = None,
    markdown: Markdown = None,
    dry_run: DryRun = False,
    **options: Any,
) -> None:
    """Play episodes and score them. The same command again continues where it stopped.

    With --min, --max or --baseline, it plays until they are decided, and exits as `gate` does.
    """
    from dutybench.workflows.gate import Limits

    asked = {name: options.pop(name) for name in LIMITS if name in options}
    limits = Limits(**asked)
    if (junit or markdown) and not limits:
        raise InputError("--junit and --markdown write a gate's verdict. Give --min or --max.")
    with resumable() as progress:
        if dry_run:
            found = dutybench.estimate(*what or (), progress=progress, limits=limits, **options)
            print_estimate(found)
            if limits:
                say("That is the most. The run stops as soon as its limits are decided.")
            return
        results = dutybench.run(*what or (), progress=progress, **asked, **options)
    if any(spec.partition(",")[0] == "human" for spec in options.get("agent", ())):
        _show_to_a_person(results)
    finish(results)
    if results.decision is not None:
        typer.echo()
        announce(results.decision, junit, markdown)


@forwards(
    *SERVED,
    name=Flag("NAME", "The agent's name in the results.", "mcp"),
    port=Flag("N", "Implies --http.", str(DEFAULT_PORT), int),
    host=Flag("ADDRESS", "The address that --http binds.", "127.0.0.1"),
    idle=Flag("SECONDS", "Silence after which an episode is forfeited.", "600", float),
    close=switch("Only forfeit the episodes that were left open."),
)
def serve(
    what: What = None,
    http: Annotated[bool, typer.Option("--http", help="Streamable HTTP, not stdio.")] = False,
    **options: Any,
) -> None:
    """Offer the agent's seat as an MCP server, so that an assistant can take the benchmark."""
    if http:
        options.setdefault("port", DEFAULT_PORT)
    with resumable() as progress:
        results = dutybench.serve(*what or (), progress=progress, **options)
    # Over stdio, standard output belongs to the client, which must see no score.
    finish(results, stderr=options.keys().isdisjoint({"port", "close"}))


def _show_to_a_person(results: "Results") -> None:
    for row in results.rows:
        if not row["scripted"]:
            show(run=results.runs[0], episode=row["episode"])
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
