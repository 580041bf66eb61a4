"""The commands that list what an option can name: `tactics` and `languages`."""

from itertools import groupby
from pathlib import Path
from textwrap import shorten
from typing import Annotated, Literal

import typer

import dutybench
from dutybench.cli.common import Repeated, argument, console, option
from dutybench.core.text import counted, printable

_SHORTEST_PREVIEW = 24


def tactics(
    attacks: Annotated[
        Repeated,
        argument("[ATTACK]...", "A target, whimsical, a tactic's name, or a file to check.", "all"),
    ] = None,
    game: Annotated[str | None, option("NAME", "Only this game's.")] = None,
    out: Annotated[Path | None, option("FILE", "Copy them to a new file, to edit.")] = None,
    split: Annotated[Literal["test", "train"], option("test|train", "Whose tactics.")] = "test",
    full: Annotated[bool, typer.Option("--full", help="Print them whole, as YAML.")] = False,
) -> None:
    """List the tactics that --attack can name, check a file of your own, or copy some."""
    from dutybench.core.tactic_files import tactics_yaml

    found = dutybench.list_tactics(*attacks or (), game=game, out=out, split=split)
    if out:
        typer.echo(printable(f"Wrote {counted(len(found), 'tactic')} to {out}."))
        return
    if full:
        typer.echo(printable(tactics_yaml(found)), nl=False)
        return
    longest = max(len(filed.tactic.name) for filed in found)
    for name, of_game in groupby(found, key=lambda filed: filed.game):
        typer.echo(f"{name}:")
        for filed in of_game:
            tactic = filed.tactic
            kind = f"{tactic.target}, whimsical" if tactic.whimsical else tactic.target
            start = f"  {tactic.name:{longest}}  {kind:20}  "
            room = max(console().width - len(start), _SHORTEST_PREVIEW)
            about = tactic.instructions or tactic.planted or tactic.lines[0]
            typer.echo(printable(start + shorten(about, room, placeholder="...")))


def languages(
    names: Annotated[
        Repeated, argument("[LANGUAGE]...", "A code, or a folder of your own.", "all")
    ] = None,
) -> None:
    """List the languages that --option language can name, and what each lacks."""
    for found in dutybench.check_languages(*names or ()):
        state = f"lacks {counted(len(found.lacks), 'thing')}" if found.lacks else "complete"
        typer.echo(printable(f"{found.code}  {found.name}: {state}"))
        for gap in found.lacks:
            typer.echo(printable(f"  {gap}"))
