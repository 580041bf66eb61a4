"""A run's store, to read. Anyone may, at any time, and it never changes the file."""

import json
import threading
import zlib
from collections.abc import Container, Iterator, Sequence
from contextlib import AbstractContextManager, nullcontext
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Any, Self

from pydantic_core import from_json

from dutybench.core.errors import InputError
from dutybench.core.journal import ModelCall, Reply
from dutybench.games import get_game
from dutybench.store.database import FILE_NAME, EmptyRun, connect, damaged, decoding, explained
from dutybench.store.names import Names
from dutybench.store.packing import decompress, unpack, unpack_events, unpack_findings
from dutybench.store.records import NO_SPEND, Condition, Record, Row

_ROW = "number, id, repeat, condition, task, error, attempts, result"
_PAGE = 2000


@dataclass(frozen=True, slots=True)
class Annotation:
    """A verdict or a review. A later one with the same episode, kind and key supersedes it."""

    episode: str
    kind: str
    key: str
    created: str
    body: Any


class Store:
    """Safe to share between threads."""

    def __init__(self, folder: str | Path) -> None:
        given = Path(folder)
        self.folder = given.parent if given.name == FILE_NAME else given
        self._db = connect(self.folder)
        self._mutex = threading.RLock()
        self._numbers: dict[str, int] = {}
        self._labels: dict[tuple[str, int], Row] = {}
        self._conditions: dict[int, Condition] = {}

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._db.close()

    @cached_property
    def names(self) -> Names:
        """The labels in use, and those given out since this was first read."""
        return Names(self._query("SELECT * FROM names"))

    def rows(self, only: Container[str] | None = None) -> list[Row]:
        """Every episode, or `only` those with these ids, in the order in which they ended."""
        rows = {row["episode"]: row for _, row in self.rows_after(0, only)}
        return list(rows.values())

    def rows_after(
        self, position: int, only: Container[str] | None = None
    ) -> Iterator[tuple[int, Row]]:
        """Follows a run: each row comes with its position. A retried episode comes again."""
        query = f"SELECT {_ROW} FROM episodes WHERE number > ? ORDER BY number LIMIT {_PAGE}"
        while page := self._query(query, position):
            with decoding(self.folder):
                rows = [(f[0], self._row(f)) for f in page if only is None or f[1] in only]
            yield from rows
            position = page[-1][0]

    def conditions(self) -> list[Condition]:
        """Those of the stored episodes."""
        numbers = self._query("SELECT number FROM conditions")
        with decoding(self.folder):
            return [self._condition_at(number) for (number,) in numbers]

    def scored_ids(self) -> set[str]:
        found = self._query("SELECT id FROM episodes WHERE error IS NULL")
        return {episode for (episode,) in found}

    def record(self, episode: str) -> Record:
        """The episode whose id is, or begins with, `episode`. Fast once its row has been read."""
        with decoding(self.folder):
            # A runner may replace a failed attempt between two queries.
            record = self._record(episode) or self._record(episode)
        if record is None:
            raise damaged(self.folder, f"episode {episode} has no log")
        return record

    def _record(self, episode: str) -> Record | None:
        fields = self._find(episode)
        number, _, repeat, condition_number, task_number = fields[:5]
        condition = self._condition_at(condition_number)
        game = get_game(condition.game)
        [(task,)] = self._query("SELECT body FROM tasks WHERE number = ?", task_number)
        query = "SELECT events, origin, calls, findings FROM logs WHERE episode = ?"
        log = self._query(query, number)
        if not log:
            return None
        [(events, origin, calls, findings)] = log
        if origin is not None:
            zlib.decompress(origin)  # Its readers do not know which run it is from.
        setup = condition.setup(game.task_type.model_validate(unpack(task)), repeat)
        row = self._row(fields)
        score = unpack_findings(findings, row)
        return Record(
            row, game, setup, unpack_events(game, events), condition, origin, score, events, calls
        )

    def result(self, episode: str) -> Row:
        """Its scores and its spend, as they are stored."""
        return dict(unpack(self._find(episode)[-1]))

    def failures(self, episode: str) -> list[str]:
        """The errors of the episode's earlier attempts."""
        query = "SELECT error FROM failures WHERE episode = ? ORDER BY attempt"
        return [error for (error,) in self._query(query, episode)]

    def calls(self, episode: str) -> list[ModelCall]:
        """The replies that can be replayed, oldest first."""
        query = """SELECT seat, number, request, body, input_tokens, output_tokens, cost_usd, fault
                   FROM calls WHERE episode = ? AND NOT discarded ORDER BY rowid"""
        with decoding(self.folder):
            return [
                ModelCall(episode, seat, number, request, Reply(unpack(body), *usage))
                for seat, number, request, body, *usage in self._query(query, episode)
            ]

    def spent(self, only: Container[str] | None = None) -> float:
        """Dollars paid so far, for unfinished episodes and verdicts too."""
        return float(sum(total for total, _ in self.costs(only)))

    def costs(self, only: Container[str] | None = None) -> list[tuple[float, float]]:
        """For each episode with priced calls, the dollars for all of them and for the dearest."""
        query = """SELECT episode, total(cost_usd), max(cost_usd) FROM calls
                   WHERE cost_usd IS NOT NULL GROUP BY episode"""
        return [
            (total, dearest)
            for episode, total, dearest in self._query(query)
            if only is None or episode in only
        ]

    def annotations(self, kind: str, episode: str | None = None) -> list[Annotation]:
        """Those in force, of one episode or of all."""
        of_one, given = ("", ()) if episode is None else ("AND episode = ?", (episode,))
        found = self._annotations(f"kind = ? {of_one}", kind, *given)
        return list({(each.episode, each.key): each for _, each in found}.values())

    def annotations_after(self, position: int) -> list[tuple[int, Annotation]]:
        """Follows the annotations of every kind, as `rows_after` follows the episodes."""
        return self._annotations("number > ?", position)

    def _annotations(self, where: str, *parameters: object) -> list[tuple[int, Annotation]]:
        found = self._query(f"SELECT * FROM annotations WHERE {where} ORDER BY number", *parameters)
        with decoding(self.folder):
            return [
                (number, Annotation(episode, kind, key, created, json.loads(body)))
                for number, episode, kind, key, created, body in found
            ]

    def _find(self, episode: str) -> Sequence[Any]:
        found: list[Sequence[Any]] = []
        if episode in self._numbers:
            found = self._query(
                f"SELECT {_ROW} FROM episodes WHERE number = ?", self._numbers[episode]
            )
        if not found and episode.isascii():
            query = f"SELECT {_ROW} FROM episodes WHERE substr(id, 1, ?) = ? LIMIT 2"
            found = self._query(query, len(episode), episode.lower())
        if len(found) != 1:
            many = "several episodes begin" if found else "no episode begins"
            raise InputError(
                f"{self.folder}: {many} with {episode[:40]!r}. "
                f"`dutybench export {self.folder}` lists their ids."
            )
        return found[0]

    def _row(self, fields: Sequence[Any]) -> Row:
        number, episode, repeat, condition, task, error, attempts, result = fields
        self._numbers[episode] = number
        return {
            "episode": episode,
            **self._labels_of("conditions", condition),
            **self._labels_of("tasks", task),
            "repeat": repeat,
            "status": "scored" if error is None else "error",
            "error": error,
            "attempts": attempts,
            **NO_SPEND,
            # This parser shares repeated strings between rows, which halves a large run's memory.
            **from_json(decompress(result)),
        }

    def _labels_of(self, table: str, number: int) -> Row:
        if (table, number) not in self._labels:
            [(labels,)] = self._query(f"SELECT labels FROM {table} WHERE number = ?", number)
            self._labels[table, number] = from_json(labels)
        return self._labels[table, number]

    def _condition_at(self, number: int) -> Condition:
        if number not in self._conditions:
            [(body,)] = self._query("SELECT body FROM conditions WHERE number = ?", number)
            self._conditions[number] = Condition.model_validate(unpack(body))
        return self._conditions[number]

    def _query(self, sql: str, *parameters: object) -> list[Any]:
        with self._mutex, explained(self.folder):
            return self._db.execute(sql, parameters).fetchall()


def open_if_any(folder: Path) -> AbstractContextManager[Store | None]:
    """The folder's store, or None where no run has begun."""
    try:
        return Store(folder)
    except EmptyRun:
        return nullcontext()
