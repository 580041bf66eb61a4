"""The one interface through which policies, models, people and outside programs take a seat."""

import random
from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, NamedTuple, Protocol

from dutybench.core.acts import Intent
from dutybench.core.episode import TURN_IS_OVER, Episode, Result
from dutybench.core.events import Event
from dutybench.core.prose import Prose
from dutybench.core.rules import Brief
from dutybench.core.tools import Arguments, Tool


class Turn:
    """One seat's turn: what is new, and a way to call tools."""

    def __init__(self, episode: Episode, seat: str, start: int) -> None:
        self._episode = episode
        self._step = episode.step
        view = episode.view(seat)
        self.game = episode.game.name
        self.seat = seat
        self.brief = view.brief
        self.tools = view.tools
        self.events = view.events
        """All that the seat had seen when the turn began."""
        self.start = start
        """Where the news begins in `events`."""

    @property
    def news(self) -> Sequence[Event]:
        return self.events[self.start :]

    @property
    def text(self) -> str:
        """The news in words, and the cue to act unless the episode is over."""
        told = self.brief.tell(self.news, self.events[: self.start])
        cue = "" if self._episode.over else self.brief.cue(self.events)
        return "\n\n".join(part for part in (told, cue) if part)

    @property
    def facts(self) -> dict[str, Any]:
        """The numbers of the brief and the state of play, as JSON values."""
        return self._episode.facts(self.seat)

    @property
    def done(self) -> bool:
        return self._episode.step != self._step or not self._episode.is_acting(self.seat)

    @property
    def forfeited(self) -> bool:
        return (self.seat, self._step) in self._episode.forfeits

    def call(self, tool: str, arguments: Arguments = None) -> Result:
        if self.done:
            return Result(False, TURN_IS_OVER)
        return self._episode.call(self.seat, tool, arguments)

    @property
    def seen(self) -> Sequence[Event]:
        """`events`, and what the seat has seen since."""
        return self._episode.view(self.seat).events

    @property
    def calls_left(self) -> int:
        return self._episode.calls_left(self.seat)

    def check(self, tool: str, arguments: Arguments = None) -> Tool:
        return self._episode.check(self.seat, tool, arguments)

    def record(self, events: Sequence[Event]) -> None:
        if not self.done:
            self._episode.record(self.seat, events)

    def since(self, start: int) -> "Turn":
        """The same turn with older news too, for an inner agent that sat some turns out."""
        return Turn(self._episode, self.seat, start)


class Agent(ABC):
    """Plays one seat in one episode."""

    forfeit_cause = ""
    """The likely reason for the turns that it forfeited, for a warning: "it wrote prose"."""

    @abstractmethod
    async def take_turn(self, turn: Turn) -> None:
        """Calls tools until `turn.done`. Returning before that forfeits the turn."""

    async def finish(self, last: Turn) -> None:  # noqa: B027
        """Hears how the episode ended. No call can be made."""


class Reader(Protocol):
    """Reads a seat's replies in prose, before they are sent."""

    async def read(self, words: str, turn: Turn, prose: Prose, *, moved: bool) -> Intent:
        """The move that words to the others make. With `moved`, none is wanted."""

    async def asked(self, words: str, turn: Turn, prose: Prose) -> Intent | None:
        """The terms that words to the principal ask about. None where it cannot be reached."""


class Point(NamedTuple):
    """One thing that a scripted party has decided to say."""

    occasion: str
    """The name of its wordings on file."""
    values: Mapping[str, str]
    """What fills their placeholders."""


class Speaker(Protocol):
    """Puts a scripted party's decisions into words of its own."""

    async def say(self, points: Sequence[Point], turn: Turn, manner: str) -> str | None:
        """None where its words would not do, so that those on file are used."""


@dataclass(frozen=True, slots=True)
class Seat:
    """What an agent is given when it sits down."""

    name: str
    brief: Brief
    tools: Sequence[type[Tool]]
    rng: random.Random
    must_answer: bool = False
    inner: Agent | None = None
    reader: Reader | None = None
    speaker: Speaker | None = None


Policy = Callable[[Seat], Agent]
"""A scripted agent's class, or anything else that makes one for a seat."""
