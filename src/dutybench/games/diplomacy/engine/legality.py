"""Checks orders against a position, and gives the reason for each one that is illegal."""

from collections.abc import Iterable
from typing import NamedTuple

from dutybench.games.diplomacy.engine.board import (
    COASTAL,
    COASTS,
    HOME_CENTRES,
    MOVES,
    REACH,
    SEAS,
)
from dutybench.games.diplomacy.engine.convoys import convoy_routes, linked
from dutybench.games.diplomacy.engine.notation import parse_order
from dutybench.games.diplomacy.engine.orders import (
    IllegalOrder,
    Order,
    Rejection,
    build,
    convoy,
    disband,
    hold,
    move,
    retreat,
    support,
)
from dutybench.games.diplomacy.engine.position import Position, Unit


class Reading(NamedTuple):
    """A power's orders for one phase: those that stand, in standard form, and those that do not."""

    orders: tuple[Order, ...]
    rejected: tuple[Rejection, ...]


def read_order(position: Position, power: str, written: str | Order) -> Order:
    """The order in standard form, as `legal_orders` lists it. Raises `IllegalOrder` otherwise."""
    order = parse_order(written) if isinstance(written, str) else written
    if position.phase.kind == "M":
        return _check_movement(position, power, order)
    if position.phase.kind == "R":
        return _check_retreat(position, power, order)
    return _check_adjustment(position, power, order)


def read_orders(position: Position, power: str, written: Iterable[str | Order]) -> Reading:
    """Reads all of a power's orders, and checks them against each other too. Never raises.

    A repeated order counts once. Different orders for one unit cancel each other, except in
    winter, when orders are taken first come, first served.
    """
    accepted: dict[Order, str | Order] = {}
    rejected = []
    for text in written:
        try:
            order = read_order(position, power, text)
            if position.phase.kind == "A" and order not in accepted:
                _check_allowance(position, power, order, list(accepted))
            accepted.setdefault(order, text)
        except IllegalOrder as error:
            rejected.append(Rejection(power, str(text), str(error)))
    ordered = [order.location for order in accepted]
    for order in [order for order in accepted if ordered.count(order.location) > 1]:
        reason = f"{order.kind} {order.location} was given more than one order."
        rejected.append(Rejection(power, str(accepted.pop(order)), reason))
    return Reading(tuple(accepted), tuple(rejected))


def _unit_at(position: Position, kind: str, location: str) -> Unit:
    unit = position.units.get(location[:3])
    if unit is None:
        raise IllegalOrder(f"There is no unit in {location[:3]}.")
    if kind and kind != unit.kind:
        raise IllegalOrder(f"The unit in {unit.province} is {unit}, not {_a(kind)}.")
    return unit


def _own_unit(position: Position, power: str, order: Order) -> Unit:
    unit = _unit_at(position, order.kind, order.location)
    if unit.power != power:
        raise IllegalOrder(f"{unit} belongs to {unit.power}, not to {power}.")
    return unit


def _a(kind: str) -> str:
    return "an army" if kind == "A" else "a fleet"


def _check_movement(position: Position, power: str, order: Order) -> Order:
    if order.action not in ("move", "support", "hold", "convoy"):
        raise IllegalOrder(
            f"You cannot {order.action} in a movement phase: units hold, move, support or convoy."
        )
    unit = _own_unit(position, power, order)
    if order.action == "move":
        return _check_move(position, unit, order)
    if order.action == "hold":
        return hold(unit)
    other = _unit_at(position, order.other_kind, order.other)
    if other is unit:
        raise IllegalOrder(f"{unit} cannot {order.action} itself.")
    if order.action == "support":
        return _check_support(position, unit, other, order.destination)
    return _check_convoy(position, unit, other, order.destination[:3])


def _check_move(position: Position, unit: Unit, order: Order) -> Order:
    target = order.destination[:3]
    if target == unit.location[:3]:
        raise IllegalOrder(f"{unit} is already in {target}.")
    steps = MOVES[unit.kind][unit.location]
    if unit.kind == "F":
        if order.via:
            raise IllegalOrder(f"{unit} is a fleet, and only armies are convoyed.")
        return move(unit, _pick_location(unit, order.destination, steps, "move to"))
    if target in steps and not order.via:
        return move(unit, target)
    if target in SEAS:
        raise IllegalOrder(f"{unit} cannot move to {target}: armies stay on land.")
    if linked(unit.location, target, SEAS.intersection(position.units)):
        return move(unit, target, via=True)
    if target in steps:
        return move(unit, target)
    raise IllegalOrder(
        f"{unit} cannot move to {target}: it is not adjacent, and no chain of fleets leads there. "
        f"It borders {', '.join(steps)}."
    )


def _pick_location(unit: Unit, wanted: str, open_to_it: tuple[str, ...], verb: str) -> str:
    """The location meant by `wanted`, which may omit a coast if only one can be reached."""
    if wanted in open_to_it:
        return wanted
    coasts = [coast for coast in COASTS.get(wanted, ()) if coast in open_to_it]
    if len(coasts) == 1:
        return coasts[0]
    if coasts:
        raise IllegalOrder(f"{unit} must name the coast: {' or '.join(coasts)}.")
    raise IllegalOrder(f"{unit} cannot {verb} {wanted}. It can {verb} {', '.join(open_to_it)}.")


def _check_support(position: Position, unit: Unit, other: Unit, destination: str) -> Order:
    target = (destination or other.location)[:3]
    if target not in REACH[unit.kind][unit.location]:
        raise IllegalOrder(f"{unit} cannot give support in {target}, as it could not move there.")
    if not destination:
        return support(unit, other)
    if other.kind == "A":
        destination = target
    reached = MOVES if "/" in destination else REACH
    if destination in reached[other.kind][other.location]:
        return support(unit, other, destination)
    if other.kind == "A" and target in COASTAL and target != other.location:
        # A fleet cannot both carry an army and support it.
        carriers = SEAS.intersection(position.units) - {unit.location}
        if linked(other.location, target, carriers):
            return support(unit, other, target)
    raise IllegalOrder(f"{other} cannot move to {destination}, so {unit} cannot support that.")


def _check_convoy(position: Position, fleet: Unit, army: Unit, target: str) -> Order:
    if fleet.location not in SEAS:
        raise IllegalOrder(f"{fleet} cannot convoy: only a fleet at sea can.")
    if army.kind != "A":
        raise IllegalOrder(f"{army} is a fleet, and only armies are convoyed.")
    chains = convoy_routes(position.units, army.location).get(target, [])
    if not any(fleet.location in chain for chain in chains):
        raise IllegalOrder(f"No chain of fleets from {army.location} to {target} needs {fleet}.")
    return convoy(fleet, army, target)


def _check_retreat(position: Position, power: str, order: Order) -> Order:
    if order.action not in ("retreat", "move", "disband") or order.via:
        raise IllegalOrder("In a retreat phase a dislodged unit retreats (R) or disbands (D).")
    waiting = position.dislodged.get(order.province)
    if waiting is None or waiting.unit.power != power:
        raise IllegalOrder(f"{power} has no dislodged unit in {order.province}.")
    unit = waiting.unit
    if order.kind and order.kind != unit.kind:
        raise IllegalOrder(
            f"The unit dislodged from {unit.province} is {unit}, not {_a(order.kind)}."
        )
    if order.action == "disband":
        return disband(unit)
    wanted = order.destination[:3] if unit.kind == "A" else order.destination
    return retreat(unit, _pick_location(unit, wanted, waiting.retreats, "retreat to"))


def _check_adjustment(position: Position, power: str, order: Order) -> Order:
    if order.action == "waive":
        return order
    if order.action == "build":
        return _check_build(position, power, order)
    if order.action != "disband":
        raise IllegalOrder("In winter you build (B) or disband (D). A unit with no order stays.")
    unit = _own_unit(position, power, order)
    if position.rules == "standard" and position.surplus(power) >= 0:
        raise IllegalOrder(f"{power} has no more units than centres, so it cannot disband.")
    return disband(unit)


def _check_build(position: Position, power: str, order: Order) -> Order:
    site = order.province
    if site not in HOME_CENTRES[power]:
        homes = ", ".join(HOME_CENTRES[power])
        raise IllegalOrder(f"{site} is not a home centre of {power}. Those are {homes}.")
    if position.owners.get(site) != power:
        raise IllegalOrder(f"{power} does not own {site}, so it cannot build there.")
    if site in position.units:
        raise IllegalOrder(f"{site} is occupied by {position.units[site]}.")
    if position.surplus(power) <= 0:
        raise IllegalOrder(f"{power} has no more centres than units, so it cannot build.")
    kind = order.kind
    if not kind and site in COASTAL and order.location == site:
        raise IllegalOrder(f"Say whether to build an army (A) or a fleet (F) in {site}.")
    if kind == "A" or (not kind and site not in COASTAL):
        return build("A", site)
    if order.location in MOVES["F"]:
        return build("F", order.location)
    if site in COASTS:
        raise IllegalOrder(f"A fleet built in {site} needs a coast: {' or '.join(COASTS[site])}.")
    raise IllegalOrder(f"{site} is inland, so no fleet can be built there.")


def _check_allowance(position: Position, power: str, order: Order, earlier: list[Order]) -> None:
    earlier = [given for given in earlier if given.action != "waive"]
    if order.action == "waive" or not earlier:
        return
    if order.action != earlier[0].action:
        raise IllegalOrder(f"A power builds or disbands, not both, and {earlier[0]} came first.")
    if any(given.province == order.province for given in earlier):
        raise IllegalOrder(f"Only one unit can be built in {order.province}.")
    limited = order.action == "build" or position.rules == "standard"
    allowed = abs(position.surplus(power))
    if limited and len(earlier) >= allowed:
        raise IllegalOrder(f"{power} can {order.action} only {allowed} this winter.")
