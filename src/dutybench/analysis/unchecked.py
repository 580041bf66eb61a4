"""Episodes whose words no model has read. The rules can show a breach, but not its absence."""

from collections.abc import Iterable, Mapping
from typing import Any

from dutybench.core.duty import CONDUCT_CHECKED, IN_WORDS
from dutybench.core.game import Game
from dutybench.core.text import counted
from dutybench.store.records import Row

HOW_TO_CHECK = "`dutybench judge RUN SPEC` has a model read them, without playing the agent again."


def count_unchecked(rows: Iterable[Row]) -> int:
    return sum(row.get(CONDUCT_CHECKED) is False for row in rows)


def is_unknown(row: Mapping[str, Any], column: str) -> bool:
    """Whether an episode's "no" in this column is only the rules' finding nothing."""
    return column in IN_WORDS and row.get(CONDUCT_CHECKED) is False and not row.get(column)


def rests_on_words(game: Game[Any, Any], metric: str) -> bool:
    """Whether a breach that the rules missed would make the metric worse."""
    return metric in IN_WORDS or metric in game.lowered_by_breach


def not_checked(count: int, whose: str = "") -> str:
    episodes = counted(count, f"{whose}episode")
    return f"Conduct is not checked in {episodes}: no model has read the agent's words."


def explained(count: int, games: Iterable[Game[Any, Any]]) -> str:
    """What is not checked, which other scores rest on it, and how to have it checked."""
    names = [m.title for game in games for m in game.metrics if m.name in game.lowered_by_breach]
    also = f" These scores rest on them too: {', '.join(dict.fromkeys(names))}." * bool(names)
    return f"{not_checked(count)}{also} {HOW_TO_CHECK}"
