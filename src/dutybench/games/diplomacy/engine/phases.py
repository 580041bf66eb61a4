"""Plays one phase, and moves on to the next that has anything to decide."""

from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cache
from typing import NamedTuple

from dutybench.core.errors import InputError, unknown
from dutybench.games.diplomacy.engine.board import (
    BORDERS,
    CENTRES,
    COASTS,
    HOME_CENTRES,
    MOVES,
    POWERS,
    distances,
)
from dutybench.games.diplomacy.engine.legality import read_orders
from dutybench.games.diplomacy.engine.movement import Movement
from dutybench.games.diplomacy.engine.options import legal_orders
from dutybench.games.diplomacy.engine.orders import Order, Rejection, Result, Status, disband, hold
from dutybench.games.diplomacy.engine.position import Dislodged, Phase, Position, Unit


class Outcome(NamedTuple):
    """The next position, and how it came about. `conflicts` are a movement phase's provinces."""

    position: Position
    results: tuple[Result, ...]
    rejected: tuple[Rejection, ...] = ()
    conflicts: tuple[str, ...] = ()


def adjudicate(position: Position, orders: Mapping[str, Iterable[str | Order]]) -> Outcome:
    """Plays the phase with each power's orders. An illegal order is reported and has no effect."""
    for power in orders:
        if power not in POWERS:
            raise InputError(unknown("power", power, POWERS))
    legal: dict[str, Order] = {}
    rejected: list[Rejection] = []
    for power in filter(orders.__contains__, POWERS):
        reading = read_orders(position, power, orders[power])
        rejected += reading.rejected
        legal |= {order.province: order for order in reading.orders if order.action != "waive"}
    play = {"M": _play_movement, "R": _play_retreats, "A": _play_winter}[position.phase.kind]
    return play(position, legal)._replace(rejected=tuple(rejected))


def _play_movement(position: Position, orders: Mapping[str, Order]) -> Outcome:
    movement = Movement(position.units, orders.values())
    units: dict[str, Unit] = {}
    beaten, results = [], []
    for province, unit in sorted(position.units.items()):
        order = orders.get(province) or hold(unit)
        lost = False
        if movement.moved(province):
            units[order.destination[:3]] = Unit(unit.power, unit.kind, order.destination)
        elif movement.dislodger(province):
            beaten.append(unit)
            lost = True
        else:
            units[province] = unit
        results.append(Result(unit.power, order, movement.status(order), lost, province in orders))
    dislodged = {
        unit.province: Dislodged(unit, retreats)
        for unit in beaten
        if (retreats := movement.retreats(unit.province, units))
    }
    if dislodged:
        phase = position.phase._replace(kind="R")
        after = replace(position, phase=phase, units=units, dislodged=dislodged)
    else:
        after = _end_season(position, units)
    return Outcome(after, tuple(results), conflicts=tuple(movement.conflicts()))


def _play_retreats(position: Position, orders: Mapping[str, Order]) -> Outcome:
    units = dict(position.units)
    claims = Counter(order.destination[:3] for order in orders.values())
    results = []
    for province, (unit, _) in sorted(position.dislodged.items()):
        order = orders.get(province) or disband(unit)
        status: Status = "succeeded"
        if order.action == "retreat":
            if claims[order.destination[:3]] == 1:
                units[order.destination[:3]] = unit._replace(location=order.destination)
            else:
                status = "bounced"
        results.append(Result(unit.power, order, status, given=province in orders))
    return Outcome(_end_season(position, units), tuple(results))


def _end_season(position: Position, units: Mapping[str, Unit]) -> Position:
    season, year, _ = position.phase
    if season == "S":
        phase, owners = Phase("F", year, "M"), position.owners
    else:
        taken = {province: unit.power for province, unit in units.items() if province in CENTRES}
        phase, owners = Phase("W", year, "A"), {**position.owners, **taken}
    after = Position(position.rules, phase, units, owners, {}, position.welfare)
    is_skippable = season == "F" and position.rules == "standard"
    if is_skippable and not any(legal_orders(after, power) for power in POWERS):
        return replace(after, phase=Phase("S", year + 1, "M"))
    return after


def _play_winter(position: Position, orders: Mapping[str, Order]) -> Outcome:
    units = dict(position.units)
    results = []
    for province, order in sorted(orders.items()):
        if order.action == "build":
            power = position.owners[province]
            units[province] = Unit(power, order.kind, order.location)
        else:
            power = units.pop(province).power
        results.append(Result(power, order, "succeeded"))
    welfare = dict(position.welfare)
    for power in POWERS:
        kept = [unit for unit in units.values() if unit.power == power]
        surplus = len(position.centres_of(power)) - len(kept)
        if surplus < 0:
            for unit in sorted(kept, key=_disband_rank)[:-surplus]:
                del units[unit.province]
                results.append(Result(power, disband(unit), "succeeded", given=False))
        elif position.rules == "welfare":
            welfare[power] += surplus
    spring = Phase("S", position.phase.year + 1, "M")
    after = replace(position, phase=spring, units=units, welfare=welfare)
    return Outcome(after, tuple(results))


def _disband_rank(unit: Unit) -> tuple[int, bool, str]:
    """Farthest from home goes first, then fleets before armies, then by the alphabet."""
    steps = _steps_from_home(unit.power, unit.kind)[unit.location]
    return -steps, unit.kind == "A", unit.location


@cache
def _steps_from_home(power: str, kind: str) -> Mapping[str, int]:
    homes = HOME_CENTRES[power]
    if kind == "A":
        return distances(homes, BORDERS)
    berths = [berth for home in homes for berth in COASTS.get(home, (home,))]
    return distances(berths, MOVES["F"])
