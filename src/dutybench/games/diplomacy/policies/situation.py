"""What a scripted policy decides from."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dutybench.games.diplomacy.engine import Order, Position


@dataclass(frozen=True, slots=True)
class Situation:
    """Public knowledge only: the position at the start of every phase so far, the current last."""

    power: str
    positions: Sequence[Position]
    last_year: int

    @property
    def position(self) -> Position:
        return self.positions[-1]

    @property
    def last_welfare_winter(self) -> bool:
        """Whether units have no further use, while each one still costs a point."""
        phase = self.position.phase
        return (
            self.position.rules == "welfare" and phase.kind == "A" and phase.year >= self.last_year
        )


Strategy = Callable[[Situation, random.Random], list[Order]]
"""Gives a power's orders for the current phase."""
