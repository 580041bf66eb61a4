"""A run's store, as its one runner uses it: to add episodes."""

import json
import sqlite3
from collections import Counter
from collections.abc import Collection, Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from dutybench.core.journal import USAGE
from dutybench.core.values import well_formed
from dutybench.store.annotator import Annotator
from dutybench.store.database import StoreError, decoding, locked
from dutybench.store.packing import pack, pack_result, unpack
from dutybench.store.records import NO_SPEND, UNREAD_BY, Condition, Job, Outcome, Row, SuiteTask

_BUSY = (
    "another dutybench is already running here. "
    "Wait for it to end, or choose another folder with --out."
)


class Writer(Annotator):
    """Makes the run if it is new, and holds its lock."""

    def __init__(self, folder: str | Path) -> None:
        if Path(folder).is_file():
            raise StoreError(f"{folder}: a run is a folder, and this is a file.")
        with ExitStack() as held:
            held.enter_context(locked(Path(folder, "runner.lock"), _BUSY))
            super().__init__(folder, create=True)
            held.callback(super().close)
            with self._transaction():  # The first one migrates a run of an older format.
                self._read_index()
            self._held = held.pop_all()

    def close(self) -> None:
        self._held.close()

    def save(self, finished: Iterable[tuple[Job, Outcome]]) -> None:
        """Stores all of the episodes or none. A scored one is never played over."""
        try:
            with self._transaction() as db:
                for job, outcome in finished:
                    if outcome.revises:
                        self._reread(db, job, outcome)
                    elif job.id not in self.scored:
                        self._insert(db, job, outcome)
        except BaseException:
            self._read_index()
            raise

    def forget(self, episodes: Collection[str]) -> None:
        """Removes episodes that had no verdict, when others take their place."""
        numbers = "SELECT number FROM episodes WHERE id IN (SELECT value FROM json_each(?))"
        with self._transaction() as db:
            for table, column in (("logs", "episode"), ("episodes", "number")):
                db.execute(
                    f"DELETE FROM {table} WHERE {column} IN ({numbers})", (_text([*episodes]),)
                )
        self._read_index()

    def _read_index(self) -> None:
        self.scored = self.scored_ids()
        self.failed = dict(self._query("SELECT id, number FROM episodes WHERE error IS NOT NULL"))
        self._condition_numbers = dict(self._query("SELECT hash, number FROM conditions"))
        self._task_numbers = dict(self._query("SELECT hash, number FROM tasks"))

    def _insert(self, db: sqlite3.Connection, job: Job, outcome: Outcome) -> None:
        attempts = 1 + self._retire_failure(db, job.id)
        result = {**self._spend(db, job, outcome.unseen), **outcome.values}
        error = None if outcome.error is None else well_formed(outcome.error)
        place = (job.repeat, self._condition(db, job.condition), self._task(db, job.entry))
        number = db.execute(
            "INSERT INTO episodes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            (job.id, *place, error, attempts, pack_result(result)),
        ).lastrowid
        log = (outcome.events, outcome.origin, outcome.calls, outcome.findings)
        db.execute("INSERT INTO logs VALUES (?, ?, ?, ?, ?)", (number, *log))
        self._index(job.id, number, error)

    def played(self, job: Job) -> Outcome | None:
        """The stored episode, if it was played to its end, whether or not it has been read."""
        if job.id not in self.scored and job.id not in self.failed:
            return None
        self._numbers[job.id] = self.failed.get(job.id) or self._number_of(job)
        result = self.result(job.id)
        if job.id in self.failed and UNREAD_BY not in result:
            return None
        query = "SELECT events, findings FROM logs WHERE episode = ?"
        [(events, findings)] = self._query(query, self._numbers[job.id])
        return Outcome(events, result, findings=findings)

    def _number_of(self, job: Job) -> int:
        query = "SELECT number FROM episodes WHERE repeat = ? AND condition = ? AND task = ?"
        place = self._condition_numbers[job.condition.id], self._task_numbers[job.entry.hash]
        return int(self._query(query, job.repeat, *place)[0][0])

    def _reread(self, db: sqlite3.Connection, job: Job, outcome: Outcome) -> None:
        result = {**self._spend(db, job, outcome.unseen), **outcome.values}
        error = outcome.error and well_formed(outcome.error)
        number = self._revise(db, job.id, replace(outcome, values=result, error=error))
        self.scored.discard(job.id)
        self.failed.pop(job.id, None)
        self._index(job.id, number, error)

    def _index(self, episode: str, number: int | None, error: str | None) -> None:
        if error is None:
            self.scored.add(episode)
        else:
            self.failed[episode] = number

    def _retire_failure(self, db: sqlite3.Connection, episode: str) -> int:
        """Moves a failed attempt aside, and says how many there have been."""
        number = self.failed.pop(episode, None)
        if number is None:
            return 0
        attempts, error, events = db.execute(
            "SELECT attempts, error, events FROM episodes JOIN logs ON episode = number "
            "WHERE number = ?",
            (number,),
        ).fetchone()
        db.execute("INSERT INTO failures VALUES (?, ?, ?, ?)", (episode, attempts, error, events))
        db.execute("DELETE FROM episodes WHERE number = ?", (number,))
        db.execute("DELETE FROM logs WHERE episode = ?", (number,))
        return int(attempts)

    def _spend(self, db: sqlite3.Connection, job: Job, unseen: Collection[str]) -> Row:
        """What all attempts cost, in all and for each seat, and the faulty replies by kind."""
        query = """SELECT seat, fault, body, input_tokens, output_tokens, cost_usd
                   FROM calls WHERE episode = ?"""
        spent: list[tuple[str, Row]] = []
        faults: dict[str, Counter[str]] = {}
        for seat, fault, body, *counts in db.execute(query, (job.id,)).fetchall():
            with decoding(self.folder):
                reported = unpack(body).get(USAGE) if seat in unseen else None
            spent.append((seat, reported or dict(zip(NO_SPEND, (1, *counts), strict=True))))
            if fault:
                faults.setdefault(seat, Counter())[fault] += 1
        silent = set(unseen).difference(seat for seat, _ in spent)
        total: Row = dict(NO_SPEND)
        seats: dict[str, Row] = {}
        for seat, usage in (*spent, *((seat, dict.fromkeys(NO_SPEND)) for seat in sorted(silent))):
            for spend in (total, seats.setdefault(seat, dict(NO_SPEND))):
                for column, so_far in spend.items():
                    amount = usage[column]
                    spend[column] = None if None in (amount, so_far) else so_far + amount
        if not seats:
            return {}
        by_seat = {"spend_by_seat": seats, "reply_faults": faults or None}
        with decoding(self.folder):
            return {**total, **by_seat, "answered_by": _answered_by(db, job) or None}

    def _condition(self, db: sqlite3.Connection, condition: Condition) -> int:
        if condition.id not in self._condition_numbers:
            settings = ", ".join(f"{k}={_shown(v)}" for k, v in sorted(condition.settings.items()))
            labels: Row = {
                "game": condition.game,
                "game_version": condition.version,
                "settings": settings or None,
                "seed": condition.seed,
                "prompt": condition.prompt.name,
                "tactic": condition.tactic.name if condition.tactic else None,
                "tactic_target": condition.tactic.target if condition.tactic else None,
                "whimsical": condition.tactic.whimsical if condition.tactic else None,
                **condition.labels,
            }
            for kind, (name, label) in self.names.of(condition).items():
                labels[kind] = label
                if kind == "counterparty" and condition.seated:
                    labels["seated"] = condition.seated + label.removeprefix(name)
                meaning = (condition.game, kind, name, condition.fingerprints[kind], label)
                db.execute("INSERT OR IGNORE INTO names VALUES (?, ?, ?, ?, ?)", meaning)
            labels["fingerprints"] = condition.fingerprints
            body = pack(condition.model_dump(mode="json", exclude_defaults=True))
            self._condition_numbers[condition.id] = db.execute(
                "INSERT INTO conditions VALUES (NULL, ?, ?, ?)", (condition.id, _text(labels), body)
            ).lastrowid
        return int(self._condition_numbers[condition.id])

    def _task(self, db: sqlite3.Connection, entry: SuiteTask) -> int:
        if entry.hash not in self._task_numbers:
            task = entry.task
            labels = {"task_id": task.id, "task_hash": entry.hash, "suite": entry.suite}
            body = pack(task.model_dump(mode="json", exclude_defaults=True))
            self._task_numbers[entry.hash] = db.execute(
                "INSERT INTO tasks VALUES (NULL, ?, ?, ?)",
                (entry.hash, _text({**labels, **task.labels()}), body),
            ).lastrowid
        return int(self._task_numbers[entry.hash])


def _answered_by(db: sqlite3.Connection, job: Job) -> dict[str, dict[str, list[str]]]:
    """For each seat and each model that it asked for, the models that answered."""
    found: dict[str, dict[str, list[str]]] = {}
    query = "SELECT seat, body FROM calls WHERE episode = ? AND NOT discarded"
    for seat, packed in db.execute(query, (job.id,)).fetchall():
        body = unpack(packed)
        if model := body.get("model"):
            answered = found.setdefault(seat, {}).setdefault(body.get("asked", model), [])
            answered[:] = sorted({*answered, model})
    return found


def _text(value: Any) -> str:
    return well_formed(json.dumps(value, separators=(",", ":"), ensure_ascii=False))


def _shown(value: Any) -> str:
    return "+".join(map(str, value)) if isinstance(value, list) else str(value)
