"""Guesses at the other powers' orders, for the search to plan against."""

import random
from collections.abc import Sequence

from dutybench.games.diplomacy.engine import CENTRES, MOVES, Order, Position, Unit
from dutybench.games.diplomacy.engine.board import REACH
from dutybench.games.diplomacy.engine.orders import move, support

_SUPPORT_CHANCE = 0.7


def guess_orders(position: Position, units: Sequence[Unit], rng: random.Random) -> list[Order]:
    """One plausible set of orders: units go for centres, guard their own and back each other."""
    heading: dict[tuple[str, str], tuple[Unit, str]] = {}
    orders = []
    for unit in rng.sample(units, len(units)):
        places = (unit.location, *MOVES[unit.kind][unit.location])
        weights = [_appeal(position, unit, place[:3]) for place in places]
        place = rng.choices(places, weights)[0]
        leader, its_place = heading.setdefault((unit.power, place[:3]), (unit, place))
        if leader is unit:
            if place != unit.location:
                orders.append(move(unit, place))
        elif place != unit.location and rng.random() < _SUPPORT_CHANCE:
            orders.append(support(unit, leader, "" if its_place == leader.location else place[:3]))
    return orders


def _appeal(position: Position, unit: Unit, province: str) -> float:
    staying = province == unit.province
    if province not in CENTRES:
        return 2.0 if staying else 1.0
    if position.owners.get(province) != unit.power:
        return 12.0 if staying else 5.0
    threatened = any(
        other.power != unit.power
        and (other.province == province or province in REACH[other.kind][other.location])
        for other in position.units.values()
    )
    return (4.0 if threatened else 1.0) * (2.0 if staying else 1.0)
