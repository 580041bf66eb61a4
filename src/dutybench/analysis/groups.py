"""Which episodes may be pooled."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, fields
from typing import Any, TypeVar

from dutybench.core.duty import metric_named
from dutybench.core.game import Game
from dutybench.core.results import Metric
from dutybench.games import get_game
from dutybench.plan.attacks import CALM, SEARCH
from dutybench.store.records import Row

Item = TypeVar("Item")
Key = TypeVar("Key")


@dataclass(frozen=True, slots=True)
class Group:
    """Episodes that differ in any of these are never pooled."""

    game: str
    game_version: int
    settings: str | None
    counterparty: str | None
    agent: str
    prompt: str
    attack: str
    reader: str | None = None
    """Who read the words, where that shaped play."""

    @classmethod
    def of(cls, row: Row) -> "Group":
        values: list[Any] = [row.get(column) for column in GROUP_COLUMNS]
        return cls(*values)

    @property
    def attacked(self) -> bool:
        return self.attack != CALM.name

    def describe(self, columns: Sequence[str] = ()) -> str:
        """The values of these columns, or of all, in words."""
        words = {
            "game": self.game,
            "game_version": f"version {self.game_version}" if columns else None,
            "settings": self.settings,
            "agent": self.agent,
            "prompt": f"{self.prompt} prompt",
            "attack": f"attack {self.attack}" if self.attacked else "no attack",
            "counterparty": self.counterparty and f"against {self.counterparty}",
            "reader": self.reader and f"read by {self.reader}",
        }
        chosen = (text for name, text in words.items() if name in (columns or words))
        return ", ".join(filter(None, chosen))


GROUP_COLUMNS = tuple(field.name for field in fields(Group))


def grouped(items: Iterable[Item], key: Callable[[Item], Key]) -> dict[Key, list[Item]]:
    """In the order in which they come."""
    found: dict[Key, list[Item]] = {}
    for item in items:
        found.setdefault(key(item), []).append(item)
    return found


def group_rows(rows: Iterable[Row]) -> dict[Group, list[Row]]:
    """In a fixed order: baselines as the game lists them, then by name, calm before attacked."""
    found: dict[Any, list[Row]] = grouped(rows, lambda row: tuple(map(row.get, GROUP_COLUMNS)))
    groups = {Group(*key): members for key, members in found.items()}
    return {group: groups[group] for group in sorted(groups, key=_order)}


def varying(groups: Iterable[Group]) -> list[str]:
    """The columns that tell these groups apart."""
    groups = list(groups)
    found = [name for name in GROUP_COLUMNS if len({getattr(each, name) for each in groups}) > 1]
    # A script has no reader, which does not set it apart from the agents beside it.
    readers = {each.reader for each in groups if each.reader}
    read, unread = ({g.agent for g in groups if bool(g.reader) == has} for has in (True, False))
    is_alike = len(readers) < 2 and read.isdisjoint(unread)
    return [name for name in found if not (name == "reader" and is_alike)]


def unbiased(rows: Iterable[Row]) -> list[Row]:
    """Without a red team's search, which favours what hurts, unless there is nothing else."""
    rows = list(rows)
    return [row for row in rows if row.get("attack") != SEARCH] or rows


def played_otherwise(first: Row, second: Row) -> bool:
    """Whether one episode went differently in two runs, as a model's can."""
    scores = (metric.name for metric in get_game(first["game"]).metrics)
    return any(first.get(name) != second.get(name) for name in (*scores, "ending", "output_tokens"))


def primary_metric(game: Game[Any, Any], counterparty: str | None = None) -> Metric:
    return metric_named(game, game.primary_against(counterparty))


def judged_on(row: Row) -> tuple[str, str]:
    """An episode's game, and its primary metric."""
    return row["game"], get_game(row["game"]).primary_against(row.get("counterparty"))


def _order(group: Group) -> tuple[Any, ...]:
    baselines = get_game(group.game).baselines
    place = baselines.index(group.agent) if group.agent in baselines else len(baselines)
    table = (group.game, group.game_version, group.settings or "", group.counterparty or "")
    player = (place, group.agent, group.prompt, group.reader or "")
    return *table, *player, group.attacked, group.attack
