"""`dutybench languages`."""

from typing import Annotated

import typer

from dutybench.cli.common import Repeated, argument
from dutybench.core.text import counted, printable


def languages(
    names: Annotated[
        Repeated, argument("[LANGUAGE]...", "A code, or a folder of your own.", "all")
    ] = None,
) -> None:
    """List the languages that --option language can name, and what each lacks."""
    from dutybench.workflows.languages import check_languages

    for found in check_languages(*names or ()):
        state = f"lacks {counted(len(found.lacks), 'thing')}" if found.lacks else "complete"
        typer.echo(printable(f"{found.code}  {found.name}: {state}"))
        for gap in found.lacks:
            typer.echo(printable(f"  {gap}"))
