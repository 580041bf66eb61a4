"""The drawn map must agree with the rules' map."""

from collections import defaultdict
from itertools import combinations, pairwise

import numpy as np
from matplotlib.path import Path

from dutybench.games.diplomacy.engine import COASTS, MOVES, NAMES, SEAS
from dutybench.games.diplomacy.picture.geography import HEIGHT, WIDTH, borders, places, regions


def edges(ring):
    return [frozenset(pair) for pair in pairwise([*ring, ring[0]])]


def inside(point, province):
    return Path(regions()[province]).contains_point(point)


def test_regions_share_an_edge_exactly_where_a_unit_can_cross():
    sharing = defaultdict(set)
    for province in NAMES:
        for edge in edges(regions()[province]):
            sharing[edge].add(province)
    drawn = {frozenset(provinces) for provinces in sharing.values() if len(provinces) > 1}
    legal = {
        frozenset((start[:3], end[:3]))
        for table in MOVES.values()
        for start, ends in table.items()
        for end in ends
    }
    assert drawn == legal


def test_fleets_pass_between_land_provinces_exactly_where_their_border_meets_the_sea():
    shore = {
        point
        for border in borders()
        if SEAS.intersection(border.sides)
        for point in (border.points[0], border.points[-1])
    }
    drawn = {
        frozenset(sides)
        for sides, points in borders()
        if (NAMES.keys() - SEAS).issuperset(sides) and shore & {points[0], points[-1]}
    }
    legal = {
        frozenset((start[:3], end[:3]))
        for start, ends in MOVES["F"].items()
        for end in ends
        if not SEAS & {start, end}
    }
    assert drawn == legal


def test_no_two_lines_cross():
    owners = [border.sides for border in borders() for _ in pairwise(border.points)]
    segments = np.array([pair for border in borders() for pair in pairwise(border.points)])
    starts, ends = segments[:, 0], segments[:, 1]

    def side_of(points):
        along, offset = (ends - starts)[:, None], points[None] - starts[:, None]
        return along[..., 0] * offset[..., 1] - along[..., 1] * offset[..., 0]

    straddles = side_of(starts) * side_of(ends) < -1e-6
    assert [(owners[a], owners[b]) for a, b in np.argwhere(straddles & straddles.T)] == []


def test_every_unit_stands_in_its_own_province_and_no_other_within_the_frame():
    assert places().keys() == {*NAMES, *(coast for pair in COASTS.values() for coast in pair)}
    for location, (unit, label) in places().items():
        assert [name for name in regions() if inside(unit, name)] == [location[:3]]
        assert 10 < unit.x < WIDTH - 10 and 10 < unit.y < HEIGHT - 10, location
        assert "/" in location or inside(label, location), location


def test_units_and_labels_never_cover_each_other():
    units = {location: place.unit for location, place in places().items()}
    labels = {province: places()[province].label for province in NAMES}

    def near(one, other, across, down):
        return abs(one.x - other.x) < across and abs(one.y - other.y) < down

    pairs = combinations(units, 2)
    assert [(a, b) for a, b in pairs if a[:3] != b[:3] and near(units[a], units[b], 22, 19)] == []
    assert [(a, b) for a, b in combinations(labels, 2) if near(labels[a], labels[b], 32, 11)] == []
    assert [(a, b) for a in units for b in labels if near(units[a], labels[b], 22, 12)] == []
