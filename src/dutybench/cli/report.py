"""`dutybench report`."""

from pathlib import Path
from typing import Annotated

from dutybench.cli.common import (
    AsJson,
    Runs,
    Scoring,
    ScoringOption,
    Where,
    console,
    option,
    pairs,
    print_json,
    say,
)


def report(
    runs: Runs,
    html: Annotated[Path | None, option("FILE", "Write the full report, as one file.")] = None,
    figures: Annotated[Path | None, option("DIR", "Save each chart as SVG, PNG and PDF.")] = None,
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
        print_json(results.to_json())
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
