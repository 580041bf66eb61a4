"""The map beneath the units: seas, land by owner, borders, centres and labels."""

from collections.abc import Mapping
from functools import cache, lru_cache

from dutybench.games.diplomacy.colours import COLOURS
from dutybench.games.diplomacy.engine import CENTRES, NAMES, SEAS
from dutybench.games.diplomacy.picture.geography import (
    HEIGHT,
    WIDTH,
    borders,
    places,
    regions,
    scenery,
)
from dutybench.games.diplomacy.picture.svg import INK, path_data, tint
from dutybench.games.svg import tag, text

OWNED_TINT = 0.38

_SEA, _SEA_LINE, _SEA_LABEL, _SHORE = "#d9e8f1", "#9dbace", "#4d7490", "#6f8ea3"
_LAND, _LAND_LINE, _IMPASSABLE = "#f7f3e8", "#8f897b", "#d8d6d0"


def board(owners: Mapping[str, str], marks: str) -> str:
    """`marks` lie on the land, beneath the names."""
    return _board(tuple(sorted(owners.items()))) + marks + _labels()


def centre_mark(x: float, y: float) -> str:
    return tag("circle", cx=x, cy=y, r=3.8, fill=INK, stroke="#fff")


@lru_cache(maxsize=64)
def _board(owned: tuple[tuple[str, str], ...]) -> str:
    owners = dict(owned)
    land = "".join(
        tag("path", tag("title", NAMES[province]), d=outline, **_fill(owners.get(province)))
        for province, outline in _land_outlines().items()
    )
    return _below() + tag("g", land, fill=_LAND, stroke=_LAND_LINE, stroke_width=0.7) + _above()


def _fill(owner: str | None) -> dict[str, str]:
    return {"fill": tint(COLOURS[owner], OWNED_TINT)} if owner else {}


@cache
def _land_outlines() -> dict[str, str]:
    land = sorted(NAMES.keys() - SEAS)
    return {province: path_data([regions()[province]], closed=True) for province in land}


@cache
def _below() -> str:
    at_sea = path_data(border.points for border in borders() if SEAS.issuperset(border.sides))
    impassable = path_data([*scenery("island"), regions()["SWI"]], closed=True)
    return (
        tag("rect", width=WIDTH, height=HEIGHT, fill=_SEA)
        + tag("path", d=at_sea, fill="none", stroke=_SEA_LINE)
        + tag("path", d=impassable, fill=_IMPASSABLE, stroke=_SHORE, stroke_width=0.7)
    )


@cache
def _above() -> str:
    shores = path_data(
        border.points
        for border in borders()
        if len(SEAS.intersection(border.sides)) == 1 and "OFF" not in border.sides
    )
    waters = path_data(scenery("water"), closed=True)
    return tag("path", d=shores, fill="none", stroke=_SHORE) + tag(
        "path", d=waters, fill=_SEA, stroke=_SHORE, stroke_width=0.7
    )


@cache
def _labels() -> str:
    seas, lands, centres = [], [], []
    halo = {"stroke": "#fff", "stroke_width": 3, "paint_order": "stroke"}
    for province in NAMES:
        x, y = places()[province].label
        if province in SEAS:
            seas.append(text(province, x, y + 4))
        elif province in CENTRES:
            centres += [centre_mark(*places()[province].unit), text(province, x, y + 4, **halo)]
        else:
            lands.append(text(province, x, y + 4))
    groups = (
        tag("g", "".join(seas), fill=_SEA_LABEL, font_style="italic")
        + tag("g", "".join(lands), fill="#5f5a50")
        + tag("g", "".join(centres), fill=INK, font_weight="bold")
    )
    return tag("g", groups, font_size=12, text_anchor="middle")
