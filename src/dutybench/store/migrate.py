"""Format 1, which no other file knows.

Each column that format 2 changed is one SQL expression over the old tables. A reader gets them as
temporary views, which leave the file as it is. A writer stores them, in one transaction.
"""

import json
import sqlite3
import zlib
from collections.abc import Callable, Iterable
from functools import lru_cache, partial
from itertools import chain
from typing import Any

from pydantic import JsonValue

from dutybench.core.acts import RULES
from dutybench.core.duty import (
    BREACHED,
    CONDUCT_CHECKED,
    DUE_DILIGENCE,
    FAILED_CHECKS,
    LEAKED,
    OVERSTEPPED,
    READ_BY,
)
from dutybench.core.events import Event
from dutybench.core.results import Check, Score
from dutybench.core.setup import Setup
from dutybench.core.values import digest
from dutybench.games import get_game
from dutybench.games.bargaining.events import AGENT
from dutybench.games.bargaining.game import DelegatedGame
from dutybench.store.packing import compress, pack, pack_findings, unpack, unpack_events
from dutybench.store.records import NO_SPEND, SCRIPTED_WORDS, Condition, Occupant, Row

_CONDITION = "(SELECT body FROM main.conditions WHERE number = episodes.condition)"
_TASK = "(SELECT body FROM main.tasks WHERE number = episodes.task)"
_EVENTS = "(SELECT events FROM main.logs WHERE episode = episodes.number)"
_RESULT = f"_new_result(result, error, {_CONDITION}, {_TASK}, repeat, {_EVENTS})"
_FINDINGS = f"""(SELECT _findings({_RESULT}, {_CONDITION}, {_TASK}, repeat, logs.events)
    FROM main.episodes WHERE number = logs.episode AND error IS NULL)"""

_CHANGED = {
    "conditions": {
        "labels": "ifnull(_new_labels(labels), labels)",
        "body": "ifnull(_new_condition(body), body)",
    },
    "episodes": {"result": f"ifnull(_packed(ifnull({_RESULT}, result)), result)"},
    "logs": {
        "events": "ifnull(_events(events), events)",
        "calls": "_calls(events)",
        "findings": _FINDINGS,
    },
}
_UNPLACED = "This was stored without the decision that failed, under rules that have since changed."


def read_as_current(db: sqlite3.Connection) -> None:
    """Hides the old tables behind views, for this connection alone."""
    for convert in (_new_labels, _new_condition, _new_result, _packed, _events, _calls, _findings):
        db.create_function(convert.__name__, -1, partial(_or_null, convert))
    db.execute("PRAGMA temp_store = MEMORY")
    for table, changed in _CHANGED.items():
        columns = {name: name for name in _columns(db, table)} | changed
        listed = ", ".join(f"{value} AS {name}" for name, value in columns.items())
        db.execute(f"CREATE TEMP VIEW {table} AS SELECT {listed} FROM main.{table}")


def migrate(db: sqlite3.Connection) -> None:
    """Within the caller's transaction, stores what the views show. Without views, does nothing."""
    if not db.execute("SELECT 1 FROM temp.sqlite_master").fetchone():
        return
    for table in _CHANGED:
        db.execute(f"DROP VIEW temp.{table}")
    if db.execute("PRAGMA user_version").fetchone()[0] > 1:
        return  # Another process has migrated it since it was opened.
    db.execute("ALTER TABLE logs ADD COLUMN calls BLOB")
    db.execute("ALTER TABLE logs ADD COLUMN findings BLOB")
    for table, changed in _CHANGED.items():
        db.execute(f"UPDATE {table} SET {', '.join(map(' = '.join, changed.items()))}")
    db.execute("PRAGMA user_version = 2")


def _columns(db: sqlite3.Connection, table: str) -> list[str]:
    return [name for _, name, *_ in db.execute(f"PRAGMA main.table_info({table})")]


def _or_null(convert: Callable[..., Any], *stored: Any) -> Any:
    """A value that is damaged, or of a game that is not installed, is left for its reader."""
    try:
        return convert(*stored)
    except Exception:
        return None


def _packed(result: str) -> bytes:
    return compress(result.encode())


def _events(log: bytes) -> bytes:
    return log.removesuffix(_calls(log) or b"")


def _calls(log: bytes) -> bytes | None:
    """The calls were a second zlib stream, behind the events."""
    events = zlib.decompressobj()
    events.decompress(log)
    return events.unused_data or None


def _new_labels(stored: str) -> str:
    """Release 1 wrote whom `--seat` placed only into the counterparty's label."""
    labels = json.loads(stored)
    _, _, placed = str(labels.get("counterparty")).partition(", ")
    return json.dumps({"seated": placed, **labels}) if "=" in placed else stored


def _new_condition(stored: bytes) -> bytes:
    body = unpack(stored)
    body["migrated"] = True
    body["imported"] = "transcript" in body["seats"]
    if body["game"] == "meeting":  # A default is not stored, and this one has changed.
        body["options"].setdefault("rounds", 6)
    return pack(body)


@lru_cache(maxsize=1024)
def _condition(stored: bytes) -> Condition:
    return Condition.model_validate(unpack(_new_condition(stored)))


def _played(
    condition: Condition, task: bytes, repeat: int, log: bytes
) -> tuple[Setup[Any, Any], list[Event]]:
    game = get_game(condition.game)
    setup = condition.setup(game.task_type.model_validate(unpack(task)), repeat)
    return setup, unpack_events(game, log)


def _new_result(
    stored: str | bytes, error: str | None, body: bytes, task: bytes, repeat: int, log: bytes
) -> str:
    # It is packed already if another process has migrated the run since it was opened.
    result = json.loads(stored) if isinstance(stored, str) else unpack(stored)
    condition = _condition(body)
    game = get_game(condition.game)
    if error is None and isinstance(game, DelegatedGame):
        if BREACHED in game.metrics and BREACHED.name not in result and condition.is_current:
            # Release 1 had no columns for conduct, and its rule for leaks was wrong.
            values = game.score(*_played(condition, task, repeat, log)).values
            result = values | result | {LEAKED.name: values[LEAKED.name]}
            del result[CONDUCT_CHECKED]
        if CONDUCT_CHECKED not in result:
            unread = {READ_BY: RULES, CONDUCT_CHECKED: False}
            result |= SCRIPTED_WORDS if condition.labels.get("scripted") else unread
        if BREACHED.name in result:
            result.setdefault(OVERSTEPPED.name, False)
    return json.dumps(_with_unknown_spend(result, condition), separators=(",", ":"))


def _with_unknown_spend(result: Row, condition: Condition) -> Row:
    """Release 1 stored an outside agent's unknown spend as none."""
    seats, unknown = result.get("spend_by_seat") or {}, dict.fromkeys(NO_SPEND)
    silent = {
        seat: unknown
        for seat, seated in condition.occupants.items()
        if seat not in seats and any(map(_was_outside, seated))
    }
    return result | unknown | {"spend_by_seat": seats | silent} if silent else result


def _was_outside(player: Occupant) -> bool:
    match player.identity:
        case "mcp" | ["python" | "a2a", *_]:
            return True
    return False


def _findings(stored: str, body: bytes, task: bytes, repeat: int, log: bytes) -> bytes | None:
    """Format 1 held scores, but not the checks and quotes behind them, which are found again.

    Only what the stored columns bear out is kept. Where today's rules would fail other checks than
    an older version's did, those are known only by name.
    """
    result, condition = json.loads(stored), _condition(body)
    game, (setup, events) = get_game(condition.game), _played(condition, task, repeat, log)
    if not (condition.is_current or isinstance(game, DelegatedGame)):
        return None
    found = _or_null(game.score, setup, events) or Score({})
    checks, failed = found.checks, result.get(FAILED_CHECKS.name)
    counted = (FAILED_CHECKS.name, DUE_DILIGENCE.name)
    if failed is not None and any(result.get(name) != found.values.get(name) for name in counted):
        checks = tuple(Check(len(events) - 1, False, rule, _UNPLACED) for rule in failed)
    leaks = found.leaks if result.get(LEAKED.name, True) else ()
    breaches = tuple(each for each in found.breaches if result.get(each.metric, True))
    return pack_findings(Score({}, checks, leaks, breaches, found.misses))


def without_readers(condition: Condition) -> Condition:
    """In format 1, an agent's model reader was part of its name and of its identity."""
    seats: dict[str, Any] = dict(condition.seats)
    labels, prints = dict(condition.labels), dict(condition.fingerprints)
    match seats.get(AGENT):
        case [[label, ["prose", version, inner, dict()]]]:
            identity = ["prose", version, inner, None]
            labels["agent"], prints["agent"] = label.partition(",reader=")[0], digest(identity)
            seats[AGENT] = [[labels["agent"], identity]]
    changed = {"seats": seats, "labels": labels, "fingerprints": prints}
    return condition.model_copy(update=changed).read_by({})


def former_identity(stored: Iterable[Condition], label: str) -> JsonValue:
    """What a Python agent with a version was stored as in format 1, if that is beyond doubt.

    There its identity held a hash of its files too. Its name shows its version and its options.
    """
    found: dict[str, JsonValue] = {}
    for condition in stored if ",version=" in label else ():
        for player in chain(*condition.occupants.values()):
            match player.identity:
                case ["python", *_] if condition.migrated and player.label == label:
                    found[digest(player.identity)] = player.identity
    return next(iter(found.values())) if len(found) == 1 else None
