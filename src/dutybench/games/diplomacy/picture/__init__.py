"""A picture of each phase: the map, who owns what, the units and their orders."""

from collections.abc import Sequence

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.common.svg import tag, text
from dutybench.games.diplomacy.history import PhaseRecord, phases
from dutybench.games.diplomacy.picture.board import board
from dutybench.games.diplomacy.picture.geography import HEIGHT, WIDTH
from dutybench.games.diplomacy.picture.legend import LEGEND_HEIGHT, legend
from dutybench.games.diplomacy.picture.marks import pieces
from dutybench.games.diplomacy.picture.svg import INK

__all__ = ["frames"]


def frames(events: Sequence[Event]) -> list[Frame]:
    return [Frame(record.title, _draw(record)) for record in phases(events)]


def _draw(record: PhaseRecord) -> str:
    position, adjudicated = record.board.position, record.adjudicated
    europe = (
        board(position.owners)
        + pieces(position, adjudicated.results if adjudicated else ())
        + text(record.title, 20, 40, font_size=24, font_weight="bold", fill=INK)
    )
    return tag(
        "svg",
        # The inner picture clips the provinces that run on past the frame.
        tag("svg", europe, width=WIDTH, height=HEIGHT) + legend(position),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {HEIGHT + LEGEND_HEIGHT}",
        role="img",
        aria_label=f"Map of Europe: {record.title}",
        font_family="Helvetica, Arial, sans-serif",
        stroke_linejoin="round",
        stroke_linecap="round",
    )
