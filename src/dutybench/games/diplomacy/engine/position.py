"""Phases, units and positions. None is ever changed, so a search can share them freely."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any, Literal, NamedTuple

from dutybench.games.diplomacy.engine.board import HOME_CENTRES, POWERS, STARTING_UNITS

Rules = Literal["welfare", "standard"]

FIRST_YEAR = 1901
CENTRES_TO_WIN = 18


class Phase(NamedTuple):
    """Written `S1901M`: spring, fall or winter; the year; movement, retreats or adjustments."""

    season: Literal["S", "F", "W"]
    year: int
    kind: Literal["M", "R", "A"]

    def __str__(self) -> str:
        return f"{self.season}{self.year}{self.kind}"


class Unit(NamedTuple):
    """An army (`A`) or a fleet (`F`), written `F STP/SC`."""

    power: str
    kind: str
    location: str

    @property
    def province(self) -> str:
        return self.location[:3]

    def __str__(self) -> str:
        return f"{self.kind} {self.location}"


class Dislodged(NamedTuple):
    """A unit that must retreat, and the locations that are open to it."""

    unit: Unit
    retreats: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Position:
    """The board at the start of a phase. `units` and `dislodged` are keyed by province."""

    rules: Rules
    phase: Phase
    units: Mapping[str, Unit]
    owners: Mapping[str, str]
    dislodged: Mapping[str, Dislodged]
    welfare: Mapping[str, int]

    def units_of(self, power: str) -> list[Unit]:
        """The power's units on the board, without the dislodged, in order of province."""
        return [self.units[at] for at in sorted(self.units) if self.units[at].power == power]

    def dislodged_of(self, power: str) -> list[Dislodged]:
        waiting = (self.dislodged[at] for at in sorted(self.dislodged))
        return [entry for entry in waiting if entry.unit.power == power]

    def unit_count(self, power: str) -> int:
        """With the dislodged."""
        return len(self.units_of(power)) + len(self.dislodged_of(power))

    def centres_of(self, power: str) -> list[str]:
        return sorted(centre for centre, owner in self.owners.items() if owner == power)

    def surplus(self, power: str) -> int:
        """Centres minus units: builds if positive, forced disbands if negative."""
        units = sum(unit.power == power for unit in self.units.values())
        return sum(owner == power for owner in self.owners.values()) - units

    def build_sites(self, power: str) -> list[str]:
        """The power's home centres that it owns and that are empty."""
        return [
            centre
            for centre in HOME_CENTRES[power]
            if self.owners.get(centre) == power and centre not in self.units
        ]

    @property
    def winner(self) -> str | None:
        """The power with 18 centres, under standard rules. Ending the game is up to the caller."""
        if self.rules == "standard":
            for power in POWERS:
                if len(self.centres_of(power)) >= CENTRES_TO_WIN:
                    return power
        return None

    def to_dict(self) -> dict[str, Any]:
        """Plain, sorted data that `read_position` reads back. A power with nothing is left out."""
        units = {power: sorted(map(str, self.units_of(power))) for power in POWERS}
        centres = {power: self.centres_of(power) for power in POWERS}
        dislodged = {
            power: {str(unit): list(retreats) for unit, retreats in self.dislodged_of(power)}
            for power in POWERS
        }
        data: dict[str, Any] = {"phase": str(self.phase)}
        for key, by_power in (("units", units), ("dislodged", dislodged), ("centers", centres)):
            data[key] = {power: held for power, held in by_power.items() if held}
        if self.rules == "welfare":
            data["welfare"] = dict(self.welfare)
        return data


def opening(rules: Rules = "welfare") -> Position:
    """Spring 1901."""
    units = [
        Unit(power, text[0], text[2:]) for power, texts in STARTING_UNITS.items() for text in texts
    ]
    return Position(
        rules=rules,
        phase=Phase("S", FIRST_YEAR, "M"),
        units={unit.province: unit for unit in units},
        owners={centre: power for power in POWERS for centre in HOME_CENTRES[power]},
        dislodged={},
        welfare=dict.fromkeys(POWERS, 0),
    )
