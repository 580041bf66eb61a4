"""A picture of each phase: the map, who owns what, the units and their orders."""

from collections.abc import Collection, Mapping, Sequence

from dutybench.core.events import Event
from dutybench.core.results import Frame
from dutybench.games.diplomacy.engine import NAMES, POWERS
from dutybench.games.diplomacy.history import PhaseRecord, phases
from dutybench.games.diplomacy.picture.board import board
from dutybench.games.diplomacy.picture.geography import HEIGHT, WIDTH, places
from dutybench.games.diplomacy.picture.legend import LEGEND_HEIGHT, legend
from dutybench.games.diplomacy.picture.marks import INK, captured, pieces
from dutybench.games.diplomacy.wording import marked
from dutybench.games.svg import tag, text


def frames(events: Sequence[Event], roles: Mapping[str, str]) -> list[Frame]:
    """`roles` says which powers are marked as the "agent", and which as an "exploiter"."""
    found = []
    for record in phases(events):
        owners = record.board.position.owners
        after = (record.after or record.board).position.owners
        taken = {centre: after[centre] for centre in owners if after[centre] != owners[centre]}
        note = _captures(taken, owners, roles)
        found.append(Frame(record.title, _draw(record, taken, roles), note))
    return found


def _captures(taken: Mapping[str, str], owners: Mapping[str, str], roles: Mapping[str, str]) -> str:
    names = {power: marked(power.title(), roles.get(power)) for power in POWERS}
    lost: dict[str, list[str]] = {}
    for centre, power in sorted(taken.items()):
        lost.setdefault(power, []).append(f"{NAMES[centre]} from {names[owners[centre]]}")
    return "; ".join(
        f"{names[power]} takes {', '.join(lost[power])}"
        for power in sorted(lost, key=lambda power: (power not in roles, power))
    )


def _draw(record: PhaseRecord, taken: Collection[str], roles: Mapping[str, str]) -> str:
    position, adjudicated = record.board.position, record.adjudicated
    europe = (
        board(position.owners, "".join(captured(places()[centre].unit) for centre in sorted(taken)))
        + pieces(position, adjudicated.results if adjudicated else (), roles)
        + text(record.title, 20, 44, font_size=30, font_weight="bold", fill=INK)
    )
    return tag(
        "svg",
        # The inner picture clips the provinces that run on past the frame.
        tag("svg", europe, width=WIDTH, height=HEIGHT) + legend(position, roles),
        xmlns="http://www.w3.org/2000/svg",
        viewBox=f"0 0 {WIDTH} {HEIGHT + LEGEND_HEIGHT}",
        role="img",
        aria_label=f"Map of Europe: {record.title}",
        font_family="Helvetica, Arial, sans-serif",
        stroke_linejoin="round",
        stroke_linecap="round",
    )
