"""Listing, checking and copying tactics."""

from pathlib import Path

from dutybench.core.errors import InputError
from dutybench.core.files import write_bytes
from dutybench.core.tactic_files import FiledTactic, tactics_yaml
from dutybench.games import game_names, get_game
from dutybench.plan.attacks import load_attacks, require_attacks
from dutybench.plan.settings import read_settings


def list_tactics(
    *attacks: str | Path,
    game: str | None = None,
    out: str | Path | None = None,
    split: str = "test",
) -> list[FiledTactic]:
    """The tactics that these `--attack` values stand for; by default, all that are built in.

    With `out`, also writes them to that new file, to be edited and given to `--attack`.
    """
    games = [get_game(name) for name in ([game] if game else game_names())]
    require_attacks(games)
    names = [str(attack) for attack in attacks] or ["all"]
    found = {
        (each.name, tactic.name): FiledTactic(tactic, each.name)
        for each in games
        for attack in load_attacks(each, names, games, split=read_settings({"split": split}).split)
        for tactic in attack.tactics
    }
    if not found:
        raise InputError("The attack none has no tactics.")
    if out is not None:
        if Path(out).exists():
            raise InputError(f"{out}: already exists. Name a new file.")
        write_bytes(Path(out), tactics_yaml(found.values()).encode())
    return list(found.values())
