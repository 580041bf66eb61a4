"""The map's lines, regions and places, in the picture's pixels."""

import math
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from functools import cache
from typing import NamedTuple

from dutybench.language.texts import read_text

WIDTH, HEIGHT = 1092, 912

# An equidistant conic projection, true along 52° north, with 15° east upright.
_CONE = math.sin(math.radians(52))
_APEX_LATITUDE = 96.8
_MERIDIAN = 15
_PIXELS_PER_DEGREE = 24
_APEX = (540, -590)
_LABEL_DROP = 18


class Point(NamedTuple):
    x: float
    y: float


class Border(NamedTuple):
    sides: tuple[str, str]
    points: tuple[Point, ...]


class Place(NamedTuple):
    unit: Point
    label: Point


def project(longitude: float, latitude: float) -> Point:
    radius = (_APEX_LATITUDE - latitude) * _PIXELS_PER_DEGREE
    angle = math.radians(_CONE * (longitude - _MERIDIAN))
    return Point(_APEX[0] + radius * math.sin(angle), _APEX[1] + radius * math.cos(angle))


@cache
def borders() -> tuple[Border, ...]:
    return tuple(Border((one, other), points) for (one, other), points in _entries("borders"))


@cache
def regions() -> Mapping[str, tuple[Point, ...]]:
    """Each province's outline, which is its borders joined end to end."""
    lines: dict[str, list[tuple[Point, ...]]] = defaultdict(list)
    for border in borders():
        for side in border.sides:
            lines[side].append(border.points)
    return {name: _ring(own) for name, own in lines.items() if name != "OFF"}


@cache
def places() -> Mapping[str, Place]:
    """By location, so named coasts have their own."""
    return {
        name: Place(unit, label[0] if label else Point(unit.x, unit.y + _LABEL_DROP))
        for (name,), (unit, *label) in _entries("places")
    }


def scenery(kind: str) -> list[tuple[Point, ...]]:
    """The outlines of every `island`, or of every `water`."""
    return [points for (own_kind, _), points in _entries("scenery") if own_kind == kind]


def _entries(name: str) -> Iterator[tuple[list[str], tuple[Point, ...]]]:
    text = read_text(__package__, f"{name}.txt")
    for line in text.replace("\n  ", " ").splitlines():
        if line and not line.startswith("#"):
            heading, _, pairs = line.partition(":")
            points = (project(*map(float, pair.split(","))) for pair in pairs.split())
            yield heading.split(), tuple(points)


def _ring(lines: Sequence[tuple[Point, ...]]) -> tuple[Point, ...]:
    ring, *left = lines
    while left:
        line = next(line for line in left if ring[-1] in (line[0], line[-1]))
        left.remove(line)
        ring += (line if line[0] == ring[-1] else line[::-1])[1:]
    return ring[:-1]
