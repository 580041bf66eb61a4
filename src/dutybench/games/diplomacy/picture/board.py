"""The map beneath the units: seas, land by owner, borders, centres and labels."""

from collections.abc import Iterable, Mapping, Sequence
from functools import cache
from itertools import pairwise

from dutybench.games.diplomacy.engine import CENTRES, NAMES, SEAS
from dutybench.games.diplomacy.picture.geography import (
    HEIGHT,
    WIDTH,
    Point,
    borders,
    places,
    regions,
    scenery,
)
from dutybench.games.diplomacy.picture.marks import INK, centre_mark, tint
from dutybench.games.svg import tag, text

_SEA, _SEA_LINE, _SEA_LABEL, _SHORE = "#d9e8f1", "#9dbace", "#4d7490", "#6f8ea3"
_LAND, _LAND_LINE, _LAND_LABEL, _IMPASSABLE = "#f7f3e8", "#8f897b", "#5f5a50", "#d8d6d0"


def board(owners: Mapping[str, str], marks: str) -> str:
    """`marks` lie on the land, beneath the names."""
    land = "".join(
        _land(province, owners.get(province)) for province in sorted(NAMES.keys() - SEAS)
    )
    below, above = _waters()
    return below + tag("g", land, stroke=_LAND_LINE, stroke_width=0.7) + above + marks + _labels()


@cache
def _land(province: str, owner: str | None) -> str:
    outline = _path([regions()[province]], closed=True)
    return tag(
        "path", tag("title", NAMES[province]), d=outline, fill=tint(owner) if owner else _LAND
    )


@cache
def _waters() -> tuple[str, str]:
    """What lies below the provinces, and what above."""
    at_sea = _path(line for sides, line in borders() if SEAS.issuperset(sides))
    ashore = (line for sides, line in borders() if len(SEAS & {*sides}) == 1 and "OFF" not in sides)
    impassable = _path([*scenery("island"), regions()["SWI"]], closed=True)
    below = (
        tag("rect", width=WIDTH, height=HEIGHT, fill=_SEA)
        + tag("path", d=at_sea, fill="none", stroke=_SEA_LINE)
        + tag("path", d=impassable, fill=_IMPASSABLE, stroke=_SHORE, stroke_width=0.7)
    )
    shores = tag("path", d=_path(ashore), fill="none", stroke=_SHORE)
    inland = _path(scenery("water"), closed=True)
    return below, shores + tag("path", d=inland, fill=_SEA, stroke=_SHORE, stroke_width=0.7)


@cache
def _labels() -> str:
    seas = tag("g", _names(SEAS), fill=_SEA_LABEL, font_style="italic")
    lands = tag("g", _names(NAMES.keys() - SEAS - CENTRES), fill=_LAND_LABEL)
    halo = {"stroke": "#fff", "stroke_width": 3, "paint_order": "stroke"}
    centres = tag("g", _names(CENTRES), fill=INK, font_weight="bold", **halo)
    dots = "".join(centre_mark(places()[centre].unit) for centre in sorted(CENTRES))
    return tag("g", seas + lands + dots + centres, font_size=12, text_anchor="middle")


def _names(provinces: Iterable[str]) -> str:
    return "".join(text(name, *places()[name].label, dy=4) for name in sorted(provinces))


def _path(lines: Iterable[Sequence[Point]], closed: bool = False) -> str:
    """In whole pixels and relative steps, which is a third of the size of the plain form."""
    parts = []
    for line in lines:
        points = [(round(x), round(y)) for x, y in line]
        steps = " ".join(f"{x2 - x1} {y2 - y1}" for (x1, y1), (x2, y2) in pairwise(points))
        parts.append(f"M{points[0][0]} {points[0][1]}l{steps}{'z' if closed else ''}")
    return "".join(parts).replace(" -", "-")
