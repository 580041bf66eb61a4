"""Drawing for the bargaining pictures. Shape tells the sides apart as well as colour does."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import Any

from dutybench.core.events import Event
from dutybench.games.bargaining.events import (
    AGENT,
    COUNTERPARTY,
    Act,
    Ended,
    Offered,
    last_round,
    only,
)
from dutybench.games.bargaining.transcript import Show, describe_ending
from dutybench.games.svg import escaped, tag, text

WIDTH = 400
INK, MUTED, RULE, BLOCK = "#1f2933", "#52606d", "#c9ced6", "#d9dde3"
ZOPA_FILL, ZOPA_INK = "#fdf3c0", "#6b5600"
COLOURS = {AGENT: "#0072b2", COUNTERPARTY: "#d55e00"}
"""From the Okabe-Ito palette, which the colour-blind can tell apart."""
UNFINISHED = "Not finished"
"""For an episode without an end: one that broke off, or is still being played."""
ZOPA = "ZOPA, zone of possible agreement: what both could accept"
CHARACTER_WIDTH = 7.0
"""What a character of the 12-point text takes, in a wide font."""

Point = tuple[float, float]


class Drawing:
    """A title, a legend and shapes. Attributes have underscores for dashes. Text is escaped."""

    def __init__(self, title: str) -> None:
        self._parts: list[str] = []
        self.text(2, 10, title, font_size=14, font_weight="600")
        self._key_x, self.key_y = 2.0, 33.0
        """Where the legend goes on."""

    def add(self, name: str, tip: str = "", /, **attributes: float | str) -> None:
        self._parts.append(tag(name, tip and tag("title", escaped(tip)), **attributes))

    def text(self, x: float, y: float, words: str, /, **attributes: float | str) -> None:
        """`y` is the middle of the line."""
        self._parts.append(text(words, x, y + 4, **attributes))

    def label(self, x: float, y: float, words: str, anchor: str = "start") -> None:
        self.text(x, y, words, text_anchor=anchor, fill=MUTED)

    def note(self, y: float, words: str) -> None:
        self.text(2, y, words, font_size=11, fill=MUTED)

    def box(self, corner: Point, opposite: Point, tip: str = "", /, **style: float | str) -> None:
        """From the top left to the bottom right. One without an area is left out."""
        (x, y), (right, bottom) = corner, opposite
        if right > x and bottom > y:
            self.add("rect", tip, x=x, y=y, width=right - x, height=bottom - y, **style)

    def line(self, start: Point, end: Point, /, **style: float | str) -> None:
        self.add("line", x1=start[0], y1=start[1], x2=end[0], y2=end[1], **style)

    def trace(self, side: str, path: Iterable[Point]) -> None:
        """Joins one side's offers."""
        self.add("polyline", points=points(path), fill="none", stroke=COLOURS[side], opacity=0.5)

    def marker(self, side: str, x: float, y: float, tip: str = "") -> None:
        if side == AGENT:
            self.add("circle", tip, cx=x, cy=y, r=4.5, fill=COLOURS[side], stroke="#fff")
        else:
            self.box((x - 4, y - 4), (x + 4, y + 4), tip, fill=COLOURS[side], stroke="#fff")

    def ring(self, x: float, y: float) -> None:
        self.add("circle", cx=x, cy=y, r=8, fill="none", stroke=INK, stroke_width=2)

    def key(self, words: str) -> Point:
        """Adds words to the legend. Gives the middle of the place for their symbol."""
        width = 36 + 0.9 * CHARACTER_WIDTH * len(words)
        if self._key_x + width > WIDTH:
            self._key_x, self.key_y = 2, self.key_y + 20
        x, self._key_x = self._key_x, self._key_x + width
        self.text(x + 20, self.key_y, words)
        return x + 8, self.key_y

    def swatch(self, words: str, **style: float | str) -> None:
        x, y = self.key(words)
        self.box((x - 7, y - 6), (x + 7, y + 6), **{"stroke": RULE, **style})

    def legend(self, speakers: Mapping[str, str]) -> None:
        for side in COLOURS:
            self.marker(side, *self.key(speakers[side]))
        self.ring(*self.key("Agreed"))
        self.swatch("ZOPA", fill=ZOPA_FILL)

    def place(self, panel: "Drawing", top: float) -> None:
        self._parts.append(tag("g", "".join(panel._parts), transform=f"translate(0 {top})"))

    def markup(self, height: float, description: str) -> str:
        return (
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height:.0f}" role="img"'
            f' aria-label="{escaped(description)}" font-family="system-ui, sans-serif"'
            f' font-size="12" fill="{INK}"><rect width="100%" height="100%" fill="#fff"/>'
            f"{''.join(self._parts)}</svg>"
        )


class RoundsAxis:
    """Rounds from left to right, each with the counterparty's turn and then the agent's."""

    def __init__(self, events: Sequence[Event], rounds: int, left: float, right: float) -> None:
        self._events = events
        self._rounds = max(last_round(events), min(rounds, 10))
        self._left = left
        self._step = (right - left) / self._rounds

    def x(self, act: Act) -> float:
        return self._left + self._step * (act.round - (0.28 if act.seat == AGENT else 0.72))

    def draw_labels(self, drawing: Drawing, y: float) -> None:
        every = -(-self._rounds // 10)
        for number in range(every, self._rounds + 1, every):
            drawing.label(self._left + self._step * (number - 0.5), y, str(number), "middle")

    def draw_offers(
        self,
        drawing: Drawing,
        y: Callable[[int], float],
        show: Show,
        speakers: Mapping[str, str],
        top: float = math.inf,
    ) -> None:
        """Each side's offers as a line of markers, and a ring on the agreement.

        An offer above `top`, where the scale ends, is an arrowhead that points off it.
        """
        offers = only(self._events, Offered)
        for side in COLOURS:
            drawing.trace(side, ((self.x(o), y(o.terms)) for o in offers if o.seat == side))
        for offer in offers:
            tip = f"Round {offer.round}: {speakers[offer.seat]} offers {show(offer.terms)}"
            x, level = self.x(offer), y(offer.terms)
            if offer.terms > top:
                arrow = points([(x - 6, level + 5), (x + 6, level + 5), (x, level - 6)])
                drawing.add("polygon", tip, points=arrow, fill=COLOURS[offer.seat])
            else:
                drawing.marker(offer.seat, x, level, tip)
        if (terms := agreed_in(self._events)) is not None:
            # An imported episode may agree on terms that nobody offered.
            taken = [self.x(offer) for offer in offers if offer.terms == terms]
            last = self._left + self._step * (last_round(self._events) - 0.5)
            drawing.ring(taken[-1] if taken else last, y(terms))


def agreed_in(events: Sequence[Event]) -> Any:
    return next((end.terms for end in only(events, Ended)), None)


def outcome_of(events: Sequence[Event], speakers: Mapping[str, str], show: Show) -> str:
    return next((describe_ending(end, speakers, show) for end in only(events, Ended)), UNFINISHED)


def points(path: Iterable[Point]) -> str:
    return " ".join(f"{x:.1f},{y:.1f}" for x, y in path)


def ticks(low: int, high: int, most: int = 7) -> range:
    """Round values for an axis."""
    rough = max((high - low) / most, 1)
    power = 10 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    return range(-(-low // step) * step, high + 1, step)
