"""`dutybench report`."""

import json
from pathlib import Path
from typing import Annotated

import typer

from dutybench.cli.common import AsJson, Runs, Scoring, ScoringOption, Where, console, pairs, say


def report(
    runs: Runs,
    html: Annotated[
        Path | None, typer.Option(metavar="FILE", help="Write the full report, as one file.")
    ] = None,
    figures: Annotated[
        Path | None, typer.Option(metavar="DIR", help="Save each chart as SVG, PNG and PDF.")
    ] = None,
    as_json: AsJson = False,
    scoring: ScoringOption = Scoring.standard,
    where: Where = None,
) -> None:
    """Summarise runs, and write their report and charts."""
    from dutybench.report.terminal.summary import print_summary
    from dutybench.workflows.report import make_report

    chosen = pairs("--where", where)
    results = make_report(runs, html=html, figures=figures, scoring=scoring.value, where=chosen)
    if as_json:
        typer.echo(json.dumps(results.to_json(), indent=2))
    else:
        print_summary(console(), results.summaries)
    for note in results.notes:
        say(note)
    if figures is not None:
        say(f"Figures: {figures}")
    if html is not None:
        say(f"Report: {html}")
    elif not as_json and figures is None:
        say("For verdicts, charts and transcripts, add --html report.html.")
