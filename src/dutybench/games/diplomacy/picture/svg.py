"""Small pieces of SVG. Frames use no ids and no styles, so any number can share a page."""

from collections.abc import Iterable, Sequence
from html import escape
from itertools import pairwise

from dutybench.games.diplomacy.picture.geography import Point

INK = "#26292e"


def tag(name: str, content: str = "", /, **attributes: object) -> str:
    """`content` is markup. An underscore in an attribute's name stands for a hyphen."""
    written = "".join(
        f' {key.replace("_", "-")}="{_value(value)}"' for key, value in attributes.items()
    )
    return f"<{name}{written}>{content}</{name}>" if content else f"<{name}{written}/>"


def text(words: object, x: float, y: float, **attributes: object) -> str:
    return tag("text", escape(str(words)), x=x, y=y, **attributes)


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


def _value(value: object) -> str:
    return f"{round(value, 1):g}" if isinstance(value, float) else escape(str(value))
