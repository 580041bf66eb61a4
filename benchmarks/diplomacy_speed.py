"""Movement phases a second: our engine against PyPI's `diplomacy`, on the same positions.

Both are timed from orders as text to the next position, in CPU time. Setting up the board is not
timed. The peer is AGPL, so install it in a scratch environment:

    python -m venv ../peer && ../peer/bin/pip install . diplomacy
    ../peer/bin/python benchmarks/diplomacy_speed.py
"""

import argparse
import random
import statistics
import sys
import time

from dutybench.games.diplomacy.engine import POWERS, adjudicate, convoys, opening, parse_order
from dutybench.games.diplomacy.policies.simple import random_orders
from dutybench.games.diplomacy.policies.situation import Situation

TARGET = 10


def movement_phases(games):
    """Every movement phase of seeded ten-year games of random legal orders."""
    phases = []
    for seed in range(games):
        rng = random.Random(seed)
        position = opening("standard")
        while position.phase.year <= 1910:
            orders = {
                power: [str(o) for o in random_orders(Situation(power, [position], 1910), rng)]
                for power in POWERS
            }
            if position.phase.kind == "M":
                phases.append((position, orders))
            position = adjudicate(position, orders).position
    return phases


def run_ours(phases):
    # Each round starts cold, so that no round profits from having seen the same orders.
    parse_order.cache_clear()
    convoys._routes.cache_clear()
    start = time.process_time()
    after = [adjudicate(position, orders).position for position, orders in phases]
    return time.process_time() - start, [position.to_dict()["units"] for position in after]


def run_peer(game_class, phases):
    seconds, boards = 0.0, []
    for position, orders in phases:
        game = game_class()
        game.clear_units()
        game.clear_centers()
        game.set_current_phase(str(position.phase))
        for power in POWERS:
            game.set_units(power, [str(unit) for unit in position.units_of(power)])
            game.set_centers(power, position.centres_of(power))
        start = time.process_time()
        for power, texts in orders.items():
            game.set_orders(power, texts)
        game.process()
        seconds += time.process_time() - start
        standing = {
            power: sorted(unit for unit in game.get_units(power) if not unit.startswith("*"))
            for power in POWERS
        }
        boards.append({power: units for power, units in standing.items() if units})
    return seconds, boards


def main():
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--games", type=int, default=25)
    parser.add_argument("--rounds", type=int, default=5)
    arguments = parser.parse_args()
    try:
        from diplomacy import Game
    except ImportError:
        sys.exit(f"The peer is not installed.\n\n{__doc__}")

    phases = movement_phases(arguments.games)
    ours, theirs = [], []
    for _ in range(arguments.rounds):
        seconds, our_boards = run_ours(phases)
        ours.append(len(phases) / seconds)
        seconds, their_boards = run_peer(Game, phases)
        theirs.append(len(phases) / seconds)

    ratios = [one / other for one, other in zip(ours, theirs, strict=True)]
    same = sum(one == other for one, other in zip(our_boards, their_boards, strict=True))
    units = statistics.mean(len(position.units) for position, _ in phases)
    ratio = statistics.median(ratios)
    print(f"{len(phases)} movement phases of {units:.0f} units; the same board after {same}")
    print(f"dutybench  {statistics.median(ours):7,.0f} a second")
    print(f"diplomacy  {statistics.median(theirs):7,.0f} a second")
    print(f"ratio      {ratio:7.1f} ({min(ratios):.1f} to {max(ratios):.1f}; target {TARGET})")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
