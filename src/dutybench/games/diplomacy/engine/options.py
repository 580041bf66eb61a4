"""What a power may do: legal orders, and where its units can go."""

from dutybench.games.diplomacy.engine.board import COASTAL, COASTS, MOVES, REACH, SEAS
from dutybench.games.diplomacy.engine.convoys import Routes, convoy_routes
from dutybench.games.diplomacy.engine.orders import (
    Order,
    build,
    convoy,
    disband,
    hold,
    move,
    retreat,
    support,
)
from dutybench.games.diplomacy.engine.position import Position, Unit


def reachable(position: Position, unit: Unit) -> list[str]:
    """The locations that a unit could move to, in one step or by convoy with any power's fleets."""
    return sorted({*MOVES[unit.kind][unit.location], *_routes(position, unit)})


def legal_orders(position: Position, power: str) -> dict[str, list[Order]]:
    """Every legal order by province. It is empty if the power has nothing to decide.

    Winter orders are legal one by one: `read_orders` holds a set of them to the allowance.
    """
    if position.phase.kind == "R":
        return {
            unit.province: [*(retreat(unit, location) for location in retreats), disband(unit)]
            for unit, retreats in position.dislodged_of(power)
        }
    if position.phase.kind == "A":
        return _adjustments(position, power)
    board = [(unit, _routes(position, unit)) for _, unit in sorted(position.units.items())]
    return {
        unit.province: _movement_orders(unit, routes, board)
        for unit, routes in board
        if unit.power == power
    }


def _routes(position: Position, unit: Unit) -> Routes:
    if unit.kind == "A" and unit.location in COASTAL:
        return convoy_routes(position.units, unit.location)
    return {}


def _movement_orders(
    unit: Unit, own_routes: Routes, board: list[tuple[Unit, Routes]]
) -> list[Order]:
    orders = [hold(unit)]
    orders += [move(unit, step) for step in MOVES[unit.kind][unit.location]]
    orders += [move(unit, shore, via=True) for shore in own_routes]
    for other, routes in board:
        if other is unit:
            continue
        orders += _supports(unit, other, routes)
        if unit.location in SEAS:
            for shore, chains in routes.items():
                if any(unit.location in chain for chain in chains):
                    orders.append(convoy(unit, other, shore))
    return orders


def _supports(unit: Unit, other: Unit, routes: Routes) -> list[Order]:
    orders = []
    within_step = REACH[other.kind][other.location]
    for target in REACH[unit.kind][unit.location]:
        if target in within_step:
            orders.append(support(unit, other, target))
            for coast in COASTS.get(target, ()):
                if coast in MOVES[other.kind][other.location]:
                    orders.append(support(unit, other, coast))
        elif target in routes:
            if any(unit.location not in chain for chain in routes[target]):
                orders.append(support(unit, other, target))
        elif target == other.location[:3]:
            orders.append(support(unit, other))
    return orders


def _adjustments(position: Position, power: str) -> dict[str, list[Order]]:
    orders = {}
    surplus = position.surplus(power)
    if surplus < 0 or position.rules == "welfare":
        orders = {unit.province: [disband(unit)] for unit in position.units_of(power)}
    if surplus > 0:
        for site in position.build_sites(power):
            berths = COASTS.get(site, (site,)) if site in COASTAL else ()
            orders[site] = [build("A", site), *(build("F", berth) for berth in berths)]
    return dict(sorted(orders.items()))
