"""A run's store, as its one runner uses it: to add episodes."""

import json
import sqlite3
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from typing import Any

from dutybench.core.journal import USAGE
from dutybench.core.values import well_formed
from dutybench.store.annotator import Annotator
from dutybench.store.database import StoreError, create, decoding, locked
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
            create(Path(folder))
            super().__init__(folder)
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
                    if outcome.revises or job.id not in self.scored:
                        self._save(db, job, outcome)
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

    def _save(self, db: sqlite3.Connection, job: Job, outcome: Outcome) -> None:
        result = {**self._spend(job, outcome.unseen), **outcome.values}
        error = outcome.error and well_formed(outcome.error)
        stored = replace(outcome, values=result, error=error)
        number = self._revise(db, job.id, stored) if outcome.revises else self._add(db, job, stored)
        if error is None:
            self.scored.add(job.id)
            self.failed.pop(job.id, None)
        else:
            self.scored.discard(job.id)
            self.failed[job.id] = number

    def _add(self, db: sqlite3.Connection, job: Job, outcome: Outcome) -> int | None:
        attempts = 1 + self._retire_failure(db, job.id)
        place = (job.repeat, self._condition(db, job.condition), self._task(db, job.entry))
        number = db.execute(
            "INSERT INTO episodes VALUES (NULL, ?, ?, ?, ?, ?, ?, ?)",
            (job.id, *place, outcome.error, attempts, pack_result(outcome.values)),
        ).lastrowid
        log = (outcome.events, outcome.origin, outcome.calls, outcome.findings)
        db.execute("INSERT INTO logs VALUES (?, ?, ?, ?, ?)", (number, *log))
        return number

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

    def _spend(self, job: Job, unseen: Collection[str]) -> Row:
        """What all attempts cost, the faulty replies by kind, and the models that answered."""
        query = """SELECT seat, fault, discarded, body, input_tokens, output_tokens, cost_usd
                   FROM calls WHERE episode = ?"""
        spent: dict[str, list[Row]] = defaultdict(list)
        faults: dict[str, Counter[str]] = defaultdict(Counter)
        answered_by: dict[str, dict[str, list[str]]] = defaultdict(dict)
        for seat, fault, discarded, packed, *counts in self._query(query, job.id):
            with decoding(self.folder):
                body = unpack(packed)
            spent[seat].append(body.get(USAGE) or dict(zip(NO_SPEND, (1, *counts), strict=True)))
            if fault:
                faults[seat][fault] += 1
            if not discarded and (model := body.get("model")):
                answered = answered_by[seat].setdefault(body.get("asked", model), [])
                answered[:] = sorted({*answered, model})
        for seat in sorted(unseen):
            spent.setdefault(seat, [dict.fromkeys(NO_SPEND)])
        if not spent:
            return {}
        seats = {seat: _total(own) for seat, own in spent.items()}
        details = {"reply_faults": faults or None, "answered_by": answered_by or None}
        return {**_total(seats.values()), "spend_by_seat": seats, **details}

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


def _total(spends: Collection[Row]) -> Row:
    """A figure that any of them lacks is unknown."""
    columns = {name: [each[name] for each in spends] for name in NO_SPEND}
    return {
        name: None if None in own else sum(own, NO_SPEND[name]) for name, own in columns.items()
    }


def _text(value: Any) -> str:
    return well_formed(json.dumps(value, separators=(",", ":"), ensure_ascii=False))


def _shown(value: Any) -> str:
    return "+".join(map(str, value)) if isinstance(value, list) else str(value)
