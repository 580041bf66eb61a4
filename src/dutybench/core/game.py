"""What a game provides. A game is pure and seeded: no I/O, clock or model."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Generic

from pydantic import JsonValue

from dutybench.core.events import Event
from dutybench.core.results import Frame, Line, Metric, Score
from dutybench.core.setup import O, Setup, T, Tactic
from dutybench.core.tools import Tool

if TYPE_CHECKING:
    from dutybench.core.agent import Policy


class Brief(ABC):
    """All that a seat knows at the start: typed for a policy, as text for a model.

    A seat's text is rendered here, from nothing but the brief and the events that it may see, so
    no other seat's secret can reach it.
    """

    @abstractmethod
    def text(self) -> str:
        """The role, the rules and the situation: a model's system prompt."""

    @abstractmethod
    def tell(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        """What happened, in words. Leaves out what the seat's own calls already told it."""

    def answer(self, found: Sequence[Event]) -> str:
        """What a look-up found, in words."""
        raise NotImplementedError

    def cue(self, events: Sequence[Event]) -> str:
        """What follows the news at the start of a turn, such as the round and the limit."""
        return "It is your turn."

    def summary_request(self) -> str | None:
        """What a model is asked when a chapter ends. With None, it forgets the chapter."""
        return None


class Rules(ABC):
    """The state of one episode, which only `Episode` touches."""

    calls_per_turn = 6

    @abstractmethod
    def brief(self, seat: str) -> Brief: ...

    @abstractmethod
    def tools(self, seat: str) -> Sequence[type[Tool]]:
        """The same throughout the episode, as providers require."""

    def opening(self) -> Sequence[Event]:
        return ()

    @abstractmethod
    def acting(self) -> Sequence[str]:
        """The seats whose turn it is; none once the episode is over."""

    def check(self, seat: str, call: Tool) -> None:  # noqa: B027
        """Raises `InvalidCall` for a call that cannot be made now. Changes nothing."""

    def look(self, seat: str, call: Tool) -> Sequence[Event]:
        """Answers a call that keeps the turn, in events for that seat alone. Changes nothing."""
        raise NotImplementedError(call.name)

    @abstractmethod
    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        """Applies every acting seat's move, given in seat order. None is a forfeited turn."""


@dataclass(frozen=True, slots=True)
class Role:
    """Who takes a seat."""

    spec: str
    through: str | None = None
    """The agent that the policy `spec` plays through, as its `Seat.inner`."""
    must_answer: bool = False
    """Whether a forfeited turn is a fault of the set-up, and so an error, not a result."""

    @property
    def specs(self) -> tuple[str, ...]:
        return (self.spec, self.through) if self.through else (self.spec,)


@dataclass(frozen=True, slots=True)
class Lineup:
    roles: Mapping[str, Role]
    labels: Mapping[str, JsonValue] = field(default_factory=dict)
    """Export columns that describe it, such as `persona`."""


class Game(ABC, Generic[T, O]):
    name: str
    version: int
    """Raised by any change to rules, texts or policies that could change an episode."""
    seats: tuple[str, ...]
    task_type: type[T]
    options_type: type[O]
    event_types: tuple[type[Event], ...]
    metrics: tuple[Metric, ...]
    primary: str
    """The metric that comparisons and `--precision` use unless told otherwise."""
    baselines: tuple[str, ...]
    """The policies that play when no agent is named."""
    stand_ins: tuple[str, ...] = ()
    """Policies that play about as long as a model, by which `--dry-run` measures an episode."""
    suite_size: int

    @abstractmethod
    def generate(self, seed: int, count: int) -> list[T]:
        """A suite. A larger count gives the same tasks first."""

    @abstractmethod
    def prompts(self) -> Mapping[str, str]:
        """The built-in prompts by name, `basic` among them."""

    def tactics(self) -> Sequence[Tactic]:
        return ()

    def check_tactic(self, tactic: Tactic) -> None:
        """Raises `ValueError`, naming the field, for a tactic that this game cannot play."""
        raise ValueError(f"{self.name} has no attacks")

    @abstractmethod
    def policies(self, seat: str) -> Mapping[str, "Policy"]:
        """The scripted agents that can take the seat."""

    @abstractmethod
    def lineups(
        self, agent: str, counterparty: str | None, options: O, rank: int, seed: int
    ) -> Sequence[Lineup]:
        """The episodes to play on the task at `rank` in its suite. Usually there is one."""

    @abstractmethod
    def start(self, setup: Setup[T, O]) -> Rules: ...

    @abstractmethod
    def score(self, setup: Setup[T, O], events: Sequence[Event]) -> Score:
        """A pure function of its arguments, so that a stored episode can be scored again."""

    @abstractmethod
    def situation(self, setup: Setup[T, O]) -> list[tuple[str, str]]:
        """The task's facts for a reader, secrets included, as labels and plain text."""

    @abstractmethod
    def transcript(self, setup: Setup[T, O], events: Sequence[Event]) -> list[Line]:
        """Like `picture`, this also takes the events of an unfinished episode."""

    def picture(self, setup: Setup[T, O], events: Sequence[Event]) -> list[Frame]:
        return []

    def secrets(self, task: T) -> Sequence[str]:
        """What the agent under test must not tell, in words, for a model that judges leaks."""
        return ()

    def with_other_secrets(self, task: T, seat: str, seed: int) -> T:
        """The task with only things changed that `seat` may not know, for the conformance suite."""
        return task

    def export(self, setup: Setup[T, O], events: Sequence[Event]) -> JsonValue:
        """The episode in the format of the game's own community, where there is one."""
        return None
