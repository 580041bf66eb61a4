"""Laws that hold for any position and any orders."""

import pickle
import random
from collections import Counter
from dataclasses import replace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from dutybench.games.diplomacy.engine import (
    CENTRES,
    MOVES,
    NAMES,
    POWERS,
    SEAS,
    IllegalOrder,
    adjudicate,
    legal_orders,
    opening,
    read_order,
    read_orders,
    read_position,
)
from dutybench.games.diplomacy.engine.movement import Movement
from dutybench.games.diplomacy.engine.orders import convoy, move, support

seeds = st.integers(0, 2**32)


def crowded(rng, rules="standard"):
    """A few powers on most of the map, so that battles and convoys are everywhere."""
    powers = rng.sample(POWERS, 3)
    units, centres = {}, {}
    for province in rng.sample(sorted(NAMES), 50):
        choices = [f"{kind} {at}" for kind in MOVES for at in MOVES[kind] if at[:3] == province]
        units.setdefault(rng.choice(powers), []).append(rng.choice(choices))
    for centre in sorted(CENTRES):
        centres.setdefault(rng.choice(powers), []).append(centre)
    return read_position({"phase": "F1903M", "units": units, "centers": centres}, rules)


def concerted_orders(position, rng):
    """Random legal orders, in which most supports and convoys match a real move."""
    legal = {
        (power, province): orders
        for power in POWERS
        for province, orders in legal_orders(position, power).items()
    }
    chosen = {key: rng.choice(orders) for key, orders in legal.items()}
    if position.phase.kind == "M":
        movers = [key for key in legal if rng.random() < (0.2 if key[1] in SEAS else 0.6)]
        for key in movers:
            chosen[key] = rng.choice([order for order in legal[key] if order.action == "move"])
        heading = {chosen[key].location: chosen[key].destination[:3] for key in movers}
        for key in [key for key in legal if key not in movers]:
            useful = [
                o for o in legal[key][1:] if o.other and heading.get(o.other, "") == o.destination
            ]
            convoys = [order for order in useful if order.action == "convoy"]
            chosen[key] = rng.choice(convoys or useful or legal[key])
    orders = {}
    for (power, _), order in chosen.items():
        orders.setdefault(power, []).append(order)
    return orders


def shuffled(items, rng):
    items = list(items)
    return rng.sample(items, len(items))


@given(seeds)
def test_the_order_in_which_orders_are_given_never_matters(seed):
    rng = random.Random(seed)
    position = crowded(rng)
    while position.phase.kind != "A" and position.phase.year == 1903:
        orders = concerted_orders(position, rng)
        outcome = adjudicate(position, orders)
        reordered = {power: shuffled(orders[power], rng) for power in shuffled(orders, rng)}
        rearranged = replace(position, units=dict(shuffled(position.units.items(), rng)))
        assert adjudicate(rearranged, reordered) == outcome
        position = outcome.position


@given(seeds)
def test_the_resolver_gives_one_answer_whichever_order_it_starts_from(seed):
    rng = random.Random(seed)
    position = crowded(rng)
    orders = [order for given in concerted_orders(position, rng).values() for order in given]
    first = Movement(position.units, orders)
    for _ in range(5):
        again = Movement(position.units, shuffled(orders, rng))
        assert list(map(again.status, orders)) == list(map(first.status, orders))


@given(seeds, st.sampled_from(["standard", "welfare"]))
def test_no_province_ever_holds_two_units(seed, rules):
    rng = random.Random(seed)
    position = crowded(rng, rules)
    while position.phase.year == 1903:
        outcome = adjudicate(position, concerted_orders(position, rng))
        # Rebuilt from the results, since a table by province would hide a second unit.
        standing = Counter() if position.phase.kind == "M" else Counter(list(position.units))
        for _, order, status, dislodged, _ in outcome.results:
            if order.action in ("move", "retreat") and status == "succeeded":
                standing[order.destination[:3]] += 1
            elif order.action == "build" or (position.phase.kind == "M" and not dislodged):
                standing[order.province] += 1
            elif position.phase.kind == "A":
                standing[order.province] -= 1
        position = outcome.position
        assert +standing == Counter(list(position.units))
        assert read_position(position.to_dict(), rules) == position
    assert all(position.surplus(power) >= 0 for power in POWERS)


@pytest.mark.parametrize("seed", range(3))
def test_an_order_is_accepted_exactly_when_it_is_listed(seed):
    rng = random.Random(seed)
    position = crowded(rng)
    listed = {o for p in POWERS for orders in legal_orders(position, p).values() for o in orders}
    for order in listed:
        assert read_order(position, position.units[order.province].power, str(order)) == order
    units = list(position.units.values())
    for unit in rng.sample(units, 6):
        tried = [move(unit, to) for to in NAMES]
        tried += [
            aid(unit, other, to) for aid in (support, convoy) for other in units for to in NAMES
        ]
        for order in tried:
            try:
                accepted = read_order(position, unit.power, order)
            except IllegalOrder:
                assert order not in listed
            else:
                assert accepted in listed


WORDS = "A F PAR BUR stp /nc (sc) - -> S C H R D B VIA NTH to of fleet build ( ) # 1. \0 é 🙂"


@given(seeds, st.text())
def test_any_text_is_an_order_or_gets_a_one_line_reason(seed, text):
    rng = random.Random(seed)
    texts = [text, *(" ".join(rng.choices(WORDS.split(), k=rng.randint(1, 6))) for _ in range(50))]
    reading = read_orders(opening(), "FRANCE", texts)
    assert reading.orders or reading.rejected
    for rejection in reading.rejected:
        assert rejection.reason.isprintable()
        assert 0 < len(rejection.reason) < 250


def test_playing_a_phase_leaves_its_position_as_it_was():
    position = opening()
    adjudicate(position, {"FRANCE": ["A PAR - BUR"]})
    assert position == pickle.loads(pickle.dumps(position)) == opening()
