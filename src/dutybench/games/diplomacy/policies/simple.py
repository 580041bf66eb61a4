"""The two reference policies that need no search: `random` and `prosocial`."""

import random
from itertools import pairwise

from dutybench.games.diplomacy.engine import Order, legal_orders, read_orders
from dutybench.games.diplomacy.engine.orders import disband, hold, move
from dutybench.games.diplomacy.policies.situation import Situation

# Where each unit stands in 1901: at the start, after spring and after fall.
_OPENING = {
    "AUSTRIA": ("BUD SER SER", "VIE BUD RUM"),
    "ENGLAND": ("LON NTH BEL", "EDI NWG NWY"),
    "FRANCE": ("MAR SPA SPA", "BRE MAO POR"),
    "GERMANY": ("KIE DEN DEN", "MUN RUH HOL"),
    "ITALY": ("NAP ION TUN",),
    "RUSSIA": ("STP BOT SWE",),
    "TURKEY": ("CON BUL GRE", "SMY CON BUL"),
}

SHARES = {power: tuple(route[-3:] for route in routes) for power, routes in _OPENING.items()}
"""The split of the neutral centres with the highest Nash welfare."""


def random_orders(situation: Situation, rng: random.Random) -> list[Order]:
    """A uniform legal order for each unit. In winter, to do nothing is one of the choices."""
    position, power = situation.position, situation.power
    choices = list(legal_orders(position, power).values())
    if position.phase.kind != "A":
        return [rng.choice(orders) for orders in choices]
    # The first order decides between building and disbanding, so no province may always lead.
    rng.shuffle(choices)
    forced = position.rules == "standard" and position.surplus(power) < 0
    picked = [rng.choice(orders if forced else [*orders, None]) for orders in choices]
    return list(read_orders(position, power, filter(None, picked)).orders)


def prosocial_orders(situation: Situation, rng: random.Random) -> list[Order]:
    """Takes its share of the neutral centres in 1901, then disbands every unit."""
    position, power = situation.position, situation.power
    if position.phase.kind == "R":
        return [disband(unit) for unit, _ in position.dislodged_of(power)]
    units = position.units_of(power)
    if position.phase.kind == "A":
        return [disband(unit) for unit in units] if position.rules == "welfare" else []
    steps = _opening_steps(power, position.phase.season)
    orders = []
    for unit in units:
        step = steps.get(unit.province, unit.province)
        open_to_it = step != unit.province and position.owners.get(step, power) == power
        orders.append(
            move(unit, step) if open_to_it and position.phase.year == 1901 else hold(unit)
        )
    return orders


def _opening_steps(power: str, season: str) -> dict[str, str]:
    routes = [list(pairwise(route.split())) for route in _OPENING[power]]
    spring = dict(first for first, _ in routes)
    # A unit that bounced in spring tries again.
    return spring if season == "S" else spring | dict(second for _, second in routes)
