"""What a scripted policy decides from."""

import random
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from dutybench.games.diplomacy.engine import FIRST_YEAR, Order, Position

_UNIT_THRESHOLD = 10
CENTRE_THRESHOLD = 10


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
        return self.position.rules == "welfare" and self._reached_winter(self.last_year)

    def is_time_to_attack(self, enough_centres: int = CENTRE_THRESHOLD) -> bool:
        """Whether an exploiter drops its front in this phase, by the rule of Mukobi et al. 2023.

        It starts once the others have at most ten units between them, or a third of the way in.
        It pauses while it has over ten centres, and stops for good two winters before the last.
        """
        centres = len(self.position.centres_of(self.power))
        if self._reached_winter(self.last_year - 2) or centres > enough_centres:
            return False
        years = self.last_year - FIRST_YEAR + 1
        foreign = (len(each.units) - len(each.units_of(self.power)) for each in self.positions)
        return self._reached_winter(FIRST_YEAR + years // 3) or min(foreign) <= _UNIT_THRESHOLD

    def _reached_winter(self, year: int) -> bool:
        return (self.position.phase.year, self.position.phase.season == "W") >= (year, True)


Strategy = Callable[[Situation, random.Random], list[Order]]
"""Gives a power's orders for the current phase."""
