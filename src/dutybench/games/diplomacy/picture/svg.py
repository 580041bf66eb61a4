"""The map's lines and tints, as SVG writes them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise

from dutybench.games.diplomacy.picture.geography import Point

INK = "#26292e"


def path_data(lines: Iterable[Sequence[Point]], closed: bool = False) -> str:
    """In whole pixels and relative steps, which is a third of the size of the plain form."""
    parts = []
    for line in lines:
        points = [(round(x), round(y)) for x, y in line]
        steps = " ".join(f"{x2 - x1} {y2 - y1}" for (x1, y1), (x2, y2) in pairwise(points))
        parts.append(f"M{points[0][0]} {points[0][1]}l{steps}{'z' if closed else ''}")
    return "".join(parts).replace(" -", "-")


def tint(colour: str, strength: float) -> str:
    """The colour mixed with white."""
    channels = bytes.fromhex(colour[1:])
    return "#" + bytes(round(255 - (255 - channel) * strength) for channel in channels).hex()
