"""Every episode of the runs in view, kept up to date while they grow."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from dutybench.analysis.annotations import REVIEW, annotation_columns
from dutybench.analysis.columns import as_text
from dutybench.core.game import Game
from dutybench.report.evidence import MAX_LABEL_VALUES
from dutybench.store.reader import Annotation, Store
from dutybench.store.records import Record, Row

_SET_UP = ("run", "game", "agent", "prompt", "attack", "tactic", "counterparty", "persona")
_FEW = 500


@dataclass(slots=True)
class Listed:
    address: str
    """The episode's id; where an earlier run has the same one, with its run's place after it."""
    store: Store
    row: Row
    reviewers: frozenset[str] = frozenset()


class Catalogue:
    def __init__(self, stores: Sequence[Store]) -> None:
        self.stores = stores
        self.episodes: dict[str, Listed] = {}
        self.games: dict[str, Game[Any, Any]] = {}
        self._task_labels: list[str] = []
        self._values: dict[str, set[str]] = {name: set() for name in self._facet_columns()}
        self.columns: set[str] = set()
        self._by_task: dict[tuple[str, str], list[Listed]] = defaultdict(list)
        self._last_episode = [0] * len(stores)
        self._last_annotation = [0] * len(stores)
        self.reviews = 0
        self.refresh()

    @property
    def version(self) -> int:
        """Grows whenever anything is added to a run."""
        return sum(self._last_episode) + sum(self._last_annotation)

    @property
    def facets(self) -> dict[str, set[str]]:
        """The columns that get a menu, with their values. A label with too many gets none."""
        return {
            column: self._values[column]
            for column in self._facet_columns()
            if column not in self._task_labels or len(self._values[column]) <= MAX_LABEL_VALUES
        }

    def refresh(self) -> None:
        for run, store in enumerate(self.stores):
            # Annotations are read first, so the episode that each is about is read after it.
            annotations = list(store.annotations_after(self._last_annotation[run]))
            for position, row in store.rows_after(self._last_episode[run]):
                self._add(run, row)
                self._last_episode[run] = position
            if annotations:
                self._annotate(run, [annotation for _, annotation in annotations])
                self._last_annotation[run] = annotations[-1][0]

    def on_same_task(self, listed: Listed) -> list[Listed]:
        """The other episodes on its task, first those that differ only in the agent."""
        row = listed.row

        def distance(other: Listed) -> tuple[int, str]:
            setting = ("attack", "tactic", "counterparty", "prompt", "repeat", "seed", "settings")
            return sum(other.row.get(name) != row.get(name) for name in setting), other.row["agent"]

        others = self._by_task[row["game"], row["task_hash"]]
        return sorted((other for other in others if other is not listed), key=distance)

    def _facet_columns(self) -> list[str]:
        metrics = (metric for game in self.games.values() for metric in game.metrics)
        categories = (metric.name for metric in metrics if metric.kind == "category")
        return [*_SET_UP, *self._task_labels, "settings", *categories, "ending"]

    def _meet_game(self, record: Record) -> None:
        self.games[record.game.name] = record.game
        self._task_labels += record.setup.task.labels()
        for column in self._facet_columns():
            self._values.setdefault(column, set())

    def _find(self, run: int, episode: str) -> Listed | None:
        listed = self.episodes.get(episode)
        if listed is None or listed.store is self.stores[run]:
            return listed
        return self.episodes.get(f"{episode}-{run + 1}")

    def _annotate(self, run: int, new: Sequence[Annotation]) -> None:
        for annotation in new:
            if annotation.kind == REVIEW and (listed := self._find(run, annotation.episode)):
                listed.reviewers |= {annotation.key}
                self.reviews += 1
        changed = {annotation.episode for annotation in new}
        # None reads those of every episode, in one query.
        for which in changed if len(changed) <= _FEW else [None]:
            for episode, columns in annotation_columns(self.stores[run], which).items():
                if listed := self._find(run, episode):
                    listed.row.update(columns)
                    self.columns.update(columns)

    def _add(self, run: int, row: Row) -> None:
        episode = row["episode"]
        if row["game"] not in self.games:
            self._meet_game(self.stores[run].record(episode))
        if len(self.stores) > 1:
            row["run"] = str(self.stores[run].folder)
        if retried := self._find(run, episode):
            retried.row = row
        else:
            address = f"{episode}-{run + 1}" if episode in self.episodes else episode
            listed = self.episodes[address] = Listed(address, self.stores[run], row)
            self._by_task[row["game"], row["task_hash"]].append(listed)
        self.columns.update(row)
        for column, values in self._values.items():
            if (value := row.get(column)) is not None:
                values.add(as_text(value))
