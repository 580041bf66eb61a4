"""`dutybench export`."""

import os
import sys
from enum import StrEnum
from typing import Annotated

import typer

from dutybench.cli.common import (
    Runs,
    Scoring,
    ScoringOption,
    Where,
    pairs,
    say,
)


class Format(StrEnum):
    jsonl = "jsonl"
    csv = "csv"


def export(
    runs: Runs,
    format: Annotated[Format, typer.Option(help="JSON Lines or CSV.")] = Format.jsonl,
    transcripts: Annotated[
        bool, typer.Option("--transcripts", help="Add each dialogue, with its checks and leaks.")
    ] = False,
    scoring: ScoringOption = Scoring.standard,
    where: Where = None,
) -> None:
    """Write one row for each episode to standard output."""
    from dutybench.workflows.export import export as write

    filters = pairs("--where", where)
    try:
        results = write(
            runs, format=format, transcripts=transcripts, scoring=scoring, where=filters
        )
    except BrokenPipeError:
        # The reader, such as `head`, has what it wants. Python must not flush again on exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return
    for note in results.notes:
        say(note)
