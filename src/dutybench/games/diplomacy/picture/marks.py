"""Units, and the arrows and signs of their orders."""

import math
from collections.abc import Iterator, Mapping, Sequence

from dutybench.games.diplomacy.colours import COLOURS
from dutybench.games.diplomacy.engine import Position, Result, Unit
from dutybench.games.diplomacy.picture.geography import Point, places
from dutybench.games.svg import tag, text

INK = "#26292e"
SUPPORT_DASHES, CONVOY_DASHES = "5 3", "0.1 4.5"

_ALARM = "#d7191c"
_OUTLINES = {"exploiter": "#000", "agent": "#00d5f0"}
_TINT = 0.38
_UNIT_RADIUS = 10
_RETREATING_OFFSET = 13


def tint(power: str) -> str:
    """Its colour mixed with white, for what it owns."""
    channels = bytes.fromhex(COLOURS[power][1:])
    return "#" + bytes(round(255 - (255 - channel) * _TINT) for channel in channels).hex()


def centre_mark(at: Point) -> str:
    return tag("circle", cx=at.x, cy=at.y, r=3.8, fill=INK, stroke="#fff")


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

    def drawn(own: Unit, at: Point) -> str:
        return unit(own.kind, COLOURS[own.power], at, roles.get(own.power))

    standing = {province: _spot(own.location) for province, own in position.units.items()}
    retreating = {own.province: _aside(own.location) for own, _ in position.dislodged.values()}
    ordered = standing | retreating
    parts = list(_order_lines(results, ordered, standing))
    parts += (drawn(own, standing[province]) for province, own in position.units.items())
    for province, at in retreating.items():
        parts += drawn(position.dislodged[province].unit, at), dislodged_ring(at)
    for power, order, _, dislodged, _ in results:
        if order.action == "build":
            at = _spot(order.location)
            parts += drawn(Unit(power, order.kind, order.location), at), built_ring(at)
        elif order.action == "disband":
            parts.append(disbanded(ordered[order.province]))
        elif dislodged:
            parts.append(dislodged_ring(ordered[order.province]))
    return "".join(parts)


def _order_lines(
    results: Sequence[Result], ordered: Mapping[str, Point], standing: Mapping[str, Point]
) -> Iterator[str]:
    # Moves come first, since a support may leave out the coast that its move names.
    goals: dict[tuple[str, str], Point] = {}
    for power, order, status, _, _ in sorted(results, key=lambda result: bool(result.order.other)):
        colour, failed, target = COLOURS[power], status != "succeeded", order.destination[:3]
        if order.action in ("move", "retreat"):
            end = goals[order.province, target] = standing.get(target) or _spot(order.destination)
            gap = (_UNIT_RADIUS if target in standing else 4) + 4 * failed
            yield arrow(ordered[order.province], end, colour, failed, gap)
        elif order.other:
            start, helped = ordered[order.province], standing[order.other[:3]]
            end = _towards(helped, start, _UNIT_RADIUS + 4)
            if target:
                goal = goals.get((order.other[:3], target)) or _spot(order.destination)
                end = _towards(helped, goal, 0.55 * math.dist(helped, goal))
            dashes = SUPPORT_DASHES if order.action == "support" else CONVOY_DASHES
            yield assistance(start, end, colour, dashes, failed)


def _spot(location: str) -> Point:
    return places()[location].unit


def _aside(location: str) -> Point:
    """Where a dislodged unit waits, clear of its attacker and of the label."""
    x, y = _spot(location)
    return Point(x + _RETREATING_OFFSET, y - _RETREATING_OFFSET)


def _towards(start: Point, goal: Point, distance: float) -> Point:
    share = distance / (math.dist(start, goal) or 1)
    return Point(start.x + (goal.x - start.x) * share, start.y + (goal.y - start.y) * share)


def _line(start: Point, end: Point, colour: str, **paint: object) -> str:
    return tag("line", x1=start.x, y1=start.y, x2=end.x, y2=end.y, stroke=colour, **paint)
