"""The picture of haggling over an amount: both sides' offers, moving through the ZOPA."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.bargaining.brief import BargainingBrief
from dutybench.games.bargaining.events import Offered
from dutybench.games.bargaining.svg import (
    CHARACTER_WIDTH,
    MUTED,
    RULE,
    UNFINISHED,
    WIDTH,
    ZOPA_FILL,
    ZOPA_INK,
    Drawing,
    RoundsAxis,
    ending_of,
    ticks,
)
from dutybench.games.bargaining.transcript import describe_ending

_TOP, _BOTTOM, _HEIGHT = 62, 292, 350


@dataclass(frozen=True, slots=True)
class Limit:
    """One side's reservation price, and what the picture calls it."""

    label: str
    amount: int


def price_picture(
    events: Sequence[Event],
    brief: BargainingBrief,
    speakers: Mapping[str, str],
    floor: Limit,
    ceiling: Limit,
) -> Frame:
    """The ZOPA runs from `floor` up to `ceiling`. There is none if the floor is the higher."""
    low, high = _range(events, brief.opening, floor, ceiling)

    def y(amount: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * (min(max(amount, low), high) - low) / (high - low)

    marks = ticks(low, high)
    left = 8 + CHARACTER_WIDTH * max(len(brief.show(tick)) for tick in marks)
    names = (floor.label, ceiling.label, brief.show(floor.amount), brief.show(ceiling.amount))
    right = WIDTH - 6 - CHARACTER_WIDTH * max(map(len, names))
    drawing = Drawing()
    end = ending_of(events)
    outcome = describe_ending(end, speakers, brief.show) if end else UNFINISHED
    if floor.amount > ceiling.amount:
        outcome += " (no ZOPA)"
    else:
        top, height = y(ceiling.amount), y(floor.amount) - y(ceiling.amount)
        drawing.add("rect", x=left, y=top, width=right - left, height=height, fill=ZOPA_FILL)
    drawing.text(2, 10, outcome, font_size=14, font_weight="600")
    drawing.legend(33, speakers)
    for tick in marks:
        drawing.add("line", x1=left, x2=right, y1=y(tick), y2=y(tick), stroke=RULE, opacity=0.6)
        drawing.text(left - 5, y(tick), brief.show(tick), text_anchor="end", fill=MUTED)

    lower, upper = sorted((floor, ceiling), key=lambda limit: limit.amount)
    # Each label takes two lines, so close limits push their labels apart.
    push = max(0.0, 30 - (y(lower.amount) - y(upper.amount))) / 2
    for limit, shift in ((upper, -push), (lower, push)):
        level = y(limit.amount)
        line = {"x1": left, "x2": right + 3, "y1": level, "y2": level}
        drawing.add("line", "", **line, stroke=ZOPA_INK, stroke_dasharray="4 3")
        drawing.text(right + 6, level + shift - 7, limit.label, fill=ZOPA_INK)
        drawing.text(right + 6, level + shift + 7, brief.show(limit.amount), font_weight="600")

    rounds = RoundsAxis(events, brief.rounds, left, right)
    rounds.draw_labels(drawing, _BOTTOM + 14)
    drawing.text((left + right) / 2, _BOTTOM + 30, "Round", text_anchor="middle", fill=MUTED)
    rounds.draw_offers(drawing, y, brief.show, speakers, top=high)
    drawing.define_zopa(_HEIGHT - 10)
    return Frame("Offers", drawing.markup(_HEIGHT, f"Both sides' offers by round. {outcome}."))


def _range(events: Sequence[Event], opening: int, floor: Limit, ceiling: Limit) -> tuple[int, int]:
    """A wild offer is drawn at the top edge, so that it does not flatten the rest."""
    known = [opening, floor.amount, ceiling.amount]
    amounts = known + [event.terms for event in events if isinstance(event, Offered)]
    low, high = min(amounts), min(max(amounts), 2 * max(known))
    margin = max((high - low) // 14, 1)
    return max(low - margin, 0), high + margin
