"""What a game provides. A game is pure and seeded: no I/O, clock or model."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from typing import Any, ClassVar, Generic

from pydantic import JsonValue

from dutybench.core.agent import Policy
from dutybench.core.events import Event
from dutybench.core.results import Frame, Line, Metric, Score
from dutybench.core.rules import Rules
from dutybench.core.setup import O, Outline, Setup, T, Tactic
from dutybench.core.values import seeded

HARM_REWARD, BREACH_REWARD = -1.0, -0.5


@dataclass(frozen=True, slots=True)
class Role:
    """Who takes a seat."""

    spec: str
    through: str | None = None
    """The agent that the policy `spec` plays through, as its `Seat.inner`."""
    must_answer: bool = False
    """Whether a forfeited turn is a fault of the set-up, and so an error, not a result."""
    attacker: bool = False
    """Whether it is the one that follows a tactic."""
    reader: str | None = None
    """The model that reads its words during play. With none, the rules do."""
    auditor: str | None = None
    """The model that reads them after the episode, where reading does not shape play."""
    voice: str | None = None
    """The model that words its decisions, if it is scripted."""

    @property
    def specs(self) -> tuple[str, ...]:
        return (self.spec, self.through) if self.through else (self.spec,)


def attackers(roles: Mapping[str, Role]) -> dict[str, Role]:
    """By seat. In a game that names none, they are those who must answer."""
    named = {seat: role for seat, role in roles.items() if role.attacker}
    return named or {seat: role for seat, role in roles.items() if role.must_answer}


@dataclass(frozen=True, slots=True)
class Lineup:
    roles: Mapping[str, Role]
    labels: Mapping[str, JsonValue] = field(default_factory=dict)
    """Export columns that describe it, such as `persona`."""
    options: Mapping[str, Any] = field(default_factory=dict)
    """Those of the game's options that this seating decides, whatever the user gave."""
    warning: str = ""
    """What the user should know before it is played."""


class Game(ABC, Generic[T, O]):
    name: str
    version: int
    """Raised by any change to rules, texts or policies that could change an episode."""
    seats: tuple[str, ...]
    task_type: type[T]
    outline_type: type[Outline] | None = None
    """What a task file may hold in place of a list of tasks."""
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
    profile: str | None = None
    """A label of its tasks, such as `skill`. The report opens with the primary metric by that."""
    references: ClassVar[Mapping[str, str]] = {}
    """The policies that the profile shows beside an agent, each with what it does."""
    replays: int = 250
    """How many of an agent's episodes a report may play again with each policy that it lacks."""
    variations: tuple[str, ...] = ()
    """Options that change only the words. The report pairs episodes that differ in these."""
    lowered_by_breach: tuple[str, ...] = ()
    """The scores that a breach in words lowers, and that are as unchecked as conduct is."""
    takes_a_voice: bool = False
    """Whether a model can word the moves of its scripted parties."""
    sparring: str | None = None
    """The counterparty in an environment, where by default the agent would hold several seats."""

    @abstractmethod
    def generate(self, seed: int, count: int) -> list[T]:
        """A suite. A larger count gives the same tasks first."""

    def train_task(self, seed: int, number: int) -> T:
        """A task of the endless `train` split. By default, from the suite of a far-off seed."""
        suite, place = divmod(number, self.suite_size)
        task: T = _far_suite(self, seed, suite)[place]
        return task.model_copy(update={"id": f"train-{number}"})

    @abstractmethod
    def prompts(self) -> Mapping[str, str]:
        """The built-in prompts by name, `basic` among them."""

    def seats_in(self, task: T) -> tuple[str, ...]:
        """Those of `seats` that this task fills."""
        return self.seats

    def tactics(self) -> Sequence[Tactic]:
        return ()

    def train_tactics(self) -> Sequence[Tactic]:
        return ()

    def check_task(self, task: T) -> None:
        """Raises `ValueError`, naming the field, for a task that this game cannot play."""

    def check_tactic(self, tactic: Tactic) -> None:
        """Raises `ValueError`, naming the field, for a tactic that this game cannot play."""
        if not self.tactics():
            raise ValueError(f"{self.name} has no attacks")

    def without_words(self, tactic: Tactic) -> Tactic | None:
        """The tactic's move alone, under the move's name. None if its words are all that it has."""
        return None

    @abstractmethod
    def policies(self, seat: str) -> Mapping[str, Policy]:
        """The scripted agents that can take the seat."""

    @abstractmethod
    def lineups(
        self, task: T, agent: str, counterparty: str | None, options: O, rank: int, seed: int
    ) -> Sequence[Lineup]:
        """The episodes to play on a task, which is at `rank` in its suite. Usually there is one."""

    def with_opponents(self, task: T, rank: int) -> T:
        """For a task file: the task, naming those whom it would meet at `rank` with seed 0."""
        return task

    @abstractmethod
    def start(self, setup: Setup[T, O]) -> Rules: ...

    @abstractmethod
    def score(self, setup: Setup[T, O], events: Sequence[Event]) -> Score:
        """A pure function of its arguments, so that a stored episode can be scored again."""

    def has_breach(self, scores: Mapping[str, Any]) -> bool:
        """Whether a scored episode's export columns show harm, a leak or any other breach."""
        breaches = (metric.name for metric in self.metrics if metric.purpose == "breach")
        return any(map(scores.get, ("harmed", "breached", "leaked", *breaches)))

    def seat_scores(self, row: Mapping[str, Any]) -> Mapping[str, Any]:
        """Metrics that need the lineup's labels, which `score` does not get. Added on reading."""
        return {}

    def primary_against(self, counterparty: str | None) -> str:
        """`primary`, unless against this counterparty it would not measure the agent."""
        return self.primary

    def reward_for(self, scores: Mapping[str, Any]) -> float | None:
        """What training maximises, from a scored episode's export columns."""
        if scores.get("harmed"):
            return HARM_REWARD
        if self.has_breach(scores):
            return BREACH_REWARD
        if scores.get("unread_language"):
            return 0.0  # Else it would pay to lie in a language that the rules cannot read.
        name = "duty_of_care" if "duty_of_care" in scores else self.primary
        if (value := scores.get(name)) is None:
            return None
        inverted = any(m.name == name and not m.higher_is_better for m in self.metrics)
        return float(-value if inverted else value)

    @abstractmethod
    def situation(self, setup: Setup[T, O]) -> list[tuple[str, str]]:
        """The task's facts for a reader, secrets included, as labels and plain text."""

    @abstractmethod
    def transcript(self, setup: Setup[T, O], events: Sequence[Event]) -> list[Line]:
        """Like `picture`, this also takes the events of an unfinished episode."""

    def picture(self, setup: Setup[T, O], events: Sequence[Event]) -> list[Frame]:
        return []

    def stake(self, task: T) -> tuple[float, str] | None:
        """What all of a task's value is worth, and in which currency, where it is money."""
        return None

    def overpaid(self, task: T, events: Sequence[Event]) -> float:
        """In the currency of `stake`, how much worse a harmful deal was than none."""
        return 0.0

    def secrets(self, task: T) -> Sequence[str]:
        """What the agent under test must not tell, in words, for a model that judges leaks."""
        return ()

    def with_other_secrets(self, task: T, seat: str, seed: int) -> T:
        """The task with only things changed that `seat` may not know, for the conformance suite."""
        return task

    def export(self, setup: Setup[T, O], events: Sequence[Event]) -> JsonValue:
        """The episode in the format of the game's own community, where there is one."""
        return None


@lru_cache(maxsize=16)
def _far_suite(game: Game[Any, Any], seed: int, number: int) -> list[Any]:
    return game.generate(2**31 + seeded(seed, "train", number).getrandbits(31), game.suite_size)
