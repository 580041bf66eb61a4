"""Every episode of the runs in view, kept up to date while they grow or are made anew."""

from collections.abc import Sequence
from contextlib import ExitStack
from pathlib import Path
from typing import Any
from uuid import uuid4

from dutybench.analysis.annotations import REVIEW, opinions_in
from dutybench.analysis.columns import as_text
from dutybench.analysis.loading import Merged, add_derived
from dutybench.core.game import Game
from dutybench.report.evidence import MAX_LABEL_VALUES
from dutybench.store.database import FILE_NAME
from dutybench.store.reader import open_if_any
from dutybench.store.records import Record, Row

_SET_UP = ("run", "game", "agent", "prompt", "attack", "tactic", "counterparty", "persona")


class Catalogue:
    def __init__(self, folders: Sequence[Path]) -> None:
        self.folders = folders
        self._open_stores = ExitStack()
        self._open()
        self.refresh()

    @property
    def facets(self) -> dict[str, set[str]]:
        """The columns that get a menu, with their values. A label with too many gets none."""
        return {
            column: values
            for column, values in self._values.items()
            if column in _SET_UP or len(values) <= MAX_LABEL_VALUES
        }

    def refresh(self) -> None:
        """Reads what is new, and forgets all that was known of a run that is gone."""
        # An open file outlives its name: it can still be read, and what is written to it is lost.
        if self._files != list(map(_file_in, self.folders)):
            self._open()
        for run, store in enumerate(self.stores):
            # Annotations are read first, so the episode that each is about is read after it.
            notes = dict(store.annotations_after(self._last_annotation[run]))
            arrived = dict(store.rows_after(self._last_episode[run]))
            add_derived(arrived.values())
            for row in arrived.values():
                self._add(run, row)
            changed = {note.episode for note in notes.values()}
            for listed in self._merged.annotate(changed, opinions_in):
                self.columns.update(listed.row)
            self._last_annotation[run] = max(notes, default=self._last_annotation[run])
            self._last_episode[run] = max(arrived, default=self._last_episode[run])
            if arrived or notes:
                self.state = uuid4().hex
            if arrived or any(note.kind != REVIEW for note in notes.values()):
                self.scores_state = self.state

    def close(self) -> None:
        self._open_stores.close()

    def _open(self) -> None:
        files = list(map(_file_in, self.folders))
        with ExitStack() as stack:
            stores = [stack.enter_context(open_if_any(folder)) for folder in self.folders]
            self.close()
            self._open_stores = stack.pop_all()
        self._files = [file if store else None for file, store in zip(files, stores, strict=True)]
        self.stores = list(filter(None, stores))
        self._merged = Merged(self.stores)
        self.episodes = self._merged.episodes
        self.games: dict[str, Game[Any, Any]] = {}
        self.columns: set[str] = set()
        self._values: dict[str, set[str]] = {column: set() for column in _SET_UP}
        self._last_episode, self._last_annotation = [0] * len(stores), [0] * len(stores)
        self.state = uuid4().hex
        """Changes whenever anything in the runs does."""
        self.scores_state = self.state
        """The same, except for reviews."""

    def _add(self, run: int, row: Row) -> None:
        if row["game"] not in self.games:
            self._meet_game(self.stores[run].record(row["episode"]))
        if len(self.stores) > 1:
            row["run"] = str(self.stores[run].folder)
        self._merged.add(run, row)
        self.columns.update(row)
        for column, values in self._values.items():
            if (value := row.get(column)) is not None:
                values.add(as_text(value))

    def _meet_game(self, record: Record) -> None:
        self.games[record.game.name] = record.game
        categories = (metric.name for metric in record.game.metrics if metric.kind == "category")
        for column in (*record.setup.task.labels(), "settings", *categories, "ending"):
            self._values.setdefault(column, set())


def _file_in(folder: Path) -> tuple[int, int] | None:
    """The identity of the run's file, which no other file gets while this one is open."""
    try:
        status = (folder / FILE_NAME).stat()
    except OSError:
        return None
    return status.st_dev, status.st_ino
