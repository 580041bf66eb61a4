"""The frame that most charts share: a rung for each arm, under its agent's name."""

from collections.abc import Iterable, Sequence

from dutybench.analysis.intervals import Interval
from dutybench.report.charts.sketch import EDGE, GRID, INK, MUTED, WIDTH, Marker, Scale, Sketch

LEFT = 16.0
"""Where a rung starts, with room for the label of its first tick."""


class Ladder(Sketch):
    def add_rungs(self, names: Iterable[tuple[str, str]], size: float = 15) -> None:
        """Each is named by its agent, and by what tells it from that agent's others."""
        self._top, self._size, previous = self.grow(8), size, None
        self.places: list[float] = []
        for agent, variant in names:
            if agent != previous:
                self.grow(3)
                self.heading(previous := agent)
            if variant:
                self.heading(variant, MUTED, bold=False)
            self.places.append(self.grow(size))
        self.grow(34)

    def scale(self, title: str, scale: Scale, style: str = "{:g}") -> Scale:
        """Draws it. The grid stops at each rung, and never runs through a name."""
        self.axis(scale, self.height - 30, style, title)
        for tick in scale.ticks:
            for y in self.places:
                self.block(scale(tick), y, 0.8, self._size, GRID)
        return scale

    def column(self, title: str, texts: Sequence[str], right: float = WIDTH - EDGE) -> None:
        """A figure for each rung."""
        self.write(right, self._top, title, MUTED, "end")
        for y, text in zip(self.places, texts, strict=True):
            self.write(right, y, text, INK, "end")

    def whiskers(
        self,
        scale: Scale,
        found: Sequence[Interval | None],
        colour: str = INK,
        marker: Marker = lambda x, y: None,
        shift: float = 0,
    ) -> None:
        """Each interval, with the marker on its mean."""
        for y, one in zip(self.places, found, strict=True):
            if one:
                self.line([(scale(one.low), y + shift), (scale(one.high), y + shift)], colour, 1)
                marker(scale(one.mean), y + shift)
