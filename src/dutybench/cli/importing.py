"""`dutybench import`."""

from pathlib import Path
from typing import Annotated

import typer

import dutybench
from dutybench.cli.common import argument, console, option, say
from dutybench.core.text import counted, printable


def import_results(
    files: Annotated[
        list[Path], argument("FILE...", "results.json files, plain or gzipped, or folders.")
    ],
    out: Annotated[Path, option("DIR", "The run folder.")] = Path("runs/imported"),
) -> None:
    """Read result files of the original SocialReasoning-Bench into a run."""
    from rich.text import Text

    with console(stderr=True).status("Reading", spinner="line") as status:
        done = dutybench.import_results(
            files, out, on_file=lambda path: status.update(Text(printable(f"Reading {path.name}")))
        )
    if done.passed_over:
        names = sorted({path.name for path in done.passed_over})
        say(
            f"Passed over {counted(len(done.passed_over), 'file')} not named results.json "
            f"({', '.join(names[:5])}{', ...' * (len(names) > 5)}). Name a file to import it."
        )
    lines = [f"Imported {counted(done.added, 'episode')} from {counted(done.files, 'file')}."]
    if done.already_there:
        lines.append(f"Already in the run: {counted(done.already_there, 'episode')}.")
    if done.errors:
        lines.append(f"In error, as in the original, and not scored: {done.errors:,}.")
    lines.append(f"Next: dutybench report {done.run}")
    typer.echo(printable("\n".join(lines)))
