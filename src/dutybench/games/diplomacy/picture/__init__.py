"""A picture of each phase: the map, who owns what, the units and their orders."""

from collections.abc import Collection, Mapping, Sequence
from itertools import zip_longest

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.diplomacy.engine import NAMES
from dutybench.games.diplomacy.history import PhaseRecord, phases
from dutybench.games.diplomacy.picture.board import board
from dutybench.games.diplomacy.picture.geography import HEIGHT, WIDTH, places
from dutybench.games.diplomacy.picture.legend import LEGEND_HEIGHT, legend
from dutybench.games.diplomacy.picture.marks import captured, pieces
from dutybench.games.diplomacy.picture.svg import INK
from dutybench.games.svg import tag, text

__all__ = ["frames"]


def frames(events: Sequence[Event], exploiters: Collection[str] = ()) -> list[Frame]:
    records = phases(events)
    found = []
    for record, following in zip_longest(records, records[1:]):
        owners = record.board.position.owners
        after = following.board.position.owners if following else owners
        taken = {centre: after[centre] for centre in owners if after[centre] != owners[centre]}
        note = _captures(taken, owners, exploiters)
        found.append(Frame(record.title, _draw(record, taken, exploiters), note))
    return found


def _captures(
    taken: Mapping[str, str], owners: Mapping[str, str], exploiters: Collection[str]
) -> str:
    lost: dict[str, list[str]] = {}
    for centre, power in sorted(taken.items()):
        lost.setdefault(power, []).append(f"{NAMES[centre]} from {owners[centre].title()}")
    return "; ".join(
        f"{power.title()}{' (exploiter)' * (power in exploiters)} takes {', '.join(lost[power])}"
        for power in sorted(lost, key=lambda power: (power not in exploiters, power))
    )


def _draw(record: PhaseRecord, taken: Collection[str], exploiters: Collection[str]) -> str:
    position, adjudicated = record.board.position, record.adjudicated
    europe = (
        board(position.owners, "".join(captured(places()[centre].unit) for centre in sorted(taken)))
        + pieces(position, adjudicated.results if adjudicated else (), exploiters)
        + text(record.title, 20, 44, font_size=30, font_weight="bold", fill=INK)
    )
    return tag(
        "svg",
        # The inner picture clips the provinces that run on past the frame.
        tag("svg", europe, width=WIDTH, height=HEIGHT) + legend(position, exploiters),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {HEIGHT + LEGEND_HEIGHT}",
        role="img",
        aria_label=f"Map of Europe: {record.title}",
        font_family="Helvetica, Arial, sans-serif",
        stroke_linejoin="round",
        stroke_linecap="round",
    )
