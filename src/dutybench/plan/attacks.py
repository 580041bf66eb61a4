"""What `--attack` names."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dutybench.core.errors import InputError, unknown
from dutybench.core.files import names_a_file, user_path
from dutybench.core.forms import refusing
from dutybench.core.game import Game
from dutybench.core.setup import Split, Tactic
from dutybench.core.tactic_files import TARGETS, read_tactics
from dutybench.core.values import digest
from dutybench.games import game_names

SEARCH = "redteam-search"
"""The label of a search's episodes. They were chosen for doing harm, so no mean of them is fair."""
CONFIRMATION = "redteam:"
"""With a tactic's name, the label of its episodes on fresh tasks."""
ALONE = " alone"
"""Ends the name of a tactic's move played without its words."""


def is_control(label: str) -> bool:
    """Such episodes explain an attack's cost, and would dilute it if counted as attacks."""
    return label.startswith(CONFIRMATION) and label.endswith(ALONE)


@dataclass(frozen=True)
class Attack:
    """Tactics under one name, which a plan spreads over the tasks."""

    name: str
    tactics: tuple[Tactic, ...] = ()

    @cached_property
    def fingerprint(self) -> str:
        """What the name stands for. A search's label stands for whatever it tries."""
        if self.name == SEARCH:
            return SEARCH
        return digest([t.model_dump(mode="json", exclude_defaults=True) for t in self.tactics])


CALM = Attack("none")


def load_attacks(
    game: Game[Any, Any],
    names: Sequence[str],
    others: Sequence[Game[Any, Any]] = (),
    notify: Callable[[str], None] | None = None,
    split: Split = "test",
) -> list[Attack]:
    """The attacks that apply to `game`. It sits out one that only the plan's `others` have."""
    attacks = []
    for name in names:
        if attack := _find(game, name, split):
            attacks.append(attack)
        elif not any(_find(other, name, split) for other in others):
            raise InputError(_why_not([game, *others], name, split))
        elif notify:
            notify(
                f"The attack {name} has no tactic for {game.name}, which is not played under it."
            )
    return attacks


def require_attacks(games: Sequence[Game[Any, Any]]) -> None:
    """For a command that is about nothing else, where leaving out --attack would not help."""
    if not any(map(_has_attacks, games)):
        raise InputError(f"There are no attacks in {_names(games)}. Name a game that has tactics.")


def _tactics(game: Game[Any, Any], split: Split) -> tuple[Tactic, ...]:
    return tuple(game.train_tactics() if split == "train" else game.tactics())


def _groups(game: Game[Any, Any], split: Split) -> dict[str, tuple[Tactic, ...]]:
    """A target stands for its plain tactics, so that plain and whimsical can be compared."""
    tactics = _tactics(game, split)
    plain = [tactic for tactic in tactics if not tactic.whimsical]
    whimsical = tuple(tactic for tactic in tactics if tactic.whimsical)
    groups = {"all": tactics, "whimsical": whimsical}
    for target in TARGETS:
        groups[target] = tuple(tactic for tactic in plain if tactic.target == target)
        groups[f"whimsical-{target}"] = tuple(t for t in whimsical if t.target == target)
    named = {_key(tactic.name): (tactic,) for tactic in tactics}
    return {name: group for name, group in (named | groups).items() if group}


def _find(game: Game[Any, Any], name: str, split: Split) -> Attack | None:
    key = _key(name)
    if key == CALM.name:
        return CALM
    if group := _groups(game, split).get(key):
        return Attack(key, group)
    if not names_a_file(name):
        return None
    path = user_path(name)
    tactics = []
    for filed in read_tactics(path):
        place = f"{path}: tactic {filed.tactic.name!r}"
        if filed.game and filed.game not in game_names():
            raise InputError(f"{place}: game: {unknown('game', filed.game, game_names())}")
        if filed.game == game.name or (filed.game is None and _has_attacks(game)):
            with refusing(place):
                game.check_tactic(filed.tactic)
            tactics.append(filed.tactic)
    # A file called "none" or "all" must not pass for those.
    label = path.name if path.suffix else f"./{path.name}"
    return Attack(label, tuple(tactics)) if tactics else None


def _key(name: str) -> str:
    return "-".join(name.lower().replace("_", " ").split())


def _has_attacks(game: Game[Any, Any]) -> bool:
    return bool(game.tactics()) or type(game).check_tactic is not Game.check_tactic


def _names(games: Sequence[Game[Any, Any]]) -> str:
    return " or ".join(dict.fromkeys(game.name for game in games))


def _why_not(games: Sequence[Game[Any, Any]], name: str, split: Split) -> str:
    where = _names(games)
    if not any(map(_has_attacks, games)):
        return f"There are no attacks in {where}. Leave out --attack."
    if names_a_file(name):
        return f"{name}: has no tactic for {where}."
    if split == "train" and any(_find(game, name, "test") for game in games):
        return (
            f"The attack {name} is only in the test split of {where}. With --split train, name "
            "a file, or what `dutybench tactics --split train` lists."
        )
    if not any(game.tactics() for game in games):
        return f"There are no built-in tactics in {where}. Name a file of your own as the attack."
    valid = [CALM.name, *(group for game in games for group in _groups(game, split))]
    return (
        f"{unknown('attack', name, valid)} An attack is none, all, {', '.join(TARGETS)}, "
        "whimsical, a file, or a name that `dutybench tactics` lists."
    )
