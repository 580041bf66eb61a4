"""A player is what a SPEC names. It makes an agent for each episode in which it has a seat."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from typing import TYPE_CHECKING

if TYPE_CHECKING:  # `--help` shows the defaults of `Transport`, and must not load pydantic.
    from pydantic import JsonValue

    from dutybench.agents.spec import Spec
    from dutybench.core.agent import Agent, Policy, Seat
    from dutybench.core.journal import Journal


@dataclass(frozen=True, slots=True)
class Transport:
    """Settings that change how calls travel and never what an episode is."""

    concurrency: int = 16
    timeout: float = 180.0
    retries: int = 8


CHARACTERS_IN_A_TOKEN = 4
"""For estimates, and for servers that report no token counts."""

WROTE_PROSE = "it wrote prose and called no tool. To have its words read, add speaks=prose"

NO_CALL = "You called no tool."
REMINDER = "Only a tool call has any effect. Call a tool now, or you forfeit this turn."

Notify = Callable[[str], None]
"""Tells the user something, once however often it is said."""


@dataclass(frozen=True, slots=True)
class Price:
    """US dollars for a million tokens."""

    input: float
    output: float

    def cost(self, input_tokens: float, output_tokens: float) -> float:
        """With nothing cached."""
        return (input_tokens * self.input + output_tokens * self.output) / 1_000_000


class Player(ABC):
    label: str
    """Its name in results. Like `identity`, it holds no secret."""
    identity: JsonValue
    """All of its configuration that could change an episode."""
    scripted = False
    calls_models = False
    price: Price | None = None
    output_tokens_guess = 0
    """What `--dry-run` assumes for a reply, reasoning included."""
    calls_a_move = 1
    interactive = False
    """Whether it needs the terminal, and so plays one episode at a time."""
    speaks_prose = False
    """Whether it says so itself, so that its SPEC need not."""
    reader: str | None = None
    """The SPEC of its own reader, in place of the run's."""
    spends_unseen = False
    """Whether it may call models of its own, so that its spend is unknown unless it reports it."""
    reports_cost = False
    """Whether it has reported a cost in this run, so that a budget applies to it."""

    def check(self) -> None:  # noqa: B027
        """Raises `InputError` if it cannot play on this machine, as when a key is missing."""

    def check_seat(self, seat: Seat) -> None:  # noqa: B027
        """Raises `InputError` if it cannot take this seat."""

    @abstractmethod
    def join(self, seat: Seat, journal: Journal) -> Agent: ...

    async def close(self) -> None:  # noqa: B027
        """Releases connections."""


class ScriptedPlayer(Player):
    scripted = True

    def __init__(self, spec: Spec, policy: Policy) -> None:
        spec.allow()
        self.label = spec.get("name") or spec.head
        self.identity = spec.head
        self._policy = policy

    def join(self, seat: Seat, journal: Journal) -> Agent:
        return self._policy(seat)
