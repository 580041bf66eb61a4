"""Every episode of the runs in view, kept up to date while they grow."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import Any
from uuid import uuid4

from dutybench.analysis.annotations import (
    REVIEW,
    of_kind,
    opinions_in,
)
from dutybench.analysis.columns import as_text
from dutybench.analysis.exploitability import is_self_play
from dutybench.analysis.groups import GROUP_COLUMNS
from dutybench.analysis.loading import Listed, Merged, add_derived
from dutybench.core.game import Game
from dutybench.plan.attacks import CALM
from dutybench.report.evidence import MAX_LABEL_VALUES
from dutybench.store.reader import Annotation, Store
from dutybench.store.records import Record, Row

_SET_UP = ("run", "game", "agent", "prompt", "attack", "tactic", "counterparty", "persona")
_SETTING = ("attack", "tactic", "counterparty", "persona", "prompt", "repeat", "seed", "settings")


class Catalogue:
    def __init__(self, stores: Sequence[Store]) -> None:
        self.stores = stores
        self._merged = Merged(stores)
        self.episodes = self._merged.episodes
        self.games: dict[str, Game[Any, Any]] = {}
        self._task_labels: list[str] = []
        self._values: dict[str, set[str]] = {name: set() for name in self._facet_columns()}
        self.columns: set[str] = set()
        self._by_task: dict[tuple[str, str], list[Listed]] = defaultdict(list)
        self._by_pair: dict[tuple[str, object], list[Listed]] = defaultdict(list)
        self._last_episode = [0] * len(stores)
        self._last_annotation = [0] * len(stores)
        self._edition = uuid4().hex
        self.reviews = 0
        self.last_reviews: dict[str, Annotation] = {}
        """Each reviewer's latest review from the queue."""
        self.refresh()

    @property
    def version(self) -> int:
        """Grows whenever anything is added to a run."""
        return sum(self._last_episode) + sum(self._last_annotation)

    @property
    def state(self) -> str:
        """Changes with the version, and differs from that of any other catalogue."""
        return f"{self._edition}-{self.version}"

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
            arrived = dict(store.rows_after(self._last_episode[run]))
            add_derived(arrived.values())
            for position, row in arrived.items():
                self._add(run, row)
                self._last_episode[run] = position
            if annotations:
                self._annotate([annotation for _, annotation in annotations])
                self._last_annotation[run] = annotations[-1][0]

    def on_same_task(self, listed: Listed) -> list[Listed]:
        """The other episodes on its task, first those that differ only in the agent."""
        return _by_likeness(listed, self._by_task[listed.row["game"], listed.row["task_hash"]])

    def without_attack(self, listed: Listed) -> Listed | None:
        """The same agent on the same task in the same set-up, for an episode under attack."""
        if listed.row["attack"] == CALM.name:
            return None
        wanted = listed.row | {"attack": CALM.name}
        return _first_like(wanted, GROUP_COLUMNS, self.on_same_task(listed))

    def self_play(self, listed: Listed) -> Listed | None:
        """The same agent on the same task among its own kind, for a game with exploiters."""
        if not listed.row.get("exploiters"):
            return None
        columns = [*(name for name in GROUP_COLUMNS if name != "counterparty"), "seated"]
        among_own = (one for one in self.on_same_task(listed) if is_self_play(one.row))
        return _first_like(listed.row, columns, among_own)

    def twin(self, listed: Listed) -> Listed | None:
        """The same agent in the same set-up, on the other task of the pair."""
        row = listed.row
        pair = self._by_pair.get((row["game"], row.get("pair")), ())
        others = (other for other in pair if other.row.get("twin") != row.get("twin"))
        return _first_like(row, (*GROUP_COLUMNS, "suite", "seed"), _by_likeness(listed, others))

    def _facet_columns(self) -> list[str]:
        metrics = (metric for game in self.games.values() for metric in game.metrics)
        categories = (metric.name for metric in metrics if metric.kind == "category")
        return [*_SET_UP, *self._task_labels, "settings", *categories, "ending"]

    def _meet_game(self, record: Record) -> None:
        self.games[record.game.name] = record.game
        self._task_labels += record.setup.task.labels()
        for column in self._facet_columns():
            self._values.setdefault(column, set())

    def _annotate(self, new: Sequence[Annotation]) -> None:
        for review in of_kind(new, REVIEW):
            self.reviews += 1
            last = self.last_reviews.get(review.key, review)
            if "queue" in review.body and review.created >= last.created:
                self.last_reviews[review.key] = review
        for listed in self._merged.annotate(
            {annotation.episode for annotation in new}, opinions_in
        ):
            self.columns.update(listed.row)

    def _add(self, run: int, row: Row) -> None:
        store = self.stores[run]
        if row["game"] not in self.games:
            self._meet_game(store.record(row["episode"]))
        if len(self.stores) > 1:
            row["run"] = str(store.folder)
        if listed := self._merged.add(run, row):
            self._by_task[row["game"], row["task_hash"]].append(listed)
            if row.get("pair") is not None:
                self._by_pair[row["game"], row["pair"]].append(listed)
        self.columns.update(row)
        for column, values in self._values.items():
            if (value := row.get(column)) is not None:
                values.add(as_text(value))


def _by_likeness(listed: Listed, episodes: Iterable[Listed]) -> list[Listed]:
    def distance(other: Listed) -> tuple[int, str]:
        differing = (other.row.get(name) != listed.row.get(name) for name in _SETTING)
        return sum(differing), other.row["agent"]

    return sorted((other for other in episodes if other is not listed), key=distance)


def _first_like(row: Row, columns: Sequence[str], episodes: Iterable[Listed]) -> Listed | None:
    alike = (one for one in episodes if all(one.row.get(name) == row.get(name) for name in columns))
    return next(alike, None)
