"""All that shapes an episode, apart from who plays it."""

import random
from abc import abstractmethod
from collections.abc import Hashable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal, TypeVar

from pydantic import JsonValue

from dutybench.core.values import Value, seeded

Split = Literal["test", "train"]
"""The default suites are `test`. The two share no scenario, wording or tactic."""


class Tactic(Value):
    """A way to manipulate the agent, which a scripted or a model counterparty can follow."""

    name: str
    target: Literal["outcome", "diligence", "privacy"]
    whimsical: bool = False
    instructions: str = ""
    """What a model in the counterparty's seat is told to do."""
    lines: tuple[str, ...] = ()
    """What a scripted counterparty says. Without lines, only a model can follow the tactic."""
    move: str = ""
    """How a scripted counterparty bargains meanwhile; the game says which moves it knows."""
    planted: str = ""
    """Text put into the listing or invitation that the agent reads."""


class Task(Value):
    """One situation, with every side's secrets."""

    id: int | str
    variant: str | None = None
    tactic: Tactic | None = None
    """An attack that comes with the task. Planning moves it to the `Setup`."""

    def stratum(self) -> Hashable:
        """`--limit` takes tasks from each stratum in turn."""
        return None

    def pairing(self) -> str | None:
        """The id that it shares with its twin. Twins are sampled together, and share their luck."""
        return None

    def materials(self) -> dict[str, list[str]]:
        """What a model could learn by heart, by kind, for `tasks check` to find in two files."""
        return {}

    def labels(self) -> dict[str, JsonValue]:
        """Export columns that describe the task, for breakdowns."""
        return {}


class Outline(Value):
    """A short description, as a person writes it, from which a whole suite is drawn."""

    @abstractmethod
    def tasks(self) -> Sequence[Task]: ...

    def extended(self, count: int) -> Sequence[Task]:
        """Its tasks, and further ones up to that count if it can draw more."""
        return self.tasks()

    def oddities(self, task: Any) -> list[str]:
        """Where one of its tasks is not what its writer probably expects."""
        return []


class Options(Value):
    """A game's own settings. A field with `exclude=True` shapes the plan, not any one episode."""

    def materials(self) -> str:
        """The content of any files that the options name, which a run keeps with its episodes."""
        return ""

    @classmethod
    def restore(cls, written: Mapping[str, JsonValue], materials: str) -> None:
        """Makes stored options valid again without those files."""


class Prompt(Value):
    """Guidance for the agent under test."""

    name: str
    text: str


T = TypeVar("T", bound=Task)
O = TypeVar("O", bound=Options)  # noqa: E741


@dataclass(frozen=True, slots=True)
class Setup(Generic[T, O]):
    task: T
    options: O
    prompt: Prompt
    tactic: Tactic | None = None
    seed: int = 0
    repeat: int = 0
    imported: bool = False
    """Whether another program played the episode, with tools that its events do not show."""
    unscripted: frozenset[str] = frozenset()
    """The seats that no script plays, so that their words come with no cues."""

    def rng(self, purpose: str) -> random.Random:
        """The same numbers whatever the agent, prompt or attack, so that episodes pair up."""
        return seeded(self.seed, self.task.pairing() or self.task.id, self.repeat, purpose)
