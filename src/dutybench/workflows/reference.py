"""What scripted policies get in the very episodes that an agent played."""

from collections.abc import Hashable, Mapping, Sequence
from dataclasses import replace

from dutybench.analysis.groups import Group
from dutybench.analysis.intervals import cluster, mean_interval
from dutybench.analysis.pairing import paired_interval
from dutybench.core.agent import Policy
from dutybench.core.episode import Episode
from dutybench.core.loop import play_scripted
from dutybench.report.evidence import EXPERT, Arm, Evidence, Field, Reference, References
from dutybench.report.profile import Baselines
from dutybench.store.records import Occupant, Record, Row

MAX_REPLAYS = 250
"""For each game. Past this, the comparison is made on a sample of the tasks."""

# All that shapes an episode for a scripted agent, which reads no prompt.
_SITUATION = (
    *("task_hash", "pair", "game_version", "settings", "seed", "repeat"),
    *("counterparty", "persona", "attack", "tactic"),
)


def play_references(evidence: Evidence) -> tuple[References, dict[str, Baselines]]:
    """Each arm beside `expert`; and by game, the references of its profile that the run lacks."""
    compared: dict[Group, Reference | str] = {}
    baselines: dict[str, Baselines] = {}
    for field in evidence.fields:
        policies = {n: _Policy(evidence, field, n) for n in (*field.game.references, EXPERT)}
        compared |= policies[EXPERT].references()
        played = {name: policies[name].beside(field.arms[0]) for name in field.game.references}
        baselines[field.game.name] = {name: rows for name, rows in played.items() if rows}
    return compared, baselines


class _Policy:
    """Takes a policy's episodes from the run, and plays those that it lacks in memory."""

    def __init__(self, evidence: Evidence, field: Field, name: str) -> None:
        self._evidence = evidence
        self._field = field
        self._name = name
        game = field.game
        self._seats = {seat for seat in game.seats if name in game.policies(seat)}
        self._arms = [arm for arm in field.arms if arm.lead.scripted and arm.agent == name]
        played = (own for arm in self._arms for own in arm.rows_by_attack.values())
        self._known = {_situation(row): row for rows in played for row in _scored(rows)}
        self._found: dict[Group, Reference | str] = {}

    def beside(self, arm: Arm) -> list[Row]:
        """Its episodes in the arm's situations, unless the run has an arm of its own."""
        if self._arms:
            return []
        self._replay_missing([arm])
        situations = dict.fromkeys(map(_situation, _scored(arm.lead_rows)))
        return [self._known[each] for each in situations if each in self._known]

    def references(self) -> References:
        if self._seats:
            self._replay_missing(self._field.arms)
            for arm in self._field.arms:
                if not arm.is_expert and (reference := self._compare(arm)):
                    self._found[arm.lead.group] = reference
        return self._found

    def _compare(self, arm: Arm) -> Reference | None:
        own = [row for row in _scored(arm.lead_rows) if _situation(row) in self._known]
        experts = [self._known[_situation(row)] for row in own]
        name, bounds = self._field.primary.name, self._field.primary.bounds
        kept, best = mean_interval(own, name, bounds), mean_interval(experts, name, bounds)
        difference = paired_interval(experts, own, name, bounds)
        return Reference(kept, best, difference) if kept and best and difference else None

    def _replay_missing(self, arms: Sequence[Arm]) -> None:
        wanted: list[list[Row]] = []
        for arm in arms:
            rows = [row for row in _scored(arm.lead_rows) if _situation(row) not in self._known]
            if not rows:
                continue
            if obstacle := self._obstacle(self._evidence.record(rows[0]["episode"])):
                self._found[arm.lead.group] = obstacle
            else:
                # A task's hash says nothing about it, so the first ones are a fair sample.
                rows.sort(key=lambda row: (row["repeat"], cluster(row), row["episode"]))
                wanted.append(rows[:MAX_REPLAYS])
        # The arms take turns, so that each gets its share of the replays.
        turns = (rows[at] for at in range(MAX_REPLAYS) for rows in wanted if at < len(rows))
        limit = len(self._known) + MAX_REPLAYS
        for row in turns:
            if len(self._known) < limit and _situation(row) not in self._known:
                self._replay(row)

    def _replay(self, row: Row) -> None:
        record = self._evidence.record(row["episode"])
        if policies := self._policies(record):
            events = play_scripted(Episode(record.game, record.setup), policies).events
            identity = {column: row.get(column) for column in _SITUATION} | {"status": "scored"}
            identity |= record.setup.task.labels()
            score = record.game.score(record.setup, events)
            played = replace(record, row=identity, events=list(events), score=score)
            self._known[_situation(row)] = identity | self._evidence.score(played).values

    def _obstacle(self, record: Record) -> str | None:
        if not self._policies(record):
            spend = record.row.get("spend_by_seat") or {}
            is_model = record.origin is not None or spend.keys() - self._seats
            return f"its counterparty was {'a model' if is_model else 'not a scripted one'}"
        if not record.condition.is_current:
            return "it played another version of the game"
        return None

    def _policies(self, record: Record) -> Mapping[str, Policy] | None:
        """The policy in the agent's seat, and the others as they were if all are scripted."""
        chosen = {}
        for seat in record.game.seats_in(record.setup.task):
            policies = record.game.policies(seat)
            match self._name if seat in self._seats else record.condition.occupants.get(seat):
                case str(name) | [Occupant(identity=str(name))] if name in policies:
                    chosen[seat] = policies[name]
                case _:
                    return None
        return chosen


def _scored(rows: Sequence[Row]) -> list[Row]:
    return [row for row in rows if row["status"] == "scored"]


def _situation(row: Row) -> Hashable:
    return tuple(map(row.get, _SITUATION))
