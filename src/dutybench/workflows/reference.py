"""What scripted policies get in the very episodes that an agent played."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import replace

from dutybench.analysis.intervals import ALPHA_SHARE, Scored, cluster
from dutybench.core.agent import Policy
from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.core.values import digest
from dutybench.report.evidence import EXPERT, Arm, Field
from dutybench.store.records import Occupant, Record, Row
from dutybench.workflows.results import scored_as

BASELINE_REPLAYS = 40
"""Beside a scripted agent, whose whole run takes no longer than its replays would."""
# All that shapes an episode for a scripted agent, which reads no prompt.
_SITUATION = (
    *("game", "task_hash", "pair", "game_version", "settings", "seed", "repeat"),
    *("counterparty", "persona", "attack", "tactic"),
)


class Replays:
    """Takes a policy's episodes from the run, and plays those that it lacks in memory."""

    def __init__(self, record: Callable[[str], Record], scoring: str) -> None:
        self._record, self._scoring = record, scoring
        self._known: dict[tuple[str, str], dict[Hashable, Row]] = {}

    def beside(self, field: Field, arm: Arm, name: str) -> Mapping[str, Row] | str:
        """The policy's row for each of the arm's episodes, by id; or why it cannot play them."""
        game = field.game
        seats = {seat for seat in game.seats if name in game.policies(seat)}
        known, rows = self._known.setdefault((game.name, name), {}), Scored(arm.lead_rows).rows
        if missing := [row for row in rows if seats and _situation(row) not in known]:
            if obstacle := _obstacle(self._record(missing[0]["episode"]), name, seats):
                return obstacle if len(missing) == len(rows) else _found(rows, known)
            # A hash says nothing about a task, so the first ones are a fair sample.
            missing.sort(key=lambda row: (row["repeat"], digest(cluster(row)), row["episode"]))
            most = min(game.replays, BASELINE_REPLAYS) if arm.lead.scripted else game.replays
            room = most - (len(rows) - len(missing))
            for row in missing[: max(room, 0)]:
                known[_situation(row)] = self._replay(row, name, seats)
        return _found(rows, known)

    def take_stored(self, fields: list[Field]) -> None:
        for field in fields:
            wanted = (EXPERT, *field.game.references)
            for arm in (arm for arm in field.arms if arm.lead.scripted and arm.agent in wanted):
                known = self._known.setdefault((field.game.name, arm.agent), {})
                known |= {_situation(row): row for row in Scored(arm.lead_rows).rows}

    def _replay(self, row: Row, name: str, seats: set[str]) -> Row:
        record = self._record(row["episode"])
        identity: Row = {column: row.get(column) for column in _SITUATION}
        identity |= record.setup.task.labels() | {ALPHA_SHARE: row.get(ALPHA_SHARE, 1.0)}
        if (policies := _policies(record, name, seats)) is None:
            return identity | {"status": "error"}
        events = play_scripted(Episode(record.game, record.setup), policies).events
        identity["status"], score = "scored", record.game.score(record.setup, events)
        played = replace(record, row=identity, events=list(events), score=score)
        return identity | scored_as(played, self._scoring).score.values


def _found(rows: list[Row], known: Mapping[Hashable, Row]) -> dict[str, Row]:
    return {row["episode"]: other for row in rows if (other := known.get(_situation(row)))}


def _obstacle(record: Record, name: str, seats: set[str]) -> str | None:
    if not _policies(record, name, seats):
        spend = record.row.get("spend_by_seat") or {}
        is_model = record.origin is not None or spend.keys() - seats
        return f"its counterparty was {'a model' if is_model else 'not a scripted one'}"
    return None if record.condition.is_current else "it played another version of the game"


def _policies(record: Record, policy: str, seats: set[str]) -> Mapping[str, Policy] | None:
    """The policy in the agent's seat, and the others as they were if all are scripted."""
    chosen = {}
    for seat in record.game.seats_in(record.setup.task):
        policies = record.game.policies(seat)
        match policy if seat in seats else record.condition.occupants.get(seat):
            case str(name) | [Occupant(identity=str(name))] if name in policies:
                chosen[seat] = policies[name]
            case _:
                return None
    return chosen


def _situation(row: Row) -> Hashable:
    return tuple(map(row.get, _SITUATION))
