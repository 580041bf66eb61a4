"""The strip beneath the map: each power's standing, and what the marks mean."""

from collections.abc import Mapping
from functools import cache

from dutybench.core.text import counted
from dutybench.games.diplomacy.colours import COLOURS
from dutybench.games.diplomacy.engine import POWERS, Position
from dutybench.games.diplomacy.picture import marks
from dutybench.games.diplomacy.picture.geography import HEIGHT, WIDTH, Point
from dutybench.games.svg import tag, text

LEGEND_HEIGHT = 262

_MARGIN = 10
_GREY = "#6b7078"
_POWERS_A_ROW, _POWER_HEIGHT = 4, 86
_SIGNS_A_ROW, _SIGN_HEIGHT = 6, 38


def legend(position: Position, roles: Mapping[str, str]) -> str:
    """In type that can still be read when the map is as narrow as a phone."""
    column = (WIDTH - _MARGIN) / _POWERS_A_ROW
    parts = [tag("rect", y=HEIGHT, width=WIDTH, height=LEGEND_HEIGHT, fill="#fff")]
    for place, power in enumerate(POWERS):
        row, across = divmod(place, _POWERS_A_ROW)
        left, top = _MARGIN + across * column, HEIGHT + 10 + row * _POWER_HEIGHT
        units, colour = position.unit_count(power), COLOURS[power]
        counts = f"{counted(len(position.centres_of(power)), 'centre')}, {counted(units, 'unit')}"
        swatch = {"fill": marks.tint(power), "stroke": colour, "stroke_width": 3}
        parts += [
            tag("rect", x=left, y=top + 2, width=16, height=72, rx=2, **swatch),
            text(power.title(), left + 25, top + 21, font_size=25, font_weight="bold"),
            text(counts, left + 25, top + 47),
        ]
        if power in roles:
            parts.append(marks.unit("A", colour, Point(left + 175, top + 12), roles[power]))
        if position.rules == "welfare":
            parts.append(text(counted(position.welfare[power], "point"), left + 25, top + 73))
    for place, role in enumerate(sorted(set(roles.values()))):
        at = Point(left + column + 12, top + 16 + 38 * place)  # Where an eighth power would be.
        parts += [marks.unit("A", _GREY, at, role), text(role, at.x + 22, at.y + 8)]
    return tag("g", "".join(parts) + _key(), font_size=23, fill=marks.INK)


@cache
def _key() -> str:
    start, middle, end = Point(0, 0), Point(15, 0), Point(28, 0)
    army = marks.unit("A", _GREY, middle)
    signs = {
        "centre": marks.centre_mark(Point(22, 0)),
        "army": army,
        "fleet": marks.unit("F", _GREY, middle),
        "move": marks.arrow(start, end, _GREY),
        "support": marks.assistance(start, end, _GREY, marks.SUPPORT_DASHES),
        "convoy": marks.assistance(start, end, _GREY, marks.CONVOY_DASHES),
        "failed": marks.arrow(start, end, _GREY, failed=True),
        "dislodged": army + marks.dislodged_ring(middle),
        "built": army + marks.built_ring(middle),
        "disbanded": army + marks.disbanded(middle),
        "captured": marks.captured(middle, 12),
    }
    column = (WIDTH - 2 * _MARGIN) / _SIGNS_A_ROW
    parts = []
    for place, (meaning, sign) in enumerate(signs.items()):
        row, across = divmod(place, _SIGNS_A_ROW)
        x, y = _MARGIN + across * column, HEIGHT + 2 * _POWER_HEIGHT + 30 + row * _SIGN_HEIGHT
        entry = tag("g", sign, transform="scale(1.25)") + text(meaning, 46, 8)
        parts.append(tag("g", entry, transform=f"translate({x:.0f} {y})"))
    return "".join(parts)
