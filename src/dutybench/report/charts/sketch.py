"""A chart of lines, dots and words, which needs no matplotlib, since that is slow to load.

Colours are Okabe and Ito's, and never the only cue: a series also has its shape, dash or label.
"""

import math
import unicodedata
from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple

from dutybench.core.text import printable
from dutybench.games.svg import tag, text
from dutybench.report.formats import Table

INK, MUTED, FAINT, GRID = "#1f2933", "#5c6773", "#a9b1ba", "#e4e7eb"
BLUE, VERMILION, ORANGE = "#0072b2", "#d55e00", "#e69f00"
COLOURS = (BLUE, VERMILION, "#009e73", ORANGE, "#cc79a7", "#56b4e9", INK)
FONTS = ["Arial", "Liberation Sans", "DejaVu Sans"]
WIDTH = 316.8
"""4.4 inches. Two charts fit side by side on a page, and one stays legible on a phone."""
EDGE = 4.0
SIZE = 8.5
_LONGEST = 72
_EMS = {
    0.3: "ijl'",
    0.43: " !(),-./:;IJ[]frt|",
    0.64: "$*?_0123456789abcdeghknopqsuvxyzEFLPSTY",
    0.79: "&ABCDGHKNOQRUVXZ",
}
_EMS_OF = {letter: ems for ems, letters in _EMS.items() for letter in letters}

Point = tuple[float, float]
Marker = Callable[[float, float], None]


class Chart(NamedTuple):
    name: str
    """The stem of its files, such as "completion". The report puts the game's name before it."""
    title: str
    caption: str
    """How to read it. Title and caption are set by the page or the paper, not drawn."""
    svg: str
    table: Table
    """The figures that it shows, for a screen reader and for copying."""


class Scale(NamedTuple):
    """An axis, with its first tick at `start` and its last at `end`."""

    ticks: Sequence[float]
    start: float
    end: float

    def __call__(self, value: float) -> float:
        """Where a value lies. One beyond the axis lies at its end."""
        share = (value - self.ticks[0]) / (self.ticks[-1] - self.ticks[0])
        return self.start + (self.end - self.start) * min(max(share, 0), 1)


class Sketch:
    """Places and sizes are in points, from the top left. Later marks lie on top."""

    def __init__(self) -> None:
        self.height = EDGE
        self._marks: list[str] = []

    def grow(self, by: float) -> float:
        """Adds a strip at the foot, and gives its middle."""
        self.height += by
        return self.height - by / 2

    def line(self, points: Iterable[Point], colour: str, width: float, dashes: str = "") -> None:
        """A wide one is a bar."""
        path = " ".join(f"{x:.1f},{y:.1f}" for x, y in points)
        look = {"stroke": colour, "stroke_width": width, "stroke_dasharray": dashes or "none"}
        self._marks.append(tag("polyline", points=path, fill="none", **look))

    def block(self, x: float, y: float, across: float, down: float, colour: str) -> None:
        self.line([(x - across / 2, y), (x + across / 2, y)], colour, down)

    def dot(self, x: float, y: float, size: float, colour: str) -> None:
        self._marks.append(tag("circle", cx=x, cy=y, r=size / 2, fill=colour))

    def ring(self, x: float, y: float) -> None:
        self.dot(x, y, 5.5, MUTED)
        self.dot(x, y, 3.5, "white")

    def write(
        self, x: float, y: float, words: str, colour: str, anchor: str = "start", bold: bool = False
    ) -> None:
        """`y` is the middle of the line."""
        look = {"fill": colour, "text_anchor": anchor, "font_weight": "bold" if bold else "normal"}
        self._marks.append(text(words, x, y + SIZE / 3, **look))

    def heading(self, words: str, colour: str = INK, bold: bool = True) -> None:
        self.write(EDGE, self.grow(13), fitted(words, WIDTH - 2 * EDGE, bold), colour, bold=bold)

    def legend(self, markers: Iterable[tuple[str, Marker]]) -> None:
        """In as many rows as it takes."""
        x, y = EDGE, self.grow(13)
        for name, marker in markers:
            words = fitted(name, WIDTH - 2 * EDGE - 22)
            if x + 22 + width_of(words) > WIDTH:
                x, y = EDGE, self.grow(13)
            marker(x + 10, y)
            self.write(x + 22, y, words, INK)
            x += 28 + width_of(words)

    def axis(self, scale: Scale, y: float, style: str = "{:g}", title: str = "") -> None:
        """Along the foot of a plot, at `y`. It takes 30 points with a title, and 16 without."""
        self.line([(scale.start, y), (scale.end, y)], FAINT, 0.8)
        for tick in scale.ticks:
            self.block(scale(tick), y + 1.7, 0.8, 3.5, FAINT)
            self.write(scale(tick), y + 10, style.format(tick), MUTED, "middle")
        words = fitted(title, scale.end - scale.start + 20)
        self.write((scale.start + scale.end) / 2, y + 22, words, MUTED, "middle")

    def chart(self, name: str, title: str, caption: str, table: Table) -> Chart:
        paper = tag("rect", width=WIDTH, height=self.height, fill="white")
        size = {"width": f"{WIDTH}pt", "height": f"{self.height:g}pt"}
        svg = tag(
            "svg",
            paper + "".join(self._marks),
            xmlns="http://www.w3.org/2000/svg",
            viewBox=f"0 0 {WIDTH} {self.height:g}",
            font_family=", ".join([*FONTS, "sans-serif"]),
            font_size=SIZE,
            role="img",
            aria_label=title,
            **size,
        )
        return Chart(name, title, caption, svg, table)


def round_ticks(low: float, high: float, finest: float = 0) -> list[float]:
    """A few round values that reach from `low` to `high`, at least `finest` apart."""
    rough = max((high - low) / 5, finest) or 1
    power = 10.0 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    first = math.floor(low / step)
    return [step * at for at in range(first, max(math.ceil(high / step), first + 1) + 1)]


def width_of(words: str, bold: bool = False) -> float:
    """At most, in DejaVu Sans: the widest that readers get. An unlisted letter counts as square."""
    letters = (unicodedata.normalize("NFD", letter)[0] for letter in words)
    return sum(_EMS_OF.get(letter, 1.0) for letter in letters) * (1.16 if bold else 1) * SIZE


def fitted(words: str, room: float, bold: bool = False) -> str:
    """A user's text on one line, cut in the middle since names often differ only at the end."""
    whole = line = " ".join(printable(words).split())
    half = _LONGEST // 2
    while half > 1 and width_of(line, bold) > room:
        half -= 1
        line = f"{whole[:half]}…{whole[-half:]}"
    return line
