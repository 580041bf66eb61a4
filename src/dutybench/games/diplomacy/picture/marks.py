"""Units, and the arrows and signs of their orders."""

import math
from collections.abc import Mapping, Sequence

from dutybench.games.diplomacy.colours import COLOURS
from dutybench.games.diplomacy.engine import Position, Result
from dutybench.games.diplomacy.picture.geography import Point, places
from dutybench.games.diplomacy.picture.svg import INK
from dutybench.games.svg import tag, text

SUPPORT_DASHES, CONVOY_DASHES = "5 3", "0.1 4.5"

_ALARM = "#d7191c"
_OUTLINES = {"exploiter": "#000", "agent": "#00d5f0"}
_UNIT_RADIUS = 10
_RETREATING_OFFSET = 13


def unit(kind: str, colour: str, at: Point, role: str | None = None) -> str:
    """An army is a disc, and a fleet is a hull. A heavy outline shows its power's role."""
    paint = {"fill": colour, "stroke": "#fff", "stroke_width": 1.4}
    if role:
        paint |= {"stroke": _OUTLINES[role], "stroke_width": 4}
    if kind == "A":
        shape = tag("circle", r=9.5, **paint)
    else:
        shape = tag("path", d="M-13-8h26l-6 16h-14z", **paint)
    letter = text(kind, 0, 4, fill="#fff", font_size=11, font_weight="bold", text_anchor="middle")
    return tag("g", shape + letter, transform=f"translate({at.x:.0f} {at.y:.0f})")


def arrow(start: Point, end: Point, colour: str, failed: bool = False, gap: float = 0) -> str:
    """A move, which stops `gap` short of its end. A failed one ends in a cross."""
    tip = _towards(end, start, gap)
    if failed:
        return _line(start, tip, colour, stroke_width=1.8) + cross(tip, 4)
    base = _towards(tip, start, 10)
    across = Point((tip.y - base.y) * 0.48, (base.x - tip.x) * 0.48)
    corners = [tip, *(Point(base.x + s * across.x, base.y + s * across.y) for s in (1, -1))]
    head = tag("polygon", points=" ".join(f"{x:.1f},{y:.1f}" for x, y in corners), fill=colour)
    return _line(start, base, colour, stroke_width=2.8) + head


def assistance(start: Point, end: Point, colour: str, dashes: str, failed: bool = False) -> str:
    """A support or a convoy: a broken line to what is helped."""
    width = 1.5 if dashes == SUPPORT_DASHES else 2.4
    line = _line(start, end, colour, stroke_width=width, stroke_dasharray=dashes)
    if failed:
        return tag("g", line, opacity=0.6) + cross(end, 3, colour)
    return line + tag("circle", cx=end.x, cy=end.y, r=3, fill="#fff", stroke=colour, stroke_width=2)


def cross(at: Point, size: float, colour: str = _ALARM) -> str:
    span = 2 * size
    strokes = f"M{at.x - size:.0f} {at.y - size:.0f}l{span} {span}m0-{span}l-{span} {span}"
    return tag("path", d=strokes, stroke="#fff", stroke_width=4) + tag(
        "path", d=strokes, stroke=colour, stroke_width=2
    )


def dislodged_ring(at: Point) -> str:
    return tag("circle", cx=at.x, cy=at.y, r=14, fill="none", stroke=_ALARM, stroke_width=2)


def built_ring(at: Point) -> str:
    paint = {"fill": "none", "stroke": INK, "stroke_width": 1.5, "stroke_dasharray": "2 3"}
    return tag("circle", cx=at.x, cy=at.y, r=14, **paint)


def captured(at: Point, size: int = 27) -> str:
    """A diamond round a centre that another power takes in this phase."""
    outline = f"M{at.x:.0f} {at.y - size:.0f}l{size} {size}-{size} {size}-{size}-{size}z"
    return tag("path", d=outline, fill="#ffe14d", fill_opacity=0.7, stroke=_ALARM, stroke_width=3)


def disbanded(at: Point) -> str:
    return cross(at, 8, INK)


def pieces(position: Position, results: Sequence[Result], roles: Mapping[str, str]) -> str:
    """The units as they stood when the phase began, with what they were ordered to do."""
    standing = {province: places()[own.location].unit for province, own in position.units.items()}
    retreating = {
        province: _aside(places()[own.location].unit)
        for province, (own, _) in position.dislodged.items()
    }
    ordered = retreating if position.phase.kind == "R" else standing
    parts = _order_lines(results, ordered, standing)
    for province, own in position.units.items():
        parts.append(unit(own.kind, COLOURS[own.power], standing[province], roles.get(own.power)))
    for province, (own, _) in position.dislodged.items():
        at = retreating[province]
        parts += [
            unit(own.kind, COLOURS[own.power], at, roles.get(own.power)),
            dislodged_ring(at),
        ]
    for result in results:
        order = result.order
        if order.action == "build":
            at = places()[order.location].unit
            parts += [
                unit(order.kind, COLOURS[result.power], at, roles.get(result.power)),
                built_ring(at),
            ]
        elif order.action == "disband":
            parts.append(disbanded(ordered[order.province]))
        elif result.dislodged:
            parts.append(dislodged_ring(ordered[order.province]))
    return "".join(parts)


def _order_lines(
    results: Sequence[Result], ordered: Mapping[str, Point], standing: Mapping[str, Point]
) -> list[str]:
    def spot(location: str) -> Point:
        return standing.get(location[:3]) or places()[location].unit

    # A support may leave out the coast that the move names.
    headings = {
        (result.order.province, result.order.destination[:3]): result.order.destination
        for result in results
        if result.order.action == "move"
    }
    helping, moving = [], []
    for power, order, status, _, _ in results:
        colour, failed = COLOURS[power], status != "succeeded"
        if order.action in ("move", "retreat"):
            start, end = ordered[order.province], spot(order.destination)
            occupied = order.destination[:3] in standing
            gap = _UNIT_RADIUS + 4 * failed if occupied else 4 + 4 * failed
            moving.append(arrow(start, end, colour, failed, gap))
        elif order.action in ("support", "convoy"):
            start, helped = ordered[order.province], spot(order.other)
            if order.destination:
                heading = headings.get((order.other[:3], order.destination[:3]), order.destination)
                goal = spot(heading)
                end = _towards(helped, goal, 0.55 * math.dist(helped, goal))
            else:
                end = _towards(helped, start, _UNIT_RADIUS + 4)
            dashes = SUPPORT_DASHES if order.action == "support" else CONVOY_DASHES
            helping.append(assistance(start, end, colour, dashes, failed))
    return moving + helping


def _aside(at: Point) -> Point:
    """Where a dislodged unit waits, clear of its attacker and of the label."""
    return Point(at.x + _RETREATING_OFFSET, at.y - _RETREATING_OFFSET)


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / (math.dist(start, goal) or 1)
    return Point(start.x + (goal.x - start.x) * share, start.y + (goal.y - start.y) * share)


def _line(start: Point, end: Point, colour: str, **paint: object) -> str:
    return tag("line", x1=start.x, y1=start.y, x2=end.x, y2=end.y, stroke=colour, **paint)
