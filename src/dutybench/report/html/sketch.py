"""A chart of boxes, discs and words. A page gets it without matplotlib, which is slow to load."""

from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from dutybench.games.svg import tag, text
from dutybench.report.style import FONTS, INK, WIDTH

if TYPE_CHECKING:
    from matplotlib.axes import Axes
    from matplotlib.figure import Figure

_POINTS = 72.0
_ANCHORS = {"left": "start", "center": "middle", "right": "end"}


class Sketch:
    """Places are in inches from the top left, and sizes in points. Later marks lie on top."""

    def __init__(self, height: float) -> None:
        self.height = height
        self._marks: list[tuple[str, Callable[[Axes], object]]] = []
        """Each as SVG, and as matplotlib draws it for PNG and PDF."""
        self.box(0, WIDTH, height / 2, height * _POINTS, "white")

    def box(self, left: float, right: float, y: float, size: float, colour: str) -> None:
        """`y` is its middle and `size` its height."""
        top, width = y * _POINTS - size / 2, (right - left) * _POINTS
        svg = tag("rect", x=left * _POINTS, y=top, width=width, height=size, fill=colour)
        shape = (y, right - left, size / _POINTS, left)
        self._marks.append((svg, lambda axes: axes.barh(*shape, color=colour, zorder=1)))

    def upright(self, x: float, y: float, across: float, size: float, colour: str) -> None:
        self.box(x - across / 2 / _POINTS, x + across / 2 / _POINTS, y, size, colour)

    def discs(
        self, xs: Sequence[float], ys: Sequence[float], size: float, colour: str, alpha: float = 1
    ) -> None:
        places = zip(xs, ys, strict=True)
        circles = (tag("circle", cx=x * _POINTS, cy=y * _POINTS, r=size / 2) for x, y in places)
        svg = tag("g", "".join(circles), fill=colour, fill_opacity=str(alpha))
        self._marks.append(
            (svg, lambda axes: axes.scatter(xs, ys, size**2, colour, alpha=alpha, lw=0, zorder=1))
        )

    def write(
        self,
        x: float,
        y: float,
        words: str,
        size: float,
        colour: str = INK,
        align: str = "left",
        weight: str = "normal",
    ) -> None:
        """`y` is the middle of the line."""
        y += 0.33 * size / _POINTS
        look = {"font_size": size, "font_weight": weight, "text_anchor": _ANCHORS[align]}
        svg = text(words, x * _POINTS, y * _POINTS, fill=colour, **look)
        self._marks.append(
            (svg, lambda axes: axes.text(x, y, words, size=size, c=colour, ha=align, weight=weight))
        )

    def svg(self) -> str:
        width, height = round(WIDTH * _POINTS, 1), round(self.height * _POINTS, 1)
        return '<?xml version="1.0" encoding="utf-8"?>\n' + tag(
            "svg",
            "".join(svg for svg, _ in self._marks),
            xmlns="http://www.w3.org/2000/svg",
            width=f"{width}pt",
            height=f"{height}pt",
            viewBox=f"0 0 {width} {height}",
            font_family=", ".join([*FONTS, "sans-serif"]),
        )

    def draw(self, figure: "Figure") -> None:
        axes = figure.add_axes((0, 0, 1, 1), xlim=(0, WIDTH), ylim=(self.height, 0))
        axes.set_axis_off()
        for _, draw in self._marks:
            draw(axes)
