"""An episode before, and after, it is played."""

import json
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from pydantic import Field, JsonValue
from pydantic_core import from_json, to_jsonable_python

from dutybench.core.duty import CONDUCT_CHECKED, READ_BY
from dutybench.core.episode import Call
from dutybench.core.errors import InputError
from dutybench.core.events import CORE_EVENTS, Event
from dutybench.core.game import Game, Role
from dutybench.core.setup import Prompt, Setup, Split, Tactic, Task
from dutybench.core.values import Value, digest
from dutybench.games import get_game

_MAX_CALLS_BYTES = 2**24
READER = "reader"
"""The label of the reader that shaped play."""
UNREAD_BY = "unread_by"
"""In an episode that was played to its end, and is in error only since this reader failed."""

SCRIPTED_WORDS = {READ_BY: None, CONDUCT_CHECKED: True}
"""A script has no words of its own."""

Row = dict[str, Any]
"""An episode's export columns. One that does not apply to its game is absent."""


class Condition(Value):
    """All that shapes an episode but its task and repeat. It holds no secret."""

    game: str
    version: int
    options: dict[str, JsonValue]
    """Those that differ from the game's defaults."""
    prompt: Prompt
    tactic: Tactic | None = None
    seed: int = 0
    split: Split = "test"
    seats: dict[str, JsonValue]
    """Each seat's configuration."""
    labels: dict[str, JsonValue]
    """Export columns: `agent`, `counterparty`, `attack`, and any that the game adds."""
    fingerprints: dict[str, str] = {}  # noqa: RUF012
    """What a label stands for. A run numbers labels that stand for different things."""
    seated: str = Field(default="", exclude=True)
    """Whom `--seat` placed, as an export column. `seats` has them already, so the id omits it."""
    materials: str = Field(default="", repr=False)
    """From `Options.materials`. `options` has their hash, so the id omits them."""

    @cached_property
    def id(self) -> str:
        return digest(self.model_dump(mode="json", exclude_defaults=True, exclude={"materials"}))

    @property
    def settings(self) -> dict[str, JsonValue]:
        """What keeps its episodes from being pooled with others of the same players."""
        return self.options if self.split == "test" else {**self.options, "split": self.split}

    def read_by(self, readers: Mapping[str, str]) -> "Condition":
        """With these readers as part of the opponent: each one's fingerprint, by its label."""
        labels, prints = (
            {kind: value for kind, value in part.items() if kind != READER}
            for part in (self.labels, self.fingerprints)
        )
        if readers:
            labels[READER], prints[READER] = ", ".join(readers), digest(*readers.values())
        fields: dict[str, Any] = {name: getattr(self, name) for name in type(self).model_fields}
        return Condition.model_validate(fields | {"labels": labels, "fingerprints": prints})

    def setup(self, task: Task, repeat: int) -> Setup[Any, Any]:
        if self.materials:  # Each time, since a worker may be sent the options ready-made.
            get_game(self.game).options_type.restore(self.options, self.materials)
        return Setup(task, self._game_options, self.prompt, self.tactic, self.seed, repeat)

    @cached_property
    def _game_options(self) -> Any:
        return get_game(self.game).options_type.model_validate(self.options)


@dataclass(frozen=True, slots=True)
class SuiteTask:
    """A task with its place in a suite."""

    task: Task
    suite: str
    rank: int
    hash: str

    @classmethod
    def of(cls, task: Task, suite: str, rank: int) -> "SuiteTask":
        """Leaves out the task's own attack and variant, so attacked and calm episodes pair up."""
        calm = task
        if task.tactic or task.variant:
            calm = task.model_copy(update={"tactic": None, "variant": None})
        return cls(calm, suite, rank, digest(calm.model_dump(mode="json", exclude_defaults=True)))


@dataclass(frozen=True, slots=True)
class Job:
    """An episode to play."""

    id: str
    condition: Condition
    entry: SuiteTask
    repeat: int
    roles: Mapping[str, Role]
    """The SPECs as the user typed them, which are never stored."""

    @classmethod
    def of(
        cls, condition: Condition, entry: SuiteTask, repeat: int, roles: Mapping[str, Role]
    ) -> "Job":
        return cls(digest(condition.id, entry.hash, repeat), condition, entry, repeat, roles)

    @property
    def game(self) -> Game[Any, Any]:
        return get_game(self.condition.game)

    @property
    def setup(self) -> Setup[Any, Any]:
        return self.condition.setup(self.entry.task, self.repeat)


@dataclass(frozen=True, slots=True)
class Outcome:
    """What playing a job gave: scores, or an error and the events up to it."""

    events: bytes
    """From `pack_events`."""
    values: dict[str, Any] = field(default_factory=dict)
    error: str | None = None
    origin: bytes | None = None
    """For an imported episode, whatever else its importer needs to keep."""
    unseen: tuple[str, ...] = ()
    """The seats of outside agents, whose spend is unknown unless they reported it."""
    revises: bool = False
    """Whether it is a later reading of an episode that is stored already."""

    @classmethod
    def scored(cls, job: Job, events: Sequence[Event], calls: Sequence[Call] = ()) -> "Outcome":
        """`calls` are kept for an episode that cannot simply be played again."""
        values = job.game.score(job.setup, events).values
        if job.condition.labels.get("scripted") and READ_BY in values:
            values |= SCRIPTED_WORDS
        return cls(pack_events(events) + _pack_calls(calls), values)


@dataclass(frozen=True, slots=True)
class Record:
    """A stored episode, whole."""

    row: Row
    game: Game[Any, Any]
    setup: Setup[Any, Any]
    events: list[Event]
    condition: Condition
    origin: bytes | None
    log: bytes = b""

    @property
    def calls(self) -> list[Call]:
        """Every seat's, in order. They are kept only where some seat was not scripted."""
        packed = _packed_calls(self.log)
        return [Call(*call) for call in json.loads(zlib.decompress(packed))] if packed else []


def with_events(log: bytes, events: Sequence[Event]) -> bytes:
    """A stored log with the same calls, and these events."""
    return pack_events(events) + _packed_calls(log)


def _packed_calls(log: bytes) -> bytes:
    events = zlib.decompressobj()
    events.decompress(log)
    return events.unused_data


def _pack_calls(calls: Sequence[Call]) -> bytes:
    """A second zlib stream after the events', which a reader of the first never sees."""
    try:
        listed = [(call.seat, call.tool, call.arguments) for call in calls]
        text = json.dumps(listed, default=to_jsonable_python)
    except (TypeError, ValueError, RecursionError):  # A program passed what is not JSON.
        return b""
    return zlib.compress(text.encode()) if calls and len(text) <= _MAX_CALLS_BYTES else b""


def pack_events(events: Sequence[Event]) -> bytes:
    pairs = (f'["{type(e).__name__}",{e.model_dump_json(exclude_defaults=True)}]' for e in events)
    return zlib.compress(f"[{','.join(pairs)}]".encode(), level=3)


def unpack_events(game: Game[Any, Any], packed: bytes) -> list[Event]:
    types = {kind.__name__: kind for kind in (*CORE_EVENTS, *game.event_types)}
    pairs = from_json(zlib.decompress(packed))
    if strange := {name for name, _ in pairs} - types.keys():
        raise InputError(f"This {game.name} has no event {min(strange)!r}. Upgrade it.")
    return [types[name].model_validate(fields) for name, fields in pairs]
