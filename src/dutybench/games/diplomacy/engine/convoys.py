"""Where chains of fleets can carry an army."""

from collections.abc import Collection, Mapping
from functools import lru_cache

from dutybench.games.diplomacy.engine.board import BORDERS, COASTAL, SEAS
from dutybench.games.diplomacy.engine.position import Unit

Routes = Mapping[str, list[tuple[str, ...]]]


def convoy_routes(units: Mapping[str, Unit], origin: str) -> Routes:
    """For each shore that an army in `origin` could be carried to, the chains of seas to it.

    Any power's fleets count. No chain has a fleet that it could do without.
    """
    return _routes(origin, SEAS.intersection(units))


@lru_cache(maxsize=4096)
def _routes(origin: str, fleets: frozenset[str]) -> Routes:
    routes: dict[str, list[tuple[str, ...]]] = {}

    def extend(chain: tuple[str, ...], passed: frozenset[str]) -> None:
        # `passed` holds whatever a shorter chain already touches.
        touched = BORDERS[chain[-1]]
        for place in touched:
            if place in passed:
                continue
            if place in COASTAL:
                routes.setdefault(place, []).append(chain)
            elif place in fleets:
                extend((*chain, place), passed.union(touched))

    first_seas = [sea for sea in BORDERS[origin] if sea in fleets]
    for sea in first_seas:
        extend((sea,), frozenset((origin, *first_seas)))
    return routes


def linked(origin: str, destination: str, fleets: Collection[str]) -> bool:
    """Whether `fleets`, all at sea, form a chain between two provinces."""
    reached = [sea for sea in BORDERS[origin] if sea in fleets]
    for sea in reached:
        if destination in BORDERS[sea]:
            return True
        reached += [place for place in BORDERS[sea] if place in fleets and place not in reached]
    return False
