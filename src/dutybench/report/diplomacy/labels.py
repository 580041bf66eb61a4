"""What the Diplomacy charts call each agent, and where a scatter plot's labels go."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from dutybench.analysis.groups import Group, varying
from dutybench.report.style import FAINT, inches, label
from dutybench.store.records import Row

if TYPE_CHECKING:
    from matplotlib.axes import Axes

SCRIPTED_NOTE = " Scripted baselines are starred."
_DRAWN_NAME = 40
"""Characters. Tables and sentences give a name in full."""

_FULL_NAME = 400
_FONT_SIZE = 8
# Offsets in points from the mark, the nearest first.
_RISES = (0, 5, -5, 9, -9, 18, -18, 28, -28, 38, -38)
_SPOTS = [(side * 6, rise) for rise in _RISES for side in (1, -1)]


class Contender(NamedTuple):
    """An agent under one design, which has the same name and colour in every chart."""

    name: str
    number: int
    scripted: bool

    @property
    def short_name(self) -> str:
        return label(self.name, _DRAWN_NAME)


def entries(groups: Mapping[Group, Sequence[Row]]) -> dict[Group, Contender]:
    # Self-play and the games with exploiters are one design. The pool is another.
    designs = {
        group: group if rows[0].get("seat") else replace(group, counterparty=rows[0].get("seated"))
        for group, rows in groups.items()
    }
    distinct = list(dict.fromkeys(designs.values()))
    # Who else had a seat is always said, since the figures are theirs as much as the agent's.
    columns = ["counterparty", *(column for column in varying(distinct) if column != "agent")]
    found = {}
    for group, design in designs.items():
        scripted = bool(groups[group][0].get("scripted"))
        parts = [group.agent + "*" * scripted, design.describe(columns)]
        name = label(", ".join(filter(None, parts)), _FULL_NAME)
        found[group] = Contender(name, distinct.index(design), scripted)
    return found


def place_labels(axes: "Axes", labels: Sequence[tuple[float, float, str, dict[str, Any]]]) -> None:
    """Writes each text beside its point, wherever it covers the least."""
    from matplotlib.transforms import Bbox

    scale = axes.figure.dpi / 72
    points = [axes.transData.transform((x, y)) for x, y, _, _ in labels]
    taken = [Bbox([point, point]).padded(4 * scale) for point in points]

    def trouble(box: Bbox) -> float:
        overlaps = (Bbox.intersection(box, other) for other in taken)
        covered = sum(part.width * part.height for part in overlaps if part)
        shown = Bbox.intersection(box, axes.bbox)
        hidden = box.width * box.height - (shown.width * shown.height if shown else 0)
        return round(covered + 3 * hidden)

    for (x, y, text, style), (across, up) in zip(labels, points, strict=True):
        width = inches(text, _FONT_SIZE, bold="fontweight" in style) * axes.figure.dpi
        height = _FONT_SIZE * 1.15 * scale
        boxes = {
            (dx, dy): Bbox.from_bounds(
                across + dx * scale - width * (dx < 0), up + dy * scale - height / 2, width, height
            )
            for dx, dy in _SPOTS
        }
        dx, dy = min(boxes, key=lambda spot: trouble(boxes[spot]))
        taken.append(boxes[dx, dy])
        leader = {"arrowstyle": "-", "color": FAINT, "linewidth": 0.6, "relpos": (dx < 0, 0.5)}
        axes.annotate(
            text,
            (x, y),
            (dx, dy),
            textcoords="offset points",
            ha="left" if dx > 0 else "right",
            va="center",
            fontsize=_FONT_SIZE,
            arrowprops=leader if abs(dy) > 10 else None,
            **style,
        )
