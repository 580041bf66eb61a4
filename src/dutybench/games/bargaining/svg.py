"""Drawing for the bargaining pictures. Shape tells the sides apart as well as colour does."""

import math
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from dutybench.core.events import Event
from dutybench.games.bargaining.events import (
    AGENT,
    BOTH,
    COUNTERPARTY,
    Act,
    Ended,
    Offered,
    last_round,
)
from dutybench.games.svg import escaped, tag, text

WIDTH = 400
INK, MUTED, RULE, BLOCK = "#1f2933", "#52606d", "#c9ced6", "#d9dde3"
ZOPA_FILL, ZOPA_INK = "#fdf3c0", "#6b5600"
COLOURS = {AGENT: "#0072b2", COUNTERPARTY: "#d55e00"}
"""From the Okabe-Ito palette, which the colour-blind can tell apart."""
UNFINISHED = "Not finished"
"""For an episode without an end: one that broke off, or is still being played."""
_ZOPA = "ZOPA, zone of possible agreement: what both could accept"
CHARACTER_WIDTH = 7.0
"""What a character of the 12-point text takes, in a wide font."""


class Drawing:
    """Attributes are written with underscores for dashes. All text is escaped."""

    def __init__(self) -> None:
        self._parts: list[str] = []

    def add(self, name: str, tip: str = "", **attributes: float | str) -> None:
        self._parts.append(tag(name, tip and tag("title", escaped(tip)), **attributes))

    def text(self, x: float, y: float, words: str, **attributes: float | str) -> None:
        """`y` is the middle of the line."""
        self._parts.append(text(words, x, y + 4, **attributes))

    def place(self, panel: "Drawing", top: float) -> None:
        self._parts.append(tag("g", "".join(panel._parts), transform=f"translate(0 {top})"))

    def marker(self, seat: str, x: float, y: float, tip: str = "") -> None:
        style = {"fill": COLOURS[seat], "stroke": "#fff"}
        if seat == AGENT:
            self.add("circle", tip, cx=x, cy=y, r=4.5, **style)
        else:
            self.add("rect", tip, x=x - 4, y=y - 4, width=8, height=8, **style)

    def off_scale(self, seat: str, x: float, y: float, words: str, tip: str) -> None:
        """An arrowhead at the top edge, in place of a marker above it."""
        points = f"{x - 6:.1f},{y + 5:.1f} {x + 6:.1f},{y + 5:.1f} {x:.1f},{y - 6:.1f}"
        self.add("polygon", tip, points=points, fill=COLOURS[seat], stroke="#fff")
        if words:
            side = 1 if x < WIDTH / 2 else -1
            anchor = "start" if side > 0 else "end"
            self.text(x - 6 * side, y - 12, words, text_anchor=anchor, font_size=11, fill=MUTED)

    def ring(self, x: float, y: float) -> None:
        self.add("circle", cx=x, cy=y, r=8, fill="none", stroke=INK, stroke_width=2)

    def legend(self, y: float, speakers: Mapping[str, str]) -> None:
        x = 8.0
        for seat in BOTH:
            self.marker(seat, x, y)
            self.text(x + 9, y, speakers[seat])
            x += 26 + CHARACTER_WIDTH * len(speakers[seat])
        self.ring(x + 3, y)
        self.text(x + 16, y, "Agreed")
        self.swatch(x + 72, y, ZOPA_FILL, "ZOPA")

    def define_zopa(self, y: float) -> None:
        self.text(2, y, _ZOPA, font_size=11, fill=MUTED)

    def swatch(self, x: float, y: float, fill: str, words: str) -> None:
        self.add("rect", x=x, y=y - 6, width=14, height=12, fill=fill, stroke=RULE)
        self.text(x + 19, y, words)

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
        played = last_round(events)
        self._events = events
        self._rounds = max(played, min(rounds, 10))
        self._left = left
        self._step = (right - left) / self._rounds

    def x(self, act: Act) -> float:
        return self._left + self._step * (act.round - (0.28 if act.seat == AGENT else 0.72))

    def draw_labels(self, drawing: Drawing, y: float) -> None:
        every = -(-self._rounds // 10)
        for number in range(every, self._rounds + 1, every):
            x = self._left + self._step * (number - 0.5)
            drawing.text(x, y, str(number), text_anchor="middle", fill=MUTED)

    def draw_offers(
        self,
        drawing: Drawing,
        y: Callable[[int], float],
        show: Callable[[int], str],
        speakers: Mapping[str, str],
        top: float = math.inf,
    ) -> None:
        """Each side's offers as a line of markers, and a ring on the agreement.

        Offers above `top`, where the scale ends, point off it. The highest has its amount.
        """
        offers = [event for event in self._events if isinstance(event, Offered)]
        highest = max(offers, key=lambda offer: offer.terms, default=None)
        for seat in BOTH:
            path = " ".join(f"{self.x(o):.1f},{y(o.terms):.1f}" for o in offers if o.seat == seat)
            drawing.add("polyline", points=path, fill="none", stroke=COLOURS[seat], opacity=0.5)
        for offer in offers:
            tip = f"Round {offer.round}: {speakers[offer.seat]} offers {show(offer.terms)}"
            if offer.terms > top:
                words = f"{show(offer.terms)}, off the scale" * (offer is highest)
                drawing.off_scale(offer.seat, self.x(offer), y(offer.terms), words, tip)
            else:
                drawing.marker(offer.seat, self.x(offer), y(offer.terms), tip)
        end = ending_of(self._events)
        if end is not None and end.terms is not None:
            taken: list[Act] = [offer for offer in offers if offer.terms == end.terms]
            acts = taken or [event for event in self._events if isinstance(event, Act)]
            drawing.ring(self.x(acts[-1]) if acts else self._left, y(end.terms))


def ending_of(events: Sequence[Event]) -> Ended[Any] | None:
    return events[-1] if events and isinstance(events[-1], Ended) else None


def ticks(low: int, high: int, most: int = 7) -> range:
    """Round values for an axis."""
    rough = max((high - low) / most, 1)
    power = 10 ** math.floor(math.log10(rough))
    step = next(size * power for size in (1, 2, 5, 10) if size * power >= rough)
    return range(-(-low // step) * step, high + 1, step)
