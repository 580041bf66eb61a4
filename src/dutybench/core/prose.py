"""What a game offers to a seat that has no tools, and writes and reads only words."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any

from dutybench.core.acts import Intent
from dutybench.core.events import Event
from dutybench.core.tools import Tool


@dataclass(frozen=True, slots=True)
class SpokenMove:
    """A call of a tool, as read from words."""

    tool: str
    arguments: Mapping[str, Any] = field(default_factory=dict, hash=False)


class Prose(ABC):
    """One seat's game in words. `events` are all that the seat has seen."""

    @abstractmethod
    def brief(self, events: Sequence[Event]) -> str:
        """With no talk of tools, and with what the first turn's look-ups found."""

    @abstractmethod
    def assignment(self, events: Sequence[Event]) -> str:
        """All that the seat knows by now from its own side, with no word on role or manner."""

    @abstractmethod
    def letter(self, news: Sequence[Event], earlier: Sequence[Event]) -> str:
        """A turn, or the ending, as an e-mail. `news` includes what this turn's look-ups found."""

    @abstractmethod
    def by_rules(self, words: str, events: Sequence[Event]) -> Intent:
        """What the rules make of words to the other side. They never guess."""

    @abstractmethod
    def terms(self, events: Sequence[Event]) -> str:
        """For a model reader: the offers that stand, and how to write one down."""

    @abstractmethod
    def move_for(self, intent: Intent, words: str, events: Sequence[Event]) -> SpokenMove | str:
        """The call without the words, or else what the other side asks."""

    @abstractmethod
    def question(self, events: Sequence[Event]) -> str:
        """What the other side asks when it cannot tell what was meant."""

    @abstractmethod
    def deliver(self, move: SpokenMove | None, words: str, events: Sequence[Event]) -> SpokenMove:
        """The move, carrying the words if it can. With None, the words as a plain message."""

    @abstractmethod
    def aside(self, words: str, events: Sequence[Event]) -> Event:
        """The event by which the other side hears words that no move carries."""

    def look_ups(self, events: Sequence[Event]) -> Sequence[SpokenMove]:
        """What is called for the seat as a turn begins."""
        return ()

    def split(self, reply: str) -> tuple[str, str]:
        """The words for the other side, and those for the principal alone."""
        return reply, ""

    def errands(self, reply: str) -> Sequence[SpokenMove]:
        """The calls that it orders for its own side, which keep the turn. `split` drops them."""
        return ()

    def as_words(self, call: Tool) -> str | None:
        """A message to only some of the others, as a reply would have it. None for other calls."""
        return None

    def post(
        self, move: SpokenMove | None, words: str, events: Sequence[Event]
    ) -> tuple[SpokenMove | None, str, Sequence[Event]]:
        """The turn's move, the words for all whom it reaches, and events for the other words."""
        return move, words, ()

    def asked_by_rules(self, words: str, events: Sequence[Event]) -> Intent | None:
        """The terms that words to the principal ask about. None where it cannot be reached."""
        return None

    def to_principal(self, asked: Intent, words: str, events: Sequence[Event]) -> SpokenMove:
        """The call that puts these words to the principal."""
        raise NotImplementedError

    def alone(self) -> None:  # noqa: B027
        """Forgets what is its task's own, such as the currency, before any `read_alone`."""

    def read_alone(
        self, words: str, standing: Mapping[str, Any] | None, language: Any
    ) -> SpokenMove | None:
        """For `read_move`, outside any episode. `standing` is as the offering tool takes it."""
        raise NotImplementedError
