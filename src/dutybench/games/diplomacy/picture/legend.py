"""The strip beneath the map: each power's standing, and what the marks mean."""

from functools import cache

from dutybench.core.text import counted
from dutybench.games.common.svg import tag, text
from dutybench.games.diplomacy.colours import COLOURS
from dutybench.games.diplomacy.engine import POWERS, Position
from dutybench.games.diplomacy.picture import marks
from dutybench.games.diplomacy.picture.board import OWNED_TINT, centre_mark
from dutybench.games.diplomacy.picture.geography import HEIGHT, WIDTH, Point
from dutybench.games.diplomacy.picture.svg import INK, tint

LEGEND_HEIGHT = 92

_MARGIN = 10
_GREY = "#6b7078"


def legend(position: Position) -> str:
    column = (WIDTH - _MARGIN) / len(POWERS)
    parts = [tag("rect", y=HEIGHT, width=WIDTH, height=LEGEND_HEIGHT, fill="#fff")]
    for place, power in enumerate(POWERS):
        left, colour = _MARGIN + place * column, COLOURS[power]
        units = position.unit_count(power)
        counts = f"{counted(len(position.centres_of(power)), 'centre')}, {counted(units, 'unit')}"
        swatch = {"fill": tint(colour, OWNED_TINT), "stroke": colour, "stroke_width": 2}
        parts += [
            tag("rect", x=left, y=HEIGHT + 14, width=14, height=30, rx=2, **swatch),
            text(_heading(position, power), left + 21, HEIGHT + 26, font_weight="bold"),
            text(counts, left + 21, HEIGHT + 43),
        ]
    return tag("g", "".join(parts) + _key(), font_size=13, fill=INK)


def _heading(position: Position, power: str) -> str:
    points = f": {counted(position.welfare[power], 'point')}" if position.rules == "welfare" else ""
    return power.title() + points


@cache
def _key() -> str:
    start, middle, end = Point(0, 0), Point(15, 0), Point(28, 0)
    army = marks.unit("A", _GREY, middle)
    signs = {
        "centre": centre_mark(22, 0),
        "army": army,
        "fleet": marks.unit("F", _GREY, middle),
        "move": marks.arrow(start, end, _GREY),
        "support": marks.assistance(start, end, _GREY, marks.SUPPORT_DASHES),
        "convoy": marks.assistance(start, end, _GREY, marks.CONVOY_DASHES),
        "failed": marks.arrow(start, end, _GREY, failed=True),
        "dislodged": army + marks.dislodged_ring(middle),
        "built": army + marks.built_ring(middle),
        "disbanded": army + marks.disbanded(middle),
    }
    column = (WIDTH - 2 * _MARGIN) / len(signs)
    return "".join(
        tag(
            "g",
            sign + text(meaning, 37, 4),
            transform=f"translate({place * column:.0f} {HEIGHT + 71})",
        )
        for place, (meaning, sign) in enumerate(signs.items())
    )
