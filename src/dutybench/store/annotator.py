"""A run's store, for what may be added beside its runner: verdicts, reviews and paid replies."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from datetime import UTC, datetime
from typing import Any

from dutybench.core.events import Event
from dutybench.core.journal import TIMED_OUT, ModelCall
from dutybench.core.results import Score
from dutybench.store.database import decoding, explained
from dutybench.store.migrate import migrate
from dutybench.store.packing import (
    pack,
    pack_calls,
    pack_events,
    pack_findings,
    pack_result,
    unpack_calls,
)
from dutybench.store.reader import Store
from dutybench.store.records import Outcome


class Annotator(Store):
    """Takes no lock, and adds no episode."""

    def annotate(self, episode: str, kind: str, key: str, body: Any) -> None:
        now = datetime.now(UTC).isoformat(timespec="seconds")
        query = "INSERT INTO annotations VALUES (NULL, ?, ?, ?, ?, ?)"
        self._query(query, episode, kind, key, now, json.dumps(body))

    def add_call(self, call: ModelCall) -> None:
        reply = call.reply
        usage = (reply.input_tokens, reply.output_tokens, reply.cost_usd, reply.fault)
        discarded = call.request == TIMED_OUT
        self._query(
            "INSERT INTO calls VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
            *(call.episode, call.seat, call.number, call.request, discarded),
            *(*usage, pack(reply.body)),
        )

    def discard_calls(self, episode: str, seat: str, first: int) -> None:
        query = "UPDATE calls SET discarded = 1 WHERE episode = ? AND seat = ? AND number >= ?"
        self._query(query, episode, seat, first)

    def revise(self, episode: str, events: Sequence[Event], score: Score) -> None:
        """Stores a later reading. The episode gets a new position, so that a follower sees it."""
        with self._transaction() as db:
            result = self.result(episode) | score.values
            revised = Outcome(pack_events(events), result, findings=pack_findings(score))
            self._revise(db, episode, revised)

    def _revise(self, db: sqlite3.Connection, episode: str, revised: Outcome) -> int:
        old = self._find(episode)[0]
        [(new,)] = db.execute("SELECT max(number) + 1 FROM episodes")
        query = "UPDATE episodes SET number = ?, result = ?, error = ? WHERE number = ?"
        db.execute(query, (new, pack_result(revised.values), revised.error, old))
        [earlier] = db.execute("SELECT calls, events FROM logs WHERE episode = ?", (old,))
        with decoding(self.folder):
            calls = pack_calls(unpack_calls(*earlier), revised.events)
        query = "UPDATE logs SET episode = ?, events = ?, calls = ?, findings = ? WHERE episode = ?"
        db.execute(query, (new, revised.events, calls, revised.findings, old))
        self._numbers[episode] = new
        return int(new)

    @contextmanager
    def _transaction(self) -> Iterator[sqlite3.Connection]:
        with self._mutex, explained(self.folder), self._db:
            self._db.execute("BEGIN IMMEDIATE")
            migrate(self._db)
            yield self._db
