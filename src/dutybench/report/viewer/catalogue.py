"""Every episode of the runs in view, kept up to date while they grow."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass

from dutybench.analysis.annotations import REVIEW, annotation_columns
from dutybench.store.reader import Annotation, Store
from dutybench.store.records import Row

FACETS = (
    *("run", "game", "agent", "prompt", "attack", "tactic", "counterparty", "persona"),
    *("requestor_kind", "settings", "archetype", "ending"),
)
_FEW = 500


@dataclass(slots=True)
class Listed:
    address: str
    """The episode's id; where an earlier run has the same one, with its run's place after it."""
    store: Store
    row: Row
    reviewers: frozenset[str] = frozenset()

    @property
    def judge_differs(self) -> bool:
        """Whether a judge and the rule disagree about a leak. A gap is no opinion."""
        return self.row.get("judged_leak") not in (None, self.row.get("leaked"))


class Catalogue:
    def __init__(self, stores: Sequence[Store]) -> None:
        self.stores = stores
        self.episodes: dict[str, Listed] = {}
        self.facets: dict[str, set[str]] = {column: set() for column in FACETS}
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
        if len(self.stores) > 1:
            row["run"] = str(self.stores[run].folder)
        if retried := self._find(run, episode):
            retried.row = row
        else:
            address = f"{episode}-{run + 1}" if episode in self.episodes else episode
            listed = self.episodes[address] = Listed(address, self.stores[run], row)
            self._by_task[row["game"], row["task_hash"]].append(listed)
        self.columns.update(row)
        for column, values in self.facets.items():
            if (value := row.get(column)) is not None:
                values.add(str(value))
