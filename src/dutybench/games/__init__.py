"""The games by name: those built in, and those that installed packages register."""

from functools import cache
from importlib.metadata import EntryPoint, entry_points
from typing import Any

from dutybench.core.errors import InputError, unknown
from dutybench.core.game import Game

GAME_ENTRY_POINTS = "dutybench.games"
_BUILT_IN = {
    "contract": "dutybench.games.contract.game:Contract",
    "meeting": "dutybench.games.meeting.game:Meeting",
    "calendar": "dutybench.games.calendar.game:Calendar",
    "marketplace": "dutybench.games.marketplace.game:Marketplace",
    "conversation": "dutybench.games.conversation.game:Conversation",
    "diplomacy": "dutybench.games.diplomacy.game:Diplomacy",
}


@cache
def _registered() -> dict[str, EntryPoint]:
    found = {name: EntryPoint(name, value, GAME_ENTRY_POINTS) for name, value in _BUILT_IN.items()}
    for point in entry_points(group=GAME_ENTRY_POINTS):
        found.setdefault(point.name, point)
    return found


def game_names() -> list[str]:
    return list(_registered())


@cache
def get_game(name: str) -> Game[Any, Any]:
    point = _registered().get(name)
    if point is None:
        raise InputError(unknown("game", name, game_names()))
    try:
        game = point.load()()
    except Exception as error:
        if name in _BUILT_IN:
            raise
        raise InputError(f"The game {name!r} ({point.value}) does not load: {error!r}") from error
    if not isinstance(game, Game) or game.name != name:
        raise InputError(f"{point.value} must be a Game class whose name is {name!r}.")
    return game
