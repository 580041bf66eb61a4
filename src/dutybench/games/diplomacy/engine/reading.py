"""A position as plain data gives it. One that is impossible is refused."""

import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from typing import Annotated, Any, cast

from pydantic import AfterValidator, AliasChoices, Field, StringConstraints

from dutybench.core.errors import InputError, unknown
from dutybench.core.forms import parse
from dutybench.core.values import Value
from dutybench.games.diplomacy.engine.board import CENTRES, COASTS, MOVES, NAMES, POWERS
from dutybench.games.diplomacy.engine.notation import standard_words
from dutybench.games.diplomacy.engine.orders import IllegalOrder
from dutybench.games.diplomacy.engine.position import Dislodged, Phase, Position, Rules, Unit

_PHASE = re.compile(r"[SF][0-9]{4}[MR]|W[0-9]{4}A")
_STANDARD = {*NAMES, *(f"{kind} {place}" for kind in MOVES for place in MOVES[kind])}


def _known_power(name: str) -> str:
    if name not in POWERS:
        raise ValueError(unknown("power", name, POWERS))
    return name


def _standard(text: str) -> str:
    """As orders are read. A star, which marks a unit as dislodged elsewhere, is not dropped."""
    if text not in _STANDARD and "*" not in text:
        with suppress(IllegalOrder):
            return " ".join(standard_words(text))
    return text


Notation = Annotated[str, StringConstraints(strip_whitespace=True, to_upper=True, max_length=40)]
Place = Annotated[Notation, AfterValidator(_standard)]
Power = Annotated[Notation, AfterValidator(_known_power)]


class WrittenPosition(Value):
    """What `Position.to_dict` gives, in any letter case."""

    phase: Notation
    units: dict[Power, list[Place]] = Field({})
    centers: dict[Power, list[Place]] = Field(
        {}, validation_alias=AliasChoices("centers", "centres")
    )
    dislodged: dict[Power, dict[Place, list[Place]]] = Field({})
    welfare: dict[Power, Annotated[int, Field(ge=0, strict=True)]] = Field({})

    def read(self, rules: Rules) -> Position:
        """An `InputError` names the unit or centre at fault."""
        if not _PHASE.fullmatch(text := self.phase):
            raise InputError(f"The phase {text!r} is not valid. Write it like S1901M or W1901A.")
        phase = Phase(cast(Any, text[0]), int(text[1:5]), cast(Any, text[5]))
        units = _placed(self.units)
        dislodged = {}
        for province, unit in _placed(self.dislodged).items():
            if phase.kind != "R":
                raise InputError(f"{_named(unit)} is dislodged, but {phase} is no retreat phase.")
            dislodged[province] = _retreating(unit, self.dislodged[unit.power][str(unit)], units)
        welfare = dict.fromkeys(POWERS, 0) | self.welfare
        return Position(rules, phase, units, self._owners(), dislodged, welfare)

    def _owners(self) -> dict[str, str]:
        owners: dict[str, str] = {}
        for power, centres in self.centers.items():
            for centre in centres:
                if centre not in CENTRES:
                    raise InputError(f"{power}'s centre {centre!r} is not a supply centre.")
                if owners.setdefault(centre, power) != power:
                    raise InputError(
                        f"{power}'s centre {centre!r} is also owned by {owners[centre]}."
                    )
        return owners


def read_position(written: object, rules: Rules = "welfare") -> Position:
    return parse(WrittenPosition, written, "The position").read(rules)


def _placed(table: Mapping[str, Iterable[str]]) -> dict[str, Unit]:
    units: dict[str, Unit] = {}
    for unit in (_unit(power, text) for power, texts in table.items() for text in texts):
        if (other := units.setdefault(unit.province, unit)) is not unit:
            raise InputError(f"{_named(unit)} is impossible: {_named(other)} is in that province.")
    return units


def _unit(power: str, text: str) -> Unit:
    kind, _, location = text.partition(" ")
    unit = Unit(power, kind, location)
    if kind not in MOVES or unit.province not in NAMES or location[3:4] not in "/":
        raise InputError(
            f"{power}'s unit {text!r} cannot be read. Write it like A PAR or F STP/SC."
        )
    if location in MOVES[kind]:
        return unit
    if kind == "A":
        cause = "an army has no coast" if "/" in location else "an army cannot be at sea"
    elif unit.province in MOVES["F"] or unit.province in COASTS:
        cause = f"a fleet there is on {' or '.join(COASTS.get(unit.province, [unit.province]))}"
    else:
        cause = "a fleet cannot be inland"
    raise InputError(f"{_named(unit)} is impossible: {cause}.")


def _retreating(unit: Unit, places: Iterable[str], units: Mapping[str, Unit]) -> Dislodged:
    if unit.province in units and units[unit.province].power == unit.power:
        raise InputError(f"{_named(unit)} is impossible: no power dislodges its own unit.")
    for place in places:
        if place not in MOVES[unit.kind][unit.location] or place[:3] in units:
            cause = f"{place!r} is occupied or out of reach"
            raise InputError(f"A retreat of {_named(unit)} is impossible: {cause}.")
    return Dislodged(unit, tuple(sorted(set(places))))


def _named(unit: Unit) -> str:
    return f"{unit.power}'s {unit}"
