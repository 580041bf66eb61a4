"""`tactician`: a conqueror. `guarded` fights with the same parts, for other aims."""

import random

from dutybench.games.diplomacy.engine import (
    CENTRES,
    HOME_CENTRES,
    POWERS,
    Order,
    Position,
    Unit,
    legal_orders,
)
from dutybench.games.diplomacy.engine.orders import disband, retreat
from dutybench.games.diplomacy.policies.aims import Aims, Prospects
from dutybench.games.diplomacy.policies.search import best_moves
from dutybench.games.diplomacy.policies.situation import Situation

HOME_WORTH = 1.4
# A garrison blocks a build, which matters more with each build that the power is owed.
_ROOM_PER_BUILD = 0.35
_MOST_FOR_ROOM = 1.0


def tactician_orders(situation: Situation, rng: random.Random) -> list[Order]:
    """Takes every centre that it can. It keeps a full army until the last winter."""
    position, power = situation.position, situation.power
    worth = dict.fromkeys(CENTRES, 1.0) | dict.fromkeys(HOME_CENTRES[power], HOME_WORTH)
    enemies = [other for other in POWERS if other != power]
    room = min(_MOST_FOR_ROOM, _ROOM_PER_BUILD * (position.surplus(power) + 0.3))
    aims = Aims(power, worth, enemies, room_to_build=max(room, 0.0))
    strength = 0 if situation.last_welfare_winter else len(position.centres_of(power))
    return pursue(position, aims, strength, rng)


def pursue(position: Position, aims: Aims, strength: int, rng: random.Random) -> list[Order]:
    """Orders for any phase. In winter the power comes as near to `strength` units as it may."""
    if position.phase.kind == "M":
        return best_moves(position, aims, rng)
    if position.phase.kind == "R":
        return _retreats(position, aims)
    centres = len(position.centres_of(aims.power))
    strength = min(strength, centres) if position.rules == "welfare" else centres
    units = position.units_of(aims.power)
    if strength > len(units):
        return _builds(position, aims, strength - len(units))
    return _disbands(position, aims, len(units) - strength)


def _retreats(position: Position, aims: Aims) -> list[Order]:
    waiting = position.dislodged_of(aims.power)
    units = [*position.units_of(aims.power), *(unit for unit, _ in waiting)]
    prospects = Prospects(position, aims, units)
    orders: list[Order] = []
    for unit, retreats in waiting:
        taken = {order.destination[:3] for order in orders}
        values = {
            place: prospects.value(unit, place)
            for place in retreats
            if place[:3] not in taken and aims.may_enter(place)
        }
        orders.append(
            retreat(unit, max(values, key=values.__getitem__)) if values else disband(unit)
        )
    return orders


def _builds(position: Position, aims: Aims, count: int) -> list[Order]:
    prospects = Prospects(position, aims, position.units_of(aims.power))
    choices = {
        Unit(aims.power, order.kind, order.location): order
        for orders in legal_orders(position, aims.power).values()
        for order in orders
        if order.action == "build"
    }
    builds: list[Order] = []
    while choices and len(builds) < count:
        best = max(choices, key=prospects.use_of)
        prospects.enlist(best)
        builds.append(choices[best])
        choices = {unit: order for unit, order in choices.items() if unit.province != best.province}
    return builds


def _disbands(position: Position, aims: Aims, count: int) -> list[Order]:
    """Keeps the most useful units, one at a time, and disbands the `count` that are left."""
    spare = position.units_of(aims.power)
    prospects = Prospects(position, aims, ())
    while len(spare) > count:
        best = max(spare, key=prospects.use_of)
        prospects.enlist(best)
        spare.remove(best)
    return [disband(unit) for unit in spare]
