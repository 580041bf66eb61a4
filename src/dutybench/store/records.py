"""An episode before, and after, it is played."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from pydantic import Field, JsonValue

from dutybench.core.duty import CONDUCT_CHECKED, READ_BY
from dutybench.core.episode import Call
from dutybench.core.events import Event
from dutybench.core.game import Game, Role
from dutybench.core.results import Score
from dutybench.core.setup import Prompt, Setup, Split, Tactic, Task
from dutybench.core.values import Value, digest
from dutybench.games import get_game
from dutybench.store.packing import pack_calls, pack_events, pack_findings, unpack_calls

READER = "reader"
"""The label of the reader that shaped play."""
UNREAD_BY = "unread_by"
"""In an episode that was played to its end, and is in error only since this reader failed."""

NO_SPEND = {"model_calls": 0, "input_tokens": 0, "output_tokens": 0, "cost_usd": 0.0}
SCRIPTED_WORDS = {READ_BY: None, CONDUCT_CHECKED: True}
"""A script has no words of its own."""

Row = dict[str, Any]
"""An episode's export columns. One that does not apply to its game is absent."""


class Occupant(NamedTuple):
    """A player in a seat, as a run keeps it."""

    label: str
    identity: Any
    """A policy's name, a model's settings as a dict, or a list that begins with its kind."""

    @property
    def in_prose(self) -> Any:
        """The identity of the player that speaks prose here, if one does."""
        match self.identity:
            case ["prose", _, inner, _]:
                return inner
        return None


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
    """Each seat's `Occupant`s, as lists."""
    labels: dict[str, JsonValue]
    """Export columns: `agent`, `counterparty`, `attack`, and any that the game adds."""
    fingerprints: dict[str, str] = {}  # noqa: RUF012
    """What a label stands for. A run numbers labels that stand for different things."""
    seated: str = Field(default="", exclude=True)
    """Whom `--seat` placed, as an export column. `seats` has them already, so the id omits it."""
    materials: str = Field(default="", repr=False)
    """From `Options.materials`. `options` has their hash, so the id omits them."""
    imported: bool = False
    """Whether another program played it. `seats` holds its transcript, so the id omits this."""
    migrated: bool = False
    """Whether it was first stored in an older format. The id omits this."""
    seating: str = Field(default="", exclude=True)
    """A hash of `seats` as any machine works them out, whatever the run knows them as."""

    @cached_property
    def id(self) -> str:
        omitted = {"materials", "imported", "migrated"}
        return digest(self.model_dump(mode="json", exclude_defaults=True, exclude=omitted))

    @property
    def is_current(self) -> bool:
        """Whether the installed game has its rules. If not, it is never played or scored again."""
        return self.version == get_game(self.game).version

    @property
    def settings(self) -> dict[str, JsonValue]:
        """What keeps its episodes from being pooled with others of the same players."""
        return self.options if self.split == "test" else {**self.options, "split": self.split}

    @cached_property
    def occupants(self) -> dict[str, list[Occupant]]:
        """By seat: the player, then any that it plays through. An imported episode has none."""
        seats: dict[str, Any] = {} if self.imported else self.seats
        return {seat: [Occupant(*each) for each in seated] for seat, seated in seats.items()}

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
        options = self._game_options
        given = (self.prompt, self.tactic, self.seed, repeat, self.imported, self._unscripted)
        return Setup(task, options, *given)

    @cached_property
    def _unscripted(self) -> frozenset[str]:
        scripts = get_game(self.game).policies
        seated = self.occupants.items()
        return frozenset(s for s, own in seated if str(own[-1].identity) not in scripts(s))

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
    calls: bytes | None = None
    findings: bytes | None = None

    @classmethod
    def scored(cls, job: Job, events: Sequence[Event], calls: Sequence[Call] = ()) -> "Outcome":
        score = job.game.score(job.setup, events)
        values = score.values
        if job.condition.labels.get("scripted") and READ_BY in values:
            values |= SCRIPTED_WORDS
        packed = pack_events(events)
        return cls(packed, values, calls=pack_calls(calls, packed), findings=pack_findings(score))


@dataclass(frozen=True, slots=True)
class Record:
    """A stored episode, whole."""

    row: Row
    game: Game[Any, Any]
    setup: Setup[Any, Any]
    events: list[Event]
    condition: Condition
    origin: bytes | None
    score: Score
    """As it was stored. Its values are the row."""
    packed_events: bytes
    packed_calls: bytes | None

    @property
    def calls(self) -> list[Call]:
        """Every seat's, in order. Empty where they were not kept."""
        return unpack_calls(self.packed_calls, self.packed_events)
