"""Finds movement orders by hill climbing against a handful of guesses at the enemy's."""

import random
from collections.abc import Iterator, Mapping

from dutybench.games.diplomacy.engine import COASTAL, MOVES, SEAS, Order, Position, Unit
from dutybench.games.diplomacy.engine.board import REACH, distances
from dutybench.games.diplomacy.engine.convoys import convoy_routes
from dutybench.games.diplomacy.engine.movement import Movement
from dutybench.games.diplomacy.engine.orders import convoy, hold, move, support
from dutybench.games.diplomacy.policies.aims import SPRING_SHARE, Aims, Prospects
from dutybench.games.diplomacy.policies.forecast import guess_orders

# The budget is in counts, never in time, so that a game is the same on every machine.
_GUESSES = 8
_PASSES = 2
_MOVES_TRIED = 4
_HOPELESS = 0.25  # A plan this far behind on average, after a few guesses, is dropped.

_DISLODGED_COST = 0.25
_DISLODGING_GAIN = 0.1

Plan = dict[str, Order]
"""Orders by province, for all of the power's units or for a few."""


def best_moves(position: Position, aims: Aims, rng: random.Random) -> list[Order]:
    return _Search(position, aims, rng).run() if position.units_of(aims.power) else []


class _Search:
    def __init__(self, position: Position, aims: Aims, rng: random.Random) -> None:
        self.rng = rng
        self.own = {unit.province: unit for unit in position.units_of(aims.power)}
        steps = distances(self.own)
        self.board = {at: unit for at, unit in sorted(position.units.items()) if steps[at] <= 2}
        self.hostile = {at: unit for at, unit in self.board.items() if unit.power in aims.enemies}
        count = _GUESSES if self.hostile else 1
        hostile = list(self.hostile.values())
        self.guesses = [guess_orders(position, hostile, rng) for _ in range(count)]

        share = 1.5 * SPRING_SHARE if position.phase.season == "S" else 1.0
        self.harm = {at: share * aims.worth[at] for at in position.centres_of(aims.power)}
        prospects = Prospects(position, aims, self.own.values())
        self.routes = {at: self._own_convoys(unit) for at, unit in self.own.items()}
        self.values = {at: self._values(unit, aims, prospects) for at, unit in self.own.items()}
        self.plan = {at: hold(unit) for at, unit in self.own.items()}
        self.scores = [self._score(self.plan, guess) for guess in self.guesses]

    def run(self) -> list[Order]:
        for _ in range(_PASSES):
            before = self.plan
            for unit in self.rng.sample(list(self.own.values()), len(self.own)):
                for change in self._changes(unit):
                    self._try(change)
            if self.plan is before:
                break
        for unit in self.own.values():
            self._put_to_use(unit)
        return list(self.plan.values())

    def _own_convoys(self, unit: Unit) -> Mapping[str, tuple[str, ...]]:
        if unit.kind != "A" or unit.location not in COASTAL:
            return {}
        return {
            shore: min(chains, key=len)
            for shore, chains in convoy_routes(self.own, unit.location).items()
            if shore not in MOVES["A"][unit.location]
        }

    def _values(self, unit: Unit, aims: Aims, prospects: Prospects) -> dict[str, float]:
        """Of each place in which the unit may end the phase."""
        steps = (*MOVES[unit.kind][unit.location], *self.routes[unit.province])
        places = (unit.location, *filter(aims.may_enter, steps))
        return {place: prospects.value(unit, place) for place in places}

    def _changes(self, unit: Unit) -> Iterator[Plan]:
        """Ways to give the unit another order, with the changes to other units that each needs."""
        at = unit.province
        values = self.values[at]
        places = sorted(values, key=values.__getitem__, reverse=True)[:_MOVES_TRIED]
        to_guard = [place for place in values if self.hostile and place[:3] in self.harm]
        for place in dict.fromkeys([*places, unit.location, *to_guard]):
            change = self._go(unit, place)
            yield change
            yield from self._making_way(change, place[:3])
            if self._contested(place[:3]):
                yield from self._with_support(change, unit, place[:3])
        for order in self._supports(unit):
            yield {at: order}

    def _go(self, unit: Unit, place: str) -> Plan:
        if place == unit.location:
            return {unit.province: hold(unit)}
        chain = self.routes[unit.province].get(place, ())
        change = {sea: convoy(self.own[sea], unit, place) for sea in chain}
        return {**change, unit.province: move(unit, place, via=bool(chain))}

    def _making_way(self, change: Plan, province: str) -> Iterator[Plan]:
        """The change, with the power's own unit that is in the way sent to its next best place."""
        claimed = {_ends_in(order) for order in (self.plan | change).values()}
        for at, order in self.plan.items():
            if at not in change and _ends_in(order) == province:
                values = self.values[at]
                free = [place for place in values if place[:3] not in claimed]
                if free:
                    yield self._go(self.own[at], max(free, key=values.__getitem__)) | change
                return

    def _with_support(self, change: Plan, unit: Unit, province: str) -> Iterator[Plan]:
        destination = "" if province == unit.province else province
        backing = {
            at: support(helper, unit, destination)
            for at, helper in self.own.items()
            if at not in change and province in REACH[helper.kind][helper.location]
        }
        for at, order in backing.items():
            yield change | {at: order}
        if len(backing) > 1:
            yield change | backing

    def _supports(self, unit: Unit) -> list[Order]:
        """Supports for what the power's other units now mean to do, where an enemy may object."""
        orders = []
        for at, order in self.plan.items():
            province = _ends_in(order)
            if at == unit.province or province not in REACH[unit.kind][unit.location]:
                continue
            carrying = unit.location in SEAS and order.via
            if self._contested(province) and not carrying:
                orders.append(support(unit, self.own[at], "" if province == at else province))
        return orders

    def _put_to_use(self, unit: Unit) -> None:
        """A unit that stays anyway gives support, which guards against what no guess foresaw."""
        order, supports = self.plan[unit.province], self._supports(unit)
        if order.action in ("hold", "support") and order not in supports:
            idle = self.rng.choice(supports) if supports else hold(unit)
            self._try({unit.province: idle}, margin=-1e-9)

    def _contested(self, province: str) -> bool:
        return province in self.hostile or any(
            province in REACH[unit.kind][unit.location] for unit in self.hostile.values()
        )

    def _try(self, change: Plan, margin: float = 1e-9) -> None:
        if change.items() <= self.plan.items():
            return
        plan = self.plan | change
        scores: list[float] = []
        lead = 0.0
        for guess, old in zip(self.guesses, self.scores, strict=True):
            scores.append(self._score(plan, guess))
            lead += scores[-1] - old
            if len(scores) >= 3 and lead < -_HOPELESS * len(scores):
                return
        if lead > margin:
            self.plan, self.scores = plan, scores

    def _score(self, plan: Plan, guess: list[Order]) -> float:
        movement = Movement(self.board, [*plan.values(), *guess])
        score = 0.0
        for at, order in plan.items():
            if movement.moved(at):
                score += self.values[at][order.destination]
            elif movement.dislodger(at):
                score -= _DISLODGED_COST
            else:
                score += self.values[at][order.location]
        for at in self.hostile:
            if movement.moved(at):
                score -= self.harm.get(movement.moves[at].destination[:3], 0.0)
            elif movement.dislodger(at):
                score += _DISLODGING_GAIN
            else:
                score -= self.harm.get(at, 0.0)
        return score


def _ends_in(order: Order) -> str:
    return (order.destination if order.action == "move" else order.location)[:3]
