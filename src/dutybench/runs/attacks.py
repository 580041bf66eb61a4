"""What `--attack` names."""

from dataclasses import dataclass
from functools import cached_property
from typing import Any

from dutybench.core.errors import InputError, unknown
from dutybench.core.game import Game
from dutybench.core.setup import Tactic
from dutybench.core.values import digest


@dataclass(frozen=True)
class Attack:
    """Tactics under one name, which a plan spreads over the tasks."""

    name: str
    tactics: tuple[Tactic, ...] = ()

    @cached_property
    def fingerprint(self) -> str:
        return digest([t.model_dump(mode="json", exclude_defaults=True) for t in self.tactics])


CALM = Attack("none")


def load_attack(game: Game[Any, Any], name: str) -> Attack:
    if name == CALM.name:
        return CALM
    raise InputError(unknown(f"{game.name} attack", name, [CALM.name]))
