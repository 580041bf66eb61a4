"""One episode's rules, and what they tell each seat."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from typing import Any, Protocol

from dutybench.core.errors import InputError
from dutybench.core.events import Event
from dutybench.core.prose import Prose
from dutybench.core.setup import Setup
from dutybench.core.tools import Tool


class Brief(ABC):
    """All that a seat knows at the start: typed for a policy, as text for a model.

    A seat's text is rendered here, from nothing but the brief and the events that it may see, so
    no other seat's secret can reach it.
    """

    @abstractmethod
    def text(self) -> str:
        """The role, the rules and the situation: a model's system prompt."""

    def assignment(self) -> str:
        """The situation alone, for an agent that has a system prompt of its own."""
        return self.text()

    def mail(self, news: Sequence[Event]) -> str:
        """Only what the other parties sent. A game that does not tell that apart gives all news."""
        return self.tell(news, ())

    @abstractmethod
    def tell(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        """What happened, in words. Leaves out what the seat's own calls already told it."""

    def answer(self, found: Sequence[Event]) -> str:
        """What a look-up found, in words."""
        raise NotImplementedError

    def data(self, found: Sequence[Event]) -> Any:
        """What `answer` says, and no more, as JSON values."""
        return self.answer(found)

    def cue(self, events: Sequence[Event]) -> str:
        """What follows the news at the start of a turn, such as the round and the limit."""
        return "It is your turn."

    def summary_request(self) -> str | None:
        """What a model is asked when a chapter ends. With None, it forgets the chapter."""
        return None

    def prose(self, tools: Sequence[type[Tool]]) -> Prose:
        """The game in words alone, for `speaks=prose`."""
        raise InputError("This game cannot be played in prose: its moves need tools.")


class Rules(ABC):
    """The state of one episode, which only `Episode` touches."""

    calls_per_turn = 6
    seen: Mapping[str, Sequence[Event]]
    """What each seat has seen, with this turn's look-ups. The episode keeps it up to date."""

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

    def facts(self, seat: str, events: Sequence[Event]) -> dict[str, Any]:
        """For a program: the numbers in the seat's brief and `events`, and nothing only said."""
        return {}

    def check(self, seat: str, call: Tool) -> None:  # noqa: B027
        """Raises `InvalidCall` for a call that cannot be made now. Changes nothing."""

    def look(self, seat: str, call: Tool) -> Sequence[Event]:
        """Answers a call that keeps the turn, in events for that seat alone. Changes nothing."""
        raise NotImplementedError(call.name)

    @abstractmethod
    def resolve(self, moves: Mapping[str, Tool | None]) -> Sequence[Event]:
        """Applies every acting seat's move, given in seat order. None is a forfeited turn."""


class Playable(Protocol):
    """As much of a `Game` as an episode needs."""

    name: str
    seats: tuple[str, ...]

    def seats_in(self, task: Any) -> tuple[str, ...]: ...

    def start(self, setup: Setup[Any, Any]) -> Rules: ...
